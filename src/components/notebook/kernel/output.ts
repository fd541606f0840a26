import {html} from "htl";
import {say} from "../../draw/language/say.js";
import {icon} from "../../kit/buttons.js";
import {chartDownloads} from "../../kit/chart-files.js";
import {saveFile} from "../../kit/downloads.js";
import {menuButton, menuEntry} from "../../kit/menu.js";
import {currentPalette} from "../../kit/screen.js";
import type {Cell} from "../document.js";
import type {CellState, Send} from "../sandbox/messages.js";
import type {CellOutput} from "./running-cell.js";

const FOCUSABLE = "a[href], button, input, select, textarea, summary, [tabindex]";

/** The box that shows a cell's results. The page leaves a gap for it, and passes the keyboard's focus in and out. */
export class Output implements CellOutput {
  readonly root = html<HTMLDivElement>`<div class="observablehq--block"></div>`;
  readonly box = html`<div class="output" role="group" tabindex="0">${this.root}</div>`;
  readonly element: HTMLElement;
  private readonly sizes: ResizeObserver;
  private figure?: HTMLElement;

  constructor(
    id: number,
    send: Send,
    private readonly endFigure: (id: string) => void
  ) {
    const {root, box} = this;
    const exit = (forward: boolean): HTMLElement =>
      html`<span tabindex="0" onfocus=${() => send({kind: "leave", id, forward})}></span>`;
    this.element = html`<div class="output-place" data-cell=${id}>${exit(false)}${box}${exit(true)}</div>`;
    box.ondblclick = ({target}) => {
      if ((target as Element).closest(FOCUSABLE) === box) send({kind: "edit", id});
    };
    const sendSize = (): void => send({kind: "size", id, height: box.offsetHeight});
    this.sizes = new ResizeObserver(sendSize);
    this.sizes.observe(box);
    new MutationObserver(() => {
      makeAccessible(root);
      offerCharts(root);
    }).observe(root, {childList: true});
    // A figure may finish long after its cell has, and the page has a printout to bring up to date.
    new MutationObserver(sendSize).observe(box, {subtree: true, attributeFilter: ["data-state"]});
    document.body.append(this.element);
  }

  showError(text: string | null): void {
    this.box.querySelector(":scope > .cell-error")?.remove();
    if (text !== null) this.box.append(html`<div class="cell-error" role="alert">${text}</div>`);
  }

  showState(state: CellState, {mode, value}: Cell): void {
    this.box.dataset.mode = mode;
    if (state === "done" && !value.includes("figure(")) this.dropFigure();
  }

  /** What the cell displays goes under the figure's stage, as it does on a page. */
  showFigure(figure: HTMLElement): void {
    if (figure === this.figure && this.box.contains(figure)) return;
    this.dropFigure();
    this.box.prepend((this.figure = figure));
    figure.append(this.root);
  }

  place(top: number, index: number): void {
    this.element.style.top = `${top}px`;
    this.box.ariaLabel = say("outputOf", {number: index + 1});
  }

  focus(last: boolean): void {
    const stops = last ? [...this.box.querySelectorAll<HTMLElement>(FOCUSABLE)].reverse() : [];
    [...stops, this.box].find((stop) => {
      stop.focus();
      return document.activeElement === stop;
    });
  }

  remove(): void {
    this.sizes.disconnect();
    this.dropFigure();
    this.element.remove();
  }

  private dropFigure(): void {
    const {figure, box, root} = this;
    if (!figure) return;
    this.figure = undefined;
    // Another cell may have made the figure since.
    if (box.contains(figure)) {
      this.endFigure(figure.id);
      figure.remove();
    }
    box.prepend(root);
  }
}

function makeAccessible(root: Element): void {
  // Plot labels its groups of marks, which is valid only inside something that is read as one image.
  for (const chart of root.querySelectorAll("svg[class^=plot-]:not([role]):has(g[aria-label])")) {
    Object.assign(chart, {role: "img", ariaLabel: chart.ariaLabel ?? say("someChart")});
    for (const group of chart.querySelectorAll("g[aria-label]")) group.ariaHidden = "true";
  }
  // An Input's label names only the box beside its slider.
  for (const slider of root.querySelectorAll<HTMLInputElement>("form input[type=range]"))
    slider.ariaLabel ??= slider.form?.querySelector("label")?.textContent ?? say("someSlider");
  // A table that scrolls must do so by keyboard too.
  for (const table of root.querySelectorAll<HTMLElement>("form:has(> table)")) table.tabIndex = 0;
}

/** Puts a Download menu under each chart. Those of the kit's figures are in their figure's menu. */
function offerCharts(root: Element): void {
  for (const chart of root.querySelectorAll(":scope > svg, :is(svg, figure)[class^=plot-]")) {
    if (chart.parentElement!.closest("[class^=plot-], .chart") || chart.nextElementSibling?.matches(".chart-menu"))
      continue;
    const entries = (): Node[] =>
      chartDownloads(chart, say("chart"), "chart").map(({label, file, make}) =>
        menuEntry(label, async () => saveFile(file, await make({palette: currentPalette()})))
      );
    chart.after(
      html`<div class="control cell-control chart-menu">${menuButton(icon("save"), say("download"), entries)}</div>`
    );
  }
}

/** A screen reader follows the document's order. Moving an element drops its focus, so only misplaced ones move. */
export function putInOrder(outputs: Output[]): void {
  outputs.forEach(({element}, index) => {
    const previous = outputs[index - 1]?.element;
    if (previous && previous.nextElementSibling !== element) previous.after(element);
  });
}
