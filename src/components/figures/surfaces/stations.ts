// The reader's own measurements: their surface, its errors, and the files that they can be saved as.
import {toCsv, uniqueNames} from "../../formats/csv.js";
import {withDecimalPoints} from "../../formats/points/decimals.js";
import {type PointOptions, readPoints} from "../../formats/points/read.js";
import {readValues} from "../../formats/points/values.js";
import {toAsciiGrid} from "../../formats/terrain/write-ascii.js";
import {type Source, bytesOf} from "../../kit/work/source.js";
import {InputError, formatCount} from "../../models/input.js";
import {
  type InterpolatorOptions,
  interpolator,
  leaveOneOut,
  meanNaturalNeighbors
} from "../../models/mesh/interpolation/interpolator.js";
import {type Bounds, extentOf, padBounds} from "../../models/plane.js";
import type {Progress} from "../../models/progress.js";
import {EARTH_RADIUS, project} from "../../models/projection.js";
import {earthMap, unprojected} from "../../models/sphere/maps.js";
import {minAndMax} from "../../models/statistics.js";
import {type LoadedSites, readSource, sitesFrom} from "../../subjects/mesh/jobs.js";
import {
  METHODS,
  type Surface,
  cellCenters,
  gridOver,
  levelsBetween,
  rootMeanSquare,
  sampleSurface
} from "./sampling.js";

/** How to read a file of measurements. */
export type StationOptions = PointOptions & {
  /** The name of the column of values. By default it is guessed. */
  value?: string;
};

/** Sites from a file, each with a value. */
export interface Stations extends LoadedSites {
  /** One for each site. */
  values: Float64Array;
  /** The name of the column that they came from. */
  column: string;
  /** The names of all the columns that could have been used. */
  choices: string[];
}

/** Leaving each site out takes about a second for every 20,000. */
const MOST_STATIONS = 200_000;
/** A map that stretches lengths by more than this fraction among the sites is worth a warning. */
const NOTABLE_STRETCH = 0.1;

/** The usual number of samples across a surface. */
const FINEST_ACROSS = 360;
/** A surface has fewer samples if they would have more natural neighbours than this in all. */
const MOST_NEIGHBORS = 3e7;
/** A saved grid reaches beyond the sites by this fraction of their extent. */
const GRID_MARGIN = 0.03;

/** Reads any file that `readPoints` takes, with one of its columns as values. */
export async function loadStations(source: Source, {value, ...options}: StationOptions = {}): Promise<Stations> {
  const bytes = await bytesOf(source);
  const {file, ...measured} = readValues(await readPoints(bytes, source.name, options), source.name, value);
  if (measured.values.length > MOST_STATIONS)
    throw new InputError(
      `${source.name} has ${formatCount(measured.values.length)} points; this figure takes ${formatCount(MOST_STATIONS)}`
    );
  const sites = sitesFrom(file, {...source, options}, bytes);
  // The stereographic map's stretch grows with the square of the distance from its centre.
  const reach = Math.max(...extentOf(sites.points).map(Math.abs)) / (2 * EARTH_RADIUS);
  if (sites.projection && (sites.projection.name === "mercator" || reach ** 2 > NOTABLE_STRETCH))
    sites.reading.warnings.push(
      "These sites are too far apart for one flat map. Distances are those on the map shown, and nothing wraps round it."
    );
  return {...sites, ...measured};
}

/** The result of the job `crossValidate`. Its lists are in the order of `interpolationNames`. */
interface Validation {
  /** For each method, each site's estimate minus its value. It is NaN where the method gives none. */
  errors: Float64Array[];
  /** Each method's root-mean-square error, over the sites at which all four give an estimate. */
  typical: number[];
  /** The number of those sites. */
  judged: number;
}

/** Leaves each site out in turn, by each method. */
export function* crossValidate(
  {points, values}: Pick<Stations, "points" | "values">,
  options: Omit<InterpolatorOptions, "method">
): Progress<Validation> {
  const errors: Float64Array[] = [];
  for (const method of METHODS) {
    yield errors.length / METHODS.length;
    errors.push(leaveOneOut(points, values, {...options, method}).map((estimate, site) => estimate - values[site]));
  }
  const isJudged = (_: number, site: number): boolean => errors.every((each) => !Number.isNaN(each[site]));
  return {
    errors,
    typical: errors.map((each) => rootMeanSquare(each.filter(isJudged))),
    judged: values.filter(isJudged).length
  };
}

