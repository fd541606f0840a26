// The kernel: the script that runs cells in the sandbox. The site's build bundles it as data/notebook-kernel.txt.
import inputStyles from "@observablehq/inputs/dist/index.css";
import {NotebookRuntime} from "@observablehq/notebook-kit/runtime";
import {html} from "htl";
import type {PageMessage, Send} from "../sandbox/messages.js";
import {nextTask} from "../scope/scheduling.js";
import {CellReplaced, TaskTimer} from "./guard.js";
import {fileAttachmentOf, library, members} from "./library.js";
import {lockDown} from "./lockdown.js";
import {putInOrder} from "./output.js";
import {RunningCell} from "./running-cell.js";

export function start(port: MessagePort): void {
  const send: Send = (message) => port.postMessage(message);
  const runtime = new NotebookRuntime(library);
  const files = runtime.main.variable();
  const timer = new TaskTimer({now: () => performance.now(), nextTask});
  const cells = new Map<number, RunningCell>();
  let runsStarting = 0;

  async function reportWhenIdle(): Promise<void> {
    runsStarting++;
    // The runtime starts the cells in the first animation frame, so the second shows that they have yielded.
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    if (--runsStarting === 0) send({kind: "pong", idle: true});
  }

  function receive(message: PageMessage): void {
    switch (message.kind) {
      case "styles":
        document.head.append(
          html`<style>
            ${inputStyles + message.css}
          </style>`
        );
        for (const [style, bytes] of Object.entries(message.fonts))
          if (bytes) document.fonts.add(new FontFace("Source Serif 4", bytes, {style}));
        return;
      case "attach": {
        const FileAttachment = fileAttachmentOf(message.files);
        return void files.define("FileAttachment", [], () => FileAttachment);
      }
      case "run":
        for (const cell of message.cells) {
          if (!cells.has(cell.id)) cells.set(cell.id, new RunningCell(cell.id, runtime, timer, send));
          cells.get(cell.id)!.run(cell);
        }
        return void reportWhenIdle();
      case "remove":
        cells.get(message.id)?.remove();
        return void cells.delete(message.id);
      case "place":
        message.tops.forEach(([id, top], index) => cells.get(id)?.output.place(top, index));
        return putInOrder(message.tops.flatMap(([id]) => cells.get(id)?.output ?? []));
      case "focus":
        return cells.get(message.id)?.output.focus(message.last);
      case "ping":
        return send({kind: "pong", idle: runsStarting === 0});
    }
  }

  /** An error in a timer or a listener belongs to the cell that its stack names. */
  function showInCell(event: Event, error: unknown): void {
    const cell = cells.get(Number(/cell-(\d+):/.exec((error as Error)?.stack ?? "")?.[1]));
    if (!cell) return;
    event.preventDefault();
    if (!(error instanceof CellReplaced)) cell.fail(error);
  }

  lockDown(send);
  addEventListener("error", (event) => showInCell(event, event.error));
  addEventListener("unhandledrejection", (event) => showInCell(event, event.reason));
  port.onmessage = ({data}: MessageEvent<PageMessage>) => receive(data);
  send({kind: "ready", members});
}
