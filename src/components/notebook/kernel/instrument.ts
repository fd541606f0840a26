import {type AnyNode, type Expression, type Function as FunctionNode, type Node, parse} from "acorn";
import {ancestor} from "acorn-walk";
import {InputError} from "../../models/input.js";

/** The name of the guard in instrumented code. */
export const GUARD = "__guard";

interface Instrumented {
  code: string;
  checkpoints: number;
  /** The text of each function at the cell's top level, as an expression. The key is the function's checkpoint. */
  functions: Map<number, string>;
}

type Loop = Extract<AnyNode, {type: `${"While" | "DoWhile" | "For" | "ForIn" | "ForOf"}Statement`}>;

const isLoop = ({type}: Node): boolean => /^(While|DoWhile|For|ForIn|ForOf)Statement$/.test(type);
const isFunction = ({type}: Node): boolean => /Function|StaticBlock/.test(type);

/**
 * Puts a numbered checkpoint, which calls the guard, at the top of every loop and function. Lines keep their numbers.
 * `code` is the function that a cell compiles to, and `names` are those that it uses and declares. Each function is
 * marked with `serial`, so that a function's text shows which cell it came from.
 */
export function instrument(code: string, {names = [] as string[], serial = 0} = {}): Instrumented {
  const insertions: {at: number; text: string}[] = [];
  const functions = new Map<number, string>();
  const textOf = ({start, end}: Node): string => code.slice(start, end);
  let checkpoints = 0;
  let cellPauses = false;
  const around = ({start, end}: Node, before: string, after: string): void => {
    // Nodes are visited from the inside out, and the outermost must open first and close last.
    insertions.unshift({at: start, text: before});
    insertions.push({at: end, text: after});
  };

  function guardLoop(loop: Loop, _: unknown, ancestors: Node[]): void {
    const checkpoint = checkpoints++;
    const counter = counterOf(loop, textOf);
    const pass = `${GUARD}.loop(${checkpoint}${counter ? `,${counter}` : ""})`;
    // If an inner loop paused, an endless one around it would never be stopped.
    const outer = ancestors.slice(0, -1).findLast((node) => isLoop(node) || isFunction(node))!;
    const isInCell = outer === ancestors.find(isFunction);
    const pauses = counter !== undefined && (isInCell || (outer as FunctionNode).async);
    cellPauses ||= pauses && isInCell;
    around(loop.body, pauses ? `{if(${pass})await ${GUARD}.pause();` : `{${pass};`, "}");
    const labelled = ancestors.findLast((_, index) => ancestors[index - 1].type !== "LabeledStatement")!;
    around(labelled, `{${GUARD}.enter(${checkpoint});`, "}");
  }

  function guardFunction(node: FunctionNode, _: unknown, ancestors: Node[]): void {
    const {body} = node;
    const checkpoint = checkpoints++;
    const scopes = ancestors
      .slice(0, -1)
      .filter((outer) => isFunction(outer) || /Block|For|Class|Switch/.test(outer.type));
    let call = `${GUARD}.call(${checkpoint}/*of cell ${serial}*/)`;
    if (scopes.length === 0) call += `,${GUARD}.scope={${names.map((name) => `["${name}"]:()=>${name}`)}}`;
    // The two scopes are the cell's function and its body.
    if (scopes.length === 2) functions.set(checkpoint, expressionOf(node, textOf(node)));
    if (body.type === "BlockStatement") insertions.unshift({at: body.start + 1, text: `${call};`});
    else around(body, `(${call},`, ")");
    if (scopes.length === 0 && cellPauses && !node.async) insertions.unshift({at: node.start, text: "async "});
  }

  ancestor(parse(code, {ecmaVersion: "latest", sourceType: "module"}), {
    WhileStatement: guardLoop,
    DoWhileStatement: guardLoop,
    ForStatement: guardLoop,
    ForInStatement: guardLoop,
    ForOfStatement: guardLoop,
    Function: guardFunction,
    ImportExpression() {
      throw new InputError("only a JavaScript or TypeScript cell can import");
    }
  });
  let result = "";
  let from = 0;
  for (const {at, text} of insertions.sort((a, b) => a.at - b.at)) {
    result += code.slice(from, at) + text;
    from = at;
  }
  return {code: result + code.slice(from), checkpoints, functions};
}

/** Gives code for what the guard watches: `i` in `i < count`, or `-error` in `error > tolerance`. */
function counterOf(loop: Loop, textOf: (node: Node) => string): string | undefined {
  if (loop.type === "ForOfStatement" || loop.type === "ForInStatement") return "true";
  const inTest = (test?: Expression | null): string | undefined => {
    if (test?.type === "LogicalExpression" && test.operator === "&&") return inTest(test.left) ?? inTest(test.right);
    if (test?.type !== "BinaryExpression" || !/^[<>]=?$/.test(test.operator)) return undefined;
    // Reading anything else a second time might take long, or change something.
    if (!/^[\w$]+(\.length|\.size)?$/.test(textOf(test.left)) || /Infinity/.test(textOf(test.right))) return undefined;
    // The body of a do…while runs before its test, so the list that the test reads may not exist yet.
    const counter = loop.type === "DoWhileStatement" ? textOf(test.left).replace(".", "?.") : textOf(test.left);
    return (test.operator.startsWith(">") ? "-" : "") + counter;
  };
  return inTest(loop.test);
}

/** A method's node starts at its brackets, without the words that a function needs. */
function expressionOf({type, async, generator}: FunctionNode, text: string): string {
  const isMethod = type === "FunctionExpression" && text.startsWith("(");
  return `(${isMethod ? `${async ? "async " : ""}function${generator ? "*" : ""}` : ""}${text})`;
}
