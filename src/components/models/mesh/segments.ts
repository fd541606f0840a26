// The segments that refinement must keep: the sides of an outline, and any edges within it.
import {pointAt} from "../plane.js";
import {countBelow} from "./border.js";
import type {Constraints} from "./constraints.js";
import {triangleOfEdge} from "./halfedges.js";
import type {Rings} from "./region.js";

/** A piece of the outline or of a given edge, between two neighbouring vertices. */
export interface Subsegment {
  from: number;
  to: number;
  /** Whether the region lies on just one side of it. */
  isBorder: boolean;
  /** The two input vertices between which it lies. */
  inputEnds: [number, number];
}

/** The given edges, and the sides of the rings. The rings' vertices are the last of the points. */
export function inputSegments(
  points: number[],
  edges: ArrayLike<number>,
  outline: Rings,
  finest: number
): Subsegment[] {
  const byX = Array.from({length: points.length / 2}, (_, vertex) => vertex).sort(
    (a, b) => points[2 * a] - points[2 * b]
  );
  const xs = byX.map((vertex) => points[2 * vertex]);
  const segments: Subsegment[] = [];

  // A vertex that is within rounding error of a segment is taken to lie on it.
  const add = (from: number, to: number, isBorder: boolean): void => {
    const [[x0, y0], [x1, y1]] = [pointAt(points, from), pointAt(points, to)];
    const length = Math.hypot(x1 - x0, y1 - y0);
    const stops: [along: number, vertex: number][] = [];
    for (let i = countBelow(xs, Math.min(x0, x1) - finest); xs[i] <= Math.max(x0, x1) + finest; i++) {
      const [dx, dy] = [xs[i] - x0, points[2 * byX[i] + 1] - y0];
      if (!(Math.abs(dx * (y1 - y0) - dy * (x1 - x0)) < finest * length)) continue;
      const along = (dx * (x1 - x0) + dy * (y1 - y0)) / length;
      if (along > finest && along < length - finest) stops.push([along, byX[i]]);
    }
    const chain = [from, ...stops.sort(([a], [b]) => a - b).map(([, vertex]) => vertex), to];
    chain.slice(1).forEach((end, i) => segments.push({from: chain[i], to: end, isBorder, inputEnds: [from, to]}));
  };

  for (let i = 0; i < edges.length; i += 2) add(edges[i], edges[i + 1], false);
  let first = (points.length - outline.reduce((sum, {length}) => sum + length, 0)) / 2;
  for (const {length} of outline) {
    for (let i = 0; i < length / 2; i++) add(first + i, first + ((i + 1) % (length / 2)), true);
    first += length / 2;
  }
  return segments;
}

/** Forces the segments in, each labelled with its index. Returns them cut at every vertex, and merged where they overlap. */
export function insertSegments(constraints: Constraints, segments: Subsegment[]): Subsegment[] {
  const pieces = new Map<number, Subsegment>();
  segments.forEach(({from: start, to: end, isBorder}, label) =>
    constraints.insert(start, end, label, (from, to) => {
      const key = Math.min(from, to) * constraints.mesh.siteCount + Math.max(from, to);
      // Where two sides of the outline coincide, the region lies on both sides of them or on neither.
      pieces.set(key, {from, to, isBorder: isBorder !== (pieces.get(key)?.isBorder ?? false), inputEnds: [from, to]});
    })
  );
  return [...pieces.values()];
}

/** 1 for each triangle within the outline. A flood fill from the frame switches between 0 and 1 at each border. */
export function insideTriangles(constraints: Constraints, segments: Iterable<Subsegment>): Uint8Array {
  const {halfedges} = constraints.mesh;
  const isBorder = new Uint8Array(halfedges.length);
  for (const segment of segments) {
    const edge = constraints.edgeBetween(segment.from, segment.to);
    isBorder[edge] = isBorder[halfedges[edge]] = Number(segment.isBorder);
  }
  const [inside, isSeen] = [new Uint8Array(halfedges.length / 3), new Uint8Array(halfedges.length / 3)];
  const stack = [triangleOfEdge(halfedges.lastIndexOf(-1))];
  while (stack.length > 0) {
    const triangle = stack.pop()!;
    for (let edge = 3 * triangle; edge < 3 * triangle + 3; edge++) {
      const other = triangleOfEdge(halfedges[edge]);
      if (halfedges[edge] === -1 || isSeen[other]) continue;
      isSeen[other] = 1;
      inside[other] = inside[triangle] ^ isBorder[edge];
      stack.push(other);
    }
  }
  return inside;
}
