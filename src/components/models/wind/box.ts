import {clamp} from "../plane.js";
import type {Layout} from "./layout.js";

/** The air that a model solves for: a layout's cells, each a column of layers. */
export interface Box extends Layout {
  layers: number;
  /** The height of the lowest ground. */
  floor: number;
  /** The lid, in metres above the floor. */
  top: number;
  /** A layer's thickness over that of the one below. */
  stretch: number;
}

/** The heights of the floor, of the faces between layers, and of the lid. */
export function levelsOf({layers, floor, top, stretch}: Box): Float64Array {
  const sums = new Float64Array(layers + 1);
  for (let layer = 0; layer < layers; layer++) sums[layer + 1] = sums[layer] + stretch ** layer;
  return sums.map((sum) => floor + (top * sum) / sums[layers]);
}

/** Returns where a height falls in an ascending list, as a fractional index that is clamped to the list's ends. */
export function fractionalIndex(heights: Float64Array, height: number): number {
  let upper = 1;
  while (upper < heights.length - 1 && heights[upper] < height) upper++;
  const fraction = (height - heights[upper - 1]) / (heights[upper] - heights[upper - 1]);
  return upper - 1 + clamp(fraction, 0, 1);
}
