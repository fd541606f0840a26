import {InputError, checkNumber, checkNumbers, checkObject, formatCount} from "../input.js";
import {type Bounds, clamp} from "../plane.js";
import type {Georeference} from "./georeference.js";
import {type Layout, bilinear, cellCenter, cellSizeOf} from "./layout.js";

/** A grid of ground heights. Lengths are in metres, with x east and y north. */
export interface Terrain {
  /** The number of cells from west to east. */
  columns: number;
  /** The number of cells from north to south. */
  rows: number;
  /** The side of each square cell, in metres. */
  cellSize: number;
  /** The x of the west edge, in metres. */
  west: number;
  /** The y of the south edge, in metres. */
  south: number;
  /** The height in metres at the centre of each cell, row by row. Row 0 is on the north edge. */
  heights: Float32Array;
  /** Where the terrain lies in the file that it was read from, and on the globe. `readTerrain` sets this. */
  georeference?: Georeference;
}

export const MAX_HEIGHTS = 8192 ** 2;
const LENGTHS = {min: -1e9, max: 1e9};

export function checkTerrain(terrain: Terrain): void {
  checkObject("terrain", terrain, "{columns, rows, cellSize, west, south, heights}");
  const columns = checkNumber("columns", terrain.columns, {min: 1, whole: true});
  const rows = checkNumber("rows", terrain.rows, {min: 1, whole: true});
  if (columns * rows > MAX_HEIGHTS) {
    throw new InputError(`terrain is ${columns} by ${rows}; the limit is ${formatCount(MAX_HEIGHTS)} heights`);
  }
  checkNumber("cellSize", terrain.cellSize, {above: 0, max: LENGTHS.max});
  checkNumber("west", terrain.west, LENGTHS);
  checkNumber("south", terrain.south, LENGTHS);
  checkNumber("georeference.trueNorth", terrain.georeference?.trueNorth ?? 0);
  checkNumbers("heights", terrain.heights, columns * rows, LENGTHS);
}

export function terrainBounds({columns, rows, cellSize, west, south}: Terrain): Bounds {
  return [west, south, west + columns * cellSize, south + rows * cellSize];
}

export function heightAt({columns, rows, cellSize, west, south, heights}: Terrain, x: number, y: number): number {
  return bilinear(heights, columns, rows, (x - west) / cellSize - 0.5, rows - 0.5 - (y - south) / cellSize);
}

/** A square of terrain with its south-west corner at the origin. */
export function squareTerrain(size: number, across: number, height: (x: number, y: number) => number): Terrain {
  const cellSize = size / across;
  const heights = new Float32Array(across * across).map((_, cell) =>
    height(((cell % across) + 0.5) * cellSize, size - (Math.floor(cell / across) + 0.5) * cellSize)
  );
  return {columns: across, rows: across, cellSize, west: 0, south: 0, heights};
}

/** Land that is the same all the way from north to south, as one row of cells centred on x = 0. */
export function stripTerrain(length: number, columns: number, height: (x: number) => number): Terrain {
  const cellSize = length / columns;
  const heights = new Float32Array(columns).map((_, column) => height((column + 0.5) * cellSize - length / 2));
  return {columns, rows: 1, cellSize, west: -length / 2, south: 0, heights};
}

/** The lowest and highest of the heights that shape the ground within the bounds. */
export function heightRange(terrain: Terrain, bounds = terrainBounds(terrain)): [lowest: number, highest: number] {
  const {columns, rows, cellSize, west, south, heights} = terrain;
  const span = (from: number, to: number, count: number): number[] =>
    [Math.floor(from / cellSize - 0.5), Math.ceil(to / cellSize - 0.5)].map((index) => clamp(index, 0, count - 1));
  const north = south + rows * cellSize;
  const [left, right] = span(bounds[0] - west, bounds[2] - west, columns);
  const [first, last] = span(north - bounds[3], north - bounds[1], rows);
  let [lowest, highest] = [Infinity, -Infinity];
  for (let row = first; row <= last; row++) {
    for (let cell = row * columns + left; cell <= row * columns + right; cell++) {
      lowest = Math.min(lowest, heights[cell]);
      highest = Math.max(highest, heights[cell]);
    }
  }
  return [lowest, highest];
}

/** The mean height in each cell of another grid. One sample a cell would turn fine ripples into false hills. */
export function meanHeights(terrain: Terrain, layout: Layout): Float32Array {
  const [width, depth] = cellSizeOf(layout);
  const samples = (size: number, most: number): number =>
    clamp(Math.round(size / terrain.cellSize), 1, Math.ceil(most));
  const across = samples(width, terrain.columns / layout.columns);
  const down = samples(depth, terrain.rows / layout.rows);
  return new Float32Array(layout.columns * layout.rows).map((_, cell) => {
    const [x, y] = cellCenter(layout, cell);
    let sum = 0;
    for (let row = 0.5; row < down; row++) {
      for (let column = 0.5; column < across; column++) {
        sum += heightAt(terrain, x + (column / across - 0.5) * width, y + (row / down - 0.5) * depth);
      }
    }
    return sum / (across * down);
  });
}

export function layoutOf(terrain: Terrain): Layout {
  return {bounds: terrainBounds(terrain), columns: terrain.columns, rows: terrain.rows};
}

/** Resamples the terrain to at most `most` cells along its longer side. */
export function coarsened(terrain: Terrain, most: number): Terrain {
  const factor = Math.ceil(Math.max(terrain.columns, terrain.rows) / most);
  if (factor === 1) return terrain;
  const [columns, rows] = [terrain.columns, terrain.rows].map((count) => Math.max(1, Math.round(count / factor)));
  const coarse = {...terrain, columns, rows, cellSize: factor * terrain.cellSize};
  return {...coarse, heights: meanHeights(terrain, layoutOf(coarse))};
}
