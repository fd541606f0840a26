import {Refinement, type RefinementOptions, type Remedy} from "../../models/mesh/refinement.js";

export {convergence, spreading, steadyMaps} from "./heat-jobs.js";
export {cutCells, cutGeoJson} from "./outline-jobs.js";
export {fencedSites, tunedDuals} from "./tuned-jobs.js";

/** Every step of a Delaunay refinement, with the options that it was run with. */
export interface RefinementHistory extends Required<RefinementOptions> {
  /** The given points, and then the Steiner point of each step. */
  points: Float64Array;
  /** For each step, the point that it adds and the triangle or piece of the border that caused it. */
  remedies: Remedy[];
  /** The smallest angle in degrees before each step, and after the last. */
  angles: number[];
}

/**
 * Adds Steiner points within `bounds` until no angle is under `minAngle` degrees, and records each step.
 *
 * ```js
 * const history = myFigure.work("history", jobs.refinementStory(points, {bounds, minAngle: 28}));
 * ```
 */
export function refinementStory(
  points: ArrayLike<number>,
  {bounds, minAngle}: Required<RefinementOptions>
): RefinementHistory {
  const run = new Refinement(points, {bounds, minAngle});
  const remedies: Remedy[] = [];
  const angles = [run.smallestAngle()];
  for (let remedy = run.nextRemedy(); remedy; remedy = run.nextRemedy()) {
    remedies.push(remedy);
    run.apply(remedy);
    angles.push(run.smallestAngle());
  }
  return {bounds, minAngle, points: run.points.slice(), remedies, angles};
}
