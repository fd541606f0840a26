// Behaviour trees come from mistreevous. It gives no line number for a syntax error, and finds a misspelt task only
// when the tree reaches it, so `checkTree` looks for both beforehand.
import library from "mistreevous";
import {InputError, quote} from "../input.js";

// The package is CommonJS. Framework's bundle of it has only a default export, so the names are taken from that.
const {convertMDSLToJSON, validateDefinition} = library;
export const {BehaviourTree, State} = library;
export type BehaviourTree = library.BehaviourTree;
export type State = library.State;
export type NodeDetails = library.NodeDetails;

const MAX_CHARACTERS = 4000;
/** Counted with every branch expanded. */
const MAX_NODES = 80;

interface Definition {
  id?: string;
  ref?: string;
  child?: Definition;
  children?: Definition[];
}

/** Checks the text of a tree against the names of the tasks that exist. An error gives the line. */
export function checkTree({tree, actions, conditions}: {tree: string; actions: object; conditions: object}): void {
  if (typeof tree !== "string" || tree.length > MAX_CHARACTERS) {
    throw new InputError(`the tree is ${quote(tree)}; use text of at most ${MAX_CHARACTERS} characters`);
  }
  const code = withoutCommentsAndStrings(tree);
  const fail = (at: number, problem: string): never => {
    throw new InputError(`line ${code.slice(0, at).split("\n").length}: ${problem}`);
  };
  checkBrackets(code, fail);
  // For such a text, the library says only "invalid token count".
  if (!code.includes("{")) {
    const example = `root { action [${Object.keys(actions)[0]}] }`;
    fail(0, `${code.trim() ? "the tree has no braces" : "the tree is empty"}; the smallest tree is ${example}`);
  }
  const syntax = syntaxErrorIn(code);
  if (syntax) fail(offsetOfError(code, syntax), syntax);

  const roots = [...code.matchAll(/\broot\b\s*(?:\[\s*([^\s\]]+))?/gi)];
  const names = roots.map(([, name]) => name);
  const repeated = roots.find((_, i) => names.indexOf(names[i]) !== i);
  if (repeated)
    fail(repeated.index, `there is already a root ${repeated[1] ? `named ${repeated[1]}` : "with no name"}`);
  if (!names.includes(undefined!)) fail(0, "one root must have no name, as the place to start");

  const [conditionNames, actionNames] = [Object.keys(conditions), Object.keys(actions)];
  const known: Record<string, string[]> = {
    condition: conditionNames,
    while: conditionNames,
    until: conditionNames,
    action: actionNames,
    branch: names.filter(Boolean)
  };
  for (const {1: word, 2: name, index} of code.matchAll(
    /\b(condition|while|until|action|branch|entry|exit|step)\s*[[(]\s*([^\s,\])]+)/gi
  )) {
    const choices = known[word.toLowerCase()] ?? [...conditionNames, ...actionNames];
    if (!choices.includes(name))
      fail(index, `${word} ${quote(name)} is unknown; use ${choices.join(", ") || "a root with that name"}`);
  }

  const definitions = convertMDSLToJSON(code) as Definition[];
  const offsetOfRoot = (id?: string): number => roots[names.indexOf(id!)].index;
  let nodes = 0;
  const visit = ({ref, child, children = child ? [child] : []}: Definition, path: (string | undefined)[]): void => {
    if (++nodes > MAX_NODES)
      fail(offsetOfRoot(path.at(-1)), `with its branches written out, the tree has over ${MAX_NODES} nodes`);
    if (ref !== undefined && path.includes(ref)) fail(offsetOfRoot(ref), `${ref} leads back to itself`);
    if (ref !== undefined) visit(definitions.find(({id}) => id === ref)!.child!, [...path, ref]);
    for (const each of children) visit(each, path);
  };
  visit(
    definitions.find(({id}) => id === undefined)!,
    [undefined]
  );
  const {succeeded, errorMessage} = validateDefinition(tree);
  if (!succeeded) fail(0, errorMessage!);
}

/** Replaces comments with spaces and strings with zeros, so that their text is not taken for code. Line breaks stay. */
function withoutCommentsAndStrings(tree: string): string {
  return tree.replace(
    /\/\*[^]*?\*\/|"(?:\\.|[^"\\])*"/g,
    (part) => (part[0] === '"' ? "0" : " ") + part.replace(/[^\n]/g, "")
  );
}

function checkBrackets(code: string, fail: (at: number, problem: string) => never): void {
  const open: number[] = [];
  for (const {0: mark, index} of code.matchAll(/[{}[\]()]/g)) {
    const last = open.at(-1);
    // Only braces can hold other brackets.
    if (last !== undefined && code[last] !== "{" && !["[]", "()"].includes(code[last] + mark))
      fail(last, `this ${code[last]} is not closed`);
    if ("{[(".includes(mark)) open.push(index);
    else if (!["{}", "[]", "()"].includes(code[open.pop()!] + mark)) fail(index, `this ${mark} closes nothing`);
  }
  if (open.length > 0) fail(open.at(-1)!, `this ${code[open.at(-1)!]} is not closed`);
}

function syntaxErrorIn(code: string): string | undefined {
  try {
    convertMDSLToJSON(code);
  } catch (error) {
    return (error as Error).message;
  }
}

/** The end of the first line at which the text so far, with its braces closed, has the same error. */
function offsetOfError(code: string, error: string): number {
  for (const {index} of code.matchAll(/\n/g)) {
    const start = code.slice(0, index);
    const depth = start.split("{").length - start.split("}").length;
    const filler = start.trimEnd().endsWith("{") ? " wait " : " ";
    if (start.trim() && syntaxErrorIn(start + filler + "}".repeat(depth)) === error) return index;
  }
  return code.trimEnd().length;
}
