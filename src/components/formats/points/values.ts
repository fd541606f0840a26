// A column of measurements in a file of points.
import {InputError, formatCount, quote} from "../../models/input.js";
import {selectPoints} from "../../models/plane.js";
import {minAndMax} from "../../models/statistics.js";
import {isAmbiguous, provenMark, readNumber} from "../numbers.js";
import type {PointFile} from "./read.js";
import {SAMPLE_ROWS, isBlank} from "./table.js";

/** Columns of numbers that seldom hold a measurement. */
const LABEL =
  /^(column \d+|.*\b(id|fid|objectid|gid|index|no|nr|number|code|zip|vertex|node|station|year|time|boundary))\.?$/i;
/** What programs write in place of a missing measurement. */
const MISSING = [
  -99, -99.9, -99.99, -999, -999.9, -999.99, -9999, -9999.9, -99999, -32767, -32768, 999.9, 9999, 9999.9, 99999
];

/** NetCDF and GDAL write numbers that are larger than this for a missing one. */
const HUGE = 1e19;

/** The points of a file that have a value. */
export interface Measured {
  /** The file, less its rows without a value. */
  file: PointFile;
  values: Float64Array;
  /** The name of the column that was read. */
  column: string;
  /** The names of all the columns that hold numbers, other than the coordinates. */
  choices: string[];
}

/** By default it takes the first column of numbers that is no coordinate and does not look like a label. */
export function readValues(file: PointFile, name: string, wanted?: string): Measured {
  const {columns, rows} = file;
  const sample = rows.filter((_, row) => row % Math.ceil(rows.length / SAMPLE_ROWS) === 0);
  const isNumber = (cell: unknown): boolean =>
    !Number.isNaN(readNumber(cell, ".")) || !Number.isNaN(readNumber(cell, ","));
  const choices = columns.filter((heading, column) => {
    const cells = sample.map((row) => row[column]).filter((cell) => !isBlank(cell));
    return heading !== file.x && heading !== file.y && 4 * cells.filter(isNumber).length > cells.length;
  });
  const column =
    wanted !== undefined && choices.includes(wanted)
      ? wanted
      : (choices.find((heading) => !LABEL.test(heading.replaceAll("_", " "))) ?? choices.at(-1));
  if (column === undefined)
    throw new InputError(`${name} has no column of numbers beside its coordinates, so there is nothing to interpolate`);

  const warnings = [...file.warnings];
  const cells = rows.map((row) => row[columns.indexOf(column)]);
  const proven = cells.map(provenMark).filter(Boolean);
  const commas = proven.filter((each) => each === ",").length;
  const commoner = 2 * commas > proven.length ? "," : ".";
  const mark = proven.length > 0 ? commoner : (file.decimal ?? ".");
  const doubtful = proven.length === 0 && !file.decimal && cells.find(isAmbiguous);
  if (doubtful)
    warnings.push(
      `${name}: ${quote(doubtful)} in ${quote(column)} was read as ${readNumber(doubtful, mark)}; if that is wrong, choose the decimal mark`
    );
  if (wanted !== column && choices.length > 1)
    warnings.push(`${name}: the values were taken from ${quote(column)}; choose another column if that is wrong`);

  const all = cells.map((cell) => readNumber(cell, mark));
  const isMissing = missingCodeTest(all);
  const kept = [...all.keys()].filter((row) => Math.abs(all[row]) < HUGE && !isMissing(all[row]));
  if (kept.length === 0) throw new InputError(`${name} has no numbers in ${quote(column)}; choose another column`);
  if (kept.length < rows.length) {
    const first = all.findIndex((_, row) => kept[row] !== row);
    const example = isBlank(cells[first]) ? "is empty" : `is ${quote(cells[first])}`;
    warnings.push(
      `${name}: rows left out with no value in ${quote(column)}: ${formatCount(rows.length - kept.length)}. The first ${example}`
    );
  }
  const measured = {...file, warnings, points: selectPoints(file.points, kept), rows: kept.map((row) => rows[row])};
  return {file: measured, values: Float64Array.from(kept, (row) => all[row]), column, choices};
}

/** A code such as -999 counts as missing only if it lies well outside the other values. Among depths it may be real. */
function missingCodeTest(values: number[]): (value: number) => boolean {
  const others = values.filter((value) => Math.abs(value) < HUGE && !MISSING.includes(value));
  const [least, most] = minAndMax(others);
  const margin = (most - least) / 4;
  return (value) => MISSING.includes(value) && !(value >= least - margin && value <= most + margin);
}
