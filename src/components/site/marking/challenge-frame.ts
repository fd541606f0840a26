// Judges students' states of one figure, one after another, in an unseen frame that holds this site's own chapter. Only
// values of parameters go in, and never code. Loading the chapter is the slow part, so the frame is used again.
import {html} from "htl";
import {RECHECK, type Recheck, type Rechecking} from "../exercises/recheck.js";
import {addressOfPage} from "./columns.js";

export const TIMEOUT_SECONDS = 30;
/** In milliseconds. */
const TICK = 50;

export class ChallengeFrame {
  private frame?: HTMLIFrameElement;

  constructor(
    private readonly page: string,
    private readonly figure: string
  ) {}

  /** Gives null if the figure does not settle in time, or if the signal aborts. */
  async recheck(values: [name: string, text: string][], signal: AbortSignal): Promise<Recheck | null> {
    const frame = (this.frame ??= this.open());
    let pending: Promise<Recheck | undefined> | undefined;
    // A tab that is out of sight gets no frames, so its figures stand still. That time does not count.
    for (let waited = 0; waited < 1000 * TIMEOUT_SECONDS && !signal.aborted; waited += document.hidden ? 0 : TICK) {
      pending ??= (frame.contentWindow as Rechecking | null)?.recheckChallenge?.(values);
      const tick = new Promise<undefined>((resolve) => setTimeout(() => resolve(undefined), TICK));
      const result = await Promise.race(pending ? [pending, tick] : [tick]);
      // If a cell has thrown, the figure still holds the previous student's verdict, which must not be used.
      const thrown = frame.contentDocument?.querySelector(".observablehq--error")?.textContent;
      if (!result) continue;
      if (thrown || result.faults.length > 0) this.close();
      return thrown ? {...result, solved: false, progress: "", faults: [thrown]} : result;
    }
    this.close();
    return null;
  }

  close(): void {
    this.frame?.remove();
    this.frame = undefined;
  }

  private open(): HTMLIFrameElement {
    const address = `${addressOfPage(this.page)}?${new URLSearchParams({embed: this.figure, [RECHECK]: ""})}`;
    return document.body.appendChild(
      html<HTMLIFrameElement>`<iframe class="backstage" title=${this.figure} src=${address} inert></iframe>`
    );
  }
}
