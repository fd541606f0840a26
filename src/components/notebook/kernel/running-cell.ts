import {type DefineState, type NotebookRuntime, clear, observe} from "@observablehq/notebook-kit/runtime";
import {html} from "htl";
import {type Cell, compile} from "../document.js";
import type {CellState, Send} from "../sandbox/messages.js";
import {Guard, type TaskTimer} from "./guard.js";
import {GUARD, instrument} from "./instrument.js";
import {Output} from "./output.js";

/** A replaced cell has this many milliseconds to clean up before its loops are stopped. */
const GRACE_PERIOD = 1000;

/** A cell's variables in the runtime, and its output. */
export class RunningCell {
  readonly output: Output;
  private readonly state: DefineState;
  private guard?: Guard;
  /** The number of lines that notebook-kit puts before the cell's first. */
  private preamble = 0;
  private reported?: CellState;

  constructor(
    private readonly id: number,
    private readonly runtime: NotebookRuntime,
    private readonly timer: TaskTimer,
    private readonly send: Send
  ) {
    this.output = new Output(id, send);
    this.state = {root: this.output.root, expanded: [], variables: []};
  }

  run(cell: Cell): void {
    const {id, send, state, timer} = this;
    this.undefine();
    this.reported = undefined;
    state.root.dataset.mode = cell.mode;
    try {
      const compiled = compile(cell);
      const {code, checkpoints} = instrument(compiled.body);
      this.preamble = (/^.*\nreturn \(\n/.test(compiled.body) ? 2 : 1) - Number(cell.value.startsWith("\n"));
      this.guard = new Guard(checkpoints, timer, {
        onWork: () => send({kind: "working", id}),
        onStop: () => send({kind: "stopped", id})
      });
      const make = (0, eval)(`"use strict"; (${GUARD}) => ${code}\n//# sourceURL=cell-${id}`);
      const guarded = make(this.guard) as (...inputs: unknown[]) => unknown;
      const body = (...inputs: unknown[]): unknown => {
        timer.restart();
        return guarded(...inputs);
      };
      this.runtime.define(state, {...compiled, id, body}, (...args) => this.observer(observe(...args)));
    } catch (error) {
      clear(state);
      this.fail(error);
    }
  }

  /** Shows the error under whatever the cell shows now, in place of any earlier one. */
  fail(error: unknown): void {
    const line = new RegExp(`cell-${this.id}:(\\d+)`).exec((error as Error)?.stack ?? "")?.[1];
    const place = Number(line) > this.preamble ? ` (line ${Number(line) - this.preamble})` : "";
    const text = String(error).replace(/^RuntimeError: (?=\w*Error: )/, "") + place;
    this.state.root.querySelector(":scope > .cell-error")?.remove();
    this.state.root.append(html`<div class="cell-error" role="alert">${text}</div>`);
    this.report("error");
  }

  remove(): void {
    this.undefine();
    this.output.remove();
  }

  private observer(standard: ReturnType<typeof observe>): ReturnType<typeof observe> {
    const {state} = this;
    const {variables} = state;
    // A variable that has been deleted can still settle.
    const isCurrent = (): boolean => state.variables === variables;
    return {
      ...standard,
      pending: () => {
        if (!isCurrent()) return;
        if (this.reported === "error") clear(state);
        this.report("running");
      },
      fulfilled: (value) => {
        if (!isCurrent()) return;
        standard.fulfilled(value);
        this.report("done");
      },
      rejected: (error) => {
        if (!isCurrent()) return;
        clear(state);
        this.fail(error);
      }
    };
  }

  private undefine(): void {
    const {guard, state} = this;
    for (const variable of state.variables) variable.delete();
    state.variables = [];
    state.root.querySelector(":scope > .cell-error")?.remove();
    if (guard) setTimeout(() => (guard.replaced = true), GRACE_PERIOD);
  }

  private report(state: CellState): void {
    if (state !== this.reported) this.send({kind: "state", id: this.id, state});
    this.reported = state;
  }
}
