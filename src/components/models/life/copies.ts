// A world that wraps can be shown as copies of itself that tile the plane.
import type {Bounds, Point} from "../plane.js";
import type {Particles} from "./scene.js";

/** A copy that shows by less than this share of its size is left out, so a view of exactly the world has one copy. */
const SLIVER = 1e-3;

/** Finds the copies within `reach` of a place, along one axis. Returns where the first starts, and their number. */
export function copiesAlong(place: number, reach: number, period: number): [start: number, count: number] {
  const sliver = SLIVER * Math.min(period, reach);
  const [first, last] = [place - reach + sliver, place + reach - sliver].map((end) => Math.floor(end / period));
  return [first * period, last - first + 1];
}

/** Gives the lower left corner of each copy of the world that meets the view. */
export function copiesIn([x0, y0, x1, y1]: Bounds, [width, height]: Point): Point[] {
  const [left, across] = copiesAlong((x0 + x1) / 2, (x1 - x0) / 2, width);
  const [bottom, up] = copiesAlong((y0 + y1) / 2, (y1 - y0) / 2, height);
  return Array.from({length: across * up}, (_, i) => [
    left + (i % across) * width,
    bottom + Math.floor(i / across) * height
  ]);
}

/** Particles as a picture needs them. Far from the first copy, positions need 64 bits. */
export interface ShownParticles {
  /** The positions (x0, y0, x1, y1, …). */
  positions: Float32Array | Float64Array;
  /** The species of each particle, from 0. */
  kinds: Uint8Array;
  /** The velocities (vx0, vy0, vx1, vy1, …), which give tails at night. */
  velocities?: Float32Array;
}

/** Gives the particles of the copies at these corners that lie within the view. */
export function particlesInView(particles: ShownParticles, corners: readonly Point[], view: Bounds): ShownParticles {
  if (corners.length === 1 && corners[0].every((value) => value === 0)) return particles;
  const {positions, kinds, velocities = new Float32Array(positions.length)} = particles;
  const room = corners.length * kinds.length;
  const shown: Omit<Particles, "positions"> & {positions: Float64Array} = {
    positions: new Float64Array(2 * room),
    velocities: new Float32Array(2 * room),
    kinds: new Uint8Array(room)
  };
  let count = 0;
  for (const [left, bottom] of corners) {
    for (let i = 0; i < kinds.length; i++) {
      const x = left + positions[2 * i];
      const y = bottom + positions[2 * i + 1];
      if (x < view[0] || y < view[1] || x > view[2] || y > view[3]) continue;
      shown.positions[2 * count] = x;
      shown.positions[2 * count + 1] = y;
      shown.velocities[2 * count] = velocities[2 * i];
      shown.velocities[2 * count + 1] = velocities[2 * i + 1];
      shown.kinds[count++] = kinds[i];
    }
  }
  return {
    positions: shown.positions.subarray(0, 2 * count),
    velocities: shown.velocities.subarray(0, 2 * count),
    kinds: shown.kinds.subarray(0, count)
  };
}
