import type {Autosave} from "./autosave.js";
import type {NotebookStorage} from "./notebooks.js";

/**
 * Records what must not run by itself after a reload. A cell that had to be stopped is held until the reader runs it.
 * If the page was closed while the sandbox was busy, the whole notebook waits. This is stored apart from the notebook,
 * so that running a notebook does not count as editing it.
 */
export class CrashRecord {
  busy = false;
  private held = new Set<number>();

  constructor(
    private readonly storage: NotebookStorage,
    private readonly autosave: Autosave
  ) {
    this.withStorage((area, key) => {
      const {held = [], unsettled} = JSON.parse(area.getItem(key) ?? "{}");
      this.held = new Set(held);
      this.busy = unsettled === true;
    });
  }

  isHeld(id: number): boolean {
    return this.held.has(id);
  }

  setHeld(id: number, held: boolean): void {
    if (held === this.held.has(id)) return;
    this.held[held ? "add" : "delete"](id);
    this.save();
  }

  setBusy(busy: boolean): void {
    if (busy === this.busy) return;
    this.busy = busy;
    this.save();
  }

  save(): void {
    const {held, busy} = this;
    this.withStorage((area, key) =>
      busy || held.size > 0
        ? area.setItem(key, JSON.stringify({held: [...held], unsettled: busy}))
        : area.removeItem(key)
    );
  }

  private withStorage(use: (area: Storage, key: string) => void): void {
    try {
      if (this.autosave.id) use(this.storage.area(), this.storage.crashRecordKey(this.autosave.id));
    } catch {
      // If storage is full or blocked, saving the notebook itself reports that.
    }
  }
}
