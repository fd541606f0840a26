import {palettes} from "../../draw/palette.js";
import type {Figure, FigureOptions} from "../../kit/figure.js";
import {currentPalette, setDisplayMode} from "../../kit/screen.js";
import type {Cell} from "../document.js";
import type {PageMessage} from "../sandbox/messages.js";
import type {Layout, LayoutContext} from "./layout.js";
import {Output, putInOrder} from "./output.js";
import {cellIn} from "./running-cell.js";
import {snapshotOf} from "./snapshot.js";

/** Gives each cell's output a box of its own, at the height of the gap that the page leaves for it. */
export class NotebookLayout implements Layout {
  private readonly outputs = new Map<number, Output>();

  constructor(private readonly context: LayoutContext) {}

  outputFor({id}: Cell): Output {
    const {send, figures} = this.context;
    const output = new Output(id, send, (figureId) => figures.end(figureId));
    this.outputs.set(id, output);
    return output;
  }

  /** The figure stands under the cell that makes it. */
  figure(id: string, options: FigureOptions): Figure {
    const figure = this.context.figures.make(id, options);
    this.outputs.get(cellIn(new Error()))?.showFigure(figure.element);
    return figure;
  }

  keyOfInput(name: string): string {
    return `input ${name}`;
  }

  receive(message: PageMessage): void {
    const {outputs} = this;
    if (message.kind === "remove") outputs.delete(message.id);
    if (message.kind === "focus") outputs.get(message.id)?.focus(message.last);
    if (message.kind === "place") {
      message.tops.forEach(([id, top], index) => outputs.get(id)?.place(top, index));
      putInOrder(message.tops.flatMap(([id]) => outputs.get(id) ?? []));
    }
    if (message.kind === "snapshot") {
      // Snapshots are for paper, so they use the light colours. The dark ones are restored before the browser paints.
      const isDark = currentPalette() !== palettes.light;
      if (isDark) setDisplayMode({palette: palettes.light});
      const snapshots = [...outputs].map(([id, {box}]) => snapshotOf(id, box));
      if (isDark) setDisplayMode({});
      const css = document.getElementById("styles")!.textContent;
      this.context.send({kind: "snapshot", request: message.request, css, outputs: snapshots});
    }
  }
}
