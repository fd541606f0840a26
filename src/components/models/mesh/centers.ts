import {orient2d} from "robust-predicates";
import type {Point} from "../plane.js";
import {scramble} from "../random.js";
import {exactPowerCenter} from "./exact.js";

export type Vertices = [ax: number, ay: number, bx: number, by: number, cx: number, cy: number];

/**
 * A function that places a triangle's corner of the dual mesh. It is given the vertices, counter-clockwise, and then
 * their site numbers, and returns a finite [x, y].
 *
 * ```js
 * const center = (ax, ay, bx, by, cx, cy) => [(2 * ax + bx + cx) / 4, (2 * ay + by + cy) / 4];
 * const mesh = dualMesh([20, 30, 70, 20, 50, 80], {bounds: [0, 0, 100, 100], center});
 * ```
 */
export type PlaceCorner = (...triangle: [...Vertices, a: number, b: number, c: number]) => Point;

/** The point equally far from all three vertices. Most accurate when a is opposite the longest side. */
export function circumcenter(ax: number, ay: number, bx: number, by: number, cx: number, cy: number): Point {
  const ux = bx - ax;
  const uy = by - ay;
  const vx = cx - ax;
  const vy = cy - ay;
  const uSquared = ux * ux + uy * uy;
  const vSquared = vx * vx + vy * vy;
  // This is 2 (ux vy - uy vx), except that rounding never makes it zero for a thin triangle.
  const divisor = 2 * orient2d(cx, cy, bx, by, ax, ay);
  return [ax + (vy * uSquared - uy * vSquared) / divisor, ay + (ux * vSquared - vx * uSquared) / divisor];
}

/** The average of the three vertices. */
export function centroid(ax: number, ay: number, bx: number, by: number, cx: number, cy: number): Point {
  return [(ax + bx + cx) / 3, (ay + by + cy) / 3];
}

/** The point equally far from all three sides: the vertices averaged, each weighted by the side opposite. */
export function incenter(ax: number, ay: number, bx: number, by: number, cx: number, cy: number): Point {
  const bWeight = Math.hypot(cx - ax, cy - ay);
  const cWeight = Math.hypot(bx - ax, by - ay);
  const perimeter = Math.hypot(cx - bx, cy - by) + bWeight + cWeight;
  return [
    ax + (bWeight * (bx - ax) + cWeight * (cx - ax)) / perimeter,
    ay + (bWeight * (by - ay) + cWeight * (cy - ay)) / perimeter
  ];
}

/** Where the three altitudes meet. It lies in line with the circumcenter and the centroid, as Euler found. */
export function orthocenter(ax: number, ay: number, bx: number, by: number, cx: number, cy: number): Point {
  const [x, y] = circumcenter(0, 0, bx - ax, by - ay, cx - ax, cy - ay);
  const corner: Point = [bx + (cx - ax) - 2 * x, by + (cy - ay) - 2 * y];
  // The differences can round a very thin triangle flat.
  return Number.isFinite(x + y) ? corner : [ax, ay];
}

/** The circumcenter if it lies inside the triangle, and else the centroid. */
function hybrid(...[ax, ay, bx, by, cx, cy]: [...Vertices, ...number[]]): Point {
  const atA = (bx - ax) * (cx - ax) + (by - ay) * (cy - ay);
  const atB = (ax - bx) * (cx - bx) + (ay - by) * (cy - by);
  const atC = (ax - cx) * (bx - cx) + (ay - cy) * (by - cy);
  return (Math.min(atA, atB, atC) >= 0 ? circumcenter : centroid)(ax, ay, bx, by, cx, cy);
}

/** Anywhere inside, with equal chance. The sites' numbers are the seed, so the corner moves smoothly with them. */
const random: PlaceCorner = (ax, ay, bx, by, cx, cy, a, b, c) => {
  const seed = scramble(a + 1) + scramble(b + 1) + scramble(c + 1);
  // Weights that are exponentially distributed spread the point evenly.
  const weightOf = (site: number): number => -Math.log((scramble(scramble(seed) + site) + 0.5) / 2 ** 32);
  const total = weightOf(a) + weightOf(b) + weightOf(c);
  const [toB, toC] = [weightOf(b) / total, weightOf(c) / total];
  return [ax + toB * (bx - ax) + toC * (cx - ax), ay + toB * (by - ay) + toC * (cy - ay)];
};

/** The point at which the squared distance minus the weight is the same for all three sites. */
export function powerCenter(weights: Float64Array): PlaceCorner {
  return (ax, ay, bx, by, cx, cy, a, b, c) => {
    const [ux, uy, vx, vy] = [bx - ax, by - ay, cx - ax, cy - ay];
    const uLift = ux * ux + uy * uy + (weights[a] - weights[b]);
    const vLift = vx * vx + vy * vy + (weights[a] - weights[c]);
    const divisor = 2 * orient2d(cx, cy, bx, by, ax, ay);
    // Weights can give a very thin triangle a nearby corner, as the ratio of two numbers that are nearly zero.
    const thin = divisor < 1e-4 * (ux * ux + uy * uy + vx * vx + vy * vy);
    if (thin) return exactPowerCenter([ax, ay, weights[a]], [bx, by, weights[b]], [cx, cy, weights[c]]);
    return [ax + (vy * uLift - uy * vLift) / divisor, ay + (ux * vLift - vx * uLift) / divisor];
  };
}

export const centers = {circumcenter, centroid, incenter, orthocenter, hybrid, random} satisfies Record<
  string,
  PlaceCorner
>;
