// The messages between the page and its sandbox. They name cells by their ids.
import type {ProgramResult} from "../../kit/code-host.js";
import type {DisplayMode} from "../../kit/screen.js";
import type {ShareRequest} from "../../kit/share-menu.js";
import type {KeptFile} from "../../kit/work/source.js";
import type {Cell} from "../document.js";
import type {FigureCode, Program} from "../site-code.js";

/** An attached file. */
export interface NamedBlob {
  name: string;
  content: Blob;
}

export interface PageStyles {
  css: string;
  fonts: Record<"normal" | "italic", ArrayBuffer | null>;
}

/** What the trials of each sweep measured: by the fingerprint of its `measure`, and then by the trial. */
export type Trials = Map<string, Map<string, unknown>>;

/**
 * Tells the sandbox to take the place of one figure of a page. Without this, it shows each cell's output separately.
 */
export interface StandIn extends Partial<Omit<FigureCode, "cells">> {
  id: string;
  className: string;
  /** The markup of what the page's <figure> holds besides its cells and its caption. */
  fixed: string;
  files: Map<string, KeptFile>;
  /** The page's address, without its fragment. */
  address: string;
  /** If given, the figure is the one that runs this exercise. */
  program?: Program;
}

/** A cell's output as it looks now, in the light colours. Its markup comes from cells, so it is not to be trusted. */
export interface Snapshot {
  id: number;
  markup: string;
  width: number;
  height: number;
  /** Whether a figure or a sweep in it was still at work. */
  isUnfinished: boolean;
}

/** A message from the page to the sandbox. The first is "start". */
export type PageMessage =
  | {kind: "start"; styles: PageStyles; standIn?: StandIn}
  | {kind: "attach"; files: NamedBlob[]}
  /** The state of the figures and inputs, by the keys that a link has. */
  | {kind: "values"; values: Map<string, string>}
  | {kind: "trials"; trials: Trials}
  | {kind: "run"; cells: Cell[]}
  | {kind: "remove"; id: number}
  /** Gives each output's distance from the top, in the notebook's order. */
  | {kind: "place"; tops: [id: number, top: number][]}
  | {kind: "focus"; id: number; last: boolean}
  | {kind: "snapshot"; request: number}
  /** `style` gives the sizes that a stand-in cannot measure from inside its frame. */
  | {kind: "display"; mode: DisplayMode; style: string; isCodeOpen: boolean; isSlide: boolean}
  /** Answers the sandbox's request. The script is null if it could not be fetched. */
  | {kind: "libraries"; script: Blob | null}
  /** `key` tells one program from another. */
  | {kind: "mark"; key: string; program: Program; code: string}
  | {kind: "ping"};

/** The keys that turn slides, which the page cannot hear while the focus is in the sandbox. */
export const PAGE_KEYS = ["PageUp", "PageDown", "Escape"];

export const CELL_STATES = ["running", "done", "error"] as const;
export type CellState = (typeof CELL_STATES)[number];

/** A message from the sandbox. Cells can forge these, so the page checks them. None can change a cell's code. */
export type SandboxMessage =
  /** Lists the members of Plot, d3 and so on. It is sent before any cell has run. */
  | {kind: "ready"; members: Record<string, string[]>}
  /** `idle` is true once every cell that was sent has started, and the browser has painted since. */
  | {kind: "pong"; idle: boolean}
  /** The sandbox is too busy to answer, but its work is getting somewhere. */
  | {kind: "progress"}
  | {kind: "working" | "stopped" | "edit"; id: number}
  | {kind: "state"; id: number; state: CellState}
  | {kind: "value"; key: string; text: string | undefined}
  /** With no results, the sweep's stored ones are dropped. */
  | {kind: "trials"; sweep: string; results?: [trial: string, measured: unknown][]}
  | {kind: "link"; address: string}
  /** Asks for the script of the libraries that read GIS files. */
  | {kind: "libraries"}
  /** A sandbox that marks runs no code of a student's in its own window, so this one cannot be forged. */
  | {kind: "marked"; result: ProgramResult}
  | NotebookMessage
  | StandInMessage;

type NotebookMessage =
  | {kind: "size"; id: number; height: number}
  | {kind: "leave"; id: number; forward: boolean}
  | {kind: "snapshot"; request: number; css: string; outputs: Snapshot[]};

type StandInMessage =
  /** `isShowable` is false while the figure has nothing to put in the place of the last picture. */
  | {
      kind: "figure";
      height: number;
      state: string;
      isBusy: boolean;
      isShowable: boolean;
      failures: [source: string, text: string][];
    }
  | {kind: "error"; id: number; text: string}
  /** With no text, the quote cannot follow the edited code. */
  | {kind: "quote"; index: number; text: string | null}
  | {kind: "verdict"; passed: number; total: number; faults: string[]}
  | {kind: "file"; kinds: string; file?: KeptFile}
  | {kind: "share"; request: ShareRequest}
  /** A menu has opened. It keeps within the frame, but cannot know how much of the frame is in sight. */
  | {kind: "menu"; top: number; bottom: number}
  | {kind: "code" | "tab"}
  | {kind: "key"; key: string};

export type Send = (message: SandboxMessage) => void;
