// Advection and diffusion, which are the same for the three velocities and the two measures of turbulence.
//
// A velocity lives on a face, so its control volume is half of the cell on each side. `shift` is the step back to the
// other of those cells, and is 0 for a quantity at the centres.
import {INLET, OUTLET, ROW, SLICE, X, Z, partials, uppers} from "./fields";
import {conductanceX, conductanceY, conductanceZ, fluxX, fluxY, fluxZ} from "./fields";
import {Field, LANES, Y, positivePart, splat} from "./lanes";

/** Sums a field over the two cells that a control volume straddles, which gives twice its value there. */
function twice(field: Field, cell: i32, shift: i32): v128 {
  return field[cell] + field[cell - shift];
}

/**
 * One implicit step in time, by a sweep downwind that solves each column exactly (the Thomas algorithm). The sweep
 * goes the way that the air does, so it carries a change from the inlet to the outlet in one pass.
 */
export function transport(
  value: Field,
  shift: i32,
  mobility: Field,
  source: Field,
  sink: Field,
  diffusivity: f32
): void {
  const spread = splat(diffusivity);
  for (let slice = INLET; slice <= OUTLET; slice += X) {
    for (let row = 0; row < SLICE; row += Z) {
      for (let at = row; at < row + ROW; at += LANES) {
        const cell = slice + at;
        // A neighbour's coefficient is its conductance, plus the flux of air that arrives from it.
        const back = spread * twice(conductanceX, cell, shift) + positivePart(twice(fluxX, cell, shift));
        const right = spread * twice(conductanceY, cell, shift) + positivePart(twice(fluxY, cell, shift));
        const below = spread * twice(conductanceZ, cell, shift) + positivePart(twice(fluxZ, cell, shift));
        const ahead = spread * twice(conductanceX, cell + X, shift) + inflowOf(twice(fluxX, cell + X, shift));
        const left = spread * twice(conductanceY, cell + Y, shift) + inflowOf(twice(fluxY, cell + Y, shift));
        const above = spread * twice(conductanceZ, cell + Z, shift) + inflowOf(twice(fluxZ, cell + Z, shift));
        const gain =
          back * value[cell - X] + ahead * value[cell + X] + (right * value[cell - Y] + left * value[cell + Y]);
        const loss = back + ahead + (right + left) + twice(sink, cell, shift) + above;
        const step = splat(0.5) * mobility[cell];
        const pivot = splat(1) / (splat(1) + step * (loss + below * (splat(1) - uppers[at])));
        uppers[at + Z] = pivot * step * above;
        partials[at + Z] = pivot * (value[cell] + mobility[cell] * source[cell] + step * (gain + below * partials[at]));
      }
    }
    for (let row = SLICE - Z; row >= 0; row -= Z) {
      for (let at = row; at < row + ROW; at += LANES) {
        value[slice + at] = partials[at + Z] + uppers[at + Z] * value[slice + at + Z];
      }
    }
  }
}

/** The air that enters through a cell's far face. */
function inflowOf(flux: v128): v128 {
  return positivePart(splat(0) - flux);
}

/**
 * Upwind advection takes the value of the cell that the air comes from, which blurs a wake. Fromm's scheme extrapolates
 * that cell's slope to the face. This adds the difference between the two schemes to `source`.
 */
export function addFrommCorrection(value: Field, shift: i32, source: Field): void {
  for (let cell = INLET, end = OUTLET + SLICE; cell < end; cell += LANES) {
    const alongX = slopeGain(value, cell, X, twice(fluxX, cell, shift), twice(fluxX, cell + X, shift));
    const alongY = slopeGain(value, cell, Y, twice(fluxY, cell, shift), twice(fluxY, cell + Y, shift));
    const alongZ = slopeGain(value, cell, Z, twice(fluxZ, cell, shift), twice(fluxZ, cell + Z, shift));
    source[cell] += splat(0.125) * (alongX + alongY + alongZ);
  }
}

/** `near` and `far` are the fluxes through the two faces that are `next` apart. */
function slopeGain(value: Field, cell: i32, next: i32, near: v128, far: v128): v128 {
  const slopeBefore = value[cell] - value[cell - 2 * next];
  const slopeHere = value[cell + next] - value[cell - next];
  const slopeAfter = value[cell + 2 * next] - value[cell];
  const gain = positivePart(near) * slopeBefore - inflowOf(far) * slopeAfter;
  return gain + (inflowOf(near) - positivePart(far)) * slopeHere;
}
