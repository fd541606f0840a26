// What the page's address can ask for: `starter=NAME` with a chapter's parameters, `notebook=PACKED`, or `saved=ID`.
import {LINK_VERSION, formatFragment, parseFragment} from "../formats/link.js";
import {InputError} from "../models/input.js";
import {unpackNotebook} from "./serialization/link.js";
import type {SavedDraft, NotebookStorage, Draft} from "./storage/notebooks.js";
import {starterFor} from "./starter-list.js";

export interface Opened {
  draft: Draft | SavedDraft;
  notices?: string[];
}

export function addressOf(values: Record<string, string>): string {
  return formatFragment("", new Map(Object.entries(values)));
}

/** A starter is the book's own code, and takes only checked values from the link, so it runs at once. */
export function openStarter(name: string, values = new Map<string, string>()): Opened {
  const {notebook, notices} = starterFor(name, values);
  return {draft: {notebook, files: [], trusted: true}, notices};
}

function lastEdited(storage: NotebookStorage): SavedDraft | undefined {
  try {
    return storage.list().saved[0];
  } catch {
    // Storage that is blocked is reported at the first edit, which is when it matters.
    return undefined;
  }
}

/** An address that asks for nothing opens what was last edited. */
export async function openAddress(hash: string, storage: NotebookStorage): Promise<Opened> {
  const {values, version} = parseFragment(hash);
  if (version !== String(LINK_VERSION))
    throw new InputError("this link comes from a newer version of the book; open it in that one");
  const [packed, starter, id] = ["notebook", "starter", "saved"].map((key) => values?.get(key));
  if (packed !== undefined) return {draft: {notebook: unpackNotebook(packed), files: [], trusted: false}};
  if (starter !== undefined) return openStarter(starter, values!);
  const draft = id === undefined ? lastEdited(storage) : storage.read(id);
  return draft ? {draft} : openStarter("welcome");
}
