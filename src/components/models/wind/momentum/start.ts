// The state that a solve starts from, and the sizes of its steps in time.
import {minAndMax} from "../../statistics.js";
import {REFERENCE_HEIGHT} from "../field.js";
import {columnOf, unitOf} from "./geometry.js";
import type {FlowGrid} from "./grid.js";
import type {Fields, Kernel} from "./kernel.js";

/** The air crosses about this many cells in a step. Longer steps overshoot, and settle no sooner. */
const COURANT_NUMBER = 2;
/** A large cell's time step is at most this many times that of the shortest cell, or the pressure would lag behind. */
const LONGEST_STEP = 3;

/** Lays the wind of flat land over every column, ghosts included. It is an exact solution there. */
export function startFromProfile(
  {u, energy, dissipation}: Fields,
  grid: FlowGrid,
  kernel: Kernel,
  upwindRoughness: number
): void {
  const {along, across, layers, up} = grid.slices;
  const kappa = kernel.KAPPA.value;
  const frictionVelocity = kappa / Math.log1p(REFERENCE_HEIGHT / upwindRoughness);
  const roughness = upwindRoughness / unitOf(grid);
  energy.fill(frictionVelocity ** 2 / Math.sqrt(kernel.C_MU.value));
  dissipation.fill(1);
  for (let i = -2; i <= along + 2; i++) {
    for (let j = -1; j <= across; j++) {
      const column = columnOf(grid, i, j);
      for (let k = 0, cell = column.base; k <= layers; k++, cell += up) {
        const height = column.centers[k] - column.roughness + roughness;
        u[cell] = (frictionVelocity / kappa) * Math.log(height / roughness);
        dissipation[cell] = frictionVelocity ** 3 / (kappa * height);
      }
    }
  }
}

/**
 * Only the steady flow is wanted, so each cell may take its own step in time. The steps follow the starting wind and
 * never change, so the pressure's equations need to be factored only once.
 */
export function setTimeSteps(fields: Fields, {slices}: FlowGrid): void {
  const {mobilityU, mobilityV, mobilityW, mobilityEnergy, mobilityDissipation, volume, u, perLength, perWidth} = fields;
  const {along, across, layers, up, ahead} = slices;
  const least = minAndMax(perLength)[1] / LONGEST_STEP;
  const inertia = (cell: number): number =>
    (volume[cell] * u[cell] * Math.max(perLength[cell], perWidth[cell], least)) / COURANT_NUMBER;
  for (let i = 0; i <= along; i++) {
    for (let k = 0; k < layers; k++) {
      for (let j = 0, cell = slices.base(i, 0) + k * up; j < across; j++, cell++) {
        const here = inertia(cell);
        if (i > 0) mobilityU[cell] = 2 / (here + inertia(cell - ahead));
        if (i === along) continue;
        if (j > 0) mobilityV[cell] = 2 / (here + inertia(cell - 1));
        mobilityEnergy[cell] = 1 / here;
        // The ground sets w and epsilon in the lowest cell.
        if (k === 0) continue;
        mobilityW[cell] = 2 / (here + inertia(cell - up));
        mobilityDissipation[cell] = 1 / here;
      }
    }
  }
}
