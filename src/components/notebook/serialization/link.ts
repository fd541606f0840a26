// A notebook in a link: JSON, deflated with a checksum, in base64url.
import {Overflow, unpack, zlib} from "../../formats/unpack.js";
import {InputError} from "../../models/input.js";
import {MAX_BYTES, NOTEBOOK_VERSION, type Notebook, checkCellCount, checkNotebook, checkVersion} from "../document.js";

const NAME = "the notebook in this link";

export function base64Of(bytes: ArrayBuffer): string {
  return btoa(Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join(""));
}

export async function packNotebook(notebook: Notebook): Promise<string> {
  const json = new Blob([JSON.stringify({version: NOTEBOOK_VERSION, ...checkCellCount(notebook, "this notebook")})]);
  if (json.size > MAX_BYTES) throw new InputError("this notebook is too large for a link; save it as a file");
  const packed = await new Response(json.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
  return base64Of(packed).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export function unpackNotebook(text: string): Notebook {
  let unpacked: Notebook & {version: unknown};
  try {
    const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
    const packed = Uint8Array.from(binary, (letter) => letter.charCodeAt(0));
    unpacked = JSON.parse(new TextDecoder().decode(unpack(packed, zlib, MAX_BYTES)));
  } catch (cause) {
    if (cause instanceof Overflow)
      throw new InputError(`${NAME} unpacks to over ${MAX_BYTES / 2 ** 20} MB, which is too large`);
    throw new InputError(`${NAME} is damaged or cut short; ask for the link again, or for the file`, {cause});
  }
  checkVersion(unpacked?.version, NAME);
  return checkCellCount(checkNotebook(unpacked, NAME), NAME);
}
