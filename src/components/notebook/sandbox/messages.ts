// The messages between the page and its sandbox. They name cells by their ids.
import type {Cell} from "../document.js";

/** An attached file. */
export interface NamedBlob {
  name: string;
  content: Blob;
}

export interface PageStyles {
  css: string;
  fonts: Record<"normal" | "italic", ArrayBuffer | null>;
}

/** A message from the page to the sandbox. */
export type PageMessage =
  | ({kind: "styles"} & PageStyles)
  | {kind: "attach"; files: NamedBlob[]}
  | {kind: "run"; cells: Cell[]}
  | {kind: "remove"; id: number}
  /** Gives each output's distance from the top, in the notebook's order. */
  | {kind: "place"; tops: [id: number, top: number][]}
  | {kind: "focus"; id: number; last: boolean}
  | {kind: "ping"};

export const CELL_STATES = ["running", "done", "error"] as const;
export type CellState = (typeof CELL_STATES)[number];

/** A message from the sandbox. Cells can forge these, so the page checks them. None can change a notebook. */
export type SandboxMessage =
  /** Lists the members of Plot, d3 and so on. It is sent before any cell has run. */
  | {kind: "ready"; members: Record<string, string[]>}
  /** `idle` is true once every cell that was sent has started, and the browser has painted since. */
  | {kind: "pong"; idle: boolean}
  | {kind: "working" | "stopped" | "edit"; id: number}
  | {kind: "state"; id: number; state: CellState}
  | {kind: "size"; id: number; height: number}
  | {kind: "leave"; id: number; forward: boolean}
  | {kind: "link"; address: string};

export type Send = (message: SandboxMessage) => void;
