// What the page's address can ask for: `figure=PAGE/ID` with that figure's state, `starter=NAME` with a chapter's
// parameters, `notebook=PACKED`, or `saved=ID`.
import {LINK_VERSION, formatFragment, parseFragment} from "../formats/link.js";
import {InputError} from "../models/input.js";
import {unpackNotebook} from "./serialization/link.js";
import {type Opened, openFigure, openStarter} from "./starters/index.js";
import type {SavedDraft, NotebookStorage} from "./storage/notebooks.js";

export function addressOf(values: Record<string, string>): string {
  return formatFragment("", new Map(Object.entries(values)));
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
  const [packed, figure, starter, id] = ["notebook", "figure", "starter", "saved"].map((key) => values?.get(key));
  if (packed !== undefined) return {draft: {notebook: unpackNotebook(packed), files: [], trusted: false}};
  if (figure !== undefined) return openFigure(figure, values!);
  if (starter !== undefined) return openStarter(starter, values!);
  const draft = id === undefined ? lastEdited(storage) : storage.read(id);
  return draft ? {draft} : openStarter("welcome");
}
