// A circle for each site, touching those of its Delaunay neighbours. The triangles decide the radii, and the radii
// decide where the sites must go.
import {InputError, inFunction} from "../input.js";
import {type Points, flatPoints} from "../points.js";
import {solveNetwork} from "./network.js";
import {angleAt} from "./flips.js";
import {triangulateAll} from "./graphs.js";
import {nextEdge, previousEdge, triangleOfEdge} from "./halfedges.js";
import type {Triangulation} from "./triangulation.js";

/** A circle for each site, as `circlePacking` returns them. */
export interface Packing {
  /** The circles' centres (x0, y0, x1, y1, …), rotated and scaled to lie as near to the original points as they can. */
  points: Float64Array;
  /** The circles' radii. With their squares as weights, `dualMesh` gives cells whose corners are the incenters. */
  radii: Float64Array;
}

/** In radians. */
const TOLERANCE = 1e-11;
const MAX_ROUNDS = 100;
const TOO_FLAT = "points lie too nearly on a line to be packed; use at least three that make a fair triangle";

/**
 * Finds a circle for each of the points (x0, y0, x1, y1, …) that touches the circles of its Delaunay neighbours. The
 * hull keeps its angles, so it stays convex and no circles overlap. Identical sites share a circle. It throws if the
 * points lie nearly on a line.
 *
 * ```js
 * const {points, radii} = circlePacking([0, 0, 4, 0, 2, 4, 2, 1]);
 * ```
 */
export function circlePacking(points: Points): Packing {
  return inFunction("circlePacking", () => {
    const triangulation = triangulateAll(flatPoints(points));
    const {owners, tour, innerCount} = triangulation;
    if (innerCount === 0) throw new InputError(TOO_FLAT);
    const radii = solveRadii(triangulation);
    const centers = layOut(triangulation, radii);
    const scale = align(centers, triangulation.points, tour);
    if (!(scale > 0)) throw new InputError(TOO_FLAT);
    return {
      points: centers.map((_, i) => centers[2 * owners[i >> 1] + (i & 1)]),
      radii: radii.map((_, site) => scale * radii[owners[site]])
    };
  });
}

/** Three circles with these radii touch one another. Returns the inradius of the triangle that their centres make. */
function inradius(a: number, b: number, c: number): number {
  return Math.sqrt((a * b * c) / (a + b + c));
}

/** Newton's method on the radii's logarithms, until the angles around each site add up to what they did before. */
function solveRadii(triangulation: Triangulation): Float64Array {
  const {triangles, innerCount, siteCount} = triangulation;
  const edgeCount = 3 * innerCount;
  const goals = new Float64Array(siteCount);
  const ends = new Int32Array(2 * edgeCount);
  for (let edge = 0; edge < edgeCount; edge++) {
    goals[triangles[edge]] += angleAt(triangulation, edge);
    ends[2 * edge] = triangles[edge];
    ends[2 * edge + 1] = triangles[nextEdge(edge)];
  }

  const radii = new Float64Array(siteCount).fill(1);
  const conductances = new Float64Array(edgeCount);
  // Only ratios matter, so one radius is held.
  const held = new Uint8Array(siteCount).fill(1, triangles[0], triangles[0] + 1);
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const excess = goals.map((goal) => -goal);
    for (let edge = 0; edge < edgeCount; edge++) {
      const own = radii[triangles[edge]];
      const next = radii[triangles[nextEdge(edge)]];
      const inner = inradius(own, next, radii[triangles[previousEdge(edge)]]);
      excess[triangles[edge]] += 2 * Math.atan(inner / own);
      conductances[edge] = inner / (own + next);
    }
    if (excess.every((angle, site) => held[site] || Math.abs(angle) < TOLERANCE)) return radii;
    const growth = new Float64Array(siteCount);
    solveNetwork({ends, conductances, held}, excess, growth, 1e-4);
    // Far from the answer, a full step overshoots.
    const damping = 1 / growth.reduce((most, change) => Math.max(most, Math.abs(change)), 1);
    growth.forEach((change, site) => (radii[site] *= Math.exp(damping * change)));
  }
  throw new InputError(TOO_FLAT);
}

/** Places one edge, and then each triangle next to one that is placed. Sites that are never reached stay NaN. */
function layOut({triangles, halfedges, innerCount}: Triangulation, radii: Float64Array): Float64Array {
  const centers = new Float64Array(2 * radii.length).fill(NaN);
  centers.set([0, 0], 2 * triangles[0]);
  const seen = new Uint8Array(innerCount).fill(1, 0, 1);
  // Each edge's direction is passed on from the last, since measuring it between tiny circles would be inexact.
  const queue = [{edge: 0, heading: 0}];
  for (let {edge, heading} of queue) {
    for (let side = 0; side < 3; side++, edge = nextEdge(edge)) {
      const [from, to, tip] = [triangles[edge], triangles[nextEdge(edge)], triangles[previousEdge(edge)]];
      const length = radii[from] + radii[to];
      if (Number.isNaN(centers[2 * to])) {
        centers[2 * to] = centers[2 * from] + length * Math.cos(heading);
        centers[2 * to + 1] = centers[2 * from + 1] + length * Math.sin(heading);
      }
      const beyond = triangleOfEdge(halfedges[edge]);
      if (seen[beyond] === 0) queue.push({edge: halfedges[edge], heading: heading - Math.PI});
      seen[beyond] = 1;
      heading =
        (heading + Math.PI - 2 * Math.atan(inradius(radii[from], radii[to], radii[tip]) / radii[to])) % (2 * Math.PI);
    }
  }
  return centers;
}

/** Rotates, scales and shifts the centres to match the targets' mean, spread and orientation. Returns the scale. */
function align(centers: Float64Array, targets: Float64Array, sites: Int32Array): number {
  const middleOf = (points: Float64Array): number[] =>
    [0, 1].map((axis) => sites.reduce((sum, site) => sum + points[2 * site + axis], 0) / sites.length);
  const [[x0, y0], [u0, v0]] = [middleOf(centers), middleOf(targets)];
  let [along, across, spread, targetSpread] = [0, 0, 0, 0];
  for (const site of sites) {
    const [x, y] = [centers[2 * site] - x0, centers[2 * site + 1] - y0];
    const [u, v] = [targets[2 * site] - u0, targets[2 * site + 1] - v0];
    along += x * u + y * v;
    across += x * v - y * u;
    spread += x * x + y * y;
    targetSpread += u * u + v * v;
  }
  const scale = Math.sqrt(targetSpread / spread);
  const angle = Math.atan2(across, along);
  const [cos, sin] = [scale * Math.cos(angle), scale * Math.sin(angle)];
  for (const site of sites) {
    const [x, y] = [centers[2 * site] - x0, centers[2 * site + 1] - y0];
    centers.set([u0 + cos * x - sin * y, v0 + sin * x + cos * y], 2 * site);
  }
  return scale;
}
