import {html} from "htl";
import {formatCount} from "../models/input.js";
import {icon} from "../kit/buttons.js";
import type {Figure} from "../kit/figure.js";
import {menuButton, menuEntry} from "../kit/menu.js";
import type {Status} from "../kit/status.js";
import {embedCode} from "./embed.js";
import {pageLink} from "./link.js";

/** The milliseconds for which a message stays, if it has nothing to add. */
const GLANCE = 2500;

export function shareMenu(figure: Figure): HTMLElement {
  const {parameters, status, omissions} = figure;
  const copyLink = (): void => {
    const link = pageLink().addressOf(parameters.id, withRun(figure, pageLink().allValues()));
    const {player} = figure;
    const run = player?.isPlaying ? [`It replays the run to step ${formatCount(player.shownStep)}, and plays on.`] : [];
    void copy("link", link, status, [...run, ...omissions.values()]);
  };
  const copyCode = (): void => {
    const run = figure.player?.isPlaying ? ["It leaves out the step of a playing run. Pause first to embed that."] : [];
    void copy("code", embedCode(figure.element), status, [...run, ...omissions.values()]);
  };
  return menuButton(icon("link"), "Share", () => [
    menuEntry("Copy a link", copyLink),
    menuEntry("Copy the code to embed", copyCode)
  ]);
}

/** The address that opens one figure as it is now. */
export function linkTo(figure: Figure): string {
  const {id} = figure.parameters;
  return pageLink().addressOf(id, withRun(figure, pageLink().valuesOf(id)));
}

/** The page's address is not rewritten at every step of a playing run, so a link has to add where the run has got to. */
function withRun({parameters: {id}, player}: Figure, stored: ReadonlyMap<string, string>): Map<string, string> {
  const values = new Map(stored);
  for (const [name, text] of player?.linkValues() ?? []) {
    if (text) values.set(`${id}.${name}`, text);
    else values.delete(`${id}.${name}`);
  }
  return values;
}

/** `remarks` are sentences that follow the news that it is copied. */
export async function copy(what: string, text: string, status: Status, remarks: string[] = []): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    const toast = status.toast([`The ${what} is copied.`, ...remarks]);
    if (remarks.length === 0) setTimeout(() => toast.remove(), GLANCE);
  } catch {
    // The clipboard is closed to pages served without HTTPS, and to most frames.
    const box = html<HTMLTextAreaElement>`<textarea readonly rows="4" aria-label=${`The ${what}`}>${text}</textarea>`;
    status.toast([`Copy this ${what}:`, box, ...remarks]);
    box.focus({preventScroll: true});
    box.select();
  }
}
