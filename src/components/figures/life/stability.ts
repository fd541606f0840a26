// One drop of particles, simulated with short steps and with long ones.
import {rounded} from "../../draw/numbers.js";
import type {Launch} from "../../kit/work/simulation.js";
import {checkNumber} from "../../models/input.js";
import {createLife} from "../../models/life/life.js";
import {kineticEnergy} from "../../models/life/measures.js";
import {paramsFor, rulesFor} from "../../models/life/rules.js";
import type {Params, Particles} from "../../models/life/scene.js";
import {startScene} from "../../models/life/starts.js";
import {DROP_SIZE} from "./worlds.js";

const DROP_COUNT = 60;
/** The longest step of the fine drop, in milliseconds. */
const FINE_STEP = 2;
const MOST_SAMPLES = 300;

/** The settings of the job `twoDrops`. */
interface DropSettings {
  /** The coarse drop's time step, in milliseconds, from 1 to 200. */
  dt: number;
  /** How many times a second a coasting particle's speed halves. */
  friction: number;
}

export interface DropFrame {
  titles: string[];
  drops: Particles[];
  history: {seconds: number; energy: number[]}[];
  /** The longest coarse step that the run has taken, in milliseconds. */
  longestStep: number;
}

/**
 * Simulates the same drop of particles twice. In each frame, one drop takes a single step of `dt`, and the other covers
 * the same time in steps of at most 2 ms.
 */
export function twoDrops(seed: number): Launch<DropFrame, DropSettings> {
  // Each frame is cut into this many steps: several for the fine drop, and one for the coarse drop.
  const substepsOf = (dt: number): number[] => [Math.ceil(checkNumber("dt", dt, {min: 1, max: 200}) / FINE_STEP), 1];
  const paramsOf = ({dt, friction}: DropSettings): Params[] =>
    substepsOf(dt).map((substeps) =>
      paramsFor(rulesFor([0.3], {rMin: 45, rMax: 100}), {
        width: DROP_SIZE,
        height: DROP_SIZE,
        boundary: "bounce",
        friction,
        dt: dt / substeps / 1000
      })
    );

  return async (first) => {
    let settings = first;
    let longestStep = 0;
    const start = {count: DROP_COUNT, seed, start: "disc", spread: 0.5} as const;
    const worlds = await Promise.all(paramsOf(first).map((params) => createLife(startScene(params, start))));
    const readAll = (): Promise<Particles[]> => Promise.all(worlds.map((life) => life.read()));
    const history = [{seconds: 0, energy: [0, 0]}];
    return {
      set(next) {
        paramsOf(next).forEach((params, side) => worlds[side].set(params));
        settings = next;
      },
      async step() {
        await Promise.all(substepsOf(settings.dt).map((substeps, side) => worlds[side].step(substeps)));
        longestStep = Math.max(longestStep, settings.dt);
        history.push({
          seconds: history.at(-1)!.seconds + settings.dt / 1000,
          energy: (await readAll()).map(kineticEnergy)
        });
        if (history.length > MOST_SAMPLES) history.shift();
      },
      async read() {
        const titles = substepsOf(settings.dt).map(
          (substeps, side) => `${side ? "Coarse" : "Fine"}: steps of ${rounded(settings.dt / substeps)} ms`
        );
        return {titles, drops: await readAll(), history, longestStep};
      },
      dispose: () => worlds.forEach((life) => life.dispose())
    };
  };
}
