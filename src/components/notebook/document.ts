// A notebook as data. It has notebook-kit's types, whether it comes from a file, a link or the browser's storage.
import {type Cell, type Notebook as KitNotebook, toNotebook} from "@observablehq/notebook-kit";
import {InputError, checkChoice, checkNumber, checkObject, formatCount, quote} from "../models/input.js";

export type {Cell};

export interface Notebook extends KitNotebook {
  /** The state of its inputs and figures, where that differs from what the cells give them. */
  values?: Record<string, string>;
}

/** The file, the link and the stored record share this version number. */
export const NOTEBOOK_VERSION = 1;
const MAX_CELLS = 500;
export const MAX_BYTES = 2 * 2 ** 20;

/** Cells in notebook-kit's other languages are kept, but do not run. */
export const LANGUAGES = {
  js: "JavaScript",
  md: "Markdown",
  html: "HTML",
  tex: "TeX",
  ts: "TypeScript",
  ojs: "Observable JavaScript",
  dot: "Graphviz",
  sql: "SQL",
  node: "Node",
  python: "Python",
  r: "R"
} satisfies Record<Cell["mode"], string>;

export function isScript({mode}: Pick<Cell, "mode">): boolean {
  return mode === "js" || mode === "ts";
}

export function checkVersion(version: unknown, name: string): void {
  if (Number(version) === NOTEBOOK_VERSION) return;
  if (Number(version) > NOTEBOOK_VERSION) {
    throw new InputError(
      `${name} comes from a newer version of the book (format ${Number(version)}); open it in that one`
    );
  }
  throw new InputError(`${name} gives its version as ${quote(version)}; only ${NOTEBOOK_VERSION} is known`);
}

function checkText(field: string, text: unknown): void {
  if (typeof text !== "string") throw new InputError(`${field} is ${quote(text)}; use text`);
}

/** Returns a checked copy. */
export function checkNotebook(given: Notebook, name: string): Notebook {
  const {title, cells, values = {}} = checkObject(name, given, "{title, cells}");
  checkText(`in ${name}, the title`, title);
  if (!Array.isArray(cells)) throw new InputError(`in ${name}, cells is ${quote(cells)}; use a list`);
  const ids = new Set<number>();
  cells.forEach((cell, index) => {
    const field = `in ${name}, cell ${index + 1}`;
    const {id, mode, value} = checkObject(field, cell, "{id, mode, value}");
    checkNumber(`${field}'s id`, id, {min: 1, max: Number.MAX_SAFE_INTEGER, whole: true});
    checkChoice(`${field}'s mode`, mode, Object.keys(LANGUAGES));
    checkText(`${field}'s value`, value);
    if (ids.has(id)) throw new InputError(`${field} has the id ${id}, as an earlier one does`);
    ids.add(id);
  });
  for (const [key, text] of Object.entries(checkObject(`in ${name}, values`, values, "{name: text}")))
    checkText(`in ${name}, the value of ${quote(key)}`, text);
  return {...toNotebook(given), values};
}

/** Limits a notebook from a file or a link, because each of its cells gets an editor. */
export function checkCellCount(notebook: Notebook, name: string): Notebook {
  const {length} = notebook.cells;
  if (length > MAX_CELLS) throw new InputError(`${name} has ${formatCount(length)} cells; the limit is ${MAX_CELLS}`);
  return notebook;
}

/** Turns a title into a file name without an extension. */
export function slugOf(title: string): string {
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["untitled"];
  return words.join("-").slice(0, 60);
}
