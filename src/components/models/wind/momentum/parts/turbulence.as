// The RNG k-epsilon model of Yakhot and others (1992). `energy` is k, and `dissipation` is epsilon.
import {INLET, OUTLET, ROW, X, Z, conductanceX, conductanceY, conductanceZ, dissipation} from "./fields";
import {dissipationFactor, drag, energy, perHeight, perLength, perWidth, production, shearFactor} from "./fields";
import {sink, slopeX, slopeY, source, spanX, spanY, spanZ, u, upperWeight, v, viscosity, volume, w} from "./fields";
import {wallArea, wallFactor, wallHeight} from "./fields";
import {Field, LANES, Y, mean, splat, squareRoot, squared} from "./lanes";

export const C_MU: f32 = 0.0845;
const C1: f32 = 1.42;
const C2: f32 = 1.68;
export const SIGMA_K: f32 = 0.7194;
const ETA_0: f32 = 4.38;
const BETA: f32 = 0.012;
/** Von Kármán's constant. */
export const KAPPA: f32 = 0.4;

/** Over flat ground, production equals dissipation. That fixes the value of eta, the model's measure of strain. */
const LEVEL_ETA: f32 = 1 / sqrt<f32>(C_MU);
const LEVEL_C1: f32 = C1 - (LEVEL_ETA * (1 - LEVEL_ETA / ETA_0)) / (1 + BETA * LEVEL_ETA * LEVEL_ETA * LEVEL_ETA);
/** This comes to 0.73, for the standard 0.72. With any other value, a log profile would drift over flat ground. */
export const SIGMA_EPSILON: f32 = (KAPPA * KAPPA * LEVEL_ETA) / (C2 - LEVEL_C1);

/** Finds the eddy viscosity, the conductance that it gives each face, and the drag of the ground. */
export function computeViscosity(): void {
  for (let cell = INLET - X, end = OUTLET + X; cell < end; cell += LANES) {
    viscosity[cell] = (splat(C_MU) * squared(energy[cell])) / dissipation[cell];
  }
  for (let cell = INLET, end = OUTLET; cell < end; cell += LANES) {
    const here = viscosity[cell];
    conductanceX[cell] = spanX[cell] * mean(here, viscosity[cell - X]);
    conductanceY[cell] = spanY[cell] * mean(here, viscosity[cell - Y]);
    conductanceZ[cell] = spanZ[cell] * (viscosity[cell - Z] + upperWeight[cell] * (here - viscosity[cell - Z]));
  }
  for (let slice = INLET; slice < OUTLET; slice += X) {
    for (let cell = slice; cell < slice + ROW; cell += LANES) {
      drag[cell] = wallArea[cell] * wallFactor[cell] * frictionVelocity(cell);
    }
  }
}

function frictionVelocity(cell: i32): v128 {
  return squareRoot(splat(sqrt<f32>(C_MU)) * energy[cell]);
}

/** Twice the value at a cell's centre, from its two faces. */
function centered(velocity: Field, cell: i32, next: i32): v128 {
  return velocity[cell] + velocity[cell + next];
}

/** How much a velocity changes between the centres on either side of a cell, which are `step` away. */
function change(velocity: Field, cell: i32, next: i32, step: i32): v128 {
  return splat(0.5) * (centered(velocity, cell + step, next) - centered(velocity, cell - step, next));
}

/** Finds the production of k: the rate at which the wind's strain passes energy to the eddies. */
export function computeProduction(): void {
  for (let cell = INLET, end = OUTLET; cell < end; cell += LANES) {
    const uz = shearFactor[cell] * change(u, cell, X, Z);
    const vz = shearFactor[cell] * change(v, cell, Y, Z);
    const wz = perHeight[cell] * (w[cell + Z] - w[cell]);
    // A layer climbs with the ground, so part of a change along it is really a change with height.
    const ux = perLength[cell] * (u[cell + X] - u[cell]) - slopeX[cell] * uz;
    const vy = perWidth[cell] * (v[cell + Y] - v[cell]) - slopeY[cell] * vz;
    const uy = splat(0.5) * perWidth[cell] * change(u, cell, X, Y) - slopeY[cell] * uz;
    const vx = splat(0.5) * perLength[cell] * change(v, cell, Y, X) - slopeX[cell] * vz;
    const wx = splat(0.5) * perLength[cell] * change(w, cell, Z, X) - slopeX[cell] * wz;
    const wy = splat(0.5) * perWidth[cell] * change(w, cell, Z, Y) - slopeY[cell] * wz;
    const stretching = splat(2) * (squared(ux) + squared(vy) + squared(wz));
    production[cell] = viscosity[cell] * (stretching + squared(uy + vx) + squared(uz + wx) + squared(vz + wy));
  }
  // The lowest cell is too thick to show the shear near the ground, so the log law stands in for it.
  for (let slice = INLET; slice < OUTLET; slice += X) {
    for (let cell = slice; cell < slice + ROW; cell += LANES) {
      const along = mean(u[cell], u[cell + X]);
      const across = mean(v[cell], v[cell + Y]);
      const speed = squareRoot(
        squared(along) + squared(across) + squared(slopeX[cell] * along + slopeY[cell] * across)
      );
      const friction = frictionVelocity(cell);
      const shear = friction / (splat(KAPPA) * wallHeight[cell]);
      production[cell] = wallFactor[cell] * friction * speed * shear;
      dissipation[cell] = squared(friction) * shear;
    }
  }
}

/** Sets the source and the sink of k. A sink is a share of the new value, so it cannot take more than there is. */
export function setEnergySources(): void {
  for (let cell = INLET, end = OUTLET; cell < end; cell += LANES) {
    source[cell] = volume[cell] * production[cell];
    sink[cell] = (volume[cell] * dissipation[cell]) / energy[cell];
  }
}

/** Sets the source and the sink of epsilon. In the RNG model, unlike the standard one, the source depends on eta. */
export function setDissipationSources(): void {
  for (let cell = INLET, end = OUTLET; cell < end; cell += LANES) {
    // This is epsilon over k, with the k of before this step.
    const rate = squareRoot((splat(C_MU) * dissipation[cell]) / viscosity[cell]);
    const eta = squareRoot(production[cell] / (splat(C_MU) * dissipation[cell]));
    const share =
      splat(C1) - (eta * (splat(1) - eta * splat(1 / ETA_0))) / (splat(1) + splat(BETA) * eta * squared(eta));
    source[cell] = volume[cell] * rate * share * production[cell];
    sink[cell] = volume[cell] * rate * splat(C2);
    conductanceZ[cell] *= dissipationFactor[cell];
  }
}
