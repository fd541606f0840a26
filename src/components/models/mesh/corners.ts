import {InputError, checkChoice, checkNumber, gave, isList} from "../input.js";
import type {Bounds} from "../plane.js";
import {type PlaceCorner, centers, centroid, circumcenter, powerCenter} from "./centers.js";
import {inPowerCircle} from "./comparisons.js";
import {nextEdge, previousEdge, triangleOfEdge} from "./halfedges.js";
import {inCircle} from "./predicates.js";
import type {Triangulation} from "./triangulation.js";

/**
 * A named center of a triangle:
 *
 * - "circumcenter" is equally far from the three vertices, and gives Voronoi cells.
 * - "centroid" is the mean of the vertices.
 * - "incenter" is equally far from the three sides.
 * - "orthocenter" is where the altitudes meet.
 * - "hybrid" is the circumcenter if that lies inside the triangle, and otherwise the centroid.
 * - "random" is a point inside the triangle, which depends only on its three sites.
 */
export type CenterName = keyof typeof centers;

/** A center part of the way between two named ones, such as `{from: "circumcenter", to: "centroid", amount: 0.5}`. */
export interface Blend {
  /** The center at an amount of 0. */
  from: CenterName;
  /** The center at an amount of 1. */
  to: CenterName;
  /** How far to go from the one to the other, from 0 to 1. */
  amount: number;
}

/**
 * Where each triangle puts its corner: at a named center, at a blend of two, or where a function says. The "median"
 * dual has centroids for corners, and edges that bend through the midpoints of the triangles' edges.
 */
export type Center = CenterName | "median" | Blend | PlaceCorner;

export interface Placement {
  /** Returns the rule for corners. Its argument is the circumcenter, or the power center if the sites have weights. */
  place(circumcenter: PlaceCorner): PlaceCorner;
  voronoi: boolean;
  median: boolean;
}

const CENTER_NAMES = Object.keys(centers) as CenterName[];

/** Checks a `center` option. If some sites are copies, `originals` gives the site that each one stands for. */
export function resolveCenter(center: Center, originals?: ArrayLike<number>): Placement {
  if (typeof center === "object" && center !== null) return resolveBlend(center, originals);
  if (typeof center !== "function") checkChoice("center", center, [...CENTER_NAMES, "median"]);
  const own: PlaceCorner =
    typeof center === "function" ? checked(center) : center === "median" ? centroid : centers[center];
  const renumbered: PlaceCorner = originals
    ? (ax, ay, bx, by, cx, cy, a, b, c) => own(ax, ay, bx, by, cx, cy, originals[a], originals[b], originals[c])
    : own;
  const voronoi = center === "circumcenter";
  return {place: (equidistant) => (voronoi ? equidistant : renumbered), voronoi, median: center === "median"};
}

function resolveBlend(blend: Blend, originals?: ArrayLike<number>): Placement {
  const from = resolveCenter(checkChoice("center.from", blend.from, CENTER_NAMES), originals);
  const to = resolveCenter(checkChoice("center.to", blend.to, CENTER_NAMES), originals);
  const amount = checkNumber("center.amount", blend.amount, {min: 0, max: 1});
  if (amount === 0 || blend.from === blend.to) return from;
  if (amount === 1) return to;
  const place = (equidistant: PlaceCorner): PlaceCorner => {
    const [start, end] = [from.place(equidistant), to.place(equidistant)];
    return (...triangle) => {
      const [x0, y0] = start(...triangle);
      const [x1, y1] = end(...triangle);
      return [x0 + amount * (x1 - x0), y0 + amount * (y1 - y0)];
    };
  };
  return {place, voronoi: false, median: false};
}

function checked(place: PlaceCorner): PlaceCorner {
  return (...triangle) => {
    const corner = place(...triangle);
    if (isList(corner) && Number.isFinite(corner[0]) && Number.isFinite(corner[1])) return corner;
    const sites = triangle.slice(6).join(", ");
    throw new InputError(`center ${gave(corner)} for the triangle of sites ${sites}; return a finite [x, y]`);
  };
}

export function cornersFor(triangulation: Triangulation, bounds: Bounds, {place, voronoi}: Placement): Float64Array {
  const corners = placeCorners(triangulation, place(equidistantFor(triangulation)));
  if (voronoi) weldSharedCircles(triangulation, corners, bounds);
  return corners;
}

