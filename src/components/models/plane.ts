import {InputError, checkNumbers, formatCount, isList, quote} from "./input.js";

/** A position in the plane, as [x, y]. */
export type Point = [x: number, y: number];
/** An axis-aligned box, as [x0, y0, x1, y1]: the least x and y, and then the greatest. */
export type Bounds = readonly [x0: number, y0: number, x1: number, y1: number];

/** A straight line between two points. */
export type Segment = [x0: number, y0: number, x1: number, y1: number];

/** One degree, in radians. */
export const DEGREE = Math.PI / 180;

export const MAX_POINTS = 2_000_000;

// The exact in-circle test multiplies four coordinates. Within these limits that neither overflows nor underflows.
export const MAX_COORDINATE = 1e50;
const MIN_SIZE = 1e-50;
export const COORDINATE_LIMITS = {min: -MAX_COORDINATE, max: MAX_COORDINATE};

export function checkPoints(field: string, points: ArrayLike<number>): void {
  if (!isList(points) || typeof points[0] === "object") {
    throw new InputError(`${field} is ${quote(points)}; use a flat list of numbers: x0, y0, x1, y1, …`);
  }
  if (points.length % 2 !== 0) {
    throw new InputError(`${field} has ${formatCount(points.length)} values; it needs an x and a y for each point`);
  }
  if (points.length > 2 * MAX_POINTS) {
    const count = formatCount(points.length / 2);
    throw new InputError(`${field} holds ${count} points; the limit is ${formatCount(MAX_POINTS)}`);
  }
  checkNumbers(field, points, points.length, COORDINATE_LIMITS);
}

export function checkBounds(bounds: Bounds): Bounds {
  checkNumbers("bounds", bounds, 4, COORDINATE_LIMITS);
  const [x0, y0, x1, y1] = bounds;
  if (x1 - x0 >= MIN_SIZE && y1 - y0 >= MIN_SIZE) return [x0, y0, x1, y1];
  throw new InputError(
    `bounds is ${quote(bounds)}; use [x0, y0, x1, y1] with x1 above x0 and y1 above y0, by at least ${MIN_SIZE}`
  );
}

export function contains(bounds: Bounds, x: number, y: number): boolean {
  return x >= bounds[0] && x <= bounds[2] && y >= bounds[1] && y <= bounds[3];
}

/** The position itself if it is within the bounds, and otherwise the nearest one that is. */
export function nearestIn(bounds: Bounds, x: number, y: number): Point {
  return [clamp(x, bounds[0], bounds[2]), clamp(y, bounds[1], bounds[3])];
}

export function overlap(a: Bounds, b: Bounds): boolean {
  return a[0] <= b[2] && b[0] <= a[2] && a[1] <= b[3] && b[1] <= a[3];
}

export function areaOf([x0, y0, x1, y1]: Bounds): number {
  return (x1 - x0) * (y1 - y0);
}

export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(max, value));
}

/** Brings a coordinate into the period that starts at `low`. */
export function wrap(value: number, low: number, period: number): number {
  if (value >= low && value < low + period) return value;
  const wrapped = low + ((((value - low) % period) + period) % period);
  return wrapped < low + period ? wrapped : low;
}

export function pointAt(points: ArrayLike<number>, index: number): Point {
  return [points[2 * index], points[2 * index + 1]];
}

export function distanceToSegment([x0, y0, x1, y1]: Segment, x: number, y: number): number {
  const [dx, dy] = [x1 - x0, y1 - y0];
  const share = clamp(((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy) || 0, 0, 1);
  return Math.hypot(x0 + share * dx - x, y0 + share * dy - y);
}

/** The points at the given indices, as a flat list. */
export function selectPoints(points: ArrayLike<number>, indices: ArrayLike<number>): Float64Array {
  const selected = new Float64Array(2 * indices.length);
  for (let i = 0; i < indices.length; i++) {
    selected[2 * i] = points[2 * indices[i]];
    selected[2 * i + 1] = points[2 * indices[i] + 1];
  }
  return selected;
}

/** The smallest box around the points. */
export function extentOf(points: ArrayLike<number>): Bounds {
  let [x0, y0, x1, y1] = [Infinity, Infinity, -Infinity, -Infinity];
  for (let i = 0; i < points.length; i += 2) {
    x0 = Math.min(x0, points[i]);
    x1 = Math.max(x1, points[i]);
    y0 = Math.min(y0, points[i + 1]);
    y1 = Math.max(y1, points[i + 1]);
  }
  return [x0, y0, x1, y1];
}

/** Grows a box on every side by a fraction of its longer side. A box of zero size also gets a margin. */
export function padBounds([x0, y0, x1, y1]: Bounds, fraction: number): Bounds {
  const margin = fraction * (Math.max(x1 - x0, y1 - y0) || Math.max(Math.abs(x0), Math.abs(y0), 1));
  return [x0 - margin, y0 - margin, x1 + margin, y1 + margin];
}
