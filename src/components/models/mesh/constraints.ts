// Forces edges into a Delaunay triangulation by flipping (Sloan, 1993). The result is the constrained Delaunay
// triangulation: every edge that was not forced passes the in-circle test.
import {InputError} from "../input.js";
import {flip} from "./flips.js";
import {nextEdge, previousEdge, triangleOfEdge} from "./halfedges.js";
import {inCircle, turn} from "./predicates.js";
import type {Triangulation} from "./triangulation.js";

/** The label of an edge that was not forced. */
export const FREE = -1;

export class Constraints {
  /** For each half-edge, the label of the constraint that it lies on, or FREE. */
  readonly labels: Int32Array;
  /** The given triangulation, whose arrays are changed in place. Its `innerCount` no longer holds. */
  readonly mesh: Triangulation;
  /** The two ends of each edge that is still in the way. Sites are kept because a flip renumbers half-edges. */
  private readonly crossing: number[] = [];
  private readonly edgesToCheck: number[] = [];

  /** `describeCrossing` gives the message for two constraints that cross, from their labels. */
  constructor(
    mesh: Triangulation,
    private readonly describeCrossing: (earlier: number, later: number) => string
  ) {
    // A flip records an edge for each of its four ends, so the frame needs room too.
    const edgeOfSite = new Int32Array(mesh.siteCount + 4);
    edgeOfSite.set(mesh.edgeOfSite);
    this.mesh = {...mesh, edgeOfSite};
    this.labels = new Int32Array(mesh.triangles.length).fill(FREE);
  }

  /** Joins two sites. An edge that passes through other sites is split at them, and `onPiece` is given each piece. */
  insert(from: number, to: number, label: number, onPiece?: (from: number, to: number) => void): void {
    const {owners, halfedges} = this.mesh;
    for (let start = owners[from]; start !== owners[to];) {
      const end = this.findCrossings(start, owners[to], label);
      this.removeCrossings(start, end);
      const edge = this.edgeBetween(start, end);
      this.labels[edge] = this.labels[halfedges[edge]] = label;
      this.legalizeEdges();
      onPiece?.(start, end);
      start = end;
    }
  }

  /** The half-edge from one site to another. They must be joined. */
  edgeBetween(from: number, to: number): number {
    const {triangles, halfedges, edgeOfSite} = this.mesh;
    let edge = edgeOfSite[from];
    while (triangles[nextEdge(edge)] !== to) edge = halfedges[previousEdge(edge)];
    return edge;
  }

  /** Walks toward the goal, listing the edges that it crosses. Returns the first site that lies on the way. */
  private findCrossings(start: number, goal: number, label: number): number {
    const {points, triangles, halfedges, edgeOfSite} = this.mesh;
    let edge = edgeOfSite[start];
    for (; ; edge = halfedges[previousEdge(edge)]) {
      const right = triangles[nextEdge(edge)];
      if (right === goal) return goal;
      const side = turn(points, start, goal, right);
      if (side === 0 && isAhead(points, start, goal, right)) return right;
      const left = triangles[previousEdge(edge)];
      if (side < 0 && left !== goal && turn(points, start, goal, left) > 0) break;
    }

    // Each half-edge that is crossed runs from the right of the constraint to its left.
    this.checkLater(edge);
    for (edge = nextEdge(edge); ;) {
      if (this.labels[edge] !== FREE) throw new InputError(this.describeCrossing(this.labels[edge], label));
      const twin = halfedges[edge];
      this.crossing.push(triangles[edge], triangles[twin]);
      this.checkLater(twin);
      const tip = triangles[previousEdge(twin)];
      const side = tip === goal ? 0 : turn(points, start, goal, tip);
      if (side === 0) return tip;
      edge = side > 0 ? nextEdge(twin) : previousEdge(twin);
    }
  }

  /**
   * Flips the crossing edges until none is left. An edge can be flipped only if its two triangles together are convex.
   * That is always true of at least one edge, and the others wait for a later pass.
   */
  private removeCrossings(start: number, end: number): void {
    const {crossing} = this;
    const {points, triangles, halfedges} = this.mesh;
    while (crossing.length > 0) {
      let waiting = 0;
      for (let i = 0; i < crossing.length; i += 2) {
        // The lower number is never a point of the frame, around which the triangles do not close.
        let from = Math.min(crossing[i], crossing[i + 1]);
        let to = Math.max(crossing[i], crossing[i + 1]);
        const edge = this.edgeBetween(from, to);
        const left = triangles[previousEdge(edge)];
        const right = triangles[previousEdge(halfedges[edge])];
        if (turn(points, left, from, right) > 0 && turn(points, right, to, left) > 0) {
          this.flip(edge);
          if (turn(points, start, end, left) * turn(points, start, end, right) >= 0) continue;
          from = left;
          to = right;
        }
        crossing[waiting++] = from;
        crossing[waiting++] = to;
      }
      crossing.length = waiting;
    }
  }

  /** Lawson's flips, which here leave the constraints alone. */
  private legalizeEdges(): void {
    const {edgesToCheck, labels} = this;
    const {points, triangles, halfedges} = this.mesh;
    while (edgesToCheck.length > 0) {
      const edge = edgesToCheck.pop()!;
      const twin = halfedges[edge];
      if (twin === -1 || labels[edge] !== FREE) continue;
      const left = triangles[previousEdge(edge)];
      if (inCircle(points, triangles[edge], triangles[twin], left, triangles[previousEdge(twin)]) <= 0) continue;
      this.flip(edge);
      edgesToCheck.push(edge, nextEdge(edge), twin, nextEdge(twin));
    }
  }

  private checkLater(edge: number): void {
    const first = 3 * triangleOfEdge(edge);
    this.edgesToCheck.push(first, first + 1, first + 2);
  }

  /** A flip moves two of the outer edges into the places of the old diagonal, and their labels go with them. */
  private flip(edge: number): void {
    const {labels, mesh} = this;
    const twin = mesh.halfedges[edge];
    labels[edge] = labels[previousEdge(twin)];
    labels[twin] = labels[previousEdge(edge)];
    labels[previousEdge(edge)] = labels[previousEdge(twin)] = FREE;
    flip(mesh, edge, mesh.edgeOfSite);
  }
}

/** Whether a site on the line through `start` and `goal` lies on the goal's side of the start. */
function isAhead(points: Float64Array, start: number, goal: number, site: number): boolean {
  const axis = points[2 * start] === points[2 * goal] ? 1 : 0;
  return points[2 * site + axis] > points[2 * start + axis] === points[2 * goal + axis] > points[2 * start + axis];
}
