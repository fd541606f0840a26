// The region that a file's polygons cover.
import {InputError, formatCount, inFunction} from "../models/input.js";
import {MAX_VERTICES} from "../models/mesh/region.js";
import {Overlay} from "../models/mesh/overlay.js";
import {warnOfUnknownOptions} from "../models/options.js";
import {MAX_COORDINATE, MAX_POINTS, type Point, extentOf} from "../models/plane.js";
import {toPairs} from "../models/polygon.js";
import {readNumber} from "./numbers.js";
import {OpenFile} from "./open.js";
import {POINT_OPTIONS, type PointFile, type PointOptions, checkPointOptions, pointsOf} from "./points/read.js";
import type {Features, Table} from "./points/table.js";
import {hasDoubtfulSide, unwrapped} from "./vector/antimeridian.js";
import {assumeDegrees, featuresIn, isInDegrees, shapesOf, systemOf} from "./vector/features.js";
import {enclosed} from "./vector/faces.js";
import {readVector} from "./vector/read.js";

/** The region that a file's polygons cover together, as `readOutline` returns it. */
export interface OutlineFile extends Pick<PointFile, "warnings" | "geographic" | "crs" | "layers" | "layer"> {
  /**
   * Flat rings (x0, y0, x1, y1, …) in the file's own coordinates. A ring inside another is a hole. On a plane they are
   * the `outline` of `dualMesh` and `relaxation` as they are; for degrees, see `projectSites`.
   */
  rings: Float64Array[];
  /** All the vertices and segments of a .poly file, those inside the outline too. They are options of `refineMesh`. */
  graph?: {points: Float64Array; edges: number[]};
}

type Region = Pick<OutlineFile, "rings" | "graph" | "geographic" | "crs">;

const PURPOSE = {content: "outline", formats: "GeoJSON, TopoJSON, KML, well-known text or a zipped shapefile"};

/**
 * Reads an outline from any file that `readPoints` takes. It is the union of the file's polygons, with their holes. A
 * file with no polygons may give closed lines, the segments of a .poly file, or a table of one ring's vertices in order.
 *
 * ```js
 * const bytes = new TextEncoder().encode("POLYGON ((0 0, 400 0, 400 300, 0 0))");
 * const {rings} = await readOutline(bytes, "field.wkt");
 * ```
 */
export async function readOutline(bytes: Uint8Array, name: string, options: PointOptions = {}): Promise<OutlineFile> {
  warnOfUnknownOptions("readOutline", options, POINT_OPTIONS);
  inFunction("readOutline", () => checkPointOptions(bytes, options));
  const file = new OpenFile(bytes, name, options.layer);
  const source = await readVector(file, options, PURPOSE, "Polygon");
  const features = "features" in source ? source : await featuresIn(source, name);
  const region = features
    ? await fromFeatures(features, file, options)
    : await fromTable(source as Table, file, options);

  const vertices = region.rings.reduce((sum, {length}) => sum + length / 2, 0);
  if (vertices === 0) throw new InputError(`${name} holds no outline: its rings enclose no area`);
  if (vertices > MAX_VERTICES) {
    const counts = `${formatCount(vertices)} vertices; the limit is ${formatCount(MAX_VERTICES)}`;
    throw new InputError(`${name} has an outline of ${counts}, so simplify it, as mapshaper does`);
  }
  return {...region, warnings: file.warnings.list(name), layers: file.layers, layer: file.layer};
}

