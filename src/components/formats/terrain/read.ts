import {InputError, checkChoice, checkNumber, checkObject, inFunction} from "../../models/input.js";
import {warnOfUnknownOptions} from "../../models/options.js";
import {type Terrain, checkTerrain} from "../../models/wind/terrain.js";
import {checkCrs} from "../crs/named.js";
import {checkBytes, decode, decodeText} from "../file.js";
import {OpenFile, type Readers} from "../open.js";
import {readAsciiGrid, readSurferGrid} from "./ascii.js";
import {isSquareRaw, readPng, readRaw} from "./heightmap.js";
import {fillHoles} from "./holes.js";
import {toTerrain} from "./metres.js";
import type {ReadContext, Raster, TerrainOptions} from "./raster.js";
import {applySidecars, worldFileOf} from "./sidecars.js";
import {readHgt} from "./tiles.js";

const PURPOSE = {
  content: "heights",
  formats: "an ESRI ASCII grid, a GeoTIFF, an SRTM tile, XYZ, or a PNG or RAW heightmap"
};
const RAW_NAMES = /\.(raw|r16|bin)$/i;
const TIFF_OR_PNG_NAMES = /\.(tiff?|png)$/i;

const CHOICES = {
  units: ["metres", "feet", "degrees"],
  heightUnits: ["metres", "feet"],
  zeros: ["heights", "holes"],
  byteOrder: ["little", "big"],
  firstRow: ["north", "south"],
  encoding: ["terrainRgb", "terrarium"]
};
const LIMITS = {
  cellSize: {above: 0, max: 1e6},
  lowest: {min: -30_000, max: 30_000},
  highest: {min: -30_000, max: 30_000},
  columns: {min: 1, whole: true}
};

/**
 * Reads heights from an ESRI ASCII or Surfer grid, a GeoTIFF, an SRTM .hgt tile, an XYZ table, a Terrain-RGB or Terrarium
 * tile, or a PNG or RAW heightmap. Any of them may be in a ZIP or gzip file. The content decides the format; `name` is
 * used in messages, and tells about the formats that have no header. The terrain is in metres on the ground, with square
 * cells and no holes, and remembers where it lies. The warnings report every guess.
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
  warnOfUnknownOptions("readTerrain", options, [
    "cellSize",
    "units",
    "heightUnits",
    "zeros",
    "lowest",
    "highest",
    "columns",
    "byteOrder",
    "firstRow",
    "encoding",
    "tile",
    "crs",
    "layer"
  ]);
  const given = options as Record<string, unknown>;
  inFunction("readTerrain", () => {
    checkBytes(bytes);
    checkObject("options", options, "{cellSize: 10}");
    for (const [field, choices] of Object.entries(CHOICES))
      if (given[field] !== undefined) checkChoice(field, given[field], choices);
  });
  const file = new OpenFile(bytes, name, options.layer);
  // People type these numbers into a form, so an error in one does not name the function.
  for (const [field, limits] of Object.entries(LIMITS))
    if (given[field] !== undefined) checkNumber(field, given[field], limits);
  const context: ReadContext = {
    name,
    options,
    warn: file.warn,
    pathOf: () => file.path,
    hasWorldFile: () => worldFileOf(file) !== undefined
  };
  const raster = await file.readWith(readersFor(context), PURPOSE);
  await applySidecars(raster, file);
  if (options.crs !== undefined) raster.crs = await checkCrs(options.crs);
  fillHoles(raster, context);
  const terrain = await toTerrain(raster, context);
  checkTerrain(terrain);
  return {terrain, warnings: file.warnings.list(name)};
}

function readersFor(context: ReadContext): Readers<Raster> {
  const {name, options} = context;
  const readXyz = async (file: OpenFile): Promise<Raster> => (await import("./xyz.js")).readXyz(file);
  // RAW has no header, and low heights can look like text.
  const readRawOrXyz = (file: OpenFile): Raster | Promise<Raster> => {
    const {bytes, path, kind} = file;
    const hasRows = kind === "table" && /\d\W{1,20}\d.*\s+.*\d\W{1,20}\d/.test(decode(bytes.subarray(0, 2048)));
    const mayBeRaw =
      !hasRows &&
      isSquareRaw(bytes) &&
      !TIFF_OR_PNG_NAMES.test(path) &&
      bytes.subarray(0, 2048).some((byte) => byte < 9 || byte > 126);
    if (RAW_NAMES.test(path) || options.columns || mayBeRaw) return readRaw(bytes, context);
    if (hasRows) return readXyz(file);
    throw new InputError(`${name} has no heights that can be read; use ${PURPOSE.formats}`);
  };
  return {
    tiff: async ({bytes}) => (await import("./geotiff.js")).readGeoTiff(bytes, context),
    png: ({bytes}) => readPng(bytes, context),
    asciiGrid: ({bytes}) => readAsciiGrid(decodeText(bytes, name), context),
    surfer: ({bytes}) => readSurferGrid(decodeText(bytes, name), context),
    hgt: ({bytes}) => readHgt(bytes, context),
    xlsx: readXyz,
    table: readRawOrXyz,
    binary: readRawOrXyz
  };
}
