// The page's shell and the editor are bundled apart, since most readers never open the editor. These are the types
// through which they talk, and the addresses and storage keys that both need.
import {say} from "../draw/language/say.js";
import type {StateStore} from "./parameters/store.js";
import type {DisplayMode} from "./screen.js";
import type {ShareRequest} from "./share-menu.js";
import type {Status} from "./status.js";
import type {KeptFile} from "./work/source.js";

/** The name under which a figure's store keeps edited cells. The hyphen keeps it apart from any parameter's. */
export const EDITED_CODE = "edited-code";

/** Marks the name of a value that is kept in a store's `large` part. */
export const LARGE = "large ";

/** What a page gives to the editor of one figure or programming exercise. */
export interface CodeHost {
  /** The figure's id, or the exercise's name in links. */
  id: string;
  element: HTMLElement;
  store: Required<StateStore>;
  /** The page's state as it is on the screen, by the keys that a link has. */
  values(): Map<string, string>;
  share(request: ShareRequest, status: Status): void;
  /** Calls the listener now, and whenever slides or a printout change the colours or the scale. */
  watchDisplay(listener: (mode: DisplayMode) => void): void;
}

export interface FigureHost extends CodeHost {
  /** The reader's files that the page's own figure has open. */
  files: Map<string, KeptFile>;
  /** Passes on the edited figure's state while it is shown. In that time, the original does not use its store. */
  setStandIn(status: Pick<Status, "state" | "isBusy"> | undefined): void;
  /** Makes the page's own figure open a file that the edited one was given. */
  openFile(kinds: string, file: KeptFile): void;
  /** The button named Code. */
  button: HTMLElement;
}

export interface ProgramHost extends CodeHost {
  /** The code that the student left here last time. */
  savedCode(): string | undefined;
  /** Keeps the student's own code. `solved` is undefined until that has been checked. */
  save(code: string, solved?: boolean): void;
  /** Calls the listener when something other than this editor may have changed the saved code. */
  watchSaved(listener: () => void): void;
}

/** How a student's function did in an exercise's checks. */
export interface ProgramResult {
  outcome: "right" | "wrong" | "endless" | "broken";
  passed: number;
  total: number;
  faults: string[];
}

/** Checks students' code for the programs of a site, one at a time. A program is named as "PAGE/NAME". */
export interface ProgramMarker {
  mark(program: string, code: string): Promise<ProgramResult>;
  /** The code without its comments and spaces, and whether that is the exercise's own start or answer. */
  compare(program: string, code: string): {tokens: string; copies?: "start" | "answer"};
  close(): void;
}

export interface FigureEditor {
  toggle(): void;
  /** Brings back the page's own code, if there are edits. */
  restore(): void;
}

/** The exports of the editor's bundle. */
interface EditorModule {
  editFigure(host: FigureHost): Promise<FigureEditor>;
  editProgram(host: ProgramHost, options: {focus: boolean}): Promise<void>;
  programMarker(): Promise<ProgramMarker>;
}

/** The address of one of the files that the build lists in every page's head. */
export function builtFile(name: "editor" | "kernel" | "libraries" | "cells" | "reference"): string {
  return document.querySelector<HTMLLinkElement>(`link[rel=cellwork][data-name=${name}]`)!.href;
}

/** The page's path in the site, such as "week-1/intro". */
export function pagePath(): string {
  return document.querySelector<HTMLElement>("link[rel=cellwork][data-page]")!.dataset.page!;
}

/** The address of the site's root, with its last slash. */
export function siteRoot(): string {
  return `${builtFile("cells").split("/_file/")[0]}/`;
}

/** Fetches one of the site's own files, or throws an error that names it. */
export async function fetchSiteFile(address: string): Promise<Response> {
  const response = await fetch(address).catch(() => null);
  if (response?.ok) return response;
  throw new Error(
    say("notFetched", {name: address.split("/").at(-1)!, cause: response?.status ?? say("noConnection")})
  );
}

export const loadEditor = (): Promise<EditorModule> => import(builtFile("editor"));

/** Starts the key of each large value that a figure keeps in the browser's tab. Two sites on one host have their own. */
export function prefixInTab(page: string, id: string): string {
  return `cellwork ${siteRoot().slice(0, -1)} ${page} ${id} `;
}

/** All that a figure keeps in the browser's tab, by the keys that the sandbox has for them. */
export function largeValuesOf(tab: () => Storage, page: string, id: string): [key: string, text: string][] {
  const prefix = prefixInTab(page, id);
  try {
    const keys = Object.keys(tab()).filter((key) => key.startsWith(prefix) && !key.endsWith(EDITED_CODE));
    return keys.map((key) => [`${id}.${LARGE}${key.slice(prefix.length)}`, tab().getItem(key)!]);
  } catch {
    // Storage that is blocked has nothing in it.
    return [];
  }
}
