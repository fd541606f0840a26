import {GRAZING_FRACTION} from "../mesh/cells.js";
import {nextEdge, previousEdge} from "../mesh/halfedges.js";
import type {Triangulation} from "../mesh/triangulation.js";
import {type Bounds, areaOf} from "../plane.js";

/** The parts of a triangulation that are needed to visit the fan of triangles around each site. */
export type Fans = Pick<Triangulation, "points" | "triangles" | "halfedges" | "edgeOfSite">;

/**
 * Makes one Voronoi cell at a time, by cutting the bounds along the bisector with each neighbour. It never divides by a
 * triangle's area, so thin triangles do no harm. Corners are measured from `origin`, so that they lose no precision.
 */
export class CellClipper {
  /** The site, or the nearest place to it within the bounds. */
  readonly origin = new Float64Array(2);
  /** Flat; only the first `length` numbers are in use. */
  corners = new Float64Array(64);
  length = 0;
  /** The area, the moments about the origin, and the energy about the site. `measure` fills them. */
  readonly sums = new Float64Array(4);

  private spare = new Float64Array(64);
  private readonly site = new Float64Array(2);
  private readonly box: Float64Array;
  private readonly grazing: number;

  constructor(bounds: Bounds) {
    this.box = Float64Array.from(bounds);
    this.grazing = GRAZING_FRACTION * areaOf(bounds);
  }

  clip({points, triangles, halfedges, edgeOfSite}: Fans, site: number): void {
    const {origin, box} = this;
    const start = edgeOfSite[site];
    for (let axis = 0; axis < 2; axis++) {
      origin[axis] = Math.max(box[axis], Math.min(box[axis + 2], points[2 * site + axis]));
      this.site[axis] = points[2 * site + axis] - origin[axis];
    }
    this.length = start === -1 ? 0 : 8;
    for (let corner = 0; corner < 4; corner++) {
      this.corners[2 * corner] = box[corner === 1 || corner === 2 ? 2 : 0] - origin[0];
      this.corners[2 * corner + 1] = box[corner < 2 ? 1 : 3] - origin[1];
    }
    for (let edge = start; this.length > 0;) {
      this.clipByBisector(points, site, triangles[nextEdge(edge)]);
      edge = halfedges[previousEdge(edge)];
      if (edge === start) break;
    }
  }

  /** Whether a side of the bounds is a side of the cell. */
  reachesBounds(): boolean {
    const {corners, box, origin} = this;
    for (let i = 0; i < this.length; i++) {
      if (corners[i] === box[i & 1] - origin[i & 1] || corners[i] === box[2 + (i & 1)] - origin[i & 1]) return true;
    }
    return false;
  }

  /** The shoelace sums over the triangles that each side makes with the origin. */
  measure(): void {
    const {corners, length, sums, site} = this;
    let area = 0;
    let momentX = 0;
    let momentY = 0;
    let squares = 0;
    for (let to = 0, from = length - 2; to < length; from = to, to += 2) {
      const ax = corners[from];
      const ay = corners[from + 1];
      const bx = corners[to];
      const by = corners[to + 1];
      const part = (ax * by - bx * ay) / 2;
      area += part;
      momentX += (part * (ax + bx)) / 3;
      momentY += (part * (ay + by)) / 3;
      squares += (part * (ax * ax + ax * bx + bx * bx + ay * ay + ay * by + by * by)) / 6;
    }
    const outside = site[0] !== 0 || site[1] !== 0;
    const counts = area > (outside ? this.grazing : 0) ? 1 : 0;
    sums[0] = counts * area;
    sums[1] = counts * momentX;
    sums[2] = counts * momentY;
    sums[3] = counts * (squares - 2 * (site[0] * momentX + site[1] * momentY) + area * (site[0] ** 2 + site[1] ** 2));
  }

  /** Replaces the cell with another polygon, given in absolute coordinates. */
  replace(polygon: ArrayLike<number>): void {
    this.makeRoom(polygon.length);
    this.length = polygon.length;
    for (let i = 0; i < polygon.length; i++) this.corners[i] = polygon[i] - this.origin[i & 1];
  }

  toPolygon(): number[] {
    return Array.from({length: this.length}, (_, i) => this.corners[i] + this.origin[i & 1]);
  }

  private clipByBisector(points: Float64Array, site: number, neighbor: number): void {
    // A cut adds at most one corner to a convex polygon, but after rounding it may add more.
    this.makeRoom(2 * this.length);
    const {corners, spare: kept, length} = this;
    const dx = points[2 * neighbor] - points[2 * site];
    const dy = points[2 * neighbor + 1] - points[2 * site + 1];
    const limit = (this.site[0] + dx / 2) * dx + (this.site[1] + dy / 2) * dy;
    let count = 0;
    let before = limit - corners[length - 2] * dx - corners[length - 1] * dy;
    for (let to = 0, from = length - 2; to < length; from = to, to += 2) {
      const after = limit - corners[to] * dx - corners[to + 1] * dy;
      if ((before > 0 && after < 0) || (before < 0 && after > 0)) {
        // Measuring from the nearer end keeps a small cell exact, however large the bounds are.
        const near = Math.abs(before) < Math.abs(after) ? from : to;
        const fraction = (near === from ? before : after) / (before - after);
        kept[count++] = corners[near] + fraction * (corners[to] - corners[from]);
        kept[count++] = corners[near + 1] + fraction * (corners[to + 1] - corners[from + 1]);
      }
      if (after >= 0) {
        kept[count++] = corners[to];
        kept[count++] = corners[to + 1];
      }
      before = after;
    }
    this.corners = kept;
    this.spare = corners;
    this.length = count < 6 ? 0 : count;
  }

  private makeRoom(length: number): void {
    if (length <= this.spare.length) return;
    const corners = new Float64Array(2 * length);
    corners.set(this.corners);
    this.corners = corners;
    this.spare = new Float64Array(2 * length);
  }
}
