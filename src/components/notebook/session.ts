import {html} from "htl";
import {say} from "../draw/language/say.js";
import {setText, textButton} from "../kit/buttons.js";
import {messageOf} from "../kit/errors.js";
import {Status} from "../kit/status.js";
import {addressOf} from "./address.js";
import {MAX_BYTES, type Notebook, isScript} from "./document.js";
import {Attachments} from "./editor/attachments.js";
import {CellList} from "./editor/cell-list.js";
import type {CellView} from "./editor/cell-view.js";
import {Completer} from "./editor/completion.js";
import {fingerprintOf} from "./edits.js";
import {Printout} from "./printout.js";
import {Runner} from "./runner.js";
import type {SandboxAssets} from "./sandbox/sandbox.js";
import {downloadNotebook} from "./sharing.js";
import {siteFilesFor} from "./site-code.js";
import {Autosave} from "./storage/autosave.js";
import {CrashRecord} from "./storage/crash-record.js";
import type {FileStore} from "./storage/files.js";
import type {Draft, NotebookStorage, SavedDraft} from "./storage/notebooks.js";
import {KeptTrials, type TrialStore} from "./storage/trials.js";

/** A slider changes many times a second, so values are saved this many milliseconds after the first change. */
const SAVING_DELAY = 250;

/** What all the sessions on a page share. */
export interface Resources {
  storage: NotebookStorage;
  fileStore: FileStore;
  trialStore: TrialStore;
  assets: SandboxAssets;
}

/** One open notebook: its cells, their sandbox, its files, and its place in storage. It fires "change" events. */
export class Session extends EventTarget {
  readonly status = new Status();
  readonly title = html<HTMLInputElement>`<input
    class="notebook-title"
    aria-label=${say("title")}
    placeholder=${say("untitled")}
  />`;
  readonly saveLabel = html`<span class="saving"></span>`;
  readonly list: CellList;
  readonly attachments: Attachments;
  readonly autosave: Autosave;
  readonly runner: Runner;
  readonly printout: Printout;
  /** Whether there are changes that storage refused, and that the reader has not downloaded. */
  hasUnsavedChanges = false;
  private readonly crashRecord: CrashRecord;
  private readonly trials: KeptTrials;
  private readonly values: Map<string, string>;
  private savingTimer?: ReturnType<typeof setTimeout>;
  private trusted: boolean;

  constructor(
    private readonly draft: Draft | SavedDraft,
    readonly resources: Resources
  ) {
    super();
    const {storage, fileStore, trialStore, assets} = resources;
    const completer = new Completer(() => this.notebook.cells);
    const onEdit = (): void => this.save();
    this.trusted = draft.trusted;
    this.autosave = new Autosave(storage, "id" in draft ? draft : undefined);
    this.crashRecord = new CrashRecord(storage, this.autosave);
    this.list = new CellList(draft.notebook.cells, {
      onEdit,
      onRun: (view) => this.run(view),
      onAdd: (view) => this.runner.run([view]),
      onRemove: (view) => this.runner.remove(view),
      onLayout: () => this.runner.place(),
      onEnter: (view, last) => this.runner.focus(view, last),
      completer
    });
    this.values = new Map(Object.entries(draft.notebook.values ?? {}));
    this.trials = new KeptTrials(trialStore, this.autosave.id, fingerprintOf(draft.notebook.cells), this.status);
    this.printout = new Printout(
      () => this.notebook,
      () => this.runner.results()
    );
    this.runner = new Runner(this.list, assets, this.crashRecord, this.status, {
      savedState: () => ({values: this.values, trials: this.trials.all}),
      onValue: (key, text) => this.setValue(key, text),
      onTrials: (sweep, results) => this.trials.add(sweep, results),
      onResults: () => this.printout.refreshSoon(),
      onChange: () => this.dispatchEvent(new Event("change")),
      onMembers: (members) => (completer.members = members)
    });
    this.attachments = new Attachments(draft.files, fileStore, this.status, {
      onEdit,
      onContents: () => void this.attach(),
      addCell: (code) => this.list.add("js", this.list.views.length, code)
    });
    Object.assign(this.title, {value: draft.notebook.title, oninput: onEdit});
    setText(this.saveLabel, this.autosave.id ? say("savedHere") : say("savedOnEdit"));
  }

