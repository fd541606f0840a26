import {type SavedDraft, type NotebookStorage, type Draft, randomKey} from "./notebooks.js";

/** Saves one tab's notebook. It never overwrites what another tab has saved. */
export class Autosave {
  /** It is null until the first save. */
  id: string | null;
  private revision: string | undefined;

  constructor(
    private readonly storage: NotebookStorage,
    opened?: Pick<SavedDraft, "id" | "revision">
  ) {
    this.id = opened?.id ?? null;
    this.revision = opened?.revision;
  }

  /** Says whether it had to save a copy instead. It throws if storage is full or blocked. */
  save(draft: Draft): {copied: boolean} {
    const copied = this.hasConflict();
    const saved = {...draft, id: (!copied && this.id) || randomKey(), time: Date.now(), revision: randomKey()};
    this.storage.write(saved);
    ({id: this.id, revision: this.revision} = saved);
    return {copied};
  }

  private hasConflict(): boolean {
    const text = this.id && this.storage.textOf(this.id);
    return Boolean(text) && !text!.includes(`"revision":${JSON.stringify(this.revision)}`);
  }
}
