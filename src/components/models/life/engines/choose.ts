import {InputError} from "../../input.js";
import type {Force} from "../law.js";
import type {CheckedScene} from "../scene.js";
import {sumOverAllPairs} from "./all-pairs.js";
import {CustomGridForces} from "./custom-grid.js";
import {findAdapter} from "./gpu/device.js";
import {DeviceLossFallback} from "./gpu/fallback.js";
import {startGpu} from "./gpu/stepper.js";
import {GridForces} from "./grid.js";
import {coreCount, sharesMemory, webGpu} from "./platform.js";
import {JavaScriptStepper} from "./javascript.js";
import type {EngineName, Stepper} from "./stepper.js";
import {fastestOf} from "./timing.js";
import {startSimd} from "./wasm/stepper.js";
import {startThreads} from "./wasm/threads.js";

/**
 * The code that computes the steps. All engines give the same result, apart from rounding:
 *
 * - "auto" times the engines on the world itself, and takes the fastest.
 * - "allPairs" tests every pair, and is the reference for the others.
 * - "grid" tests only nearby pairs, in JavaScript.
 * - "simd" does the same in WebAssembly, four particles at a time.
 * - "threads" runs "simd" on several cores. In a browser it needs cross-origin isolation.
 * - "gpu" runs on WebGPU.
 */
export type Engine = "auto" | EngineName;

/**
 * A run on the GPU cannot be repeated to the bit. So that a link to a smaller world than this always replays, "auto"
 * keeps such a world on the processor, however fast the GPU is.
 */
const FEWEST_ON_GPU = 30_000;

/** The engines that "auto" times against one thread of the processor. */
export function rivalsFor(count: number): EngineName[] {
  const threads: EngineName[] = sharesMemory() && coreCount() > 1 ? ["threads"] : [];
  const gpu: EngineName[] = webGpu() && count >= FEWEST_ON_GPU ? ["gpu"] : [];
  return [...threads, ...gpu];
}

/** Starts an engine by name, with room for this many particles and some more. */
export async function startStepper(name: EngineName, count: number, force?: Force): Promise<Stepper> {
  const capacity = Math.ceil(1.1 * count) + 1000;
  const starters: Record<EngineName, () => Stepper | Promise<Stepper>> = {
    allPairs: () =>
      new JavaScriptStepper("allPairs", capacity, {
        sum: (params, particles, forces) => sumOverAllPairs(params, particles, forces, force)
      }),
    grid: () =>
      new JavaScriptStepper("grid", capacity, force ? new CustomGridForces(capacity, force) : new GridForces(capacity)),
    simd: () => startSimd(capacity),
    threads: () => startThreads(capacity),
    async gpu() {
      const adapter = await findAdapter({hardwareOnly: false});
      if (!adapter) throw new Error("WebGPU is missing or has no adapter");
      const startFallback = (): Promise<Stepper> => startStepper("threads", count).catch(() => startOneThread(count));
      return new DeviceLossFallback(await startGpu(adapter, count, capacity), startFallback);
    }
  };
  try {
    return await starters[name]();
  } catch (cause) {
    throw new InputError(`engine "${name}" cannot run here: ${(cause as Error).message}; use "auto"`, {cause});
  }
}

/** Prefers "simd" to "grid" without timing them. They round differently, and a link must always replay the same way. */
function startOneThread(count: number): Promise<Stepper> {
  return startStepper("simd", count).catch(() => startStepper("grid", count));
}

/** Starts the engine that is fastest on this scene, on this machine. */
export async function startFastest(scene: CheckedScene): Promise<Stepper> {
  const count = scene.kinds.length;
  const rivals = rivalsFor(count).map((name) => async () => {
    // An emulated GPU is never the fastest, and timing it would take seconds.
    if (name === "gpu" && !(await findAdapter({hardwareOnly: true}))) throw new Error("the GPU is emulated");
    return startStepper(name, count);
  });
  return fastestOf(await startOneThread(count), rivals, scene);
}
