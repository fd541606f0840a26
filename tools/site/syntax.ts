// Small tools for reading and editing scripts.
import ts from "typescript";

export interface Edit {
  start: number;
  end: number;
  text: string;
}

/** The name's ending says which language the code is in. */
export function parse(code: string, name: string): ts.SourceFile {
  return ts.createSourceFile(name, code, ts.ScriptTarget.Latest, true);
}

export function* nodesIn(node: ts.Node): Generator<ts.Node> {
  const children: ts.Node[] = [];
  node.forEachChild((child) => void children.push(child));
  yield node;
  for (const child of children) yield* nodesIn(child);
}

/** Counting from 0. */
export function lineOf(node: ts.Node): number {
  return node.getSourceFile().getLineAndCharacterOfPosition(node.getStart()).line;
}

/** The replacement takes as many lines as the node did, so that messages give the right ones. */
export function replacing(node: ts.Node, text: string): Edit {
  return {start: node.getStart(), end: node.end, text: text + node.getText().replace(/[^\n]/g, "")};
}

export function isReplaced(node: ts.Node, edits: Edit[]): boolean {
  return edits.some(({start, end}) => start <= node.getStart() && node.end <= end);
}

export function applyEdits(code: string, edits: Edit[]): string {
  const lastFirst = edits.toSorted((a, b) => b.start - a.start);
  return lastFirst.reduce((text, edit) => text.slice(0, edit.start) + edit.text + text.slice(edit.end), code);
}

/** If a node is a call such as `import("./a.js")`, of one of these functions and with a fixed path, gives that path. */
export function pathIn(node: ts.Node | undefined, ...callees: string[]): string | undefined {
  if (!node || !ts.isCallExpression(node) || !callees.includes(node.expression.getText())) return undefined;
  const [argument] = node.arguments;
  return argument && ts.isStringLiteralLike(argument) ? argument.text : undefined;
}

/** The argument of each call of `jobsOf` that names a module. The first release wrote `import.meta.resolve("./a.js")`. */
export function jobModulesIn(script: ts.SourceFile): {node: ts.Node; specifier: string}[] {
  return [...nodesIn(script)].flatMap((call) => {
    if (!ts.isCallExpression(call) || !/\bjobsOf$/.test(call.expression.getText())) return [];
    const [node] = call.arguments;
    const specifier =
      node && ts.isArrowFunction(node) ? pathIn(node.body, "import") : pathIn(node, "import.meta.resolve");
    return specifier === undefined ? [] : {node, specifier};
  });
}

/** The specifier of each module that a script imports or exports from. */
export function importsIn(script: ts.SourceFile): string[] {
  return [...nodesIn(script)].flatMap((node) => {
    const isDeclaration = ts.isImportDeclaration(node) || ts.isExportDeclaration(node);
    return (
      (isDeclaration ? (node.moduleSpecifier as ts.StringLiteral | undefined)?.text : pathIn(node, "import")) ?? []
    );
  });
}
