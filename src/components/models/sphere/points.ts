import {checkChoice, checkNumber, checkObject, inFunction} from "../input.js";
import {warnOfUnknownOptions} from "../options.js";
import {DEGREE, MAX_POINTS} from "../plane.js";
import {seededRandom} from "../random.js";

const GOLDEN_ANGLE = 180 * (3 - Math.sqrt(5));

/** Bands of equal height have equal area, as Archimedes found. So it is the sine of the latitude that is spread evenly. */
const latitudeOf = (share: number): number => Math.asin(2 * share - 1) / DEGREE;

const samplers = {
  uniform(count: number, seed: number): number[][] {
    const random = seededRandom(seed);
    return Array.from({length: count}, () => [360 * random() - 180, latitudeOf(random())]);
  },
  fibonacci(count: number): number[][] {
    return Array.from({length: count}, (_, i) => [((i * GOLDEN_ANGLE) % 360) - 180, latitudeOf((i + 0.5) / count)]);
  },
  grid(count: number): number[][] {
    const rows = Math.max(1, Math.round(Math.sqrt(count / 2)));
    return Array.from({length: rows}, (_, row) => {
      const columns = Math.round(((row + 1) * count) / rows) - Math.round((row * count) / rows);
      return Array.from({length: columns}, (_, column) => [
        (360 * (column + 0.5)) / columns - 180,
        (180 * (row + 0.5)) / rows - 90
      ]);
    }).flat();
  }
};

/**
 * A way to place points on the sphere:
 *
 * - "uniform" places each point independently.
 * - "fibonacci" winds a spiral from pole to pole, turning by the golden angle from each point to the next.
 * - "grid" spaces longitudes and latitudes evenly. Its rows differ by a point unless the count is twice a square.
 */
export type SphereSampling = keyof typeof samplers;

/** Options for `spherePoints`. */
export interface SpherePointOptions {
  /** How to place the points; by default "uniform". */
  method?: SphereSampling;
  /** For "uniform": a whole number from 0 to 2³² − 1; by default 1. The same seed always gives the same points. */
  seed?: number;
}

/**
 * Returns `count` points on the sphere (longitude0, latitude0, …), in degrees. The limit is 2,000,000.
 *
 * ```js
 * const mesh = sphereMesh(spherePoints(500, {method: "fibonacci"}));
 * ```
 */
export function spherePoints(count: number, options: SpherePointOptions = {}): Float64Array {
  warnOfUnknownOptions("spherePoints", options, ["method", "seed"]);
  return inFunction("spherePoints", () => {
    const {method = "uniform", seed = 1} = checkObject("options", options, '{method: "fibonacci"}');
    checkNumber("count", count, {min: 0, max: MAX_POINTS, whole: true});
    const sample = samplers[checkChoice("method", method, Object.keys(samplers) as SphereSampling[])];
    return Float64Array.from(sample(count, seed).flat());
  });
}
