// Jobs: the duals that tune their weights or move their sites, beside the two plain ones.
import {type Dual, measureDual} from "../../subjects/mesh/survey.js";
import {distanceBetween} from "../../subjects/mesh/shapes.js";
import {SQUARE} from "../../subjects/mesh/sites.js";
import {hodgeWeights} from "../../models/mesh/hodge.js";
import {type DualMesh, buildMesh} from "../../models/mesh/mesh.js";
import {circlePacking} from "../../models/mesh/packing.js";
import {type Sampling, scatterPoints} from "../../models/mesh/sampling/scatter.js";
import {padBounds, pointAt} from "../../models/plane.js";
import type {Progress} from "../../models/progress.js";
import {meanOf} from "../../models/statistics.js";

export const tunedNames = {circumcenter: "Voronoi", centroid: "Centroid", hodge: "HOT", packing: "Packing"};
export type Tuning = keyof typeof tunedNames;

export interface Tuned extends Dual {
  tuning: Tuning;
  /** How far the sites have moved on average, in spacings. */
  moved: number;
  milliseconds: number;
}

/** Room for a packing, whose outline is not quite square. */
const BOUNDS = padBounds(SQUARE, 0.06);

/** Sites within a fence of evenly spaced ones. Without it the hull has long slivers, and a packing huge circles. */
export function fencedSites(method: Sampling, {count, seed}: {count: number; seed: number}): Float64Array {
  const posts = Math.round(Math.sqrt(count));
  const fence = Array.from({length: posts}, (_, post) => (1000 * post) / posts).flatMap((at) => [
    at,
    0,
    1000,
    at,
    1000 - at,
    1000,
    0,
    1000 - at
  ]);
  const inside = scatterPoints(count - 4 * posts, {bounds: padBounds(SQUARE, -0.55 / posts), method, seed});
  return Float64Array.from([...inside, ...fence]);
}

function build(points: Float64Array, tuning: Tuning, amount: number): DualMesh {
  if (tuning === "packing") {
    const packing = circlePacking(points);
    return buildMesh(packing.points, {bounds: BOUNDS, weights: packing.radii.map((radius) => radius ** 2)});
  }
  if (tuning !== "hodge") return buildMesh(points, {bounds: BOUNDS, center: tuning});
  return buildMesh(points, {
    bounds: BOUNDS,
    weights: hodgeWeights(points, {bounds: BOUNDS}).map((weight) => amount * weight)
  });
}

/** `amount` scales the Hodge-optimised weights. The first run of new code is slow, so a fair time needs `repeats`. */
export function* tunedDuals(
  points: Float64Array,
  tunings: Tuning[],
  {amount = 1, repeats = 1} = {}
): Progress<Tuned[]> {
  const count = points.length / 2;
  const duals: Tuned[] = [];
  for (const tuning of tunings) {
    yield duals.length / tunings.length;
    const runs = Array.from({length: repeats}, () => {
      const start = performance.now();
      return {mesh: build(points, tuning, amount), milliseconds: performance.now() - start};
    });
    const [{mesh, milliseconds}] = runs.sort((a, b) => a.milliseconds - b.milliseconds);
    const shifts = Array.from({length: count}, (_, site) =>
      distanceBetween(pointAt(points, site), pointAt(mesh.points, site))
    );
    duals.push({
      ...measureDual(tunedNames[tuning], mesh),
      tuning,
      moved: (meanOf(shifts) * Math.sqrt(count)) / 1000,
      milliseconds
    });
  }
  return duals;
}
