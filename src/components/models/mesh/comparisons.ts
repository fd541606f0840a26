// Exact predicates that robust-predicates lacks. As in predicates.ts, each tries floating-point arithmetic first.
import {type Weighted, exactOffsets, signOf} from "./exact.js";
import {inCircle} from "./predicates.js";

/** Several times the rounding error of any sum below, relative to the sizes of its terms. */
const ERROR = 4e-15;

/** As `inCircle`, for weighted points: 1 if d would take over the corner of the counter-clockwise a, b, c. */
export function inPowerCircle(
  points: Float64Array,
  weights: Float64Array,
  a: number,
  b: number,
  c: number,
  d: number
): number {
  if (weights[a] === weights[d] && weights[b] === weights[d] && weights[c] === weights[d]) {
    return inCircle(points, a, b, c, d);
  }
  let determinant = 0;
  let size = 0;
  for (let term = 0, p = a, q = b, r = c; term < 3; term++, [p, q, r] = [q, r, p]) {
    const squared = squaredDistance(points, p, d);
    const extra = weights[p] - weights[d];
    const left = (points[2 * q] - points[2 * d]) * (points[2 * r + 1] - points[2 * d + 1]);
    const right = (points[2 * q + 1] - points[2 * d + 1]) * (points[2 * r] - points[2 * d]);
    determinant += (squared - extra) * (left - right);
    size += (squared + Math.abs(extra)) * (Math.abs(left) + Math.abs(right));
  }
  if (Math.abs(determinant) > ERROR * size) return determinant > 0 ? 1 : -1;

  const [origin, ...others] = [d, a, b, c].map((site): Weighted => [
    points[2 * site],
    points[2 * site + 1],
    weights[site]
  ]);
  const [[ax, ay, aLift], [bx, by, bLift], [cx, cy, cLift]] = exactOffsets(origin, others).offsets;
  return signOf(aLift * (bx * cy - by * cx) + bLift * (cx * ay - cy * ax) + cLift * (ax * by - ay * bx));
}

/** 1 if the angle at `apex`, between a and b, is obtuse; 0 if it is a right angle; -1 if it is acute. */
export function compareToRightAngle(points: Float64Array, a: number, apex: number, b: number): number {
  const alongX = (points[2 * a] - points[2 * apex]) * (points[2 * b] - points[2 * apex]);
  const alongY = (points[2 * a + 1] - points[2 * apex + 1]) * (points[2 * b + 1] - points[2 * apex + 1]);
  if (alongX === 0 && alongY === 0) return 0;
  if (Math.abs(alongX + alongY) > ERROR * (Math.abs(alongX) + Math.abs(alongY))) return alongX + alongY < 0 ? 1 : -1;
  const [[ax, ay], [bx, by]] = offsetsFrom(points, apex, a, b);
  return signOf(-(ax * bx + ay * by));
}

/** 1 if a is farther from `origin` than b is; 0 if they are equally far; -1 if it is nearer. */
export function compareDistances(points: Float64Array, origin: number, a: number, b: number): number {
  const toA = squaredDistance(points, origin, a);
  const toB = squaredDistance(points, origin, b);
  if (Math.abs(toA - toB) > ERROR * (toA + toB)) return toA > toB ? 1 : -1;
  const [[, , exactlyToA], [, , exactlyToB]] = offsetsFrom(points, origin, a, b);
  return signOf(exactlyToA - exactlyToB);
}

export function squaredDistance(points: Float64Array, a: number, b: number): number {
  return (points[2 * a] - points[2 * b]) ** 2 + (points[2 * a + 1] - points[2 * b + 1]) ** 2;
}

function offsetsFrom(points: Float64Array, ...sites: number[]): bigint[][] {
  const [origin, ...others] = sites.map((site): Weighted => [points[2 * site], points[2 * site + 1], 0]);
  return exactOffsets(origin, others).offsets;
}
