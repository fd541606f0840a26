// Which line of a text file or a sheet is the header, and which lines are data.
import {InputError, quote} from "../../models/input.js";
import {speedUnitIn} from "../../models/wind/compass.js";
import {uniqueNames} from "../csv.js";
import {isNumeric} from "../numbers.js";
import type {OpenFile} from "../open.js";
import {namedPairs} from "./columns.js";
import {SAMPLE_ROWS, type Table, type TableOptions, checkTableSize, isBlank, isWkt} from "./table.js";

export const SPACE = " ";
const FOOTER_ROWS = 3;
const TOTAL = /^\s*((grand )?totals?|sum|summe|gesamt|average|mean):?\s*$/i;
const POSITION_UNIT = /^\s*[[(]?\s*(deg|decimal|°|(d|dd|k?m|met(er|re)s?|ft|feet)\b)/i;

/** The lines that are not empty, cut into cells. */
export interface Lines {
  rows: unknown[][];
  /** The line on which each row starts. */
  numbers: number[];
  /** What to call a line in messages. */
  unit: "line" | "row";
  delimiter?: string;
  /** The first letter of each line, before any quotation marks were taken off. */
  starts?: string[];
}

export function tableOf(lines: Lines, {name, warn, warnings}: OpenFile, options: TableOptions): Table {
  const {delimiter, starts = []} = lines;
  const place = (row: number): string => `${lines.unit} ${lines.numbers[row]}`;
  const found =
    options.header === undefined ? findHeader(lines.rows, options) : givenHeader(lines, options.header, name);
  const {header} = found;
  let {start} = found;
  const top = header ?? start;
  if (top > 0 && options.header === undefined) warn(`the text above ${place(top)} was taken for a title`);

  let names = header === undefined ? undefined : lines.rows[header].map((cell) => String(cell ?? ""));
  if (names && hasRowNames(lines, names.length, header!, start)) {
    names = ["row name", ...names];
    if (starts[start] !== '"') warn("its header is one cell short, so the first column was taken for the rows' names");
  }
  const hasUnits = names && start < lines.rows.length - 1 && isUnits(lines.rows[start], names);
  const units = hasUnits ? lines.rows[start++].map((cell) => String(cell ?? "").trim()) : undefined;
  const width = names?.length ?? lines.rows.reduce((most, row) => Math.max(most, filledWidth(row)), 0);
  checkTableSize(name, lines.rows.length - start, width);

  // Colours and numbered names start with # too, but then most lines do.
  const hashes = starts.slice(start).filter((letter) => letter === "#").length;
  const hasComments = options.comments ?? 2 * hashes <= lines.rows.length - start;
  const rows: unknown[][] = [];
  const numbers: number[] = [];
  for (let row = start; row < lines.rows.length; row++) {
    const cells = lines.rows[row];
    if (delimiter === SPACE && cells.length > width && !isNumeric(cells[width - 1])) {
      cells.push(cells.splice(width - 1).join(" "));
    }
    if (hasComments && starts[row] === "#") {
      warnings.leaveOut(place(row), "it starts with #, so it was taken for a comment");
    } else if (filledWidth(cells) > width || (names && delimiter === SPACE && cells.length < width)) {
      // A stray separator shifts the cells after it, which could put a wrong number in a coordinate's place.
      warnings.leaveOut(place(row), `it has ${cells.length} cells, but the header has ${width}`);
    } else if (row > start && row >= lines.rows.length - FOOTER_ROWS && TOTAL.test(String(cells[0]))) {
      warnings.leaveOut(place(row), `${quote(cells[0])} looks like a summary of the rows above`);
    } else {
      rows.push(cells);
      numbers.push(lines.numbers[row]);
    }
  }
  const lengths = rows
    .slice(0, SAMPLE_ROWS)
    .map(({length}) => length)
    .sort((a, b) => a - b);
  return {
    columns: uniqueNames(names ?? Array<string>(width).fill("")),
    rows,
    units,
    delimiter,
    header: header === undefined ? 0 : lines.numbers[header],
    usualLength: Math.max(width, lengths[(lengths.length - 1) >> 1] ?? 0),
    locate: (row) => `${lines.unit} ${numbers[row]}`
  };
}

/** Indices of rows. The data starts at `start`. */
interface Header {
  header?: number;
  start: number;
}

function givenHeader({numbers, unit}: Lines, line: number, name: string): Header {
  if (line === 0) return {start: 0};
  const header = numbers.indexOf(line);
  if (header === -1) throw new InputError(`header is ${line}, but ${name} has nothing on that ${unit}`);
  return {header, start: header + 1};
}

function findHeader(rows: unknown[][], {x, y}: TableOptions): Header {
  const sample = rows.slice(0, SAMPLE_ROWS);
  const holds = (row: unknown[], wanted?: string): boolean => row.some((cell) => String(cell).trim() === wanted);
  const asked = sample.findIndex((row) => holds(row, x) && holds(row, y));
  const named = asked === -1 ? findNamedHeader(sample) : asked;
  if (named !== -1) return {header: named, start: named + 1};

  const start = sample.findIndex(holdsPoint);
  if (rows.length === 0) return {start: 0};
  if (start === -1) return {header: 0, start: 1};
  const shortBy = (row: unknown[]): number => filledWidth(rows[start]) - filledWidth(row);
  // pandas heads unnamed columns with their numbers, and R leaves out the heading of the rows' names.
  const isPandas =
    isBlank(rows[0][0]) && rows[0].length > 2 && rows[0].slice(1).every((cell, i) => String(cell) === String(i));
  if (isPandas) return {header: 0, start: 1};
  const isHeader = (row: unknown[]): boolean =>
    !row.some(isNumeric) &&
    (shortBy(row) <= 0 ||
      (shortBy(row) === 1 && row.length > 1 && rows[start][0] === "1" && row.length < rows[start].length));
  const header = sample.slice(0, start).findLastIndex(isHeader);
  return header === -1 ? {start} : {header, start: header + 1};
}

/**
 * The row whose headings name coordinates, or -1. A title may mention x and y too, and so may a row of data. So only
 * the rows above the first position count, and of those the one with the surest names, or else the last.
 */
function findNamedHeader(sample: unknown[][]): number {
  let best = {row: -1, rank: Infinity, x: 0, y: 0};
  for (const [row, cells] of sample.entries()) {
    const isData =
      best.row === -1
        ? cells.length > 1 && cells.every(isNumeric)
        : isNumeric(cells[best.x]) && isNumeric(cells[best.y]);
    if (isData) return best.row;
    const [pair] = namedPairs(cells);
    // A row of data may hold "Site X" and a "Y" for yes. It is a header only if there are numbers under those cells.
    if (pair && pair.rank <= best.rank && !(holdsPoint(cells) && !hasPositions(sample.slice(row + 1), pair)))
      best = {...pair, row};
    else if (best.row !== -1 && holdsPoint(cells)) return best.row;
  }
  return best.row;
}

function hasPositions(rows: unknown[][], {x, y}: {x: number; y: number}): boolean {
  return rows.some((cells) => isNumeric(cells[x]) && isNumeric(cells[y]));
}

/** Whether a header names two columns that hold numbers, or there is a column of geometries. */
export function hasNamedCoordinates(rows: unknown[][]): boolean {
  const sample = rows.slice(0, SAMPLE_ROWS);
  const header = findNamedHeader(sample);
  const pairs = header === -1 ? [] : namedPairs(sample[header]);
  const hasDigits = (cell: unknown): boolean => isNumeric(cell) || /^\s*[-+]?\d+[ :]\d+[ :.\d]*$/.test(String(cell));
  if (pairs.some(({x, y}) => sample.slice(header + 1).some((cells) => hasDigits(cells[x]) && hasDigits(cells[y]))))
    return true;
  return sample[0]?.length > 1 && sample.slice(1).some((cells) => cells.some(isWkt));
}

/** R's write.table starts each row with its name, and gives that column no heading. */
function hasRowNames({rows, starts = [], delimiter}: Lines, width: number, header: number, start: number): boolean {
  const sample = rows.slice(start, start + SAMPLE_ROWS);
  if (
    sample.length === 0 ||
    !sample.every((cells) => cells.length === width + 1) ||
    sample.every((cells) => isBlank(cells[width]))
  )
    return false;
  if (starts[header] === '"' && sample.every((_, row) => starts[start + row] === '"')) return true;
  // Between spaces, a last cell of two words makes a row one cell longer too.
  const mayBeWords = delimiter === SPACE && !isNumeric(sample[0][width - 1]);
  return (
    !mayBeWords &&
    sample.length > 1 &&
    sample.every(([first], row) => first === String(row + (sample[0][0] === "0" ? 0 : 1)))
  );
}

function isUnits(cells: unknown[], names: string[]): boolean {
  const [pair] = namedPairs(names);
  if (!pair || cells.some((cell) => isNumeric(cell) && String(cell).trim() !== "1")) return false;
  const own = [cells[pair.x], cells[pair.y]];
  if (own.every(isBlank)) return cells.some((cell) => String(cell).length < 20 && speedUnitIn(String(cell)));
  return own.every((cell) => POSITION_UNIT.test(String(cell)));
}

export function holdsPoint(row: unknown[]): boolean {
  return row.filter(isNumeric).length >= 2 || row.some(isWkt);
}

function filledWidth(row: unknown[]): number {
  return row.findLastIndex((cell) => !isBlank(cell)) + 1;
}
