// Stops code that keeps the sandbox busy for too long, by throwing from inside it. The other cells then carry on, and
// it works even in a browser that runs the sandbox on the page's own thread.

/** In milliseconds. */
export const TIME_LIMIT = 4000;
/** Reading the clock costs more than a quick loop does, so a site reads it only once in up to this many passes. */
const LONGEST_STRIDE = 1024;

class Stopped extends Error {
  override readonly name = "Stopped";
}

export class Retired extends Stopped {}

export interface Surroundings {
  now(): number;
  /** Resolves once the browser has had a turn. */
  nextTask(): Promise<void>;
}

/** A stretch of work in which the browser gets no turn. All cells share it, since they call each other's functions. */
export class Stretch {
  private since: number | null = null;
  private readonly guards = new Set<Guard>();

  constructor(readonly surroundings: Surroundings) {}

  /** Gives the code that runs next the whole time limit. */
  restart(): void {
    if (this.since !== null) this.since = this.surroundings.now();
  }

  /** The guard is told to rest when the stretch ends. */
  lengthAt(now: number, guard: Guard): number {
    if (this.since === null) void this.surroundings.nextTask().then(() => this.end());
    this.guards.add(guard);
    return now - (this.since ??= now);
  }

  private end(): void {
    this.since = null;
    for (const guard of this.guards) guard.rest();
    this.guards.clear();
  }
}

/** Watches one cell's loops and functions, which are its sites. */
export class Guard {
  /** Set once the cell has been replaced, so that a loop which awaits does not go on for ever. */
  retired = false;
  private readonly passesLeft: Int32Array;
  private readonly strides: Int32Array;
  private readonly lastLooks: Float64Array;
  private tripped = false;
  private working = false;

  constructor(
    sites: number,
    private readonly stretch: Stretch,
    private readonly events: {onWork(): void; onStop(): void}
  ) {
    this.passesLeft = new Int32Array(sites);
    this.strides = new Int32Array(sites);
    this.lastLooks = new Float64Array(sites);
  }

  loop(site: number): void {
    if (this.retired) throw new Retired("this loop belongs to a cell that has been replaced");
    this.call(site);
  }

  call(site: number): void {
    if (--this.passesLeft[site] < 0) this.look(site);
  }

  rest(): void {
    this.passesLeft.fill(0);
    this.strides.fill(0);
    this.tripped = this.working = false;
  }

  private look(site: number): void {
    if (!this.working) this.events.onWork();
    this.working = true;
    const now = this.stretch.surroundings.now();
    if (this.stretch.lengthAt(now, this) > TIME_LIMIT) {
      // The cell's other sites throw too, or a `catch` in an outer loop would carry on.
      this.passesLeft.fill(0);
      this.tripped = true;
      this.stretch.restart();
      this.events.onStop();
    }
    if (this.tripped) {
      throw new Stopped(`this ran for ${TIME_LIMIT / 1000} seconds without a pause. Is there an endless loop?`);
    }
    const isQuick = now - this.lastLooks[site] < 1;
    this.passesLeft[site] = this.strides[site] = isQuick ? Math.min(2 * this.strides[site] + 1, LONGEST_STRIDE) : 0;
    this.lastLooks[site] = now;
  }
}
