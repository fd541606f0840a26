// Nearly every triangle survives a step of relaxation, so the triangulation is repaired by flips instead of rebuilt.
import type {Arena} from "../arena.js";
import {flip} from "../mesh/flips.js";
import {nextEdge, previousEdge} from "../mesh/halfedges.js";
import {IncrementalTriangulation} from "../mesh/insertion.js";
import {insertionRounds, sortTriangles} from "../mesh/order.js";
import {inCircle, turn} from "../mesh/predicates.js";
import {type Bounds, extentOf, padBounds} from "../plane.js";
import {rectangle} from "../polygon.js";
import {IndexSet, Stack} from "./lists.js";

/** A sliding site stops this fraction of the way to the edge in its path. By then, that edge needs a flip. */
const APPROACH = 0.95;
const MAX_SLIDES = 40;
/** A repair may make this many flips for each site before it gives up. A rebuild makes about three. */
const FLIP_ALLOWANCE = 6;

/**
 * The Delaunay triangulation of sites that move within their first extent and the bounds, and of a frame far outside.
 */
export class MovingTriangulation {
  /** The sites, then the frame's four corners. */
  readonly points: Float64Array;
  readonly triangles: Int32Array;
  readonly halfedges: Int32Array;
  /** -1 for a duplicate: a site that is left out because another is at the same position. */
  readonly edgeOfSite: Int32Array;
  readonly siteCount: number;

  /** For `repair`: half-edges that may need a flip, and the first half-edges of triangles that may be inside out. */
  readonly edgesToCheck: Stack;
  readonly maybeInverted: Stack;
  /** The sites whose triangles `repair` has changed. */
  readonly touched: IndexSet;
  flips = 0;
  rebuilds = 0;

  private readonly builder: IncrementalTriangulation;
  private readonly order: Int32Array;
  /** Where the sites were; for a site that is held back, where it is going. */
  private readonly otherPoints: Float64Array;
  private readonly held: IndexSet;
  private readonly duplicates: Stack;
  private flipLimit = 0;

  /** If sites are identical, only the one with the lowest rank is triangulated. */
  constructor(
    sites: Float64Array,
    bounds: Bounds,
    private readonly ranks: Int32Array,
    arena: Arena
  ) {
    const count = (this.siteCount = sites.length / 2);
    this.points = arena.array(Float64Array, 2 * count + 8);
    this.points.set(sites);
    this.points.set(
      rectangle(padBounds(extentOf(count > 0 ? [...extentOf(sites), ...bounds] : bounds), 1.5)),
      2 * count
    );
    this.otherPoints = this.points.slice();
    this.builder = new IncrementalTriangulation(this.points, arena);
    this.triangles = this.builder.triangles;
    this.halfedges = this.builder.halfedges;
    this.edgeOfSite = arena.array(Int32Array, count + 4);
    this.order = insertionRounds(count);
    this.edgesToCheck = new Stack(arena, 2 * this.triangles.length + 64);
    this.maybeInverted = new Stack(arena, this.triangles.length);
    this.touched = new IndexSet(arena, count + 4);
    this.held = new IndexSet(arena, count + 4);
    this.duplicates = new Stack(arena, count);
    this.rebuild();
  }

  get edgeCount(): number {
    return this.builder.edgeCount;
  }

  /**
   * Moves the sites and leaves the triangles as they were. Fill `edgesToCheck` and `maybeInverted`, and then call
   * `repair`.
   */
  moveTo(sites: Float64Array): void {
    this.otherPoints.set(this.points);
    this.points.set(sites);
    this.edgesToCheck.clear();
    this.maybeInverted.clear();
    this.touched.clear();
  }

  checkEverything(): void {
    for (let edge = 0; edge < this.edgeCount; edge++) {
      if (edge % 3 === 0) this.maybeInverted.push(edge);
      if (edge < this.halfedges[edge]) this.edgesToCheck.push(edge);
    }
  }

  /** Makes the triangulation Delaunay again. Returns false if it had to rebuild, so any triangle may have changed. */
  repair(): boolean {
    const {held} = this;
    this.flipLimit = this.flips + FLIP_ALLOWANCE * this.siteCount + 100;
    let valid = this.undoInvertingMoves() && this.legalizeEdges();
    for (let i = 0; i < held.length; i++) {
      if (valid) valid = this.slide(held.at(i));
      if (!valid) this.moveToGoal(held.at(i));
    }
    held.clear();
    if (valid) this.insertDuplicates();
    else this.rebuild();
    return valid;
  }

  /** The next half-edge that starts at the same site, counter-clockwise. */
  nextAroundSite(edge: number): number {
    return this.halfedges[previousEdge(edge)];
  }

  private rebuild(): void {
    const {triangles, edgeOfSite, order, builder} = this;
    this.rebuilds++;
    this.duplicates.clear();
    builder.restart();
    for (let i = 0; i < order.length; i++) if (builder.insert(order[i]) !== order[i]) this.duplicates.push(order[i]);
    sortTriangles(
      triangles.subarray(0, builder.edgeCount),
      this.halfedges.subarray(0, builder.edgeCount),
      edgeOfSite.length
    );
    edgeOfSite.fill(-1);
    for (let edge = 0; edge < builder.edgeCount; edge++) edgeOfSite[triangles[edge]] = edge;
    this.insertDuplicates();
  }

