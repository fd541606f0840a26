import {InputError, checkChoice, checkFlag, checkNumber, checkObject, inFunction, quote} from "../../models/input.js";
import {warnOfUnknownOptions} from "../../models/options.js";
import {MAX_COORDINATE, extentOf} from "../../models/plane.js";
import type {Crs} from "../../models/wind/georeference.js";
import {distortionAt} from "../crs/distortion.js";
import {checkBytes} from "../file.js";
import {type DecimalMark, isNumeric, readLeniently} from "../numbers.js";
import {OpenFile} from "../open.js";
import {assumeDegrees, featuresIn, isInDegrees, pointTable, systemOf} from "../vector/features.js";
import {readVector} from "../vector/read.js";
import {type AngleOptions, angleReaders} from "./angles.js";
import {chooseColumns, namedColumns, withPairSplit} from "./columns.js";
import {findDecimalMark, markOfTable} from "./decimals.js";
import {
  type Coordinates,
  type Features,
  type Layout,
  type Table,
  type TableOptions,
  checkTableSize,
  headingOf,
  isBlank
} from "./table.js";

/** Options for `readPoints`. By default each is worked out from the file. */
export interface PointOptions extends TableOptions, AngleOptions {
  /** Whether the coordinates are longitude and latitude. */
  geographic?: boolean;
  /** The coordinate system: an EPSG code such as "EPSG:27700", or the text of a .prj file. */
  crs?: string;
}

/** The points of a file with the rows that they came from, as `readPoints` returns them. */
export interface PointFile extends Layout {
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
  /** The coordinate system as GeoJSON's `crs` member, if the file names one other than WGS 84. */
  crs?: unknown;
  /** The decimal mark of the file's numbers, if any of them shows it. */
  decimal?: DecimalMark;
  /** The sheets, objects or files between which there was a choice. */
  layers?: string[];
  /** The one of `layers` that was read. */
  layer?: string;
}

const PURPOSE = {content: "points", formats: "CSV, xlsx, JSON, GeoJSON, KML, GPX or a zipped shapefile"};
/** A projection that stretches lengths by more than this fraction is worth a warning. */
const NOTABLE_STRETCH = 0.02;

export const POINT_OPTIONS = [
  "geographic",
  "crs",
  "x",
  "y",
  "decimal",
  "delimiter",
  "header",
  "comments",
  "layer",
  "west",
  "south",
  "minutes"
] as const;

/**
 * Reads points from a table (CSV, TSV, space-separated text, xlsx or JSON), from GeoJSON, TopoJSON, KML, GPX or a
 * shapefile, or from the files of Triangle and TSPLIB. Any of them may be in a ZIP or gzip file. The content decides the
 * format; `name` is used in messages, and is a hint. Rows that cannot be read are left out with a warning. It rejects
 * with an InputError if none is left.
 *
 * ```js
 * const bytes = new TextEncoder().encode("town,lon,lat\nBern,7.45,46.95\nChur,9.53,46.85\n");
 * const {points, geographic, warnings} = await readPoints(bytes, "towns.csv");
 * ```
 */
export async function readPoints(bytes: Uint8Array, name: string, options: PointOptions = {}): Promise<PointFile> {
  warnOfUnknownOptions("readPoints", options, POINT_OPTIONS);
  inFunction("readPoints", () => checkPointOptions(bytes, options));
  const file = new OpenFile(bytes, name, options.layer);
  const found = await pointsOf(await readVector(file, options, PURPOSE), file, options);
  const {points, columns, rows, x, y, geographic, crs, decimal, delimiter, header} = found;
  const {layers, layer} = file;
  return {
    points,
    warnings: file.warnings.list(name),
    columns,
    rows,
    x,
    y,
    geographic,
    crs,
    decimal,
    delimiter,
    header,
    layers,
    layer
  };
}

