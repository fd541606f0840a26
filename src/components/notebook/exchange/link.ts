// A notebook in a link: JSON, deflated with a checksum, in the base 64 that is safe in an address.
import {Overflow, unpack, zlib} from "../../formats/unpack.js";
import {InputError} from "../../models/input.js";
import {MOST_BYTES, NOTEBOOK_VERSION, type Notebook, checkLength, checkNotebook, checkVersion} from "./notebook.js";

const NAME = "the notebook in this link";

export async function packNotebook(notebook: Notebook): Promise<string> {
  const json = new Blob([JSON.stringify({version: NOTEBOOK_VERSION, ...checkLength(notebook, "this notebook")})]);
  if (json.size > MOST_BYTES) throw new InputError("this notebook is too large for a link; save it as a file");
  const packed = await new Response(json.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export function unpackNotebook(text: string): Notebook {
  let unpacked: Notebook & {version: unknown};
  try {
    const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
    const packed = Uint8Array.from(binary, (letter) => letter.charCodeAt(0));
    unpacked = JSON.parse(new TextDecoder().decode(unpack(packed, zlib, MOST_BYTES)));
  } catch (cause) {
    if (cause instanceof Overflow)
      throw new InputError(`${NAME} unpacks to over ${MOST_BYTES / 2 ** 20} MB, which is too large`);
    throw new InputError(`${NAME} is damaged or cut short; ask for the link again, or for the file`, {cause});
  }
  checkVersion(unpacked?.version, NAME);
  return checkLength(checkNotebook(unpacked, NAME), NAME);
}
