import {type GeoTIFFImage, fromArrayBuffer} from "geotiff";
import {InputError} from "../../models/input.js";
import {rasterOfShades} from "./heightmap.js";
import {FOOT, type ReadContext, type Raster, checkRasterSize, withDecodeErrors, flipRows} from "./raster.js";
import {LERC, boundedDecoders, checkBlocks} from "./tiff-blocks.js";

/** The codes that GeoTIFF's keys use. */
const GEOGRAPHIC = 2;
const PIXEL_IS_POINT = 2;
const METRES_IN: Record<number, number> = {9001: 1, 9002: FOOT, 9003: 1200 / 3937, 9036: 1000};
const WEB_MERCATOR = [3857, 3785, 900913, 102100];
/** The zones of UTM, on the usual datums. They are in metres, and often do not say so. */
const UTM = /^(32[67]|258|269)\d\d$/;
const MERCATOR_RADIUS = 6_378_137;
/** TIFF's codes for pixels that are colours. */
const COLOR_MODELS = [2, 3, 5, 6, 8];
/** For a plain TIFF, which is not placed on any map. */
const DEFAULT_CELL_SIZE = 10;
/** In metres. A plain 16-bit TIFF with larger values holds shades of grey, as a PNG does. */
const HIGHEST_LAND = 9000;

type Georeference = Pick<Raster, "west" | "south" | "cellWidth" | "cellDepth" | "unit">;

export async function readGeoTiff(bytes: Uint8Array, context: ReadContext): Promise<Raster> {
  const {name, warn} = context;
  return withDecodeErrors(name, "TIFF", async () => {
    const image = await (await fromArrayBuffer(new Uint8Array(bytes).buffer)).getImage();
    const [columns, rows] = [image.getWidth(), image.getHeight()];
    checkRasterSize(name, columns, rows);
    await checkBlocks(image, bytes.length, name);
    await checkKind(image, name);
    if (image.getSamplesPerPixel() > 1)
      warn(`of its ${image.getSamplesPerPixel()} bands, the first was read as heights`);

    const heights = await heightsOf(image, name);
    const isHeightmap =
      !transformOf(image) && image.getBitsPerSample() === 16 && heights.some((height) => height > HIGHEST_LAND);
    if (isHeightmap) return rasterOfShades(heights, columns, context);
    const {georeference, runsNorth} = georeferenceOf(image, context);
    if (runsNorth) flipRows(heights, columns);
    // LERC keeps its holes in a mask, which the decoder drops.
    const unmarked = image.getGDALNoData() === null || image.fileDirectory.getValue("Compression") === LERC;
    return {columns, rows, heights, ...georeference, heightUnit: await heightUnitOf(image), unmarked};
  });
}

async function checkKind({fileDirectory, littleEndian}: GeoTIFFImage, name: string): Promise<void> {
  if (COLOR_MODELS.includes(fileDirectory.getValue("PhotometricInterpretation") ?? 1)) {
    throw new InputError(`${name} is a colour picture, with no heights; use an elevation model with one band`);
  }
  // The decoder would give wrong heights for these, without complaint.
  if (!littleEndian && ((await fileDirectory.loadValue("Predictor")) ?? 1) > 1) {
    throw new InputError(
      `${name} is big-endian and uses a predictor, which is not read here; copy it with gdal_translate`
    );
  }
}

async function heightUnitOf(image: GeoTIFFImage): Promise<number | undefined> {
  const label = String((await image.getGDALMetadata(0))?.UNITTYPE);
  return (
    METRES_IN[image.getGeoKeys()?.VerticalUnitsGeoKey as number] ??
    (/\b(ft|foot|feet)\b/i.test(label) ? FOOT : undefined)
  );
}

async function heightsOf(image: GeoTIFFImage, name: string): Promise<Float32Array> {
  const [values] = await image.readRasters({samples: [0], pool: boundedDecoders(image, name)});
  const noData = Math.fround(image.getGDALNoData() ?? NaN);
  const metadata = (await image.getGDALMetadata(0)) ?? {};
  const [scale, offset] = [Number(metadata.SCALE ?? 1), Number(metadata.OFFSET ?? 0)];
  const heights = values instanceof Float32Array ? values : new Float32Array(values);
  for (let cell = 0; cell < heights.length; cell++) {
    heights[cell] = heights[cell] === noData ? NaN : heights[cell] * scale + offset;
  }
  return heights;
}

function georeferenceOf(
  image: GeoTIFFImage,
  {name, options, warn}: ReadContext
): {georeference: Georeference; runsNorth: boolean} {
  const transform = transformOf(image);
  if (!transform) {
    if (!options.cellSize) warn(`it gives no cell size, so ${DEFAULT_CELL_SIZE} m was assumed`);
    return {
      georeference: {west: 0, south: 0, cellWidth: DEFAULT_CELL_SIZE, cellDepth: DEFAULT_CELL_SIZE, unit: 1},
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
  let unit: Raster["unit"] =
    keys.GTModelTypeGeoKey === GEOGRAPHIC ? "degrees" : METRES_IN[keys.ProjLinearUnitsGeoKey as number];
  if (WEB_MERCATOR.includes(keys.ProjectedCSTypeGeoKey as number)) {
    unit = 1 / Math.cosh((y + (yStep * image.getHeight()) / 2) / MERCATOR_RADIUS);
    warn(`Web Mercator stretches lengths, so they were multiplied by ${unit.toFixed(3)}`);
  }
  if (UTM.test(String(keys.ProjectedCSTypeGeoKey))) unit ??= 1;
  if (!unit && !options.units && keys.GTModelTypeGeoKey) warn("it names no unit of length, so metres were assumed");
  return {
    georeference: {west: x - shift * xStep, south, cellWidth: xStep, cellDepth: Math.abs(yStep), unit},
    runsNorth: yStep > 0
  };
}

/** From a column and row to a position: the three factors for x, then those for y. */
function transformOf({fileDirectory}: GeoTIFFImage): number[] | null {
  const matrix = fileDirectory.getValue("ModelTransformation");
  if (matrix) return [0, 1, 3, 4, 5, 7].map((index) => matrix[index]);
  const scale = fileDirectory.getValue("ModelPixelScale");
  if (!scale) return null;
  const [column, row, , x, y] = fileDirectory.getValue("ModelTiepoint") ?? [0, 0, 0, 0, 0];
  return [scale[0], 0, x - column * scale[0], 0, -scale[1], y + row * scale[1]];
}
