// The loops of anderson.ts.
import {INLET, OUTLET, SLICE} from "./fields";
import {Field, LANES, atLeast, splat} from "./lanes";

/** Adds a multiple of the difference between two states. A value that is the same in both stays exact. */
export function addDifference(value: Field, old: Field, latest: Field, weight: f32): void {
  for (let cell = INLET, end = OUTLET + SLICE; cell < end; cell += LANES) {
    value[cell] += splat(weight) * (old[cell] - latest[cell]);
  }
}

/** A blend can overshoot zero, which k and epsilon must not. */
export function keepPositive(value: Field, latest: Field): void {
  for (let cell = INLET, end = OUTLET + SLICE; cell < end; cell += LANES) {
    value[cell] = atLeast(splat(0.5) * latest[cell], value[cell]);
  }
}
