import type {Simulation} from "../../kit/work/simulation.js";
import {createLife} from "../../models/life/life.js";
import {paramsFor, rulesFor} from "../../models/life/rules.js";
import {startScene} from "../../models/life/starts.js";
import {buildMesh} from "../../models/mesh/mesh.js";
import {type Cells, cellsOf} from "../../subjects/mesh/cells.js";

/** One frame of the simulation on the front page. */
export interface Tissue {
  /** The Voronoi cell of each particle. */
  cells: Cells;
  /** The species of each particle. */
  kinds: Uint8Array;
}

const WIDTH = 2.4;
/** Each species is weakly attracted to itself and to the next, so the particles keep moving without clumping. */
const ATTRACTION = [0.05, 0.06, -0.2, -0.25, -0.25, 0.05, 0.06, -0.2, -0.2, -0.25, 0.05, 0.06, 0.06, -0.2, -0.25, 0.05];

/** Simulates `count` particles of particle life from a `seed`, with a Voronoi cell around each. */
export async function tissue(start: {count: number; seed: number}): Promise<Simulation<Tissue>> {
  const params = paramsFor(rulesFor(ATTRACTION, {rMin: 0.06, rMax: 0.2}), {width: WIDTH, height: 1, forceScale: 2});
  const life = await createLife(startScene(params, start));
  // The random start is skipped, so that the first frame already shows a pattern.
  await life.step(120);
  return {
    step: () => life.step(),
    dispose: () => life.dispose(),
    async read() {
      const {positions, kinds} = await life.read();
      return {cells: cellsOf(buildMesh(positions, {bounds: [0, 0, WIDTH, 1]})), kinds};
    }
  };
}
