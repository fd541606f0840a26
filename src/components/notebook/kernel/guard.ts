// Stops code that keeps the sandbox busy without getting anywhere, by throwing from inside it. The other cells then carry
// on. This works even in a browser that runs the sandbox on the page's own thread.
import {say} from "../../draw/language/say.js";

/** In milliseconds. */
export const TIME_LIMIT = 4000;
/** Long work reports its progress after this many milliseconds, and yields to other tasks if it can. */
const YIELD_INTERVAL = 1000;
/** Reading the clock costs more than a quick loop does, so a checkpoint may skip up to this many passes. */
const MAX_STRIDE = 1024;

const ENDLESS = say("endless", {seconds: TIME_LIMIT / 1000});

export class Stopped extends Error {
  override readonly name = "Stopped";
}

/** Ends a loop whose cell has been replaced. It is not shown to the reader. */
export class CellReplaced extends Stopped {}

interface EventLoop {
  now(): number;
  /** Resolves in a later task. */
  nextTask(): Promise<void>;
  /** Called now and then while one task makes progress for a long time. */
  onProgress?(): void;
}

/** Times the event loop's current task. All cells share one timer, because they call each other's functions. */
export class TaskTimer {
  private started: number | null = null;
  private lastProgress = 0;
  private lastReport = 0;
  private readonly guards = new Set<Guard>();

  constructor(readonly eventLoop: EventLoop) {}

  /** Records that the work has made progress. Returns whether it is time to let other tasks run. */
  progress(now = this.eventLoop.now()): boolean {
    this.watch(now);
    this.lastProgress = now;
    if (now - this.lastReport > YIELD_INTERVAL) {
      this.lastReport = now;
      this.eventLoop.onProgress?.();
    }
    return now - this.started! > YIELD_INTERVAL;
  }

  /** Gives the time since the task began or last made progress. The guard that asks is reset when the task ends. */
  sinceProgress(now: number, guard: Guard): number {
    this.watch(now);
    this.guards.add(guard);
    return now - this.lastProgress;
  }

  private watch(now: number): void {
    if (this.started !== null) return;
    this.started = this.lastProgress = this.lastReport = now;
    void this.eventLoop.nextTask().then(() => {
      this.started = null;
      for (const guard of this.guards) guard.reset();
      this.guards.clear();
    });
  }
}

/** Enforces the time limit in one cell. Each of the cell's loops and functions starts with a numbered checkpoint. */
export class Guard {
  /** Set once the cell has been replaced, so that a loop which awaits does not go on for ever. */
  replaced = false;
  /** Reads each name of the cell's latest run. A sweep needs it to send a function to a worker. */
  scope: Record<string, () => unknown> = {};
  private readonly passesLeft: Int32Array;
  private readonly strides: Int32Array;
  private readonly lastChecks: Float64Array;
  /** For each loop: when it last made progress, and the furthest that its counter has got. */
  private readonly lastProgress: Float64Array;
  private readonly furthest: Float64Array;
  private timedOut = false;
  private working = false;

  constructor(
    checkpoints: number,
    private readonly timer: TaskTimer,
    private readonly events: {onWork?(): void; onStop?(): void} = {}
  ) {
    this.passesLeft = new Int32Array(checkpoints);
    this.strides = new Int32Array(checkpoints);
    this.lastChecks = new Float64Array(checkpoints);
    this.lastProgress = new Float64Array(checkpoints).fill(NaN);
    this.furthest = new Float64Array(checkpoints);
  }

  /** Comes before a loop's first pass. */
  enter(checkpoint: number): void {
    this.lastProgress[checkpoint] = NaN;
    this.furthest[checkpoint] = -Infinity;
  }

  /**
   * Comes before each pass of a loop. `counter` is a number that rises as the loop nears its end, if it has one, or true
   * for a loop over a list. Gives whether the loop should `pause`.
   */
  loop(checkpoint: number, counter?: number | true): boolean {
    if (this.replaced) throw new CellReplaced("this loop belongs to a cell that has been replaced");
    if (--this.passesLeft[checkpoint] >= 0) return false;
    const now = this.check(checkpoint);
    const hasAdvanced = counter === true || Number(counter) > this.furthest[checkpoint];
    // One reading of a counter cannot show whether it is rising.
    const isFirst = Number.isNaN(this.lastProgress[checkpoint]);
    if (hasAdvanced) this.furthest[checkpoint] = Number(counter);
    if (hasAdvanced || isFirst) this.lastProgress[checkpoint] = now;
    if (now - this.lastProgress[checkpoint] > TIME_LIMIT) this.stop();
    return hasAdvanced && (!isFirst || counter === true) && this.timer.progress(now);
  }

  call(checkpoint: number): void {
    if (--this.passesLeft[checkpoint] >= 0) return;
    if (this.timer.sinceProgress(this.check(checkpoint), this) > TIME_LIMIT) this.stop();
  }

  pause(): Promise<void> {
    return this.timer.eventLoop.nextTask();
  }

  reset(): void {
    this.passesLeft.fill(0);
    this.strides.fill(0);
    this.lastProgress.fill(NaN);
    this.timedOut = this.working = false;
  }

  /** Gives the time, and decides how many passes to skip before the next look at the clock. */
  private check(checkpoint: number): number {
    if (this.timedOut) throw new Stopped(ENDLESS);
    if (!this.working) this.events.onWork?.();
    this.working = true;
    const now = this.timer.eventLoop.now();
    this.timer.sinceProgress(now, this);
    const isQuick = now - this.lastChecks[checkpoint] < 1;
    const stride = isQuick ? Math.min(2 * this.strides[checkpoint] + 1, MAX_STRIDE) : 0;
    this.passesLeft[checkpoint] = this.strides[checkpoint] = stride;
    this.lastChecks[checkpoint] = now;
    return now;
  }

  private stop(): never {
    // The cell's other checkpoints must throw too, or a `catch` in an outer loop would carry on.
    this.passesLeft.fill(0);
    this.timedOut = true;
    this.timer.progress();
    this.events.onStop?.();
    throw new Stopped(ENDLESS);
  }
}
