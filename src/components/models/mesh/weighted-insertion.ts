import {inPowerCircle} from "./comparisons.js";
import {link, nextEdge, triangleOfEdge} from "./halfedges.js";
import {IncrementalTriangulation} from "./insertion.js";

/**
 * The regular triangulation, which is dual to a power diagram. A heavy point can hide its neighbours, which flips
 * cannot do, so each new point removes the triangles that conflict with it and fills the cavity with a fan (Bowyer and
 * Watson, 1981).
 */
export class WeightedTriangulation extends IncrementalTriangulation {
  /** The first half-edges of triangles that were cleared away. */
  private readonly spare: number[] = [];
  /** For each vertex of the cavity, the half-edge that runs to it from the new point. */
  private readonly spokeAt: Int32Array;

  constructor(
    points: Float64Array,
    private readonly weights: Float64Array
  ) {
    super(points);
    this.spokeAt = new Int32Array(weights.length);
  }

  override insert(point: number): number {
    const {triangles, halfedges, weights, spare, spokeAt} = this;
    const first = this.locate(point);
    const twin = this.vertexAt(first, point);
    if (twin !== -1 && weights[twin] === weights[point]) return twin;
    if (!this.inConflict(first, point)) return point;

    const rim = this.removeCavity(first, point);
    const fan = rim.map(([from, to, outer]) => {
      const edge = spare.pop() ?? this.addTriangle();
      triangles[edge] = from;
      triangles[edge + 1] = to;
      triangles[edge + 2] = point;
      link(halfedges, edge, outer);
      spokeAt[from] = edge + 2;
      return edge;
    });
    for (const edge of fan) link(halfedges, edge + 1, spokeAt[triangles[edge + 1]]);
    this.recent = fan[0];
    return point;
  }

  /** Closes the gaps that hidden points have left in the arrays, by moving the last triangles into them. */
  finish(): void {
    const {triangles, halfedges} = this;
    for (const gap of this.spare.sort((a, b) => b - a)) {
      const last = (this.edgeCount -= 3);
      for (let side = 0; side < 3 && gap !== last; side++) {
        triangles[gap + side] = triangles[last + side];
        link(halfedges, gap + side, halfedges[last + side]);
      }
    }
  }

  /** Takes the next unused triangle of the arrays, and returns its first half-edge. */
  private addTriangle(): number {
    this.edgeCount += 3;
    return this.edgeCount - 3;
  }

  private inConflict(first: number, point: number): boolean {
    const {points, weights, triangles} = this;
    return inPowerCircle(points, weights, triangles[first], triangles[first + 1], triangles[first + 2], point) > 0;
  }

  /** Removes the conflicting triangles around this one, and returns the edges of the cavity. */
  private removeCavity(start: number, point: number): [from: number, to: number, outerTwin: number][] {
    const {triangles, halfedges} = this;
    const cavity = new Set([start]);
    const rim: [number, number, number][] = [];
    for (const first of cavity) {
      for (let edge = first; edge < first + 3; edge++) {
        const twin = halfedges[edge];
        const beyond = twin === -1 ? -1 : 3 * triangleOfEdge(twin);
        if (beyond !== -1 && (cavity.has(beyond) || this.inConflict(beyond, point))) cavity.add(beyond);
        else rim.push([triangles[edge], triangles[nextEdge(edge)], twin]);
      }
      this.spare.push(first);
    }
    return rim;
  }
}
