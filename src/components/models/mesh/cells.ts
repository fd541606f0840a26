import {type Bounds, areaOf, clamp, contains, pointAt} from "../plane.js";
import {nextEdge, previousEdge, triangleOfEdge} from "./halfedges.js";
import {BORDER, Ring} from "./ring.js";
import type {Triangulation} from "./triangulation.js";

/** A mesh's whole state, as plain data that can be sent between threads. */
export interface MeshParts {
  readonly bounds: Bounds;
  readonly triangulation: Triangulation;
  /** One for each triangle, the frame's included. */
  readonly corners: Float64Array;
  /** Whether every corner is a circumcenter, or its weighted counterpart. */
  readonly voronoi: boolean;
  /** Whether cell edges bend to pass through the middles of the triangles' edges. */
  readonly median: boolean;
}

/** A site outside the bounds gets no cell if its cell would cover less than this fraction of them. */
export const GRAZING_FRACTION = 1e-14;

/** Traces cells on demand. Each ring that it returns is valid until the next call. */
export class CellTracer {
  private ring = new Ring();
  private spare = new Ring();
  private crossesBounds = false;

  constructor(private readonly parts: MeshParts) {}

  /** The corners of the triangles around a site, counter-clockwise. */
  whole(site: number): Ring {
    const {ring} = this;
    const {triangulation, corners, bounds, median} = this.parts;
    const start = triangulation.edgeOfSite[site];
    ring.length = 0;
    this.crossesBounds = false;
    if (start === -1) return ring;
    const end = triangulation.given?.bounded ? 3 * triangulation.innerCount : triangulation.triangles.length;
    let outgoing = start;
    do {
      const incoming = previousEdge(outgoing);
      const corner = 2 * triangleOfEdge(outgoing);
      if (outgoing >= end) {
        this.followBorder(outgoing, end);
      } else {
        if (!contains(bounds, corners[corner], corners[corner + 1])) this.crossesBounds = true;
        ring.add(corners[corner], corners[corner + 1], incoming);
        if (median && !this.isBisector(incoming)) this.addMidpoint(incoming);
      }
      outgoing = triangulation.halfedges[incoming];
    } while (outgoing !== start);
    ring.close();
    return ring;
  }

  /**
   * Writes a cell's area and centroid, as `Ring.measure` does. Most cells are simply their corners, so they are summed
   * on the way round, with no ring in between. Any other is traced.
   */
  measure(site: number, into: Float64Array): void {
    const {triangulation, corners, bounds, median} = this.parts;
    const {halfedges, edgeOfSite, given} = triangulation;
    const start = edgeOfSite[site];
    if (start === -1 || median || given) return this.clipped(site).measure(into, 3 * site);
    const x = corners[2 * triangleOfEdge(start)];
    const y = corners[2 * triangleOfEdge(start) + 1];
    let mass = 0;
    let sumX = 0;
    let sumY = 0;
    let ax = 0;
    let ay = 0;
    let edge = start;
    do {
      const corner = 2 * triangleOfEdge(edge);
      if (!contains(bounds, corners[corner], corners[corner + 1])) return this.clipped(site).measure(into, 3 * site);
      const bx = corners[corner] - x;
      const by = corners[corner + 1] - y;
      const weight = ax * by - bx * ay;
      mass += weight;
      sumX += weight * (ax + bx);
      sumY += weight * (ay + by);
      ax = bx;
      ay = by;
      edge = halfedges[previousEdge(edge)];
    } while (edge !== start);
    if (mass === 0) return;
    into[3 * site] = mass / 2;
    into[3 * site + 1] = x + sumX / (3 * mass);
    into[3 * site + 2] = y + sumY / (3 * mass);
  }

  /**
   * Past the last triangle, a bounded cell runs along the border from the middle of one edge, through its site, to the
   * next.
   */
  private followBorder(outgoing: number, end: number): void {
    const {points, triangles, halfedges} = this.parts.triangulation;
    const [x, y] = pointAt(points, triangles[outgoing]);
    if (!contains(this.parts.bounds, x, y)) this.crossesBounds = true;
    if (halfedges[outgoing] < end) this.addMidpoint(outgoing, BORDER);
    this.ring.add(x, y, BORDER);
    if (halfedges[previousEdge(outgoing)] < end) this.addMidpoint(previousEdge(outgoing));
  }