async function fromFeatures(source: Features, file: OpenFile, options: PointOptions): Promise<Region> {
  const {name, warn, warnings} = file;
  const all = [...shapesOf(source, name)];
  const usesLines = all.every(({Polygon}) => Polygon.length === 0);
  const isClosed = (line: unknown): boolean =>
    Array.isArray(line) && (source.hasTracks || String(line[0]) === String(line.at(-1)));
  const polygons: number[][][] = [];
  let vertices = 0;
  for (const {Polygon, LineString, place, lack} of all) {
    const given = usesLines ? LineString.filter(isClosed).map((line) => [line]) : Polygon;
    const valid = given
      .filter(isPolygon)
      .map((polygon) => polygon.map((ring) => ring.flatMap(([x, y]) => [x, y].map((value) => readNumber(value, ".")))));
    if (given.length === 0) warnings.leaveOut(place, lack("a polygon"));
    else if (valid.length < given.length)
      warnings.leaveOut(place, "it has a ring that is not three or more pairs of numbers");
    for (const polygon of valid) {
      polygons.push(polygon);
      vertices += polygon.reduce((sum, {length}) => sum + length / 2, 0);
    }
    if (vertices > MAX_POINTS)
      throw new InputError(`${name} has more than ${formatCount(MAX_POINTS)} vertices, which is the limit`);
  }
  if (polygons.length === 0)
    throw new InputError(`${name} holds no outline: ${warnings.firstOmission() ?? "it has no features"}`);
  if (usesLines)
    warn(`it has no polygons, so its ${source.hasTracks ? "tracks" : "closed lines"} were taken for rings`);

  const {crs, member} = await systemOf(source.crs, options.crs, file);
  const [x0, y0, x1, y1] = extentOf(polygons.flatMap(([outer]) => extentOf(outer)));
  const corners = toPairs([x0, y0, x1, y1]);
  const geographic =
    options.geographic ?? (crs ? isInDegrees(crs) : source.crs === undefined || assumeDegrees(corners, file));
  // Many programs write plain x and y in GeoJSON, though it is meant for degrees.
  const fits = Math.max(-x0, x1) <= 360 && Math.max(-y0, y1) <= 90.001;
  if (geographic && !fits) warn("its positions are too large for degrees, so they were read as plain x and y");
  const inDegrees = geographic && fits;
  if (inDegrees && polygons.some(hasDoubtfulSide))
    warn(
      "a side that spans over 300° was taken the short way, across the antimeridian; for the long way, add a vertex in its middle"
    );
  const rings = unionOf(inDegrees ? polygons.map(unwrapped) : polygons, usesLines);
  return {rings, geographic: inDegrees, crs: member};
}

function isPolygon(polygon: unknown): polygon is Point[][] {
  const isCoordinate = (value: unknown): boolean => Math.abs(readNumber(value, ".")) <= MAX_COORDINATE;
  const isPosition = (position: unknown): boolean =>
    Array.isArray(position) && isCoordinate(position[0]) && isCoordinate(position[1]);
  const isRing = (ring: unknown): boolean => Array.isArray(ring) && ring.length >= 3 && ring.every(isPosition);
  return Array.isArray(polygon) && polygon.length > 0 && polygon.every(isRing);
}

/**
 * Polygons may overlap or share sides, as counties do. Lines have no holes of their own, so one inside another is a
 * hole.
 */
function unionOf(polygons: number[][][], areLines = false): Float64Array[] {
  const rings = polygons.flat();
  const overlay = new Overlay(extentOf(rings.flatMap(extentOf)));
  if (areLines || polygons.length === 1) return overlay.evenOdd(rings);
  return overlay.union(polygons.flatMap((polygon) => overlay.evenOdd(polygon)));
}

async function fromTable(table: Table, file: OpenFile, options: PointOptions): Promise<Region> {
  const {name, warn} = file;
  const {points, rows, geographic, crs} = await pointsOf(table, file, options);
  // Leaving a vertex out would change the shape.
  if (rows.length < table.rows.length)
    throw new InputError(`${name} holds no whole outline: ${file.warnings.firstOmission()}`);
  if (table.segments?.length) {
    // The rings lie on the clipper's grid, and the vertices must match them to the bit.
    const graph = {points: new Overlay(extentOf(points)).snap(points), edges: table.segments.flat()};
    return {rings: enclosed(points, table, file), graph, geographic, crs};
  }

  const vertices = Array.from(points);
  const rings = unionOf([geographic ? unwrapped([vertices]) : [vertices]]);
  if (rings.length > 1)
    throw new InputError(
      `${name} holds no outline: it has no polygons, and a ring through its ${formatCount(rows.length)} points in order crosses itself`
    );
  warn("it has no polygons, so its points were joined in order into one ring");
  return {rings, geographic, crs};
}
