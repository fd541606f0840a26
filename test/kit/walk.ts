// A small simulation, played as a figure's cells would play it.
import {Parameters} from "../../src/components/kit/parameters/parameters.js";
import {Player} from "../../src/components/kit/player/player.js";
import {InputError} from "../../src/components/models/input.js";
import {busyFor, fakeStatus, fakeStore, fakeWorkers, pass} from "./fakes.js";

/** Its distance depends on every speed that it has had, and on the step at which each action multiplied it. */
function walk({start = 0, stepTime = 0, wall = Infinity, checkpoints = false} = {}) {
  let [distance, atStepStart, speed, work] = [start, start, NaN, 0];
  return {
    set: (settings) => void (speed = settings.speed),
    act: ([factor]) => void (distance *= factor),
    async step() {
      if (stepTime > 0) await busyFor(stepTime);
      if (distance + speed > wall) throw new InputError("it hit the wall");
      atStepStart = distance += speed;
      work++;
    },
    checkpoint(kept = atStepStart) {
      return checkpoints ? () => void (distance = atStepStart = kept) : undefined;
    },
    read: (view) => ({distance, view, work}),
    save: () => `at ${distance}`
  };
}

/** Plays a walk on the screen. Its speed is a setting, and another start is another job. */
export async function playWalk({state, walker, takeTurn, viewOf = () => undefined, speed = 1, ...options} = {}) {
  const [store, status, lifetime, workers] = [
    fakeStore(state),
    fakeStatus(),
    new AbortController(),
    fakeWorkers({walk})
  ];
  const {signal} = lifetime;
  const parameters = new Parameters("walk", store, status, signal);
  const codec = {encode: String, decode: Number};
  const [speedParameter, start] = [parameters.declare("speed", speed, codec), parameters.declare("start", 0, codec)];
  const player = new Player(parameters, {status, signal, startWorker: workers.startWorker, takeTurn}, viewOf);
  let [job, updates] = [workers.jobs.walk(walker), undefined];
  const run = {player, parameters, store, status, lifetime, workers, frame: undefined};
  const runCell = async () => {
    updates?.return();
    updates = player.play(job, {speed: speedParameter.value}, options);
    for await (const frame of updates) run.frame = frame;
  };
  run.setSpeed = (value) => {
    speedParameter.set(value);
    return pass();
  };
  run.setWalker = (value) => {
    job = workers.jobs.walk(value);
    void runCell();
    return pass();
  };
  run.act = (action, ...args) => {
    player[action](...args);
    return pass();
  };
  // Cells run a moment after their inputs change.
  let lastStart = 0;
  const follow = () => {
    if (start.value !== lastStart) job = workers.jobs.walk({...walker, start: (lastStart = start.value)});
    void runCell();
  };
  let isDue = false;
  for (const parameter of [speedParameter, start])
    parameter.watch(() => {
      if (!isDue) queueMicrotask(() => ((isDue = false), follow()));
      isDue = true;
    });
  await pass();
  await run.act("setVisible", true);
  return run;
}
