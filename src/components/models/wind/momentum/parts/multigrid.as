// The two halves of a multigrid cycle on one level. Each sweeps the slices in turn, and solves their columns exactly.
import {partials} from "./fields";
import {Field, LANES, Y, firstTwoTwice, lastTwoTwice, pairSums, splat} from "./lanes";

/** `levelOf` in hierarchy.ts writes these fields in this order. */
@unmanaged
export class Level {
  x: i32;
  z: i32;
  row: i32;
  slice: i32;
  inlet: i32;
  outlet: i32;
  back: Field;
  right: Field;
  below: Field;
  damping: Field;
  pivots: Field;
  divergence: Field;
  correction: Field;
}

/** Smooths from the inlet to the outlet, starting from a correction of zero. */
export function smoothDownwind(level: Level): void {
  const X = level.x;
  const Z = level.z;
  const back = level.back;
  const below = level.below;
  const pivots = level.pivots;
  const divergence = level.divergence;
  const correction = level.correction;
  for (let slice = level.inlet; slice < level.outlet; slice += X) {
    for (let row = 0; row < level.slice; row += Z) {
      for (let at = row, end = row + level.row; at < end; at += LANES) {
        const cell = slice + at;
        const rightSide = divergence[cell] + back[cell] * correction[cell - X];
        partials[at + Z] = pivots[cell] * (rightSide + below[cell] * partials[at]);
      }
    }
    substituteDown(level, slice);
  }
}

/** Smooths from the outlet to the inlet. The reverse order keeps the cycle symmetric. */
export function smoothUpwind(level: Level): void {
  const X = level.x;
  const Z = level.z;
  const back = level.back;
  const below = level.below;
  const pivots = level.pivots;
  const divergence = level.divergence;
  const correction = level.correction;
  for (let slice = level.outlet - X; slice >= level.inlet; slice -= X) {
    for (let row = 0; row < level.slice; row += Z) {
      for (let at = row, end = row + level.row; at < end; at += LANES) {
        const cell = slice + at;
        const rightSide = divergence[cell] + back[cell] * correction[cell - X] + residualAt(level, cell);
        partials[at + Z] = pivots[cell] * (rightSide + below[cell] * partials[at]);
      }
    }
    substituteDown(level, slice);
  }
}

/** The residual after the downwind sweep, which is the sum of the terms that the sweep took to be zero. */
function residualAt(level: Level, cell: i32): v128 {
  const correction = level.correction;
  const sideways = level.right[cell] * correction[cell - Y] + level.right[cell + Y] * correction[cell + Y];
  return level.back[cell + level.x] * correction[cell + level.x] + level.damping[cell] * correction[cell] + sideways;
}

function substituteDown(level: Level, slice: i32): void {
  const Z = level.z;
  const below = level.below;
  const pivots = level.pivots;
  const correction = level.correction;
  for (let row = level.slice - Z; row >= 0; row -= Z) {
    for (let at = row, end = row + level.row; at < end; at += LANES) {
      const cell = slice + at;
      correction[cell] = partials[at + Z] + pivots[cell] * below[cell + Z] * correction[cell + Z];
    }
  }
}

/** Sums the residuals of each two by two columns into the coarse column that holds them. */
export function restrict(fine: Level, coarse: Level): void {
  const sums = coarse.divergence;
  for (let slice = fine.inlet, index = 0; slice < fine.outlet; slice += fine.x, index++) {
    let target = coarse.inlet + (index >> 1) * coarse.x;
    for (let row = slice; row < slice + fine.slice; row += fine.z, target += coarse.z) {
      for (let at = 0, end = fine.row; at < end; at += 2 * LANES) {
        const before = index & 1 ? sums[target + (at >> 1)] : splat(0);
        sums[target + (at >> 1)] = before + pairSums(residualAt(fine, row + at), residualAt(fine, row + at + LANES));
      }
    }
  }
}

/** Adds each coarse column's correction to the fine columns in it. */
export function prolong(fine: Level, coarse: Level): void {
  const correction = fine.correction;
  for (let slice = fine.inlet, index = 0; slice < fine.outlet; slice += fine.x, index++) {
    let origin = coarse.inlet + (index >> 1) * coarse.x;
    for (let row = slice; row < slice + fine.slice; row += fine.z, origin += coarse.z) {
      for (let at = 0, end = fine.row; at < end; at += 2 * LANES) {
        const values = coarse.correction[origin + (at >> 1)];
        correction[row + at] += firstTwoTwice(values);
        correction[row + at + LANES] += lastTwoTwice(values);
      }
    }
  }
}
