// A shapefile is several files: shapes in the .shp, their rows in the .dbf, and the coordinate system in the .prj.
import {InputError, formatCount} from "../../models/input.js";
import {crsMember} from "../crs/named.js";
import {decode, withDecodeErrors} from "../file.js";
import type {Fields} from "../json.js";
import type {OpenFile} from "../open.js";
import {type Features, checkTableSize} from "../points/table.js";

/** The package's published types describe an older version. */
interface Parsers {
  parseShp(shp: DataView): unknown[];
  parseDbf(dbf: DataView, encoding: string): Fields[];
}

const HEADER_BYTES = 100;
const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

export async function readShapefile(file: OpenFile): Promise<Features> {
  const {parseShp, parseDbf} = (await import("shpjs")) as unknown as Parsers;
  const {name, warn} = file;
  return withDecodeErrors(name, "a shapefile", () => {
    if (/\.shx$/i.test(file.path))
      throw new InputError(`${name} is only a shapefile's index; give the .shp, .dbf and .prj together`);
    const shapes = viewOf(file.bytes);
    const count = countShapes(shapes, name);
    const [dbf, prj] = [file.beside("dbf"), file.beside("prj")];
    if (!dbf) warn("no .dbf file came with it, so it has no other columns");
    const records = dbf ? readRecords(dbf, count, file, parseDbf) : [];
    return {
      features: parseShp(shapes).map((geometry, i) => ({type: "Feature", geometry, properties: records[i]})),
      crs: prj?.length ? crsMember(decode(prj).trim()) : null
    };
  });
}

/** The parser would stop without a word where a file is cut short. */
function countShapes(shapes: DataView, name: string): number {
  const end = 2 * shapes.getUint32(24);
  if (end > shapes.byteLength) throw new InputError(`${name} is truncated: its shapes run on past the end of the file`);
  let [count, at] = [0, HEADER_BYTES];
  for (; at < end; at += 8 + 2 * shapes.getUint32(at + 4)) checkTableSize(name, ++count);
  if (at !== end) throw new Error("its last shape does not end where the file does");
  return count;
}

function readRecords(dbf: Uint8Array, count: number, file: OpenFile, parseDbf: Parsers["parseDbf"]): Fields[] {
  const view = viewOf(dbf);
  const [rows, headerBytes] = [view.getUint32(4, true), view.getUint16(8, true)];
  if (rows !== count)
    throw new InputError(
      `${file.name} has ${formatCount(count)} shapes, but ${formatCount(rows)} rows in its .dbf file`
    );
  if (headerBytes + rows * view.getUint16(10, true) > dbf.length) throw new Error("its .dbf file is cut short");
  checkTableSize(file.name, rows, headerBytes >> 5);

  // With no .cpg file the text is UTF-8 if it can be, and otherwise in the encoding that GDAL and ArcGIS wrote.
  const isUtf8 = !new TextDecoder().decode(dbf.subarray(headerBytes)).includes("\uFFFD");
  const named = decode(file.beside("cpg") ?? new Uint8Array())
    .trim()
    .replace(/^8859_?/, "iso-8859-");
  const records = parseDbf(view, named || (isUtf8 ? "utf-8" : "windows-1252"));
  for (const record of records) {
    for (const [key, value] of Object.entries(record)) {
      // The parser gives a day as midnight in this machine's time zone, and an empty number as NaN.
      if (typeof value === "object") record[key] = dayOf(value as Date);
      if (Number.isNaN(value)) record[key] = null;
    }
  }
  return records;
}

function dayOf(date: Date): string | null {
  // An empty day, or one of all zeros, comes out as the last of November 1899.
  if (!(date.getFullYear() > 0) || date.toDateString() === "Thu Nov 30 1899") return null;
  const parts = [date.getFullYear(), date.getMonth() + 1, date.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join("-");
}
