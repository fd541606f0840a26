// Hodge-optimised weights, after Mullen, Memari, de Goes and Desbrun, "HOT: Hodge-Optimized Triangulations" (2011).
//
// Interpolate the weights linearly over a triangle. Its corner then lies at the circumcenter minus half their gradient.
// So finding the weights that bring the corners nearest to the centroids is a linear least-squares problem, in which
// each triangle counts by its area.
import {checkObject, inFunction} from "../input.js";
import {warnOfUnknownOptions} from "../options.js";
import {type Accessors, type Points, flatPoints} from "../points.js";
import {squaredDistance} from "./comparisons.js";
import {delaunayNeighbors} from "./nearest.js";
import {solveNetwork} from "./network.js";
import {type Bounds, areaOf, checkBounds, checkPoints, contains} from "../plane.js";
import {circumcenter} from "./centers.js";
import {placeCorners} from "./corners.js";
import {nextEdge, previousEdge, triangleOfEdge} from "./halfedges.js";
import {type Triangulation, triangulateInFrame} from "./triangulation.js";

/** New weights flip some edges, which changes the system. Few are left to flip after this many rounds. */
const ROUNDS = 4;
/** Random points lose a few cells to the fit. A larger share than this means that the sites are in clusters. */
const MOST_LOST = 0.05;
/** Neighbours' weights differ by at most this share of their squared distance, when every site must keep its cell. */
const STEEPEST = 0.9;

/**
 * Returns a weight for each of the points (x0, y0, x1, y1, …) that pulls the corners of `dualMesh` toward their
 * triangles' centroids, while cell edges stay perpendicular to triangle edges. The **bounds** option is required, and
 * should be the mesh's. A few sites may be outweighed and lose their cells. If over one in twenty would, as in
 * clusters, each triangle is fitted at its own scale instead, and every site keeps its cell.
 *
 * ```js
 * const bounds = [0, 0, 1, 1];
 * const points = scatterPoints(100, {bounds, method: "poisson"});
 * const mesh = dualMesh(points, {bounds, weights: hodgeWeights(points, {bounds})});
 * ```
 */
export function hodgeWeights<Datum extends object = object>(
  data: Points<Datum>,
  options: {bounds: Bounds} & Accessors<Datum>
): Float64Array {
  warnOfUnknownOptions("hodgeWeights", options, ["bounds", "x", "y"]);
  const {points, bounds} = inFunction("hodgeWeights", () => {
    const points = flatPoints(data, options);
    checkPoints("points", points);
    return {points, bounds: checkBounds(checkObject("options", options, "{bounds: [0, 0, 1, 1]}").bounds)};
  });
  const delaunay = triangulateInFrame(points, bounds);
  const weights = new Float64Array(points.length / 2);
  let triangulation = delaunay;
  for (let round = 0; round < ROUNDS; round++) {
    fitWeights(triangulation, bounds, weights);
    delaunay.owners.forEach((owner, site) => (weights[site] = weights[owner]));
    triangulation = triangulateInFrame(points, bounds, weights);
  }
  return triangulation.tour.length >= (1 - MOST_LOST) * delaunay.tour.length
    ? weights
    : clusterWeights(delaunay, bounds);
}

/** Weights for clustered sites. In a fit by area, the large triangles between clusters would swamp the small cells. */
function clusterWeights(delaunay: Triangulation, bounds: Bounds): Float64Array {
  const {points, owners, tour} = delaunay;
  const weights = new Float64Array(delaunay.siteCount);
  fitWeights(delaunay, bounds, weights, true);

  // A site lies in its own cell if no neighbour outweighs it by their squared distance, so lower those that do.
  // A set's iterator visits what is added on the way.
  const waiting = new Set(tour.toSorted((a, b) => weights[a] - weights[b]));
  for (const site of waiting) {
    waiting.delete(site);
    for (const neighbor of delaunayNeighbors(delaunay, site)) {
      const limit = weights[site] + STEEPEST * squaredDistance(points, site, neighbor);
      if (weights[neighbor] <= limit) continue;
      weights[neighbor] = limit;
      waiting.add(neighbor);
    }
  }
  return weights.map((_, site) => weights[owners[site]]);
}

/** Changes `weights` to the best for these triangles. If `isRelative`, small triangles count as much as large ones. */
export function fitWeights(
  triangulation: Triangulation,
  bounds: Bounds,
  weights: Float64Array,
  isRelative = false
): void {
  const {points, triangles, innerCount} = triangulation;
  const circumcenters = placeCorners(triangulation, circumcenter);
  const ends = new Int32Array(6 * innerCount);
  const conductances = new Float64Array(3 * innerCount);
  const supplies = new Float64Array(weights.length);
  for (let edge = 0; edge < 3 * innerCount; edge++) {
    const corner = 2 * triangleOfEdge(edge);
    const [from, to, tip] = [triangles[edge], triangles[nextEdge(edge)], triangles[previousEdge(edge)]];
    const [ax, ay] = [points[2 * from] - points[2 * tip], points[2 * from + 1] - points[2 * tip + 1]];
    const [bx, by] = [points[2 * to] - points[2 * tip], points[2 * to + 1] - points[2 * tip + 1]];
    // Skip the slivers along the hull, whose corners lie far beyond the bounds and would dominate the fit.
    if (!contains(bounds, circumcenters[corner], circumcenters[corner + 1]) || !(ax * by > ay * bx)) continue;
    ends[2 * edge] = from;
    ends[2 * edge + 1] = to;
    const size = ax * ax + ay * ay + bx * bx + by * by + (bx - ax) ** 2 + (by - ay) ** 2;
    const importance = isRelative ? (areaOf(bounds) / size) ** 2 : 1;
    conductances[edge] = (importance * (ax * bx + ay * by)) / (2 * (ax * by - ay * bx));
    const strayX = circumcenters[corner] - points[2 * tip] - (ax + bx) / 3;
    const strayY = circumcenters[corner + 1] - points[2 * tip + 1] - (ay + by) / 3;
    supplies[tip] += importance * ((bx - ax) * strayY - (by - ay) * strayX);
  }
  // The system is singular, since adding a constant to all weights changes nothing. A small leak regularises it.
  solveNetwork({ends, conductances, leaks: weights.map(() => 1e-9)}, supplies, weights, 1e-5);
}
