// Hodge-optimised weights, after Mullen, Memari, de Goes and Desbrun, "HOT: Hodge-Optimized Triangulations" (2011).
//
// Spread the weights linearly over a triangle, and its corner moves from the circumcenter by half their slope,
// downhill. So the weights that bring corners nearest to the centroids, in the mean square by area, solve a linear
// system.
import {checkObject, inFunction} from "../input.js";
import {solveNetwork} from "./network.js";
import {type Bounds, checkBounds, checkPoints, contains} from "../plane.js";
import {circumcenter} from "./centers.js";
import {placeCorners} from "./corners.js";
import {nextEdge, previousEdge} from "./halfedges.js";
import {type Triangulation, triangulateInFrame} from "./triangulation.js";

/** New weights flip some edges, which changes the system. Few are left to flip after this many rounds. */
const ROUNDS = 4;

/**
 * Returns a weight for each of the points (x0, y0, x1, y1, …) that pulls the corners of `dualMesh` toward their
 * triangles' centroids, while cell edges stay perpendicular to triangle edges. The **bounds** option is required, and
 * should be the mesh's. Among uneven points, a few sites may be outweighed and lose their cells.
 *
 * ```js
 * const bounds = [0, 0, 1, 1];
 * const points = scatterPoints(100, {bounds, method: "poisson"});
 * const mesh = dualMesh(points, {bounds, weights: hodgeWeights(points, {bounds})});
 * ```
 */
export function hodgeWeights(points: ArrayLike<number>, options: {bounds: Bounds}): Float64Array {
  const bounds = inFunction("hodgeWeights", () => {
    checkPoints("points", points);
    return checkBounds(checkObject("options", options, "{bounds: [0, 0, 1, 1]}").bounds);
  });
  const weights = new Float64Array(points.length / 2);
  const delaunay = triangulateInFrame(points, bounds);
  for (let round = 0; round < ROUNDS; round++) {
    fitWeights(round === 0 ? delaunay : triangulateInFrame(points, bounds, weights), bounds, weights);
    delaunay.owners.forEach((owner, site) => (weights[site] = weights[owner]));
  }
  return weights;
}

/** Changes `weights` to the best for these triangles. */
export function fitWeights(triangulation: Triangulation, bounds: Bounds, weights: Float64Array): void {
  const {points, triangles, innerCount} = triangulation;
  const circumcenters = placeCorners(triangulation, circumcenter);
  const ends = new Int32Array(6 * innerCount);
  const conductances = new Float64Array(3 * innerCount);
  const supplies = new Float64Array(weights.length);
  for (let edge = 0; edge < 3 * innerCount; edge++) {
    const corner = 2 * Math.floor(edge / 3);
    const [from, to, tip] = [triangles[edge], triangles[nextEdge(edge)], triangles[previousEdge(edge)]];
    const [ax, ay] = [points[2 * from] - points[2 * tip], points[2 * from + 1] - points[2 * tip + 1]];
    const [bx, by] = [points[2 * to] - points[2 * tip], points[2 * to + 1] - points[2 * tip + 1]];
    // Skip the slivers along the hull, whose corners lie far beyond the bounds and would dominate the fit.
    if (!contains(bounds, circumcenters[corner], circumcenters[corner + 1]) || !(ax * by > ay * bx)) continue;
    ends[2 * edge] = from;
    ends[2 * edge + 1] = to;
    conductances[edge] = (ax * bx + ay * by) / (2 * (ax * by - ay * bx));
    const strayX = circumcenters[corner] - points[2 * tip] - (ax + bx) / 3;
    const strayY = circumcenters[corner + 1] - points[2 * tip + 1] - (ay + by) / 3;
    supplies[tip] += (bx - ax) * strayY - (by - ay) * strayX;
  }
  // The system is singular, since adding a constant to all weights changes nothing. A small leak regularises it.
  solveNetwork({ends, conductances, leaks: weights.map(() => 1e-9)}, supplies, weights, 1e-5);
}
