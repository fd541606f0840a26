// The actions under a page's title. Each gives its element, or null on a page where it has no use.
import {html} from "htl";
import {say} from "../draw/language/say.js";
import {notebookFragment} from "../formats/link.js";
import {textButton} from "../kit/buttons.js";
import {pagePath} from "../kit/code-host.js";
import {progressLink} from "./exercises/answers.js";
import {pageFigures} from "./figures.js";
import {pageLink} from "./link.js";
import {offlineControl} from "./offline.js";
import {printButton} from "./print.js";
import {stateOf} from "./share.js";
import {Slides} from "./slides.js";

export function fillBar(): void {
  const bar = document.querySelector<HTMLElement>(".page-bar");
  const actions = bar ? [notebookLink(bar), presentButton(), printButton(), offlineControl(), progressLink()] : [];
  bar?.replaceChildren(...actions.filter((action) => action !== null));
}

/** Opens the cells and the state of the figure that the reader used last. The build marks the pages that can. */
function notebookLink({dataset: {notebook}}: HTMLElement): HTMLElement | null {
  const figures = [...document.querySelectorAll("main figure[id]")];
  if (!notebook || figures.length === 0) return null;
  const link = html<HTMLAnchorElement>`<a>${say("openInNotebook")}</a>`;
  let used: string | undefined;
  for (const figure of figures)
    for (const type of ["pointerdown", "focusin"]) figure.addEventListener(type, () => (used = figure.id), true);
  const update = (): void => {
    const id = used ?? (figures.find(({id}) => id === pageLink().anchor) ?? figures[0]).id;
    const figure = pageFigures().find(({parameters}) => parameters.id === id);
    const state = figure && !figure.element.classList.contains("edited") ? stateOf(figure) : pageLink().valuesOf(id);
    link.href = notebook + notebookFragment(pagePath(), id, state);
  };
  for (const type of ["pointerdown", "focus", "click"]) link.addEventListener(type, update);
  update();
  return link;
}

/** The address page.html?present#ID opens the slides at once, at that figure or exercise. */
function presentButton(): HTMLElement | null {
  if (!document.querySelector("main figure[id]")) return null;
  const onLeave = (): void => button.focus();
  const button = textButton(say("present"), () => {
    if (document.documentElement.classList.contains("presenting")) return;
    // Where the browser refuses, the slides fill the window instead.
    if (document.fullscreenEnabled) document.documentElement.requestFullscreen().catch(() => {});
    new Slides("scroll", onLeave);
  });
  if (new URLSearchParams(location.search).has("present")) new Slides("address", onLeave);
  return button;
}
