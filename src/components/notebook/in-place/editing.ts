import {say} from "../../draw/language/say.js";
import {type CodeHost, EDITED_CODE} from "../../kit/code-host.js";
import {messageOf} from "../../kit/errors.js";
import {Status} from "../../kit/status.js";
import {fingerprintOf, isTrusted, packEdits, setTrusted, unpackEdits} from "../edits.js";
import type {SandboxMessage, StandIn} from "../sandbox/messages.js";
import {LOSS_CAUSES, offerLink} from "../sandbox/sandbox.js";
import {type SourceCell, siteFilesFor} from "../site-code.js";
import {StandInFrame, loadAssets} from "./frame.js";
import {CodePanel} from "./panel.js";

/** With "book" there is no sandbox. Code from a link is "waiting" until the reader runs it. */
type EditingState = "book" | "waiting" | "running" | "stopped";

/** What is edited: a figure, or a programming exercise. */
interface Subject {
  cells: readonly SourceCell[];
  /** The other cells that run beside them, which may attach files too. */
  support: readonly SourceCell[];
  standIn(): StandIn;
  onChange(): void;
  onMessage(message: SandboxMessage): void;
}

/**
 * Connects the editors, the sandbox and the link. The link holds the cells that last ran. Text that has not run yet is
 * kept in the tab's storage.
 */
export class Editing {
  state: EditingState = "book";
  readonly status = new Status();
  readonly panel: CodePanel;
  readonly frame: StandInFrame;
  /** The edits that Restore removed. They are kept for Undo until the reader types or runs something else. */
  restored?: {cells: readonly SourceCell[]; typed: SourceCell[]; packed?: string; state: EditingState};
  private cells: readonly SourceCell[];
  private packed?: string;
  /**
   * Counts the changes to the cells, so that a run which is still loading can tell that a newer one has replaced it.
   */
  private changes = 0;
  /** True from when the cells are sent until the sandbox is idle again, which shows that they do not hang it. */
  private isAwaitingIdle = false;

  constructor(
    private readonly host: CodeHost,
    private readonly subject: Subject
  ) {
    this.cells = subject.cells;
    this.panel = new CodePanel(subject.cells, {onEdit: () => this.onEdit(), onRun: (index) => void this.run(index)});
    this.frame = new StandInFrame(host, {
      standIn: subject.standIn,
      onMessage: (message) => this.receive(message),
      onLost: (cause) => this.onSandboxLost(cause)
    });
  }

  /** The fingerprint of the cells in the link. */
  get fingerprint(): string {
    return fingerprintOf(this.cells);
  }

  /** Whether the cells in the link differ from the book's. */
  get isEdited(): boolean {
    return this.fingerprint !== fingerprintOf(this.subject.cells);
  }

  get hasChangesToRun(): boolean {
    return fingerprintOf(this.panel.cells) !== this.fingerprint;
  }

  /** Opens the code in the link, now and whenever the link is replaced. */
  begin(): void {
    this.host.store.onReplace(() => {
      if (this.host.store.get(EDITED_CODE) === this.packed) this.frame.sendValues();
      else this.followLink();
    }, new AbortController().signal);
    this.followLink();
  }

  /** Runs the text in the editors. The cell at the index `again` runs even if it has not changed. */
  async run(again?: number): Promise<void> {
    const change = ++this.changes;
    const cells = (this.cells = this.panel.cells);
    this.restored = undefined;
    try {
      const packed = this.isEdited ? await packEdits(cells) : undefined;
      if (change !== this.changes) return;
      this.writeLink(packed);
    } catch (error) {
      this.status.fail("run", say("codeNotRun", {cause: messageOf(error)}));
      return this.setState(this.frame.isShown ? "running" : "stopped");
    }
    await this.start(again);
  }

  restore(): void {
    if (this.state === "book" && !this.hasChangesToRun) return;
    const restored = this.edits();
    this.writeLink(undefined);
    this.open(this.subject.cells, this.subject.cells);
    this.restored = restored;
    this.setState("book");
  }

  /** Restores the book's code, or brings the edits back if that has just been done. */
  toggleRestore(): void {
    if (!this.restored) return this.restore();
    const {cells, typed, packed, state} = this.restored;
    this.writeLink(packed);
    this.open(cells, typed);
    if (state === "running") void this.start();
    else this.setState(state === "book" ? "book" : "waiting");
  }

