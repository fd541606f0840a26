// Each value is a v128 that holds four cells, side by side across the wind. The operators + - * / work on all four.

/** An array with a number for each cell. It is indexed in bytes, and gives four cells at a time. */
@unmanaged
export class Field {
  @inline
  @operator("[]")
  get(cell: i32): v128 {
    return v128.load(changetype<usize>(this) + cell);
  }

  @inline
  @operator("[]=")
  set(cell: i32, values: v128): void {
    v128.store(changetype<usize>(this) + cell, values);
  }
}

/** The steps in bytes to the next cell across the wind, and to the next group of four. */
export const Y = 4;
export const LANES = 16;

/** Puts one number in all four lanes. */
export function splat(value: f32): v128 {
  return f32x4.splat(value);
}

export function mean(a: v128, b: v128): v128 {
  return splat(0.5) * (a + b);
}

export function squared(a: v128): v128 {
  return a * a;
}

export function squareRoot(a: v128): v128 {
  return f32x4.sqrt(a);
}

/** Gives `least` for NaN too, so that one bad value cannot spread. */
export function atLeast(least: v128, a: v128): v128 {
  return f32x4.pmax(least, a);
}

export function atMost(most: v128, a: v128): v128 {
  return f32x4.pmin(most, a);
}

export function positivePart(a: v128): v128 {
  return atLeast(splat(0), a);
}

export function sumOfLanes(a: v128): f32 {
  return f32x4.extract_lane(a, 0) + f32x4.extract_lane(a, 1) + (f32x4.extract_lane(a, 2) + f32x4.extract_lane(a, 3));
}

/** The sums of neighbouring pairs among eight cells. */
export function pairSums(first: v128, second: v128): v128 {
  return v128.shuffle<f32>(first, second, 0, 2, 4, 6) + v128.shuffle<f32>(first, second, 1, 3, 5, 7);
}

/** Cells 0, 0, 1, 1, and cells 2, 2, 3, 3. */
export function firstTwoTwice(a: v128): v128 {
  return v128.shuffle<f32>(a, a, 0, 0, 1, 1);
}

export function lastTwoTwice(a: v128): v128 {
  return v128.shuffle<f32>(a, a, 2, 2, 3, 3);
}
