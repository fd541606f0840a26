// notebook-kit's file: HTML with a script element for each cell. It is parsed as an inert document, so nothing runs.
import {deserialize, serialize} from "@observablehq/notebook-kit";
import {decodeText} from "../../formats/file.js";
import {InputError} from "../../models/input.js";
import {MAX_BYTES, NOTEBOOK_VERSION, type Notebook, checkCellCount, checkNotebook, checkVersion} from "../document.js";

const VERSION_NAME = "cellwork-notebook";

/** Beside the word "script", these would change where HTML ends a cell, and notebook-kit does not escape them. */
const TO_ESCAPE = /<(?=\\*(?:!--|\/script\/))/gi;
const ESCAPED = /<\\(?=\\*(?:!--|\/script\/))/gi;

function withReplaced(notebook: Notebook, pattern: RegExp, text: string): Notebook {
  const replaced = (value: string): string => (/<\\*\/?script/i.test(value) ? value.replace(pattern, text) : value);
  return {...notebook, cells: notebook.cells.map((cell) => ({...cell, value: replaced(cell.value)}))};
}

export function writeNotebookFile(notebook: Notebook): string {
  const head = `<meta charset="utf-8">\n<meta name="${VERSION_NAME}" content="${NOTEBOOK_VERSION}">`;
  return serialize(withReplaced(notebook, TO_ESCAPE, "<\\")).replace("\n", `\n${head}\n`);
}

export function checkNotebookSize(size: number, name: string): void {
  // The limit is above a link's, so that any notebook that fits in storage can be read back from a file.
  const limit = 5 * MAX_BYTES;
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
  const notebook = checkCellCount(checkNotebook(deserialize(text), name), name);
  return version === undefined ? notebook : withReplaced(notebook, ESCAPED, "<");
}
