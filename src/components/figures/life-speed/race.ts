// Times every engine on the reader's machine. Each step of the run is one engine at one count.
import type {Simulation} from "../../kit/work/simulation.js";
import {objectsInAGrid, standardScene} from "../../models/life/baseline.js";
import {findAdapter, isEmulated} from "../../models/life/engines/gpu/device.js";
import {createLife} from "../../models/life/life.js";
import {COUNTS, RUNNERS, type RaceFrame, type Runner} from "./runners.js";

/** In milliseconds: how long an engine is timed for, and the step beyond which it is not worth waiting for. */
const SPELL = 200;
const TOO_SLOW = 700;

export async function race(): Promise<Simulation<RaceFrame>> {
  const adapter = await findAdapter({hardwareOnly: false});
  const frame: RaceFrame = {laps: [], absent: {}, gpuIsEmulated: adapter !== null && isEmulated(adapter)};
  let heat = 0;
  return {
    async step() {
      const [runner, count] = [RUNNERS[heat % RUNNERS.length], COUNTS[Math.floor(heat++ / RUNNERS.length)]];
      const last = frame.laps.findLast((lap) => lap.runner === runner);
      const expected = last ? last.milliseconds * (count / last.count) ** (runner === "allPairs" ? 2 : 1) : 0;
      if (frame.absent[runner] || expected > TOO_SLOW) return;
      try {
        frame.laps.push({runner, count, milliseconds: await timeOf(runner, count)});
      } catch (error) {
        frame.absent[runner] = ((error as Error).cause as Error | undefined)?.message ?? (error as Error).message;
      }
    },
    read: () => frame
  };
}

async function timeOf(runner: Runner, count: number): Promise<number> {
  const scene = standardScene(count);
  if (runner === "objects") {
    const step = objectsInAGrid(scene);
    return bestTime((steps) => {
      for (let i = 0; i < steps; i++) step();
    });
  }
  const life = await createLife(scene, {engine: runner});
  try {
    return await bestTime((steps) => life.step(steps));
  } finally {
    life.dispose();
  }
}

/** Browsers blur their clocks, so quick steps are timed many at once. The first tries also let the compiler warm up. */
async function bestTime(advance: (steps: number) => void | Promise<void>): Promise<number> {
  let best = Infinity;
  const deadline = performance.now() + SPELL;
  for (let steps = 1, timed = 0; timed < 2 || performance.now() < deadline;) {
    const start = performance.now();
    await advance(steps);
    const elapsed = performance.now() - start;
    if (elapsed < SPELL / 20) steps *= 2;
    else [best, timed] = [Math.min(best, elapsed / steps), timed + 1];
  }
  return best;
}
