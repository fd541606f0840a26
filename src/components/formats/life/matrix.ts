// A square matrix with a row and a column for each species, as it is pasted from a spreadsheet or saved as text.
import Papa from "papaparse";
import {InputError, inFunction, quote} from "../../models/input.js";
import {MAX_SPECIES} from "../../models/life/scene.js";
import {DELIMITER_HINT} from "../csv.js";
import {checkBytes, decodeText} from "../file.js";
import {readNumber} from "../numbers.js";

/** Far more than sixteen species need. */
const MAX_BYTES = 100_000;
const SHAPE = `a matrix has a row and a column for each of up to ${MAX_SPECIES} species`;

/** A comment, and Markdown's fences and rules. */
const NOT_DATA = /^( *# .*|```.*|[ |:-]*---[ |:-]*)$/gim;

/** Thrown for text that is not a matrix at all. A matrix with a mistake in it gives a plain InputError. */
export class NotAMatrix extends InputError {}

/** No entry is so large that its digits would be grouped, so a comma in one is its decimal mark. */
export function numberIn(cell: string): number {
  return readNumber(cell, cell.includes(",") ? "," : ".");
}

const isNumber = (cell = ""): boolean => !Number.isNaN(numberIn(cell));

const areWords = (cells: string[]): boolean => cells.length > 0 && cells.every((cell) => cell && !isNumber(cell));

/** Labels are words, or count from 0 or 1, as pandas and R write them. */
function areLabels(cells: string[]): boolean {
  const countsFrom = (first: number): boolean => cells.every((cell, index) => cell === String(first + index));
  return areWords(cells) || countsFrom(0) || countsFrom(1);
}

/** JavaScript and Python print each row in brackets, on one line or several. MATLAB ends a row with a semicolon. */
function unbracketed(text: string): string {
  return text
    .replace(/\s+/g, " ")
    .replace(/][ ,]*\[|;/g, "\n")
    .replace(/[[\]]/g, "");
}

/** Cuts text into rows of cells, without the empty rows and columns round them, or a title above. */
function cellsOf(given: string): string[][] {
  // R prints labels such as [1,] and [,1].
  const unlabelled = given.replace(/\[(\d+,|,\d+)]/g, "");
  const text = (/^\s*\[/.test(unlabelled) ? unbracketed(unlabelled) : unlabelled)
    .replace(DELIMITER_HINT, "")
    .replace(NOT_DATA, "")
    .replace(/[\u200b\ufeff]/g, "");
  const commasAreDecimal = /\d,\d+ +[-−]?\d/.test(text);
  const delimiter = ["\t", ";", "|", ...(commasAreDecimal ? [] : [","])].find((mark) => text.includes(mark));
  const lines = delimiter
    ? Papa.parse<string[]>(text, {delimiter, newline: "\n"}).data
    : text.split("\n").map((line) => line.replaceAll('"', "").trim().split(/\s+/));
  const rows = lines.map((cells) => cells.map((cell) => cell.trim())).filter((cells) => cells.some(Boolean));
  const left = Math.min(...rows.map((cells) => cells.findIndex(Boolean)));
  const trimmed = rows.map((cells) => cells.slice(left, cells.findLastIndex(Boolean) + 1));
  const hasTitle = trimmed.length > 2 && trimmed[0].length === 1 && !isNumber(trimmed[0][0]);
  return hasTitle ? trimmed.slice(1) : trimmed;
}

/** The lines of the text must end in "\n". */
function parseMatrix(text: string, name: string): number[] {
  if (text.length > MAX_BYTES) throw new NotAMatrix(`${name} is far too long; ${SHAPE}`);
  const rows = cellsOf(text);
  if (!rows.flat().some((cell) => isNumber(cell))) throw new NotAMatrix(`${name} holds no table of numbers`);
  const width = Math.max(...rows.map(({length}) => length));
  const [top, ...below] = rows;
  const sideOf = (some: string[][]): string[] => some.map(([first]) => first);

  // Each layout is tried in turn: labels on both sides, on neither, above only, and at the left only.
  const isSquare = rows.length === width;
  if (!isSquare && areWords(top.slice(1 - width)) && areWords(sideOf(below))) {
    throw new NotAMatrix(`${name} has ${below.length} by ${width - 1} cells besides its labels; ${SHAPE}`);
  }
  const hasCorner = top.length < width || !isNumber(top[0]);
  const hasBoth = isSquare && width > 1 && hasCorner && areLabels(top.slice(1 - width)) && areLabels(sideOf(below));
  const hasHeader = hasBoth || (rows.length === width + 1 && top.length === width && areLabels(top));
  const hasSide = hasBoth || (width === rows.length + 1 && areLabels(sideOf(rows)));
  // Two cells are far more likely a mistake than a labelled matrix for one species.
  if (!isSquare && ((!hasHeader && !hasSide) || Math.min(rows.length, width) < 2)) {
    throw new NotAMatrix(`${name} is a table of ${rows.length} by ${width} cells; ${SHAPE}`);
  }
  const body = (hasHeader ? below : rows).map((cells) => cells.slice(Number(hasSide)));
  if (body.length > MAX_SPECIES)
    throw new InputError(`${name} has ${body.length} species; the limit is ${MAX_SPECIES}`);

  // The columns may name the same species as the rows in another order. Labels of one character are sorted.
  const [rowNames, columnNames] = [sideOf(below), top.slice(1 - width)].map((labels) =>
    labels.map((label) => label.toLowerCase())
  );
  const isNamed =
    hasBoth && new Set(rowNames).size === body.length && rowNames.every((label) => columnNames.includes(label));
  const names = rowNames.every(({length}) => length === 1) ? [...rowNames].sort() : rowNames;
  const orderOf = (labels: string[]): number[] =>
    isNamed ? names.map((label) => labels.indexOf(label)) : [...body.keys()];
  return orderOf(rowNames).flatMap((row) =>
    orderOf(columnNames).map((column) => {
      const cells = body[row];
      const value = numberIn(cells[column] ?? "");
      // Adding 0 turns -0 into 0.
      if (Number.isFinite(value)) return value + 0;
      const found = cells[column] ? quote(cells[column]) : "empty";
      throw new InputError(`In ${name}, row ${row + 1}, column ${column + 1} of the matrix is ${found}; use a number`);
    })
  );
}

/**
 * Reads a square matrix for up to 16 species, and returns it flat, row by row. Its cells may be separated by tabs,
 * commas, semicolons or spaces, and may have decimal commas. Its rows and columns may be labelled. `name` is used in
 * messages.
 *
 * ```js
 * const attraction = readMatrix(new TextEncoder().encode("0.5\t-0.2\n0.3\t0.1")); // [0.5, -0.2, 0.3, 0.1]
 * ```
 */
export function readMatrix(bytes: Uint8Array, name = "the file"): number[] {
  inFunction("readMatrix", () => checkBytes(bytes));
  // Text in UTF-16 has two bytes for each letter.
  return parseMatrix(decodeText(bytes.subarray(0, 4 * MAX_BYTES), name), name);
}
