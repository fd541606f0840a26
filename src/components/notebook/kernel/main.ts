// The part of the kernel that runs in the sandbox itself. It runs the cells that the page sends, and leaves it to a layout
// to show them.
import inputStyles from "@observablehq/inputs/dist/index.css";
import {NotebookRuntime} from "@observablehq/notebook-kit/runtime";
import {html} from "htl";
import {provideFigures} from "../../kit/figure.js";
import {watchSteps} from "../../models/life/life.js";
import type {Cell} from "../document.js";
import type {PageMessage, PageStyles, Send, Trials} from "../sandbox/messages.js";
import {provideTrialSupport} from "../scope/experiment.js";
import {nextTask} from "../scope/scheduling.js";
import {Figures} from "./figures.js";
import {onFrameOrTimeout} from "./frames.js";
import {CellReplaced, TaskTimer} from "./guard.js";
import type {Layout, LayoutContext} from "./layout.js";
import {fetchLibrariesWith} from "./libraries.js";
import {attachFiles, libraryWith, members, stdlib} from "./builtins.js";
import {lockDown} from "./lockdown.js";
import {markProgram} from "./marking.js";
import {KERNEL, load, workerFor} from "./modules.js";
import {NotebookLayout} from "./notebook-layout.js";
import {RunningCell, cellIn} from "./running-cell.js";
import {StandInLayout} from "./stand-in-layout.js";
import {trialSupport} from "./sweeps.js";
import {Values} from "./values.js";

export async function start(port: MessagePort): Promise<void> {
  const send: Send = (message) => port.postMessage(message);
  const timer = new TaskTimer({now: () => performance.now(), nextTask, onProgress: () => send({kind: "progress"})});
  const values = new Values(send);
  const trials: Trials = new Map();
  const cells = new Map<number, RunningCell>();
  let layout: Layout;
  let runsStarting = 0;
  const awaitingLibraries: ((script: Blob | null) => void)[] = [];

  const remember = (name: string, input: Element): Element => values.remember(layout.keyOfInput(name), input);
  const library = await libraryWith({[KERNEL]: {load, workerFor, remember}});
  const runtime = new NotebookRuntime(library);
  const files = runtime.main.variable();
  const context: LayoutContext = {runtime, library, timer, send, values, cells, figures: new Figures(values)};

  async function reportWhenIdle(): Promise<void> {
    runsStarting++;
    // The runtime starts the cells in the first animation frame, so the second shows that they have yielded.
    for (let frame = 0; frame < 2; frame++) await new Promise(onFrameOrTimeout);
    if (--runsStarting === 0) send({kind: "pong", idle: true});
  }

  /**
   * Changes a cell, and runs again any other that declared one of the same names. While a name is declared twice, the
   * runtime ends its generator, and it does not restart that by itself.
   */
  function change(changed: RunningCell, act: () => void): void {
    const duplicates = [...cells.values()].filter(
      (other) => other !== changed && other.outputs.some((name) => changed.outputs.includes(name))
    );
    act();
    for (const duplicate of duplicates) duplicate.run(duplicate.cell);
  }

  function run(cell: Cell): void {
    if (!cells.has(cell.id)) cells.set(cell.id, new RunningCell(layout.outputFor(cell), context));
    const running = cells.get(cell.id)!;
    change(running, () => running.run(cell));
  }

  function receive(message: PageMessage): void {
    if (message.kind === "start") {
      addStyles(message.styles);
      layout = message.standIn ? new StandInLayout(message.standIn, context) : new NotebookLayout(context);
    } else if (message.kind === "attach") {
      attachFiles(message.files);
      files.define("FileAttachment", [], () => stdlib.FileAttachment);
    } else if (message.kind === "values") {
      values.replace(message.values);
    } else if (message.kind === "trials") {
      for (const [sweep, finished] of message.trials) trials.set(sweep, finished);
    } else if (message.kind === "run") {
      message.cells.forEach(run);
      void reportWhenIdle();
    } else if (message.kind === "remove" && cells.has(message.id)) {
      const removed = cells.get(message.id)!;
      change(removed, () => removed.remove());
      cells.delete(message.id);
    } else if (message.kind === "libraries") {
      awaitingLibraries.shift()?.(message.script);
    } else if (message.kind === "mark") {
      void markProgram(message, context).then((result) => send({kind: "marked", result}));
    } else if (message.kind === "ping") {
      send({kind: "pong", idle: runsStarting === 0});
    }
    layout.receive(message);
  }

  /** An error in a timer or a listener belongs to the cell that its stack names. */
  function showInCell(event: Event, error: unknown): void {
    const cell = cells.get(cellIn(error));
    if (!cell) return;
    event.preventDefault();
    if (!(error instanceof CellReplaced)) cell.fail(error);
  }

  lockDown(send);
  fetchLibrariesWith(async () => {
    send({kind: "libraries"});
    const script = await new Promise<Blob | null>((resolve) => awaitingLibraries.push(resolve));
    if (script) return script.text();
    throw new Error(
      "the readers for this kind of file could not be fetched; reload the page when there is a connection"
    );
  });
  provideFigures((id, options) => layout.figure(id, options));
  provideTrialSupport(trialSupport(trials, send));
  watchSteps(() => timer.progress());
  addEventListener("error", (event) => showInCell(event, event.error));
  addEventListener("unhandledrejection", (event) => showInCell(event, event.reason));
  port.onmessage = ({data}: MessageEvent<PageMessage>) => receive(data);
  send({kind: "ready", members});
}

function addStyles({css, fonts}: PageStyles): void {
  document.head.append(
    html`<style id="styles">
      ${inputStyles + css}
    </style>`
  );
  for (const [style, bytes] of Object.entries(fonts))
    if (bytes) document.fonts.add(new FontFace("Source Serif 4", bytes, {style}));
}
