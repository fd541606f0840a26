// The notebooks in this browser's storage, a record each. Any call may throw, since storage can be blocked or full.
import {InputError, checkObject} from "../../models/input.js";
import {NOTEBOOK_VERSION, type Notebook, checkNotebook, checkVersion} from "../exchange/notebook.js";

export interface Attachment {
  name: string;
  /** Under which file-store.ts has its content. */
  key: string;
}

export interface Work {
  notebook: Notebook;
  files: Attachment[];
  /** False for code from a link or a file, until the reader has run it. */
  trusted: boolean;
}

export interface Saved extends Work {
  id: string;
  /** In milliseconds since 1970. */
  time: number;
  /** Differs after every write, which is how a tab can tell that another has written. */
  revision: string;
}

const NAME = "this saved notebook";

/** `randomUUID` is missing on a host without HTTPS. */
export function randomKey(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (bits) => bits.toString(36)).join("");
}

export class Shelf {
  /** Copies of the book on one host have a shelf each. */
  readonly prefix: string;

  constructor(
    readonly storage: () => Storage,
    folder: string
  ) {
    this.prefix = `cellwork ${folder} notebook `;
  }

  textOf(id: string): string | null {
    return this.storage().getItem(this.prefix + id);
  }

  read(id: string): Saved {
    const text = this.textOf(id);
    if (text === null) {
      throw new InputError(
        "this address is that of a notebook saved in another browser, or deleted; to share one, use Copy link"
      );
    }
    let record: Saved & {version: unknown};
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

  write({id, ...record}: Saved): void {
    this.storage().setItem(this.prefix + id, JSON.stringify({version: NOTEBOOK_VERSION, ...record}));
  }

  /** With what hazards.ts keeps beside it. */
  remove(id: string): void {
    for (const key of [id, `${id} hazards`]) this.storage().removeItem(this.prefix + key);
  }

  ids(): string[] {
    const storage = this.storage();
    const keys = Array.from({length: storage.length}, (_, index) => storage.key(index) ?? "");
    const ids = keys.filter((key) => key.startsWith(this.prefix)).map((key) => key.slice(this.prefix.length));
    return ids.filter((id) => !id.includes(" "));
  }

  /** The newest first. Records that cannot be read are left as they are, and listed apart. */
  list(): {saved: Saved[]; unreadable: {id: string; error: unknown}[]} {
    const [saved, unreadable]: [Saved[], {id: string; error: unknown}[]] = [[], []];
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
