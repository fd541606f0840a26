import {SQUARE} from "../../subjects/mesh/sites.js";
import {distanceBetween} from "../../subjects/mesh/shapes.js";
import {type Cells, cellsOf} from "../../subjects/mesh/cells.js";
import {buildMesh} from "../../models/mesh/mesh.js";
import {SAMPLINGS, type Sampling, scatterPoints} from "../../models/mesh/sampling/scatter.js";
import {type Spectrum, nearestDistances, powerSpectrum, radialPower} from "../../models/mesh/sampling/spectrum.js";
import {areaOf, contains, padBounds, pointAt} from "../../models/plane.js";
import type {Progress} from "../../models/progress.js";
import {meanOf} from "../../models/statistics.js";
import {type Wave, arrowsOf, powerOf} from "./waves.js";

interface Request {
  count: number;
  seed: number;
}

/** Lengths are in spacings: the distance between neighbours if the same number of points made a honeycomb. */
export interface Sample {
  method: Sampling;
  cells: Cells;
  nearest: Float64Array;
  closestPair: number;
  /** The radius of the largest empty circle away from the border. */
  widestGap: number;
  milliseconds: number;
}

function honeycombSpacing(count: number): number {
  return Math.sqrt((2 * areaOf(SQUARE)) / (Math.sqrt(3) * count));
}

export function samples(methods: Sampling[], {count, seed}: Request): Sample[] {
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
    const closestPair = nearest.reduce((least, distance) => Math.min(least, distance));
    return {method, cells: cellsOf(mesh), nearest, closestPair, widestGap: widest / spacing, milliseconds};
  });
}

export function allSamples(request: Request): Sample[] {
  return samples(SAMPLINGS, request);
}

const SETS = 100;
let kept = {key: "", sets: [] as Float64Array[]};

/** One wave's power, averaged over many sets. They are kept, since a reader tries many waves on them. */
export function meanPower(method: Sampling, {count, ...wave}: Wave & {count: number}): number {
  const key = `${method} ${count}`;
  if (kept.key !== key)
    kept = {key, sets: Array.from({length: SETS}, (_, seed) => scatterPoints(count, {bounds: SQUARE, method, seed}))};
  return meanOf(kept.sets.map((points) => powerOf(arrowsOf(points, wave))));
}

export interface AverageSpectrum extends Spectrum {
  method: Sampling;
  /** Against frequency, in waves for each point along a side of a square grid with the same count. */
  radial: [frequency: number, power: number][];
  /** The mean power of waves that are longer than three such steps. */
  longWaves: number;
}

/** One set's spectrum is very grainy, so that of several sets is averaged. */
export function* spectra(
  methods: Sampling[],
  {count, seed, sets}: Request & {sets: number}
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
