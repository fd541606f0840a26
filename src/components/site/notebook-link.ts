import {html} from "npm:htl";
import {formatFragment, pageLink} from "./link.js";

/** Opens the chapter's starter with the state of the chapter's figures. The build marks the chapters that have one. */
export function notebookLink(): HTMLElement | null {
  const starter = document.querySelector<HTMLElement>(".page-bar")?.dataset.starter;
  if (!starter) return null;
  const link = html<HTMLAnchorElement>`<a>Open in the notebook</a>`;
  const aim = (): void => {
    link.href = `./notebook.html${formatFragment("", new Map([["starter", starter], ...pageLink().allValues()]))}`;
  };
  for (const type of ["pointerdown", "focus", "click"]) link.addEventListener(type, aim);
  aim();
  return link;
}
