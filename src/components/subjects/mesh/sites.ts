// The generated sites that the chapters on meshes share.
import type {Sites} from "../../formats/points/sites.js";
import {type Sampling, scatterPoints} from "../../models/mesh/sampling/scatter.js";
import type {Bounds} from "../../models/plane.js";

export const SQUARE: Bounds = [0, 0, 1000, 1000];

export const samplingNames: Record<Sampling, string> = {
  uniform: "Uniform",
  jittered: "Jittered grid",
  bestCandidate: "Best candidate",
  poisson: "Poisson disc",
  relaxed: "Relaxed"
};

const FEWEST_CROPPED = 30;

export function generateSites(method: Sampling, {count, seed}: {count: number; seed: number}): Sites {
  // The outermost cells show the frame more than the method, so the view starts just inside them.
  const margin = count < FEWEST_CROPPED ? 0 : 800 / Math.sqrt(count);
  const home: Bounds = [margin, margin, 1000 - margin, 1000 - margin];
  return {points: scatterPoints(count, {bounds: SQUARE, method, seed}), bounds: SQUARE, home};
}

/** A view of at most so many sites, for when all of them together would be only a grey wash. */
export function closeUpOf(count: number, most = 9000): Bounds {
  const margin = 500 * (1 - Math.min(1, Math.sqrt(most / count)));
  return [margin, margin, 1000 - margin, 1000 - margin];
}
