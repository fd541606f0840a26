// CSV, TSV and space-separated text.
import Papa from "papaparse";
import {InputError, quote} from "../../models/input.js";
import {uniqueNames} from "../csv.js";
import {isNumeric} from "../numbers.js";
import {countBreaks} from "../file.js";
import {namedPairs} from "./columns.js";
import {SAMPLE_ROWS, type Table, type Warnings, checkTableSize, isBlank} from "./table.js";

const SPACE = " ";
/** A comma or a space can also stand inside a number, so they come last. */
const DELIMITERS = ["\t", ";", "|", ",", SPACE];
const SAMPLE_LENGTH = 65_536;
const FOOTER_ROWS = 3;
const TOTAL = /^\s*((grand )?totals?|sum|summe|gesamt|average|mean):?\s*$/i;

interface Lines {
  rows: string[][];
  /** The line on which each row starts. */
  numbers: number[];
  /** The first row whose quotation marks do not pair up. */
  brokenQuote?: number;
}

export function readDelimited(whole: string, name: string, warnings: Warnings): Table {
  // Excel's hint is blanked, not cut, to keep the line numbers.
  const [hint = "", declared] = /^"?sep=(.)"?[,;\t ]*(?=\n)/i.exec(whole) ?? [];
  const text = whole.slice(hint.length);
  checkTableSize(name, countFilledLines(text) - SAMPLE_ROWS);
  const delimiter = declared ?? findDelimiter(text.slice(0, SAMPLE_LENGTH));
  const lines = split(text, delimiter);
  if (lines.brokenQuote !== undefined) {
    const advice = 'close it, and write a quotation mark inside a cell as ""';
    throw new InputError(`${name}, line ${lines.brokenQuote}: a quoted cell does not end properly; ${advice}`);
  }

  const {header, start} = findHeader(lines.rows);
  const skipped = start - (header ? 1 : 0);
  if (skipped > 0) warnings.add(`the text above line ${lines.numbers[skipped]} was taken for a title`);
  const width = header?.length ?? lines.rows.reduce((most, row) => Math.max(most, filledWidth(row)), 0);
  checkTableSize(name, lines.rows.length - start, width);

  const rows: string[][] = [];
  const numbers: number[] = [];
  for (let row = start; row < lines.rows.length; row++) {
    const cells = lines.rows[row];
    if (delimiter === SPACE && cells.length > width && !isNumeric(cells[width - 1])) {
      cells.push(cells.splice(width - 1).join(" "));
    }
    // A stray separator shifts the cells after it, which could put a wrong number in a coordinate's place.
    if (filledWidth(cells) > width || (header && delimiter === SPACE && cells.length < width)) {
      warnings.leaveOut(`line ${lines.numbers[row]}`, `it has ${cells.length} cells, but the header has ${width}`);
    } else if (row > start && row >= lines.rows.length - FOOTER_ROWS && TOTAL.test(cells[0])) {
      warnings.leaveOut(`line ${lines.numbers[row]}`, `${quote(cells[0])} looks like a summary of the rows above`);
    } else {
      rows.push(cells);
      numbers.push(lines.numbers[row]);
    }
  }
  const columns = uniqueNames(header ?? Array<string>(width).fill(""));
  return {columns, rows, delimiter, locate: (row) => `line ${numbers[row]}`};
}

function countFilledLines(text: string): number {
  let count = 0;
  for (const filled = /\d[^\n]*/g; filled.test(text);) count++;
  return count;
}

/** The separator that leaves two numbers on the most lines. Papa Parse's own guess trips over decimal commas. */
function findDelimiter(sample: string): string {
  const trials = DELIMITERS.map((delimiter) => {
    const rows = split(sample, delimiter).rows.slice(0, SAMPLE_ROWS);
    const cells = rows.flat();
    return {
      delimiter,
      withPoints: rows.filter(holdsPoint).length,
      divided: rows.filter((row) => row.length > 1).length,
      numericShare: cells.filter(isNumeric).length / cells.length
    };
  });
  const score = trials.some((trial) => trial.withPoints > 0) ? "withPoints" : "divided";
  const best = Math.max(...trials.map((trial) => trial[score]));
  const [first, second] = trials.filter((trial) => trial[score] >= 0.9 * best);
  return first.delimiter === "," && second?.numericShare > first.numericShare ? SPACE : first.delimiter;
}

/** Leaves out empty rows. */
function split(text: string, delimiter: string): Lines {
  const lines: Lines = {rows: [], numbers: []};
  const keep = (cells: string[], line: number): void => {
    if (cells.every(isBlank)) return;
    lines.rows.push(cells);
    lines.numbers.push(line);
  };
  if (delimiter === SPACE) {
    text.split("\n").forEach((line, index) => keep(splitAtSpaces(line), index + 1));
    return lines;
  }
  let [line, cursor] = [1, 0];
  Papa.parse<string[]>(text, {
    delimiter,
    newline: "\n",
    step({data, errors, meta}) {
      if (errors.some((error) => error.type === "Quotes")) lines.brokenQuote ??= line;
      keep(data, line);
      line += countBreaks(text, cursor, meta.cursor);
      cursor = meta.cursor;
    }
  });
  return lines;
}

/** Keeps quoted text together, and a unit such as (m) with its header. Headers often hide behind a comment sign. */
function splitAtSpaces(line: string): string[] {
  const cells = line.replace(/^\s*[#%]+(?=\s*\p{L})/u, "").match(/"[^"]*"|\S+(?: [([]\S{1,20}[)\]])?/g) ?? [];
  return cells.map((cell) => cell.replace(/^"(.*)"$/, "$1"));
}

function findHeader(rows: string[][]): {header?: string[]; start: number} {
  const sample = rows.slice(0, SAMPLE_ROWS);
  const names = (row: string[]): boolean => namedPairs(row).length > 0;
  // A title may mention x and y too, so the header is the last such row before the numbers start.
  const firstNamed = sample.findIndex(names);
  const first = sample.findIndex((row, index) => holdsPoint(row) && !names(row) && index > firstNamed);
  if (firstNamed !== -1 && !sample.slice(0, firstNamed).some((row) => row.every(isNumeric) && row.length > 1)) {
    const header = first === -1 ? firstNamed : sample.slice(0, first).findLastIndex(names);
    return {header: rows[header], start: header + 1};
  }

  const start = sample.findIndex(holdsPoint);
  if (start === -1) return {header: rows[0], start: 1};
  const isHeader = (row: string[]): boolean => filledWidth(row) >= filledWidth(rows[start]) && !row.some(isNumeric);
  const header = sample.slice(0, start).findLastIndex(isHeader);
  return header === -1 ? {start} : {header: rows[header], start: header + 1};
}

function holdsPoint(row: string[]): boolean {
  return row.filter(isNumeric).length >= 2;
}

function filledWidth(row: string[]): number {
  return row.findLastIndex((cell) => !isBlank(cell)) + 1;
}
