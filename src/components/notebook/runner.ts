// Runs a notebook's cells in the sandbox, and keeps each result lined up with the gap that its cell leaves for it.
import {html} from "htl";
import type {Status} from "../kit/status.js";
import {clamp} from "../models/plane.js";
import type {CellList} from "./editor/cell-list.js";
import type {CellView} from "./editor/cell-view.js";
import {CELL_STATES, type NamedBlob, type SandboxMessage} from "./sandbox/messages.js";
import {HANG_TIMEOUT, Sandbox, type SandboxAssets} from "./sandbox/sandbox.js";
import type {CrashRecord} from "./storage/crash-record.js";

const MAX_OUTPUT_HEIGHT = 20_000;
const HELD = "This cell was stopped, so it will not run until you run it.";
const CAUSES = {
  hung: `This cell gave no answer for ${HANG_TIMEOUT / 1000} seconds, and was stopped. Is there an endless loop?`,
  left: "This cell tried to leave the page, and was stopped."
};

interface RunnerEvents {
  /** The sandbox has started or stopped. */
  onChange(): void;
  onMembers(members: Record<string, string[]>): void;
}

export class Runner {
  private sandbox: Sandbox | null = null;
  private files: NamedBlob[] = [];
  /** The cell that most recently started to work, and so the likely cause of a hang. */
  private suspect: CellView | undefined;
  private hasRun = false;

  constructor(
    private readonly list: CellList,
    private readonly assets: SandboxAssets,
    private readonly crashRecord: CrashRecord,
    private readonly status: Status,
    private readonly events: RunnerEvents
  ) {}

  get isRunning(): boolean {
    return this.sandbox !== null;
  }

  /** Starts a new sandbox, with every cell that is not held. */
  start(): void {
    this.stop();
    const {assets, list} = this;
    const sandbox = (this.sandbox = new Sandbox(assets, {
      onMessage: (message) => this.receive(message),
      onLost: (cause) => this.recover(cause)
    }));
    list.sandboxSlot.append(sandbox.element);
    this.attach(this.files);
    const held = list.views.filter(({cell}) => this.crashRecord.isHeld(cell.id));
    for (const view of held) view.hold(HELD);
    this.run(list.views.filter((view) => !held.includes(view)));
    this.events.onChange();
  }

  stop(): void {
    if (!this.sandbox) return;
    this.sandbox.close();
    this.sandbox = null;
    this.suspect = undefined;
    this.crashRecord.setBusy(false);
    for (const view of this.list.views) view.reset();
    this.events.onChange();
  }

  /** If the sandbox still answers as the page closes, the notebook may run by itself at the next visit. */
  onPageHide(): void {
    if (this.sandbox?.isAnswering) this.crashRecord.setBusy(false);
  }

  run(views: readonly CellView[]): void {
    if (!this.sandbox) return;
    for (const view of views) {
      this.crashRecord.setHeld(view.cell.id, false);
      view.started();
    }
    this.crashRecord.setBusy(true);
    this.sandbox.send({kind: "run", cells: views.map(({cell}) => cell)});
    this.place();
  }

  remove(view: CellView): void {
    this.sandbox?.send({kind: "remove", id: view.cell.id});
    view.reset();
  }

  attach(files: NamedBlob[]): void {
    this.files = files;
    this.sandbox?.send({kind: "attach", files});
  }

  place(): void {
    this.sandbox?.send({kind: "place", tops: this.list.tops()});
  }

  focus({cell}: CellView, last: boolean): void {
    this.sandbox?.element.contentWindow?.focus();
    this.sandbox?.send({kind: "focus", id: cell.id, last});
  }

  private receive(message: SandboxMessage): void {
    if (message.kind === "ready" && !this.hasRun) this.events.onMembers(message.members);
    this.hasRun = true;
    if (message.kind === "pong" && message.idle) this.crashRecord.setBusy(false);
    if (message.kind === "link") this.offerLink(String(message.address));
    const view = "id" in message && this.list.views.find(({cell}) => cell.id === message.id);
    if (!view) return;
    const hasFocus = document.activeElement === this.sandbox?.element;
    if (message.kind === "working") this.suspect = view;
    if (message.kind === "stopped") this.crashRecord.setHeld(view.cell.id, true);
    if (message.kind === "state" && CELL_STATES.includes(message.state)) view.setState(message.state);
    if (message.kind === "size") view.setHeight(clamp(Number(message.height) || 0, 0, MAX_OUTPUT_HEIGHT));
    if (message.kind === "edit" && hasFocus && view.cell.mode !== "js") view.edit();
    if (message.kind === "leave" && hasFocus) this.list.focusBeside(view, message.forward);
  }

  /** A link in an output cannot be followed from the sandbox, so the page shows where it leads. */
  private offerLink(address: string): void {
    const link = html<HTMLAnchorElement>`<a href=${address} target="_blank" rel="noreferrer"></a>`;
    link.textContent = link.href;
    if (/^https?:$/.test(link.protocol)) this.status.notify("link", [`A cell links to ${link.host}.`, link]);
  }

  /** The cell at fault is held, and the others start again without it. */
  private recover(cause: keyof typeof CAUSES): void {
    const {suspect} = this;
    if (!suspect || !this.list.views.includes(suspect) || this.crashRecord.isHeld(suspect.cell.id)) {
      this.stop();
      return this.status.notify("run", ["The notebook gave no answer, and was stopped."]);
    }
    this.crashRecord.setHeld(suspect.cell.id, true);
    this.start();
    suspect.hold(CAUSES[cause]);
  }
}
