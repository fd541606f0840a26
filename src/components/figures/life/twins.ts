// Two worlds from one seed that differ in one thing.
import type {Launch} from "../../kit/work/simulation.js";
import {createLife} from "../../models/life/life.js";
import {symmetric} from "../../models/life/matrices.js";
import {clustering, kineticEnergy, pairCorrelation} from "../../models/life/measures.js";
import {USUAL, paramsFor, rulesFor} from "../../models/life/rules.js";
import type {Params, Particles} from "../../models/life/scene.js";
import {dealKinds, startScene} from "../../models/life/starts.js";
import {cellEdges} from "../../models/mesh/edges.js";
import {buildMesh} from "../../models/mesh/mesh.js";
import {periodicMesh} from "../../models/mesh/periodic.js";
import type {Bounds} from "../../models/plane.js";
import {type DIFFERENCE_NAMES, RINGS_PER_REACH, TWIN_SIZE} from "./worlds.js";

const STEPS_PER_SAMPLE = 10;
const MOST_SAMPLES = 240;
const NUDGE = 0.001;

interface Difference {
  titles: [string, string];
  /** What is changed in the first world. The second is always as the controls say. */
  change(params: Params): Partial<Params>;
}

const DIFFERENCES: Record<keyof typeof DIFFERENCE_NAMES, Difference> = {
  symmetry: {
    titles: ["Symmetric", "Asymmetric"],
    change: ({attraction}) => ({attraction: symmetric(attraction)})
  },
  friction: {
    titles: ["A quarter of the friction", "Full friction"],
    change: ({frictionHalfLife}) => ({frictionHalfLife: 4 * frictionHalfLife})
  },
  core: {
    titles: ["rMin of 15", "rMin of 30"],
    change: ({rMin}) => ({rMin: Array.from(rMin, (radius) => radius / 2)})
  },
  edges: {titles: ["Walls", "Wrapping"], change: () => ({boundary: "bounce"})},
  nudge: {titles: ["Nudged", "Left alone"], change: () => ({})}
};

/** The settings of the job `twinWorlds`, which can change as it runs. */
interface TwinSettings {
  /** The attraction of each species to each, row by row. */
  attraction: number[];
  /** How many times a second a coasting particle's speed halves. */
  friction: number;
  /** If true, each frame has the particles' Voronoi cells. It defaults to false. */
  cells?: boolean;
}

interface Twin extends Particles {
  title: string;
  walled: boolean;
  correlation: number[];
  cells: Float64Array | null;
}

export interface TwinFrame {
  twins: Twin[];
  history: {seconds: number; energy: number[]; clustering: number[]}[];
}

/** How the twin worlds start. */
interface TwinStart {
  /** The number of particles in each world. */
  count: number;
  /** The seed of their places, which are the same in both. */
  seed: number;
  /** The one thing in which the first world differs from the second. */
  difference: keyof typeof DIFFERENCE_NAMES;
}

/** Simulates two worlds that start alike and differ in one thing, and measures both as they run. */
export function twinWorlds(start: TwinStart): Launch<TwinFrame, TwinSettings> {
  const {titles, change} = DIFFERENCES[start.difference];
  const paramsOfBoth = ({attraction, friction}: TwinSettings): Params[] => {
    const params = paramsFor(rulesFor(attraction), {width: TWIN_SIZE, height: TWIN_SIZE, friction});
    return [{...params, ...change(params)}, params];
  };

  return async (first) => {
    let [settings, params] = [first, paramsOfBoth(first)];
    const scenes = params.map((each) => startScene(each, {count: start.count, seed: start.seed}));
    if (start.difference === "nudge") scenes[0].positions[0] += NUDGE;
    const worlds = await Promise.all(scenes.map((scene) => createLife(scene)));
    const readBoth = (): Promise<Particles[]> => Promise.all(worlds.map((life) => life.read()));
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
        for (const [side, life] of worlds.entries()) {
          const {species} = both[side];
          if (species === params[side].species) life.set(both[side]);
          else await life.load({...(await life.read()), params: both[side], kinds: dealKinds(start.count, species)});
        }
        [settings, params] = [next, both];
      },
      async step() {
        for (const life of worlds) await life.step();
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
      },
      dispose: () => worlds.forEach((life) => life.dispose())
    };
  };
}

/** The edges of the particles' Voronoi cells. In a world that wraps, the cells wrap too. */
export function voronoiEdges(positions: Float32Array, {width, height, boundary}: Params): Float64Array {
  if (positions.length === 0) return new Float64Array(0);
  const bounds: Bounds = [0, 0, width, height];
  return cellEdges(boundary === "wrap" ? periodicMesh(positions, {bounds}).padded : buildMesh(positions, {bounds}));
}