/** Interpolates the values over the sites' bounds. `low` and `high` are the least and the greatest of them. */
export function stationSurface(
  {points, values, bounds}: Pick<Stations, "points" | "values" | "bounds">,
  options: InterpolatorOptions
): {surface: Surface; low: number; high: number} {
  const [low, high] = minAndMax(values);
  const at = interpolator(points, values, options);
  const across = options.method === "natural" ? affordableAcross(points, bounds) : FINEST_ACROSS;
  return {surface: sampleSurface(at, {bounds, levels: levelsBetween(low, high), across}), low, high};
}

/**
 * Returns how many samples across a natural-neighbour surface can have. Inside a ring of sites, every one of them is a
 * natural neighbour, so a fine grid could take many minutes. The work is counted and not timed, so that the picture is
 * the same on every machine.
 */
export function affordableAcross(points: Float64Array, bounds: Bounds): number {
  const neighbors = meanNaturalNeighbors(points, cellCenters(gridOver(bounds, 24)));
  return Math.min(FINEST_ACROSS, Math.ceil(Math.sqrt(MOST_NEIGHBORS / neighbors)));
}

/** Writes the surface as a grid in the file's own coordinates, with `across` cells along its longer side. */
export function gridFile(
  format: "asc" | "csv",
  {points, values, bounds, projection, column}: Stations,
  options: InterpolatorOptions,
  across: number
): string {
  const at = interpolator(points, values, options);
  const extent = projection
    ? extentInDegrees(unprojected(earthMap(projection, bounds), points))
    : padBounds(extentOf(points), GRID_MARGIN);
  const grid = gridOver(extent, across);
  const places = cellCenters(grid);
  const onMap = projection ? project(projection, places) : places;
  const estimates = new Float64Array(places.length / 2).map((_, cell) => at(onMap[2 * cell], onMap[2 * cell + 1]));
  if (format === "asc") return toAsciiGrid({...grid, values: estimates});
  const rows = Array.from(estimates, (value, cell) => [
    places[2 * cell],
    places[2 * cell + 1],
    Number.isNaN(value) ? null : value
  ]);
  return toCsv({columns: uniqueNames([...(projection ? ["longitude", "latitude"] : ["x", "y"]), column]), rows});
}

/** Returns the bounds of a grid around some flat longitudes and latitudes. */
function extentInDegrees(lonLat: Float64Array): Bounds {
  const degrees = inOnePiece(lonLat);
  const [x0, y0, x1, y1] = padBounds(extentOf(degrees), GRID_MARGIN);
  const [south, north] = [Math.max(-90, y0), Math.min(90, y1)];
  // A grid of the whole world starts at -180°, so that a GIS finds every place on it.
  if (x1 - x0 > 340) return [-180, south, 180, north];
  const crossesAntimeridian = x0 > 0 && degrees.some((angle) => angle > 180);
  return crossesAntimeridian ? [x0, south, x1, north] : [Math.max(-180, x0), south, Math.min(180, x1), north];
}

/** Counts longitudes from 0 to 360 if that makes the grid narrower, as it does across the antimeridian. */
function inOnePiece(degrees: Float64Array): Float64Array {
  const eastward = degrees.map((angle, i) => (i % 2 === 0 && angle < 0 ? angle + 360 : angle));
  const [usual, other] = [degrees, eastward].map(extentOf).map(([west, , east]) => east - west);
  return other < 0.9 * usual ? eastward : degrees;
}

/** Writes each row of the file that has a value, with each method's error when that site is left out. */
export async function errorFile({source, column}: Stations, {errors}: Validation): Promise<string> {
  const {columns, rows} = withDecimalPoints(readValues(await readSource(source), source.name, column).file);
  return toCsv({
    columns: uniqueNames([...columns, ...METHODS.map((method) => `error_${method}`)]),
    rows: rows.map((row, site) => [
      ...columns.map((_, i) => row[i]),
      ...errors.map((each) => (Number.isNaN(each[site]) ? null : each[site]))
    ])
  });
}
