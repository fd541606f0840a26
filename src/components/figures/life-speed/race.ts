// Times every engine on the reader's machine. Each step of the run is one engine at one count.
import type {Simulation} from "../../kit/work/simulation.js";
import {objectsInAGrid, standardScene} from "../../models/life/baseline.js";
import {findAdapter, isEmulated} from "../../models/life/engines/gpu/device.js";
import {createLife} from "../../models/life/life.js";
import {COUNTS, TIMED_ENGINES, type TimedEngine, type TimingFrame} from "./timings.js";

/** Each engine is timed for about this many milliseconds. */
const TIMING_DURATION = 200;
/** An engine is skipped once a step is expected to take this many milliseconds. */
const TOO_SLOW = 700;

/** Times every engine on this machine, with ever more particles. Play it up to the step `TIMING_STEPS`. */
export async function race(): Promise<Simulation<TimingFrame>> {
  const adapter = await findAdapter({hardwareOnly: false});
  const frame: TimingFrame = {timings: [], unavailable: {}, gpuIsEmulated: adapter !== null && isEmulated(adapter)};
  let steps = 0;
  return {
    async step() {
      const engine = TIMED_ENGINES[steps % TIMED_ENGINES.length];
      const count = COUNTS[Math.floor(steps / TIMED_ENGINES.length)];
      steps++;
      const last = frame.timings.findLast((timing) => timing.engine === engine);
      const expected = last ? last.milliseconds * (count / last.count) ** (engine === "allPairs" ? 2 : 1) : 0;
      if (frame.unavailable[engine] || expected > TOO_SLOW) return;
      try {
        frame.timings.push({engine, count, milliseconds: await timeOf(engine, count)});
      } catch (error) {
        frame.unavailable[engine] = ((error as Error).cause as Error | undefined)?.message ?? (error as Error).message;
      }
    },
    read: () => frame
  };
}

async function timeOf(engine: TimedEngine, count: number): Promise<number> {
  const scene = standardScene(count);
  if (engine === "objects") {
    const step = objectsInAGrid(scene);
    return bestTime((steps) => {
      for (let i = 0; i < steps; i++) step();
    });
  }
  const life = await createLife(scene, {engine});
  try {
    return await bestTime(async (steps) => {
      await life.step(steps);
      // The GPU may still be working when `step` resolves.
      await life.gpu?.device.queue.onSubmittedWorkDone();
    });
  } finally {
    life.dispose();
  }
}

/** Browsers round their clocks, so quick steps are timed many at once. The first tries also warm up the compiler. */
async function bestTime(advance: (steps: number) => void | Promise<void>): Promise<number> {
  let best = Infinity;
  const deadline = performance.now() + TIMING_DURATION;
  for (let steps = 1, timed = 0; timed < 2 || performance.now() < deadline;) {
    const start = performance.now();
    await advance(steps);
    const elapsed = performance.now() - start;
    if (elapsed < TIMING_DURATION / 20) steps *= 2;
    else [best, timed] = [Math.min(best, elapsed / steps), timed + 1];
  }
  return best;
}
