// The contents of attached files. They are in IndexedDB, because localStorage is too small. A stored file never changes,
// so tabs can share it.
import {type UseStore, createStore, delMany, get, keys, set} from "idb-keyval";
import type {NotebookStorage} from "./notebooks.js";

export class FileStore {
  private opened?: UseStore;

  constructor(private readonly storage: NotebookStorage) {}

  /** The content is stored as bytes, because private windows refuse to store a Blob. */
  async put(key: string, content: Blob): Promise<void> {
    await set(key, {type: content.type, bytes: await content.arrayBuffer()}, this.store());
  }

  async get(key: string): Promise<Blob | null> {
    const stored = await get<{type: string; bytes: ArrayBuffer}>(key, this.store());
    return stored ? new Blob([stored.bytes], {type: stored.type}) : null;
  }

  /** Deletes the files that no record mentions, whether or not that record can be read. */
  async deleteUnused(): Promise<void> {
    const all = await keys<string>(this.store());
    const records = this.storage.ids().map((id) => this.storage.textOf(id));
    await delMany(
      all.filter((key) => !records.some((text) => text?.includes(key))),
      this.store()
    );
  }

  private store(): UseStore {
    return (this.opened ??= createStore(`${this.storage.prefix}files`, "files"));
  }
}
