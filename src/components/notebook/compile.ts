// Turns a cell's text into a function of the names that it uses. No step changes the line numbers.
import {type TranspiledJavaScript, parseJavaScript, transpile} from "@observablehq/notebook-kit";
import type {CallExpression, ImportDeclaration, Node} from "acorn";
import {simple} from "acorn-walk";
import {transform} from "sucrase";
import {InputError} from "../models/input.js";
import {type Cell, LANGUAGES, isScript} from "./document.js";
import {KERNEL} from "./kernel/modules.js";

export function compile(cell: Cell): TranspiledJavaScript {
  const {mode, value} = cell;
  if (!["js", "ts", "md", "html", "tex"].includes(mode)) {
    throw new InputError(`this cell is ${LANGUAGES[mode]}, which cannot run here; make it JavaScript or Markdown`);
  }
  const compiled = transpile(
    isScript(cell) ? {...cell, mode: "js", value: withKernelCalls(mode === "ts" ? withoutTypes(value) : value)} : cell
  );
  return value.trim() === "" ? {...compiled, autodisplay: false} : compiled;
}

/** Gives the names that a cell uses and declares. One that does not compile has none. */
export function namesOf(cell: Cell): {inputs: string[]; outputs: string[]} {
  try {
    const {inputs = [], outputs = []} = compile(cell);
    return {inputs, outputs};
  } catch {
    return {inputs: [], outputs: []};
  }
}

function withoutTypes(code: string): string {
  return transform(code, {transforms: ["typescript"], disableESTransforms: true, keepUnusedImports: true}).code;
}

/**
 * Rewrites imports as calls to the kernel, because the sandbox can load nothing. It also passes the input of each named
 * `view` through the kernel, which restores its value.
 */
function withKernelCalls(code: string): string {
  const edits: {start: number; end: number; text: string}[] = [];
  const insert = (at: number, text: string): void => void edits.push({start: at, end: at, text});
  const replace = ({start, end}: Pick<Node, "start" | "end">, text: string): void =>
    void edits.push({start, end, text: text + code.slice(start, end).replace(/[^\n]/g, "")});
  const textOf = ({start, end}: Node): string => code.slice(start, end);
  const isCallOf = (node: Node | null | undefined, name: string): node is CallExpression =>
    node?.type === "CallExpression" && textOf((node as CallExpression).callee) === name;
  let imports = "";

  simple(parseJavaScript(code).body, {
    ImportDeclaration(node) {
      imports += declarationOf(node, textOf);
      replace(node, "");
    },
    ImportExpression: ({start}) => replace({start, end: start + "import".length}, `${KERNEL}.load`),
    CallExpression(node) {
      const [first] = node.arguments;
      if (isCallOf(node, "import.meta.resolve")) replace((node as CallExpression).callee, `${KERNEL}.workerFor`);
      else if (isCallOf(node, "jobsOf") && first?.type === "ArrowFunctionExpression") {
        if (first.body.type !== "ImportExpression") return;
        // The import inside was visited just before, and this takes the place of its edit.
        edits.pop();
        replace(first, `${KERNEL}.workerFor(${textOf(first.body.source)})`);
      }
    },
    VariableDeclarator({id, init}) {
      if (id.type !== "Identifier" || !isCallOf(init, "view") || init.arguments[0]?.type === "SpreadElement") return;
      if (init.arguments.length === 0) return;
      insert(init.arguments[0].start, `${KERNEL}.remember("${id.name}", `);
      insert(init.arguments[0].end, ")");
    }
  });
  let result = imports;
  let from = 0;
  for (const {start, end, text} of edits.sort((a, b) => a.start - b.start || a.end - b.end)) {
    result += code.slice(from, start) + text;
    from = end;
  }
  return result + code.slice(from);
}

function declarationOf({source, specifiers}: ImportDeclaration, textOf: (node: Node) => string): string {
  const load = (name?: string): string => `await ${KERNEL}.load(${textOf(source)}${name ? `, ${name}` : ""})`;
  const bindings = specifiers.map((specifier) => {
    if (specifier.type === "ImportNamespaceSpecifier") return `${specifier.local.name} = ${load()}`;
    const name = specifier.type === "ImportSpecifier" ? textOf(specifier.imported) : "default";
    return `${specifier.local.name} = ${load(/^["']/.test(name) ? name : `"${name}"`)}`;
  });
  return bindings.length > 0 ? `const ${bindings.join(", ")};` : `${load()};`;
}
