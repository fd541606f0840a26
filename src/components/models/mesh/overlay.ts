// Unions and intersections of any polygons, by Clipper2. It works in integers, which makes it robust where edges nearly
// coincide. Results have the region on their left: outer rings are counter-clockwise, and holes clockwise.
//
// A bundler cannot drop the unused parts of the package's main module, so only the two that are needed are imported.
import {ClipType, FillRule, type Path64, type Paths64} from "clipper2-ts/dist/Core.js";
import {Clipper64} from "clipper2-ts/dist/Engine.js";
import type {Bounds} from "../plane.js";
import {type Polygon, polygonArea, toPairs, windingOf} from "../polygon.js";

/** The integer grid has this many bits across the extent, so corners move by under a part in a trillion. */
const BITS = 41;

export class Overlay {
  private readonly quantum: number;
  private readonly origin: number[];

  /** Every polygon given later should lie within the extent, or near it. */
  constructor([x0, y0, x1, y1]: Bounds) {
    this.quantum = 2 ** (Math.ceil(Math.log2(Math.max(x1 - x0, y1 - y0, 1e-50))) - BITS);
    this.origin = [x0, y0].map((value) => Math.round(value / this.quantum) * this.quantum);
  }

  /** The places that an odd number of the rings enclose. */
  evenOdd(rings: readonly Polygon[]): Float64Array[] {
    return this.combine(ClipType.Union, FillRule.EvenOdd, rings);
  }

  /** The places that the rings wind around. A clockwise ring cuts a hole in a counter-clockwise one. */
  union(rings: readonly Polygon[]): Float64Array[] {
    return this.combine(ClipType.Union, FillRule.NonZero, rings);
  }

  intersect(rings: readonly Polygon[], region: readonly Polygon[]): Float64Array[] {
    return this.combine(ClipType.Intersection, FillRule.NonZero, rings, region);
  }

  /** The places in the region that the rings wind around counter-clockwise more often than clockwise. */
  intersectPositive(rings: readonly Polygon[], region: readonly Polygon[]): Float64Array[] {
    return this.combine(ClipType.Intersection, FillRule.Positive, rings, region);
  }

  /** Moves points onto the grid, so that they match the same points in a result exactly. */
  snap(points: Polygon): Float64Array {
    const snapped = new Float64Array(points.length);
    for (let i = 0; i < points.length; i++) {
      snapped[i] = this.origin[i % 2] + Math.round((points[i] - this.origin[i % 2]) / this.quantum) * this.quantum;
    }
    return snapped;
  }

  private combine(
    type: ClipType,
    rule: FillRule,
    rings: readonly Polygon[],
    clip: readonly Polygon[] = []
  ): Float64Array[] {
    const clipper = new Clipper64();
    const result: Paths64 = [];
    clipper.addSubject(this.toIntegers(rings));
    clipper.addClip(this.toIntegers(clip));
    clipper.execute(type, rule, result);
    return this.fromIntegers(result);
  }

  private toIntegers(rings: readonly Polygon[]): Paths64 {
    const whole = (value: number, axis: number): number => Math.round((value - this.origin[axis]) / this.quantum);
    const paths = rings.map((ring) =>
      withoutHorizontalRuns(toPairs(ring).map(([x, y]) => ({x: whole(x, 0), y: whole(y, 1)})))
    );
    return paths.filter(({length}) => length >= 3);
  }

  private fromIntegers(paths: Paths64): Float64Array[] {
    const {origin, quantum} = this;
    return paths.map((path) =>
      Float64Array.from(path.flatMap(({x, y}) => [origin[0] + x * quantum, origin[1] + y * quantum]))
    );
  }
}

/** Keeps only the ends of each horizontal run. clipper2-ts loops for ever on one that doubles back on itself. */
function withoutHorizontalRuns(path: Path64): Path64 {
  return path.filter(({y}, i) => y !== path.at(i - 1)!.y || y !== path[(i + 1) % path.length].y);
}

/** Puts each hole after the smallest outer ring around it. The largest piece comes first. */
export function groupRings(rings: Float64Array[]): Float64Array[][] {
  const pieces = rings
    .filter((ring) => polygonArea(ring) > 0)
    .sort((a, b) => polygonArea(b) - polygonArea(a))
    .map((outer) => [outer]);
  for (const hole of rings.filter((ring) => polygonArea(ring) < 0)) {
    // A hole may touch its outer ring at a corner, but not along an edge.
    const [x, y] = [(hole[0] + hole[2]) / 2, (hole[1] + hole[3]) / 2];
    (pieces.findLast(([outer]) => windingOf(outer, x, y) > 0) ?? pieces[0])?.push(hole);
  }
  return pieces;
}
