// A function of x and y as a grid of values with contours, ready to paint.
import {contours} from "d3-contour";
import type {FieldGrid} from "../../draw/field.js";
import type {Bounds, Point} from "../../models/plane.js";
import {cellCenter} from "../../models/wind/layout.js";
import {contourInterval} from "../../subjects/geometry.js";

/** A function's values on a grid. It is plain data, so a worker can prepare it. */
export interface Surface {
  /** The cells that were sampled. */
  grid: FieldGrid;
  /** The value at the middle of each, or NaN where there is none. */
  values: Float32Array;
  /** The contours, as flat segments. */
  lines: Float64Array;
}

/** A grid of square cells that covers the bounds, with `across` of them along the longer side. */
export function gridOver([x0, y0, x1, y1]: Bounds, across: number): FieldGrid {
  const size = Math.max(x1 - x0, y1 - y0) / across;
  const [columns, rows] = [x1 - x0, y1 - y0].map((side) => Math.max(1, Math.ceil(side / size - 1e-9)));
  return {bounds: [x0, y0, x0 + columns * size, y0 + rows * size], columns, rows};
}

/** Returns the x and y of a position that is counted in columns and rows from the top left of a grid. */
function placeOn({bounds: [x0, y0, x1, y1], columns, rows}: FieldGrid, column: number, row: number): Point {
  return [x0 + (column / columns) * (x1 - x0), y1 - (row / rows) * (y1 - y0)];
}

/** Returns a function's value at the centre of each cell. */
export function valuesOn(grid: FieldGrid, at: (x: number, y: number) => number): Float64Array {
  return new Float64Array(grid.columns * grid.rows).map((_, cell) => at(...cellCenter(grid, cell)));
}

/** Returns the centre of each cell, as flat points. */
export function cellCenters(grid: FieldGrid): Float64Array {
  const centers = new Float64Array(2 * grid.columns * grid.rows);
  for (let cell = 0; 2 * cell < centers.length; cell++) centers.set(cellCenter(grid, cell), 2 * cell);
  return centers;
}

/**
 * Samples a function at `across` places along the longer side of the bounds, and traces a contour at each of the levels.
 *
 * ```js
 * const surface = sampleSurface((x, y) => x * y, {bounds: [0, 0, 10, 10], levels: [25, 50, 75]});
 * ```
 */
export function sampleSurface(
  at: (x: number, y: number) => number,
  {bounds, levels, across = 120}: {bounds: Bounds; levels: number[]; across?: number}
): Surface {
  const grid = gridOver(bounds, across);
  const {columns, rows} = grid;
  const values = valuesOn(grid, at);
  // d3 closes each contour along the edge of the values, so those segments are left out.
  const hasValue = (column: number, row: number): boolean =>
    column >= 0 && column < columns && !Number.isNaN(values[Math.floor(row) * columns + Math.floor(column)] ?? NaN);
  const isInner = ([column, row]: number[]): boolean =>
    hasValue(column - 0.499, row - 0.499) && hasValue(column + 0.499, row + 0.499);
  const lines: number[] = [];
  for (const {coordinates} of contours().size([columns, rows]).thresholds(levels)(Array.from(values))) {
    for (const ring of coordinates.flat()) {
      for (let i = 1; i < ring.length; i++) {
        if (isInner(ring[i - 1]) && isInner(ring[i]))
          lines.push(...placeOn(grid, ring[i - 1][0], ring[i - 1][1]), ...placeOn(grid, ring[i][0], ring[i][1]));
      }
    }
  }
  return {grid, values: Float32Array.from(values), lines: Float64Array.from(lines)};
}

/** Returns about ten round numbers between two values, for contours. */
export function levelsBetween(low: number, high: number): number[] {
  const least = (high - low) / 12;
  const step = contourInterval(least);
  const first = Math.floor(low / step) + 1;
  return least > 0 ? Array.from({length: Math.ceil(high / step) - first}, (_, i) => (first + i) * step) : [];
}

/** The root mean square of some errors, leaving out NaN. With none left, it is NaN. */
export function rootMeanSquare(errors: ArrayLike<number>): number {
  const known = Array.from(errors).filter((error) => !Number.isNaN(error));
  return Math.sqrt(known.reduce((sum, error) => sum + error * error, 0) / known.length);
}

/** A label for each `method` of `interpolator`. Use it as the options of a choice. */
export const interpolationNames = {
  nearest: "Nearest",
  linear: "Linear",
  inverseDistance: "Inverse distance",
  natural: "Natural neighbour"
};

/** Every `method` of `interpolator`, in the order of {@link interpolationNames}. */
export const METHODS = Object.keys(interpolationNames) as (keyof typeof interpolationNames)[];
