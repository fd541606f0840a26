// Runs the trials of a sweep: in workers if it can, and otherwise a few at a time on the cell's own thread.
import {say} from "../../draw/language/say.js";
import {messageOf} from "../../kit/errors.js";
import {coreCount} from "../../models/life/engines/platform.js";
import {nextTask} from "./scheduling.js";
import {type Grid, type Row, describeTrial, rowsOf, trialsOf} from "./trials.js";

export interface Plan {
  parameters: Grid;
  measure(trial: Row): unknown;
  seeds?: number | ArrayLike<number>;
}

/** What the notebook's sandbox can do for a sweep. On a page there is no such help. */
export type TrialSupport = (plan: Plan) => {
  /** Why the trials cannot run in a worker, if they cannot. */
  obstacle?: string;
  recall(trial: Row): unknown;
  keep(trial: Row, measured: unknown): void;
  forget(): void;
  /** Gives a function that measures the trials with the given indices. The worker ends with the signal. */
  startWorker(signal: AbortSignal): Promise<(indices: number[]) => Promise<unknown[]>>;
};

let supportFor: TrialSupport | undefined;

export function provideTrialSupport(support: TrialSupport): void {
  supportFor = support;
}

/** Trials run for about this many milliseconds between one report of progress and the next. */
const TIME_SLICE = 30;

export class Experiment {
  readonly trials: Row[];
  /** The number of trials that are finished, and of those that were finished before this run of the cell. */
  done = 0;
  recalled = 0;
  /** The number of workers in use, which is 0 on the cell's own thread. */
  workers = 0;
  obstacle?: string;
  private readonly support?: ReturnType<TrialSupport>;
  private results: (Row[] | undefined)[] = [];
  private keepsResults = true;

  constructor(
    private readonly plan: Plan,
    private readonly maxWorkers = coreCount(),
    private readonly onProgress: () => void
  ) {
    this.trials = trialsOf(plan.parameters, plan.seeds);
    this.support = supportFor?.(plan);
    this.obstacle = this.support?.obstacle;
    this.trials.forEach((trial, index) => {
      const measured = this.support?.recall(trial);
      if (measured === undefined) return;
      this.results[index] = rowsOf(trial, measured);
      this.recalled = ++this.done;
    });
  }

  /** In the order of the trials, whichever finished first. */
  get rows(): Row[] {
    return this.results.flatMap((rows) => rows ?? []);
  }

  get isComplete(): boolean {
    return this.done === this.trials.length;
  }

  forget(): void {
    this.support?.forget();
    this.results = [];
    this.done = this.recalled = 0;
  }

  /** Runs the trials that are left, until the signal aborts. It rejects if one of them fails. */
  async run(signal: AbortSignal): Promise<void> {
    if (this.support && !this.obstacle && this.maxWorkers > 0) await this.runInWorkers(signal);
    let yielded = -Infinity;
    for (const index of this.left()) {
      if (performance.now() - yielded > TIME_SLICE) {
        this.onProgress();
        await nextTask();
        yielded = performance.now();
      }
      if (signal.aborted) return;
      try {
        const measured = await this.plan.measure({...this.trials[index]});
        if (!signal.aborted) this.finish(index, measured);
      } catch (cause) {
        throw new Error(`With ${describeTrial(this.trials[index])}: ${messageOf(cause)}`, {cause});
      }
    }
  }

  /**
   * If a worker fails, the cell's thread runs the rest. There a trial can use the page, and an error can name its
   * trial.
   */
  private async runInWorkers(outer: AbortSignal): Promise<void> {
    const left = this.left();
    const ending = new AbortController();
    const signal = AbortSignal.any([outer, ending.signal]);
    let next = 0;
    const work = async (): Promise<void> => {
      const measure = await this.support!.startWorker(signal);
      // Quick trials are sent in batches, since each message costs more than one of them does.
      for (let size = 1; next < left.length && !signal.aborted;) {
        const batch = left.slice(next, next + size);
        next += size;
        const start = performance.now();
        const results = await measure(batch);
        if (signal.aborted) return;
        results.forEach((measured, at) => this.finish(batch[at], measured));
        size = performance.now() - start < TIME_SLICE ? 2 * size : Math.ceil(size / 2);
        this.onProgress();
      }
    };
    this.workers = Math.min(this.maxWorkers, left.length);
    try {
      await Promise.all(Array.from({length: this.workers}, work));
    } catch (error) {
      if (outer.aborted) return;
      this.obstacle = messageOf(error).replace(/^(run|prepare): /, "");
      // Trials with side effects are not stored, because a stored result would skip the side effect.
      this.keepsResults = !this.obstacle.includes(say("trialChangesValue"));
      this.workers = 0;
    } finally {
      ending.abort();
    }
  }

  private left(): number[] {
    return [...this.trials.keys()].filter((index) => !this.results[index]);
  }

  private finish(index: number, measured: unknown): void {
    this.results[index] = rowsOf(this.trials[index], measured);
    this.done++;
    if (this.keepsResults) this.support?.keep(this.trials[index], measured);
  }
}
