// Geometry for drawing diagrams and for finding what the pointer is on.
import {formatFixed} from "../draw/numbers.js";
import type {Vertices} from "../models/mesh/centers.js";
import {nextEdge, triangleOfEdge} from "../models/mesh/halfedges.js";
import {type Bounds, type Point, type Segment, pointAt, wrap} from "../models/plane.js";
import {toPairs, windingOf} from "../models/polygon.js";

export const UNIT_SQUARE: Bounds = [0, 0, 1, 1];

interface TriangleList {
  points: ArrayLike<number>;
  triangles: ArrayLike<number>;
}

export function verticesOf({points, triangles}: TriangleList, triangle: number): Vertices {
  return [0, 1, 2].flatMap((side) => pointAt(points, triangles[3 * triangle + side])) as Vertices;
}

/** Returns the vertices of every triangle. */
export function trianglesOf(mesh: TriangleList): Vertices[] {
  return Array.from({length: mesh.triangles.length / 3}, (_, triangle) => verticesOf(mesh, triangle));
}

export function segmentOf({points, triangles}: TriangleList, edge: number): Segment {
  return [...pointAt(points, triangles[edge]), ...pointAt(points, triangles[nextEdge(edge)])];
}

/** Returns some edges as one flat list, for `pen.segments`. */
export function segmentsOf(mesh: TriangleList, edges: Iterable<number>): number[] {
  return [...edges].flatMap((edge) => segmentOf(mesh, edge));
}

/** Returns a segment from the center to each of some flat points, as one flat list. */
export function spokesOf(center: Point, points: ArrayLike<number>): number[] {
  return toPairs(points).flatMap((point) => [...center, ...point]);
}

/** The cell edge that belongs to a triangle edge. */
export function dualSegmentOf(corners: Float64Array, halfedges: Int32Array, edge: number): Segment {
  return [...pointAt(corners, triangleOfEdge(edge)), ...pointAt(corners, triangleOfEdge(halfedges[edge]))];
}

/** Returns the triangle that holds a point, or -1. It tries every triangle, so it suits only small diagrams. */
export function triangleAt(mesh: TriangleList, x: number, y: number): number {
  return trianglesOf(mesh).findIndex((vertices) => windingOf(vertices, x, y) !== 0);
}

export function distanceBetween([ax, ay]: Point, [bx, by]: Point): number {
  return Math.hypot(bx - ax, by - ay);
}

/** Returns the item with the least distance, or -1 if none is under the limit. */
export function closest(items: Iterable<number>, distanceOf: (item: number) => number, limit = Infinity): number {
  let best = -1;
  for (const item of items) {
    const distance = distanceOf(item);
    if (distance < limit) [best, limit] = [item, distance];
  }
  return best;
}

/** Returns the index of the nearest of some flat points, or -1 if none is nearer than the limit. */
export function nearestPoint(points: ArrayLike<number>, x: number, y: number, limit = Infinity): number {
  const squaredDistanceOf = (i: number): number => (points[2 * i] - x) ** 2 + (points[2 * i + 1] - y) ** 2;
  return closest(new Array(points.length / 2).keys(), squaredDistanceOf, limit ** 2);
}

/** Returns the angle between the two sides at each corner of a polygon, in degrees from 0 to 180. */
export function cornerAngles(polygon: ArrayLike<number>): number[] {
  return toPairs(polygon).map(([x, y], i, all) => {
    const [[ax, ay], [bx, by]] = [all.at(i - 1)!, all[(i + 1) % all.length]];
    const [cross, dot] = [(bx - x) * (ay - y) - (by - y) * (ax - x), (bx - x) * (ax - x) + (by - y) * (ay - y)];
    return Math.abs((Math.atan2(cross, dot) * 180) / Math.PI);
  });
}

/** Returns flat points along a circle, from one angle to another in radians. */
export function arc([x, y]: Point, radius: number, from: number, to: number): number[] {
  const count = 1 + Math.ceil(Math.abs(to - from) * 10);
  return Array.from({length: count + 1}, (_, i) => from + ((to - from) * i) / count).flatMap((angle) => [
    x + radius * Math.cos(angle),
    y + radius * Math.sin(angle)
  ]);
}

/** Rounds a gap between contours up to 1, 2 or 5 times a power of ten. */
export function contourInterval(least: number): number {
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
}

/** Writes a longitude and a latitude as "46.9°N 7.4°E". */
export function describePlace(longitude: number, latitude: number, digits = 1): string {
  const east = wrap(longitude, -180, 360);
  return `${formatFixed(Math.abs(latitude), digits)}°${latitude < 0 ? "S" : "N"} ${formatFixed(Math.abs(east), digits)}°${east < 0 ? "W" : "E"}`;
}
