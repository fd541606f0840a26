// Is 1,234 a little over one, or over a thousand? The rest of the file usually tells.
import {quote} from "../../models/input.js";
import type {Sheet} from "../csv.js";
import {type DecimalMark, isAmbiguous, provenMark, readNumber} from "../numbers.js";
import type {Warnings} from "../warnings.js";
import {type Coordinates, SAMPLE_ROWS, type Table, isBlank} from "./table.js";

/** Any coordinate that can be read only one way decides the mark. If there is none, the guess is reported. */
export function findDecimalMark(table: Table, {x, y, geographic}: Coordinates, warnings: Warnings): DecimalMark {
  const {rows, delimiter} = table;
  const row = rows.findIndex((cells) => isAmbiguous(cells[x]) || isAmbiguous(cells[y]));
  if (row === -1) return ".";
  const doubtful = [rows[row][x], rows[row][y]].find(isAmbiguous)!;
  const written = doubtful.includes(",") ? "," : ".";
  // No angle reaches a thousand degrees, and nobody groups digits with points where commas separate the cells.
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

/** The mark of a text file as a whole: that of its coordinates, or else of any other number that shows one. */
export function markOfTable(
  {rows, delimiter}: Table,
  {x, y}: Coordinates,
  ofCoordinates: DecimalMark
): DecimalMark | undefined {
  if (!delimiter) return undefined;
  const sample = rows.slice(0, SAMPLE_ROWS);
  const coordinates = sample.flatMap((cells) => [cells[x], cells[y]]);
  if (coordinates.some(isAmbiguous)) return ofCoordinates;
  return (
    coordinates.map(provenMark).find(Boolean) ?? (delimiter === "," ? "." : sample.flat().map(provenMark).find(Boolean))
  );
}

/** Rows, and how their numbers were written if they came from delimited text. */
export type TextSheet = Sheet & {decimal?: DecimalMark; delimiter?: string};

/** Codes such as 00501, 1E5 and +41 look like numbers, but would lose something by becoming one. */
const QUANTITIES: Record<DecimalMark, RegExp> = {
  ".": /^-?(0|[1-9]\d{0,14}|[1-9]\d{0,2}([,'’\u00a0\u202f]\d{3}){1,4})(\.\d+)?(e[+-]\d\d?)?$/i,
  ",": /^-?(0|[1-9]\d{0,14}|[1-9]\d{0,2}([.'’\u00a0\u202f]\d{3}){1,4})(,\d+)?(e[+-]\d\d?)?$/i
};
/** What R, pandas and Excel write for a missing number. */
const MISSING = /^(NA|NaN|#N\/A)$/;

/**
 * Gives a sheet whose columns of quantities are numbers, so that they mean the same in any file that they are written
 * to. Other cells stay as they are.
 */
export function withNumbers({columns, rows, decimal, delimiter}: TextSheet): Sheet {
  // Only delimited text has no types of its own.
  if (!delimiter) return {columns, rows};
  const tidy = (cell: unknown): string =>
    String(cell ?? "")
      .trim()
      .replace("\u2212", "-");
  const markOf = (column: number): DecimalMark | undefined => {
    const cells = rows.map((row) => row[column]).filter((cell) => !isBlank(cell));
    if (!cells.every((cell) => typeof cell === "string")) return undefined;
    const numbers = cells.map(tidy).filter((cell) => !MISSING.test(cell));
    // A column that holds only NA may be the country code of Namibia.
    if (numbers.length === 0 && cells.length > 0) return undefined;
    const fits = (mark: DecimalMark): boolean => numbers.every((cell) => QUANTITIES[mark].test(cell));
    if (decimal && fits(decimal)) return decimal;
    // With nothing to show the mark, 1.250 could be either, and so stays text.
    const isDoubtful =
      numbers.some((cell) => cell.includes(",") || isAmbiguous(cell)) &&
      !numbers.some((cell) => provenMark(cell) === ".");
    return fits(".") && !isDoubtful ? "." : undefined;
  };
  const marks = columns.map((_, column) => markOf(column));
  const valueOf = (cell: unknown, mark: DecimalMark): number | null =>
    isBlank(cell) || MISSING.test(tidy(cell)) ? null : readNumber(cell, mark);
  return {
    columns,
    rows: rows.map((row) => marks.map((mark, column) => (mark ? valueOf(row[column], mark) : row[column])))
  };
}

/** Gives a sheet that means the same in a CSV file of ours, which has decimal points. */
export function withDecimalPoints(sheet: TextSheet): Sheet {
  return sheet.decimal === "," ? withNumbers(sheet) : sheet;
}
