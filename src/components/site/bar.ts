// The actions under a page's title.
import {notebookLink} from "./notebook-link.js";
import {offlineControl} from "./offline.js";
import {presentButton} from "./present.js";
import {printButton} from "./print.js";

/** Each gives its element, or null on a page where it has no use. */
const ACTIONS: (() => HTMLElement | null)[] = [notebookLink, presentButton, printButton, offlineControl];

export function fillBar(): void {
  document.querySelector(".page-bar")?.replaceChildren(...ACTIONS.flatMap((action) => action() ?? []));
}
