// What the page's address can ask for: `starter=NAME` with a chapter's parameters, `notebook=PACKED`, or `saved=ID`.
import {LINK_VERSION, formatFragment, parseFragment} from "../formats/link.js";
import {InputError} from "../models/input.js";
import {unpackNotebook} from "./exchange/link.js";
import type {Saved, Shelf, Work} from "./keeping/shelf.js";
import {starterFor} from "./starting/list.js";

export interface Opened {
  work: Work | Saved;
  notices?: string[];
}

export function addressOf(values: Record<string, string>): string {
  return formatFragment("", new Map(Object.entries(values)));
}

/** A starter is the book's own code, and takes only checked values from the link, so it runs at once. */
export function openStarter(name: string, values = new Map<string, string>()): Opened {
  const {notebook, notices} = starterFor(name, values);
  return {work: {notebook, files: [], trusted: true}, notices};
}

function latest(shelf: Shelf): Saved | undefined {
  try {
    return shelf.list().saved[0];
  } catch {
    // Storage that is blocked is reported at the first edit, which is when it matters.
    return undefined;
  }
}

/** An address that asks for nothing opens what was last edited. */
export async function openAddress(hash: string, shelf: Shelf): Promise<Opened> {
  const {values, version} = parseFragment(hash);
  if (version !== String(LINK_VERSION))
    throw new InputError("this link comes from a newer version of the book; open it in that one");
  const [packed, starter, id] = ["notebook", "starter", "saved"].map((key) => values?.get(key));
  if (packed !== undefined) return {work: {notebook: unpackNotebook(packed), files: [], trusted: false}};
  if (starter !== undefined) return openStarter(starter, values!);
  const work = id === undefined ? latest(shelf) : shelf.read(id);
  return work ? {work} : openStarter("welcome");
}
