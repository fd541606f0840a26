// A long page has a dozen figures. Those near the screen work at once, and the others wait in line, so that they
// neither slow down what the reader is looking at nor stay blank for a search or a printout.
import {firstFigureShown} from "./first-figure.js";
import {embeddedId} from "./embed.js";

let line = firstFigureShown();

/** Resolves when it is this work's turn, or sooner if its figure comes near. Call the result when the work is done. */
export async function takeTurn(near: Promise<void>): Promise<() => void> {
  const ahead = line;
  let release!: () => void;
  const done = new Promise<void>((resolve) => (release = resolve));
  line = ahead.then(() => done);
  // In an embed, the other figures are never shown.
  await Promise.race(embeddedId() === null ? [ahead, near] : [near]);
  return release;
}

/** Resolves once the element has been within half a screen of the view. */
export function whenNear(element: Element): Promise<void> {
  return new Promise((resolve) => {
    const observer = new IntersectionObserver(
      (entries) => {
        if (!entries.some(({isIntersecting}) => isIntersecting)) return;
        observer.disconnect();
        resolve();
      },
      {rootMargin: "50% 0px"}
    );
    observer.observe(element);
  });
}
