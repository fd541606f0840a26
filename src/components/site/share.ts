import {icon} from "../kit/buttons.js";
import type {Figure} from "../kit/figure.js";
import {menuButton, menuEntry} from "../kit/menu.js";
import type {Status} from "../kit/status.js";
import {embedCode} from "./embed.js";
import {pageLink} from "./link.js";

export function shareMenu(figure: Figure): HTMLElement {
  const {parameters, status} = figure;
  return menuButton(icon("link"), "Share", () => [
    menuEntry("Copy a link", () => void copy("link", pageLink().addressOf(parameters.id), status)),
    menuEntry("Copy the code to embed", () => void copy("code", embedCode(figure.element), status))
  ]);
}

/** The address that opens one figure as it is now. */
export function linkTo({parameters}: Figure): string {
  return pageLink().addressOfFigure(parameters.id);
}

export async function copy(what: string, text: string, status: Status): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    status.notify("share", [`The ${what} is copied.`]);
    setTimeout(() => status.notify("share", []), 2500);
  } catch {
    // The clipboard is closed to pages served without HTTPS, and to most frames.
    status.notify("share", [`Copy this ${what}:`, text]);
  }
}
