// Tests and measures of one cell's shape.
import type {Ring} from "./ring.js";

/** A smaller angle than this, in radians, is rounding error: a corner exactly on an edge is no fault. */
export const STRAIGHT = 1e-7;

/** The turn from point a through b to c, each taken from its own list: 1 to the left, -1 to the right, 0 straight. */
export function bend(
  aList: Float64Array,
  a: number,
  bList: Float64Array,
  b: number,
  cList: Float64Array,
  c: number
): number {
  const x = aList[2 * a];
  const y = aList[2 * a + 1];
  return turnBetween(bList[2 * b] - x, bList[2 * b + 1] - y, cList[2 * c] - x, cList[2 * c + 1] - y);
}

function turnBetween(ux: number, uy: number, vx: number, vy: number): number {
  const cross = ux * vy - uy * vx;
  return Math.abs(cross) <= STRAIGHT * Math.abs(ux * vx + uy * vy) ? 0 : Math.sign(cross);
}

/** Whether the ring turns right anywhere. */
export function isDented(ring: Ring): boolean {
  const {xs, ys} = ring;
  const noise = 1e-9 * perimeter(ring);
  for (let a = 0; a < ring.length; a++) {
    const b = ring.after(a);
    const c = ring.after(b);
    const ux = xs[b] - xs[a];
    const uy = ys[b] - ys[a];
    const vx = xs[c] - xs[b];
    const vy = ys[c] - ys[b];
    // The direction of a very short edge is only rounding error.
    if (turnBetween(ux, uy, vx, vy) < 0 && Math.min(distance(ux, uy), distance(vx, vy)) > noise) return true;
  }
  return false;
}

/** Whether the ring crosses itself, or is inside out. */
export function isFolded(ring: Ring): boolean {
  const {xs, ys} = ring;
  const noise = 1e-11 * perimeter(ring) ** 2;
  const sideOf = (a: number, b: number, c: number): number =>
    (xs[b] - xs[a]) * (ys[c] - ys[a]) - (ys[b] - ys[a]) * (xs[c] - xs[a]);
  const straddles = (a: number, c: number): boolean => {
    const [first, second] = [sideOf(a, ring.after(a), c), sideOf(a, ring.after(a), ring.after(c))];
    return first * second < 0 && Math.min(Math.abs(first), Math.abs(second)) > noise;
  };
  for (let a = 0; a < ring.length; a++) {
    for (let c = a + 2; c < ring.length; c++) if (straddles(a, c) && straddles(c, a)) return true;
  }
  return ring.area() < 0;
}

export function perimeter(ring: Ring): number {
  const {xs, ys} = ring;
  let sum = 0;
  for (let i = 0; i < ring.length; i++) sum += distance(xs[ring.after(i)] - xs[i], ys[ring.after(i)] - ys[i]);
  return sum;
}

/** The length of a vector. It is several times faster than `Math.hypot`, which also guards against overflow. */
export function distance(dx: number, dy: number): number {
  return Math.sqrt(dx * dx + dy * dy);
}
