import {InputError, checkNumber, checkNumbers, checkObject, inFunction, quote} from "../input.js";
import {warnOfUnknownOptions} from "../options.js";
import {checkBounds, clamp} from "../plane.js";
import {type Wind, windVector} from "./compass.js";
import type {WindField} from "./field.js";
import {type Layout, bilinear, cellCenter, columnAt, rowAt} from "./layout.js";

/** The side of the map in Cities: Skylines II, in metres. */
export const GAME_SIZE = 14_336;
/** The game's map has this many cells along each side, and holds the wind this many metres above the ground. */
export const MAP_CELLS = 64;
export const SAMPLE_HEIGHT = 25;
const MAX_MAP_SIDE = 4096;
const MAP_EXAMPLE = "{bounds, columns, rows, east, north}";

/** The horizontal wind at the centre of each cell of a grid, as `windMap` returns it. Row 0 is on the north edge. */
export interface WindMap extends Layout {
  /** The eastward component in each cell, in m/s. */
  east: Float32Array;
  /** The northward component in each cell, in m/s. */
  north: Float32Array;
}

/** Options for `windMap`. */
export type WindMapOptions = Pick<Layout, "bounds"> & Partial<Layout> & {aboveGround?: number};

/**
 * Samples the horizontal wind of a field on a grid, at one height. The options are:
 *
 * - **bounds**, the area to cover, which is required
 * - **columns** and **rows**, each from 1 to 4,096; by default 64
 * - **aboveGround**, the height in metres; by default 25
 *
 * ```js
 * const terrain = {columns: 2, rows: 2, cellSize: 500, west: 0, south: 0, heights: Float32Array.of(0, 40, 0, 0)};
 * const map = windMap(solveWind(terrain, {speed: 8, from: 270}), {bounds: [0, 0, 1000, 1000], aboveGround: 80});
 * ```
 */
export function windMap(field: Pick<WindField, "at">, options: WindMapOptions): WindMap {
  warnOfUnknownOptions("windMap", options, ["bounds", "columns", "rows", "aboveGround"]);
  return inFunction("windMap", () => {
    const {bounds, columns = MAP_CELLS, rows = MAP_CELLS} = checkObject("options", options, "{bounds}");
    const {aboveGround = SAMPLE_HEIGHT} = options;
    if (typeof field?.at !== "function") throw new InputError(`field is ${quote(field)}; use what solveWind returns`);
    const map = calmMap(checkLayout({bounds, columns, rows}));
    for (let cell = 0; cell < columns * rows; cell++) {
      const [x, y] = cellCenter(map, cell);
      const velocity = field.at(x, y, aboveGround);
      map.east[cell] = velocity[0];
      map.north[cell] = velocity[1];
    }
    return map;
  });
}

function checkLayout({bounds, columns, rows}: Layout): Layout {
  const limits = {min: 1, max: MAX_MAP_SIDE, whole: true};
  return {
    bounds: checkBounds(bounds),
    columns: checkNumber("columns", columns, limits),
    rows: checkNumber("rows", rows, limits)
  };
}

export function checkWindMap(map: WindMap): WindMap {
  const {columns, rows} = checkLayout(checkObject("map", map, MAP_EXAMPLE));
  checkNumbers("east", map.east, columns * rows);
  checkNumbers("north", map.north, columns * rows);
  return map;
}

export function calmMap({bounds, columns, rows}: Layout): WindMap {
  return {bounds, columns, rows, east: new Float32Array(columns * rows), north: new Float32Array(columns * rows)};
}

/**
 * Returns the wind at a position as [east, north] in m/s, by bilinear interpolation between the four nearest cells.
 * Beyond the outermost centres, their values hold.
 *
 * ```js
 * const map = windMap({at: (x, y) => [x / 10, 0, 0]}, {bounds: [0, 0, 100, 100]});
 * const [east, north] = sampleMap(map, 50, 50); // 5, 0
 * ```
 */
export function sampleMap(map: WindMap, x: number, y: number): [east: number, north: number] {
  if (!map?.east || !map.north || !map.bounds || !Number.isFinite(x) || !Number.isFinite(y))
    explainBadSample(map, x, y);
  const {east, north, columns, rows} = map;
  const column = columnAt(map, x);
  const row = rowAt(map, y);
  return [bilinear(east, columns, rows, column, row), bilinear(north, columns, rows, column, row)];
}

