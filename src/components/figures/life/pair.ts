// Two particles of different species, on their own.
import {speciesColor, speciesName} from "../../draw/palette.js";
import type {Picture} from "../../draw/picture.js";
import type {Simulation} from "../../kit/work/simulation.js";
import {nearestImage, pull} from "../../models/life/law.js";
import {createLife} from "../../models/life/life.js";
import {paramsFor, rulesFor} from "../../models/life/rules.js";
import type {Params} from "../../models/life/scene.js";

export const PAIR_REACH = 100;
const WIDTH = 750;
const MIDDLE = 125;

/** How much A is drawn to B, and B to A. */
export interface Feelings {
  aToB: number;
  bToA: number;
}

export interface PairFrame {
  params: Params;
  positions: Float32Array;
  /** Of the two together, to the right. */
  velocity: number;
  /** From A to B. */
  gap: number;
}

export async function pairOfParticles({aToB, bToA}: Feelings): Promise<Simulation<PairFrame>> {
  const params = paramsFor(rulesFor([0, aToB, bToA, 0]), {width: WIDTH, height: 2 * MIDDLE, friction: 10});
  // Half-way between the two radii, where the attraction is strongest.
  const positions = [275, MIDDLE, 275 + (params.rMin[0] + params.rMax[0]) / 2, MIDDLE];
  const life = await createLife({params, positions, velocities: [0, 0, 0, 0], kinds: [0, 1]}, {engine: "allPairs"});
  return {
    step: () => life.step(),
    async read() {
      const {positions, velocities} = await life.read();
      const velocity = (velocities[0] + velocities[2]) / 2;
      return {params, positions, velocity, gap: nearestImage(positions[2] - positions[0], WIDTH, true)};
    }
  };
}

/**
 * Lets an A and a B loose under a matrix for five seconds. Gives the speed at which they then travel together: positive
 * with A behind B, negative with B behind A, and 0 if they have parted.
 */
export async function chaseSpeed(attraction: number[]): Promise<number> {
  const species = Math.sqrt(attraction.length);
  if (species < 2) return 0;
  const pair = await pairOfParticles({aToB: attraction[1], bToA: attraction[species]});
  for (let step = 0; step < 300; step++) await pair.step();
  const {velocity, gap} = await pair.read();
  return Math.abs(gap) < PAIR_REACH ? velocity * Math.sign(gap) : 0;
}

/** The pull on one of the two, at a distance. */
function pullOn(particle: number, {attraction, rMin, rMax}: Params, distance: number): number {
  const pair = 1 + particle;
  return pull(distance, attraction[pair], rMin[pair], rMax[pair]);
}

export function pairPicture({params, positions, velocity, gap}: PairFrame): Picture {
  const speed = Math.abs(velocity);
  const note = speed < 1 ? "The pair as a whole is at rest" : `The pair travels at ${speed.toFixed(0)} units a second`;
  return {
    title: "",
    bounds: [0, 12.5, WIDTH, 2 * MIDDLE - 12.5],
    summary: `Two particles, A and B, ${Math.abs(gap).toFixed(0)} apart. ${note}.`,
    describe: () => note,
    paint(pen) {
      const radius = Math.max(5, 9 * pen.viewport.scale);
      for (const particle of [0, 1]) {
        const color = speciesColor(particle);
        const force = 100 * pullOn(particle, params, Math.abs(gap)) * Math.sign(particle === 0 ? gap : -gap);
        // The world wraps, so what leaves by one side shows at the other.
        for (const x of [-WIDTH, 0, WIDTH].map((shift) => positions[2 * particle] + shift)) {
          pen.circle(x, MIDDLE, PAIR_REACH, {stroke: color, dashed: true, opacity: 0.6});
          pen.dots([x, MIDDLE], {fill: color, radius});
          pen.text(x, MIDDLE, speciesName(particle), {dy: -radius - 10});
          pen.arrow(x, MIDDLE - 25 - 15 * particle, x + force, MIDDLE - 25 - 15 * particle, {
            stroke: color,
            width: 2.5
          });
        }
      }
    }
  };
}
