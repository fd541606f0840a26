// Examines a caller's triangles. Their points are the sites, and then room for the frame's four.
import {InputError, checkNumbers, checkObject, formatCount, isList} from "../input.js";
import {triangulate} from "./constrained.js";
import {type Triangles, angleAt} from "./flips.js";
import {edgesOfSites, nextEdge, previousEdge} from "./halfedges.js";
import {turn} from "./predicates.js";

type Lists = {triangles: ArrayLike<number>; halfedges: ArrayLike<number>};

/** A fault that is smaller than this fraction, or this many radians, counts as rounding error. */
const ROUNDING = 1e-9;

/** Copies the triangles, and turns them counter-clockwise. Each keeps its number. */
export function checkTriangles(points: Float64Array, given: Lists): Triangles {
  const {triangles: sites, halfedges: twins} = checkObject("triangulation", given, "{triangles, halfedges}");
  const length = isList(sites) ? sites.length : 0;
  checkNumbers("triangulation.triangles", sites, length, {min: 0, max: points.length / 2 - 5, whole: true});
  if (length % 3 !== 0)
    throw new InputError(`triangulation.triangles has ${formatCount(length)} values; it needs three for each triangle`);
  checkNumbers("triangulation.halfedges", twins, length, {min: -1, max: length - 1, whole: true});

  const isClockwise = doubledAreaOf(points, sites) < 0;
  const [triangles, halfedges] = [new Int32Array(length), new Int32Array(length)];
  const moved = (edge: number): number => (!isClockwise || edge === -1 ? edge : edge + 2 - 2 * (edge % 3));
  for (let edge = 0; edge < length; edge++) {
    const twin = twins[edge];
    if (twin !== -1 && (twins[twin] !== edge || sites[twin] !== sites[nextEdge(edge)]))
      throw new InputError(
        `triangulation.halfedges[${edge}] is ${twin}; use the same edge in the next triangle, or -1`
      );
    triangles[moved(edge)] = sites[isClockwise ? nextEdge(edge) : edge];
    halfedges[moved(edge)] = moved(twin);
  }
  return {points, triangles, halfedges};
}

/**
 * Returns the first half-edge of a triangle that is flat to within rounding error, or -1 if there is none. It throws if
 * a triangle is plainly inside out.
 */
export function findFlatTriangle(mesh: Triangles): number {
  const {points, triangles} = mesh;
  let flat = -1;
  for (let first = 0; first < triangles.length; first += 3) {
    if (turn(points, triangles[first], triangles[first + 1], triangles[first + 2]) > 0) continue;
    if (!isSliver(mesh, first))
      throw new InputError(
        `triangulation's ${describeTriangle(mesh, first)} is inside out; use one that was made from these points`
      );
    flat = first;
  }
  return flat;
}

export function describeTriangle({triangles}: Triangles, first: number): string {
  return `triangle ${first / 3} (sites ${triangles[first]}, ${triangles[first + 1]} and ${triangles[first + 2]})`;
}

export function coversHull({points, triangles}: Triangles): boolean {
  const hull = doubledAreaOf(points, triangulate(points.subarray(0, -8)).triangles);
  return hull - doubledAreaOf(points, triangles) <= ROUNDING * (hull + squaredSize(points, triangles));
}

/** The ends of each edge that is far from Delaunay: the two angles that face it add up to over 180°. */
export function forcedEdges(mesh: Triangles): number[] {
  const {triangles, halfedges} = mesh;
  const edges: number[] = [];
  halfedges.forEach((twin, edge) => {
    if (twin < edge || isSliver(mesh, edge - (edge % 3)) || isSliver(mesh, twin - (twin % 3))) return;
    if (angleAt(mesh, previousEdge(edge)) + angleAt(mesh, previousEdge(twin)) > Math.PI + 1000 * ROUNDING)
      edges.push(triangles[edge], triangles[twin]);
  });
  return edges;
}

/** For each site, the first at its position. Sites that are both in triangles are taken to lie apart. */
export function ownersOf({points, triangles}: Triangles): Int32Array {
  const edgeOfSite = edgesOfSites(triangles, points.length / 2 - 4);
  const owners = Int32Array.from(edgeOfSite.keys());
  const unusedXs = new Set(
    Array.from(
      owners.filter((site) => edgeOfSite[site] === -1),
      (site) => points[2 * site]
    )
  );
  const firstAt = new Map<string, number>();
  return owners.map((site) => {
    if (!unusedXs.has(points[2 * site])) return site;
    const key = `${points[2 * site]},${points[2 * site + 1]}`;
    if (!firstAt.has(key)) firstAt.set(key, site);
    return firstAt.get(key)!;
  });
}

function isSliver({points, triangles}: Triangles, first: number): boolean {
  const own = triangles.subarray(first, first + 3);
  return Math.abs(doubledAreaOf(points, own)) <= ROUNDING * squaredSize(points, own);
}

function doubledAreaOf(points: Float64Array, triangles: ArrayLike<number>): number {
  let sum = 0;
  for (let first = 0; first < triangles.length; first += 3) {
    const [a, b, c] = [2 * triangles[first], 2 * triangles[first + 1], 2 * triangles[first + 2]];
    sum +=
      (points[b] - points[a]) * (points[c + 1] - points[a + 1]) -
      (points[c] - points[a]) * (points[b + 1] - points[a + 1]);
  }
  return sum;
}

/** The square of the farthest that any of some sites lies from the first of them. */
function squaredSize(points: Float64Array, sites: Int32Array): number {
  const [x, y] = [points[2 * sites[0]], points[2 * sites[0] + 1]];
  return sites.reduce((most, site) => Math.max(most, (points[2 * site] - x) ** 2 + (points[2 * site + 1] - y) ** 2), 0);
}
