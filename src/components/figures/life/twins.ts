// Two worlds from one seed that differ in one thing.
import type {Launch} from "../../kit/work/simulation.js";
import {createLife} from "../../models/life/life.js";
import {symmetric} from "../../models/life/matrices.js";
import {clustering, kineticEnergy, pairCorrelation} from "../../models/life/measures.js";
import {USUAL, paramsFor, rulesFor} from "../../models/life/rules.js";
import type {Params, Particles} from "../../models/life/scene.js";
import {dealKinds, startScene} from "../../models/life/starts.js";
import {voronoiEdges} from "./cells.js";

export const TWIN_SIZE = 1250;
/** The pair correlation goes out to two reaches, in so many rings for each. */
export const RINGS_PER_REACH = 12;
const STEPS_PER_SAMPLE = 10;
const MOST_SAMPLES = 240;
const NUDGE = 0.001;

interface Difference {
  label: string;
  titles: [string, string];
  /** What is changed in the first world. The second is always as the controls say. */
  change(params: Params): Partial<Params>;
}

export const DIFFERENCES: Record<string, Difference> = {
  symmetry: {
    label: "Symmetry",
    titles: ["Symmetric", "Asymmetric"],
    change: ({attraction}) => ({attraction: symmetric(attraction)})
  },
  friction: {
    label: "Friction",
    titles: ["A quarter of the friction", "Full friction"],
    change: ({frictionHalfLife}) => ({frictionHalfLife: 4 * frictionHalfLife})
  },
  core: {
    label: "rMin",
    titles: ["rMin of 15", "rMin of 30"],
    change: ({rMin}) => ({rMin: Array.from(rMin, (radius) => radius / 2)})
  },
  edges: {label: "Edges", titles: ["Walls", "Wrapping"], change: () => ({boundary: "bounce"})},
  nudge: {label: "One tiny nudge", titles: ["Nudged", "Left alone"], change: () => ({})}
};

export interface TwinSettings {
  attraction: number[];
  friction: number;
  cells?: boolean;
}

export interface Twin extends Particles {
  title: string;
  walled: boolean;
  correlation: number[];
  cells: Float64Array | null;
}

export interface TwinFrame {
  twins: Twin[];
  history: {seconds: number; energy: number[]; clustering: number[]}[];
}

export function twinWorlds(start: {count: number; seed: number; difference: string}): Launch<TwinFrame, TwinSettings> {
  const {titles, change} = DIFFERENCES[start.difference];
  const paramsOfBoth = ({attraction, friction}: TwinSettings): Params[] => {
    const params = paramsFor(rulesFor(attraction), {width: TWIN_SIZE, height: TWIN_SIZE, friction});
    return [{...params, ...change(params)}, params];
  };

  return async (first) => {
    let [settings, params] = [first, paramsOfBoth(first)];
    const scenes = params.map((each) => startScene(each, {count: start.count, seed: start.seed}));
    if (start.difference === "nudge") scenes[0].positions[0] += NUDGE;
    const lives = await Promise.all(scenes.map((scene) => createLife(scene)));
    const readBoth = (): Promise<Particles[]> => Promise.all(lives.map((life) => life.read()));
    const history: TwinFrame["history"] = [];
    let [steps, correlations] = [0, [] as number[][]];

    async function sample(): Promise<void> {
      const both = await readBoth();
      correlations = both.map((particles, side) =>
        pairCorrelation(particles, params[side], 2 * USUAL.rMax, 2 * RINGS_PER_REACH)
      );
      history.push({
        seconds: steps * USUAL.dt,
        energy: both.map(kineticEnergy),
        clustering: correlations.map((correlation) => clustering(correlation, RINGS_PER_REACH / 2))
      });
      if (history.length > MOST_SAMPLES) history.shift();
    }

    await sample();
    return {
      async set(next) {
        const both = paramsOfBoth(next);
        for (const [side, life] of lives.entries()) {
          const {species} = both[side];
          if (species === params[side].species) life.set(both[side]);
          else await life.load({...(await life.read()), params: both[side], kinds: dealKinds(start.count, species)});
        }
        [settings, params] = [next, both];
      },
      async step() {
        for (const life of lives) await life.step();
        if (++steps % STEPS_PER_SAMPLE === 0) await sample();
      },
      async read() {
        const twins = (await readBoth()).map((particles, side) => ({
          ...particles,
          title: titles[side],
          walled: params[side].boundary === "bounce",
          correlation: correlations[side],
          cells: settings.cells ? voronoiEdges(particles.positions, params[side]) : null
        }));
        return {twins, history};
      }
    };
  };
}
