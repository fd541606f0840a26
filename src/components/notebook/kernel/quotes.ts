// Works out the numbers that a page's prose quotes from a figure, and sends them to the page as text.
import {toCell} from "@observablehq/notebook-kit";
import {namesOf} from "../compile.js";
import type {Cell} from "../document.js";
import type {StandIn} from "../sandbox/messages.js";
import type {LayoutContext} from "./layout.js";
import {RunningCell} from "./running-cell.js";

/** The ids of cells that the reader does not see start here. */
export const FIRST_UNSEEN_ID = 1_000_000;

/** Runs a cell whose output and errors are shown nowhere. */
function runUnseen(cell: Cell, context: LayoutContext): RunningCell {
  const running = new RunningCell({root: document.createElement("div"), showError() {}}, context);
  running.run(cell);
  return running;
}

export class Quotes {
  private readonly support: {cell: Cell; names: string[]; running?: RunningCell}[];

  constructor(
    {quotes = [], support = []}: StandIn,
    private readonly context: LayoutContext
  ) {
    let id = FIRST_UNSEEN_ID;
    this.support = support.map((source) => {
      const cell = toCell({...source, id: id++});
      return {cell, names: namesOf(cell).outputs};
    });
    quotes.forEach(({code}, index) => {
      if (code === undefined) return;
      runUnseen(toCell({id: id++, value: `const __quote${index} = (${code}\n);`}), context);
      context.runtime.main.variable(this.observerOf(index)).define([`__quote${index}`], (value: unknown) => value);
    });
  }

  /** A name that the reader's cells declare is theirs, so the page's own declaration of it is left out. */
  update(): void {
    const declared = [...this.context.cells.values()].flatMap(({outputs}) => outputs);
    for (const entry of this.support) {
      const isNeeded = !entry.names.some((name) => declared.includes(name));
      if (!isNeeded) entry.running?.remove();
      entry.running = isNeeded ? (entry.running ?? runUnseen(entry.cell, this.context)) : undefined;
    }
  }

  private observerOf(index: number): {fulfilled(value: unknown): void; rejected(): void} {
    let sent: string | null | undefined;
    let element: Element | undefined;
    const show = (text: string | null): void => {
      if (text !== sent) this.context.send({kind: "quote", index, text: (sent = text)});
    };
    // A number that can be dragged in a sentence changes without its cell running again.
    const changes = new MutationObserver(() => show(element!.textContent));
    return {
      fulfilled(value) {
        changes.disconnect();
        if (!(value instanceof Element)) return show(Object(value) === value ? null : String(value));
        if (value.matches("svg, canvas, img, table") || value.querySelector("svg, canvas, img, table, math"))
          return show(null);
        changes.observe((element = value), {childList: true, characterData: true, subtree: true});
        show(value.textContent);
      },
      rejected: () => show(null)
    };
  }
}
