import {checkFileSize} from "../../formats/file.js";
import {InputError} from "../../models/input.js";

/** A file that a job can read. */
export interface Source {
  /** The file's name, for messages. */
  name: string;
  /** The file, or the address of an attached one. */
  content: Blob | string;
}

/** Reads a file's bytes, in a worker or in the page. It refuses a file that is too large. */
export async function bytesOf({name, content}: Source): Promise<Uint8Array<ArrayBuffer>> {
  if (typeof content !== "string") {
    checkFileSize(content.size, name);
    return new Uint8Array(await content.arrayBuffer());
  }
  const response = await fetch(content).catch(() => null);
  if (!response?.ok) throw new InputError(`${name} could not be fetched (${response?.status ?? "no connection"})`);
  return new Uint8Array(await response.arrayBuffer());
}
