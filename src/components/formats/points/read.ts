import {InputError, checkChoice, checkObject, inFunction, quote} from "../../models/input.js";
import {MAX_COORDINATE} from "../../models/plane.js";
import {type DecimalMark, isAmbiguous, provenMark, readLeniently, readNumber} from "../numbers.js";
import {checkBytes, decodeText} from "../file.js";
import {chooseColumns} from "./columns.js";
import {readDelimited} from "./delimited.js";
import {looksLikeJson, readJson} from "./json.js";
import {type Coordinates, type Table, Warnings, checkTableSize, isBlank} from "./table.js";

/** Options for `readPoints`. By default each is worked out from the file. */
export interface PointOptions {
  /** The name of the column that holds x or longitude. Give `y` with it. */
  x?: string;
  /** The name of the column that holds y or latitude. Give `x` with it. */
  y?: string;
  /** Whether the coordinates are longitude and latitude. */
  geographic?: boolean;
  /** The decimal mark, which decides how a number such as 1,234 is read. */
  decimal?: DecimalMark;
}

/** The points of a file with the rows that they came from, as `readPoints` returns them. */
export interface PointFile {
  /** The coordinates (x0, y0, x1, y1, …), with x or longitude first. They are not projected. */
  points: Float64Array;
  /** Sentences about the rows that were left out, and about every guess. */
  warnings: string[];
  /** The names of all the file's columns. */
  columns: string[];
  /** For each point, its cells in the order of `columns`. */
  rows: unknown[][];
  /** The name of the column that was read as x or longitude. */
  x: string;
  /** The name of the column that was read as y or latitude. */
  y: string;
  /** Whether the points are longitude and latitude, in degrees. */
  geographic: boolean;
  /** The `crs` member of GeoJSON that is not in degrees. */
  crs?: unknown;
}

/**
 * Reads points from CSV, TSV, space-separated text, JSON or GeoJSON. The content decides the format, and `name` is used
 * in messages. Rows that cannot be read are left out with a warning. It rejects with an InputError if none is left.
 *
 * ```js
 * const bytes = new TextEncoder().encode("town,lon,lat\nBern,7.45,46.95\nChur,9.53,46.85\n");
 * const {points, geographic, warnings} = await readPoints(bytes, "towns.csv");
 * ```
 */
export async function readPoints(bytes: Uint8Array, name: string, options: PointOptions = {}): Promise<PointFile> {
  inFunction("readPoints", () => {
    checkBytes(bytes);
    const {decimal} = checkObject("options", options, '{x: "lon", y: "lat"}');
    if (decimal !== undefined) checkChoice("decimal", decimal, [".", ","]);
  });
  const {decimal, geographic: stated} = options;
  const text = decodeText(bytes, name);
  const warnings = new Warnings();
  const table = looksLikeJson(text) ? await readJson(text, name, warnings) : readDelimited(text, name, warnings);
  checkTableSize(name, table.rows.length);
  if (table.rows.length === 0) throwEmpty(name, warnings);

  const chosen = chooseColumns(table, options, name, warnings);
  const {x, y} = chosen;
  const mark = decimal ?? findDecimalMark(table, {x, y, geographic: stated ?? chosen.geographic}, warnings);
  const values = new Float64Array(2 * table.rows.length).map((_, i) =>
    readLeniently(table.rows[i >> 1][i % 2 ? y : x], mark)
  );
  const geographic = stated ?? (chosen.geographic && fitsTheGlobe(values, table, chosen, warnings));

  const rows: unknown[][] = [];
  const [xLimit, yLimit] = geographic ? [360, 90] : [MAX_COORDINATE, MAX_COORDINATE];
  table.rows.forEach((cells, row) => {
    const fault =
      findFault(table.columns[x], cells[x], values[2 * row], xLimit) ??
      findFault(table.columns[y], cells[y], values[2 * row + 1], yLimit);
    if (fault) return warnings.leaveOut(table.locate(row), fault);
    values.copyWithin(2 * rows.length, 2 * row, 2 * row + 2);
    rows.push(cells);
  });
  if (rows.length === 0) throwEmpty(name, warnings);

  const {columns, crs} = table;
  const points = values.slice(0, 2 * rows.length);
  return {points, warnings: warnings.list(name), columns, rows, x: columns[x], y: columns[y], geographic, crs};
}

function throwEmpty(name: string, warnings: Warnings): never {
  const cause = warnings.firstOmission() ?? "it has no rows with two columns of numbers";
  throw new InputError(`${name} holds no points: ${cause}`);
}

function findFault(column: string, cell: unknown, value: number, limit: number): string | undefined {
  if (Math.abs(value) <= limit) return undefined;
  if (isBlank(cell)) return `${quote(column)} is empty`;
  return `${quote(column)} is ${quote(cell)}, ${Number.isNaN(value) ? "not a number" : `beyond ±${limit}`}`;
}

/** Columns named for degrees sometimes hold metres, or each other's values. */
function fitsTheGlobe(values: Float64Array, {columns}: Table, {x, y}: Coordinates, warnings: Warnings): boolean {
  let votes = 0;
  for (let i = 0; i < values.length; i += 2) {
    if (Number.isNaN(values[i] + values[i + 1])) continue;
    votes += Math.abs(values[i]) <= 360 && Math.abs(values[i + 1]) <= 90 ? 1 : -1;
  }
  if (votes >= 0) return true;
  const pair = `${quote(columns[x])} and ${quote(columns[y])}`;
  warnings.add(`most of ${pair} are too large for degrees, so they were read as plain x and y; are they swapped?`);
  return false;
}

/** Any number that can be read only one way decides the mark. If there is none, the guess is reported in a warning. */
function findDecimalMark(table: Table, {x, y, geographic}: Coordinates, warnings: Warnings): DecimalMark {
  const {rows, delimiter} = table;
  const row = rows.findIndex((cells) => isAmbiguous(cells[x]) || isAmbiguous(cells[y]));
  if (row === -1) return ".";
  const doubtful = [rows[row][x], rows[row][y]].find(isAmbiguous)!;
  const written = doubtful.includes(",") ? "," : ".";
  // No angle reaches a thousand degrees, and nobody groups digits with points where commas part the cells.
  if (geographic || (written === "." && (delimiter ?? ",") === ",")) return written;

  const proven = new Set(rows.flatMap((cells) => provenMark(cells[x]) ?? provenMark(cells[y]) ?? []));
  if (proven.size === 1) return [...proven][0];
  const mark = delimiter === "," ? "." : written;
  const [taken, other] = [mark, mark === "." ? "," : "."].map((each) => readNumber(doubtful, each as DecimalMark));
  warnings.add(
    `${quote(doubtful)} on ${table.locate(row)} was read as ${taken}; if it means ${other}, choose the other decimal mark`
  );
  return mark;
}
