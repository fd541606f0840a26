import {wrap} from "comlink";
import {Host} from "./executor.js";
import type {Task} from "./jobs.js";

/** The place where one line of work runs: a worker for jobs, started when first needed, and the page for functions. */
export class Thread {
  private readonly local = new Host();
  private remote?: {worker: Worker; host: Host};
  private readonly abandon = new Set<(reason: Error) => void>();

  constructor(private readonly onProgress: (share: number) => void = () => {}) {}

  /** Acts on the host that suits the task. Rejects if the worker dies or is stopped meanwhile. */
  use<Result>(task: Task<unknown>, action: (host: Host) => Promise<Result>): Promise<Result> {
    if (typeof task === "function") return action(this.local);
    return new Promise((resolve, reject) => {
      this.abandon.add(reject);
      action((this.remote ??= this.start()).host)
        .then(resolve, reject)
        .finally(() => this.abandon.delete(reject));
    });
  }

  stop(reason = new Error("the work was stopped")): void {
    this.remote?.worker.terminate();
    this.remote = undefined;
    for (const reject of this.abandon) reject(reason);
    this.abandon.clear();
  }

  private start(): {worker: Worker; host: Host} {
    const worker = new Worker(import.meta.resolve("./worker.js"), {type: "module"});
    worker.onmessage = ({data}: MessageEvent<{share?: number}>) =>
      data.share !== undefined && this.onProgress(data.share);
    worker.onerror = ({message}) =>
      this.stop(new Error(`the background worker failed: ${message ?? "it could not be loaded"}`));
    return {worker, host: wrap(worker) as unknown as Host};
  }
}
