import {buildMesh} from "../../models/mesh/mesh.js";
import {SAMPLINGS, type Sampling, scatterPoints} from "../../models/mesh/sampling/scatter.js";
import {type Spectrum, nearestDistances, powerSpectrum, radialPower} from "../../models/mesh/sampling/spectrum.js";
import {areaOf, contains, padBounds, pointAt} from "../../models/plane.js";
import type {Progress} from "../../models/progress.js";
import {meanOf, minAndMax} from "../../models/statistics.js";
import {type Cells, cellsOf} from "../../subjects/mesh/cells.js";
import {distanceBetween} from "../../subjects/geometry.js";
import {SQUARE} from "../../subjects/mesh/sites.js";
import {type Wave, phasorsOf, powerOf} from "./waves.js";

/** How many points to scatter, and from which seed. */
interface SampleOptions {
  /** The number of points. */
  count: number;
  /** The same seed gives the same points. */
  seed: number;
}

/**
 * Points from one sampling method, and their measurements. Lengths are in spacings: a spacing is the distance between
 * neighbours in a hexagonal grid of as many points.
 */
export interface Sample {
  /** The method that scattered the points. */
  method: Sampling;
  /** The points and their Voronoi cells. */
  cells: Cells;
  /** For each point, the distance to its nearest neighbour. */
  nearest: Float64Array;
  /** The smallest distance between two points. */
  closestPair: number;
  /** The radius of the largest empty circle away from the border. */
  widestGap: number;
  /** The time that the method took. */
  milliseconds: number;
}

function honeycombSpacing(count: number): number {
  return Math.sqrt((2 * areaOf(SQUARE)) / (Math.sqrt(3) * count));
}

/**
 * Scatters and measures points with each of the methods.
 *
 * ```js
 * const pair = myFigure.work("points", jobs.samples(["uniform", "poisson"], {count: 500, seed: 1}));
 * ```
 */
export function samples(methods: Sampling[], {count, seed}: SampleOptions): Sample[] {
  const spacing = honeycombSpacing(count);
  const inner = padBounds(SQUARE, -Math.min(0.25, (2 * spacing) / SQUARE[2]));
  return methods.map((method) => {
    const start = performance.now();
    const points = scatterPoints(count, {bounds: SQUARE, method, seed});
    const milliseconds = performance.now() - start;
    const mesh = buildMesh(points, {bounds: SQUARE});
    const nearest = nearestDistances(points).map((distance) => distance / spacing);
    let widest = 0;
    for (let triangle = 0; 2 * triangle < mesh.corners.length; triangle++) {
      const corner = pointAt(mesh.corners, triangle);
      if (contains(inner, ...corner))
        widest = Math.max(widest, distanceBetween(corner, pointAt(points, mesh.triangles[3 * triangle])));
    }
    const [closestPair] = minAndMax(nearest);
    return {method, cells: cellsOf(mesh), nearest, closestPair, widestGap: widest / spacing, milliseconds};
  });
}

/** Scatters and measures points with every method. */
export function allSamples(request: SampleOptions): Sample[] {
  return samples(SAMPLINGS, request);
}

const SETS = 100;
let cache = {key: "", sets: [] as Float64Array[]};

/** Returns the power of one wave, averaged over 100 sets of `count` points. The sets are cached for the next wave. */
export function meanPower(method: Sampling, {count, ...wave}: Wave & {count: number}): number {
  const key = `${method} ${count}`;
  if (cache.key !== key)
    cache = {key, sets: Array.from({length: SETS}, (_, seed) => scatterPoints(count, {bounds: SQUARE, method, seed}))};
  return meanOf(cache.sets.map((points) => powerOf(phasorsOf(points, wave))));
}

/** The power spectrum of one sampling method, averaged over several sets of points. */
export interface AverageSpectrum extends Spectrum {
  /** The method that scattered the points. */
  method: Sampling;
  /** The mean power on each ring. A frequency of 1 is √count waves across the square. */
  radial: [frequency: number, power: number][];
  /** The mean power at frequencies below 1/3. */
  longWaves: number;
}

/** Returns each method's power spectrum. That of one set of points is noisy, so it is averaged over `sets` of them. */
export function* spectra(
  methods: Sampling[],
  {count, seed, sets}: SampleOptions & {sets: number}
): Progress<AverageSpectrum[]> {
  const reach = Math.round(2.6 * Math.sqrt(count));
  const results: AverageSpectrum[] = [];
  for (const method of methods) {
    const power = new Float64Array((2 * reach + 1) ** 2);
    for (let set = 0; set < sets; set++) {
      yield (results.length + set / sets) / methods.length;
      const points = scatterPoints(count, {bounds: SQUARE, method, seed: seed * 1000 + set});
      powerSpectrum(points, {bounds: SQUARE, reach}).power.forEach((value, at) => (power[at] += value / sets));
    }
    const radial = radialPower({reach, power}).map(([waves, value]): [number, number] => [
      waves / Math.sqrt(count),
      value
    ]);
    const longWaves = meanOf(radial.filter(([frequency]) => frequency < 1 / 3).map(([, value]) => value));
    results.push({method, reach, power, radial, longWaves});
  }
  return results;
}
