// Menus and toasts are popovers, so the browser keeps them above everything else and on the screen.
import {html} from "htl";
import {textButton, uniqueId} from "./buttons.js";
import {isOnScreen} from "./screen.js";

/**
 * A button that opens a list of buttons and links, which is made anew each time. Choosing from the list, or leaving it,
 * closes it. `face` is what the button shows, and `label` names the button if that is only an icon or a sign.
 */
export function menuButton(face: Node | string, label: string | null, entries: () => Node[]): HTMLElement {
  const id = uniqueId();
  const list = html`<div class="menu" id=${id} popover></div>`;
  const button = html`<button type="button" popovertarget=${id} aria-label=${label} title=${label}>${face}</button>`;
  const menu = html`<div class="menu-button">${button}${list}</div>`;
  anchor(list, button);
  list.addEventListener("beforetoggle", ({newState}) => newState === "open" && list.replaceChildren(...entries()));
  const onClick = ({target}: Event): void => {
    if (!(target as Element).closest("button, a")) return;
    list.hidePopover();
    button.focus({preventScroll: true});
  };
  // The menu closes before the entry acts, because the entry may move the focus on.
  list.addEventListener("click", onClick, {capture: true});
  menu.addEventListener("focusout", ({relatedTarget}) => {
    if (relatedTarget && !menu.contains(relatedTarget as Node)) list.hidePopover();
  });
  return menu;
}

export function menuEntry(label: string, choose: () => void, enabled = true): HTMLButtonElement {
  return Object.assign(textButton(label, choose), {disabled: !enabled});
}

/**
 * Shows a message until the reader presses something else or Escape. By default it stands beside the control that they
 * have just used.
 */
export function showToast(
  parent: HTMLElement,
  content: Node[],
  beside = document.activeElement?.closest<HTMLElement>("button, input")
): HTMLElement {
  const toast = html`<div class="toast" popover>${content}</div>`;
  if (beside && isOnScreen(beside)) anchor(toast, beside);
  toast.addEventListener("toggle", ({newState}) => newState === "closed" && toast.remove());
  parent.append(toast);
  toast.showPopover();
  return toast;
}

function anchor(popover: HTMLElement, to: HTMLElement): void {
  const name = to.style.getPropertyValue("anchor-name") || `--${uniqueId()}`;
  to.style.setProperty("anchor-name", name);
  popover.style.setProperty("position-anchor", name);
  popover.classList.add("anchored");
}
