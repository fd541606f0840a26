// The notebooks in this browser's storage, one record each. Any call may throw, because storage can be blocked or full.
import {InputError, checkObject} from "../../models/input.js";
import {NOTEBOOK_VERSION, type Notebook, checkNotebook, checkVersion} from "../document.js";

export interface Attachment {
  name: string;
  /** The key of its content in the FileStore. */
  key: string;
}

/** A notebook as the editor opens and saves it. */
export interface Draft {
  notebook: Notebook;
  files: Attachment[];
  /** False for code from a link or a file, until the reader has run it. */
  trusted: boolean;
}

export interface SavedDraft extends Draft {
  id: string;
  /** In milliseconds since 1970. */
  time: number;
  /** It changes with every write, so a tab can tell when another tab has written. */
  revision: string;
}

const NAME = "this saved notebook";

/** This does not use `randomUUID`, which is missing on a host without HTTPS. */
export function randomKey(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (bits) => bits.toString(36)).join("");
}

export class NotebookStorage {
  /** It includes the site's folder, so that copies of the book on one host do not share notebooks. */
  readonly prefix: string;

  constructor(
    /** Gives `localStorage`. It is a function because merely reading that property throws if storage is blocked. */
    readonly area: () => Storage,
    folder: string
  ) {
    this.prefix = `cellwork ${folder} notebook `;
  }

  textOf(id: string): string | null {
    return this.area().getItem(this.prefix + id);
  }

  read(id: string): SavedDraft {
    const text = this.textOf(id);
    if (text === null) {
      throw new InputError(
        "this address is that of a notebook saved in another browser, or deleted; to share one, use Copy link"
      );
    }
    let record: SavedDraft & {version: unknown};
    try {
      record = JSON.parse(text);
    } catch (cause) {
      throw new InputError(`${NAME} is damaged`, {cause});
    }
    checkVersion(checkObject(NAME, record, "{version, notebook}").version, NAME);
    const {notebook, files, trusted, time, revision} = record;
    const named = Array.isArray(files) ? files.filter((file) => typeof file?.name === "string") : [];
    return {id, notebook: checkNotebook(notebook, NAME), files: named, trusted: trusted === true, time, revision};
  }

  write({id, ...record}: SavedDraft): void {
    this.area().setItem(this.prefix + id, JSON.stringify({version: NOTEBOOK_VERSION, ...record}));
  }

  /** The word "hazards" is part of the stored format, so it must not change. */
  crashRecordKey(id: string): string {
    return `${this.prefix}${id} hazards`;
  }

  remove(id: string): void {
    for (const key of [this.prefix + id, this.crashRecordKey(id)]) this.area().removeItem(key);
  }

  ids(): string[] {
    const area = this.area();
    const keys = Array.from({length: area.length}, (_, index) => area.key(index) ?? "");
    const ids = keys.filter((key) => key.startsWith(this.prefix)).map((key) => key.slice(this.prefix.length));
    return ids.filter((id) => !id.includes(" "));
  }

  /** Lists the newest first. Records that cannot be read are left as they are, and listed apart. */
  list(): {saved: SavedDraft[]; unreadable: {id: string; error: unknown}[]} {
    const saved: SavedDraft[] = [];
    const unreadable: {id: string; error: unknown}[] = [];
    for (const id of this.ids()) {
      try {
        saved.push(this.read(id));
      } catch (error) {
        unreadable.push({id, error});
      }
    }
    return {saved: saved.sort((a, b) => b.time - a.time), unreadable};
  }
}
