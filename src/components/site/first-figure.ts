// What the reader can do without at first waits for the first figure: charts' code, maths' fonts and far-off figures.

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
