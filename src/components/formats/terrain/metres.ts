// Turns a file's own units into metres on the ground, and notes how to get back.
import {InputError, quote} from "../../models/input.js";
import type {Bounds, Point} from "../../models/plane.js";
import {type Crs, type Georeference, rescale} from "../../models/wind/georeference.js";
import {bilinear} from "../../models/wind/layout.js";
import {MAX_HEIGHTS, type Terrain} from "../../models/wind/terrain.js";
import {distortionAt, metresInDegree} from "../crs/distortion.js";
import {WGS84} from "../crs/named.js";
import {meridianOf} from "../crs/wkt.js";
import {FOOT, type ReadContext, type Raster} from "./raster.js";

const UNITS = {metres: 1, feet: FOOT, degrees: "degrees"} as const;
/** No elevation model has cells smaller than this, in metres. */
const FINEST = 0.05;
/** Across more degrees of latitude than this, no flat map keeps its scale. */
const WIDEST = 5;
/** A cell may be this many times longer than it is wide. Cells in degrees reach that within a degree of a pole. */
const MAX_ASPECT = 100;

/** A map whose scale is within this fraction of 1, such as UTM, is taken to be true to the ground, as surveyors do. */
const TRUE_SCALE = 0.005;
/** A map whose scales across and down differ by less than this fraction is given their mean, and keeps its cells. */
const EVEN_SCALE = 0.01;
/** Smaller angles than this, in degrees, are not worth a warning. */
const NOTABLE_ANGLE = 3;
/** The points along each side of the lattice of longitudes and latitudes. */
const LATTICE = 9;

/** How a file's positions lie on the ground. */
interface Ground extends Pick<Georeference, "crs" | "trueNorth" | "lattice"> {
  /** The metres in one unit of x, and in one of y. */
  metres: Point;
  /** The south-west corner, in the terrain's metres. */
  corner: Point;
}

/** Converts a raster to square cells, measured in metres. */
export async function toTerrain(raster: Raster, context: ReadContext): Promise<Terrain> {
  const {options} = context;
  const {columns, rows, heights, cellWidth, cellDepth} = raster;
  const bounds: Bounds = [
    raster.west,
    raster.south,
    raster.west + columns * cellWidth,
    raster.south + rows * cellDepth
  ];
  const unit = unitOf(raster, context);
  const heightUnit = options.heightUnits ? UNITS[options.heightUnits] : (raster.crs?.heightUnit ?? raster.heightUnit);
  reportUnits(raster, unit, heightUnit, context);
  if (heightUnit && heightUnit !== 1) heights.forEach((height, cell) => (heights[cell] = height * heightUnit));

  const {metres, corner, ...place} =
    unit === "degrees" ? inDegrees(raster, bounds, context) : await onMap(raster, bounds, unit, context);
  const [west, south] = corner;
  const [width, depth] = options.cellSize
    ? [options.cellSize, options.cellSize]
    : [cellWidth * metres[0], cellDepth * metres[1]];
  const isSquare = Math.abs(width - depth) * Math.max(columns, rows) < width / 100;
  const grid = isSquare ? {columns, rows, cellSize: width, heights} : resampled(raster, width, depth, context);
  if (raster.isUnplaced) return {...grid, west, south};
  const ground: Bounds = [west, south, west + columns * width, south + rows * (isSquare ? width : depth)];
  return {...grid, west, south, georeference: {...place, bounds, cell: [cellWidth, cellDepth], ground}};
}

function unitOf(raster: Raster, context: ReadContext): number | "degrees" {
  const {crs} = raster;
  if (context.options.units) return UNITS[context.options.units];
  return (crs?.geographic ? "degrees" : (crs?.unit ?? raster.unit)) ?? guessUnit(raster, context);
}

function reportUnits(
  {crs, unit: stated}: Raster,
  unit: number | "degrees",
  heightUnit: number | undefined,
  {options, warn}: ReadContext
): void {
  const isFeet = (metres: unknown): boolean => Math.abs(Number(metres) - FOOT) < 1e-4;
  if (crs && !crs.definition)
    warn(
      `its coordinate system, ${quote(crs.name)}, is not known here, so its scale and its north were taken to be true`
    );
  if (unit === 1 && !(options.units ?? options.cellSize ?? crs?.unit ?? stated))
    warn(
      `it names no ${crs ? "unit" : "coordinate system"}, so its positions${heightUnit ? "" : " and heights"} were taken to be metres`
    );
  if (isFeet(unit))
    warn(
      `its positions were turned from feet to metres${heightUnit ? "" : "; its heights were taken to be in metres already"}`
    );
  if (heightUnit && heightUnit !== 1 && !options.heightUnits)
    warn(
      `its ${heightUnit < 0 ? "depths" : "heights"} were turned ${isFeet(heightUnit) ? "from feet to" : "into heights in"} metres`
    );
}

function latticeOver(bounds: Bounds, toDegrees: (position: Point) => Point): Point[] | undefined {
  const steps: Bounds = [0, 0, LATTICE - 1, LATTICE - 1];
  const lattice = Array.from({length: LATTICE ** 2}, (_, at) =>
    toDegrees(rescale([at % LATTICE, Math.floor(at / LATTICE)], steps, bounds))
  );
  return lattice.flat().every(Number.isFinite) ? lattice : undefined;
}

