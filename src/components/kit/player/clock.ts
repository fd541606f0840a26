/** The longest time, in seconds, that one frame makes up for. After a longer stall, a run does not hurry to catch up. */
const LONGEST_FRAME = 0.1;

/** Counts off whole steps at a fixed rate, whatever the screen's. While stopped, it asks for no frames at all. */
export class Clock {
  stepsPerSecond = 60;
  private frame: number | null = null;

  constructor(private readonly onSteps: (count: number) => void) {}

  setRunning(running: boolean): void {
    if (running === (this.frame !== null)) return;
    if (this.frame !== null) cancelAnimationFrame(this.frame);
    this.frame = null;
    if (!running) return;

    let last: number | undefined;
    // Starting half-way keeps jitter from giving two steps and then none when the two rates match.
    let owed = 0.5;
    const tick = (now: number): void => {
      this.frame = requestAnimationFrame(tick);
      owed += Math.min(LONGEST_FRAME, (now - (last ?? now)) / 1000) * this.stepsPerSecond;
      last = now;
      const due = Math.floor(owed);
      owed -= due;
      if (due > 0) this.onSteps(due);
    };
    this.frame = requestAnimationFrame(tick);
  }
}