type Placeable = Pick<Triangulation, "points" | "triangles" | "innerCount" | "weights">;

export function equidistantFor({weights}: Placeable): PlaceCorner {
  return weights ? powerCenter(weights) : circumcenter;
}

/** One corner for each triangle. Those on the frame keep their circumcenters, or the cells would leave gaps. */
export function placeCorners(triangulation: Placeable, place: PlaceCorner): Float64Array {
  const {points, triangles, innerCount} = triangulation;
  const equidistant = equidistantFor(triangulation);
  const corners = new Float64Array((2 * triangles.length) / 3);
  for (let triangle = 0; 3 * triangle < triangles.length; triangle++) {
    const longest = longestEdge(triangulation, triangle);
    const a = 2 * triangles[previousEdge(longest)];
    const b = 2 * triangles[longest];
    const c = 2 * triangles[nextEdge(longest)];
    const placeThis = triangle < innerCount ? place : equidistant;
    // A direct call can be inlined however many other centers are in use, and then allocates nothing.
    if (placeThis === circumcenter) {
      const corner = circumcenter(points[a], points[a + 1], points[b], points[b + 1], points[c], points[c + 1]);
      corners[2 * triangle] = corner[0];
      corners[2 * triangle + 1] = corner[1];
      continue;
    }
    const corner = placeThis(
      points[a],
      points[a + 1],
      points[b],
      points[b + 1],
      points[c],
      points[c + 1],
      a >> 1,
      b >> 1,
      c >> 1
    );
    corners[2 * triangle] = corner[0];
    corners[2 * triangle + 1] = corner[1];
  }
  return corners;
}

function longestEdge({points, triangles}: Placeable, triangle: number): number {
  const first = 3 * triangle;
  const a = 2 * triangles[first];
  const b = 2 * triangles[first + 1];
  const c = 2 * triangles[first + 2];
  const ab = (points[a] - points[b]) ** 2 + (points[a + 1] - points[b + 1]) ** 2;
  const bc = (points[b] - points[c]) ** 2 + (points[b + 1] - points[c + 1]) ** 2;
  const ca = (points[c] - points[a]) ** 2 + (points[c + 1] - points[a + 1]) ** 2;
  // Arithmetic is used because branches here would be mispredicted.
  const pastFirst = Number(ab < bc) | Number(ab < ca);
  return first + pastFirst + (pastFirst & Number(bc < ca));
}

/**
 * Triangles on one circle, as in a square grid, have one circumcenter, but each rounds it differently. Giving them
 * exactly the same corner keeps false hairline edges out of the cells.
 */
function weldSharedCircles(triangulation: Triangulation, corners: Float64Array, bounds: Bounds): void {
  const {halfedges, innerCount} = triangulation;
  const nearby = 1e-7 * Math.max(...bounds.map(Math.abs));
  // Nearly all corners are plainly apart or already equal, which is far cheaper to see than the exact test is to run.
  const isNear = (corner: number, edge: number): boolean => {
    const other = 2 * triangleOfEdge(halfedges[edge]);
    const gap = Math.abs(corners[other] - corners[corner]) + Math.abs(corners[other + 1] - corners[corner + 1]);
    return gap <= nearby && gap > 0;
  };
  for (let corner = 0, first = 0; first < 3 * innerCount; corner += 2, first += 3) {
    if (!isNear(corner, first) && !isNear(corner, first + 1) && !isNear(corner, first + 2)) continue;
    // An array's iterator visits what is added on the way.
    const group = [first];
    for (const member of group) {
      for (let edge = member; edge < member + 3; edge++) {
        const other = triangleOfEdge(halfedges[edge]);
        if (other >= innerCount || !isNear(corner, edge) || !sharesCircle(triangulation, edge)) continue;
        corners[2 * other] = corners[corner];
        corners[2 * other + 1] = corners[corner + 1];
        group.push(3 * other);
      }
    }
  }
}

function sharesCircle({points, weights, triangles, halfedges}: Triangulation, edge: number): boolean {
  const from = triangles[edge];
  const to = triangles[halfedges[edge]];
  const left = triangles[previousEdge(edge)];
  const right = triangles[previousEdge(halfedges[edge])];
  return (
    (weights ? inPowerCircle(points, weights, from, to, left, right) : inCircle(points, from, to, left, right)) === 0
  );
}
