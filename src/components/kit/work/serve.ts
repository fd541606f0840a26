// The worker's side of a job. This file is the package's entry `cellwork/worker`.
import {expose, transfer} from "comlink";
import {type Call, type Changes, Executor} from "./executor.js";

/**
 * Makes this worker run a module's functions as jobs, for `jobsOf` in the page. A course's build calls it for you. With
 * another bundler, it is the whole of the worker's script:
 *
 * ```ts
 * import {serveJobs} from "cellwork/worker";
 * import * as flock from "./flock.js";
 *
 * serveJobs(flock);
 * ```
 *
 * The typed arrays in a job's result are transferred and not copied, so a job must not return one that it keeps. A
 * simulation's frames are copied.
 */
export function serveJobs(module: object): void {
  const executor = new Executor(module);
  expose({
    async run(call: Call): Promise<unknown> {
      const result = await executor.run(call, (share) => postMessage({share}));
      return typeof result === "object" && result ? transfer(result, buffersIn(result)) : result;
    },
    launch: executor.launch.bind(executor),
    // Transferring a frame's bitmap leaves it on the GPU.
    async advance(count: number, changes: Changes): Promise<unknown> {
      const result = await executor.advance(count, changes);
      const bitmap = (result.frame as {bitmap?: unknown} | undefined)?.bitmap;
      return bitmap instanceof ImageBitmap ? transfer(result, [bitmap]) : result;
    },
    checkpoint: executor.checkpoint.bind(executor),
    rewind: executor.rewind.bind(executor),
    save: executor.save.bind(executor)
  });
}

/** Finds the buffers of all the typed arrays in a result. Its parts may refer to each other, so each is visited once. */
function buffersIn(result: object): Transferable[] {
  const buffers = new Set<ArrayBufferLike>();
  const parts = new Set([result]);
  // A loop over a Set also reaches the items that are added while it runs.
  for (const part of parts) {
    if (ArrayBuffer.isView(part)) buffers.add(part.buffer);
    else for (const child of Object.values(part)) if (typeof child === "object" && child !== null) parts.add(child);
  }
  return [...buffers] as Transferable[];
}