  get notebook(): Notebook {
    const cells = this.list.views.map(({cell}) => cell);
    return {...this.draft.notebook, title: this.title.value, cells, values: Object.fromEntries(this.values)};
  }

  /** Fetches what the cells need before they run. */
  async load(): Promise<void> {
    await Promise.all([this.attachments.restore(), this.trials.load()]);
    await this.attach();
    this.printout.refreshSoon();
  }

  /** Runs the notebook, unless it should wait for the reader. */
  begin(): void {
    if (this.trusted && !this.crashRecord.busy) return this.runner.start();
    const reason = this.trusted ? say("wasBusy") : say("notebookWaits");
    this.status.notify("run", [reason, textButton(say("runNotebook"), () => this.runAll())]);
  }

  runAll(): void {
    this.status.notify("run", []);
    if (!this.trusted) {
      this.trusted = true;
      if (this.autosave.id) this.save();
    }
    this.runner.start();
  }

  async download(): Promise<void> {
    downloadNotebook(this.notebook, await this.runner.results(), this.attachments.loaded(), this.status);
    this.hasUnsavedChanges = false;
  }

  save(): void {
    const {autosave, status, trusted} = this;
    const previousId = autosave.id;
    clearTimeout(this.savingTimer);
    this.savingTimer = undefined;
    try {
      if (autosave.save({notebook: this.notebook, files: this.attachments.files, trusted}).copied) {
        status.notify("copy", [say("savedAsCopy")]);
      }
      status.succeed("storage");
      this.hasUnsavedChanges = false;
    } catch (error) {
      const cause = (error as Error).name === "QuotaExceededError" ? "storageFull" : "storageBlocked";
      const download = textButton(say("downloadNotebook"), () => void this.download());
      status.fail("storage", say(cause), download);
      this.hasUnsavedChanges = true;
    }
    if (autosave.id !== previousId) {
      history.replaceState(null, "", addressOf({saved: autosave.id!}));
      this.crashRecord.save();
      this.trials.copyTo(autosave.id!);
    }
    this.printout.refreshSoon();
    setText(this.saveLabel, this.hasUnsavedChanges ? say("notSaved") : say("savedHere"));
    this.dispatchEvent(new Event("change"));
  }

  /** Saves now, if a save of changed values is still pending. */
  saveValues(): void {
    if (this.savingTimer) this.save();
  }

  close(): void {
    this.runner.stop();
    this.printout.close();
    this.list.destroy();
  }

  private setValue(key: string, text: string | undefined): void {
    if (text === undefined) this.values.delete(key);
    else this.values.set(key, text);
    const isTooLarge = [...this.values].flat().join("").length > MAX_BYTES / 2;
    if (isTooLarge) this.values.delete(key);
    this.status.notify("values", isTooLarge ? [say("inputTooLarge")] : []);
    // The first save is not delayed, because it changes the address. That cannot be done once a reload has begun.
    if (this.autosave.id || this.hasUnsavedChanges) this.savingTimer ??= setTimeout(() => this.save(), SAVING_DELAY);
    else this.save();
  }

  /**
   * Cells may also name the site's own data files. If the reader attaches a file with the same name, theirs is used.
   */
  private async attach(): Promise<void> {
    const ofSite = await siteFilesFor(this.notebook.cells).catch((error) => {
      this.status.fail("site files", `${messageOf(error)}.`);
      return [];
    });
    this.runner.attach([...ofSite, ...this.attachments.loaded()]);
  }

  private run(view: CellView): void {
    void this.attach();
    if (this.runner.isRunning) {
      this.runner.run([view]);
    } else {
      this.crashRecord.setHeld(view.cell.id, false);
      this.runAll();
    }
    if (!isScript(view.cell)) view.close();
  }
}
