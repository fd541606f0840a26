// Numbers that say what a world is doing.
import {nearestImage} from "./law.js";
import type {Params, Particles} from "./scene.js";

/** Distances are measured from a sample of at most this many particles. */
const MAX_CENTERS = 300;

/** Half the square of the speed, averaged over the particles. Each has a mass of 1. */
export function kineticEnergy({velocities}: Pick<Particles, "velocities">): number {
  let squares = 0;
  for (let i = 0; i < velocities.length; i++) squares += velocities[i] * velocities[i];
  return squares / Math.max(2, velocities.length);
}

/**
 * The pair correlation function, in `bins` rings out to `farthest`: the number of particles at each distance from a
 * particle, divided by the number for a random scatter. `farthest` should be under half the world's size.
 */
export function pairCorrelation(
  {positions}: Pick<Particles, "positions">,
  params: Params,
  farthest: number,
  bins: number
): number[] {
  const {width, height} = params;
  const wraps = params.boundary === "wrap";
  const count = positions.length / 2;
  const centers = Math.min(count, MAX_CENTERS);
  const found = new Array<number>(bins).fill(0);
  for (let self = 0; self < centers; self++) {
    for (let other = 0; other < count; other++) {
      const dx = Math.abs(nearestImage(positions[2 * other] - positions[2 * self], width, wraps));
      const dy = Math.abs(nearestImage(positions[2 * other + 1] - positions[2 * self + 1], height, wraps));
      const squared = dx * dx + dy * dy;
      if (squared >= farthest * farthest || other === self) continue;
      // Between walls, a pair so far apart fits in only part of the world, and counts for that much more.
      const weight = wraps ? 1 : (width * height) / ((width - dx) * (height - dy));
      found[Math.min(bins - 1, Math.floor((Math.sqrt(squared) / farthest) * bins))] += weight;
    }
  }
  const density = (count - 1) / (width * height);
  const ringArea = (bin: number): number => Math.PI * (farthest / bins) ** 2 * (2 * bin + 1);
  return found.map((pairs, bin) => (count < 2 ? 0 : pairs / (centers * density * ringArea(bin))));
}

/**
 * Given a pair correlation, returns the number of neighbours in its first rings, divided by that for a random scatter.
 */
export function clustering(correlation: readonly number[], rings: number): number {
  return correlation.slice(0, rings).reduce((sum, value, bin) => sum + value * (2 * bin + 1), 0) / rings ** 2;
}
