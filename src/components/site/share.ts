import {pageLink} from "./link.js";
import {menuButton} from "../kit/menu.js";
import {embedCode} from "./embed.js";
import type {Status} from "../kit/status.js";

export function shareMenu(figure: () => HTMLElement, status: Status): HTMLElement {
  return menuButton("link", "Share", () => [
    {label: "Copy a link", choose: () => void copy("link", pageLink().addressOf(figure().id), status)},
    {label: "Copy the code to embed", choose: () => void copy("code", embedCode(figure()), status)}
  ]);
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
