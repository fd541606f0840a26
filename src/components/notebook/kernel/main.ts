// The sandbox's whole program. data/notebook-kernel.txt.ts bundles it.
import inputStyles from "@observablehq/inputs/dist/index.css";
import {NotebookRuntime} from "@observablehq/notebook-kit/runtime";
import {html} from "htl";
import type {Order, Send} from "../sandbox/messages.js";
import {nextTask} from "../tasks.js";
import {attachmentsOf} from "./attachments.js";
import {Retired, Stretch} from "./guard.js";
import {library, members} from "./library.js";
import {lockDown} from "./lockdown.js";
import {putInOrder} from "./output.js";
import {RunningCell} from "./running-cell.js";

export function start(port: MessagePort): void {
  const send: Send = (report) => port.postMessage(report);
  const runtime = new NotebookRuntime(library);
  const files = runtime.main.variable();
  const stretch = new Stretch({now: () => performance.now(), nextTask});
  const cells = new Map<number, RunningCell>();
  let unsettled = 0;

  async function settle(): Promise<void> {
    unsettled++;
    // The runtime starts cells in the first of these.
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    if (--unsettled === 0) send({kind: "pong", settled: true});
  }

  function obey(order: Order): void {
    switch (order.kind) {
      case "dress":
        document.head.append(
          html`<style>
            ${inputStyles + order.css}
          </style>`
        );
        for (const [style, bytes] of Object.entries(order.fonts))
          if (bytes) document.fonts.add(new FontFace("Source Serif 4", bytes, {style}));
        return;
      case "attach": {
        const FileAttachment = attachmentsOf(order.files);
        return void files.define("FileAttachment", [], () => FileAttachment);
      }
      case "run":
        for (const cell of order.cells) {
          if (!cells.has(cell.id)) cells.set(cell.id, new RunningCell(cell.id, runtime, stretch, send));
          cells.get(cell.id)!.run(cell);
        }
        return void settle();
      case "remove":
        cells.get(order.id)?.remove();
        return void cells.delete(order.id);
      case "place":
        order.tops.forEach(([id, top], index) => cells.get(id)?.output.place(top, index));
        return putInOrder(order.tops.flatMap(([id]) => cells.get(id)?.output ?? []));
      case "focus":
        return cells.get(order.id)?.output.focus(order.last);
      case "ping":
        return send({kind: "pong", settled: unsettled === 0});
    }
  }

  /** An error in a timer or a listener belongs to the cell that its stack names. */
  function blame(event: Event, error: unknown): void {
    const cell = cells.get(Number(/cell-(\d+):/.exec((error as Error)?.stack ?? "")?.[1]));
    if (!cell) return;
    event.preventDefault();
    if (!(error instanceof Retired)) cell.fail(error);
  }

  lockDown(send);
  addEventListener("error", (event) => blame(event, event.error));
  addEventListener("unhandledrejection", (event) => blame(event, event.reason));
  port.onmessage = ({data}: MessageEvent<Order>) => obey(data);
  send({kind: "ready", members});
}
