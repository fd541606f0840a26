import type {PlayState} from "../../../kit/player/player.js";

/** Rates are taken over so many milliseconds. */
const WINDOW = 500;

/** Counts the frames that reach the page, and the steps in them. */
export class Rates {
  private since?: {time: number; step: number; frames: number};
  private lastStep = 0;
  private last = {time: -Infinity, gap: 0};
  private text = "";

  note({step, playing}: PlayState, time = performance.now()): string {
    const gap = time - this.last.time;
    // A slow run has one long gap after another. A lone one means that the figure was off screen.
    const hasSlept = gap > Math.max(WINDOW, 5 * this.last.gap);
    this.last = {time, gap: this.since ? gap : 0};
    if (!playing || !this.since || step < this.lastStep || hasSlept) {
      this.since = playing ? {time, step, frames: 0} : undefined;
      this.text = playing ? "" : "paused";
    } else if (step > this.lastStep) {
      const {since} = this;
      since.frames++;
      if (time - since.time >= WINDOW) {
        const perSecond = (count: number): string =>
          ((1000 * count) / (time - since.time)).toLocaleString("en-US", {maximumSignificantDigits: 2});
        this.text = `${perSecond(since.frames)} frames and ${perSecond(step - since.step)} steps a second`;
        this.since = {time, step, frames: 0};
      }
    }
    this.lastStep = step;
    return this.text;
  }
}
