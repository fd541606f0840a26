import {InputError, formatCount} from "../../models/input.js";
import {MAX_POINTS} from "../../models/plane.js";
import type {DecimalMark} from "../numbers.js";

/** How to read a table. By default each of these is worked out from the file. */
export interface TableOptions {
  /** The name of the column that holds x or longitude. Give `y` with it. */
  x?: string;
  /** The name of the column that holds y or latitude. Give `x` with it. */
  y?: string;
  /** The decimal mark, which decides how a number such as 1,234 is read. */
  decimal?: DecimalMark;
  /** The letter between the cells of a row, such as ";". A space stands for any run of spaces and tabs. */
  delimiter?: string;
  /** The line or row that holds the names of the columns, counted from 1, or 0 if none does. */
  header?: number;
  /** Whether a line that starts with # is a comment. By default it is, unless most lines start so. */
  comments?: boolean;
  /** The sheet of a workbook, the object of a TopoJSON file, the list in a JSON object, or the file in an archive. */
  layer?: string;
}

/** How a table was laid out in its file. */
export interface Layout {
  /** The letter between the cells, if they came from delimited text. */
  delimiter?: string;
  /** The line or row that held the names of the columns, or 0 if none did. Only text and workbooks have one. */
  header?: number;
}

/** What every kind of point file is turned into, before any number is read. */
export interface Table extends Layout {
  columns: string[];
  rows: unknown[][];
  /** Where a row is in the file, such as "line 4". */
  locate(row: number): string;
  /** The unit of each column, if a line under the header gives them. */
  units?: string[];
  /** The number of cells in most lines. A line with more may have been shifted by a stray delimiter. */
  usualLength?: number;
  /** The coordinate columns, where the format fixes them. */
  coordinates?: Coordinates;
  /** GeoJSON's `crs` member. It is null if the file could have named a coordinate system, and did not. */
  crs?: unknown;
  /** For Triangle's .poly: pairs of rows that are joined, and a position within each hole. */
  segments?: number[][];
  holes?: number[][];
}

/** What the formats that hold shapes are turned into. */
export interface Features {
  /** GeoJSON features or geometries, which have not been checked. */
  features: unknown[];
  /** As for a table. If it is undefined, the format itself says that positions are in degrees. */
  crs?: unknown;
  /** Where a feature is in the file; by default "feature 4". */
  locate?(feature: number): string;
  /** Whether lines are a record of places, as in GPX. They then stand in for points or polygons. */
  hasTracks?: boolean;
  /** For features that came from a column of a table. */
  layout?: Layout;
}

export interface Coordinates {
  x: number;
  y: number;
  geographic: boolean;
}

/** Enough rows to tell how a file is laid out. */
export const SAMPLE_ROWS = 200;
const MAX_COLUMNS = 2000;
export const MAX_CELLS = 50_000_000;

export function checkTableSize(name: string, rows: number, columns = 1, cells = rows * columns): void {
  const refuse = (what: string, limit: number): never => {
    throw new InputError(`${name} has more than ${formatCount(limit)} ${what}, which is the limit`);
  };
  if (rows > MAX_POINTS) refuse("rows", MAX_POINTS);
  if (columns > MAX_COLUMNS) refuse("columns", MAX_COLUMNS);
  if (cells > MAX_CELLS) refuse("cells", MAX_CELLS);
}

export function isBlank(cell: unknown): boolean {
  return cell === undefined || cell === null || (typeof cell === "string" && cell.trim() === "");
}

/** The cells of a column that are not empty, among the first rows. */
export function filledIn({rows}: Table, column: number): unknown[] {
  return rows
    .slice(0, SAMPLE_ROWS)
    .map((cells) => cells[column])
    .filter((cell) => !isBlank(cell));
}

/** Whether a cell is well-known text, such as POINT (7.45 46.95). */
export function isWkt(cell: unknown): boolean {
  return (
    typeof cell === "string" &&
    /^\s*(SRID=\d+;)?((MULTI)?(POINT|POLYGON|LINESTRING)|GEOMETRYCOLLECTION)[ ZM]*\(/i.test(cell)
  );
}

/** A column's name, followed by its unit if a line of units gave one. */
export function headingOf({columns, units}: Pick<Table, "columns" | "units">, column: number): string {
  return units?.[column] ? `${columns[column]} (${units[column]})` : columns[column];
}

/** "Stop_Lat (°N)" and "stopLat" both give stop and lat. "LATDEG" gives lat and deg. */
export function wordsOf(header: unknown): string[] {
  return String(header)
    .slice(0, 200)
    .replace(/\(.*?\)|\[.*?\]/g, " ")
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replace(/([a-z])([A-Z])|([A-Z]{2})([A-Z][a-z]{2})/g, "$1$3 $2$4")
    .toLowerCase()
    .replace(/\b(lat|long?)(d|deg|dd|dec|m|min|s|sec|ns|ew)(?![a-z])/g, "$1 $2")
    .split(/[^\p{L}]+/u)
    .filter(Boolean);
}
