// Changes to a world that is running. Each returns new particles, and leaves the old ones as they were.
import {MAX_POINTS, type Point, clamp, wrap} from "../plane.js";
import {seededRandom} from "../random.js";
import {nearestImage} from "./law.js";
import type {Params, Particles} from "./scene.js";
import {type Region, dealKinds, regionOf, ringRegion, throwDarts} from "./starts.js";

export interface Circle {
  center: Point;
  radius: number;
}

/** A push moves a particle this fraction of the way to the circle's edge. */
const PUSH_FRACTION = 0.5;

function offsetOf({positions}: Particles, particle: number, [x, y]: Point, {width, height, boundary}: Params): Point {
  const wraps = boundary === "wrap";
  return [
    nearestImage(positions[2 * particle] - x, width, wraps),
    nearestImage(positions[2 * particle + 1] - y, height, wraps)
  ];
}

function lengthOf([dx, dy]: Point): number {
  return Math.sqrt(dx * dx + dy * dy);
}

/** The indices of the particles in the circle, in order. */
export function within(particles: Particles, params: Params, {center, radius}: Circle): number[] {
  const found: number[] = [];
  for (let i = 0; i < particles.kinds.length; i++) {
    if (lengthOf(offsetOf(particles, i, center, params)) < radius) found.push(i);
  }
  return found;
}

/** Returns the particle in the circle that is nearest to its centre, or -1 if there is none. */
export function nearestWithin(particles: Particles, params: Params, circle: Circle): number {
  const distance = (particle: number): number => lengthOf(offsetOf(particles, particle, circle.center, params));
  return within(particles, params, circle).reduce(
    (best, i) => (best < 0 || distance(i) < distance(best) ? i : best),
    -1
  );
}

export function pushed(particles: Particles, params: Params, circle: Circle): Particles {
  const positions = particles.positions.slice();
  for (const particle of within(particles, params, circle)) {
    const offset = offsetOf(particles, particle, circle.center, params);
    const stretch = PUSH_FRACTION * (circle.radius / (lengthOf(offset) || circle.radius) - 1);
    [params.width, params.height].forEach((size, axis) => {
      const moved = positions[2 * particle + axis] + stretch * offset[axis];
      // Reflect off the walls. Clamping would pile every particle near a corner onto one point.
      const mirrored = clamp(size - Math.abs(size - Math.abs(moved)), 0, size);
      positions[2 * particle + axis] = params.boundary === "wrap" ? wrap(moved, 0, size) : mirrored;
    });
  }
  return {...particles, positions};
}

export function without({positions, velocities, kinds}: Particles, indices: readonly number[]): Particles {
  const gone = new Uint8Array(kinds.length);
  for (const index of indices) gone[index] = 1;
  return {
    positions: positions.filter((_, i) => !gone[i >> 1]),
    velocities: velocities.filter((_, i) => !gone[i >> 1]),
    kinds: kinds.filter((_, i) => !gone[i])
  };
}

/** Adds particles at rest, at free places in the circle. Its centre must be in the world. */
export function sprinkled(
  particles: Particles,
  params: Params,
  circle: Circle,
  count: number,
  seed: number
): Particles {
  const taken = within(particles, params, circle).flatMap((i) => [...particles.positions.subarray(2 * i, 2 * i + 2)]);
  return added(particles, params, ringRegion(circle.center, 0, circle.radius), {count, seed, taken});
}

/** Changes the count by removing the last particles, or by adding some at free places all over the world. */
export function withCount(particles: Particles, params: Params, count: number, seed: number): Particles {
  const {positions, velocities, kinds} = particles;
  if (count > kinds.length) {
    return added(particles, params, regionOf(params, "random", 1), {
      count: count - kinds.length,
      seed,
      taken: positions
    });
  }
  return {
    positions: positions.slice(0, 2 * count),
    velocities: velocities.slice(0, 2 * count),
    kinds: kinds.slice(0, count)
  };
}

function added(
  old: Particles,
  params: Params,
  region: Region,
  more: {count: number; seed: number; taken: ArrayLike<number>}
): Particles {
  const first = old.kinds.length;
  const kinds = dealKinds(Math.min(more.count, MAX_POINTS - first), params.species, first);
  const total = first + kinds.length;
  const all = {
    positions: new Float32Array(2 * total),
    velocities: new Float32Array(2 * total),
    kinds: new Uint8Array(total)
  };
  for (const name of ["positions", "velocities", "kinds"] as const) all[name].set(old[name]);
  all.positions.set(throwDarts(params, region, {kinds, random: seededRandom(more.seed), taken: more.taken}), 2 * first);
  all.kinds.set(kinds, first);
  return all;
}
