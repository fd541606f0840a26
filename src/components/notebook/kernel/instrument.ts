import {type Function as FunctionNode, type Node, parse} from "acorn";
import {simple} from "acorn-walk";
import {InputError} from "../../models/input.js";

/** The name of the guard in instrumented code. */
export const GUARD = "__guard";

/**
 * Puts a numbered checkpoint, which calls the guard, at the top of every loop and function. Lines keep their
 * numbers. `code` is what notebook-kit makes of a cell, in which every import has become a call.
 */
export function instrument(code: string): {code: string; checkpoints: number} {
  const insertions: {at: number; text: string}[] = [];
  let checkpoints = 0;
  const around = ({start, end}: Node, before: string, after: string): void => {
    // Nodes are visited from the inside out, and the outermost must open first and close last.
    insertions.unshift({at: start, text: before});
    insertions.push({at: end, text: after});
  };
  const guardLoop = ({body}: {body: Node}): void => around(body, `{${GUARD}.loop(${checkpoints++});`, "}");
  simple(parse(code, {ecmaVersion: "latest", sourceType: "module"}), {
    WhileStatement: guardLoop,
    DoWhileStatement: guardLoop,
    ForStatement: guardLoop,
    ForInStatement: guardLoop,
    ForOfStatement: guardLoop,
    Function({body}: FunctionNode) {
      const call = `${GUARD}.call(${checkpoints++})`;
      if (body.type === "BlockStatement") insertions.unshift({at: body.start + 1, text: `${call};`});
      else around(body, `(${call},`, ")");
    },
    ImportExpression() {
      throw new InputError("a cell cannot import anything; Cellwork's names, Plot, d3 and Inputs are already in scope");
    }
  });
  let from = 0;
  const pieces = insertions.sort((a, b) => a.at - b.at).map(({at, text}) => code.slice(from, (from = at)) + text);
  return {code: pieces.join("") + code.slice(from), checkpoints};
}
