// Particle life on the wind. Each step is the usual one, and then the air carries everything along.
import {type Life, createLife} from "../life/life.js";
import {cyclic} from "../life/matrices.js";
import {paramsFor, rulesFor} from "../life/rules.js";
import type {Params, Particles} from "../life/scene.js";
import {startScene} from "../life/starts.js";
import {MAP_SIZE} from "../map/lattice.js";
import {wrap} from "../plane.js";
import {type WindMap, sampleMap} from "../wind/wind-map.js";

/** The side of the particles' world, in their own units. */
const WORLD_SIZE = 1900;
const METRES_PER_UNIT = MAP_SIZE / WORLD_SIZE;
/** The seconds of wind in each step. */
export const SECONDS_A_STEP = 0.6;
/** Three species, each of which clings to its own kind and follows the next: small flocks with tails. */
export const FLOCKS = paramsFor(rulesFor(cyclic([0.7, 0.4, 0.05]), {rMin: 26, rMax: 170}), {
  width: WORLD_SIZE,
  height: WORLD_SIZE
});

/** Particle life that the wind carries along after each step. */
export class Drift {
  private constructor(
    private readonly life: Life,
    private readonly params: Params,
    private particles: Particles
  ) {}

  static async start(count: number, seed: number): Promise<Drift> {
    return Drift.from(await createLife(startScene(FLOCKS, {count, seed}), {engine: "grid"}), FLOCKS);
  }

  /** Lets the wind carry a world that runs with these parameters. It must be as large as that of `FLOCKS`. */
  static async from(life: Life, params: Params): Promise<Drift> {
    return new Drift(life, params, await life.read());
  }

  /** With no wind, the particles feel only each other. */
  async step(wind?: WindMap): Promise<void> {
    await this.life.step();
    const particles = await this.life.read();
    const {positions} = particles;
    for (let at = 0; wind && at < positions.length; at += 2) {
      const velocity = sampleMap(wind, positions[at] * METRES_PER_UNIT, positions[at + 1] * METRES_PER_UNIT);
      for (const axis of [0, 1]) {
        positions[at + axis] = wrap(
          positions[at + axis] + (velocity[axis] * SECONDS_A_STEP) / METRES_PER_UNIT,
          0,
          WORLD_SIZE
        );
      }
    }
    this.particles = particles;
    await this.life.load({params: this.params, ...particles});
  }

  /** With positions in the map's metres. */
  read(): Omit<Particles, "velocities"> {
    return {positions: this.particles.positions.map((value) => value * METRES_PER_UNIT), kinds: this.particles.kinds};
  }

  dispose(): void {
    this.life.dispose();
  }
}
