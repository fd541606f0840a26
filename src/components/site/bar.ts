// The actions under a page's title. Each gives its element, or null on a page where it has no use.
import {html} from "htl";
import {formatFragment} from "../formats/link.js";
import {textButton} from "../kit/buttons.js";
import {pageLink} from "./link.js";
import {offlineControl} from "./offline.js";
import {printButton} from "./print.js";
import {Slides} from "./slides.js";

export function fillBar(): void {
  const bar = document.querySelector<HTMLElement>(".page-bar");
  const actions = bar ? [notebookLink(bar), presentButton(), printButton(), offlineControl()] : [];
  bar?.replaceChildren(...actions.filter((action) => action !== null));
}

/** Opens the chapter's starter with the state of the chapter's figures. The build marks the chapters that have one. */
function notebookLink({dataset: {starter}}: HTMLElement): HTMLElement | null {
  if (!starter) return null;
  const link = html<HTMLAnchorElement>`<a>Open in the notebook</a>`;
  const update = (): void => {
    link.href = `./notebook.html${formatFragment("", new Map([["starter", starter], ...pageLink().allValues()]))}`;
  };
  for (const type of ["pointerdown", "focus", "click"]) link.addEventListener(type, update);
  update();
  return link;
}

/** The address page.html?present opens the slides at once. */
function presentButton(): HTMLElement | null {
  if (!document.querySelector("main figure[id]")) return null;
  const present = (): void => void new Slides(() => button.focus());
  const button = textButton("Present", () => {
    if (document.documentElement.classList.contains("presenting")) return;
    // Where the browser refuses, the slides fill the window instead.
    if (document.fullscreenEnabled) document.documentElement.requestFullscreen().catch(() => {});
    present();
  });
  if (new URLSearchParams(location.search).has("present")) present();
  return button;
}
