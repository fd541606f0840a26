// Exact arithmetic with BigInt. It is slow, so it is used only when floating point cannot decide.
import type {Point} from "../plane.js";

/** The values, all multiplied by one power of two that makes them whole. */
function asIntegers(values: number[]): bigint[] {
  const parts = values.map((value) => {
    let shift = 0;
    for (; !Number.isInteger(value); shift += 32) value *= 2 ** 32;
    return {whole: BigInt(value), shift};
  });
  const most = Math.max(...parts.map(({shift}) => shift));
  return parts.map(({whole, shift}) => whole << BigInt(most - shift));
}

export type Weighted = [x: number, y: number, weight: number];

/**
 * For each point, returns its x and y offsets from `origin`, and its squared distance minus its difference in weight.
 * All are scaled to integers, and `one` is 1 on that scale.
 */
export function exactOffsets(origin: Weighted, others: Weighted[]): {one: bigint; offsets: bigint[][]} {
  const [one, ...whole] = asIntegers([1, ...origin, ...others.flat()]);
  const offsets = others.map((_, index) => {
    const [x, y, extra] = [0, 1, 2].map((part) => whole[3 * index + 3 + part] - whole[part]);
    return [x, y, x * x + y * y - extra * one];
  });
  return {one, offsets};
}

export function exactPowerCenter(a: Weighted, b: Weighted, c: Weighted): Point {
  const {one, offsets} = exactOffsets(a, [b, c]);
  const [[ux, uy, uLift], [vx, vy, vLift]] = offsets;
  const divisor = 2n * (ux * vy - uy * vx) * one;
  // Either number alone could be too large for a double.
  const excess = BigInt(Math.max(0, divisor.toString(2).length - 300));
  const divide = (value: bigint): number => Number(value >> excess) / Number(divisor >> excess);
  return [a[0] + divide(vy * uLift - uy * vLift), a[1] + divide(ux * vLift - vx * uLift)];
}

export function signOf(value: bigint): number {
  return value > 0n ? 1 : value < 0n ? -1 : 0;
}
