// Ruppert's Delaunay refinement (1995) in a box. The circumcenter of a thin triangle becomes a new site, a Steiner
// point. If it would encroach on a segment of the border, that segment is split in half instead.
import FlatQueue from "flatqueue";
import {InputError, checkNumber, checkObject, formatCount, inFunction, quote} from "../input.js";
import {warnOfUnknownOptions} from "../options.js";
import {type Bounds, MAX_POINTS, type Point, checkBounds, checkPoints, contains, padBounds, pointAt} from "../plane.js";
import {type Accessors, type Points, flatPoints} from "../points.js";
import {rectangle, toPairs} from "../polygon.js";
import {Border, finestLength} from "./border.js";
import {type Vertices, circumcenter} from "./centers.js";
import {smallestAngle} from "./flips.js";
import {nextEdge, previousEdge, triangleOfEdge} from "./halfedges.js";
import {IncrementalTriangulation} from "./insertion.js";
import {insertionRounds, sortAlongCurve} from "./order.js";

/** Options for `refinePoints`. */
export interface RefinementOptions {
  /** The box to fill with triangles. Every point must lie within it. */
  bounds: Bounds;
  /**
   * The smallest angle to allow, in degrees from 0 to 33; by default 20. The method is proved to end for angles up to
   * 20.7, and in practice ends for all of them.
   */
  minAngle?: number;
}

/** A Steiner point to add, with the thin triangle or the encroached segment that calls for it, or both. */
export interface Remedy {
  /** The Steiner point. */
  point: Point;
  /** The thin triangle. */
  triangle?: Vertices;
  /** The two ends of the encroached segment of the border. */
  stretch?: [Point, Point];
}

/**
 * Adds points by Ruppert's Delaunay refinement until no triangle has an angle under `minAngle`. It returns the given
 * points (x0, y0, x1, y1, …), then the corners of the bounds, and then the added points.
 *
 * ```js
 * const points = refinePoints([0.5, 0.5, 0.52, 0.5], {bounds: [0, 0, 1, 1], minAngle: 25});
 * ```
 */
export function refinePoints<Datum extends object = object>(
  data: Points<Datum>,
  options: RefinementOptions & Accessors<Datum>
): Float64Array {
  warnOfUnknownOptions("refinePoints", options, ["bounds", "minAngle", "x", "y"]);
  return inFunction("refinePoints", () => {
    const points = flatPoints(data, options);
    const run = new Refinement(points, options);
    for (let remedy = run.nextRemedy(); remedy; remedy = run.nextRemedy()) run.apply(remedy);
    return run.points.slice();
  });
}

export class Refinement {
  private mesh!: IncrementalTriangulation;
  private count = 0;
  private readonly bounds: Bounds;
  private readonly minAngle: number;
  private readonly finest: number;
  private readonly border: Border;
  /** Sites that may encroach on the border. */
  private readonly unchecked: number[];
  /** Triangles that were thin when last seen, the thinnest first. */
  private readonly thin = new FlatQueue<number>();

  constructor(points: ArrayLike<number>, options: RefinementOptions) {
    const {bounds, minAngle = 20} = checkObject("options", options, "{bounds: [0, 0, 1, 1], minAngle: 20}");
    checkPoints("points", points);
    this.bounds = checkBounds(bounds);
    this.minAngle = checkNumber("minAngle", minAngle, {min: 0, max: 33});
    this.finest = finestLength(this.bounds);
    const sites = toPairs(points);
    const outside = sites.findIndex(([x, y]) => !contains(bounds, x, y));
    if (outside !== -1)
      throw new InputError(`point ${outside} is ${quote(sites[outside])}; use points within the bounds`);
    for (const [x, y] of toPairs(rectangle(bounds)))
      if (!sites.some(([u, v]) => u === x && v === y)) sites.push([x, y]);
    this.border = new Border(this.bounds, this.finest);
    for (const site of sites) this.border.add(site);
    this.unchecked = [...sites.keys()];
    this.rebuild(sites.flat());
  }

  get points(): Float64Array {
    return this.mesh.points.subarray(0, 2 * this.count);
  }

  /** In degrees. */
  smallestAngle(): number {
    let least = 60;
    for (let first = 0; first < this.mesh.edgeCount; first += 3) least = Math.min(least, this.angleOf(first));
    return least;
  }

  /** Returns the next point to add, without adding it, or null when no thin triangle is left. */
  nextRemedy(): Remedy | null {
    const {unchecked, thin, border, mesh} = this;
    for (; unchecked.length > 0; unchecked.pop()) {
      const encroached = border.encroachedBy(pointAt(mesh.points, unchecked.at(-1)!));
      if (encroached) return encroached;
    }
    for (; thin.length > 0; thin.pop()) {
      const first = thin.peek()!;
      // The triangle may have been replaced since.
      if (this.angleOf(first) !== thin.peekValue()) continue;
      const triangle = [0, 1, 2].flatMap((side) => pointAt(mesh.points, mesh.triangles[first + side])) as Vertices;
      const sides = [0, 2, 4].map((i) =>
        Math.hypot(triangle[i] - triangle[(i + 2) % 6], triangle[i + 1] - triangle[(i + 3) % 6])
      );
      if (Math.min(...sides) < this.finest) continue;
      const point = circumcenter(...triangle);
      const encroached = border.encroachedBy(point);
      mesh.recent = first;
      if (encroached || contains(this.bounds, ...point)) return {point, ...encroached, triangle};
    }
    return null;
  }

  apply({point}: Remedy): void {
    if (this.count === MAX_POINTS) {
      throw new InputError(
        `minAngle is ${this.minAngle}, which takes over ${formatCount(MAX_POINTS)} points; use less`
      );
    }
    if (2 * this.count + 8 === this.mesh.points.length) this.rebuild(this.points);
    const {mesh} = this;
    const site = this.count++;
    mesh.points.set(point, 2 * site);
    this.border.add(point);
    this.unchecked.push(site);
    if (mesh.insert(site) !== site) {
      // The point was rounded onto an old one, so the thin triangle remains. Trying again would not help.
      this.thin.pop();
      return;
    }
    const start = mesh.recent + 2;
    let edge = start;
    do {
      this.queueIfThin(3 * triangleOfEdge(edge));
      edge = nextEdge(mesh.halfedges[edge]);
    } while (edge !== start);
  }

  /** Starts a triangulation with room for twice as many sites. */
  private rebuild(sites: ArrayLike<number>): void {
    const points = new Float64Array(2 * sites.length + 8);
    points.set(sites);
    points.set(rectangle(padBounds(this.bounds, 1000)), points.length - 8);
    this.count = sites.length / 2;
    this.mesh = new IncrementalTriangulation(points);
    const alongCurve = Int32Array.from({length: this.count}, (_, site) => site);
    sortAlongCurve(points, alongCurve);
    for (const index of insertionRounds(this.count)) this.mesh.insert(alongCurve[index]);
    this.thin.clear();
    for (let first = 0; first < this.mesh.edgeCount; first += 3) this.queueIfThin(first);
  }

  private queueIfThin(first: number): void {
    const angle = this.angleOf(first);
    if (angle < this.minAngle) this.thin.push(first, angle);
  }

  /** Infinite for the triangles that reach out to the frame. */
  private angleOf(first: number): number {
    const {triangles} = this.mesh;
    const inner = Math.max(triangles[first], triangles[nextEdge(first)], triangles[previousEdge(first)]) < this.count;
    return inner ? smallestAngle(this.mesh, first, first + 3) : Infinity;
  }
}
