// The generated sites that the chapters on meshes share.
import type {Sites} from "../../formats/points/sites.js";
import {type Sampling, scatterPoints} from "../../models/mesh/sampling/scatter.js";
import type {Bounds} from "../../models/plane.js";

/** The bounds that most figures of meshes use: [0, 0, 1000, 1000]. */
export const SQUARE: Bounds = [0, 0, 1000, 1000];

/** A label for each `method` of `scatterPoints`. Use it as the options of a choice. */
export const samplingNames: Record<Sampling, string> = {
  uniform: "Uniform",
  jittered: "Jittered grid",
  bestCandidate: "Best candidate",
  poisson: "Poisson disc",
  relaxed: "Relaxed"
};

const MIN_CROPPED_COUNT = 30;

/**
 * Scatters `count` sites over {@link SQUARE}. The same `seed` gives the same sites. The result's `home` is a view that
 * leaves out the outermost cells.
 *
 * ```js
 * const {points, bounds, home} = generateSites("poisson", {count: 200, seed: 1});
 * ```
 */
export function generateSites(method: Sampling, {count, seed}: {count: number; seed: number}): Sites {
  // The outermost cells are shaped by the bounds, so the view starts just inside them.
  const margin = count < MIN_CROPPED_COUNT ? 0 : 800 / Math.sqrt(count);
  const home: Bounds = [margin, margin, 1000 - margin, 1000 - margin];
  return {points: scatterPoints(count, {bounds: SQUARE, method, seed}), bounds: SQUARE, home};
}

/**
 * Returns the middle of {@link SQUARE} that holds about `maxSites` (by default 9,000) of `count` evenly spread sites.
 * Use it as a picture's `home` when there are too many cells to tell apart.
 */
export function closeUpOf(count: number, maxSites = 9000): Bounds {
  const margin = 500 * (1 - Math.min(1, Math.sqrt(maxSites / count)));
  return [margin, margin, 1000 - margin, 1000 - margin];
}
