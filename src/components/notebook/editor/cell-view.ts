import {html} from "htl";
import {say} from "../../draw/language/say.js";
import {iconButton, setText} from "../../kit/buttons.js";
import {menuButton} from "../../kit/menu.js";
import type {Cell} from "../document.js";
import type {CellState} from "../sandbox/messages.js";
import {CodeEditor} from "./code.js";
import type {Completer} from "./completion.js";

interface CellEvents {
  onEdit(): void;
  onRun(view: CellView): void;
  /** The keyboard has reached the cell's output, from before it or from after. */
  onEnter(view: CellView, last: boolean): void;
  entriesFor(view: CellView): Node[];
  completer: Completer;
}

/** One cell on the page: its buttons, its editor, and a gap through which the sandbox shows its output. */
export class CellView {
  readonly element: HTMLElement;
  readonly gap = html`<div class="cell-gap"></div>`;
  readonly options: HTMLElement;
  private readonly code: CodeEditor;
  private readonly errorText = html`<div class="cell-error" role="alert"></div>`;
  private readonly editButton = html`<button type="button" class="cell-edit" onclick=${() => this.edit()}>
    ${say("edit")}
  </button>`;
  private lastRun: string | null = null;

  constructor(
    public cell: Cell,
    events: CellEvents
  ) {
    this.code = new CodeEditor(cell, {
      completer: events.completer,
      onRun: () => events.onRun(this),
      onEdit: (value) => {
        this.change({value});
        events.onEdit();
      }
    });
    const run = iconButton("play", say("runCell"), () => events.onRun(this));
    run.className = "cell-run";
    this.options = menuButton("⋯", say("cellOptions"), () => events.entriesFor(this));
    this.element = html`<div class="cell" role="group" data-cell=${cell.id}>
      <div class="control cell-tools">${this.options}${run}${this.editButton}</div>
      ${this.code.view.dom}${this.errorText}${this.gap}
    </div>`;
    this.gap.onfocus = ({relatedTarget}) => events.onEnter(this, !this.element.contains(relatedTarget as Node));
    // Escape closes the editor, but losing the focus does not: that would move whatever the reader was about to click.
    this.code.view.contentDOM.addEventListener("keydown", ({key, defaultPrevented}) => {
      if (key === "Escape" && !defaultPrevented) this.close();
    });
    this.reset();
    this.change({});
  }

  change(changes: Partial<Cell>): void {
    const {value, mode, pinned} = (this.cell = {...this.cell, ...changes});
    if (changes.mode) this.code.setMode(mode);
    this.element.dataset.mode = mode;
    this.element.classList.toggle("pinned", pinned);
    this.element.classList.toggle("changed", value !== this.lastRun);
  }

  edit(): void {
    this.element.classList.add("editing");
    this.code.view.focus();
  }

  /** Hides the editor again, unless it is pinned or has changes that have not run. */
  close(): void {
    const hadFocus = this.element.contains(document.activeElement);
    this.element.classList.remove("editing");
    if (hadFocus && this.editButton.offsetParent) this.editButton.focus();
  }

  /** Focuses the last element before the output that can take the focus. */
  focus(): void {
    if (this.editButton.offsetParent) this.editButton.focus();
    else this.code.view.focus();
  }

  started(): void {
    this.lastRun = this.cell.value;
    setText(this.errorText, "");
    this.setState("running");
    this.change({});
  }

  /** Shows that the cell is not running in the sandbox. */
  reset(): void {
    setText(this.errorText, "");
    this.setState("waiting");
    this.setHeight(0);
  }

  hold(reason: string): void {
    this.setState("held");
    setText(this.errorText, reason);
  }

  setState(state: CellState | "waiting" | "held"): void {
    this.element.dataset.state = state;
  }

  setHeight(height: number): void {
    this.gap.style.height = `${height}px`;
    this.gap.tabIndex = height > 0 ? 0 : -1;
    this.element.classList.toggle("no-output", height === 0);
  }

  destroy(): void {
    this.code.view.destroy();
  }
}
