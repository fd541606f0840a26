// Finds where a place lies among the sites, without allocating. The place is kept as one more point, because passing
// coordinates to a function that is not inlined would allocate.
import {type Bounds, clamp, extentOf} from "../../plane.js";
import {scramble} from "../../random.js";
import {nextEdge, previousEdge, triangleOfEdge} from "../halfedges.js";
import {turn} from "../predicates.js";
import type {Triangulation} from "../triangulation.js";

export class Locator {
  /** The triangulation's points, and then the place. */
  readonly points: Float64Array;
  /** The place's index among the points. */
  readonly place: number;
  readonly extent: Bounds;
  /** For each square of a grid over the sites, a site close to its middle. Walks start there, and so are short. */
  private readonly starts: Int32Array;
  private readonly side: number;

  constructor(readonly mesh: Triangulation) {
    this.place = mesh.points.length / 2;
    this.points = new Float64Array(mesh.points.length + 2);
    this.points.set(mesh.points);
    const [x0, y0, x1, y1] = (this.extent = extentOf(mesh.points.subarray(0, 2 * mesh.siteCount)));
    const side = (this.side = Math.ceil(Math.sqrt(mesh.tour.length)));
    this.starts = new Int32Array(side * side);
    for (let square = 0, site = mesh.tour[0]; square < side * side; square++) {
      this.points[2 * this.place] = x0 + (((square % side) + 0.5) / side) * (x1 - x0);
      this.points[2 * this.place + 1] = y0 + ((Math.floor(square / side) + 0.5) / side) * (y1 - y0);
      site = this.starts[square] = this.walkToNearest(site);
    }
  }

  /** The site that is nearest to the place. */
  nearestSite(): number {
    return this.walkToNearest(this.start());
  }

  /** The first half-edge of the triangle that holds the place; -1 if it is beyond the sites' extent. */
  triangle(): number {
    const {points, place, extent} = this;
    const {triangles, halfedges, edgeOfSite} = this.mesh;
    const x = points[2 * place];
    const y = points[2 * place + 1];
    if (x < extent[0] || y < extent[1] || x > extent[2] || y > extent[3]) return -1;
    // With forced edges, a walk that always tries the same side first can loop for ever. So this one picks at random.
    let edge = edgeOfSite[this.start()];
    for (let unchecked = 3, steps = 0; unchecked > 0;) {
      if (turn(points, triangles[edge], triangles[nextEdge(edge)], place) < 0) {
        edge = scramble(++steps) & 1 ? nextEdge(halfedges[edge]) : previousEdge(halfedges[edge]);
        unchecked = 3;
      } else {
        edge = nextEdge(edge);
        unchecked--;
      }
    }
    return 3 * triangleOfEdge(edge);
  }

  private start(): number {
    const {points, place, extent, side} = this;
    const column = clamp((side * (points[2 * place] - extent[0])) / (extent[2] - extent[0]), 0, side - 1) | 0;
    const row = clamp((side * (points[2 * place + 1] - extent[1])) / (extent[3] - extent[1]), 0, side - 1) | 0;
    return this.starts[row * side + column];
  }

  private walkToNearest(start: number): number {
    const {points, place} = this;
    const {triangles, halfedges, edgeOfSite, siteCount} = this.mesh;
    let site = start;
    for (let previous = -1; site !== previous;) {
      previous = site;
      let edge = edgeOfSite[previous];
      do {
        const other = triangles[nextEdge(edge)];
        // The side of the bisector tells apart close sites whose distances round to the same number.
        const dx = points[2 * other] - points[2 * site];
        const dy = points[2 * other + 1] - points[2 * site + 1];
        const towardX = (points[2 * place] - points[2 * site]) * dx;
        const towardY = (points[2 * place + 1] - points[2 * site + 1]) * dy;
        const gain = towardX + towardY - (dx * dx + dy * dy) / 2;
        if (other < siteCount && gain > 1e-15 * (Math.abs(towardX) + Math.abs(towardY))) site = other;
        edge = halfedges[previousEdge(edge)];
      } while (edge !== edgeOfSite[previous]);
    }
    return site;
  }
}
