import {html} from "htl";
import {textButton} from "./buttons.js";

/**
 * A button that opens a list of buttons and links, which is made anew each time. Choosing from the list, or leaving it,
 * closes it. `label` names a face that is an icon or a sign.
 */
export function menuButton(face: Node | string, label: string | null, entries: () => Node[]): HTMLDetailsElement {
  const list = html`<div class="menu"></div>`;
  const summary = html`<summary aria-label=${label} title=${label}>${face}</summary>`;
  const menu = html<HTMLDetailsElement>`<details class="menu-button">${summary}${list}</details>`;
  const close = (): void => {
    menu.open = false;
    summary.focus();
  };
  summary.onclick = () => list.replaceChildren(...entries());
  // The menu closes before the entry acts, because the entry may move the focus on.
  list.addEventListener("click", ({target}) => (target as Element).closest("button, a") && close(), {capture: true});
  // Safari does not focus a clicked button, so the menu would close before the click landed.
  list.onmousedown = (event) => event.preventDefault();
  menu.addEventListener("keydown", ({key}) => key === "Escape" && close());
  menu.addEventListener("focusout", ({relatedTarget}) => (menu.open &&= menu.contains(relatedTarget as Node)));
  return menu;
}

export function menuEntry(label: string, choose: () => void, enabled = true): HTMLButtonElement {
  return Object.assign(textButton(label, choose), {disabled: !enabled});
}
