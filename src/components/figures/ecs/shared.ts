// What the chapter's simulations and its pictures both need.
import type {Bounds} from "../../models/plane.js";

export const UNIT_SQUARE: Bounds = [0, 0, 1, 1];
/** The numbers of points with which the job `sweep` makes its maps, one in each step. */
export const SIZES = [1000, 3000, 10_000, 30_000, 100_000];
/** How many times the job `sweep` relaxes each map. */
export const RELAXATIONS = 3;
