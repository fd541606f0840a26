// Controls that set the number of the sandbox's particles and the size of its world.
import {html} from "htl";
import {textButton} from "../../../kit/buttons.js";
import type {Figure} from "../../../kit/figure.js";
import {jobsOf} from "../../../kit/work/jobs.js";
import {formatCount} from "../../../models/input.js";
import {clamp} from "../../../models/plane.js";
import type {Snapshot} from "./run.js";
import {RECOUNT, RESIZE, SIZE_RANGE} from "./settings.js";

/**
 * Keeps the density of particles the same when the reader changes their number. While the figure's toggle "grow" is on,
 * a change to its range "count" changes its range "size" too.
 */
export function growWithCount(figure: Figure): void {
  const {parameters} = figure;
  const [count, size] = [parameters.getNumber("count"), parameters.getNumber("size")];
  // The size is scaled from the last one that the reader chose, so that rounding does not build up during a drag.
  let chosen = {count: count.value, size: size.value};
  let growing = false;
  const remember = (): void => {
    if (!growing) chosen = {count: count.value, size: size.value};
  };
  size.watch(remember);
  count.watch(() => {
    if (parameters.restoring || !parameters.get("grow").value) return remember();
    const grown = Number((chosen.size * Math.sqrt(count.value / chosen.count)).toPrecision(3));
    growing = true;
    size.set(clamp(grown, SIZE_RANGE.min, SIZE_RANGE.max));
    growing = false;
  });
  count.watch(() => markChange(figure, RECOUNT));
  size.watch(() => markChange(figure, RESIZE));
}

/** In a paused world, dabs and a new count or size all belong to one step. This records which came first. */
function markChange({parameters, player}: Figure, change: number): void {
  const tool = player?.actionNow()?.[0];
  if (!parameters.restoring && tool !== undefined && tool !== change && tool !== RECOUNT) player!.act([change]);
}

const capacity = jobsOf(() => import("./capacity.js"));

/**
 * Gives a button that times this machine on worlds like the figure's, and then sets the ranges "count" and "size" to the
 * most particles that it keeps at 60 steps a second.
 *
 * ```js
 * display(mostParticlesButton(sandbox));
 * ```
 */
export function mostParticlesButton(figure: Figure): HTMLElement {
  const queue = figure.queue<{count: number; size: number}>("most", ({count, size}) => {
    const {history} = figure.parameters;
    history.endStep();
    // The size is set after the count, because setting the count may change the size.
    figure.set("count", count);
    figure.set("size", size);
    history.endStep();
    figure.status.reply("count", [
      `This machine keeps ${formatCount(count)} of these particles at 60 steps a second. The world was resized to keep them as crowded.`
    ]);
  });
  const button = textButton("Most particles at 60 steps a second", async () => {
    // The run is held still, so that the two do not share the processor.
    const release = figure.hold();
    button.ariaDisabled = "true";
    try {
      await figure.settled();
      queue.request(capacity.mostParticles(((await figure.saveRun()) as Snapshot).settings));
      await figure.settled();
    } catch (error) {
      figure.status.fail("most", error);
    } finally {
      button.ariaDisabled = null;
      release();
    }
  });
  return html`<div class="control actions capacity">${button}</div>`;
}
