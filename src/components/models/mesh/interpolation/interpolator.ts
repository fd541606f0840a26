import {InputError, checkChoice, checkNumber, checkNumbers, checkObject, inFunction} from "../../input.js";
import {warnOfUnknownOptions} from "../../options.js";
import {COORDINATE_LIMITS, MAX_COORDINATE, checkPoints, pointAt, selectPoints} from "../../plane.js";
import {type Accessors, type Points, flatPoints} from "../../points.js";
import {checkEdges, triangulateHull} from "../constrained.js";
import {delaunayNeighbors} from "../nearest.js";
import {Locator} from "./locator.js";
import {Estimator} from "./methods.js";

const METHODS = ["nearest", "linear", "inverseDistance", "natural"] as const;
/**
 * A way to estimate a value between sites:
 *
 * - "nearest" takes the nearest site's value.
 * - "linear" lays a flat facet over each Delaunay triangle.
 * - "inverseDistance" weights the nearest sites by a power of their nearness (Shepard).
 * - "natural" weights sites by the areas that a cell at the place would take from theirs (Sibson).
 */
export type Interpolation = (typeof METHODS)[number];

/** Options for `interpolator` and `leaveOneOut`. */
export interface InterpolatorOptions {
  /** How to estimate. */
  method: Interpolation;
  /**
   * What "linear" and "natural" give outside the sites' convex hull: NaN for "missing", the default, or the value of the
   * "nearest" site. The other two methods have a value everywhere.
   */
  outside?: "missing" | "nearest";
  /** For "inverseDistance": the power of the distance that divides each weight, above 0 and up to 32; by default 2. */
  power?: number;
  /** For "inverseDistance": how many of the nearest sites count; by default 12. With Infinity, all of them do. */
  neighbors?: number;
  /** For "linear": pairs of sites that must be joined, such as along a ridge, as for `triangulate`; by default none. */
  edges?: ArrayLike<number>;
}

/**
 * Returns a function that estimates a value at any place, from one value for each of the points (x0, y0, x1, y1, …). It
 * gives each site its own value. Sites at the same position count as one, with the mean of their values.
 *
 * ```js
 * const heightAt = interpolator([0, 0, 10, 0, 0, 10, 10, 10], [5, 7, 6, 12], {method: "natural"});
 * const height = heightAt(5, 5); // 7.5
 * ```
 */
export function interpolator<Datum extends object = object>(
  data: Points<Datum>,
  values: ArrayLike<number>,
  options: InterpolatorOptions & Accessors<Datum>
): (x: number, y: number) => number {
  warnOfUnknownOptions("interpolator", options, ["method", "outside", "power", "neighbors", "edges", "x", "y"]);
  const {locator, estimator, estimate} = inFunction("interpolator", () =>
    prepare(flatPoints(data, options), values, options)
  );
  const [{points: all, place}, {result}] = [locator, estimator];
  const refuse = (x: number, y: number): unknown =>
    inFunction("interpolator", () => [checkNumber("x", x, COORDINATE_LIMITS), checkNumber("y", y, COORDINATE_LIMITS)]);
  return (x, y) => {
    if (typeof x !== "number" || typeof y !== "number" || !(Math.abs(x) + Math.abs(y) <= MAX_COORDINATE)) refuse(x, y);
    all[2 * place] = x;
    all[2 * place + 1] = y;
    estimate();
    return result[0];
  };
}

/**
 * Estimates each site's value from all the other sites, which shows how good a method is on these data. Sites at the same
 * position are left out together. By default, "linear" and "natural" give NaN at the corners of the hull.
 *
 * ```js
 * const values = [5, 7, 6, 12, 8];
 * const estimates = leaveOneOut([0, 0, 10, 0, 0, 10, 10, 10, 5, 5], values, {method: "natural"});
 * const error = estimates[4] - values[4]; // -0.5
 * ```
 */
