// The duals that optimise their weights or move their sites, and the two plain duals to compare them with.
import {hodgeWeights} from "../../models/mesh/hodge.js";
import {type DualMesh, buildMesh} from "../../models/mesh/mesh.js";
import {circlePacking} from "../../models/mesh/packing.js";
import {type Sampling, scatterPoints} from "../../models/mesh/sampling/scatter.js";
import {padBounds, pointAt} from "../../models/plane.js";
import type {Progress} from "../../models/progress.js";
import {meanOf} from "../../models/statistics.js";
import {type Dual, type Tuning, measureDual, tunedNames} from "../../subjects/mesh/duals.js";
import {distanceBetween} from "../../subjects/geometry.js";
import {SQUARE} from "../../subjects/mesh/sites.js";

/** A measured dual, with what it cost to build. */
export interface TunedDual extends Dual {
  /** Which dual it is. */
  tuning: Tuning;
  /** The mean distance that its sites have moved, in units of the usual distance between them. */
  moved: number;
  /** The time that it took to build. */
  milliseconds: number;
}

/** These leave room for a packing, whose outline is not quite square. */
const BOUNDS = padBounds(SQUARE, 0.06);

/**
 * Returns `count` sites in the square: evenly spaced ones along its border, and the rest scattered inside. Without
 * those on the border, the hull would have slivers and a packing would have huge circles.
 */
export function fencedSites(method: Sampling, {count, seed}: {count: number; seed: number}): Float64Array {
  const perSide = Math.round(Math.sqrt(count));
  const offsets = Array.from({length: perSide}, (_, index) => (1000 * index) / perSide);
  const border = offsets.flatMap((at) => [at, 0, 1000, at, 1000 - at, 1000, 0, 1000 - at]);
  const inside = scatterPoints(count - 4 * perSide, {bounds: padBounds(SQUARE, -0.55 / perSide), method, seed});
  return Float64Array.from([...inside, ...border]);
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

/**
 * Builds and measures each of the named duals of the points. `amount` scales the Hodge-optimised weights, and defaults
 * to 1. Each dual is built `repeats` times (by default once) and its fastest time is kept, because code runs slowly at
 * first.
 *
 * ```js
 * const duals = myFigure.work("meshes", jobs.tunedDuals(points, ["circumcenter", "hodge"]));
 * ```
 */
export function* tunedDuals(
  points: Float64Array,
  tunings: Tuning[],
  {amount = 1, repeats = 1} = {}
): Progress<TunedDual[]> {
  const count = points.length / 2;
  const duals: TunedDual[] = [];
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
