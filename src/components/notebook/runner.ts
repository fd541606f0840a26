// Runs a notebook's cells in the sandbox, and keeps each result lined up with the gap that its cell leaves for it.
import {say} from "../draw/language/say.js";
import type {Status} from "../kit/status.js";
import {clamp} from "../models/plane.js";
import {isScript} from "./document.js";
import type {CellList} from "./editor/cell-list.js";
import type {CellView} from "./editor/cell-view.js";
import type {Results} from "./report.js";
import {CELL_STATES, type NamedBlob, type SandboxMessage, type Trials} from "./sandbox/messages.js";
import {LOSS_CAUSES, Sandbox, type SandboxAssets, offerLink} from "./sandbox/sandbox.js";
import type {CrashRecord} from "./storage/crash-record.js";

const MAX_OUTPUT_HEIGHT = 20_000;
const HELD = say("cellHeld");
/** In milliseconds. It is a little longer than a cell may keep the sandbox busy. */
const SNAPSHOT_TIMEOUT = 5000;

interface RunnerEvents {
  /** Gives the state that a new sandbox starts with. */
  savedState(): {values: Map<string, string>; trials: Trials};
  onValue(key: string, text: string | undefined): void;
  onTrials(sweep: string, results?: [trial: string, measured: unknown][]): void;
  /** What the cells show may have changed. */
  onResults(): void;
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
  private readonly snapshots = new Map<number, (results: Results | null) => void>();
  private requests = 0;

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
    const {values, trials} = this.events.savedState();
    sandbox.send({kind: "values", values});
    sandbox.send({kind: "trials", trials});
    sandbox.send({kind: "attach", files: this.files});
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
    // Attaching runs every cell that reads a file again.
    if (files.length === this.files.length && files.every(({content}, index) => content === this.files[index].content))
      return;
    this.files = files;
    this.sandbox?.send({kind: "attach", files});
  }

  /** Gives what each cell shows now, or null if the sandbox is not running or does not answer. */
  async results(): Promise<Results | null> {
    if (!this.sandbox) return null;
    const request = ++this.requests;
    this.sandbox.send({kind: "snapshot", request});
    return new Promise<Results | null>((resolve) => {
      this.snapshots.set(request, resolve);
      setTimeout(resolve, SNAPSHOT_TIMEOUT, null);
    }).finally(() => this.snapshots.delete(request));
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
    if (message.kind === "link") offerLink(message.address, this.status);
    if (message.kind === "value") this.events.onValue(String(message.key), message.text?.toString());
    if (message.kind === "trials") this.events.onTrials(String(message.sweep), message.results);
    if (message.kind === "snapshot" && Array.isArray(message.outputs))
      this.snapshots.get(message.request)?.({...message, fonts: this.assets.styles.fonts});
    if (["state", "size", "value", "trials"].includes(message.kind)) this.events.onResults();
    const view = "id" in message && this.list.views.find(({cell}) => cell.id === message.id);
    if (!view) return;
    const hasFocus = document.activeElement === this.sandbox?.element;
    if (message.kind === "working") this.suspect = view;
    if (message.kind === "stopped") this.crashRecord.setHeld(view.cell.id, true);
    if (message.kind === "state" && CELL_STATES.includes(message.state)) view.setState(message.state);
    if (message.kind === "size") view.setHeight(clamp(Number(message.height) || 0, 0, MAX_OUTPUT_HEIGHT));
    if (message.kind === "edit" && hasFocus && !isScript(view.cell)) view.edit();
    if (message.kind === "leave" && hasFocus) this.list.focusBeside(view, message.forward);
  }

  /** The cell at fault is held, and the others start again without it. */
  private recover(cause: keyof typeof LOSS_CAUSES): void {
    const {suspect} = this;
    if (!suspect || !this.list.views.includes(suspect) || this.crashRecord.isHeld(suspect.cell.id)) {
      this.stop();
      return this.status.notify("run", [say("notebookHung")]);
    }
    this.crashRecord.setHeld(suspect.cell.id, true);
    this.start();
    suspect.hold(say("cellLost", {how: LOSS_CAUSES[cause]}));
  }
}
