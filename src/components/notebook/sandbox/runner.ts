// Runs a notebook's cells in the sandbox, and keeps each result lined up with the gap that its cell leaves for it.
import {clamp} from "../../models/plane.js";
import type {CellList} from "../editor/cell-list.js";
import type {CellView} from "../editor/cell-view.js";
import type {Notices} from "../editor/notices.js";
import type {Hazards} from "../keeping/hazards.js";
import {Frame, PATIENCE} from "./frame.js";
import {CELL_STATES, type Order, type Report} from "./messages.js";

const TALLEST_OUTPUT = 20_000;
const HELD = "This cell was stopped, so it will not run until you run it.";
const CAUSES = {
  hung: `This cell gave no answer for ${PATIENCE / 1000} seconds, and was stopped. Is there an endless loop?`,
  left: "This cell tried to leave the page, and was stopped."
};

/** What every life of the sandbox starts with. */
export interface Supplies {
  kernel: string;
  dress: Order;
}

export interface RunnerEvents {
  /** The sandbox has started or stopped. */
  onChange(): void;
  onMembers(members: Record<string, string[]>): void;
}

export class Runner {
  private frame: Frame | null = null;
  private files: Order = {kind: "attach", files: []};
  /** The cell whose code was last heard of. */
  private suspect: CellView | undefined;
  private hasRun = false;

  constructor(
    private readonly list: CellList,
    private readonly supplies: Supplies,
    private readonly hazards: Hazards,
    private readonly notices: Notices,
    private readonly events: RunnerEvents
  ) {}

  get isRunning(): boolean {
    return this.frame !== null;
  }

  /** Starts a new sandbox, with every cell that is not held. */
  start(): void {
    this.stop();
    const {supplies, list} = this;
    const frame = (this.frame = new Frame(supplies.kernel, {
      onReport: (report) => this.hear(report),
      onLost: (cause) => this.recover(cause)
    }));
    list.backdrop.append(frame.element);
    frame.send(supplies.dress);
    frame.send(this.files);
    const held = list.views.filter(({cell}) => this.hazards.isHeld(cell.id));
    for (const view of held) view.hold(HELD);
    this.run(list.views.filter((view) => !held.includes(view)));
    this.events.onChange();
  }

  stop(): void {
    if (!this.frame) return;
    this.frame.close();
    this.frame = null;
    this.suspect = undefined;
    this.hazards.setUnsettled(false);
    for (const view of this.list.views) view.rest();
    this.events.onChange();
  }

  /** A sandbox that was still answering when the page closed is no danger to the next visit. */
  leave(): void {
    if (this.frame?.isAnswering) this.hazards.setUnsettled(false);
  }

  run(views: readonly CellView[]): void {
    if (!this.frame) return;
    for (const view of views) {
      this.hazards.setHeld(view.cell.id, false);
      view.started();
    }
    this.hazards.setUnsettled(true);
    this.frame.send({kind: "run", cells: views.map(({cell}) => cell)});
    this.place();
  }

  remove(view: CellView): void {
    this.frame?.send({kind: "remove", id: view.cell.id});
    view.rest();
  }

  attach(files: {name: string; content: Blob}[]): void {
    this.files = {kind: "attach", files};
    this.frame?.send(this.files);
  }

  place(): void {
    this.frame?.send({kind: "place", tops: this.list.tops()});
  }

  focus({cell}: CellView, last: boolean): void {
    this.frame?.element.contentWindow?.focus();
    this.frame?.send({kind: "focus", id: cell.id, last});
  }

  private hear(report: Report): void {
    if (report.kind === "ready" && !this.hasRun) this.events.onMembers(report.members);
    this.hasRun = true;
    if (report.kind === "pong" && report.settled) this.hazards.setUnsettled(false);
    if (report.kind === "link") this.notices.offerLink(String(report.address));
    const view = "id" in report && this.list.views.find(({cell}) => cell.id === report.id);
    if (!view) return;
    const hasFocus = document.activeElement === this.frame?.element;
    if (report.kind === "working") this.suspect = view;
    if (report.kind === "stopped") this.hazards.setHeld(view.cell.id, true);
    if (report.kind === "state" && CELL_STATES.includes(report.state)) view.setState(report.state);
    if (report.kind === "size") view.setHeight(clamp(Number(report.height) || 0, 0, TALLEST_OUTPUT));
    if (report.kind === "edit" && hasFocus && view.cell.mode !== "js") view.edit();
    if (report.kind === "leave" && hasFocus) this.list.focusBeside(view, report.forward);
  }

  /** The cell at fault is held, and the others start again without it. */
  private recover(cause: keyof typeof CAUSES): void {
    const {suspect} = this;
    if (!suspect || !this.list.views.includes(suspect) || this.hazards.isHeld(suspect.cell.id)) {
      this.stop();
      return this.notices.tell("run", "The notebook gave no answer, and was stopped.");
    }
    this.hazards.setHeld(suspect.cell.id, true);
    this.start();
    suspect.hold(CAUSES[cause]);
  }
}
