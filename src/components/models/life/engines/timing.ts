// Finds which engine is fastest by trying each on the world itself.
import type {CheckedScene} from "../scene.js";
import {now} from "./platform.js";
import type {Stepper} from "./stepper.js";

/** In milliseconds. A browser's clock may tick only once a millisecond, so a shorter batch cannot be timed well. */
const SHORTEST_BATCH = 4;
const LONGEST_TRIAL = 600;
/** If a step takes fewer milliseconds than this, starting another engine would cost more time than it could save. */
const QUICK_STEP = 0.5;
/** A time counts as better only if it is below this share of the other, so that noise decides nothing. */
const CLEARLY_BETTER = 0.8;

/**
 * Returns the milliseconds that a step of a scene takes. A batch also pays for warming up and for the wait at its end,
 * which for a GPU in Firefox is 100 ms. So the batches grow until the time for each step stops falling.
 */
export async function timeStep(stepper: Stepper, {params, ...particles}: CheckedScene): Promise<number> {
  await stepper.write(particles, params);
  const deadline = now() + LONGEST_TRIAL;
  for (let steps = 1, best = Infinity; ; steps *= 4) {
    const start = now();
    await stepper.step(steps);
    await stepper.gpu?.device.queue.onSubmittedWorkDone().catch(() => {});
    const elapsed = now() - start;
    const hasLevelled = elapsed >= SHORTEST_BATCH && elapsed / steps > CLEARLY_BETTER * best;
    best = Math.min(best, elapsed / steps);
    if (hasLevelled || best < QUICK_STEP || now() + 2 * elapsed > deadline) return best;
  }
}

/**
 * Returns the engine that is fastest on a scene, and disposes of the others. A rival that cannot start is passed over.
 * The winner's particles have moved, so write them again.
 */
export async function fastestOf(
  first: Stepper,
  rivals: readonly (() => Promise<Stepper>)[],
  scene: CheckedScene
): Promise<Stepper> {
  if (rivals.length === 0) return first;
  let best = {stepper: first, time: await timeStep(first, scene)};
  for (const start of rivals) {
    if (best.time < QUICK_STEP) break;
    const stepper = await start().catch(() => null);
    if (!stepper) continue;
    const time = await timeStep(stepper, scene);
    const isFaster = time < CLEARLY_BETTER * best.time;
    (isFaster ? best.stepper : stepper).dispose();
    if (isFaster) best = {stepper, time};
  }
  return best.stepper;
}
