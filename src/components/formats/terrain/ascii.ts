// Grids in text. ESRI's has a few lines of keys and values, and then the heights from the north-west corner on.
import {InputError, formatCount, quote} from "../../models/input.js";
import {type DecimalMark, isAmbiguous, provenMark, readNumber} from "../numbers.js";
import {countBreaks} from "../file.js";
import {type ReadContext, type Raster, checkRasterSize, flipRows} from "./raster.js";

const KEYS = "ncols|nrows|[xy]ll(?:corner|center|centre)|cellsize|dx|dy|nodata(?:_value)?";
const HEADER_LINE = String.raw`[\s,;"]*(${KEYS})\b[ \t\u00a0,;:="]*([^\s;"]*?)[,;"]*(?=\s|$)`;
const FIRST_KEY = new RegExp(String.raw`^[ \t"]*(?:${KEYS})\b[ \t\u00a0,;:="]+[-+.\d\u2212]`, "im");
const HOLE = /^[+-]?(nan|na|null|inf(inity)?|\*|1\.#\w+)$/i;
const DEFAULT_NO_DATA = -9999;
/** Enough to tell how the numbers are written. */
const SAMPLE = 65_536;

export function readAsciiGrid(text: string, context: ReadContext): Raster {
  const {name, warn} = context;
  const first = FIRST_KEY.exec(text)!.index;
  if (/\S/.test(text.slice(0, first)))
    warn(`the text above line ${countBreaks(text, 0, first) + 1} was taken for a title`);
  const {header, end} = splitHeader(text, first);

  const number = (key: string, fits: (value: number) => boolean = Number.isFinite, wanted = "a number"): number => {
    const cell = header.get(key);
    const mark = provenMark(cell) ?? (/^n(col|row)s/.test(key) || !cell?.includes(",") ? "." : ",");
    const value = readNumber(cell, mark);
    if (mark === "," && isAmbiguous(cell)) warn(`${key} ${quote(cell)} was read as ${value}, with a decimal comma`);
    if (fits(value)) return value;
    throw new InputError(`${name}: ${key} is ${quote(cell)} in the header; use ${wanted}`);
  };
  const [columns, rows] = ["ncols", "nrows"].map((key) =>
    number(key, (count) => Number.isInteger(count) && count >= 0, "a whole number")
  );
  checkRasterSize(name, columns, rows);
  const [cellWidth, cellDepth] = ["dx", "dy"].map((key) =>
    number(header.has(key) ? key : "cellsize", (size) => size > 0 && size < Infinity, "a number above 0")
  );
  const edge = (axis: string, size: number): number =>
    header.has(`${axis}llcenter`) ? number(`${axis}llcenter`) - size / 2 : number(`${axis}llcorner`);
  const noData = header.has("nodata") ? (HOLE.test(header.get("nodata")!) ? NaN : number("nodata")) : DEFAULT_NO_DATA;

  const place = {west: edge("x", cellWidth), south: edge("y", cellDepth), cellWidth, cellDepth};
  const style = /ncols"?,/i.test(text.slice(first, end)) ? COMMA_SEPARATED : styleOf(text, end, context);
  const heights = readHeights(text, end, {columns, rows, ...style}, name);
  // Compared as they are stored, since the header often gives more digits than the cells do.
  const stored = Math.fround(noData);
  for (let cell = 0; cell < heights.length; cell++) if (heights[cell] === stored) heights[cell] = NaN;
  return {columns, rows, heights, ...place};
}

/** Surfer's has a word and eight numbers, and then the heights from the south-west corner on. */
export function readSurferGrid(text: string, {name}: ReadContext): Raster {
  const [header = ""] = /^\s*DSAA(?:\s+\S+){8}/.exec(text) ?? [];
  const numbers = header.trim().split(/\s+/).slice(1).map(Number);
  const [columns, rows, left, right, bottom, top] = numbers;
  if (!(
    [columns, rows].every((count) => Number.isInteger(count) && count > 1) &&
    left < right &&
    bottom < top &&
    numbers.every(Number.isFinite)
  ))
    throw new InputError(`${name} is a Surfer grid whose header is not two counts and three rising ranges`);
  checkRasterSize(name, columns, rows);
  const heights = readHeights(text, header.length, {columns, rows, mark: ".", commasSeparate: false}, name);
  // The ranges are those of the cells' centres.
  const [cellWidth, cellDepth] = [(right - left) / (columns - 1), (top - bottom) / (rows - 1)];
  return {
    columns,
    rows,
    heights: flipRows(heights, columns),
    west: left - cellWidth / 2,
    south: bottom - cellDepth / 2,
    cellWidth,
    cellDepth
  };
}

function splitHeader(text: string, start: number): {header: Map<string, string>; end: number} {
  const header = new Map<string, string>();
  const line = new RegExp(HEADER_LINE, "iy");
  let end = (line.lastIndex = start);
  for (let match = line.exec(text); match; match = line.exec(text)) {
    header.set(match[1].toLowerCase().replace("centre", "center").replace("_value", ""), match[2]);
    end = line.lastIndex;
  }
  return {header, end};
}

interface Style {
  mark: DecimalMark;
  commasSeparate: boolean;
}

const COMMA_SEPARATED: Style = {mark: ".", commasSeparate: true};

/** A comma may be a separator, a decimal mark or a thousands mark. Any number that can be read only one way decides. */
function styleOf(text: string, start: number, {warn}: ReadContext): Style {
  // The first rows may be all sea, so the sample starts at the number that holds the first comma.
  let from = Math.max(start, text.indexOf(",", start));
  while (from > start && !/[\s;]/.test(text[from - 1])) from--;
  const sample = text.slice(from, from + SAMPLE);
  const cells = sample
    .trim()
    .split(/[\s;]+/)
    .slice(0, sample.length < SAMPLE ? undefined : -1);
  const isList = (cell: string): boolean =>
    cell.includes(",") && Number.isNaN(readNumber(cell, ",")) && Number.isNaN(readNumber(cell, "."));
  if (cells.filter(isList).length >= cells.length / 2) return COMMA_SEPARATED;
  const proven = cells.map(provenMark).find(Boolean);
  const doubtful = cells.find((cell) => isAmbiguous(cell) && cell.includes(","));
  if (!proven && doubtful) warn(`${quote(doubtful)} was read as ${readNumber(doubtful, ",")}, with a decimal comma`);
  return {mark: proven ?? (doubtful ? "," : "."), commasSeparate: false};
}

const [SPACE, COMMA, MINUS, POINT, ZERO, SEMICOLON] = [..." ,-.0;"].map((letter) => letter.charCodeAt(0));

/** Plain numbers are added up digit by digit: cutting millions of strings out of the text would take far longer. */
function readHeights(
  text: string,
  start: number,
  shape: Style & {columns: number; rows: number},
  name: string
): Float32Array {
  const {columns, rows, mark, commasSeparate} = shape;
  const markCode = mark === "." ? POINT : COMMA;
  const separates = (code: number): boolean =>
    code <= SPACE || code === SEMICOLON || (commasSeparate && code === COMMA);
  const lineOf = (at: number): string => `${name}, line ${countBreaks(text, 0, at) + 1}`;
  const declaredSize = `${formatCount(columns)} by ${formatCount(rows)}`;
  const heights = new Float32Array(columns * rows);
  let count = 0;
  for (let at = start; at < text.length; at++) {
    if (separates(text.charCodeAt(at))) continue;
    const from = at;
    let [digits, divisor, plain] = [0, 0, true];
    for (; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code >= ZERO && code <= ZERO + 9) {
        digits = 10 * digits + (code - ZERO);
        divisor *= 10;
      } else if (separates(code)) break;
      else if (code === markCode && divisor === 0 && at > from) divisor = 1;
      else plain &&= code === MINUS && at === from;
    }
    const negative = text.charCodeAt(from) === MINUS;
    let height = (negative ? -digits : digits) / (divisor || 1);
    if (!plain || at - from > 30 || (negative && digits === 0)) {
      const cell = text.slice(from, at);
      height = readNumber(cell, mark);
      if (Number.isNaN(height) && !HOLE.test(cell))
        throw new InputError(`${lineOf(from)}: ${quote(cell)} is not a height`);
    }
    if (count === heights.length)
      throw new InputError(`${lineOf(from)}: there are more heights than the header's ${declaredSize}`);
    heights[count++] = height;
  }
  if (count === heights.length) return heights;
  if (count === 0) throw new InputError(`${name} has a header, but no heights`);
  throw new InputError(
    `${name} is truncated: it has ${formatCount(count)} heights, but its header says ${declaredSize}`
  );
}