function inDegrees(raster: Raster, bounds: Bounds, {name, options, warn}: ReadContext): Ground {
  const crs = raster.crs?.geographic ? raster.crs : WGS84;
  const {unit = 1} = crs;
  const [south, north] = [bounds[1] * unit, bounds[3] * unit];
  const [across, down] = metresInDegree((south + north) / 2);
  const isOnGlobe = (unit !== 1 || fitsTheGlobe(raster)) && across > 0.1;
  if (!isOnGlobe && !options.cellSize)
    throw new InputError(`${name} lies beyond the globe, so its positions cannot be degrees`);
  if (!options.cellSize)
    warn(
      `its degrees${raster.crs ? "" : ", taken to be of WGS 84,"} were turned into metres, counted from its south-west corner`
    );
  if (north - south > WIDEST && !options.cellSize)
    warn(`it spans ${(north - south).toFixed(0)}° of latitude, so lengths are true only near its middle`);
  const meridian = meridianOf(crs);
  const lattice = isOnGlobe ? latticeOver(bounds, ([x, y]) => [x * unit + meridian, y * unit]) : undefined;
  return {crs, metres: [across * unit, down * unit], corner: [0, 0], trueNorth: 0, lattice};
}

async function onMap(
  {crs, cellWidth}: Raster,
  bounds: Bounds,
  unit: number,
  {options, warn}: ReadContext
): Promise<Ground> {
  const plain = (system?: Crs): Ground => ({
    crs: system,
    metres: [unit, unit],
    corner: [bounds[0] * unit, bounds[1] * unit],
    trueNorth: 0
  });
  // An option that contradicts the file's units says that its coordinate system is wrong.
  if (crs?.geographic || Math.abs((crs?.unit ?? unit) / unit - 1) > 1e-4) return plain();
  if (!crs?.definition) return plain(crs);

  const {toDegrees} = (await import("../crs/lookup.js")).converterOf(crs);
  const distortion = distortionAt(
    toDegrees,
    [(bounds[0] + bounds[2]) / 2, (bounds[1] + bounds[3]) / 2],
    Math.max(cellWidth, 10)
  );
  if (!distortion) {
    warn(`it lies beyond the reach of ${crs.name}, so its scale and its north were taken to be true`);
    return plain(crs);
  }
  const {trueNorth, skew} = distortion;
  const [across, down] = distortion.metres.map((length) => length / unit);
  const mean = Math.sqrt(across * down);
  const scales =
    Math.abs(across / down - 1) > EVEN_SCALE ? [across, down] : Math.abs(mean - 1) > TRUE_SCALE ? [mean, mean] : [1, 1];
  const factors = [...new Set(scales.map((scale) => scale.toFixed(3)))].join(" and ");
  if (factors !== "1.000" && !options.cellSize)
    warn(`its projection, ${crs.name}, stretches lengths here, so they were multiplied by ${factors}`);
  if (Math.abs(trueNorth) >= NOTABLE_ANGLE)
    warn(
      `true north lies ${Math.abs(trueNorth).toFixed(0)}° ${trueNorth > 0 ? "clockwise" : "anticlockwise"} of its grid's north, which winds allow for`
    );
  if (skew >= NOTABLE_ANGLE)
    warn(`its projection skews the land here by ${skew.toFixed(0)}°; warp it to UTM, as gdalwarp does`);
  const metres = scales.map((scale) => scale * unit) as Point;
  return {
    crs,
    metres,
    corner: [bounds[0] * metres[0], bounds[1] * metres[1]],
    trueNorth,
    lattice: latticeOver(bounds, toDegrees)
  };
}

function resampled(
  raster: Raster,
  width: number,
  depth: number,
  {name, warn}: ReadContext
): Omit<Terrain, "west" | "south"> {
  const cell = `${width.toPrecision(4)} by ${depth.toPrecision(4)} m`;
  if (!(Math.max(width / depth, depth / width) <= MAX_ASPECT))
    throw new InputError(`${name} has cells of ${cell}, which is too far from square; check it, or give a cell size`);
  const cellSize = Math.max(
    Math.min(width, depth),
    1.01 * Math.sqrt((raster.columns * width * raster.rows * depth) / MAX_HEIGHTS)
  );
  warn(`its cells of ${cell} were resampled as squares of ${cellSize.toPrecision(4)} m`);
  return {...squared(raster, cellSize / width, cellSize / depth), cellSize};
}

function fitsTheGlobe({west, south, columns, rows, cellWidth, cellDepth}: Raster): boolean {
  return west >= -361 && west + columns * cellWidth <= 361 && south >= -91 && south + rows * cellDepth <= 91;
}

function guessUnit(raster: Raster, {options, warn}: ReadContext): number | "degrees" {
  if (options.cellSize || raster.crs || raster.cellWidth >= 1 || !fitsTheGlobe(raster)) return 1;
  if (raster.cellWidth >= FINEST) {
    warn(`a cell size of ${raster.cellWidth} was read as metres, though it could be degrees`);
    return 1;
  }
  warn(`a cell size of ${raster.cellWidth} is too small for metres, so it was read as degrees`);
  return "degrees";
}

/** Resamples from the south-west corner, given the new cell's size in old columns and in old rows. */
function squared(raster: Raster, across: number, down: number): Pick<Terrain, "columns" | "rows" | "heights"> {
  const [columns, rows] = [raster.columns / across, raster.rows / down].map((count) => Math.max(1, Math.round(count)));
  const heights = new Float32Array(columns * rows);
  for (let row = 0; row < rows; row++) {
    const oldRow = raster.rows - (rows - row - 0.5) * down - 0.5;
    for (let column = 0; column < columns; column++) {
      heights[row * columns + column] = bilinear(
        raster.heights,
        raster.columns,
        raster.rows,
        (column + 0.5) * across - 0.5,
        oldRow
      );
    }
  }
  return {columns, rows, heights};
}
