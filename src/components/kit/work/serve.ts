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
      return typeof result === "object" && result
        ? transfer(result, [...collectBuffers(result, new Set())] as Transferable[])
        : result;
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

function collectBuffers(value: unknown, buffers: Set<ArrayBufferLike>): Set<ArrayBufferLike> {
  if (ArrayBuffer.isView(value)) buffers.add(value.buffer);
  else if (typeof value === "object" && value !== null)
    for (const part of Object.values(value)) collectBuffers(part, buffers);
  return buffers;
}
