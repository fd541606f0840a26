// All that passes between the page and its sandbox. Cells are known by their ids.
import type {Cell} from "../exchange/notebook.js";

export type Order =
  | {kind: "dress"; css: string; fonts: Record<"normal" | "italic", ArrayBuffer | null>}
  | {kind: "attach"; files: {name: string; content: Blob}[]}
  | {kind: "run"; cells: Cell[]}
  | {kind: "remove"; id: number}
  /** Each output's place from the top, in the notebook's order. */
  | {kind: "place"; tops: [id: number, top: number][]}
  | {kind: "focus"; id: number; last: boolean}
  | {kind: "ping"};

export const CELL_STATES = ["running", "done", "error"] as const;
export type CellState = (typeof CELL_STATES)[number];

/** Cells can forge any of these, so the page checks what it takes from them, and none can change a notebook. */
export type Report =
  /** Sent before any cell has run: the members of Plot, d3 and so on. */
  | {kind: "ready"; members: Record<string, string[]>}
  /** `settled` once all that was ordered has been started, and a frame has been drawn since. */
  | {kind: "pong"; settled: boolean}
  | {kind: "working" | "stopped" | "edit"; id: number}
  | {kind: "state"; id: number; state: CellState}
  | {kind: "size"; id: number; height: number}
  | {kind: "leave"; id: number; forward: boolean}
  | {kind: "link"; address: string};

export type Send = (report: Report) => void;
