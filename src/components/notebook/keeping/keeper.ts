import {type Saved, type Shelf, type Work, randomKey} from "./shelf.js";

/** Saves one tab's notebook, and never over what another tab has saved. */
export class Keeper {
  /** Null until the first save. */
  id: string | null;
  private revision: string | undefined;

  constructor(
    private readonly shelf: Shelf,
    opened?: Pick<Saved, "id" | "revision">
  ) {
    this.id = opened?.id ?? null;
    this.revision = opened?.revision;
  }

  /** Says whether it had to start a copy. Throws if storage is full or blocked. */
  save(work: Work): {copied: boolean} {
    const copied = this.isOvertaken();
    const saved = {...work, id: (!copied && this.id) || randomKey(), time: Date.now(), revision: randomKey()};
    this.shelf.write(saved);
    ({id: this.id, revision: this.revision} = saved);
    return {copied};
  }

  private isOvertaken(): boolean {
    const text = this.id && this.shelf.textOf(this.id);
    return Boolean(text) && !text!.includes(`"revision":${JSON.stringify(this.revision)}`);
  }
}