export function checkPointOptions(bytes: Uint8Array, options: PointOptions): void {
  checkBytes(bytes);
  const {decimal, delimiter, header} = checkObject("options", options, '{x: "lon", y: "lat"}');
  if (decimal !== undefined) checkChoice("decimal", decimal, [".", ","]);
  if (header !== undefined) checkNumber("header", header, {min: 0, whole: true});
  if (delimiter !== undefined && !(typeof delimiter === "string" && /^[^\r\n"]$/.test(delimiter)))
    throw new InputError(`delimiter is ${quote(delimiter)}; use one letter, such as ";" or "\\t"`);
  for (const flag of ["geographic", "comments", "west", "south", "minutes"] as const)
    if (options[flag] !== undefined) checkFlag(flag, options[flag]);
}

/** Finds the coordinates of a table or of features, and leaves out the rows that have none. */
export async function pointsOf(
  source: Table | Features,
  file: OpenFile,
  options: PointOptions
): Promise<Omit<PointFile, "warnings"> & Pick<Table, "units">> {
  const {name, warnings} = file;
  // A heading that names coordinates comes before a column of geometries or of pairs.
  const isNamed = !("features" in source) && Boolean(source.coordinates ?? namedColumns(source));
  let features: Features | undefined;
  if ("features" in source) features = source;
  else if (!isNamed && !source.columns.includes(options.x!)) features = await featuresIn(source, name);
  const {crs, member} = await systemOf((features ?? source).crs, options.crs, file);
  const inDegrees = crs && isInDegrees(crs);
  let table = source as Table;
  if (features) {
    const isAlwaysDegrees = features.crs === undefined;
    const areDegrees = (positions: unknown[][]): boolean =>
      inDegrees ?? (isAlwaysDegrees || (options.geographic ?? assumeDegrees(positions, file)));
    table = pointTable(features, areDegrees, file);
  } else if (!isNamed) {
    table = withPairSplit(table, warnings);
  }
  checkTableSize(name, table.rows.length);
  if (table.rows.length === 0) throwEmpty(file);

  const chosen = chooseColumns(table, options, name, warnings);
  const {x, y} = chosen;
  const stated = options.geographic ?? (options.crs === undefined ? undefined : inDegrees);
  const hasAngles = stated ?? chosen.geographic;
  const mark = options.decimal ?? findDecimalMark(table, {x, y, geographic: hasAngles}, warnings);
  const readers = hasAngles
    ? angleReaders(table, chosen, mark, options, file)
    : [x, y].map((column) => (cells: unknown[]) => readLeniently(cells[column], mark));
  const values = new Float64Array(2 * table.rows.length).map((_, i) => readers[i % 2](table.rows[i >> 1]));
  const geographic = stated ?? (chosen.geographic && fitsTheGlobe(values, table, chosen, file));

  const rows: unknown[][] = [];
  const [xLimit, yLimit] = geographic ? [360, 90] : [MAX_COORDINATE, MAX_COORDINATE];
  table.rows.forEach((cells, row) => {
    const fault =
      findShift(cells, table, chosen) ??
      findFault(table.columns[x], cells[x], values[2 * row], xLimit) ??
      findFault(table.columns[y], cells[y], values[2 * row + 1], yLimit);
    if (fault) return warnings.leaveOut(table.locate(row), fault);
    values.copyWithin(2 * rows.length, 2 * row, 2 * row + 2);
    rows.push(cells);
  });
  if (rows.length === 0) throwEmpty(file);

  const {columns, units, delimiter, header} = table;
  const points = values.slice(0, 2 * rows.length);
  if (crs?.definition && !crs.geographic) await reportStretch(points, crs, file);
  const namesLength = /\b([kcm]?m|ft|feet|met(er|re)s?|px|east(ing)?)\b/i.test(
    headingOf(table, x).replaceAll("_", " ")
  );
  if (!geographic && stated === undefined && !crs && !table.coordinates && !namesLength && mayBeDegrees(points))
    file.warn(`${quote(columns[x])} and ${quote(columns[y])} were read as plain lengths, though they could be degrees`);
  const decimal = options.decimal ?? markOfTable(table, chosen, mark);
  return {
    points,
    columns,
    rows,
    units,
    x: columns[x],
    y: columns[y],
    geographic,
    crs: member,
    decimal,
    delimiter,
    header
  };
}

function throwEmpty({name, warnings}: OpenFile): never {
  const cause = warnings.firstOmission() ?? "it has no rows with two columns of numbers";
  throw new InputError(`${name} holds no points: ${cause}`);
}

/** A row with a stray delimiter still fits under the header if its last cell is empty. */
function findShift(
  cells: unknown[],
  {usualLength = Infinity, delimiter}: Table,
  {x, y}: Coordinates
): string | undefined {
  const extra = cells.length - usualLength;
  if (!(extra > 0 && Math.max(x, y) > 1 && isNumeric(cells[x + extra]) && isNumeric(cells[y + extra])))
    return undefined;
  return `it has ${cells.length} cells where the others have ${usualLength}, so a stray ${quote(delimiter)} may have shifted them`;
}

function findFault(column: string, cell: unknown, value: number, limit: number): string | undefined {
  if (Math.abs(value) <= limit) return undefined;
  if (isBlank(cell)) return `${quote(column)} is empty`;
  const fault = !Number.isNaN(value)
    ? `beyond ±${limit}`
    : isNumeric(cell)
      ? "with bad minutes, seconds or hemisphere"
      : "not a number";
  return `${quote(column)} is ${quote(cell)}, ${fault}`;
}

/** Columns named for degrees sometimes hold metres, or each other's values. */
function fitsTheGlobe(values: Float64Array, {columns}: Table, {x, y}: Coordinates, {warn}: OpenFile): boolean {
  let votes = 0;
  for (let i = 0; i < values.length; i += 2) {
    if (Number.isNaN(values[i] + values[i + 1])) continue;
    votes += Math.abs(values[i]) <= 360 && Math.abs(values[i + 1]) <= 90 ? 1 : -1;
  }
  if (votes >= 0) return true;
  const pair = `${quote(columns[x])} and ${quote(columns[y])}`;
  warn(`most of ${pair} are too large for degrees, so they were read as plain x and y; are they swapped?`);
  return false;
}

/** Whole numbers, and points in the unit square, are more likely to come from a program than from a map. */
function mayBeDegrees(points: Float64Array): boolean {
  const [x0, y0, x1, y1] = extentOf(points);
  const [across, up] = [Math.max(-x0, x1), Math.max(-y0, y1)];
  return (
    Math.max(across, up) <= 180 &&
    Math.min(across, up) <= 90 &&
    Math.max(across, up) > 1 &&
    !points.every(Number.isInteger)
  );
}

async function reportStretch(points: Float64Array, crs: Crs, {warn}: OpenFile): Promise<void> {
  const {converterOf} = await import("../crs/lookup.js");
  const [x0, y0, x1, y1] = extentOf(points);
  const metres = distortionAt(converterOf(crs).toDegrees, [(x0 + x1) / 2, (y0 + y1) / 2], 10)?.metres;
  const stretch = metres ? (crs.unit ?? 1) / Math.sqrt(metres[0] * metres[1]) : 1;
  if (Math.abs(stretch - 1) > NOTABLE_STRETCH)
    warn(
      `${crs.name} makes lengths here ${stretch.toFixed(2)} times those on the ground, and the cells' areas are the map's`
    );
}
