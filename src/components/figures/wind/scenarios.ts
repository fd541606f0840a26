// The winds, hills and limits that the figures are set up with, for both the jobs and the pictures.
import type {Point} from "../../models/plane.js";
import {type WindMap, nearestCell, sampleMap} from "../../models/wind/wind-map.js";

/** The speed of the wind in the figures about the game, in m/s. */
export const GAME_SPEED = 10;
/** The number of columns in a slice. They are the middle ones of the game's box, where the hill is. */
export const SHOWN_COLUMNS = 32;
/** A slice draws the ground as this many straight pieces in each column. */
export const PIECES_PER_COLUMN = 8;
/** The cells along each side of the map that is probed. */
export const PROBE_CELLS = 5;

/** The two ways to read a map between its cells' centres. */
export const samplers = {
  nearest(map: WindMap, x: number, y: number): Point {
    const cell = nearestCell(map, x, y);
    return [map.east[cell], map.north[cell]];
  },
  bilinear: sampleMap
};

export type SamplerName = keyof typeof samplers;

export const CONSTANT_WIND = {speed: GAME_SPEED, from: 270};
/** The ticks of the game in each step of the player. */
export const TICKS_PER_STEP = 8;
/** The radius of the hemisphere and the width of the box around it, in metres. */
export const HEMISPHERE_RADIUS = 500;
export const HEMISPHERE_BOX = 8 * HEMISPHERE_RADIUS;

export function hemisphereHeight(x: number, y = 0): number {
  return Math.sqrt(Math.max(0, HEMISPHERE_RADIUS ** 2 - x * x - y * y));
}

/** The last step of the race between the solvers. */
export const RACE_STEPS = 60;
/** A solver has finished when this share of the imbalance is left. */
export const RACE_TOLERANCE = 1e-6;

/** The iterations to have done by a step of the race. They grow exponentially, or Gauss-Seidel would take minutes. */
export function iterationsBy(step: number): number {
  return Math.max(step, Math.floor(1.16 ** step) - 1);
}

/** The width of the weather map over its height. */
export const WEATHER_ASPECT = 1;
