import {type DefineState, type NotebookRuntime, clear, observe} from "@observablehq/notebook-kit/runtime";
import {say} from "../../draw/language/say.js";
import {compile} from "../compile.js";
import type {Cell} from "../document.js";
import type {CellState, Send} from "../sandbox/messages.js";
import {compiledCells} from "./closures.js";
import {Guard, type TaskTimer} from "./guard.js";
import {GUARD, instrument} from "./instrument.js";

/** A replaced cell has this many milliseconds to clean up before its loops are stopped. */
const GRACE_PERIOD = 1000;

/** Where a cell shows what it displays, and what went wrong. */
export interface CellOutput {
  readonly root: HTMLDivElement;
  /** If true, a cell that fails goes on showing what it did, and one that cannot be parsed goes on running. */
  readonly keepsLast?: boolean;
  showError(text: string | null): void;
  showState?(state: CellState, cell: Cell): void;
  remove?(): void;
}

/** What all the cells of a sandbox share. */
export interface CellContext {
  runtime: NotebookRuntime;
  timer: TaskTimer;
  send: Send;
}

let lastSerial = 0;

/** A cell's variables in the runtime, and its output. */
export class RunningCell {
  cell!: Cell;
  /** The names that it declares. */
  outputs: string[] = [];
  /** The names that it uses. */
  inputs: string[] = [];
  private readonly state: DefineState;
  private serial = 0;
  /** The number of lines that notebook-kit puts before the cell's first. */
  private preamble = 0;
  private reported?: CellState;
  /** True while the newest code cannot be parsed, and so the previous code is still running. */
  private isOutdated = false;

  constructor(
    readonly output: CellOutput,
    private readonly context: CellContext
  ) {
    this.state = {root: output.root, expanded: [], variables: []};
  }

  run(cell: Cell): void {
    const {state, output} = this;
    const {runtime, timer, send} = this.context;
    const {id} = (this.cell = cell);
    this.reported = undefined;
    output.showError(null);
    try {
      const compiled = compile(cell);
      const {inputs = [], outputs = []} = compiled;
      const serial = ++lastSerial;
      const {code, checkpoints, functions} = instrument(compiled.body, {names: [...inputs, ...outputs], serial});
      const make = (0, eval)(`"use strict"; (${GUARD}) => ${code}\n//# sourceURL=cell-${id}`);
      const guard = new Guard(checkpoints, timer, {
        onWork: () => send({kind: "working", id}),
        onStop: () => send({kind: "stopped", id})
      });
      const guarded = make(guard) as (...inputs: unknown[]) => unknown;
      const body = (...inputs: unknown[]): unknown => {
        timer.progress();
        return guarded(...inputs);
      };
      this.undefine();
      Object.assign(this, {serial, inputs, outputs});
      compiledCells.set(serial, {code: compiled.body, inputs, outputs, functions, guard});
      const blankLines = /^\s*/.exec(cell.value)![0].split("\n").length - 1;
      this.preamble = (/^.*\nreturn \(\n/.test(compiled.body) ? 2 : 1) - Math.min(blankLines, 1);
      runtime.define(state, {...compiled, id, body}, (...args) => this.observer(observe(...args)));
    } catch (error) {
      if (output.keepsLast) {
        this.isOutdated = true;
      } else {
        this.undefine();
        clear(state);
      }
      this.fail(error);
    }
  }

  /** Shows the error under whatever the cell shows now, in place of any earlier one. */
  fail(error: unknown): void {
    const line = new RegExp(`cell-${this.cell.id}:(\\d+)`).exec((error as Error)?.stack ?? "")?.[1];
    const place = Number(line) > this.preamble ? ` ${say("onLine", {line: Number(line) - this.preamble})}` : "";
    const text = String(error).replace(/^RuntimeError: (?=\w*Error: )/, "") + place;
    this.output.showError(text);
    this.report("error");
  }

  remove(): void {
    this.undefine();
    this.output.remove?.();
  }

  private observer(standard: ReturnType<typeof observe>): ReturnType<typeof observe> {
    const {state, output} = this;
    const {variables} = state;
    // A variable that has been deleted can still settle.
    const isCurrent = (): boolean => state.variables === variables && !this.isOutdated;
    return {
      ...standard,
      pending: () => {
        if (!isCurrent()) return;
        output.showError(null);
        this.report("running");
      },
      fulfilled: (value) => {
        if (!isCurrent()) return;
        standard.fulfilled(value);
        this.report("done");
      },
      rejected: (error) => {
        if (!isCurrent()) return;
        if (!output.keepsLast) clear(state);
        this.fail(error);
      }
    };
  }

  private undefine(): void {
    const {state} = this;
    for (const variable of state.variables) variable.delete();
    state.variables = [];
    [this.outputs, this.isOutdated] = [[], false];
    const guard = compiledCells.get(this.serial)?.guard;
    compiledCells.delete(this.serial);
    if (guard) setTimeout(() => (guard.replaced = true), GRACE_PERIOD);
  }

  private report(state: CellState): void {
    if (state === this.reported) return;
    this.reported = state;
    this.context.send({kind: "state", id: this.cell.id, state});
    this.output.showState?.(state, this.cell);
  }
}

/** Gives the id of the cell whose code is innermost in an error's stack. */
export function cellIn(error: unknown): number {
  return Number(/cell-(\d+):/.exec((error as Error)?.stack ?? "")?.[1]);
}
