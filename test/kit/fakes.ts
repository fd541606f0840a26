// Stand-ins for the parts of a browser that the kit uses. They all run on fake timers, so no test really waits.
import {afterEach, beforeEach, vi} from "vitest";
import {jobsOf} from "../../src/components/kit/work/jobs.js";
import {serveJobs} from "../../src/components/kit/work/serve.js";

/** Lets some milliseconds of fake time pass, and everything that does not need time finish. */
export const pass = (milliseconds = 0) => vi.advanceTimersByTimeAsync(milliseconds);

/** Stands for work that takes so many milliseconds. */
export const busyFor = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Gives each test of the file fake timers and a fake device. A test can change the device before it uses it. */
export function useFakeDevice() {
  const device = {};
  beforeEach(() => {
    Object.assign(device, {framesPerSecond: 60, reducedMotion: false, phone: false});
    vi.useFakeTimers({toFake: ["setTimeout", "clearTimeout", "performance"]});
    vi.stubGlobal("requestAnimationFrame", (callback) =>
      setTimeout(() => callback(performance.now()), 1000 / device.framesPerSecond)
    );
    vi.stubGlobal("cancelAnimationFrame", clearTimeout);
    vi.stubGlobal("matchMedia", (query) => ({
      matches: query.includes("reduced-motion") ? device.reducedMotion : query.includes("max-width") && device.phone,
      addEventListener() {}
    }));
  });
  afterEach(() => {
    vi.useRealTimers();
    vi.unstubAllGlobals();
    vi.restoreAllMocks();
  });
  return device;
}

/** Runs a module with the real `serveJobs`, in this thread. Messages are copied as they would be for a real worker. */
export function fakeWorkers(module) {
  const started = [];
  const running = () => started.filter(({terminated}) => !terminated);
  const post = (listeners, message, transfer) => {
    const data = structuredClone(message, {transfer});
    queueMicrotask(() => listeners().forEach((listener) => listener?.({data})));
  };
  // The workers share one global scope, so all hear each reply. Only the one that asked knows the reply's id.
  const toPage = () => running().flatMap(({listeners, onmessage}) => [...listeners, onmessage]);
  vi.stubGlobal("postMessage", (message, transfer) => post(toPage, message, transfer));
  vi.stubGlobal("ImageBitmap", class {});

  function startWorker(script) {
    const {addEventListener} = globalThis;
    const inWorker = [];
    vi.stubGlobal("addEventListener", (_, listener) => inWorker.push(listener));
    serveJobs(module);
    vi.stubGlobal("addEventListener", addEventListener);
    const worker = {
      script,
      terminated: false,
      listeners: new Set(),
      addEventListener: (_, listener) => worker.listeners.add(listener),
      removeEventListener: (_, listener) => worker.listeners.delete(listener),
      // Comlink releases a worker when it is garbage collected, which may be during a later test.
      postMessage: (message, transfer) => message.type !== "RELEASE" && post(() => inWorker, message, transfer),
      terminate: () => (worker.terminated = true)
    };
    started.push(worker);
    return worker;
  }
  return {jobs: jobsOf("jobs.js"), startWorker, started, running};
}

/** Records what a figure would show of its work. */
export function fakeStatus() {
  const [working, failures, notices] = [new Map(), new Map(), new Map()];
  return {
    working,
    failures,
    notices,
    startWork: (source, share) => working.set(source, share),
    endWork: (source) => working.delete(source),
    fail: (source, error) => failures.set(source, error.message),
    succeed: (source) => failures.delete(source),
    notify: (source, lines) => (lines.length > 0 ? notices.set(source, lines.join(" ")) : notices.delete(source)),
    reply: (source, lines) => notices.set(source, lines.join(" "))
  };
}

/** A store whose state can be read as an object, and replaced as by opening a link. */
export function fakeStore(state = {}) {
  const listeners = [];
  const store = {
    state: {...state},
    get: (name) => store.state[name],
    set: (name, text) => (text === undefined ? delete store.state[name] : (store.state[name] = text)),
    onReplace: (listener) => listeners.push(listener),
    replace(next) {
      store.state = {...next};
      for (const listener of listeners) listener();
    }
  };
  return store;
}

/** Gives turns only when the test says so. */
export function fakeTurns() {
  const turns = {asked: 0, ended: 0, give() {}};
  turns.takeTurn = () => {
    turns.asked++;
    return new Promise((resolve) => (turns.give = () => resolve(() => turns.ended++)));
  };
  return turns;
}
