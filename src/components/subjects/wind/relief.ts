import type {Raster} from "../../draw/pen.js";
import type {Bounds} from "../../models/plane.js";
import {cellCenter} from "../../models/wind/layout.js";
import {type Terrain, heightRange, layoutOf, terrainBounds} from "../../models/wind/terrain.js";
import {contourInterval} from "../geometry.js";
import {contourRings} from "./contours.js";

const MOST_CONTOURS = 8;
const MOST_SUMMITS = 3;
const DEEPEST_SHADOW = 0.2;

/** A terrain's shading, contours and summits. It is plain data, so a worker can prepare it. */
export interface Relief {
  /** The terrain's bounds, in metres. */
  bounds: Bounds;
  /** The hill shading, as a translucent image. */
  shade: Raster;
  /** The height between contours, in metres. */
  interval: number;
  /** The contours, each a closed ring `[x0, y0, x1, y1, …]`. */
  lines: Float64Array[];
  /** Up to three of the highest peaks, with their places and heights in metres. */
  summits: {x: number; y: number; height: number}[];
}

/**
 * Prepares a terrain for {@link paintRelief}. This is slow, so call it once for a terrain and not in `paint`.
 *
 * ```js
 * const relief = reliefOf(landscape("hill", {summit: 150}));
 * ```
 */
export function reliefOf(terrain: Terrain): Relief {
  const [lowest, highest] = heightRange(terrain);
  const interval = contourInterval(Math.max(1, (highest - lowest) / MOST_CONTOURS));
  // A contour at the lowest height would trace only rounding errors.
  const first = Math.floor(lowest / interval + 0.05) + 1;
  const levels = Array.from({length: Math.ceil(highest / interval) - first}, (_, index) => (first + index) * interval);
  return {
    bounds: terrainBounds(terrain),
    shade: shadeOf(terrain),
    interval,
    // Flat ground is often at exactly 0 m, where its contour is undefined, so that level is moved down a little.
    lines: contourRings(
      layoutOf(terrain),
      terrain.heights,
      levels.map((level) => level || -interval / 100)
    ),
    summits: summitsOf(terrain, (lowest + highest) / 2)
  };
}

/** The highest few peaks, leaving out any that would be labelled on top of a higher one. */
function summitsOf(terrain: Terrain, above: number): Relief["summits"] {
  const {columns, rows, cellSize, heights} = terrain;
  const around = [1, columns - 1, columns, columns + 1].flatMap((offset) => [offset, -offset]);
  // A peak needs all eight neighbours, so no cell on the edge of the terrain is one.
  const isPeak = (cell: number): boolean =>
    heights[cell] > above &&
    (cell + 1) % columns > 1 &&
    around.every((offset) => heights[cell] >= heights[cell + offset]);
  const apart = (Math.max(columns, rows) * cellSize) / 4;
  const summits: Relief["summits"] = [];
  for (const cell of [...heights.keys()].filter(isPeak).sort((a, b) => heights[b] - heights[a])) {
    const [x, y] = cellCenter(layoutOf(terrain), cell);
    if (summits.every((other) => Math.hypot(other.x - x, other.y - y) > apart))
      summits.push({x, y, height: heights[cell]});
    if (summits.length === MOST_SUMMITS) break;
  }
  return summits;
}

/** Shades the hills as if lit from the north-west, as most maps do. Gentle slopes are exaggerated the most. */
function shadeOf({columns, rows, cellSize, heights}: Terrain): Raster {
  const slopes = heights.map((_, cell) => {
    const [column, row] = [cell % columns, Math.floor(cell / columns)];
    const across = heights[column < columns - 1 ? cell + 1 : cell] - heights[column > 0 ? cell - 1 : cell];
    return (
      (across + heights[row < rows - 1 ? cell + columns : cell] - heights[row > 0 ? cell - columns : cell]) /
      (2 * cellSize)
    );
  });
  const typical = Math.sqrt(slopes.reduce((sum, slope) => sum + slope * slope, 0) / slopes.length);
  const data = new Uint8ClampedArray(4 * slopes.length);
  slopes.forEach((slope, cell) => {
    const light = Math.tanh(slope / Math.max(0.05, 4 * typical));
    data[4 * cell] = data[4 * cell + 1] = data[4 * cell + 2] = light > 0 ? 255 : 0;
    data[4 * cell + 3] = 255 * DEEPEST_SHADOW * Math.abs(light) * (light > 0 ? 0.8 : 1);
  });
  return {width: columns, height: rows, data};
}
