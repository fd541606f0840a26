import {InputError} from "../../models/input.js";
import {bilinear} from "../../models/wind/layout.js";
import {MAX_HEIGHTS, type Terrain} from "../../models/wind/terrain.js";
import {FOOT, type ReadContext, type Raster} from "./raster.js";

const UNITS = {metres: 1, feet: FOOT, degrees: "degrees"} as const;
/** WGS 84: the equator's radius, and the square of the eccentricity. */
const [RADIUS, ECCENTRICITY_SQUARED] = [6_378_137, 0.00669438];
const DEGREE = Math.PI / 180;
/** No elevation model has cells smaller than this, in metres. */
const FINEST = 0.05;
/** Across more degrees of latitude than this, no flat map keeps its scale. */
const WIDEST = 5;
/** Cells in degrees are this much longer than wide within a degree of a pole. */
const MAX_ASPECT = 100;

/** Converts a raster to square cells, measured in metres. */
export function toTerrain(raster: Raster, context: ReadContext): Terrain {
  const {name, options, warn} = context;
  const {columns, rows, heights} = raster;
  const unit = options.units ? UNITS[options.units] : (raster.unit ?? guessUnit(raster, context));
  const heightUnit = options.heightUnits ? UNITS[options.heightUnits] : raster.heightUnit;
  if (unit !== "degrees" && Math.abs(unit - FOOT) < 1e-5) {
    warn(
      `its positions were turned from feet to metres${heightUnit ? "" : "; its heights were taken to be in metres already"}`
    );
  }
  if (heightUnit && heightUnit !== 1) heights.forEach((height, cell) => (heights[cell] = height * heightUnit));

  const [west, south] = unit === "degrees" ? [0, 0] : [raster.west * unit, raster.south * unit];
  if (options.cellSize) return {columns, rows, cellSize: options.cellSize, west, south, heights};
  const [across, down] = unit === "degrees" ? metresInDegree(raster, context) : [unit, unit];
  const [width, depth] = [raster.cellWidth * across, raster.cellDepth * down];
  if (Math.abs(width - depth) * Math.max(columns, rows) < width / 100)
    return {columns, rows, cellSize: width, west, south, heights};

  if (!(Math.max(width / depth, depth / width) <= MAX_ASPECT)) {
    const cell = `${width.toPrecision(4)} by ${depth.toPrecision(4)} m`;
    throw new InputError(`${name} has cells of ${cell}, which is too far from square; check it, or give a cell size`);
  }
  const cellSize = Math.max(Math.min(width, depth), 1.01 * Math.sqrt((columns * width * rows * depth) / MAX_HEIGHTS));
  warn(
    `its cells of ${width.toPrecision(4)} by ${depth.toPrecision(4)} m were resampled as squares of ${cellSize.toPrecision(4)} m`
  );
  return {...squared(raster, cellSize / width, cellSize / depth), cellSize, west, south};
}

function fitsTheGlobe({west, south, columns, rows, cellWidth, cellDepth}: Raster): boolean {
  return west >= -361 && west + columns * cellWidth <= 361 && south >= -91 && south + rows * cellDepth <= 91;
}

function guessUnit(raster: Raster, {options, warn}: ReadContext): number | "degrees" {
  if (options.cellSize || raster.cellWidth >= 1 || !fitsTheGlobe(raster)) return 1;
  if (raster.cellWidth >= FINEST) {
    warn(`a cell size of ${raster.cellWidth} was read as metres, though it could be degrees`);
    return 1;
  }
  warn(`a cell size of ${raster.cellWidth} is too small for metres, so it was read as degrees`);
  return "degrees";
}

/** The metres in a degree of longitude and of latitude, at the middle of the raster. */
function metresInDegree(raster: Raster, {name, warn}: ReadContext): [number, number] {
  const span = raster.rows * raster.cellDepth;
  const latitude = (raster.south + span / 2) * DEGREE;
  if (!fitsTheGlobe(raster) || Math.cos(latitude) < 1e-6)
    throw new InputError(`${name} lies beyond the globe, so its positions cannot be degrees`);
  warn("its degrees were turned into metres, counted from its south-west corner");
  if (span > WIDEST) warn(`it spans ${span.toFixed(0)}° of latitude, so lengths are true only near its middle`);
  const curve = 1 - ECCENTRICITY_SQUARED * Math.sin(latitude) ** 2;
  return [
    (DEGREE * RADIUS * Math.cos(latitude)) / Math.sqrt(curve),
    (DEGREE * RADIUS * (1 - ECCENTRICITY_SQUARED)) / curve ** 1.5
  ];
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
