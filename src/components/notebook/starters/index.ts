// The notebooks that the site supplies: a figure's cells, or a starter. Starters are written in tools/editor/starters/.
import {toNotebook} from "@observablehq/notebook-kit";
import {EDITED_CODE, largeValuesOf} from "../../kit/code-host.js";
import {InputError, checkChoice, quote} from "../../models/input.js";
import {isTrusted, unpackEdits} from "../edits.js";
import {type SourceCell, siteCode} from "../site-code.js";
import type {Draft, SavedDraft} from "../storage/notebooks.js";
import {carriedValues, withValues} from "./carried.js";
import {ChapterParameters} from "./chapter-parameters.js";
import {RETIRED_STARTERS} from "./retired.js";

/** In the order of the New menu. These names appear in links, so they must not change. */
export const STARTER_NAMES =
  "blank welcome duals better-meshes relaxation maps wind life life-speed agents island".split(" ");

export interface Opened {
  draft: Draft | SavedDraft;
  notices?: string[];
}

function draftOf(title: string, cells: readonly SourceCell[], values: [string, string][] = [], trusted = true): Draft {
  const notebook = toNotebook({title, cells: cells.map(({mode, value}, index) => ({id: index + 1, mode, value}))});
  return {notebook: {...notebook, values: Object.fromEntries(values)}, files: [], trusted};
}

/** A starter is the book's own code, and takes only checked values from the link, so it runs at once. */
export async function openStarter(name: string, values = new Map<string, string>()): Promise<Opened> {
  checkChoice("the starter", name, [...STARTER_NAMES, ...Object.keys(RETIRED_STARTERS)]);
  const {starters, figures} = await siteCode();
  if (name in RETIRED_STARTERS) {
    const changed = [...values.keys()].map((key) => `${name}/${key.split(".")[0]}`);
    return openFigure(changed.findLast((path) => path in figures) ?? `${name}/${RETIRED_STARTERS[name]}`, values);
  }
  const {title, cells} = starters[name];
  const chapter = new ChapterParameters(values);
  const filled = withValues(cells, carriedValues(name, chapter));
  return {draft: draftOf(name === "blank" ? "" : title, filled), notices: chapter.notices};
}

/** `path` is "PAGE/ID". Edited cells wait for the reader, unless they have run in this browser before. */
export async function openFigure(path: string, link: Map<string, string>): Promise<Opened> {
  const {figures, titles} = await siteCode();
  if (!Object.hasOwn(figures, path)) throw new InputError(`this site has no figure ${quote(path)}`);
  const [, page, id] = /^(.*)\/(.*)$/.exec(path)!;
  const edited = link.get(`${id}.${EDITED_CODE}`);
  const cells = edited === undefined ? figures[path].cells : unpackEdits(edited, []);
  const values = [...link].filter(([key]) => key.startsWith(`${id}.`) && !key.endsWith(EDITED_CODE));
  const trusted = edited === undefined || isTrusted(cells);
  return {
    draft: draftOf(
      `${titles[page] ?? page}: ${id}`,
      cells,
      [...values, ...largeValuesOf(() => sessionStorage, page, id)],
      trusted
    )
  };
}
