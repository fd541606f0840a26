// Two ways to measure how even points are: by their nearest neighbours, and by the waves that they add up to.
import {checkNumber, checkObject, inFunction} from "../../input.js";
import {warnOfUnknownOptions} from "../../options.js";
import {type Bounds, checkBounds, checkPoints, contains} from "../../plane.js";
import {type Accessors, type Points, flatPoints} from "../../points.js";
import {squaredDistance} from "../comparisons.js";
import {triangulateAll} from "../graphs.js";
import {nextEdge} from "../halfedges.js";

/**
 * Returns the distance from each of the points (x0, y0, x1, y1, …) to the nearest other, or Infinity if there is none.
 *
 * ```js
 * nearestDistances([0, 0, 3, 4, 3, 5]); // 5, 1, 1
 * ```
 */
export function nearestDistances(points: Points): Float64Array {
  const {
    points: all,
    triangles,
    owners,
    siteCount
  } = inFunction("nearestDistances", () => triangulateAll(flatPoints(points)));
  const least = new Float64Array(siteCount).fill(Infinity);
  triangles.forEach((from, edge) => {
    const to = triangles[nextEdge(edge)];
    if (from < siteCount && to < siteCount) least[from] = Math.min(least[from], squaredDistance(all, from, to));
  });
  for (let site = 0; site < siteCount; site++) if (owners[site] !== site) least[site] = least[owners[site]] = 0;
  return least.map(Math.sqrt);
}

/** The power of each spatial frequency in a set of points, as `powerSpectrum` returns it. */
export interface Spectrum {
  /** The highest frequency along each axis, in waves across the bounds. */
  reach: number;
  /**
   * The power of u waves across and v up is at `(v + reach) * (2 * reach + 1) + u + reach`. Uniform points average 1.
   */
  power: Float64Array;
}

/**
 * Returns the periodogram of those points (x0, y0, x1, y1, …) that lie within the **bounds**. The **reach** option is
 * the highest frequency, in waves across the bounds, from 2 to 1,024; by default 64.
 *
 * The points are faded toward the border by a Hann window, or the border would show as a bright cross. The nine lowest
 * frequencies measure only the window, and are left at zero.
 *
 * ```js
 * const bounds = [0, 0, 1, 1];
 * const {power} = powerSpectrum(scatterPoints(200, {bounds, method: "poisson"}), {bounds, reach: 32});
 * ```
 */
export function powerSpectrum<Datum extends object = object>(
  data: Points<Datum>,
  options: {bounds: Bounds; reach?: number} & Accessors<Datum>
): Spectrum {
  warnOfUnknownOptions("powerSpectrum", options, ["bounds", "reach", "x", "y"]);
  return inFunction("powerSpectrum", () => {
    const points = flatPoints(data, options);
    checkPoints("points", points);
    const {bounds, reach = 64} = checkObject("options", options, "{bounds: [0, 0, 1, 1]}");
    return periodogram(points, checkBounds(bounds), checkNumber("reach", reach, {min: 2, max: 1024, whole: true}));
  });
}

function periodogram(points: ArrayLike<number>, bounds: Bounds, reach: number): Spectrum {
  const [x0, y0, x1, y1] = bounds;
  const side = 2 * reach + 1;
  const [real, imaginary] = [0, 1].map(() => new Float64Array(side * (reach + 1)));
  const [cosines, sines] = [0, 1].map(() => new Float64Array(side));
  let total = 0;
  for (let i = 0; i < points.length; i += 2) {
    if (!contains(bounds, points[i], points[i + 1])) continue;
    const [across, up] = [(points[i] - x0) / (x1 - x0), (points[i + 1] - y0) / (y1 - y0)];
    const fade = (Math.sin(Math.PI * across) * Math.sin(Math.PI * up)) ** 2;
    total += fade * fade;
    // Each wave is the product of a wave in x and a wave in y, so a point needs only one row and one column of sines.
    for (let u = 0; u < side; u++) {
      cosines[u] = fade * Math.cos(2 * Math.PI * (u - reach) * across);
      sines[u] = fade * Math.sin(2 * Math.PI * (u - reach) * across);
    }
    for (let v = 0, at = 0; v <= reach; v++) {
      const cos = Math.cos(2 * Math.PI * v * up);
      const sin = Math.sin(2 * Math.PI * v * up);
      for (let u = 0; u < side; u++, at++) {
        real[at] += cosines[u] * cos - sines[u] * sin;
        imaginary[at] += cosines[u] * sin + sines[u] * cos;
      }
    }
  }

  // A wave and its opposite have the same power.
  const power = new Float64Array(side * side);
  real.forEach((_, at) => {
    const isLowest = at < 2 * side && Math.abs((at % side) - reach) <= 1;
    const value = isLowest || total === 0 ? 0 : (real[at] ** 2 + imaginary[at] ** 2) / total;
    power[reach * side + at] = power[side * side - 1 - (reach * side + at)] = value;
  });
  return {reach, power};
}

/** The mean power at each whole distance from the spectrum's centre, from 2 up. */
export function radialPower({reach, power}: Spectrum): [waves: number, power: number][] {
  const side = 2 * reach + 1;
  const rings = Array.from({length: reach + 1}, () => ({sum: 0, count: 0}));
  power.forEach((value, at) => {
    const ring = rings[Math.round(Math.hypot((at % side) - reach, Math.floor(at / side) - reach))];
    if (!ring) return;
    ring.sum += value;
    ring.count++;
  });
  return rings.map(({sum, count}, waves): [number, number] => [waves, sum / count]).slice(2);
}
