// The order in which a page loads. The first figure comes first: the charts' code, the fonts for maths and the other
// figures wait for it. After that, figures near the screen work at once. The others work one at a time, so that they
// neither slow down what the reader is looking at nor stay blank for a search or a printout.
import {embeddedId} from "./embed.js";

let announce: () => void;

const shown = new Promise<void>((resolve) => (announce = resolve));

export const firstFigureShown = (): Promise<void> => shown;

/** A reader who starts among the prose, or moves on, has no figure to wait for. */
export function watchFirstFigure(): void {
  const first = [...document.querySelectorAll<HTMLElement>("figure[id]")].find((figure) => {
    const {top, bottom} = figure.getBoundingClientRect();
    return top < 1.5 * innerHeight && bottom > 0;
  });
  if (first?.dataset.state !== "loading") return announce();
  for (const type of ["scroll", "beforeprint"]) addEventListener(type, announce, {once: true});
  const observer = new MutationObserver(() => {
    if (first.dataset.state === "loading") return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(announce));
  });
  observer.observe(first, {attributeFilter: ["data-state"]});
  // A broken cell can leave it loading for ever.
  setTimeout(announce, 10_000);
}

let lastTurn = shown;

/** Resolves when it is this work's turn, or sooner if its figure comes near. Call the result when the work is done. */
export async function takeTurn(near: Promise<void>): Promise<() => void> {
  const ahead = lastTurn;
  let release!: () => void;
  const done = new Promise<void>((resolve) => (release = resolve));
  lastTurn = ahead.then(() => done);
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
