import {html} from "htl";
import {say} from "../../draw/language/say.js";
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
  /** What the cell threw, and what its figure caught. */
  thrown?: string;
  caught?: string;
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
      <summary>${say("imports")}</summary>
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

  revealError(): void {
    const row = this.rows.find(({error}) => error.textContent !== "");
    row?.element.closest("details")?.toggleAttribute("open", true);
    // In an embed, scrolling would move the host's page too.
    if (window === top) row?.error.scrollIntoView({block: "center"});
  }

  /** Cells are numbered from 1. An empty text clears the cell's error. */
  showError(id: number, text: string): void {
    const row = this.rows[Number(id) - 1];
    if (row) this.update(row, {thrown: text});
  }

  /**
   * A figure catches the errors of its jobs and pictures, and labels each with the name of the job or the method. Each
   * is shown at the last cell that mentions that name, or else at the last cell of all.
   */
  showFailures(failures: [source: string, text: string][]): void {
    const rowOf = (source: string): Row | undefined => {
      const marks = [
        `work("${source}"`,
        `.${String(source).split(" ")[0].replace("run", "play").replace("paint", "draw")}`
      ];
      const found = marks.map((mark) => this.rows.findLast(({editor}) => editor.value.includes(mark)));
      return found.find(Boolean) ?? this.rows.at(-1);
    };
    for (const row of this.rows) {
      const texts = failures.flatMap(([source, text]) => (rowOf(source) === row ? text : []));
      this.update(row, {caught: texts.join("\n")});
    }
  }

  clearErrors(): void {
    for (const row of this.rows) this.update(row, {thrown: "", caught: ""});
  }

  private update(row: Row, errors: Pick<Row, "thrown" | "caught">): void {
    const {thrown, caught, error, element} = Object.assign(row, errors);
    const text = thrown || caught || "";
    if (text === error.textContent) return;
    error.textContent = text;
    element.dataset.state = text ? "error" : "done";
    if (!text) return;
    element.closest("details")?.toggleAttribute("open", true);
    // Only the panel scrolls, and not the page.
    const [box, panel] = [error, this.element].map((part) => part.getBoundingClientRect());
    if (box.bottom > panel.bottom || box.top < panel.top) this.element.scrollTop += box.bottom - panel.bottom;
  }

  private rowFor(cell: SourceCell, index: number): Row {
    const {completer, events} = this;
    const editor = new CodeEditor(cell, {completer, onEdit: events.onEdit, onRun: () => events.onRun(index)});
    const error = html`<div class="cell-error" role="alert"></div>`;
    const element = html`<div class="code-cell" role="group" aria-label=${say("cellNumber", {number: index + 1})}>
      ${editor.view.dom}${error}
    </div>`;
    return {cell, editor, element, error};
  }
}
