// The first version beside the reader's, at ever larger sizes. Each step of the run is one size.
import {jobsOf} from "../../kit/work/jobs.js";
import type {Simulation} from "../../kit/work/simulation.js";
import {Thread} from "../../kit/work/thread.js";
import type {Counters} from "../../models/ecs/counters.js";
import type {Dispatch} from "../../models/ecs/voronoi/context.js";
import {MapGenerator} from "../../models/ecs/voronoi/generator.js";
import type {Advice} from "../../models/ecs/voronoi/schema.js";
import {buildMesh} from "../../models/mesh/mesh.js";
import {uniformPoints} from "../../models/mesh/sampling/uniform.js";
import {relaxation} from "../../models/relax/create.js";
import {UNIT_SQUARE} from "../../subjects/geometry.js";
import {RELAXATIONS, SIZES} from "./sweep-sizes.js";

export interface Measures extends Counters {
  milliseconds: number;
  frames: number;
  bytesSent: number;
  /** The farthest that any site is from where cellwork/relax puts it. */
  gap: number;
}

export interface SweepFrame {
  /** For each size so far: the first version, the reader's, and the time of the diagrams alone. */
  rounds: {size: number; versions: Measures[]; diagrams: number}[];
  /** The outlines of both versions' cells, at the smallest size. */
  maps: ArrayLike<number>[][];
}

/** A small size is run again until this many points have been timed in all. The shortest time is kept. */
const POINTS_TO_TIME = 8000;

const centroidJobs = jobsOf(() => import("../../models/ecs/voronoi/centroids.js"));
const centroidThread = new Thread();
const dispatch: Dispatch = (polygons) => centroidThread.run(centroidJobs.centroidsOf(polygons));

async function quickest<Result>(
  size: number,
  work: () => Promise<Result> | Result
): Promise<[result: Result, milliseconds: number]> {
  let best: [Result, number] | undefined;
  for (let timed = 0; timed < POINTS_TO_TIME; timed += size) {
    const start = performance.now();
    const result = await work();
    best = [result, Math.min(best?.[1] ?? Infinity, performance.now() - start)];
  }
  return best!;
}

/**
 * Runs the map generator as first written and with the optimizations that `advice` turns on, and measures both. It
 * starts with the first of `SIZES`, and each step takes the next.
 */
export async function sweep(advice: Advice): Promise<Simulation<SweepFrame>> {
  const frame: SweepFrame = {rounds: [], maps: []};

  async function step(): Promise<void> {
    const size = SIZES[frame.rounds.length];
    const points = uniformPoints(size, {bounds: UNIT_SQUARE, seed: 1});
    const reference = relaxation(points, {bounds: UNIT_SQUARE});
    for (let i = 0; i < RELAXATIONS; i++) reference.step();
    const versions: Measures[] = [];
    for (const [side, followed] of [{}, advice].entries()) {
      const [generator, milliseconds] = await quickest(size, async () => {
        const fresh = new MapGenerator(UNIT_SQUARE, followed, dispatch);
        fresh.generate(points, RELAXATIONS);
        await fresh.finish();
        return fresh;
      });
      const {store, views, bytesSent} = generator.context;
      const counters = {...store.counters};
      const gap = generator
        .pointsOf(0)
        .reduce((most, value, i) => Math.max(most, Math.abs(value - reference.points[i])), 0);
      versions.push({...counters, milliseconds, frames: generator.frames, bytesSent, gap});
      frame.maps[side] ??= views.get(0)!.map(({outline}) => outline);
    }
    const [, diagram] = await quickest(size, () => {
      const mesh = buildMesh(points, {bounds: UNIT_SQUARE});
      for (let site = 0; site < size; site++) mesh.polygon(site);
    });
    frame.rounds.push({size, versions, diagrams: (RELAXATIONS + 1) * diagram});
  }

  await step();
  return {step, read: () => frame};
}
