import {InputError, checkChoice, checkNumber, checkObject, inFunction} from "../../models/input.js";
import {type Terrain, checkTerrain} from "../../models/wind/terrain.js";
import {checkBytes, checkFile, decodeText, startsWith} from "../file.js";
import {looksLikeAsciiGrid, readAsciiGrid} from "./ascii.js";
import {isSquareRaw, readPng, readRaw} from "./heightmap.js";
import {fillHoles} from "./holes.js";
import {toTerrain} from "./metres.js";
import type {ReadContext, Raster, TerrainOptions} from "./raster.js";

const FORMATS = "use an ESRI ASCII grid, a GeoTIFF, or a 16-bit PNG or RAW heightmap";
const TIFF_STARTS = ["II*\0", "MM\0*", "II+\0", "MM\0+"];
const OTHER_STARTS = {
  "PK\x03\x04": "is a ZIP archive; unpack it first",
  "\x1f\x8b\x08": "is compressed with gzip; unpack it first",
  "\xff\xd8\xff": `is a JPEG picture, with no heights; ${FORMATS}`,
  GIF8: `is a GIF picture, with no heights; ${FORMATS}`,
  "%PDF": `is a PDF document, with no heights; ${FORMATS}`,
  LASF: `is a point cloud; grid it, and save it as a GeoTIFF`
};
/** Formats that have no header either, and that would be misread as RAW. */
const LOOKALIKES = /\.(hgt|bil|flt|r32)$/i;
const RAW_NAMES = /\.(raw|r16|bin)$/i;
const TIFF_OR_PNG_NAMES = /\.(tiff?|png)$/i;

const CHOICES = {
  units: ["metres", "feet", "degrees"],
  heightUnits: ["metres", "feet"],
  zeros: ["heights", "holes"],
  byteOrder: ["little", "big"],
  firstRow: ["north", "south"]
};
const LIMITS = {
  cellSize: {above: 0, max: 1e6},
  lowest: {min: -30_000, max: 30_000},
  highest: {min: -30_000, max: 30_000},
  columns: {min: 1, whole: true}
};

/**
 * Reads heights from an ESRI ASCII grid, a GeoTIFF, or a PNG or RAW heightmap. The content decides the format; `name`
 * is used in messages, and is a hint for RAW, which has no header. The terrain is in metres with square cells, and its
 * holes are filled. The warnings report every guess.
 *
 * ```js
 * const text = "ncols 2\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 30\n10 12\n11 15\n";
 * const {terrain, warnings} = await readTerrain(new TextEncoder().encode(text), "hill.asc");
 * ```
 */
export async function readTerrain(
  bytes: Uint8Array,
  name: string,
  options: TerrainOptions = {}
): Promise<{terrain: Terrain; warnings: string[]}> {
  const given = options as Record<string, unknown>;
  inFunction("readTerrain", () => {
    checkBytes(bytes);
    checkObject("options", options, "{cellSize: 10}");
    for (const [field, choices] of Object.entries(CHOICES))
      if (given[field] !== undefined) checkChoice(field, given[field], choices);
  });
  checkFile(bytes, name);
  // Readers type these numbers into a form, so an error in one names no function.
  for (const [field, limits] of Object.entries(LIMITS))
    if (given[field] !== undefined) checkNumber(field, given[field], limits);
  const warnings: string[] = [];
  const context: ReadContext = {name, options, warn: (note) => warnings.push(`${name}: ${note}`)};
  const raster = await readRaster(bytes, context);
  fillHoles(raster, context);
  const terrain = toTerrain(raster, context);
  checkTerrain(terrain);
  return {terrain, warnings};
}

async function readRaster(bytes: Uint8Array, context: ReadContext): Promise<Raster> {
  const {name, options} = context;
  if (TIFF_STARTS.some((start) => startsWith(bytes, start)))
    return (await import("./geotiff.js")).readGeoTiff(bytes, context);
  if (startsWith(bytes, "\x89PNG")) return readPng(bytes, context);
  for (const [start, advice] of Object.entries(OTHER_STARTS)) {
    if (startsWith(bytes, start)) throw new InputError(`${name} ${advice}`);
  }
  const head = String.fromCharCode(...bytes.subarray(0, 8192));
  // Dropping zero bytes lets UTF-16 be recognised too.
  if (looksLikeAsciiGrid(head.replace(/^(\xef\xbb\xbf|\xff\xfe|\xfe\xff)|\0/g, ""))) {
    const text = decodeText(bytes, name);
    if (looksLikeAsciiGrid(text)) return readAsciiGrid(text, context);
  }
  if (LOOKALIKES.test(name))
    throw new InputError(`${name} is in a format that is not read here; convert it to a GeoTIFF`);
  const isBinary = head.replace(/[\t\n\r -~]/g, "").length > head.length / 10;
  const mayBeRaw = isBinary && !TIFF_OR_PNG_NAMES.test(name);
  if (RAW_NAMES.test(name) || options.columns || (mayBeRaw && isSquareRaw(bytes))) return readRaw(bytes, context);
  throw new InputError(`${name} has no heights that can be read; ${FORMATS}`);
}
