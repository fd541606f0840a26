// A figure's edited cells: how they are written in its link, and which of them this reader has chosen to run.
import {toCell, toNotebook} from "@observablehq/notebook-kit";
import {digest} from "ohash";
import type {Cell} from "./document.js";
import {packNotebook, unpackNotebook} from "./serialization/link.js";
import type {SourceCell} from "./site-code.js";

const TRUSTED_KEY = "cellwork trusted code";
const MAX_TRUSTED = 50;

export function numbered(cells: readonly SourceCell[]): Cell[] {
  return cells.map((cell, index) => toCell({...cell, id: index + 1}));
}

/** Gives a hash of the cells' code. Empty cells do not count. */
export function fingerprintOf(cells: readonly Pick<Cell, "mode" | "value">[]): string {
  return digest(JSON.stringify(cells.flatMap(({mode, value}) => (value.trim() ? [mode, value] : []))));
}

export function packEdits(cells: readonly SourceCell[]): Promise<string> {
  return packNotebook(toNotebook({cells: cells.map(({mode, value}, index) => ({id: index + 1, mode, value}))}));
}

/** Only the page says which cells are folded away, so a link cannot hide code from its reader. */
export function unpackEdits(text: string, original: readonly SourceCell[]): SourceCell[] {
  return unpackNotebook(text).cells.map(({mode, value}, index) => ({
    mode: mode === "ts" ? "ts" : "js",
    value,
    hidden: original[index]?.hidden
  }));
}

/** Whether this code has run in this browser before, at the reader's wish, and did not have to be stopped. */
export function isTrusted(cells: readonly SourceCell[]): boolean {
  return trusted().includes(fingerprintOf(cells));
}

export function setTrusted(cells: readonly SourceCell[], isTrusted: boolean): void {
  const fingerprint = fingerprintOf(cells);
  const all = [...(isTrusted ? [fingerprint] : []), ...trusted().filter((other) => other !== fingerprint)];
  try {
    localStorage.setItem(TRUSTED_KEY, all.slice(0, MAX_TRUSTED).join(" "));
  } catch {
    // With storage full or blocked, the code waits for its reader after each reload.
  }
}

function trusted(): string[] {
  try {
    return localStorage.getItem(TRUSTED_KEY)?.split(" ") ?? [];
  } catch {
    return [];
  }
}
