// The Print button. The stylesheet lays out the handout. This waits until every figure is drawn, in the light colours.
import {say} from "../draw/language/say.js";
import {palettes, withoutNight} from "../draw/palette.js";
import {setText, textButton} from "../kit/buttons.js";
import {setDisplayMode} from "../kit/screen.js";
import {pageFigures} from "./figures.js";

const UNFINISHED = "figure[data-state=loading], figure[aria-busy=true], .notebook [aria-busy=true]";
/** One result starts the next cell's work a frame or two later, and charts lag a little more. */
const IDLE_FRAMES = 15;

export function printButton(): HTMLElement {
  let waiting = false;
  const button = textButton(say("print"), async () => {
    // A second press stops the waiting, so that one figure that never finishes cannot prevent a printout.
    waiting = !waiting;
    if (!waiting) return;
    // Slides, and a figure that fills the window, end at this event. The figures that they hide can then be drawn.
    dispatchEvent(new Event("beforeprint"));
    setDisplayMode({palette: withoutNight(palettes.light)});
    for (let idleFrames = 0; waiting && idleFrames < IDLE_FRAMES;) {
      await new Promise(requestAnimationFrame);
      // A run that nobody has scrolled to is still at its first step, which is seldom worth printing.
      const runs = pageFigures().filter(({player}) => player?.advanceToPrint() === false);
      const left = Math.max(runs.length, document.querySelectorAll(UNFINISHED).length);
      idleFrames = left === 0 ? idleFrames + 1 : 0;
      if (left > 0) setText(button, say("drawingMore", {count: left}));
    }
    waiting = false;
    setText(button, say("print"));
    addEventListener("afterprint", () => setDisplayMode({}), {once: true});
    print();
  });
  // The browser's own command would not wait. A code editor keeps its keys to itself, so this listens first.
  const onKey = (event: KeyboardEvent): void => {
    if (!(event.ctrlKey || event.metaKey) || event.shiftKey || event.key !== "p") return;
    event.preventDefault();
    if (!waiting) button.click();
  };
  addEventListener("keydown", onKey, {capture: true});
  return button;
}
