// How steep the land is, and which model of the wind that calls for.
import type {Point} from "../plane.js";
import {type Layout, cellSizeOf} from "./layout.js";
import type {Model} from "./options.js";
import {type Terrain, coarsened, layoutOf} from "./terrain.js";

/** Above about this slope the air breaks away from the ground, and linear theory no longer holds. */
export const STEEP = 0.3;
/** Slopes are measured on a grid of this size, since smaller bumps are too small for any model's cells. */
const CELLS_ACROSS = 160;

export interface Slopes {
  steepest: number;
  /** The share of the land that is steeper than STEEP. */
  steepShare: number;
}

/** `tilt` is a slope that has been taken out of the heights. */
export function slopesOf(layout: Layout, heights: Float32Array, tilt: Point = [0, 0]): Slopes {
  const {columns, rows} = layout;
  const [width, depth] = cellSizeOf(layout);
  // A terrain of one row or column has no slope that way.
  const [west, north] = [columns > 1 ? 1 : 0, rows > 1 ? columns : 0];
  let [count, steep, steepest] = [0, 0, 0];
  for (let row = rows > 1 ? 1 : 0; row < rows; row++) {
    for (let cell = row * columns + west; cell < (row + 1) * columns; cell++, count++) {
      const diagonal = heights[cell] - heights[cell - north - west];
      const other = heights[cell - north] - heights[cell - west];
      const across = (diagonal + other) / (2 * width) + tilt[0];
      const along = (diagonal - other) / (2 * depth) - tilt[1];
      const slope = Math.sqrt(across * across + along * along);
      steepest = Math.max(steepest, slope);
      if (slope > STEEP) steep++;
    }
  }
  return {steepest, steepShare: steep / count};
}

export function describeSteepLand({steepest, steepShare}: Slopes): string {
  return `${Math.round(100 * steepShare) || "under 1"}% of the land is steeper, up to ${steepest.toFixed(2)}`;
}

/** The model to use on a terrain, and why. */
export interface Advice {
  model: Model;
  reason: string;
}

/** Linear theory is as good as any model on gentle land, and far quicker. Only the momentum model suits steep land. */
export function adviceFor(terrain: Terrain): Advice {
  const coarse = coarsened(terrain, CELLS_ACROSS);
  const slopes = slopesOf(layoutOf(coarse), coarse.heights);
  return slopes.steepShare === 0
    ? {model: "boundaryLayer", reason: `The steepest slope is ${slopes.steepest.toFixed(2)}`}
    : {model: "momentum", reason: `Air may break away from slopes above ${STEEP}, and ${describeSteepLand(slopes)}`};
}
