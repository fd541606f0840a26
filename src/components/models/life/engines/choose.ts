import {InputError} from "../../input.js";
import type {Force} from "../law.js";
import {sumOverAllPairs} from "./all-pairs.js";
import {CustomGridForces} from "./custom-grid.js";
import {findAdapter} from "./gpu/device.js";
import {DeviceLossFallback} from "./gpu/fallback.js";
import {startGpu} from "./gpu/stepper.js";
import {GridForces} from "./grid.js";
import {coreCount} from "./platform.js";
import {JavaScriptStepper} from "./javascript.js";
import type {EngineName, Stepper} from "./stepper.js";
import {startSimd} from "./wasm/stepper.js";
import {startThreads} from "./wasm/threads.js";

/**
 * The code that computes the steps. All engines give the same result, apart from rounding:
 *
 * - "auto" picks the fastest that can run here, for the number of particles.
 * - "allPairs" tests every pair, and is the reference for the others.
 * - "grid" tests only nearby pairs, in JavaScript.
 * - "simd" does the same in WebAssembly, four particles at a time.
 * - "threads" runs "simd" on several cores. In a browser it needs cross-origin isolation.
 * - "gpu" runs on WebGPU.
 */
export type Engine = "auto" | EngineName;

/** With fewer particles, starting the other threads or the GPU takes longer than a whole step of `simd`. */
const MIN_FOR_THREADS = 8000;
const MIN_FOR_GPU = 30_000;

/** The engines to try, fastest first. */
export function candidatesFor(engine: Engine, count: number): EngineName[] {
  if (engine !== "auto") return [engine];
  const gpu: EngineName[] = count >= MIN_FOR_GPU ? ["gpu"] : [];
  const threads: EngineName[] = count >= MIN_FOR_THREADS && coreCount() > 1 ? ["threads"] : [];
  return [...gpu, ...threads, "simd", "grid"];
}

export async function startStepper(engine: Engine, count: number, force?: Force): Promise<Stepper> {
  // Room to add some particles without starting again.
  const capacity = Math.ceil(1.1 * count) + 1000;
  const cpuEngines = candidatesFor("auto", count).filter((name) => name !== "gpu");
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
      const adapter = await findAdapter({hardwareOnly: engine === "auto"});
      if (!adapter) throw new Error("WebGPU is missing or has no adapter");
      return new DeviceLossFallback(await startGpu(adapter, count, capacity), () => startFirst(cpuEngines));
    }
  };

  async function startFirst([name, ...rest]: EngineName[]): Promise<Stepper> {
    try {
      return await starters[name]();
    } catch (cause) {
      if (rest.length > 0) return startFirst(rest);
      throw new InputError(`engine "${name}" cannot run here: ${(cause as Error).message}; use "auto"`, {cause});
    }
  }

  return startFirst(candidatesFor(engine, count));
}
