import {html} from "htl";
import {textButton} from "../../kit/buttons.js";

/** A button that opens a list, which is made anew each time. Choosing from it, or leaving it, closes it. */
export function menu(face: string, label: string | null, entries: () => (Node | null)[]): HTMLDetailsElement {
  const list = html`<div class="entries"></div>`;
  const summary = html`<summary aria-label=${label} title=${label}>${face}</summary>`;
  const element = html<HTMLDetailsElement>`<details class="dropdown">${summary}${list}</details>`;
  const close = (): void => {
    element.open = false;
    summary.focus();
  };
  summary.onclick = () => list.replaceChildren(...entries().filter((entry) => entry !== null));
  // Before the entry acts, since it may move the focus on.
  list.addEventListener("click", ({target}) => (target as Element).closest("button, a") && close(), {capture: true});
  // Safari does not focus a clicked button, so the menu would close before the click landed.
  list.onmousedown = (event) => event.preventDefault();
  element.addEventListener("keydown", ({key}) => key === "Escape" && close());
  element.addEventListener("focusout", ({relatedTarget}) => (element.open &&= element.contains(relatedTarget as Node)));
  return element;
}

export function entry(label: string, act: () => void, enabled = true): HTMLButtonElement {
  return Object.assign(textButton(label, act), {disabled: !enabled});
}
