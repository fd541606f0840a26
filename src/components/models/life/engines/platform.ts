// Feature detection and workers, alike in Node, a worker and a page. No other model depends on where it runs.
/* eslint-disable no-restricted-globals */

const node = typeof process === "object" && "getBuiltinModule" in process ? process : undefined;

export function coreCount(): number {
  if (node) return node.getBuiltinModule("node:os").availableParallelism();
  return (typeof navigator === "object" && navigator.hardwareConcurrency) || 1;
}

export function webGpu(): GPU | undefined {
  return typeof navigator === "object" ? navigator.gpu : undefined;
}

/** The time in milliseconds. It may pace an engine's work, but must not affect a step's result. */
export function now(): number {
  return performance.now();
}

export function sharesMemory(): boolean {
  return typeof SharedArrayBuffer === "function" && globalThis.crossOriginIsolated !== false;
}

/** Whether this thread is allowed to block. */
export function maySleep(): boolean {
  try {
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 1, 0);
    return true;
  } catch {
    return false;
  }
}

interface StartedWorker {
  ready: Promise<void>;
  stop(): void;
}

/** Calls a function, given as text, in a new worker. Its arguments are the data and a function that says "ready". */
export function startWorker(source: string, data: unknown): StartedWorker {
  let stop = (): void => {};
  const ready = new Promise<void>((resolve, reject) => {
    if (node) {
      const script = `const {parentPort, workerData} = require("node:worker_threads");
        (${source})(workerData, () => parentPort.postMessage(0));`;
      const {Worker} = node.getBuiltinModule("node:worker_threads");
      const worker = new Worker(script, {eval: true, workerData: data, execArgv: []});
      stop = () => void worker.terminate();
      worker.once("error", reject).once("message", () => {
        // A world that was never disposed of should not keep the program from ending.
        worker.unref();
        resolve();
      });
    } else {
      if (typeof Worker !== "function") throw new Error("there are no workers; Node needs to be 20.16 or later");
      const script = `onmessage = ({data}) => (${source})(data, () => postMessage(0));`;
      const address = URL.createObjectURL(new Blob([script], {type: "text/javascript"}));
      const worker = new Worker(address);
      stop = () => {
        worker.terminate();
        URL.revokeObjectURL(address);
      };
      worker.onmessage = () => resolve();
      worker.onerror = ({message}) => reject(new Error(`a worker failed: ${message ?? "it could not be loaded"}`));
      worker.postMessage(data);
    }
  });
  return {ready, stop};
}
