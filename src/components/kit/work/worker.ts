// The one worker script of the book. It imports whichever module a job names.
import {expose, transfer} from "comlink";
import {Host, type News} from "./executor.js";
import type {Job} from "./jobs.js";

function collectBuffers(value: unknown, buffers: Set<ArrayBufferLike>): Set<ArrayBufferLike> {
  if (ArrayBuffer.isView(value)) buffers.add(value.buffer);
  else if (typeof value === "object" && value !== null)
    for (const part of Object.values(value)) collectBuffers(part, buffers);
  return buffers;
}

const host = new Host();

expose({
  /** A job's arrays are handed over, not copied, so it must not return any that its module keeps. */
  async run(job: Job<unknown>): Promise<unknown> {
    const result = await host.run(job, (share) => postMessage({share}));
    return typeof result === "object" && result
      ? transfer(result, [...collectBuffers(result, new Set())] as Transferable[])
      : result;
  },
  launch: host.launch.bind(host),
  /** A frame's `bitmap` is handed over, which leaves it on the GPU. The rest is copied. */
  async advance(count: number, news: News): Promise<unknown> {
    const result = await host.advance(count, news);
    const {bitmap} = result.frame as {bitmap?: unknown};
    return bitmap instanceof ImageBitmap ? transfer(result, [bitmap]) : result;
  },
  save: host.save.bind(host)
});