/** Kept apart from `sampleMap`, which runs in hot loops and would otherwise allocate for the closure. */
function explainBadSample(map: WindMap, x: number, y: number): void {
  inFunction("sampleMap", () => {
    checkWindMap(map);
    checkNumber("x", x);
    checkNumber("y", y);
  });
}

/** The cell that holds a place, or the nearest one if none does. */
export function nearestCell(layout: Layout, x: number, y: number): number {
  const column = clamp(Math.round(columnAt(layout, x)), 0, layout.columns - 1);
  return clamp(Math.round(rowAt(layout, y)), 0, layout.rows - 1) * layout.columns + column;
}

export interface Texel {
  cell: number;
  weight: number;
}

/** The four cells that are blended at a place. */
export function texelsAt(layout: Layout, x: number, y: number): Texel[] {
  const {columns, rows} = layout;
  const column = clamp(columnAt(layout, x), 0, columns - 1);
  const row = clamp(rowAt(layout, y), 0, rows - 1);
  const left = clamp(Math.floor(column), 0, columns - 2);
  const top = clamp(Math.floor(row), 0, rows - 2);
  const [across, down] = [column - left, row - top];
  const first = top * columns + left;
  return [
    {cell: first, weight: (1 - across) * (1 - down)},
    {cell: first + 1, weight: across * (1 - down)},
    {cell: first + columns, weight: (1 - across) * down},
    {cell: first + columns + 1, weight: across * down}
  ];
}

/** The same area in other cells, each the mean of the old ones under it. */
export function resampled(map: WindMap, columns: number, rows: number): WindMap {
  const [across, down] = [Math.ceil(map.columns / columns), Math.ceil(map.rows / rows)];
  const fine = {bounds: map.bounds, columns: columns * across, rows: rows * down};
  const result = calmMap({bounds: map.bounds, columns, rows});
  for (let piece = 0; piece < fine.columns * fine.rows; piece++) {
    const [x, y] = cellCenter(fine, piece);
    const [east, north] = sampleMap(map, x, y);
    const cell = nearestCell(result, x, y);
    result.east[cell] += east / (across * down);
    result.north[cell] += north / (across * down);
  }
  return result;
}

/** The maps for winds of 1 m/s that blow east and north. */
export type Basis = [eastward: WindMap, northward: WindMap];

/** Returns the map for any wind. In a linear model, that is a weighted sum of the two maps of the basis. */
export function mapForWind([eastward, northward]: Basis, wind: Wind): WindMap {
  const [toEast, toNorth] = windVector(wind);
  return {
    ...eastward,
    east: eastward.east.map((value, cell) => toEast * value + toNorth * northward.east[cell]),
    north: eastward.north.map((value, cell) => toEast * value + toNorth * northward.north[cell])
  };
}

export function speedsOf({east, north}: WindMap): Float32Array {
  return east.map((value, cell) => Math.sqrt(value * value + north[cell] * north[cell]));
}

/** A map as an image, for a graphics card. Red holds the east component and green the north one. */
export interface WindTexture {
  /** The width in pixels, one for each column of the map. */
  width: number;
  /** The height in pixels. Row 0 is on the north edge. */
  height: number;
  /** Red, green, blue and alpha for each cell. */
  data: Uint8ClampedArray<ArrayBuffer>;
  /** A byte of 0 means this many m/s the negative way, and 255 the positive way. */
  limit: number;
}

export function textureOf(map: WindMap): WindTexture {
  const limit = Math.ceil(speedsOf(map).reduce((most, speed) => Math.max(most, speed), 1));
  const data = new Uint8ClampedArray(4 * map.east.length);
  for (let cell = 0; cell < map.east.length; cell++) {
    data[4 * cell] = 127.5 * (1 + map.east[cell] / limit);
    data[4 * cell + 1] = 127.5 * (1 + map.north[cell] / limit);
    data[4 * cell + 3] = 255;
  }
  return {width: map.columns, height: map.rows, data, limit};
}
