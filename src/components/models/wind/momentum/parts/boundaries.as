// The boundary conditions. The inlet and the lid keep the values that they started with.
import {INLET, OUTLET, ROW, SLICE, X, Z, dissipation, energy, slopeX, slopeY, u, v, w} from "./fields";
import {Field, LANES, Y, atLeast, atMost, mean, splat} from "./lanes";

/** No real flow comes near this many times the wind's speed. The limits only keep a failed solve finite. */
const FASTEST: f32 = 20;

export function boundVelocities(): void {
  // No air crosses the ground, so there it climbs as the ground does.
  for (let slice = INLET; slice < OUTLET; slice += X) {
    for (let cell = slice; cell < slice + ROW; cell += LANES) {
      w[cell] = slopeX[cell] * mean(u[cell], u[cell + X]) + slopeY[cell] * mean(v[cell], v[cell + Y]);
    }
  }
  boundVelocity(u, OUTLET);
  boundVelocity(v, OUTLET - X);
  boundVelocity(w, OUTLET - X);
  slipAlongSides(u);
  slipAlongSides(w);
}

/** Air that came back in at the outlet would bring momentum from nowhere, and the solve would diverge. */
export function forbidBackflow(): void {
  for (let cell = OUTLET; cell < OUTLET + SLICE; cell += LANES) u[cell] = atLeast(splat(0), u[cell]);
}

export function boundTurbulence(): void {
  clampField(energy, 1e-7, FASTEST);
  clampField(dissipation, 1e-12, 1e8);
}

/** Gives the ghost cells under the ground, and those after the `last` slice, the values of the cells next to them. */
function boundVelocity(velocity: Field, last: i32): void {
  clampField(velocity, -FASTEST, FASTEST);
  for (let slice = INLET; slice <= last; slice += X) {
    for (let cell = slice; cell < slice + ROW; cell += LANES) velocity[cell - Z] = velocity[cell];
  }
  for (let cell = last; cell < last + SLICE; cell += LANES) velocity[cell + X] = velocity[cell];
}

function slipAlongSides(velocity: Field): void {
  for (let row = INLET; row < OUTLET + SLICE; row += Z) {
    const start = changetype<usize>(velocity) + row;
    store<f32>(start - Y, load<f32>(start));
    store<f32>(start + ROW, load<f32>(start + ROW - Y));
  }
}

function clampField(value: Field, least: f32, most: f32): void {
  for (let cell = INLET, end = OUTLET + SLICE; cell < end; cell += LANES) {
    value[cell] = atMost(splat(most), atLeast(splat(least), value[cell]));
  }
}
