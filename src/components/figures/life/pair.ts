// Two particles of different species, on their own.
import type {Simulation} from "../../kit/work/simulation.js";
import {nearestImage} from "../../models/life/law.js";
import {type Life, createLife} from "../../models/life/life.js";
import {paramsFor, rulesFor} from "../../models/life/rules.js";
import type {Params} from "../../models/life/scene.js";
import {PAIR_REACH, PAIR_WIDTH, PAIR_Y} from "./worlds.js";

/** The attractions between two particles. A negative one is a push. */
interface PairAttractions {
  /** How strongly A is drawn to B. */
  aToB: number;
  /** How strongly B is drawn to A. */
  bToA: number;
}

export interface PairFrame {
  params: Params;
  positions: Float32Array;
  /** The mean velocity of the two, to the right. */
  velocity: number;
  /** The signed distance from A to B. */
  gap: number;
}

/**
 * Simulates one particle of species A and one of B, alone in a world that wraps.
 *
 * ```js
 * const frame = pair.play(() => pairOfParticles({aToB: 0.5, bToA: -0.5}));
 * ```
 */
export async function pairOfParticles({aToB, bToA}: PairAttractions): Promise<Simulation<PairFrame>> {
  const params = paramsFor(rulesFor([0, aToB, bToA, 0]), {width: PAIR_WIDTH, height: 2 * PAIR_Y, friction: 10});
  // Half-way between the two radii, where the attraction is strongest.
  const positions = [275, PAIR_Y, 275 + (params.rMin[0] + params.rMax[0]) / 2, PAIR_Y];
  const life = await createLife({params, positions, velocities: [0, 0, 0, 0], kinds: [0, 1]}, {engine: "allPairs"});
  return pairSimulation(life, params);
}

/**
 * Makes a simulation for `pairPicture` from a world of two particles, A and B. `params` are those of the world's scene.
 *
 * ```js
 * const frame = pair.play(async () => pairSimulation(await createLife(scene), scene.params));
 * ```
 */
export function pairSimulation(life: Life, params: Params): Simulation<PairFrame> {
  return {
    step: () => life.step(),
    async read() {
      const {positions, velocities} = await life.read();
      const velocity = (velocities[0] + velocities[2]) / 2;
      const gap = nearestImage(positions[2] - positions[0], params.width, params.boundary === "wrap");
      return {params, positions, velocity, gap};
    }
  };
}

/**
 * Runs one A and one B for five seconds under a matrix of attractions, and gives the speed at which they then travel
 * together. It is positive with A behind B, negative with B behind A, and 0 if they have parted.
 */
export async function chaseSpeed(attraction: number[]): Promise<number> {
  const species = Math.sqrt(attraction.length);
  if (species < 2) return 0;
  const pair = await pairOfParticles({aToB: attraction[1], bToA: attraction[species]});
  for (let step = 0; step < 300; step++) await pair.step();
  const {velocity, gap} = await pair.read();
  return Math.abs(gap) < PAIR_REACH ? velocity * Math.sign(gap) : 0;
}
