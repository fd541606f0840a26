import {checkFileSize} from "../../formats/text.js";

export interface Source {
  name: string;
  /** The file, or the URL of one of the book's samples. */
  content: Blob | string;
}

export async function bytesOf({name, content}: Source): Promise<Uint8Array<ArrayBuffer>> {
  if (typeof content !== "string") {
    checkFileSize(content.size, name);
    return new Uint8Array(await content.arrayBuffer());
  }
  const response = await fetch(content).catch(() => null);
  if (!response?.ok) throw new Error(`${name} could not be fetched (${response?.status ?? "no connection"})`);
  return new Uint8Array(await response.arrayBuffer());
}
