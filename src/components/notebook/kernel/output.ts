import {html} from "htl";
import type {Send} from "../sandbox/messages.js";

const FOCUSABLE = "a[href], button, input, select, textarea, summary, [tabindex]";

/** The box that shows a cell's results. The page leaves a gap for it, and passes the keyboard's focus in and out. */
export class Output {
  readonly root = html<HTMLDivElement>`<div class="output" role="group" tabindex="0"></div>`;
  readonly element: HTMLElement;
  private readonly sizes: ResizeObserver;

  constructor(id: number, send: Send) {
    const exit = (forward: boolean): HTMLElement =>
      html`<span tabindex="0" onfocus=${() => send({kind: "leave", id, forward})}></span>`;
    this.element = html`<div class="output-place" data-cell=${id}>${exit(false)}${this.root}${exit(true)}</div>`;
    this.root.ondblclick = ({target}) => {
      if ((target as Element).closest(FOCUSABLE) === this.root) send({kind: "edit", id});
    };
    this.sizes = new ResizeObserver(() => send({kind: "size", id, height: this.root.offsetHeight}));
    this.sizes.observe(this.root);
    // Plot labels its groups of marks, which is valid only inside something that is read as one image.
    new MutationObserver(() => {
      for (const chart of this.root.querySelectorAll("svg[class^=plot-]:not([role]):has(g[aria-label])")) {
        Object.assign(chart, {role: "img", ariaLabel: chart.ariaLabel ?? "A chart"});
        for (const group of chart.querySelectorAll("g[aria-label]")) group.ariaHidden = "true";
      }
      // An Input's label names only the box beside its slider.
      for (const slider of this.root.querySelectorAll<HTMLInputElement>("form input[type=range]"))
        slider.ariaLabel ??= slider.form?.querySelector("label")?.textContent ?? "A slider";
      // A table that scrolls must do so by keyboard too.
      for (const table of this.root.querySelectorAll<HTMLElement>("form:has(> table)")) table.tabIndex = 0;
    }).observe(this.root, {childList: true});
    document.body.append(this.element);
  }

  place(top: number, index: number): void {
    this.element.style.top = `${top}px`;
    this.root.ariaLabel = `Output of cell ${index + 1}`;
  }

  focus(last: boolean): void {
    const stops = last ? [...this.root.querySelectorAll<HTMLElement>(FOCUSABLE)].reverse() : [];
    [...stops, this.root].find((stop) => {
      stop.focus();
      return document.activeElement === stop;
    });
  }

  remove(): void {
    this.sizes.disconnect();
    this.element.remove();
  }
}

/** A screen reader follows the document's order. Moving an element drops its focus, so only misplaced ones move. */
export function putInOrder(outputs: Output[]): void {
  outputs.forEach(({element}, index) => {
    const previous = outputs[index - 1]?.element;
    if (previous && previous.nextElementSibling !== element) previous.after(element);
  });
}
