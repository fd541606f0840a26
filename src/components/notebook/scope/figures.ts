// A cell's figure is the kit's, in an element that the cell displays. It is made anew each time that the cell runs.
import {html} from "htl";
import {type Picture, type Pictures, checkPictures} from "../../draw/picture.js";
import {type Figure, figure} from "../../kit/figure.js";
import type {Simulation} from "../../kit/work/simulation.js";
import {InputError, checkNumber, quote} from "../../models/input.js";
import {removalSignal} from "./scheduling.js";

type Frames = Generator<Pictures, void> | AsyncGenerator<Pictures, void>;

function cellFigure(): Figure {
  const element = html`<figure class="cell-figure"></figure>`;
  return figure({element, name: "notebook", signal: removalSignal(element)}, {aspect: "auto"});
}

/** Gives a figure with a pane for each picture. */
export function draw(...pictures: Pictures[]): HTMLElement {
  // The check comes first so that a bad picture throws in the cell, which then shows the line at fault.
  const checked = checkPictures(pictures);
  const shown = cellFigure();
  shown.draw(checked);
  return shown.element;
}

/** Gives a figure that shows what a generator yields, a step at a time. Its Reset button calls `start` again. */
export function animate(start: () => Frames, {stepsPerSecond = 60} = {}): HTMLElement {
  checkNumber("stepsPerSecond", stepsPerSecond, {above: 0, max: 1000});
  if (!/GeneratorFunction]$/.test(Object.prototype.toString.call(start))) {
    throw new InputError(`start is ${quote(start)}; use a generator, such as function* () { yield picture; }`);
  }
  const shown = cellFigure();
  let frames: Frames | undefined;
  const updates = shown.play(() => simulationOf((frames = start())), {}, {stepsPerSecond});
  shown.signal.addEventListener("abort", () => {
    updates.return();
    void frames?.return();
  });
  void (async () => {
    for await (const {pictures, ended, playing} of updates) {
      shown.draw(pictures);
      if (ended && playing) shown.pause();
    }
  })();
  return shown.element;
}

async function simulationOf(frames: Frames): Promise<Simulation<{pictures: Picture[]; ended: boolean}>> {
  const frame = {pictures: checkPictures([(await frames.next()).value as Pictures]), ended: false};
  return {
    async step() {
      const {done, value} = await frames.next();
      if (done) frame.ended = true;
      else frame.pictures = checkPictures([value]);
    },
    read: () => frame,
    dispose: () => void frames.return()
  };
}
