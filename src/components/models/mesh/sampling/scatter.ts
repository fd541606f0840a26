import {InputError, checkChoice, checkNumber, checkObject, inFunction} from "../../input.js";
import {warnOfUnknownOptions} from "../../options.js";
import {type Bounds, MAX_POINTS, checkBounds, clamp} from "../../plane.js";
import {seededRandom} from "../../random.js";
import {relaxed} from "../../relax/relaxation.js";
import {Outline} from "../outline.js";
import type {Region} from "../region.js";
import {type Sampler, scatterWithin} from "./outline.js";
import {SpatialGrid, evenSpacing, isStrip} from "./spatial-grid.js";
import {poissonPoints} from "./poisson.js";
import {uniformPoints} from "./uniform.js";

const CANDIDATES = 10;
/** Steps of Lloyd's method: enough to even the points out, and too few to turn them into a honeycomb. */
const RELAXATION_STEPS = 10;

const samplers = {
  uniform: (count, bounds, seed) => uniformPoints(count, {bounds, seed}),
  jittered,
  bestCandidate,
  poisson: poissonPoints,
  relaxed: (count, bounds, seed) => relaxed(uniformPoints(count, {bounds, seed}), {bounds, steps: RELAXATION_STEPS})
} satisfies Record<string, Sampler>;

/**
 * A way to scatter points:
 *
 * - "uniform" places each point independently.
 * - "jittered" places one point at random in each box of a grid.
 * - "bestCandidate" keeps the farthest of ten random candidates for each point (Mitchell).
 * - "poisson" keeps the points at least a fixed distance apart (Bridson).
 * - "relaxed" takes ten steps of Lloyd's method from uniform points.
 */
export type Sampling = keyof typeof samplers;
export const SAMPLINGS = Object.keys(samplers) as Sampling[];

/** Options for `scatterPoints`. */
export interface ScatterOptions {
  /** The box to fill, as [x0, y0, x1, y1]. It may be left out if there is an `outline`. */
  bounds?: Bounds;
  /** Rings to fill, as far as they lie within any bounds. A ring inside another is a hole. */
  outline?: Region;
  /** How to place the points; by default "uniform". */
  method?: Sampling;
  /** A whole number from 0 to 2³² − 1; by default 1. The same seed always gives the same points. */
  seed?: number;
}

/**
 * Returns exactly `count` random points (x0, y0, x1, y1, …) within the bounds or the outline. The limit is 2,000,000.
 *
 * ```js
 * const points = scatterPoints(500, {bounds: [0, 0, 640, 400], method: "poisson", seed: 7});
 * ```
 */
export function scatterPoints(count: number, options: ScatterOptions): Float64Array {
  warnOfUnknownOptions("scatterPoints", options, ["bounds", "outline", "method", "seed"]);
  return inFunction("scatterPoints", () => {
    const {bounds, outline, method = "uniform", seed = 1} = checkObject("options", options, "{bounds: [0, 0, 1, 1]}");
    checkNumber("count", count, {min: 0, max: MAX_POINTS, whole: true});
    const sample = samplers[checkChoice("method", method, SAMPLINGS)];
    if (outline !== undefined) {
      const region = Outline.from(outline);
      const within = bounds === undefined ? region : partWithin(region, checkBounds(bounds));
      return Float64Array.from(scatterWithin(within, count, seed, method === "uniform" ? undefined : sample));
    }
    const box = checkBounds(bounds!);
    return Float64Array.from(count === 0 ? [] : sample(count, box, seed));
  });
}

function partWithin(outline: Outline, bounds: Bounds): Outline {
  const rings = outline.crop(bounds);
  if (rings.length === 0) throw new InputError("outline lies outside the bounds; use bounds that overlap it, or none");
  return Outline.from(rings);
}

/** One point anywhere in each box of a grid. Rows may differ by a box, and in height, so that all have equal area. */
function jittered(count: number, [x0, y0, x1, y1]: Bounds, seed: number): number[] {
  const random = seededRandom(seed);
  const rows = clamp(Math.round(Math.sqrt((count * (y1 - y0)) / (x1 - x0))), 1, count);
  const points: number[] = [];
  for (let row = 0; row < rows; row++) {
    const below = points.length / 2;
    const columns = Math.round(((row + 1) * count) / rows) - below;
    for (let column = 0; column < columns; column++) {
      points.push(
        x0 + ((column + random()) / columns) * (x1 - x0),
        y0 + ((below + random() * columns) / count) * (y1 - y0)
      );
    }
  }
  return points;
}

/** Mitchell's method (1991): of a few random candidates, keep the one farthest from all the points so far. */
function bestCandidate(count: number, bounds: Bounds, seed: number): number[] {
  const [x0, y0, x1, y1] = bounds;
  const random = seededRandom(seed);
  const spacing = evenSpacing(count, bounds);
  const placed = new SpatialGrid(bounds, spacing);
  const allBorder = isStrip(bounds, spacing);
  for (let point = 0; point < count; point++) {
    let best = {x: 0, y: 0, room: -1};
    for (let candidate = 0; candidate < CANDIDATES; candidate++) {
      const [x, y] = [x0 + random() * (x1 - x0), y0 + random() * (y1 - y0)];
      // Count nearness to the border against a candidate, or points would line up along it.
      const room = placed.clearance(x, y, allBorder ? Infinity : 4 * Math.min(x - x0, x1 - x, y - y0, y1 - y));
      if (room > best.room) best = {x, y, room};
    }
    placed.add(best.x, best.y);
  }
  return placed.points;
}
