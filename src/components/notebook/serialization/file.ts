// notebook-kit's file: HTML with a script element for each cell. It is parsed as an inert document, so nothing runs.
import {deserialize, serialize, toCell} from "@observablehq/notebook-kit";
import {html} from "htl";
import {decodeText} from "../../formats/file.js";
import {InputError} from "../../models/input.js";
import {type Cell, NOTEBOOK_VERSION, type Notebook, checkCellCount, checkNotebook, checkVersion} from "../document.js";
import {implicitImports} from "./imports.js";

const VERSION_NAME = "cellwork-notebook";
const VALUES_NAME = "cellwork-values";
const POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:; form-action 'none'";
const IMPORTS_COMMENT = "// In Cellwork's own notebook, these names need no import.\n";

/**
 * In a cell that has a script tag, `<!--` and `</script/` change where HTML ends the cell. notebook-kit escapes
 * neither.
 */
const TO_ESCAPE = /<(?=\\*(?:!--|\/script\/))/gi;
const ESCAPED = /<\\(?=\\*(?:!--|\/script\/))/gi;

function withReplaced(notebook: Notebook, pattern: RegExp, text: string): Notebook {
  const replaced = (value: string): string => (/<\\*\/?script/i.test(value) ? value.replace(pattern, text) : value);
  return {...notebook, cells: notebook.cells.map((cell) => ({...cell, value: replaced(cell.value)}))};
}

/** `report` is the markup that a browser shows when the file is opened directly. */
export function writeNotebookFile(notebook: Notebook, report = ""): string {
  const {title, values = {}} = notebook;
  const head = html`<div>
    <meta charset="utf-8" />
    <meta name=${VERSION_NAME} content=${NOTEBOOK_VERSION} />
    <meta name=${VALUES_NAME} content=${JSON.stringify(values)} />
    <meta http-equiv="Content-Security-Policy" content=${POLICY} />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
  </div>`;
  head.append(Object.assign(document.createElement("title"), {textContent: title}));
  const cells = serialize(withImports(withReplaced(notebook, TO_ESCAPE, "<\\"))).replace(/^.*\n/, "");
  // Inside this element a browser does not try to run the cells. If one of them would end it, the policy stops them.
  const hidden = /<\/noscript/i.test(cells) ? cells : `<noscript>\n${cells}</noscript>\n`;
  return `<!doctype html>\n<html lang="en">${head.innerHTML}\n<body>\n${report}\n${hidden}`;
}

/** Adds the cell that lets notebook-kit run the file. Reading the file takes it out again. */
function withImports(notebook: Notebook): Notebook {
  const imports = implicitImports(notebook.cells);
  const id = Math.max(0, ...notebook.cells.map(({id}) => id)) + 1;
  const cell = toCell({id, value: IMPORTS_COMMENT + imports, hidden: true, pinned: false});
  return imports ? {...notebook, cells: [...notebook.cells, cell]} : notebook;
}

function isImportsCell({value}: Cell): boolean {
  return (
    value.startsWith(IMPORTS_COMMENT) &&
    /^import \{[\w, ]+\} from "cellwork\/cells";$/.test(value.slice(IMPORTS_COMMENT.length))
  );
}

function valuesIn(page: Document, name: string): Notebook["values"] {
  try {
    return JSON.parse(page.querySelector(`meta[name=${VALUES_NAME}]`)?.getAttribute("content") ?? "{}");
  } catch (cause) {
    throw new InputError(`in ${name}, the values of the inputs are damaged`, {cause});
  }
}

export function checkNotebookSize(size: number, name: string): void {
  // The limit is far above a link's, because a file holds the pictures too.
  const limit = 50 * 2 ** 20;
  if (size > limit) throw new InputError(`${name} is over ${limit / 2 ** 20} MB, which is too large for a notebook`);
}

/** A file with no version was written by notebook-kit itself. */
export function readNotebookFile(bytes: Uint8Array, name: string): Notebook {
  checkNotebookSize(bytes.length, name);
  const notOne = `${name} is not a notebook; use an HTML file that was saved from this page or by notebook-kit`;
  let text: string;
  try {
    text = decodeText(bytes, name);
  } catch (cause) {
    throw new InputError(bytes.length === 0 ? `${name} is empty` : notOne, {cause});
  }
  const page = new DOMParser().parseFromString(text, "text/html");
  const version = page.querySelector(`meta[name=${VERSION_NAME}]`)?.getAttribute("content");
  if (version !== undefined) checkVersion(version, name);
  if (!page.querySelector("notebook")) throw new InputError(notOne);
  if (!/<\/notebook\s*>/i.test(text)) throw new InputError(`${name} is cut short: it does not end with </notebook>`);
  const read = deserialize(text);
  const given = {...read, cells: read.cells.filter((cell) => !isImportsCell(cell)), values: valuesIn(page, name)};
  const notebook = checkCellCount(checkNotebook(given, name), name);
  return version === undefined ? notebook : withReplaced(notebook, ESCAPED, "<");
}
