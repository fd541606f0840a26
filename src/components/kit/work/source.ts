import {say} from "../../draw/language/say.js";
import {checkFileSize} from "../../formats/file.js";
import {InputError} from "../../models/input.js";

/** A file that a job can read. */
export interface Source {
  /** The file's name, for messages. */
  name: string;
  /** The file, or the address of an attached one. */
  content: Blob | string;
}

/** A reader's file that a figure has open. */
export interface KeptFile extends Source {
  content: Blob;
  /** What the figure read from it, with any corrections that the reader made. Without this, it is read again. */
  loaded?: unknown;
}

/** Reads a file's bytes, in a worker or in the page. It refuses a file that is too large. */
export async function bytesOf({name, content}: Source): Promise<Uint8Array<ArrayBuffer>> {
  if (typeof content !== "string") {
    checkFileSize(content.size, name);
    return new Uint8Array(await content.arrayBuffer());
  }
  const response = await fetch(content).catch(() => null);
  if (!response?.ok) throw new InputError(say("notFetched", {name, cause: response?.status ?? say("noConnection")}));
  return new Uint8Array(await response.arrayBuffer());
}

const PIECES_PER_BLOB = 10_000;

/** Joins text a little at a time, since all of it may not fit in one string. */
export function blobOf(pieces: Iterable<string>): Blob {
  const blobs: Blob[] = [];
  const batch: string[] = [];
  for (const piece of pieces) {
    batch.push(piece);
    if (batch.length === PIECES_PER_BLOB) blobs.push(new Blob([batch.splice(0).join("")]));
  }
  return new Blob([...blobs, batch.join("")]);
}
