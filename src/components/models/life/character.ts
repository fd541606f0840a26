// Four numbers that sum up a small world, by which many worlds can be compared.
import {nearestImage} from "./law.js";
import {USUAL} from "./rules.js";
import type {Params, Particles} from "./scene.js";

/** Neighbours count as close within half a reach. */
const CLOSE = USUAL.rMax / 2;
/** Particles this near belong to one body. It is less than rMin, or most of a gas would count as one body too. */
const TOUCHING = 0.8 * USUAL.rMin;
/**
 * A body swims if it has this many particles and this speed. Its coherence is its speed over its particles' mean speed.
 */
const SWIMMER = {size: 10, speed: 20, coherence: 0.8};

export interface Character {
  /** The mean speed of the particles. */
  motion: number;
  /** How many close neighbours a particle has, over what a random scatter gives. */
  clustering: number;
  /** The share of close neighbours that are of another species, over what random species give. It is 0 if unmixed. */
  mixing: number;
  /** The number of separate bodies that travel, each in one direction. */
  swimmers: number;
}

export const TRAITS = ["motion", "clustering", "mixing", "swimmers"] as const;

/** Measures a world that wraps and has the usual radii. It looks at every pair, so the world should be small. */
export function characterOf({positions, velocities, kinds}: Particles, {width, height}: Params): Character {
  const count = kinds.length;
  // The bodies are found by union–find: each particle points toward the one that stands for its body.
  const parents = Int32Array.from(kinds.keys());
  const bodyOf = (particle: number): number => {
    while (parents[particle] !== particle) {
      // Pointing to the grandparent halves the path for the next search.
      parents[particle] = parents[parents[particle]];
      particle = parents[particle];
    }
    return particle;
  };
  let [close, closeUnlike, unlike] = [0, 0, 0];
  for (let self = 0; self < count; self++) {
    for (let other = 0; other < self; other++) {
      const dx = nearestImage(positions[2 * other] - positions[2 * self], width, true);
      const dy = nearestImage(positions[2 * other + 1] - positions[2 * self + 1], height, true);
      const isUnlike = Number(kinds[other] !== kinds[self]);
      unlike += isUnlike;
      if (dx * dx + dy * dy >= CLOSE * CLOSE) continue;
      close++;
      closeUnlike += isUnlike;
      if (dx * dx + dy * dy < TOUCHING * TOUCHING) parents[bodyOf(self)] = bodyOf(other);
    }
  }

  // Each body has the sums of its particles' velocities and speeds.
  const bodies = Array.from(kinds, () => ({size: 0, vx: 0, vy: 0, speeds: 0}));
  for (let particle = 0; particle < count; particle++) {
    const [body, vx, vy] = [bodies[bodyOf(particle)], velocities[2 * particle], velocities[2 * particle + 1]];
    body.size++;
    body.vx += vx;
    body.vy += vy;
    body.speeds += Math.sqrt(vx * vx + vy * vy);
  }
  const swimmers = bodies.filter(
    ({size, vx, vy, speeds}) =>
      size >= SWIMMER.size && Math.sqrt(vx * vx + vy * vy) >= Math.max(SWIMMER.speed * size, SWIMMER.coherence * speeds)
  );
  const pairs = (count * (count - 1)) / 2;
  return {
    motion: bodies.reduce((sum, {speeds}) => sum + speeds, 0) / Math.max(1, count),
    clustering: close && close / ((pairs * Math.PI * CLOSE * CLOSE) / (width * height)),
    mixing: closeUnlike && closeUnlike / close / (unlike / pairs),
    swimmers: swimmers.length
  };
}
