// A picture whose red is u and whose green is v, with JSON that gives their ranges. Cellwork writes one, and so does
// webgl-wind, whose picture covers the globe.
import {InputError, checkNumber, checkNumbers, formatCount} from "../../models/input.js";
import {type Bounds, type Point, contains, extentOf} from "../../models/plane.js";
import {towardTrueNorth} from "../../models/wind/georeference.js";
import {FASTEST_WIND, type GlobeGrid, MAX_GRID_POINTS} from "../../models/wind/globe.js";
import {sampleMap} from "../../models/wind/wind-map.js";
import {metresInDegree} from "../crs/distortion.js";
import {lookUpCrs} from "../crs/named.js";
import {meridianOf} from "../crs/wkt.js";
import {decodeText} from "../file.js";
import {unwrapLongitudes} from "../grid-axis.js";
import {type Fields, isFields, parseJson} from "../json.js";
import type {OpenFile} from "../open.js";
import {type WindGridOptions, speedScaleOf} from "./names.js";

/** The keyword of the PNG text in which Cellwork keeps a copy of the JSON, so that the picture can be read alone. */
export const TEXTURE_KEYWORD = "Cellwork wind";

export async function readTexture(file: OpenFile, options: WindGridOptions): Promise<GlobeGrid> {
  const {bytes, name, warn} = file;
  const {decodePng} = await import("../png.js");
  const {width, height, data, channels, depth, palette, text} = await decodePng(bytes, name, (columns, rows) => {
    if (columns * rows > MAX_GRID_POINTS)
      throw new InputError(`${name} has more than ${formatCount(MAX_GRID_POINTS)} pixels, which is the limit`);
  });
  const json = file.beside("json");
  const source = json ? decodeText(json, name) : text[TEXTURE_KEYWORD];
  if (!source)
    throw new InputError(
      `${name} is a PNG picture with no scale; if it is a wind texture, give it together with its JSON file`
    );
  const scale = await parseJson(source, `the JSON of ${name}`);
  if (!isFields(scale) || channels < 3 || palette || width < 2 || height < 2)
    throw new InputError(`${name} is not a wind texture, which is a colour picture with a JSON object beside it`);
  if ((scale.width ?? width) !== width || (scale.height ?? height) !== height)
    throw new InputError(`${name} is ${width} by ${height} pixels, but its JSON is for another size`);

  const unit = speedScaleOf(String(scale.unit ?? "m/s"), options, warn);
  const [eastward, northward] = ["u", "v"].map((letter, channel) => {
    const [least, most] = ["Min", "Max"].map(
      (end) =>
        unit * checkNumber(`${name}: ${letter}${end}`, scale[letter + end], {min: -FASTEST_WIND, max: FASTEST_WIND})
    );
    return new Float32Array(width * height).map((_, pixel) =>
      channels > 3 && data[channels * pixel + 3] === 0
        ? NaN
        : least + (data[channels * pixel + channel] / (2 ** depth - 1)) * (most - least)
    );
  });
  const grid = {columns: width, rows: height, eastward, northward};
  if (scale.bounds !== undefined) return placed(grid, scale, file);
  warn("its JSON gives no bounds, so it was taken to cover the globe from 180°W, 90°N");
  return {...grid, west: -180, north: 90, longitudeStep: 360 / width, latitudeStep: 180 / height};
}

type Pixels = Pick<GlobeGrid, "columns" | "rows" | "eastward" | "northward">;

/**
 * Places a texture that Cellwork wrote. Its `bounds` are in a terrain's metres. If it has a `source`, that gives the
 * same box in the coordinate system of the terrain's file.
 */
async function placed(pixels: Pixels, {bounds, source}: Fields, {name, warn}: OpenFile): Promise<GlobeGrid> {
  const {columns, rows} = pixels;
  const checked = (given: unknown): Bounds => {
    checkNumbers(`${name}: bounds`, given, 4);
    const box = given as Bounds;
    if (box[0] < box[2] && box[1] < box[3]) return box;
    throw new InputError(`${name} has bounds that are not west, south, east and north`);
  };
  const crs = isFields(source) && typeof source.crs === "string" ? await lookUpCrs(source.crs) : undefined;
  const overDegrees = ([west, south, east, north]: Bounds): Omit<GlobeGrid, "eastward" | "northward"> => {
    const [longitudeStep, latitudeStep] = [(east - west) / columns, (north - south) / rows];
    return {
      columns,
      rows,
      longitudeStep,
      latitudeStep,
      west: west + longitudeStep / 2,
      north: north - latitudeStep / 2
    };
  };
  if (!crs?.definition) {
    warn("it does not say where on Earth it lies, so its metres were laid out from 0°N, 0°E");
    const [[x0, y0, x1, y1], [across, down]] = [checked(bounds), metresInDegree(0)];
    return {...pixels, ...overDegrees([0, 0, (x1 - x0) / across, (y1 - y0) / down])};
  }

  const {bounds: inFile, trueNorth = 0} = source as Fields;
  const box = checked(inFile);
  if (crs.geographic) {
    const [west, south, east, north] = box.map((angle) => angle * (crs.unit ?? 1));
    const meridian = meridianOf(crs);
    return {...pixels, ...overDegrees([west + meridian, south, east + meridian, north])};
  }
  const {toDegrees, fromDegrees} = (await import("../crs/lookup.js")).converterOf(crs);
  const corners = [0, 2].flatMap((x) => [1, 3].map((y): Point => toDegrees([box[x], box[y]])));
  const longitudes = unwrapLongitudes(Float64Array.from(corners, ([longitude]) => longitude));
  const shape = overDegrees(checked(extentOf(corners.flatMap(([, latitude], i) => [longitudes[i], latitude]))));
  const map = {bounds: box, columns, rows, east: pixels.eastward, north: pixels.northward};
  const angle = checkNumber(`${name}: trueNorth`, trueNorth);
  const [eastward, northward] = [
    new Float32Array(columns * rows).fill(NaN),
    new Float32Array(columns * rows).fill(NaN)
  ];
  for (let point = 0; point < eastward.length; point++) {
    const [x, y] = fromDegrees([
      shape.west + (point % columns) * shape.longitudeStep,
      shape.north - Math.floor(point / columns) * shape.latitudeStep
    ]);
    if (contains(box, x, y)) [eastward[point], northward[point]] = towardTrueNorth(sampleMap(map, x, y), angle);
  }
  return {...shape, eastward, northward};
}
