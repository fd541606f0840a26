// A handout. The stylesheet lays it out; this sees to it that every figure has been drawn, in ink that suits paper.
import {palettes} from "../draw/palette.js";
import {setText, textButton} from "../kit/buttons.js";
import {advanceRuns} from "../kit/player/printing.js";
import {setLook} from "../kit/screen.js";

const UNFINISHED = "figure[data-state=loading], figure[aria-busy=true]";
/** One result starts the next cell's work a frame or two later, and charts lag a little more. */
const CALM_FRAMES = 15;

export function printButton(): HTMLElement {
  let waiting = false;
  const button = textButton("Print", async () => {
    // A second press stops the waiting, so that one figure that never finishes cannot prevent a printout.
    if (!(waiting = !waiting)) return;
    setLook({palette: palettes.light});
    for (let calm = 0; waiting && calm < CALM_FRAMES;) {
      await new Promise(requestAnimationFrame);
      const left = Math.max(advanceRuns(), document.querySelectorAll(UNFINISHED).length);
      calm = left === 0 ? calm + 1 : 0;
      if (left > 0) setText(button, `Drawing ${left} more… Print now`);
    }
    waiting = false;
    setText(button, "Print");
    addEventListener("afterprint", () => setLook({}), {once: true});
    print();
  });
  return button;
}
