import {InputError, formatCount, quote} from "../models/input.js";

export const MEGABYTE = 2 ** 20;
export const MAX_FILE_BYTES = 400 * MEGABYTE;

export function checkFileSize(size: number, name: string): void {
  if (size <= MAX_FILE_BYTES) return;
  const megabytes = formatCount(Math.ceil(size / MEGABYTE));
  throw new InputError(`${name} is ${megabytes} MB; the limit is ${MAX_FILE_BYTES / MEGABYTE} MB`);
}

/** A file's text, with every line ending as "\n". */
export function decodeText(bytes: Uint8Array, name: string): string {
  checkFileSize(bytes.length, name);
  const text = decode(bytes);
  if (text.slice(0, 4096).includes("\0")) throw new InputError(`${name} is not text`);
  if (!/\S/.test(text)) throw new InputError(`${name} is empty`);
  return text.replace(/\r+\n?/g, "\n");
}

/**
 * Decodes UTF-16, UTF-8 or Windows-1252. A detector such as chardet cannot choose for us: it takes some short files in
 * UTF-8 for Latin-1, and misses UTF-16 with no byte-order mark. If `isPart` is set, the last letter may be cut.
 */
export function decode(bytes: Uint8Array, {isPart = false} = {}): string {
  const [first, second] = bytes;
  if (second === 0 || (first === 0xff && second === 0xfe)) return new TextDecoder("utf-16le").decode(bytes);
  if (first === 0 || (first === 0xfe && second === 0xff)) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", {fatal: true}).decode(bytes, {stream: isPart});
  } catch {
    // Without `stream`, Node 20 takes a shortcut that reads this encoding as Latin-1, and loses the euro sign.
    return new TextDecoder("windows-1252").decode(bytes, {stream: true});
  }
}

/** Counts the line breaks in a stretch of text. */
export function countBreaks(text: string, from: number, to: number): number {
  let count = 0;
  for (let at = text.indexOf("\n", from); at !== -1 && at < to; at = text.indexOf("\n", at + 1)) count++;
  return count;
}

export function checkBytes(bytes: Uint8Array): void {
  if (!ArrayBuffer.isView(bytes)) throw new InputError(`bytes is ${quote(bytes)}; use a Uint8Array`);
}

/** Throws for a file that is empty or too large. */
export function checkFile(bytes: Uint8Array, name: string): void {
  if (bytes.length === 0) throw new InputError(`${name} is empty`);
  checkFileSize(bytes.length, name);
}

/** Each letter of `start` stands for one byte. */
export function startsWith(bytes: Uint8Array, start: string): boolean {
  return [...start].every((letter, index) => bytes[index] === letter.charCodeAt(0));
}

/** Runs a library's decoder, and turns its errors into InputErrors that name the file and the cause. */
export async function withDecodeErrors<Result>(
  name: string,
  format: string,
  decode: () => Promise<Result> | Result
): Promise<Result> {
  try {
    return await decode();
  } catch (error) {
    if (error instanceof InputError) throw error;
    const cause = error instanceof Error ? error.message : String(error);
    throw new InputError(`${name} is ${format} that is truncated, damaged or of a rare kind (${cause})`);
  }
}

/** Writes one of Cellwork's own JSON files, with a line for each field. */
export function writeVersioned({format, version}: {format: string; version: number}, fields: object): string {
  const lines = Object.entries({format, version, ...fields}).map(
    ([name, value]) => `  "${name}": ${JSON.stringify(value)}`
  );
  return `{\n${lines.join(",\n")}\n}\n`;
}

/**
 * Checks the `format` and `version` of one of Cellwork's own JSON files, and then has `read` check the rest. Errors
 * name the file. `kind` says what it should be, as in "a scene".
 */
export function readVersioned<Result>(
  file: {format?: unknown; version?: unknown} | null,
  name: string,
  {kind, format, version}: {kind: string; format: string; version: number},
  read: () => Result
): Result {
  try {
    if (file?.format !== format) throw new InputError(`format is ${quote(file?.format)}; ${kind} has "${format}"`);
    if (file.version !== version) {
      const advice = (file.version as number) > version ? "it needs a newer Cellwork" : `use ${version}`;
      throw new InputError(`version is ${quote(file.version)}; ${advice}`);
    }
    return read();
  } catch (cause) {
    throw cause instanceof InputError ? new InputError(`In ${name}, ${cause.message}`, {cause}) : cause;
  }
}
