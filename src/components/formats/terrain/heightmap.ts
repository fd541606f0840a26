// Games keep terrain as shades of grey, in PNG or in RAW files. Neither says how wide or how high the land is.
import {InputError, formatCount} from "../../models/input.js";
import {DEFAULT_CELL_SIZE, type ReadContext, type Raster, checkRasterSize, flipRows, unplaced} from "./raster.js";
import {COLOR_ADVICE, rasterOfColors} from "./tiles.js";

const WHITE = 65_535;
/** Sizes that identify the game that a heightmap was made for. */
const CONVENTIONS: Record<number, {source: string; cellSize: number; highest: number}> = {
  1081: {source: ", as in Cities: Skylines", cellSize: 16, highest: 1024},
  4096: {source: ", as in Cities: Skylines II", cellSize: 3.5, highest: 4096}
};
const OTHERWISE = {source: "", cellSize: DEFAULT_CELL_SIZE, highest: 1000};

export async function readPng(bytes: Uint8Array, context: ReadContext): Promise<Raster> {
  const {name, warn} = context;
  const [{convertIndexedToRgb}, {decodePng}] = await Promise.all([import("fast-png"), import("../png.js")]);
  const image = await decodePng(bytes, name, (width, height) => checkRasterSize(name, width, height));
  const {width, height, palette} = image;
  if (!palette && image.depth < 8) throw new InputError(`${name} has only ${2 ** image.depth} shades; use 16-bit grey`);
  const [data, depth] = palette ? [convertIndexedToRgb(image), 8] : [image.data, image.depth];
  const channels = data.length / (width * height);
  if (context.options.encoding) return rasterOfColors({values: data, columns: width, channels, depth}, context);
  if (depth === 8) warn("it has only 256 shades, which makes steps in every slope; 16-bit grey is better");

  const shades = new Float32Array(width * height);
  const scale = depth === 8 ? WHITE / 255 : 1;
  const clear = channels === 1 ? image.transparency?.[0] : undefined;
  for (let cell = 0, at = 0; cell < shades.length; cell++, at += channels) {
    const isHole = channels % 2 === 0 ? data[at + channels - 1] === 0 : data[at] === clear;
    if (!isHole && channels > 2 && (data[at] !== data[at + 1] || data[at] !== data[at + 2])) {
      throw new InputError(`${name} is a colour picture, ${COLOR_ADVICE}`);
    }
    shades[cell] = isHole ? NaN : scale * data[at];
  }
  return rasterOfShades(shades, width, context);
}

export function isSquareRaw(bytes: Uint8Array): boolean {
  return bytes.length >= 8 && Number.isInteger(Math.sqrt(bytes.length / 2));
}

export function readRaw(bytes: Uint8Array, context: ReadContext): Raster {
  const {name, options, warn} = context;
  const count = bytes.length / 2;
  const columns = options.columns ?? Math.sqrt(count);
  if (!Number.isInteger(columns) || !Number.isInteger(count / columns)) {
    const shape = options.columns ? `whole rows of ${formatCount(columns)}` : "a square of";
    throw new InputError(
      `${name} has ${formatCount(bytes.length)} bytes, which is not ${shape} 16-bit heights; if it is not truncated, give its number of columns`
    );
  }
  checkRasterSize(name, columns, count / columns);
  const byteOrder = options.byteOrder ?? likelierOrder(bytes);
  if (!options.byteOrder) warn(`it was read as ${byteOrder}-endian, the byte order that makes it smoother`);
  if (!options.firstRow) warn("its first row was taken for the north edge; Unity writes the south edge first");
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const shades = new Float32Array(count);
  for (let cell = 0; cell < count; cell++) shades[cell] = view.getUint16(2 * cell, byteOrder === "little");
  return rasterOfShades(shades, columns, context);
}

/** Picks the byte order that makes the heights smoother. In the wrong order they look like noise. */
function likelierOrder(bytes: Uint8Array): "little" | "big" {
  let excess = 0;
  for (let at = 2; at < bytes.length; at += 2) {
    const first = bytes[at] - bytes[at - 2];
    const second = bytes[at + 1] - bytes[at - 1];
    excess += Math.abs(256 * second + first) - Math.abs(256 * first + second);
  }
  return excess > 0 ? "big" : "little";
}

/** Turns the shades into heights, in place. */
export function rasterOfShades(
  shades: Float32Array,
  columns: number,
  {options, warn, hasWorldFile}: ReadContext
): Raster {
  const rows = shades.length / columns;
  const usual = (columns === rows && CONVENTIONS[columns]) || OTHERWISE;
  const {cellSize = usual.cellSize, lowest = 0, highest = lowest + usual.highest} = options;
  if (highest <= lowest) throw new InputError(`highest is ${highest}; use a height above that of black, ${lowest}`);
  const guesses = [
    options.cellSize === undefined && !hasWorldFile() && `cells of ${cellSize} m`,
    options.highest === undefined &&
      `heights from ${formatCount(lowest)} m for black to ${formatCount(highest)} m for white`
  ].filter(Boolean);
  if (guesses.length > 0) warn(`it holds no scale, so ${guesses.join(" and ")} were assumed${usual.source}`);
  for (let cell = 0; cell < shades.length; cell++) {
    const isHole = shades[cell] === 0 && options.zeros === "holes";
    shades[cell] = isHole ? NaN : lowest + (shades[cell] * (highest - lowest)) / WHITE;
  }
  if (options.firstRow === "south") flipRows(shades, columns);
  return unplaced({columns, rows, heights: shades}, cellSize);
}