  private addMidpoint(edge: number, across = edge): void {
    const {points, triangles} = this.parts.triangulation;
    const x = (points[2 * triangles[edge]] + points[2 * triangles[nextEdge(edge)]]) / 2;
    const y = (points[2 * triangles[edge] + 1] + points[2 * triangles[nextEdge(edge)] + 1]) / 2;
    if (!contains(this.parts.bounds, x, y)) this.crossesBounds = true;
    this.ring.add(x, y, across);
  }

  /** The part of a site's cell within the bounds. */
  clipped(site: number): Ring {
    this.whole(site);
    if (!this.crossesBounds) return this.ring;
    for (let side = 0; side < 4; side++) if (this.reachesSide(side)) this.clipToSide(side);

    const {bounds, triangulation} = this.parts;
    const outside = !contains(bounds, triangulation.points[2 * site], triangulation.points[2 * site + 1]);
    const grazing = GRAZING_FRACTION * areaOf(bounds);
    if (outside && Math.abs(this.ring.area()) <= grazing) this.ring.length = 0;
    return this.ring;
  }

  /** Whether the ring reaches a side of the bounds. Most cells that cross the bounds need clipping on only one side. */
  private reachesSide(side: number): boolean {
    const {ring} = this;
    const limit = this.parts.bounds[side];
    const cut = side % 2 === 0 ? ring.xs : ring.ys;
    for (let i = 0; i < ring.length; i++) if (side < 2 ? cut[i] <= limit : cut[i] >= limit) return true;
    return false;
  }

  /** One pass of Sutherland and Hodgman's clipping. Sides are numbered as the bounds are: x0, y0, x1, y1. */
  private clipToSide(side: number): void {
    const {ring, spare: kept} = this;
    const limit = this.parts.bounds[side];
    const cut = side % 2 === 0 ? ring.xs : ring.ys;
    const inward = side < 2 ? 1 : -1;
    kept.length = 0;
    for (let from = 0; from < ring.length; from++) {
      const depth = inward * (cut[from] - limit);
      const nextDepth = inward * (cut[ring.after(from)] - limit);
      if (depth >= 0)
        kept.add(ring.xs[from], ring.ys[from], depth === 0 && nextDepth <= 0 ? BORDER : ring.across[from]);
      if ((depth > 0 && nextDepth < 0) || (depth < 0 && nextDepth > 0)) {
        const along = this.crossing(from, side);
        kept.add(
          side % 2 === 0 ? limit : along,
          side % 2 === 0 ? along : limit,
          depth > 0 ? BORDER : ring.across[from]
        );
      }
    }
    kept.close();
    this.ring = kept;
    this.spare = ring;
  }

  /** Where an edge crosses a side of the bounds. Both cells on the edge get the same number, so no gap opens. */
  private crossing(from: number, side: number): number {
    const {ring} = this;
    const {bounds, triangulation} = this.parts;
    const axis = side % 2;
    const limit = bounds[side];
    const cut = axis === 0 ? ring.xs : ring.ys;
    const along = axis === 0 ? ring.ys : ring.xs;
    const to = ring.after(from);
    const edge = ring.across[from];

    // Work from the two sites, which are exact. A corner may lie a million times farther off than the bounds are wide.
    if (edge !== BORDER && this.isBisector(edge)) {
      const {points, triangles, weights} = triangulation;
      const a = 2 * Math.min(triangles[edge], triangles[nextEdge(edge)]);
      const b = 2 * Math.max(triangles[edge], triangles[nextEdge(edge)]);
      const cutGap = points[b + axis] - points[a + axis];
      const alongGap = points[b + 1 - axis] - points[a + 1 - axis];
      const heavier = weights ? (weights[a / 2] - weights[b / 2]) / 2 : 0;
      const beyondMiddle = (limit - points[a + axis] - cutGap / 2) * cutGap - heavier;
      const met = points[a + 1 - axis] + (alongGap / 2 - beyondMiddle / alongGap);
      if (Math.abs(alongGap) >= Math.abs(cutGap)) return met;
      // If the bisector is nearly parallel to the side, rounding could put the crossing beyond the edge's ends.
      if (alongGap !== 0) return clamp(met, Math.min(along[from], along[to]), Math.max(along[from], along[to]));
    }

    const closer = Math.abs(cut[from] - limit) - Math.abs(cut[to] - limit) || cut[from] - cut[to];
    const [near, far] = closer < 0 ? [from, to] : [to, from];
    return along[near] + ((limit - cut[near]) * (along[far] - along[near])) / (cut[far] - cut[near]);
  }

  private isBisector(edge: number): boolean {
    const {halfedges, innerCount} = this.parts.triangulation;
    return this.parts.voronoi || triangleOfEdge(Math.min(edge, halfedges[edge])) >= innerCount;
  }
}
