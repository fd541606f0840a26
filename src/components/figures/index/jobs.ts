import {type Cells, cellsOf} from "../../subjects/mesh/cells.js";
import type {Simulation} from "../../kit/work/simulation.js";
import {createLife} from "../../models/life/life.js";
import {paramsFor, rulesFor} from "../../models/life/rules.js";
import {startScene} from "../../models/life/starts.js";
import {buildMesh} from "../../models/mesh/mesh.js";

export interface Tissue {
  cells: Cells;
  kinds: Uint8Array;
}

const WIDTH = 2.4;
/** Each species keeps mildly to its own kind and follows the next, so the tissue creeps without ever clumping. */
const ATTRACTION = [0.05, 0.06, -0.2, -0.25, -0.25, 0.05, 0.06, -0.2, -0.2, -0.25, 0.05, 0.06, 0.06, -0.2, -0.25, 0.05];

/** Particle life, with a Voronoi cell around each particle. */
export async function tissue(start: {count: number; seed: number}): Promise<Simulation<Tissue>> {
  const params = paramsFor(rulesFor(ATTRACTION, {rMin: 0.06, rMax: 0.2}), {width: WIDTH, height: 1, forceScale: 2});
  const life = await createLife(startScene(params, start));
  // The first moments are only a scramble.
  await life.step(120);
  return {
    step: () => life.step(),
    async read() {
      const {positions, kinds} = await life.read();
      return {cells: cellsOf(buildMesh(positions, {bounds: [0, 0, WIDTH, 1]})), kinds};
    }
  };
}
