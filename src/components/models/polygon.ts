// Polygons as flat lists (x0, y0, x1, y1, …), counter-clockwise, with the first corner not repeated.
import type {Bounds, Point} from "./plane.js";

export type Polygon = ArrayLike<number>;

export function rectangle([x0, y0, x1, y1]: Bounds): number[] {
  return [x0, y0, x1, y0, x1, y1, x0, y1];
}

/** Positive when counter-clockwise. */
export function polygonArea(polygon: Polygon): number {
  const [x, y] = [polygon[0], polygon[1]];
  let doubled = 0;
  for (let i = 4; i < polygon.length; i += 2) {
    doubled += (polygon[i - 2] - x) * (polygon[i + 1] - y) - (polygon[i] - x) * (polygon[i - 1] - y);
  }
  return doubled / 2;
}

/** How many times the polygon winds counter-clockwise around (x, y). */
export function windingOf(polygon: Polygon, x: number, y: number): number {
  let turns = 0;
  for (let to = 0, from = polygon.length - 2; to < polygon.length; from = to, to += 2) {
    turns += crossingOf(polygon[from] - x, polygon[from + 1] - y, polygon[to] - x, polygon[to + 1] - y);
  }
  return turns;
}

/** 1 if the edge from a to b crosses the positive x axis upward, -1 if downward, 0 if not at all. */
export function crossingOf(ax: number, ay: number, bx: number, by: number): number {
  if (ay <= 0 === by <= 0) return 0;
  const side = ax * by - bx * ay;
  return ay <= 0 ? Number(side > 0) : side < 0 ? -1 : 0;
}

/**
 * The part of a polygon to the left of the line through a point in a direction (Sutherland and Hodgman, 1974). Where
 * that part falls into pieces, they stay joined along the line, which changes no area.
 */
export function keepLeft(polygon: Polygon, [x, y]: Point, [dx, dy]: Point): number[] {
  const kept: number[] = [];
  const depthOf = (at: number): number => dx * (polygon[at + 1] - y) - dy * (polygon[at] - x);
  for (let to = 0, from = polygon.length - 2; to < polygon.length; from = to, to += 2) {
    const before = depthOf(from);
    const after = depthOf(to);
    if ((before > 0 && after < 0) || (before < 0 && after > 0)) {
      const fraction = before / (before - after);
      kept.push(
        polygon[from] + fraction * (polygon[to] - polygon[from]),
        polygon[from + 1] + fraction * (polygon[to + 1] - polygon[from + 1])
      );
    }
    if (after >= 0) kept.push(polygon[to], polygon[to + 1]);
  }
  return kept;
}

/** The part of any polygon within a convex one. */
export function keepWithin(polygon: Polygon, convex: Polygon): Polygon {
  let kept = polygon;
  for (let to = 0, from = convex.length - 2; to < convex.length && kept.length > 0; from = to, to += 2) {
    const [x, y] = [convex[from], convex[from + 1]];
    kept = keepLeft(kept, [x, y], [convex[to] - x, convex[to + 1] - y]);
  }
  return kept;
}

export function reversed(polygon: Polygon): number[] {
  return Array.from(polygon, (_, i) => polygon[polygon.length - 2 - (i & ~1) + (i & 1)]);
}

export function toPairs(flat: ArrayLike<number>): Point[] {
  return Array.from({length: flat.length / 2}, (_, i) => [flat[2 * i], flat[2 * i + 1]]);
}
