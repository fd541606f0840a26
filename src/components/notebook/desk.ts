// One open notebook: its cells, their sandbox, its files, and its place in storage.
import {html} from "htl";
import {setText, textButton} from "../kit/buttons.js";
import {addressOf} from "./address.js";
import {Attachments} from "./editor/attachments.js";
import {CellList} from "./editor/cell-list.js";
import type {CellView} from "./editor/cell-view.js";
import {Completer} from "./editor/completion.js";
import {Notices} from "./editor/notices.js";
import {downloadNotebook} from "./editor/sharing.js";
import {type Notebook, namesOf} from "./exchange/notebook.js";
import type {FileStore} from "./keeping/file-store.js";
import {Hazards} from "./keeping/hazards.js";
import {Keeper} from "./keeping/keeper.js";
import type {Saved, Shelf, Work} from "./keeping/shelf.js";
import {Runner, type Supplies} from "./sandbox/runner.js";

/** What lasts from one notebook to the next. */
export interface Workshop extends Supplies {
  shelf: Shelf;
  store: FileStore;
}

export class Desk extends EventTarget {
  readonly notices = new Notices();
  readonly title = html<HTMLInputElement>`<input class="notebook-title" aria-label="Title" placeholder="Untitled" />`;
  readonly saving = html`<span class="saving"></span>`;
  readonly list: CellList;
  readonly attachments: Attachments;
  readonly keeper: Keeper;
  readonly runner: Runner;
  /** Whether there are changes that storage would not take. */
  atRisk = false;
  private readonly hazards: Hazards;
  private trusted: boolean;

  constructor(
    private readonly opened: Work | Saved,
    workshop: Workshop
  ) {
    super();
    const completer = new Completer(() => this.list.views.flatMap(({cell}) => namesOf(cell).outputs));
    const onEdit = (): void => this.save();
    this.trusted = opened.trusted;
    this.keeper = new Keeper(workshop.shelf, "id" in opened ? opened : undefined);
    this.hazards = new Hazards(workshop.shelf, this.keeper);
    this.list = new CellList(opened.notebook.cells, {
      onEdit,
      onRun: (view) => this.run(view),
      onAdd: (view) => this.runner.run([view]),
      onRemove: (view) => this.runner.remove(view),
      onLayout: () => this.runner.place(),
      onEnter: (view, last) => this.runner.focus(view, last),
      complete: completer.source
    });
    this.runner = new Runner(this.list, workshop, this.hazards, this.notices, {
      onChange: () => this.dispatchEvent(new Event("change")),
      onMembers: (members) => (completer.members = members)
    });
    this.attachments = new Attachments(opened.files, workshop.store, this.notices, {
      onEdit,
      onContents: () => this.runner.attach(this.attachments.loaded()),
      addCell: (code) => this.list.add("js", this.list.views.length, code)
    });
    Object.assign(this.title, {value: opened.notebook.title, oninput: onEdit});
    setText(this.saving, this.keeper.id ? "Saved in this browser" : "Saved once you edit it");
  }

  get notebook(): Notebook {
    return {...this.opened.notebook, title: this.title.value, cells: this.list.views.map(({cell}) => cell)};
  }

  /** Runs the notebook, unless it should wait for the reader. */
  begin(): void {
    if (this.trusted && !this.hazards.unsettled) return this.runner.start();
    const reason = this.trusted
      ? "This notebook was still busy when it was last closed, so it waits for you to run it."
      : "This notebook came from a link or a file, and has not run. Read it first: running any cell runs them all.";
    this.notices.tell(
      "run",
      reason,
      textButton("Run the notebook", () => this.runAll())
    );
  }

  runAll(): void {
    this.notices.clear("run");
    if (!this.trusted) {
      this.trusted = true;
      if (this.keeper.id) this.save();
    }
    this.runner.start();
  }

  download(): void {
    downloadNotebook(this.notebook, this.attachments.loaded(), this.notices);
    this.atRisk = false;
  }

  save(): void {
    const {keeper, notices, trusted} = this;
    const before = keeper.id;
    try {
      if (keeper.save({notebook: this.notebook, files: this.attachments.files, trusted}).copied) {
        notices.tell(
          "copy",
          "Another tab has changed this notebook, so yours is now saved as a copy. Both are under Open."
        );
      }
      notices.clear("storage");
      this.atRisk = false;
    } catch (error) {
      const cause = (error as Error).name === "QuotaExceededError" ? "full" : "blocked";
      const text = `Your changes are not being saved: this browser's storage is ${cause}.`;
      notices.warn(
        "storage",
        text,
        textButton("Download the notebook", () => this.download())
      );
      this.atRisk = true;
    }
    if (keeper.id !== before) {
      history.replaceState(null, "", addressOf({saved: keeper.id!}));
      this.hazards.save();
    }
    setText(this.saving, this.atRisk ? "Not saved" : "Saved in this browser");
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
      this.hazards.setHeld(view.cell.id, false);
      this.runAll();
    }
    if (view.cell.mode !== "js") view.close();
  }
}
