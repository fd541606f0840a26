import {type GeoTIFFImage, fromArrayBuffer} from "geotiff";
import {InputError} from "../../models/input.js";
import type {Crs} from "../../models/wind/georeference.js";
import {crsOfGeoKeys} from "../crs/lookup.js";
import {withDecodeErrors} from "../file.js";
import {rasterOfShades} from "./heightmap.js";
import {DEFAULT_CELL_SIZE, type ReadContext, type Raster, checkRasterSize, flipRows, lengthUnitIn} from "./raster.js";
import {LERC, boundedDecoders, checkBlocks, markAbsentBlocks} from "./tiff-blocks.js";
import {COLOR_ADVICE, heightsOfColors, rasterOfColors} from "./tiles.js";

/** The value of GeoTIFF's key for a grid whose positions are those of its cells' centres. */
const PIXEL_IS_POINT = 2;
/** TIFF's code for samples that are floating-point numbers. */
const FLOATING = 3;
/** TIFF's codes for pixels that are colours. */
const COLOR_MODELS = [2, 3, 5, 6, 8];
/** In metres. A plain 16-bit TIFF with larger values holds shades of grey, as a PNG does. */
const HIGHEST_LAND = 9000;

type Place = Pick<Raster, "west" | "south" | "cellWidth" | "cellDepth" | "unit" | "crs" | "isUnplaced">;

export async function readGeoTiff(bytes: Uint8Array, context: ReadContext): Promise<Raster> {
  const {name, options, warn} = context;
  return withDecodeErrors(name, "a TIFF file", async () => {
    const image = await (await fromArrayBuffer(new Uint8Array(bytes).buffer)).getImage();
    const [columns, rows] = [image.getWidth(), image.getHeight()];
    checkRasterSize(name, columns, rows);
    await checkBlocks(image, bytes.length, name);
    await checkKind(image, context);
    const bands = image.getSamplesPerPixel();
    if (bands > 1 && !options.encoding) warn(`of its ${bands} bands, the first was read as heights`);

    const colors = options.encoding && {
      values: await image.readRasters({interleave: true, pool: boundedDecoders(image)}),
      columns,
      channels: bands,
      depth: image.getBitsPerSample()
    };
    if (colors && !transformOf(image)) return rasterOfColors(colors, context);
    const heights = colors ? heightsOfColors(colors, context) : await heightsOf(image);
    const isHeightmap =
      !transformOf(image) && image.getBitsPerSample() === 16 && heights.some((height) => height > HIGHEST_LAND);
    if (isHeightmap) return rasterOfShades(heights, columns, context);
    const {place, runsNorth} = placeOf(image, context);
    if (runsNorth) flipRows(heights, columns);
    // LERC keeps its holes in a mask, which the decoder drops.
    const unmarked = image.getGDALNoData() === null || image.fileDirectory.getValue("Compression") === LERC;
    return {columns, rows, heights, ...place, heightUnit: colors ? 1 : await heightUnitOf(image), unmarked};
  });
}

async function checkKind(image: GeoTIFFImage, {name, options}: ReadContext): Promise<void> {
  const {fileDirectory, littleEndian} = image;
  if (!options.encoding && COLOR_MODELS.includes(fileDirectory.getValue("PhotometricInterpretation") ?? 1))
    throw new InputError(`${name} is a colour picture, ${COLOR_ADVICE}`);
  const [format, bits] = [image.getSampleFormat(), image.getBitsPerSample()];
  if (format > FLOATING || (format < FLOATING && bits > 32)) {
    const samples = format > FLOATING ? "complex numbers" : `${bits}-bit integers`;
    throw new InputError(`${name} holds ${samples}, which are not read here; copy it with gdal_translate -ot Float32`);
  }
  // The decoder would give wrong heights for these, without complaint.
  if (!littleEndian && ((await fileDirectory.loadValue("Predictor")) ?? 1) > 1) {
    throw new InputError(
      `${name} is big-endian and uses a predictor, which is not read here; copy it with gdal_translate`
    );
  }
}

async function heightUnitOf(image: GeoTIFFImage): Promise<number | undefined> {
  const [band, whole] = [await image.getGDALMetadata(0), await image.getGDALMetadata()];
  return lengthUnitIn(band?.UNITTYPE ?? band?.units ?? whole?.units ?? whole?.UNITS);
}

async function heightsOf(image: GeoTIFFImage): Promise<Float32Array> {
  const [values] = await image.readRasters({samples: [0], pool: boundedDecoders(image)});
  const noData = Math.fround(image.getGDALNoData() ?? NaN);
  const metadata = (await image.getGDALMetadata(0)) ?? {};
  const [scale, offset] = [Number(metadata.SCALE ?? 1), Number(metadata.OFFSET ?? 0)];
  const heights = values instanceof Float32Array ? values : new Float32Array(values);
  for (let cell = 0; cell < heights.length; cell++) {
    heights[cell] = heights[cell] === noData ? NaN : heights[cell] * scale + offset;
  }
  // The decoder leaves an absent block at zero if the no-data value is NaN.
  if (image.getGDALNoData() !== null) await markAbsentBlocks(image, heights);
  return heights;
}

function placeOf(
  image: GeoTIFFImage,
  {name, options, warn, hasWorldFile}: ReadContext
): {place: Place; runsNorth: boolean} {
  const transform = transformOf(image);
  if (!transform) {
    if (!options.cellSize && !hasWorldFile()) warn(`it gives no cell size, so ${DEFAULT_CELL_SIZE} m was assumed`);
    return {
      place: {west: 0, south: 0, cellWidth: DEFAULT_CELL_SIZE, cellDepth: DEFAULT_CELL_SIZE, unit: 1, isUnplaced: true},
      runsNorth: false
    };
  }
  const [xStep, xShear, x, yShear, yStep, y] = transform;
  if (!(xStep > 0 && Math.abs(yStep) > 0) || Math.hypot(xShear, yShear) > 1e-6 * xStep) {
    throw new InputError(`${name} is rotated or mirrored; warp it so that north is up, as gdalwarp does`);
  }

  const keys = image.getGeoKeys() ?? {};
  const shift = keys.GTRasterTypeGeoKey === PIXEL_IS_POINT ? 0.5 : 0;
  const south = y - shift * yStep + Math.min(0, yStep * image.getHeight());
  const namesSystem = Object.keys(keys).some((key) => key !== "GTRasterTypeGeoKey");
  const plain = Object.entries(keys).map(([key, value]) => [
    key,
    typeof value === "object" ? Array.from(value) : value
  ]);
  const crs = namesSystem ? crsOfGeoKeys(Object.fromEntries(plain) as Crs["geoKeys"]) : undefined;
  return {
    place: {west: x - shift * xStep, south, cellWidth: xStep, cellDepth: Math.abs(yStep), crs},
    runsNorth: yStep > 0
  };
}

/** The affine transform from a column and row to a position: three numbers for x, and then three for y. */
function transformOf({fileDirectory}: GeoTIFFImage): number[] | null {
  const matrix = fileDirectory.getValue("ModelTransformation");
  if (matrix) return [0, 1, 3, 4, 5, 7].map((index) => matrix[index]);
  const scale = fileDirectory.getValue("ModelPixelScale");
  if (!scale) return null;
  const [column, row, , x, y] = fileDirectory.getValue("ModelTiepoint") ?? [0, 0, 0, 0, 0];
  return [scale[0], 0, x - column * scale[0], 0, -scale[1], y + row * scale[1]];
}
