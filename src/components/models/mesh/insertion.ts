import {Arena} from "../arena.js";
import {link, nextEdge, previousEdge, triangleOfEdge} from "./halfedges.js";
import {inCircle, turn} from "./predicates.js";

/**
 * A Delaunay triangulation that grows one point at a time: walk to the triangle that holds the point, split it in
 * three, and flip edges until every circumcircle is empty again (Lawson, 1977).
 */
export class IncrementalTriangulation {
  readonly triangles: Int32Array;
  readonly halfedges: Int32Array;
  edgeCount = 6;

  /** The first half-edge of the triangle where the last walk ended; the next point is usually close by. */
  recent = 0;
  /** A stack of half-edges opposite the new point that may need a flip. */
  private readonly edgesToCheck: number[] = [0, 0, 0];

  /** The last four points are a counter-clockwise rectangle around all the others. */
  constructor(
    readonly points: Float64Array,
    arena = new Arena()
  ) {
    const frame = points.length / 2 - 4;
    this.triangles = arena.array(Int32Array, 6 * frame + 6);
    this.halfedges = arena.array(Int32Array, 6 * frame + 6);
    this.restart();
  }

  /** Removes every point, leaving only the frame. */
  restart(): void {
    const frame = this.points.length / 2 - 4;
    this.edgeCount = 6;
    this.recent = 0;
    this.triangles.set([frame, frame + 1, frame + 2, frame, frame + 2, frame + 3]);
    this.halfedges.set([-1, -1, 3, 2, -1, -1]);
  }

  /** Returns the vertex now at this point's position: itself, or an identical point inserted earlier. */
  insert(point: number): number {
    const first = this.locate(point);
    const twin = this.vertexAt(first, point);
    if (twin !== -1) return twin;
    this.split(first, point);
    this.legalizeEdges(point);
    return point;
  }

  /** The vertex of a triangle that has this point's position; -1 if none has. */
  protected vertexAt(first: number, point: number): number {
    const {points, triangles} = this;
    for (let edge = first; edge < first + 3; edge++) {
      const vertex = triangles[edge];
      if (points[2 * vertex] === points[2 * point] && points[2 * vertex + 1] === points[2 * point + 1]) return vertex;
    }
    return -1;
  }

  /**
   * A visibility walk: crosses any edge that has the point on its far side. In a Delaunay triangulation it always ends.
   */
  protected locate(point: number): number {
    const {points, triangles, halfedges} = this;
    let edge = this.recent;
    let unchecked = 3;
    while (unchecked > 0) {
      const next = nextEdge(edge);
      if (turn(points, triangles[edge], triangles[next], point) < 0) {
        edge = nextEdge(halfedges[edge]);
        unchecked = 2;
      } else {
        edge = next;
        unchecked--;
      }
    }
    this.recent = 3 * triangleOfEdge(edge);
    return this.recent;
  }

  /** A point on an edge leaves one flat triangle. That needs no special case, since its edge is always flipped. */
  private split(first: number, point: number): void {
    const {triangles, halfedges, edgesToCheck} = this;
    const second = this.edgeCount;
    const third = second + 3;
    this.edgeCount += 6;
    triangles[second] = triangles[first + 1];
    triangles[second + 1] = triangles[third] = triangles[first + 2];
    triangles[third + 1] = triangles[first];
    triangles[first + 2] = triangles[second + 2] = triangles[third + 2] = point;
    link(halfedges, second, halfedges[first + 1]);
    link(halfedges, third, halfedges[first + 2]);
    link(halfedges, first + 1, second + 2);
    link(halfedges, second + 1, third + 2);
    link(halfedges, third + 1, first + 2);
    edgesToCheck[0] = second;
    edgesToCheck[1] = third;
    edgesToCheck[2] = first;
  }

  /** Lawson's flips. Each edge to check is the first half-edge of a triangle whose third vertex is the new point. */
  private legalizeEdges(point: number): void {
    const {points, triangles, halfedges, edgesToCheck} = this;
    for (let waiting = 3; waiting > 0;) {
      const near = edgesToCheck[--waiting];
      const twin = halfedges[near];
      if (twin === -1) continue;
      const far = 3 * triangleOfEdge(twin);
      const beforeTwin = previousEdge(twin);
      const to = triangles[near + 1];
      const opposite = triangles[beforeTwin];
      if (inCircle(points, triangles[near], to, opposite, point) >= 0) continue;

      // The near triangle keeps its first vertex and its third, and the far one is written afresh.
      const beyondFrom = halfedges[nextEdge(twin)];
      const beyondTo = halfedges[beforeTwin];
      triangles[near + 1] = triangles[far] = opposite;
      triangles[far + 1] = to;
      triangles[far + 2] = point;
      link(halfedges, far + 1, halfedges[near + 1]);
      link(halfedges, far + 2, near + 1);
      link(halfedges, near, beyondFrom);
      link(halfedges, far, beyondTo);
      edgesToCheck[waiting++] = near;
      edgesToCheck[waiting++] = far;
    }
  }
}
