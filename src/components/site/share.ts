import {html} from "htl";
import {say} from "../draw/language/say.js";
import type {Figure} from "../kit/figure.js";
import type {ShareRequest} from "../kit/share-menu.js";
import type {Status} from "../kit/status.js";
import {embedCode} from "./embed.js";
import {pageLink} from "./link.js";

/** The milliseconds for which the message stays, if no remarks follow it. */
const TOAST_DURATION = 2500;

export function share(element: HTMLElement, {what, run, remarks}: ShareRequest, status: Status): void {
  const {id} = element;
  const text =
    what === "code" ? embedCode(element) : pageLink().addressOf(id, withRun(id, run, pageLink().allValues()));
  void copy(what, text, status, remarks);
}

/** The values that open one figure as it is now. */
export function stateOf({parameters: {id}, player}: Figure): Map<string, string> {
  return withRun(id, player?.linkValues() ?? [], pageLink().valuesOf(id));
}

export function linkTo(figure: Figure): string {
  return pageLink().addressOf(figure.parameters.id, stateOf(figure));
}

function withRun(id: string, run: ShareRequest["run"], stored: ReadonlyMap<string, string>): Map<string, string> {
  const values = new Map(stored);
  for (const [name, text] of run) {
    if (text) values.set(`${id}.${name}`, text);
    else values.delete(`${id}.${name}`);
  }
  return values;
}

/** `remarks` are sentences that follow the message that it is copied. */
export async function copy(
  what: ShareRequest["what"],
  text: string,
  status: Status,
  remarks: string[] = []
): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    const toast = status.toast([say(`${what}Copied`), ...remarks]);
    if (remarks.length === 0) setTimeout(() => toast.remove(), TOAST_DURATION);
  } catch {
    // The clipboard is closed to pages served without HTTPS, and to most frames.
    const box = html<HTMLTextAreaElement>`<textarea readonly rows="4" aria-label=${say(`${what}Box`)}>
${text}</textarea>`;
    status.toast([say(`${what}ToCopy`), box, ...remarks]);
    box.focus({preventScroll: true});
    box.select();
  }
}
