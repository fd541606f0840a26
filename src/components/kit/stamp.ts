// Writes a figure's link into a finished file, where the format has room. docs/files.md lists the places.
// Only a file's ends are read, and the rest is passed on as slices, so a large file is not copied.
import {escapeXml} from "../draw/svg-pen.js";

/** Gives the parts of the file with its link, or null if the file is not what its name says. */
type Stamp = (file: Blob, link: string) => Promise<BlobPart[] | null>;

/** The bytes that are read at either end of a text file. */
const END_BYTES = 256;
/** A PNG's signature and its header chunk, which must come first. */
const PNG_HEADER_BYTES = 33;
/** The record that ends a ZIP file. Its last two bytes are the length of the comment that follows. */
const ZIP_END_BYTES = 22;
const LONGEST_ZIP_COMMENT = 0xffff;

const NAMESPACES = [
  'xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#"',
  'xmlns:cc="http://creativecommons.org/ns#"',
  'xmlns:dc="http://purl.org/dc/elements/1.1/"'
].join(" ");

const utf8 = (text: string): Uint8Array<ArrayBuffer> => new TextEncoder().encode(text);

/** Reads one character for each byte, so that a place in the text is a place in the file. */
async function bytesAsText(part: Blob): Promise<string> {
  return String.fromCharCode(...new Uint8Array(await part.arrayBuffer()));
}

/** Inserts text before the file's ending, if it has that ending. */
async function insertBefore(ending: RegExp, file: Blob, text: string): Promise<BlobPart[] | null> {
  const match = ending.exec(await bytesAsText(file.slice(-END_BYTES)));
  return match && [file.slice(0, -match[0].length), text, file.slice(-match[0].length)];
}

function crc32(bytes: Uint8Array): number {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc >>> 0;
}

const bigEndian = (value: number): Uint8Array<ArrayBuffer> =>
  Uint8Array.of(value >> 24, value >> 16, value >> 8, value);

const png: Stamp = async (file, link) => {
  const header = file.slice(0, PNG_HEADER_BYTES);
  if (!(await bytesAsText(header)).startsWith("\x89PNG")) return null;
  const chunk = utf8(`tEXtComment\0${link}`);
  // A chunk's length leaves out the four letters of its type.
  return [header, bigEndian(chunk.length - 4), chunk, bigEndian(crc32(chunk)), file.slice(PNG_HEADER_BYTES)];
};

/** This is the form that Inkscape shows as a document's source. */
const svg: Stamp = (file, link) => {
  const work = `<cc:Work rdf:about=""><dc:source>${escapeXml(link)}</dc:source></cc:Work>`;
  return insertBefore(/<\/svg>\s*$/, file, `<metadata><rdf:RDF ${NAMESPACES}>${work}</rdf:RDF></metadata>`);
};

/** The member comes last, because GDAL tells a format by a file's first few thousand bytes, which a link could fill. */
const geojson: Stamp = (file, link) =>
  insertBefore(/(?<=[^\s{])\s*}\s*$/, file, `,\n  "cellworkLink": ${JSON.stringify(link)}`);

/** Only Cellwork's own formats are known to allow another member. */
const json: Stamp = async (file, link) =>
  /^{\s*"format":\s*"cellwork-/.test(await bytesAsText(file.slice(0, END_BYTES))) ? geojson(file, link) : null;

const obj: Stamp = async (file, link) => [`# ${link}\n`, file];

/** An archive that has a comment already does not end with that record, and keeps its comment. */
const zip: Stamp = async (file, link) => {
  const end = await bytesAsText(file.slice(-ZIP_END_BYTES));
  if (!end.startsWith("PK\x05\x06") || link.length > LONGEST_ZIP_COMMENT) return null;
  return [file.slice(0, -2), Uint8Array.of(link.length, link.length >> 8), link];
};

const STAMPS = new Map(Object.entries({png, svg, geojson, json, obj, zip}));

/** Percent-encodes all but printable ASCII, which every format can hold. In OBJ, a backslash would join two lines. */
function printable(link: string): string {
  const encoded = (byte: number): string => `%${byte.toString(16).toUpperCase().padStart(2, "0")}`;
  return link.replace(/[^!-~]+|\\/g, (text) => Array.from(utf8(text), encoded).join(""));
}

/** Gives the file with the link in it. The name's extension says how. A format with no room is left as it is. */
export async function stamped(name: string, file: Blob, link: string): Promise<Blob> {
  const stamp = STAMPS.get(/\.(\w+)$/.exec(name)?.[1].toLowerCase() ?? "");
  const parts = await stamp?.(file, printable(link));
  return parts ? new Blob(parts) : file;
}
