import {InputError, quote} from "../../models/input.js";

/** The address of a script that calls `serveJobs`, or a function that starts that script as a worker. */
export type WorkerScript = string | (() => Worker);

/** Describes a call of a function in a worker, to be run later. {@link jobsOf} makes these. */
export interface Job<Result> {
  /** The worker that has the function. */
  readonly script: WorkerScript;
  /** The name under which the function is exported. */
  readonly name: string;
  /** Its arguments, which must be data that can be posted to a worker. */
  readonly args: unknown[];
  /** This is never set. It only carries the type of the result. */
  readonly result?: Result;
}

/** Heavy work is a job, and runs in a worker. Light work can be a plain function, and runs in the page. */
export type Task<Result> = Job<Result> | (() => Result | Promise<Result>);

/** A job may be a generator that yields its progress. Its result is then what the generator returns. */
type ResultOf<Returned> = Returned extends Generator<number, infer Result> | AsyncGenerator<number, infer Result>
  ? Result
  : Awaited<Returned>;

/** A module's functions, each of which describes its call as a {@link Job} instead of making it. */
export type Jobs<Module> = {
  [Name in keyof Module]: Module[Name] extends (...args: infer Args) => infer Returned
    ? (...args: Args) => Job<ResultOf<Returned>>
    : never;
};

/**
 * Lets a module's functions run in a worker. Calling one of the returned functions gives a {@link Job}, for a figure's
 * `work` or `play` to run. Arguments and results must be plain data or typed arrays. A function that is a generator
 * and yields numbers from 0 to 1 gets a progress bar.
 *
 * In a course, write the import exactly as below. The build makes a worker of that module.
 *
 * ```js
 * const jobs = jobsOf(() => import("./components/flock.js"));
 * const birds = myFigure.play(jobs.flock({count: 500}));
 * ```
 *
 * With another bundler, start a script of your own that passes the module to `serveJobs`.
 *
 * ```ts
 * const jobs = jobsOf<typeof flock>(() => new Worker(new URL("./worker.ts", import.meta.url), {type: "module"}));
 * ```
 */
export function jobsOf<Module>(source: (() => Promise<Module>) | WorkerScript): Jobs<Module> {
  if (typeof source !== "function" && typeof source !== "string") {
    throw new InputError(`jobsOf: the module is ${quote(source)}; write jobsOf(() => import("./file.js"))`);
  }
  return new Proxy({} as Jobs<Module>, {
    get: (_, name) =>
      // The runtime would take an object with these methods for a promise or a generator.
      typeof name === "symbol" || ["then", "next", "return"].includes(name)
        ? undefined
        : (...args: unknown[]): Job<unknown> => ({script: source as WorkerScript, name, args})
  });
}

export function checkTask(task: Task<unknown>): void {
  if (typeof task === "function" || task?.script) return;
  throw new InputError(`the task is ${quote(task)}; use a job from jobsOf, or a function to call`);
}
