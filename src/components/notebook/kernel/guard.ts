// Stops code that keeps the sandbox busy for too long, by throwing from inside it. The other cells then carry on. This
// works even in a browser that runs the sandbox on the page's own thread.

/** In milliseconds. */
export const TIME_LIMIT = 4000;
/** Reading the clock costs more than a quick loop does, so a checkpoint may skip up to this many passes. */
const MAX_STRIDE = 1024;

class Stopped extends Error {
  override readonly name = "Stopped";
}

/** Ends a loop whose cell has been replaced. It is not shown to the reader. */
export class CellReplaced extends Stopped {}

interface EventLoop {
  now(): number;
  /** Resolves in a later task. */
  nextTask(): Promise<void>;
}

/** Times the event loop's current task. All cells share one timer, because they call each other's functions. */
export class TaskTimer {
  private since: number | null = null;
  private readonly guards = new Set<Guard>();

  constructor(readonly eventLoop: EventLoop) {}

  /** Gives the code that runs next the whole time limit. */
  restart(): void {
    if (this.since !== null) this.since = this.eventLoop.now();
  }

  /** Gives the task's length so far. The guard that asks is reset when the task ends. */
  elapsed(now: number, guard: Guard): number {
    if (this.since === null) void this.eventLoop.nextTask().then(() => this.end());
    this.guards.add(guard);
    return now - (this.since ??= now);
  }

  private end(): void {
    this.since = null;
    for (const guard of this.guards) guard.reset();
    this.guards.clear();
  }
}

/** Enforces the time limit in one cell. Each of the cell's loops and functions starts with a numbered checkpoint. */
export class Guard {
  /** Set once the cell has been replaced, so that a loop which awaits does not go on for ever. */
  replaced = false;
  private readonly passesLeft: Int32Array;
  private readonly strides: Int32Array;
  private readonly lastChecks: Float64Array;
  private timedOut = false;
  private working = false;

  constructor(
    checkpoints: number,
    private readonly timer: TaskTimer,
    private readonly events: {onWork(): void; onStop(): void}
  ) {
    this.passesLeft = new Int32Array(checkpoints);
    this.strides = new Int32Array(checkpoints);
    this.lastChecks = new Float64Array(checkpoints);
  }

  loop(checkpoint: number): void {
    if (this.replaced) throw new CellReplaced("this loop belongs to a cell that has been replaced");
    this.call(checkpoint);
  }

  call(checkpoint: number): void {
    if (--this.passesLeft[checkpoint] < 0) this.checkTime(checkpoint);
  }

  reset(): void {
    this.passesLeft.fill(0);
    this.strides.fill(0);
    this.timedOut = this.working = false;
  }

  private checkTime(checkpoint: number): void {
    if (!this.working) this.events.onWork();
    this.working = true;
    const now = this.timer.eventLoop.now();
    if (this.timer.elapsed(now, this) > TIME_LIMIT) {
      // The cell's other checkpoints must throw too, or a `catch` in an outer loop would carry on.
      this.passesLeft.fill(0);
      this.timedOut = true;
      this.timer.restart();
      this.events.onStop();
    }
    if (this.timedOut) {
      throw new Stopped(`this ran for ${TIME_LIMIT / 1000} seconds without a pause. Is there an endless loop?`);
    }
    const isQuick = now - this.lastChecks[checkpoint] < 1;
    const stride = isQuick ? Math.min(2 * this.strides[checkpoint] + 1, MAX_STRIDE) : 0;
    this.passesLeft[checkpoint] = this.strides[checkpoint] = stride;
    this.lastChecks[checkpoint] = now;
  }
}
