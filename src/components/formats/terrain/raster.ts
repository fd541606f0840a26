import {InputError, formatCount} from "../../models/input.js";
import type {Crs} from "../../models/wind/georeference.js";
import {MAX_HEIGHTS} from "../../models/wind/terrain.js";

/** Options for `readTerrain`. By default each is read from the file, or guessed with a warning. */
export interface TerrainOptions {
  /** The side of a cell, in metres. */
  cellSize?: number;
  /** What the file's positions are measured in. */
  units?: "metres" | "feet" | "degrees";
  /** What the file's heights are measured in. If the file does not say, they are taken to be metres. */
  heightUnits?: "metres" | "feet";
  /** Whether a height of exactly 0 is real ("heights") or stands for missing data ("holes"). */
  zeros?: "heights" | "holes";
  /** For PNG and RAW: the height of black, in metres; by default 0. */
  lowest?: number;
  /** For PNG and RAW: the height of white, in metres; by default 1,000 above black, except at a known game's size. */
  highest?: number;
  /** For RAW: the length of a row, if the map is not square. */
  columns?: number;
  /** For RAW: the order of each height's two bytes; by default the one that gives smoother land. */
  byteOrder?: "little" | "big";
  /** For PNG and RAW: the edge that the first row lies on; by default "north". */
  firstRow?: "north" | "south";
  /** For a colour PNG or TIFF: how red, green and blue give a height. Without this such a picture is refused. */
  encoding?: "terrainRgb" | "terrarium";
  /** For such a tile: its zoom, column and row, as in "12/2145/1434". By default they are taken from its name. */
  tile?: string;
  /** The coordinate system: an EPSG code such as "EPSG:2263", or the text of a .prj file. */
  crs?: string;
  /** The file to read from an archive that holds several. */
  layer?: string;
}

/** What a format's reader is given besides the bytes. */
export interface ReadContext {
  name: string;
  options: TerrainOptions;
  warn(note: string): void;
  /** Gives the name of the file itself, which differs from `name` if it lay in an archive. */
  pathOf(): string;
  /** Whether a world file came with it, and will say where it lies. */
  hasWorldFile(): boolean;
}

/** Heights as a file holds them: in its own units, in cells that may be oblong, with NaN for each hole. */
export interface Raster {
  columns: number;
  rows: number;
  /** Row 0 is on the north edge. */
  heights: Float32Array;
  west: number;
  south: number;
  cellWidth: number;
  cellDepth: number;
  /** The coordinate system, if the file names one. */
  crs?: Crs;
  /** The metres in one unit of position, if the file says so in some other way. */
  unit?: number | "degrees";
  /** The same for heights. */
  heightUnit?: number;
  /** Whether the file says nothing of where it lies, so that its corner was put at 0, 0. */
  isUnplaced?: boolean;
  /** Whether zeros may stand for holes, since the file has no other way to mark them. */
  unmarked?: boolean;
}

export const FOOT = 0.3048;
const LENGTHS: Record<string, number> = {
  "ft(us)?|f(oo|ee)t": FOOT,
  "m|met(er|re)s?": 1,
  "dm|decimet\\w+": 0.1,
  "cm|centimet\\w+": 0.01,
  "mm|millimet\\w+": 0.001,
  "km|kilomet\\w+": 1000
};

/** The unit of length that a label mentions, such as "Foot_US" or "height (cm)", in metres. */
export function lengthUnitIn(label: unknown): number | undefined {
  const words = String(label).replaceAll("_", " ");
  return Object.entries(LENGTHS).find(([spelling]) => new RegExp(`\\b(${spelling})\\b`, "i").test(words))?.[1];
}

/** In metres, for a file that gives no size for its cells. */
export const DEFAULT_CELL_SIZE = 10;

/** A raster of heights in metres whose file does not say where it lies. */
export function unplaced(grid: Pick<Raster, "columns" | "rows" | "heights">, cellSize: number): Raster {
  return {
    ...grid,
    west: 0,
    south: 0,
    cellWidth: cellSize,
    cellDepth: cellSize,
    unit: 1,
    heightUnit: 1,
    isUnplaced: true
  };
}

/** Checks the size that a header declares, before any memory is allocated. */
export function checkRasterSize(name: string, columns: number, rows: number): void {
  if (columns * rows === 0) throw new InputError(`${name} is ${columns} by ${rows}, so it has no heights`);
  if (columns * rows <= MAX_HEIGHTS) return;
  const [size, side] = [`${formatCount(columns)} by ${formatCount(rows)}`, formatCount(Math.sqrt(MAX_HEIGHTS))];
  throw new InputError(`${name} is ${size}; the limit is as many heights as ${side} by ${side}, so crop or shrink it`);
}

/** Reverses the order of the rows, in place. */
export function flipRows(values: Float32Array, columns: number): Float32Array {
  values.reverse();
  for (let start = 0; start < values.length; start += columns) values.subarray(start, start + columns).reverse();
  return values;
}