  /** Inserts each duplicate that no longer coincides with another site. */
  private insertDuplicates(): void {
    const {duplicates, builder, ranks, triangles, edgeOfSite} = this;
    const count = duplicates.length;
    // Sites that are still duplicates are written back over the entries already read.
    duplicates.clear();
    for (let i = 0; i < count; i++) {
      const site = duplicates.at(i);
      const owner = builder.insert(site);
      const outranks = ranks[site] < ranks[owner];
      if (owner !== site) duplicates.push(outranks ? owner : site);
      if (owner !== site && !outranks) continue;

      const start = owner === site ? builder.recent + 2 : edgeOfSite[owner];
      edgeOfSite[owner] = -1;
      edgeOfSite[site] = start;
      this.touched.add(owner);
      this.touched.add(site);
      let edge = start;
      do {
        triangles[edge] = site;
        edgeOfSite[triangles[nextEdge(edge)]] = nextEdge(edge);
        this.touched.add(triangles[nextEdge(edge)]);
      } while ((edge = this.nextAroundSite(edge)) !== start);
    }
  }

  /** Flips are invalid while a triangle is inverted, so sites are held back at their old positions until none is. */
  private undoInvertingMoves(): boolean {
    const {points, otherPoints, triangles, maybeInverted, held} = this;
    while (maybeInverted.length > 0) {
      const first = maybeInverted.pop();
      if (turn(points, triangles[first], triangles[nextEdge(first)], triangles[previousEdge(first)]) > 0) continue;
      const site = this.farthestMoved(first);
      held.add(site);
      for (let at = 2 * site; at < 2 * site + 2; at++) {
        const goal = points[at];
        points[at] = otherPoints[at];
        otherPoints[at] = goal;
      }
      const start = this.edgeOfSite[site];
      let edge = start;
      do maybeInverted.push(edge);
      while ((edge = this.nextAroundSite(edge)) !== start);
      if (maybeInverted.overflowed) return false;
    }
    for (let i = 0; i < held.length; i++) this.checkAround(held.at(i));
    return true;
  }

  /**
   * Returns the triangle's site that moved farthest and is not held back. One exists, since the triangle was valid
   * before.
   */
  private farthestMoved(first: number): number {
    const {points, otherPoints} = this;
    let farthest = -1;
    let most = -1;
    for (let side = 0, edge = first; side < 3; side++, edge = nextEdge(edge)) {
      const site = this.triangles[edge];
      const moved =
        (points[2 * site] - otherPoints[2 * site]) ** 2 + (points[2 * site + 1] - otherPoints[2 * site + 1]) ** 2;
      if (moved <= most || this.held.isMember[site]) continue;
      farthest = site;
      most = moved;
    }
    return farthest;
  }

  /** Takes a site to its goal in stages, each of which stays within the ring of its neighbours. */
  private slide(site: number): boolean {
    const {points, otherPoints, triangles} = this;
    for (let stage = 0; stage < MAX_SLIDES; stage++) {
      const x = points[2 * site];
      const y = points[2 * site + 1];
      const dx = otherPoints[2 * site] - x;
      const dy = otherPoints[2 * site + 1] - y;
      const start = this.edgeOfSite[site];
      let fraction = 1;
      let edge = start;
      do {
        const from = 2 * triangles[nextEdge(edge)];
        const to = 2 * triangles[previousEdge(edge)];
        const room = (points[from] - x) * (points[to + 1] - y) - (points[from + 1] - y) * (points[to] - x);
        const closing = dx * (points[to + 1] - points[from + 1]) - dy * (points[to] - points[from]);
        if (fraction * closing > APPROACH * room) fraction = Math.max(0, (APPROACH * room) / closing);
      } while ((edge = this.nextAroundSite(edge)) !== start);

      if (!(fraction > 0 && fraction <= 1)) return false;
      if (fraction === 1) this.moveToGoal(site);
      else {
        points[2 * site] = x + fraction * dx;
        points[2 * site + 1] = y + fraction * dy;
      }
      // That fraction was rounded, so confirm with the exact predicate.
      do if (turn(points, site, triangles[nextEdge(edge)], triangles[previousEdge(edge)]) <= 0) return false;
      while ((edge = this.nextAroundSite(edge)) !== start);
      this.checkAround(site);
      if (!this.legalizeEdges()) return false;
      if (fraction === 1) return true;
    }
    return false;
  }

  private moveToGoal(site: number): void {
    this.points[2 * site] = this.otherPoints[2 * site];
    this.points[2 * site + 1] = this.otherPoints[2 * site + 1];
  }

  private checkAround(site: number): void {
    const start = this.edgeOfSite[site];
    let edge = start;
    do {
      this.edgesToCheck.push(edge);
      this.edgesToCheck.push(nextEdge(edge));
    } while ((edge = this.nextAroundSite(edge)) !== start);
  }

  /** Lawson's flips. Returns false if it gives up. */
  private legalizeEdges(): boolean {
    const {points, triangles, halfedges, edgesToCheck, touched} = this;
    while (edgesToCheck.length > 0) {
      const edge = edgesToCheck.pop();
      const twin = halfedges[edge];
      if (twin === -1) continue;
      const from = triangles[edge];
      const to = triangles[twin];
      const left = triangles[previousEdge(edge)];
      const right = triangles[previousEdge(twin)];
      if (inCircle(points, from, to, left, right) <= 0) continue;
      if (this.flips++ === this.flipLimit) return false;
      flip(this, edge, this.edgeOfSite);
      touched.add(from);
      touched.add(to);
      touched.add(left);
      touched.add(right);
      edgesToCheck.push(edge);
      edgesToCheck.push(nextEdge(edge));
      edgesToCheck.push(twin);
      edgesToCheck.push(nextEdge(twin));
    }
    return !edgesToCheck.overflowed;
  }
}
