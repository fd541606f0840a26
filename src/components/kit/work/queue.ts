import type {Status} from "../status.js";
import type {Task} from "./jobs.js";
import {Thread} from "./thread.js";
import {takeTurn} from "../../site/turns.js";

/** A job that has been overtaken is stopped after this many milliseconds. A quicker one is worth showing. */
const WORTH_FINISHING = 1000;
/** A worker with nothing to do for this long gives its memory back. */
const LONGEST_IDLE = 30_000;

/** One line of a figure's work. The latest request wins: those made while another runs replace each other. */
export class Queue<Result> {
  /** Set for jobs that remember things between calls, whose worker must outlast an idle spell. */
  keepsWorker = false;
  private readonly thread: Thread;
  private waiting: Task<Result> | null = null;
  private busy = false;
  private startedAt: number | null = null;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly name: string,
    private readonly status: Status,
    private readonly deliver: (result: Result) => void,
    signal: AbortSignal,
    /** Resolves once the figure has come near the screen. */
    private readonly near: Promise<void> = Promise.resolve()
  ) {
    this.thread = new Thread((share) => status.work(name, share));
    signal.addEventListener("abort", () => {
      this.waiting = null;
      this.thread.stop();
    });
  }

  request(task: Task<Result>): void {
    this.waiting = task;
    if (!this.busy) void this.drain();
    else if (this.startedAt !== null) this.stopIn(this.startedAt + WORTH_FINISHING - performance.now());
  }

  private stopIn(delay: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.thread.stop(), delay);
  }

  private async drain(): Promise<void> {
    const {name, status} = this;
    this.busy = true;
    clearTimeout(this.timer);
    status.work(name);
    const release = await takeTurn(this.near);
    while (this.waiting) {
      const task = this.waiting;
      this.waiting = null;
      this.startedAt = performance.now();
      try {
        this.deliver((await this.thread.use(task, (host) => host.run(task))) as Result);
        status.succeed(name);
      } catch (error) {
        if (!this.waiting) status.fail(name, error);
      }
      clearTimeout(this.timer);
    }
    release();
    this.busy = false;
    this.startedAt = null;
    if (!this.keepsWorker) this.stopIn(LONGEST_IDLE);
    status.rest(name);
  }
}
