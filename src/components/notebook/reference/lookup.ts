// Finds where a name in some code is declared, in the index that the site's build writes.
import {moduleKey} from "../kernel/modules.js";

/** Gives each name's index among the declarations. */
export type Names = Record<string, number>;

export interface Declaration {
  /** Such as "scatterPoints", or "Figure.draw" for a member. */
  name: string;
  file: string;
  /** These are offsets in the file's text. With no comment, `comment` is the same as `start`. */
  comment: number;
  start: number;
  end: number;
  /** A class's members, or the functions behind a set of jobs. */
  members?: Names;
}

export interface Reference {
  /** The exports of each module that a cell can import. */
  modules: Record<string, Names>;
  /** The text of each file, and the names that it declares or imports. */
  files: Record<string, {text: string; names: Names}>;
  declarations: Declaration[];
}

/** One use of a name. In `a.b`, the owner of `b` is "a". It is "" if the part before the dot is not a plain name. */
export interface Use {
  name: string;
  owner?: string;
}

const IMPORT = /import\s*\{([^}]*)\}\s*from\s*["']([^"']+)["']/g;
const EXTERNAL_NAMESPACES = ["d3", "Plot", "Inputs", "Generators", "htl", "Math", "Object", "Array", "Number", "JSON"];

const indexIn = (names: Names | undefined, name: string): number | undefined =>
  names && Object.hasOwn(names, name) ? names[name] : undefined;

export function findInCells(
  reference: Reference,
  cells: {value: string}[],
  {name, owner}: Use
): Declaration | undefined {
  const code = cells.map(({value}) => value).join("\n");
  const declared = [...code.matchAll(/\b(?:const|let|function|class) ([\w$]+)( = figure\()?/g)];
  const names = {...reference.modules["cellwork/cells"]};
  for (const [, own] of declared) delete names[own];
  for (const [, list, specifier] of code.matchAll(IMPORT)) {
    for (const [exported, local = exported] of list.split(",").map((item) => item.trim().split(/\s+as\s+/))) {
      const index = indexIn(reference.modules[moduleKey(specifier)], exported);
      if (index === undefined) delete names[local];
      else names[local] = index;
    }
  }
  // The methods that make a figure's controls are in the class that it extends.
  if (declared.some(([, own, isFigure]) => own === owner && isFigure))
    return memberNamed(reference, name, (found) => /^(Figure|Declarations)\./.test(found.name));
  return find(reference, names, {name, owner});
}

export function findInFile(reference: Reference, file: string, use: Use): Declaration | undefined {
  if (use.owner === "this") return memberNamed(reference, use.name, (found) => found.file === file);
  return find(reference, reference.files[file].names, use);
}

function find(reference: Reference, names: Names, {name, owner}: Use): Declaration | undefined {
  const at = (index?: number): Declaration | undefined => reference.declarations[index ?? -1];
  if (owner === undefined) return at(indexIn(names, name));
  const members = at(indexIn(names, owner))?.members;
  if (members) return at(indexIn(members, name));
  // The owner's type is not known, so a method is taken for Cellwork's only if JavaScript has none of that name.
  const isCommon =
    EXTERNAL_NAMESPACES.includes(owner) || [[], "", new Map(), new Set()].some((value) => name in Object(value));
  return isCommon ? undefined : memberNamed(reference, name, () => true);
}

/**
 * Gives the class member with this name, or nothing if that is ambiguous. If only one of several has a comment, it is
 * chosen, because the others just override it.
 */
function memberNamed(
  reference: Reference,
  name: string,
  test: (found: Declaration) => boolean
): Declaration | undefined {
  const found = reference.declarations.filter((member) => member.name.endsWith(`.${name}`) && test(member));
  const documented = found.filter(({comment, start}) => comment < start);
  return [found, documented].find((some) => new Set(some.map((member) => member.name)).size === 1)?.[0];
}

/** The comment on a declaration, as Markdown. */
export function commentOf({files}: Reference, {file, comment, start}: Declaration): string {
  return files[file].text
    .slice(comment, start)
    .replace(/^\s*\/\*\*|\*\/\s*$/g, "")
    .replace(/^ *\* ?/gm, "")
    .replace(/\{@link (\w+)\}/g, "`$1`")
    .replace("@internal", "")
    .trim();
}
