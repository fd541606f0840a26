import {html} from "htl";
import {setText} from "../../kit/buttons.js";
import {CodeEditor} from "../editor/code.js";
import {Completer} from "../editor/completion.js";
import {numbered} from "../edits.js";
import type {SourceCell} from "../site-code.js";

interface PanelEvents {
  onEdit(): void;
  onRun(index: number): void;
}

interface Row {
  cell: SourceCell;
  editor: CodeEditor;
  element: HTMLElement;
  error: HTMLElement;
}

/** An editor for each of a figure's cells, with its error under it. Those from outside the figure are folded away. */
export class CodePanel {
  readonly element = html`<div class="code-cells" tabindex="-1"></div>`;
  readonly completer = new Completer(() => numbered(this.cells));
  private rows: Row[] = [];

  constructor(
    private readonly original: readonly SourceCell[],
    private readonly events: PanelEvents
  ) {
    // The figure around the panel would take a paste for a file, and Ctrl-Z for its own Undo.
    for (const type of ["keydown", "paste", "dragover", "drop"])
      this.element.addEventListener(type, (event) => event.stopPropagation());
  }

  /** The cells as they are typed. */
  get cells(): SourceCell[] {
    return this.rows.map(({cell, editor}) => ({...cell, value: editor.value}));
  }

  show(cells: readonly SourceCell[]): void {
    for (const {editor} of this.rows) editor.view.destroy();
    this.rows = cells.map((cell, index) => this.rowFor(cell, index));
    const [folded, shown] = [true, false].map((wanted) =>
      this.rows.filter(({cell}) => Boolean(cell.hidden) === wanted)
    );
    const isChanged = cells.some(({hidden, value}, index) => hidden && value !== this.original[index].value);
    const details = html`<details open=${isChanged}>
      <summary>Imports, and what else it takes from the page</summary>
      ${folded.map(({element}) => element)}
    </details>`;
    this.element.replaceChildren(...(folded.length > 0 ? [details] : []), ...shown.map(({element}) => element));
  }

  add(): void {
    const row = this.rowFor({mode: this.rows.at(-1)?.cell.mode ?? "js", value: ""}, this.rows.length);
    this.rows.push(row);
    this.element.append(row.element);
    row.editor.view.focus();
  }

  focus(): void {
    this.rows.find(({cell}) => !cell.hidden)?.editor.view.focus();
  }

  get hasErrors(): boolean {
    return this.rows.some(({error}) => error.textContent !== "");
  }

  /** Cells are numbered from 1. With no text, the cell's error goes. */
  showError(id: number, text: string): void {
    const row = this.rows[Number(id) - 1];
    if (!row) return;
    setText(row.error, text);
    row.element.dataset.state = text ? "error" : "done";
    if (!text) return;
    row.element.closest("details")?.toggleAttribute("open", true);
    // Only the panel scrolls, and not the page.
    const [error, panel] = [row.error, this.element].map((element) => element.getBoundingClientRect());
    if (error.bottom > panel.bottom || error.top < panel.top) this.element.scrollTop += error.bottom - panel.bottom;
  }

  clearErrors(): void {
    this.rows.forEach((_, index) => this.showError(index + 1, ""));
  }

  private rowFor(cell: SourceCell, index: number): Row {
    const {completer, events} = this;
    const editor = new CodeEditor(cell, {completer, onEdit: events.onEdit, onRun: () => events.onRun(index)});
    const error = html`<div class="cell-error" role="alert"></div>`;
    const element = html`<div class="code-cell" role="group" aria-label=${`Cell ${index + 1}`}>
      ${editor.view.dom}${error}
    </div>`;
    return {cell, editor, element, error};
  }
}
