import {html, svg} from "htl";
import {say} from "../draw/language/say.js";

/** Strokes on a grid of 16. */
const ICONS = {
  play: "M4.5 2.5v11l9-5.5z",
  pause: "M5 3v10M11 3v10",
  step: "M3.5 3v10l7-5zM13 3v10",
  reset: "M3 8a5 5 0 1 0 1.6-3.7L3 5.8M3 2.5v3.3h3.3",
  undo: "M5.5 3L2.5 6l3 3M2.5 6H10a3.5 3.5 0 0 1 0 7H7",
  redo: "M10.5 3l3 3-3 3M13.5 6H6a3.5 3.5 0 0 0 0 7h3",
  plus: "M3 8h10M8 3v10",
  minus: "M3 8h10",
  fit: "M8 1.5V4M8 12v2.5M1.5 8H4M12 8h2.5M8 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8",
  screen: "M2 3h12v8H2zM5.5 14h5M8 11v3",
  window: "M2 3h12v10H2zM10 3v10",
  leave: "M3.5 3.5l9 9M12.5 3.5l-9 9",
  link: "M6.5 9.5l3-3M7 4.5l1-1a3 3 0 0 1 4.5 4.5l-1 1M9 11.5l-1 1A3 3 0 0 1 3.5 8l1-1",
  save: "M8 2v8M4.5 7L8 10.5 11.5 7M3 13.5h10"
};

type Icon = keyof typeof ICONS;

export function icon(name: Icon): SVGElement {
  return svg`<svg class="icon" viewBox="0 0 16 16" aria-hidden="true"><path d=${ICONS[name]} /></svg>`;
}

export function iconButton(name: Icon, label: string, onclick: () => void): HTMLButtonElement {
  return setIcon(html`<button type="button" onclick=${onclick}></button>` as HTMLButtonElement, name, label);
}

export function setIcon(button: HTMLButtonElement, name: Icon, label: string): HTMLButtonElement {
  if (button.title === label) return button;
  button.title = button.ariaLabel = label;
  button.replaceChildren(icon(name));
  return button;
}

export function textButton(label: string, onclick: () => void): HTMLButtonElement {
  return html`<button type="button" onclick=${onclick}>${label}</button>` as HTMLButtonElement;
}

/** Sets an element's text only if it differs, because writing the same text would make a screen reader repeat it. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** The editor's bundle has a copy of this file, whose ids must differ from the page's. */
const ID_PREFIX = `cellwork-${Math.random().toString(36).slice(2, 8)}`;
let lastId = 0;

export function uniqueId(): string {
  return `${ID_PREFIX}-${++lastId}`;
}

/** Gives null where the browser has no full screen, as on an iPhone or in most frames. */
export function fullScreenButton(target: () => HTMLElement, onRefused: () => void): HTMLElement | null {
  if (!document.fullscreenEnabled) return null;
  const button = iconButton("screen", say("fullScreen"), () => {
    const change = document.fullscreenElement ? document.exitFullscreen() : target().requestFullscreen();
    change.catch(onRefused);
  });
  button.classList.add("enlarge");
  return button;
}
