import {html} from "htl";
import {say} from "../../draw/language/say.js";
import {formatFragment} from "../../formats/link.js";
import {textButton} from "../../kit/buttons.js";
import {LARGE} from "../../kit/code-host.js";
import type {Figure, FigureOptions} from "../../kit/figure.js";
import {setDisplayMode} from "../../kit/screen.js";
import {shareMenu} from "../../kit/share-menu.js";
import type {KeptFile} from "../../kit/work/source.js";
import {InputError, quote} from "../../models/input.js";
import type {Cell} from "../document.js";
import {type CellState, PAGE_KEYS, type PageMessage, type Send, type StandIn} from "../sandbox/messages.js";
import type {Layout, LayoutContext} from "./layout.js";
import {judgeProgram} from "./program.js";
import {Quotes} from "./quotes.js";
import {type CellOutput, type RunningCell, cellIn} from "./running-cell.js";

/**
 * A result can start another cell a frame or two later. So the cells count as settled after this many quiet
 * milliseconds.
 */
const SETTLING_TIME = 500;

/** Shows all the cells as one figure, laid out as the page's own is. */
export class StandInLayout implements Layout {
  private readonly element: HTMLElement;
  private readonly main: HTMLElement;
  private readonly end = new Comment();
  private readonly files: Map<string, KeptFile>;
  private readonly states = new Map<number, CellState>();
  private readonly quotes: Quotes;
  private readonly codeButton: HTMLElement;
  private timer?: ReturnType<typeof setTimeout>;
  private lastReport = "";

  constructor(
    private readonly standIn: StandIn,
    private readonly context: LayoutContext
  ) {
    const {id, className, fixed, files, program} = standIn;
    const {send} = context;
    this.element = html`<figure id=${id} class=${className} data-filled>${this.end}</figure>`;
    this.element.insertAdjacentHTML("beforeend", fixed);
    this.main = html`<main class="stand-in-main">${this.element}</main>`;
    document.body.append(this.main);
    this.files = new SentFiles(files, send);
    this.quotes = new Quotes(standIn, context);
    this.codeButton = textButton(say("code"), () => send({kind: "code"}));
    new ResizeObserver(() => this.report()).observe(this.main);
    new MutationObserver(() => this.report()).observe(this.element, {attributeFilter: ["data-state", "aria-busy"]});
    addEventListener("keydown", ({key, defaultPrevented}) => {
      if (PAGE_KEYS.includes(key) && !defaultPrevented && !document.querySelector(":popover-open"))
        send({kind: "key", key});
    });
    addEventListener("keyup", ({key}) => key === "Tab" && send({kind: "tab"}));
    const reportMenu = ({target}: Event): void => {
      const {top, bottom} = (target as Element).getBoundingClientRect();
      if ((target as Element).matches(":popover-open")) send({kind: "menu", top, bottom});
    };
    addEventListener("toggle", reportMenu, {capture: true});
    if (program) void judgeProgram(program, this.figure(id, {aspect: "auto"}), context);
  }

  outputFor({id, hidden}: Cell): CellOutput {
    const {send} = this.context;
    const root = html<HTMLDivElement>`<div class="observablehq observablehq--block" hidden=${hidden}></div>`;
    this.end.before(root);
    let shownError = "";
    return {
      root,
      keepsLast: true,
      showError: (error) => {
        const text = error && !this.isInheritedError(id, error) ? error : "";
        if (text !== shownError) send({kind: "error", id, text: (shownError = text)});
      },
      showState: (state) => {
        this.states.set(id, state);
        this.report();
      },
      remove: () => {
        root.remove();
        this.states.delete(id);
      }
    };
  }

  /** Any other figure that the cells take from the page is made too, but not shown. */
  figure(id: string, options: FigureOptions): Figure {
    const {figures, send} = this.context;
    if (id !== this.standIn.id) {
      const maker = this.context.cells.get(cellIn(new Error()))?.cell;
      if (maker && !maker.hidden) throw new InputError(`id is ${quote(id)}; here, use ${quote(this.standIn.id)}`);
      return figures.make(id, options);
    }
    const figure: Figure = figures.make(id, options, {
      element: this.element,
      files: this.files,
      link: this.standIn.program ? undefined : () => this.linkTo(figure)
    });
    if (this.standIn.program) return figure;
    figure.addButton(this.codeButton);
    figure.addButton(shareMenu(figure, (request) => send({kind: "share", request})));
    return figure;
  }

  keyOfInput(name: string): string {
    return `${this.standIn.id}.input ${name}`;
  }

  receive(message: PageMessage): void {
    if (message.kind === "run" || message.kind === "remove") this.quotes.update();
    if (message.kind !== "display") return;
    this.element.style.cssText = message.style;
    this.main.classList.toggle("slide", message.isSlide);
    this.codeButton.ariaExpanded = String(message.isCodeOpen);
    // The page scales the whole frame on a slide, so menus must not be scaled again.
    document.body.style.setProperty("--magnification", "1");
    setDisplayMode(message.mode);
  }

  /** Whether a cell failed only because a cell that it depends on failed. Such an error is not shown. */
  private isInheritedError(id: number, error: string): boolean {
    const {cells} = this.context;
    const {inputs} = cells.get(id)!;
    const failed = [...cells].filter(([other]) => other !== id && this.states.get(other) === "error");
    // A cell that cannot be parsed declares no names, so the cells that use them find them undefined.
    const mayLackNames = (cell: RunningCell): boolean => cell.outputs.length === 0 && error.endsWith("is not defined");
    return failed.some(([, cell]) => mayLackNames(cell) || cell.outputs.some((name) => inputs.includes(name)));
  }

  private linkTo({player}: Figure): string {
    const {id, address} = this.standIn;
    const run = (player?.linkValues() ?? []).map(([name, text]) => [`${id}.${name}`, text] as const);
    const all = new Map([...this.context.values.all, ...run]);
    return address + formatFragment(id, new Map([...all].filter(([key, text]) => text && !key.includes(`.${LARGE}`))));
  }

  private report(isSettled = false): void {
    clearTimeout(this.timer);
    if (!isSettled) this.timer = setTimeout(() => this.report(true), SETTLING_TIME);
    const status = this.context.figures.get(this.standIn.id)?.status;
    const failures = status?.failureList ?? [];
    const isDone = [...this.states.values()].every((state) => state === "done") && !status?.isBusy;
    // Cells that finish without drawing anything still have something to show.
    const isShowable = status?.hasDrawn || (isSettled && isDone && failures.length === 0);
    const report = {
      height: this.main.offsetHeight,
      state: status?.state ?? "ready",
      isBusy: status?.isBusy ?? false,
      isShowable,
      failures
    };
    const json = JSON.stringify(report);
    if (json !== this.lastReport) this.context.send({kind: "figure", ...report});
    this.lastReport = json;
  }
}

/** Tells the page of each file that the figure opens, so that the page's own figure can have it after Restore. */
class SentFiles extends Map<string, KeptFile> {
  constructor(
    files: Map<string, KeptFile>,
    private readonly send: Send
  ) {
    super();
    for (const [kinds, file] of files) super.set(kinds, file);
  }

  override set(kinds: string, {name, content, loaded}: KeptFile): this {
    if (this.get(kinds)?.content !== content) this.send({kind: "file", kinds, file: {name, content}});
    return super.set(kinds, {name, content, loaded});
  }

  override delete(kinds: string): boolean {
    this.send({kind: "file", kinds});
    return super.delete(kinds);
  }
}
