// Tiles of the whole Earth's heights. They have no header, so their names say where they lie.
import {InputError, formatCount, quote} from "../../models/input.js";
import {WGS84, lookUpCrs} from "../crs/named.js";
import {DEFAULT_CELL_SIZE, type Raster, type ReadContext, checkRasterSize, unplaced} from "./raster.js";

/** The rows of SRTM's and NASADEM's tiles. Far from the equator, some have fewer columns than rows. */
const USUAL_ROWS = [3601, 1201];

/** An SRTM tile is one degree square, in signed big-endian metres. Its name gives its south-west corner. */
export function readHgt(bytes: Uint8Array, {name, options, pathOf}: ReadContext): Raster {
  const count = bytes.length / 2;
  const rows = Number.isInteger(Math.sqrt(count))
    ? Math.sqrt(count)
    : USUAL_ROWS.find((usual) => [2, 3].some((share) => count === usual * ((usual - 1) / share + 1)));
  if (!rows || rows < 2)
    throw new InputError(
      `${name} has ${formatCount(bytes.length)} bytes, which is not a whole SRTM tile; is it truncated?`
    );
  const columns = count / rows;
  checkRasterSize(name, columns, rows);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const heights = new Float32Array(count).map((_, cell) => view.getInt16(2 * cell));

  const [, northward, latitude, eastward, longitude] = /([NS])(\d\d)_?([EW])(\d{3})[^/]*$/i.exec(pathOf()) ?? [];
  if (!latitude && options.cellSize) return unplaced({columns, rows, heights}, options.cellSize);
  if (!latitude)
    throw new InputError(
      `${name} does not say where it lies; give it back its name, such as N46E007.hgt, or give a cell size`
    );
  // The outermost heights lie on the tile's edges.
  const [cellWidth, cellDepth] = [1 / (columns - 1), 1 / (rows - 1)];
  const west = (/w/i.test(eastward) ? -1 : 1) * Number(longitude) - cellWidth / 2;
  const south = (/s/i.test(northward) ? -1 : 1) * Number(latitude) - cellDepth / 2;
  return {columns, rows, heights, west, south, cellWidth, cellDepth, crs: WGS84, heightUnit: 1};
}

/** Ends the refusal of a colour picture. */
export const COLOR_ADVICE =
  "with no heights; use 16-bit grey, or for a tile of heights choose its encoding, Terrain-RGB or Terrarium";

const ENCODINGS = {
  terrainRgb: (red: number, green: number, blue: number): number => (65_536 * red + 256 * green + blue) / 10 - 10_000,
  terrarium: (red: number, green: number, blue: number): number => 256 * red + green + blue / 256 - 32_768
};
/** In metres. The Earth's surface lies between these, so other heights mean that the encoding is wrong. */
const [DEEPEST, HIGHEST] = [-11_500, 9000];
/** Half the side of the Web Mercator map, in its own metres. */
const HALF_WORLD = Math.PI * 6_378_137;

/** A picture's pixels, row by row, with their channels side by side. */
interface Colors {
  values: ArrayLike<number>;
  columns: number;
  channels: number;
  /** The bits in each channel. */
  depth: number;
}

export function heightsOfColors({values, channels, depth}: Colors, {name, options}: ReadContext): Float32Array {
  if (channels < 3 || depth !== 8)
    throw new InputError(`${name} does not have 8 bits each of red, green and blue, so leave out its encoding`);
  const heightOf = ENCODINGS[options.encoding!];
  let strays = 0;
  const heights = new Float32Array(values.length / channels).map((_, cell) => {
    const at = channels * cell;
    // Clear and black pixels are holes.
    if ((channels > 3 && values[at + 3] === 0) || values[at] + values[at + 1] + values[at + 2] === 0) return NaN;
    const height = heightOf(values[at], values[at + 1], values[at + 2]);
    if (height >= DEEPEST && height <= HIGHEST) return height;
    strays++;
    return NaN;
  });
  if (strays > heights.length / 20)
    throw new InputError(
      `${name} is not in the encoding ${quote(options.encoding)}, which gives heights that no place on Earth has`
    );
  return heights;
}

/** A tile of a web map is placed by its zoom, column and row, which count from the north-west. */
export async function rasterOfColors(colors: Colors, context: ReadContext): Promise<Raster> {
  const {options, warn, pathOf} = context;
  const heights = heightsOfColors(colors, context);
  const grid = {columns: colors.columns, rows: heights.length / colors.columns, heights};
  const [zoom, column, row] =
    /(?<!\d)(\d\d?)\D{1,2}(\d+)\D{1,2}(\d+)(?:@2x)?(?:\.[a-z]+)*$/i
      .exec(options.tile ?? pathOf())
      ?.slice(1)
      .map(Number) ?? [];
  if (!(zoom <= 24 && Math.max(column, row) < 2 ** zoom)) {
    if (options.tile !== undefined)
      throw new InputError(`tile is ${quote(options.tile)}; use a zoom, a column and a row, such as "12/2145/1434"`);
    if (!options.cellSize)
      warn(`its name gives no zoom, column and row, so cells of ${DEFAULT_CELL_SIZE} m were assumed`);
    return unplaced(grid, DEFAULT_CELL_SIZE);
  }
  if (options.tile === undefined) warn(`by its name, it was placed as the tile ${zoom}/${column}/${row}`);
  const side = (2 * HALF_WORLD) / 2 ** zoom;
  const crs = await lookUpCrs("EPSG:3857");
  return {
    ...grid,
    west: column * side - HALF_WORLD,
    south: HALF_WORLD - (row + 1) * side,
    cellWidth: side / grid.columns,
    cellDepth: side / grid.rows,
    crs,
    heightUnit: 1
  };
}
