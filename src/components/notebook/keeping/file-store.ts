// The contents of attached files, which are too large for the shelf. None is ever changed, so tabs can share them.
import {type UseStore, createStore, delMany, get, keys, set} from "idb-keyval";
import type {Shelf} from "./shelf.js";

export class FileStore {
  private opened?: UseStore;

  constructor(private readonly shelf: Shelf) {}

  /** As bytes, since private windows refuse to keep a Blob. */
  async put(key: string, content: Blob): Promise<void> {
    await set(key, {type: content.type, bytes: await content.arrayBuffer()}, this.store());
  }

  async get(key: string): Promise<Blob | null> {
    const kept = await get<{type: string; bytes: ArrayBuffer}>(key, this.store());
    return kept ? new Blob([kept.bytes], {type: kept.type}) : null;
  }

  /** Deletes the files that no record mentions, whether or not that record can be read. */
  async tidy(): Promise<void> {
    const all = await keys<string>(this.store());
    const records = this.shelf.ids().map((id) => this.shelf.textOf(id));
    await delMany(
      all.filter((key) => !records.some((text) => text?.includes(key))),
      this.store()
    );
  }

  private store(): UseStore {
    return (this.opened ??= createStore(`${this.shelf.prefix}files`, "files"));
  }
}
