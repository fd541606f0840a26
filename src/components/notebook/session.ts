import {html} from "htl";
import {setText, textButton} from "../kit/buttons.js";
import {Status} from "../kit/status.js";
import {addressOf} from "./address.js";
import {type Notebook, namesOf} from "./document.js";
import {Attachments} from "./editor/attachments.js";
import {CellList} from "./editor/cell-list.js";
import type {CellView} from "./editor/cell-view.js";
import {Completer} from "./editor/completion.js";
import {Runner} from "./runner.js";
import type {SandboxAssets} from "./sandbox/sandbox.js";
import {downloadNotebook} from "./sharing.js";
import {Autosave} from "./storage/autosave.js";
import {CrashRecord} from "./storage/crash-record.js";
import type {FileStore} from "./storage/files.js";
import type {Draft, NotebookStorage, SavedDraft} from "./storage/notebooks.js";

/** What all the sessions on a page share. */
export interface Resources {
  storage: NotebookStorage;
  fileStore: FileStore;
  assets: SandboxAssets;
}

/** One open notebook: its cells, their sandbox, its files, and its place in storage. It fires "change" events. */
export class Session extends EventTarget {
  readonly status = new Status();
  readonly title = html<HTMLInputElement>`<input class="notebook-title" aria-label="Title" placeholder="Untitled" />`;
  readonly saveLabel = html`<span class="saving"></span>`;
  readonly list: CellList;
  readonly attachments: Attachments;
  readonly autosave: Autosave;
  readonly runner: Runner;
  /** Whether there are changes that storage refused, and that the reader has not downloaded. */
  hasUnsavedChanges = false;
  private readonly crashRecord: CrashRecord;
  private trusted: boolean;

  constructor(
    private readonly draft: Draft | SavedDraft,
    readonly resources: Resources
  ) {
    super();
    const {storage, fileStore, assets} = resources;
    const completer = new Completer(() => this.list.views.flatMap(({cell}) => namesOf(cell).outputs));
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
      complete: completer.source
    });
    this.runner = new Runner(this.list, assets, this.crashRecord, this.status, {
      onChange: () => this.dispatchEvent(new Event("change")),
      onMembers: (members) => (completer.members = members)
    });
    this.attachments = new Attachments(draft.files, fileStore, this.status, {
      onEdit,
      onContents: () => this.runner.attach(this.attachments.loaded()),
      addCell: (code) => this.list.add("js", this.list.views.length, code)
    });
    Object.assign(this.title, {value: draft.notebook.title, oninput: onEdit});
    setText(this.saveLabel, this.autosave.id ? "Saved in this browser" : "Saved once you edit it");
  }

  get notebook(): Notebook {
    return {...this.draft.notebook, title: this.title.value, cells: this.list.views.map(({cell}) => cell)};
  }

  /** Runs the notebook, unless it should wait for the reader. */
  begin(): void {
    if (this.trusted && !this.crashRecord.busy) return this.runner.start();
    const reason = this.trusted
      ? "This notebook was still busy when it was last closed, so it waits for you to run it."
      : "This notebook came from a link or a file, and has not run. Read it first: running any cell runs them all.";
    this.status.notify("run", [reason, textButton("Run the notebook", () => this.runAll())]);
  }

  runAll(): void {
    this.status.notify("run", []);
    if (!this.trusted) {
      this.trusted = true;
      if (this.autosave.id) this.save();
    }
    this.runner.start();
  }

  download(): void {
    downloadNotebook(this.notebook, this.attachments.loaded(), this.status);
    this.hasUnsavedChanges = false;
  }

  save(): void {
    const {autosave, status, trusted} = this;
    const previousId = autosave.id;
    try {
      if (autosave.save({notebook: this.notebook, files: this.attachments.files, trusted}).copied) {
        status.notify("copy", [
          "Another tab has changed this notebook, so yours is now saved as a copy. Both are under Open."
        ]);
      }
      status.succeed("storage");
      this.hasUnsavedChanges = false;
    } catch (error) {
      const cause = (error as Error).name === "QuotaExceededError" ? "full" : "blocked";
      const download = textButton("Download the notebook", () => this.download());
      status.fail("storage", `Your changes are not being saved: this browser's storage is ${cause}.`, download);
      this.hasUnsavedChanges = true;
    }
    if (autosave.id !== previousId) {
      history.replaceState(null, "", addressOf({saved: autosave.id!}));
      this.crashRecord.save();
    }
    setText(this.saveLabel, this.hasUnsavedChanges ? "Not saved" : "Saved in this browser");
    this.dispatchEvent(new Event("change"));
  }

  close(): void {
    this.runner.stop();
    this.list.destroy();
  }

  private run(view: CellView): void {
    if (this.runner.isRunning) {
      this.runner.run([view]);
    } else {
      this.crashRecord.setHeld(view.cell.id, false);
      this.runAll();
    }
    if (view.cell.mode !== "js") view.close();
  }
}