  /** Runs the cells that the link holds. */
  async start(again?: number): Promise<void> {
    const {changes, cells, status} = this;
    this.setState("running");
    status.succeed("run");
    try {
      const [assets, files] = await Promise.all([loadAssets(), siteFilesFor([...cells, ...this.subject.support])]);
      if (changes !== this.changes) return;
      this.isAwaitingIdle = true;
      this.frame.run(cells, files, assets, again);
    } catch (error) {
      status.fail("run", say("codeNotRun", {cause: messageOf(error)}));
      if (!this.frame.isShown) this.setState("stopped");
    }
  }

  private followLink(): void {
    const {subject, host, status} = this;
    let cells = subject.cells;
    let failure: unknown;
    const before = this.changes > 0 ? this.edits() : undefined;
    this.packed = host.store.get(EDITED_CODE);
    try {
      if (this.packed !== undefined) cells = unpackEdits(this.packed, subject.cells);
    } catch (error) {
      failure = error;
    }
    this.open(cells, this.draftFor(cells) ?? cells);
    // A link within the page, such as a worked answer's, brings the book's code back. That can be undone too.
    if (this.packed === undefined) this.restored = before;
    if (failure) status.fail("run", say("editsNotOpened", {cause: messageOf(failure)}));
    if (this.isEdited && isTrusted(cells)) void this.start();
    else this.setState(this.isEdited ? "waiting" : failure ? "stopped" : "book");
  }

  private edits(): Editing["restored"] {
    const {cells, packed, state} = this;
    return this.isEdited || this.hasChangesToRun ? {cells, packed, state, typed: this.panel.cells} : undefined;
  }

  private open(cells: readonly SourceCell[], typed: readonly SourceCell[]): void {
    this.changes++;
    [this.cells, this.restored] = [cells, undefined];
    this.frame.stop();
    this.panel.show(typed);
    this.status.succeed("run");
    if (this.hasChangesToRun) this.saveDraft();
  }

  private writeLink(packed: string | undefined): void {
    this.host.store.set(EDITED_CODE, (this.packed = packed));
    this.withDrafts((drafts) => drafts.set(EDITED_CODE, ""));
  }

  private onEdit(): void {
    this.restored = undefined;
    this.saveDraft();
    this.subject.onChange();
  }

  private saveDraft(): void {
    const draft = {of: this.fingerprint, cells: this.panel.cells};
    this.withDrafts((drafts) => drafts.set(EDITED_CODE, JSON.stringify(draft)));
  }

  /** Gives the text that was typed and not run, but only if it was an edit of these same cells. */
  private draftFor(cells: readonly SourceCell[]): SourceCell[] | undefined {
    const draft = JSON.parse(this.withDrafts((drafts) => drafts.get(EDITED_CODE)) || "{}");
    return draft.of === fingerprintOf(cells) ? draft.cells : undefined;
  }

  /** Errors are ignored: if the tab's storage is blocked or full, the link still keeps the code once it has run. */
  private withDrafts<Result>(use: (drafts: CodeHost["store"]["large"]) => Result): Result | undefined {
    try {
      return use(this.host.store.large);
    } catch {
      return undefined;
    }
  }

  private receive(message: SandboxMessage): void {
    const {panel, status} = this;
    if (message.kind === "ready") panel.completer.members = message.members;
    if (message.kind === "error") panel.showError(message.id, String(message.text));
    if (message.kind === "link") offerLink(message.address, status);
    if (message.kind === "stopped") this.recordTrust(false);
    if (message.kind === "pong" && message.idle && this.isAwaitingIdle) this.recordTrust(true);
    if (message.kind === "figure") panel.showFailures(message.failures);
    this.subject.onMessage(message);
  }

  private recordTrust(isSafe: boolean): void {
    this.isAwaitingIdle = false;
    if (this.isEdited) setTrusted(this.cells, isSafe);
  }

  private onSandboxLost(cause: keyof typeof LOSS_CAUSES): void {
    this.recordTrust(false);
    this.frame.stop();
    this.panel.clearErrors();
    this.status.fail("run", say("codeLost", {how: LOSS_CAUSES[cause]}));
    this.setState("stopped");
  }

  private setState(state: EditingState): void {
    this.state = state;
    this.subject.onChange();
  }
}
