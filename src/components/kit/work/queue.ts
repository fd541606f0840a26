import type {Status} from "../status.js";
import type {Surroundings} from "../surroundings.js";
import type {Task} from "./jobs.js";
import {Thread} from "./thread.js";

/** What a figure's work needs of the figure and its surroundings. */
export interface WorkContext extends Pick<Surroundings, "startWorker" | "takeTurn"> {
  status: Pick<Status, "startWork" | "endWork" | "fail" | "succeed">;
  signal: AbortSignal;
}

/** When a newer job is waiting, the running one is stopped once it has run for this many milliseconds. */
const GRACE_PERIOD = 1000;
/** A worker with nothing to do for this many milliseconds is stopped, to free its memory. */
const LONGEST_IDLE = 30_000;

/** Runs tasks one at a time. Of the requests that are made while one runs, only the latest is kept. */
export class Queue<Result> {
  /** Set this for jobs that remember things between calls, so that their worker is not stopped when idle. */
  keepsWorker = false;
  private readonly thread: Thread;
  private waiting: Task<Result> | null = null;
  private busy = false;
  private startedAt: number | null = null;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly name: string,
    private readonly context: WorkContext,
    private readonly deliver: (result: Result) => void
  ) {
    const {status, signal, startWorker} = context;
    this.thread = new Thread({startWorker, onProgress: (share) => status.startWork(name, share)});
    signal.addEventListener("abort", () => {
      this.waiting = null;
      this.thread.stop();
    });
  }

  request(task: Task<Result>): void {
    if (this.context.signal.aborted) return;
    this.waiting = task;
    if (!this.busy) void this.drain();
    else if (this.startedAt !== null) this.stopIn(this.startedAt + GRACE_PERIOD - performance.now());
  }

  private stopIn(delay: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.thread.stop(), delay);
  }

  private async drain(): Promise<void> {
    const {name} = this;
    const {status, signal, takeTurn} = this.context;
    this.busy = true;
    clearTimeout(this.timer);
    status.startWork(name);
    const endTurn = await takeTurn?.();
    while (this.waiting) {
      const task = this.waiting;
      this.waiting = null;
      this.startedAt = performance.now();
      try {
        this.deliver(await this.thread.run(task));
        status.succeed(name);
      } catch (error) {
        if (!this.waiting && !signal.aborted) status.fail(name, error);
      }
      clearTimeout(this.timer);
    }
    endTurn?.();
    this.busy = false;
    this.startedAt = null;
    if (!this.keepsWorker) this.stopIn(LONGEST_IDLE);
    status.endWork(name);
  }
}
