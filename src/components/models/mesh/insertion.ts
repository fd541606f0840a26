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
  /** Half-edges opposite the new point that may need a flip. */
  private readonly edgesToCheck: number[] = [];
  private checkCount = 0;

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

  /** Called once every point is in. */
  finish(): void {}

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
    const {triangles, halfedges} = this;
    const second = this.edgeCount;
    const third = second + 3;
    this.edgeCount += 6;
    this.place(second, triangles[first + 1], triangles[first + 2], point, halfedges[first + 1]);
    this.place(third, triangles[first + 2], triangles[first], point, halfedges[first + 2]);
    this.place(first, triangles[first], triangles[first + 1], point, halfedges[first]);
    link(halfedges, first + 1, second + 2);
    link(halfedges, second + 1, third + 2);
    link(halfedges, third + 1, first + 2);
  }

  /** Lawson's flips. Each edge to check is the first half-edge of a triangle whose third vertex is the new point. */
  private legalizeEdges(point: number): void {
    const {points, triangles, halfedges, edgesToCheck} = this;
    while (this.checkCount > 0) {
      const near = edgesToCheck[--this.checkCount];
      const twin = halfedges[near];
      if (twin === -1) continue;
      const from = triangles[near];
      const to = triangles[near + 1];
      const opposite = triangles[previousEdge(twin)];
      if (inCircle(points, from, to, opposite, point) >= 0) continue;

      const far = 3 * triangleOfEdge(twin);
      const beyondFrom = halfedges[nextEdge(twin)];
      const beyondTo = halfedges[previousEdge(twin)];
      link(halfedges, far + 1, halfedges[near + 1]);
      link(halfedges, far + 2, near + 1);
      this.place(near, from, opposite, point, beyondFrom);
      this.place(far, opposite, to, point, beyondTo);
    }
  }

  /** Writes a triangle of the new point's fan, and queues its outer edge for checking. */
  private place(first: number, from: number, to: number, point: number, outerTwin: number): void {
    this.triangles[first] = from;
    this.triangles[first + 1] = to;
    this.triangles[first + 2] = point;
    link(this.halfedges, first, outerTwin);
    this.edgesToCheck[this.checkCount++] = first;
  }
}
