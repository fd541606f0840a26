import {startKernel} from "../../../arena.js";
import {coreCount, maySleep, sharesMemory, startWorker} from "../platform.js";
import type {Stepper} from "../stepper.js";
import {type Kernel, WasmStepper, bytesFor} from "./stepper.js";
import {base64} from "./threads.wasm.js";

/** The sort runs on one thread, so more would gain little. */
const MAX_THREADS = 8;

/**
 * Each worker's code is text, because no way of naming a worker's file suits Node and all bundlers. It returns from the
 * kernel after each job, because a WebAssembly call that is running never switches to optimised code.
 */
const WORKER_SOURCE = `({module, memory, world, scratch}, ready) => {
  const {work} = new WebAssembly.Instance(module, {env: {memory}}).exports;
  ready();
  for (let round = 0; ; ) round = work(world, scratch, round);
}`;

export async function startThreads(capacity: number, threads = Math.min(coreCount(), MAX_THREADS)): Promise<Stepper> {
  if (!sharesMemory()) throw new Error("shared memory needs a page that is served with cross-origin isolation");
  const started = startKernel<Kernel>(base64, bytesFor(capacity, threads), {shared: true});
  if (!started) throw new Error("WebAssembly with SIMD and threads is missing, forbidden or short of memory");
  const {kernel, arena, module, memory} = started;
  const stepper = new WasmStepper("threads", kernel, arena, {capacity, threads});
  const workers = stepper.scratchAreas
    .slice(1)
    .map((scratch) => startWorker(WORKER_SOURCE, {module, memory, world: stepper.world, scratch}));
  stepper.maySleep = maySleep();
  stepper.dispose = () => workers.forEach(({stop}) => stop());
  try {
    await Promise.all(workers.map(({ready}) => ready));
  } catch (error) {
    stepper.dispose();
    throw error;
  }
  return stepper;
}
