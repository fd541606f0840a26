import {now} from "../platform.js";

/** Reports that are less than this many milliseconds apart arrived together. */
const SAME_BURST = 2;
const MAX_BACKLOG = 32;

/**
 * Limits the batches of work that have been submitted to a device and are not yet reported done.
 *
 * Waiting for each report leaves the device idle, and Firefox sends its reports only ten times a second. Never waiting
 * lets a slow device fall ever further behind. So the limit is twice the number of reports that last arrived together:
 * two where each comes at once, and enough to last until the next burst where they are held back.
 */
export class Backlog {
  private readonly pending = new Set<Promise<void>>();
  private burstSize = 1;
  private lastReportTime = -Infinity;

  /** Takes the promise that a batch is done, and resolves when there is room for another batch. */
  async add(done: Promise<unknown>): Promise<void> {
    const onReport = (): void => {
      const time = now();
      this.burstSize = time - this.lastReportTime < SAME_BURST ? this.burstSize + 1 : 1;
      this.lastReportTime = time;
      this.pending.delete(report);
    };
    // A lost device may reject the promise. The loss itself is noticed through `device.lost`.
    const report = done.then(onReport, onReport);
    this.pending.add(report);
    while (this.pending.size >= Math.min(2 * this.burstSize, MAX_BACKLOG)) await Promise.race(this.pending);
  }
}
