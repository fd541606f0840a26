import type {Keeper} from "./keeper.js";
import type {Shelf} from "./shelf.js";

/**
 * What must not run by itself after a reload: the cells that had to be stopped, and everything if the page was closed
 * before a run had settled. It is kept beside the notebook's record, so that running one is no change to it.
 */
export class Hazards {
  unsettled = false;
  private held = new Set<number>();

  constructor(
    private readonly shelf: Shelf,
    private readonly keeper: Keeper
  ) {
    this.withStorage((storage, key) => {
      const {held = [], unsettled} = JSON.parse(storage.getItem(key) ?? "{}");
      this.held = new Set(held);
      this.unsettled = unsettled === true;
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

  setUnsettled(unsettled: boolean): void {
    if (unsettled === this.unsettled) return;
    this.unsettled = unsettled;
    this.save();
  }

  save(): void {
    const {held, unsettled} = this;
    this.withStorage((storage, key) =>
      unsettled || held.size > 0
        ? storage.setItem(key, JSON.stringify({held: [...held], unsettled}))
        : storage.removeItem(key)
    );
  }

  private withStorage(use: (storage: Storage, key: string) => void): void {
    try {
      if (this.keeper.id) use(this.shelf.storage(), `${this.shelf.prefix}${this.keeper.id} hazards`);
    } catch {
      // Saving the notebook itself reports storage that is full or blocked.
    }
  }
}
