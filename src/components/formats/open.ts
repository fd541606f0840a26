// Unpacks a file if it is packed, and hands it to the reader for its kind.
import {InputError, checkChoice, formatCount, quote} from "../models/input.js";
import {MAX_FILE_BYTES, MEGABYTE, checkFile, decode, withDecodeErrors} from "./file.js";
import {type Kind, type Purpose, kindOf, refusal} from "./kinds.js";
import {Warnings} from "./warnings.js";

const MAX_ENTRIES = 2000;
/** The files that macOS adds to an archive. */
const MAC_METADATA = /(^|\/)(__MACOSX\/|\._)/;
/** Text files that describe the data, and are not data themselves. */
const NOTES = /(^|\/)(read.?me|licen[cs]e|about|version)[^/]*$/i;
const TABLE_NAMES = /\.([ct]sv|txt|xyz|dat|raw|r16|bin)$/i;

/** A file that is being read, with whatever came beside it and whatever has been noticed so far. */
export class OpenFile {
  readonly warnings = new Warnings();
  kind: Kind;
  /** Its name within its archive, or else its own. */
  path: string;
  /** All the files of its archive, by path. */
  entries = new Map<string, Uint8Array>();
  /** The sheets, layers or files between which there was a choice, and the one that was taken. */
  layers?: string[];
  layer?: string;

  /** `name` is the one that the user knows, and is used in messages. */
  constructor(
    public bytes: Uint8Array,
    readonly name: string,
    private readonly wantedLayer?: string
  ) {
    checkFile(bytes, name);
    this.path = String(name);
    this.kind = kindOf(bytes, this.path);
  }

  readonly warn = (note: string): void => this.warnings.add(note);

  /** The file in the same archive that has this one's name with another extension, such as "prj". */
  beside(extension: string): Uint8Array | undefined {
    const wanted = this.path.replace(/[^.]*$/, extension).toLowerCase();
    return [...this.entries].find(([path]) => path.toLowerCase() === wanted)?.[1];
  }

  /** Picks the layer that was asked for. Otherwise it picks `usual`, and says so if there were others. */
  chooseLayer(names: string[], usual = names[0]): string {
    if (names.length < 2) return usual;
    // A workbook in an archive needs two choices: of the file, and of the sheet. The option applies to the first.
    const wanted = this.layers ? undefined : this.wantedLayer;
    if (wanted === undefined) this.warn(`of its ${names.length} layers, ${quote(names)}, ${quote(usual)} was read`);
    const layer = wanted === undefined ? usual : checkChoice("layer", wanted, names);
    if (!this.layers) [this.layers, this.layer] = [names, layer];
    return layer;
  }

  /** Calls the reader for the file's kind. If there is none, the file is refused by the name of its kind. */
  async readWith<Result>(readers: Readers<Result>, purpose: Purpose): Promise<Result> {
    if (this.kind === "gzip") this.replaceContent(await gunzip(this.bytes, this.name), this.path.replace(/\.gz$/i, ""));
    if (this.kind === "zip") await this.enterArchive(readers, purpose);
    const read = readers[this.kind];
    if (!read) throw refusal(this.name, this.kind, purpose);
    return read(this);
  }

  private replaceContent(bytes: Uint8Array, path: string): void {
    checkFile(bytes, this.name);
    [this.bytes, this.path, this.kind] = [bytes, path, kindOf(bytes, path)];
  }

  private async enterArchive(readers: Readers<unknown>, purpose: Purpose): Promise<void> {
    this.entries = await unzip(this.bytes, this.name);
    const paths = [...this.entries.keys()];
    if (paths.includes("xl/workbook.xml")) return void (this.kind = "xlsx");
    if (paths.some((path) => /^(content\.xml$|word\/|xl\/|Index\/.*\.iwa$)/.test(path)))
      return void (this.kind = "office");

    const kinds = new Map(paths.map((path) => [path, kindOf(this.entries.get(path)!, path)]));
    const isData = (path: string): boolean => {
      const kind = kinds.get(path)!;
      if (kind === "table" || kind === "binary")
        return paths.length === 1 || (TABLE_NAMES.test(path) && !NOTES.test(path));
      // The main file of a KMZ may only link to the others.
      if (kind === "kml" && paths.some((other) => other !== path && kinds.get(other) === "kml"))
        return decode(this.entries.get(path)!).includes("Placemark");
      // A shapefile's index starts as the shapefile does, and JSON beside a picture only describes it.
      return !/\.shx$/i.test(path) && !(kind === "json" && kinds.has(path.replace(/json$/, "png")));
    };
    const candidates = paths.filter((path) => isData(path) && readers[kinds.get(path)!]);
    if (candidates.length === 0) {
      const known = paths.find(isData);
      if (known) throw refusal(`${known} in ${this.name}`, kinds.get(known)!, purpose);
      throw new InputError(`${this.name} is a ZIP archive that holds no ${purpose.content}; use ${purpose.formats}`);
    }
    const path = this.chooseLayer(
      candidates,
      candidates.find((each) => kinds.get(each) !== "table")
    );
    this.replaceContent(this.entries.get(path)!, path);
  }
}

/** A reader for each kind of file that a caller takes. */
export type Readers<Result> = Partial<Record<Kind, (file: OpenFile) => Result | Promise<Result>>>;

function tooLarge(name: string): InputError {
  return new InputError(`${name} would unpack to more than the limit of ${MAX_FILE_BYTES / MEGABYTE} MB`);
}

async function gunzip(bytes: Uint8Array, name: string): Promise<Uint8Array> {
  const {Overflow, unpack, unpackEach, zlib} = await import("./unpack.js");
  return withDecodeErrors(name, "a gzip file", () => {
    try {
      // The first pass keeps nothing, so that a file past the limit never fills the memory.
      unpackEach([bytes], zlib, MAX_FILE_BYTES);
    } catch (error) {
      throw error instanceof Overflow ? tooLarge(name) : error;
    }
    return unpack(bytes, zlib, MAX_FILE_BYTES);
  });
}

/** zip.js stops at the size that an entry declares, and verifies its checksum. */
export async function unzip(bytes: Uint8Array, name: string): Promise<Map<string, Uint8Array>> {
  const {Uint8ArrayReader, Uint8ArrayWriter, ZipReader} = await import("@zip.js/zip.js/lib/zip-core-custom.js");
  return withDecodeErrors(name, "a ZIP archive", async () => {
    const archive = new ZipReader(new Uint8ArrayReader(bytes), {useWebWorkers: false, checkCrc32: true});
    const listed = [];
    let size = 0;
    for await (const entry of archive.getEntriesGenerator()) {
      if (entry.encrypted) throw new InputError(`${name} has a password; unpack it first`);
      if ((size += entry.uncompressedSize) > MAX_FILE_BYTES) throw tooLarge(name);
      if (listed.push(entry) > MAX_ENTRIES)
        throw new InputError(`${name} holds more than ${formatCount(MAX_ENTRIES)} files, which is the limit`);
    }
    const entries = new Map<string, Uint8Array>();
    for (const entry of listed) {
      if (entry.directory || MAC_METADATA.test(entry.filename)) continue;
      entries.set(entry.filename, await entry.getData(new Uint8ArrayWriter()));
    }
    return entries;
  });
}