export function leaveOneOut<Datum extends object = object>(
  data: Points<Datum>,
  values: ArrayLike<number>,
  options: Omit<InterpolatorOptions, "edges"> & Accessors<Datum>
): Float64Array {
  return inFunction("leaveOneOut", () => {
    const points = flatPoints(data, options);
    if ((options as InterpolatorOptions)?.edges !== undefined)
      throw new InputError("edges cannot be used here; leave it out");
    warnOfUnknownOptions("leaveOneOut", options, ["method", "outside", "power", "neighbors", "x", "y"]);
    const {locator, estimator, means} = prepare(points, values, options);
    const {mesh} = locator;
    const {method, outside, neighbors = 12, power = 2} = options;
    const estimates = new Float64Array(mesh.siteCount).fill(NaN);
    for (const site of mesh.tour.length > 1 ? mesh.tour : []) {
      if (method === "inverseDistance" || method === "nearest") {
        locator.points.set(pointAt(mesh.points, site), 2 * locator.place);
        estimator.inverseDistance(method === "nearest" ? 1 : neighbors, power, 1);
        estimates[site] = estimator.result[0];
      } else {
        // Without the site, only its neighbours' triangles change, so the others need not be triangulated again.
        const around = delaunayNeighbors(mesh, site);
        const at = interpolator(
          selectPoints(mesh.points, around),
          around.map((other) => means[other]),
          {method, outside}
        );
        estimates[site] = at(...pointAt(mesh.points, site));
      }
    }
    return estimates.map((_, site) => estimates[mesh.owners[site]]);
  });
}

/** The mean number of natural neighbours at some places (x0, y0, x1, y1, …). An estimate's time grows with it. */
export function meanNaturalNeighbors(points: ArrayLike<number>, places: ArrayLike<number>): number {
  const {locator, estimator} = prepare(points, new Float64Array(points.length / 2), {method: "natural"});
  let total = 0;
  for (let place = 0; place < places.length / 2; place++) {
    locator.points.set(pointAt(places, place), 2 * locator.place);
    total += estimator.countNaturalNeighbors();
  }
  return total / (places.length / 2);
}

function prepare(
  points: ArrayLike<number>,
  values: ArrayLike<number>,
  options: InterpolatorOptions
): {locator: Locator; estimator: Estimator; means: Float64Array; estimate(): void} {
  const {
    method,
    outside = "missing",
    power = 2,
    neighbors = 12,
    edges = []
  } = checkObject("options", options, '{method: "natural"}');
  checkPoints("points", points);
  if (points.length === 0) throw new InputError("points is empty; give at least one");
  checkNumbers("values", values, points.length / 2, COORDINATE_LIMITS);
  checkChoice("method", method, METHODS);
  checkChoice("outside", outside, ["missing", "nearest"]);
  checkNumber("power", power, {above: 0, max: 32});
  if (neighbors !== Infinity) checkNumber("neighbors", neighbors, {min: 1, whole: true});
  if (checkEdges(edges, values.length).length > 0 && method !== "linear")
    throw new InputError(`method is "${method}", which takes no edges; use "linear"`);

  const locator = new Locator(triangulateHull(points, edges).mesh);
  const means = meansOf(values, locator.mesh.owners);
  const estimator = new Estimator(locator, means);
  const within = {
    nearest: () => estimator.nearest(),
    linear: () => estimator.linear(),
    inverseDistance: () => estimator.inverseDistance(neighbors, power),
    natural: () => estimator.natural()
  }[method];
  if (outside === "missing") return {locator, estimator, means, estimate: within};

  // Forced edges can hide the nearest site from a walk, so the search uses a triangulation without them.
  const plain = edges.length > 0 ? new Locator(triangulateHull(points).mesh) : locator;
  const estimate = (): void => {
    within();
    if (!Number.isNaN(estimator.result[0])) return;
    for (let i = 2 * plain.place; i < plain.points.length; i++) plain.points[i] = locator.points[i];
    estimator.result[0] = means[plain.nearestSite()];
  };
  return {locator, estimator, means, estimate};
}

function meansOf(values: ArrayLike<number>, owners: Int32Array): Float64Array {
  const [sums, counts] = [new Float64Array(owners.length), new Int32Array(owners.length)];
  owners.forEach((owner, site) => {
    sums[owner] += values[site];
    counts[owner]++;
  });
  return sums.map((sum, site) => sum / (counts[site] || 1));
}
