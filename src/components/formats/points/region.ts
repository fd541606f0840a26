// Puts an outline on the same map as some sites.
import {geoArea, geoStream} from "d3-geo";
import {InputError, checkObject, formatCount, inFunction} from "../../models/input.js";
import {Outline} from "../../models/mesh/outline.js";
import {type Bounds, type Point, checkPoints, extentOf} from "../../models/plane.js";
import {toPairs} from "../../models/polygon.js";
import {
  type Projection,
  boundsAround,
  chooseProjection,
  project,
  projector,
  ringCollector
} from "../../models/projection.js";
import {earthMap, unprojected} from "../../models/sphere/maps.js";
import {WGS84, crsOfMember} from "../crs/named.js";
import type {OutlineFile} from "../outline.js";
import type {PointFile} from "./read.js";

/** A file's points on a flat map, as `projectSites` returns them. */
export interface ProjectedSites {
  /** The sites (x0, y0, x1, y1, …). Degrees have become kilometres; other coordinates are as they were. */
  points: Float64Array;
  /** A box around the outline, or else around the sites. */
  bounds: Bounds;
  /** The outline's rings on the same map, if one was given. */
  outline?: Float64Array[];
  /** How degrees became kilometres, if they did. */
  projection?: Projection;
  /** Sentences about how the outline was matched to the sites. */
  warnings: string[];
  /** Takes flat points on the map back to the file's coordinates. */
  unproject(points: ArrayLike<number>): Float64Array;
}

/** A side that is straight in one coordinate system is curved in another, so none is longer than this share of the whole. */
const LONGEST_SIDE = 1 / 200;
/** The stereographic map grows without limit toward its far side. Sites lie within 115° of its centre. */
const HORIZON = 120;

/**
 * Makes a file's points ready for `dualMesh` or `relaxation`. Degrees are projected onto a map that keeps angles, on
 * which cells are only close to the true ones that `sphereMesh` and `writeCells` give. The
 * option `outline`, from `readOutline`, is brought onto the same map from whatever coordinate system it is in.
 *
 * ```js
 * const utf8 = (text) => new TextEncoder().encode(text);
 * const file = await readPoints(utf8("lon,lat\n7.4,46.9\n7.5,47\n"), "towns.csv");
 * const land = await readOutline(utf8("POLYGON ((6 46, 10 46, 8 48, 6 46))"), "land.wkt");
 * const {points, bounds, outline, unproject} = await projectSites(file, {outline: land});
 * ```
 */
export async function projectSites(
  file: Pick<PointFile, "points" | "geographic" | "crs">,
  options: {outline?: OutlineFile} = {}
): Promise<ProjectedSites> {
  inFunction("projectSites", () => checkFiles(file, options));
  const given = Float64Array.from(file.points);
  const projection = file.geographic ? chooseProjection(given) : undefined;
  const points = projection ? project(projection, given) : given;
  const bounds = boundsAround(points, projection);
  const unproject = (flat: ArrayLike<number>): Float64Array =>
    projection ? unprojected(earthMap(projection, bounds), flat) : Float64Array.from(flat);
  const region = options.outline && (await regionFor({points, projection, crs: file.crs}, options.outline));
  return {points, projection, bounds, warnings: [], ...region, unproject};
}

export function checkFiles(file: Pick<PointFile, "points">, options: {outline?: OutlineFile}): void {
  checkPoints("file.points", checkObject("file", file, "what readPoints returns").points);
  const {outline} = checkObject("options", options, "{outline}");
  if (outline !== undefined && !Array.isArray(outline?.rings))
    throw new InputError("outline has no rings; use what readOutline returns");
}

type Shape = Pick<OutlineFile, "rings" | "geographic" | "crs">;
type Region = Required<Pick<ProjectedSites, "outline" | "bounds" | "warnings">>;
type MappedSites = Pick<ProjectedSites, "points" | "projection"> & {crs?: unknown};

/** The outline on the sites' map, with a box around it. */
export async function regionFor(sites: MappedSites, outline: Shape): Promise<Region> {
  const {points, projection} = sites;
  const warnings: string[] = [];
  const converted = await inSystemOf(sites, outline, warnings);
  const rings = projection ? projected(converted, projection) : converted;
  const inside = rings.length > 0 ? Outline.from(rings) : undefined;
  const outside = toPairs(points).filter(([x, y]) => !inside?.contains(x, y)).length;
  if (outside === points.length / 2) {
    const advice = "check that the two files are of one place, and that neither has x and y swapped";
    if (!inside) throw new InputError(`the outline lies on the far side of the globe from the points; ${advice}`);
    warnings.push(`No point lies within the outline; ${advice}.`);
  } else if (outside > 0) {
    warnings.push(
      `Points outside the outline: ${formatCount(outside)}. Each keeps any part of its cell that reaches in.`
    );
  }
  return {outline: rings, bounds: boxAround(rings, projection), warnings};
}

/** The outline on a map of its own, for sites that are to be scattered within it. */
export function regionAlone({rings, geographic}: Shape): Omit<Region, "warnings"> & {projection?: Projection} {
  const projection = geographic
    ? chooseProjection(Float64Array.from(divided(rings).flatMap((ring) => [...ring])))
    : undefined;
  const outline = projection ? projected(rings, projection) : rings;
  return {outline, bounds: boxAround(outline, projection), projection};
}

function boxAround(rings: Float64Array[], projection?: Projection): Bounds {
  return boundsAround(Float64Array.from(rings.flatMap(extentOf)), projection);
}

/** The rings in the coordinates of the sites' file. */
async function inSystemOf(sites: MappedSites, outline: Shape, warnings: string[]): Promise<Float64Array[]> {
  const sides = [{crs: sites.crs, geographic: sites.projection !== undefined}, outline];
  const [to, from] = await Promise.all(
    sides.map(({crs, geographic}) => (geographic ? WGS84 : crs ? crsOfMember(crs) : undefined))
  );
  if (to?.name === from?.name && to?.definition === from?.definition) return outline.rings;
  if (to?.definition && from?.definition) {
    const {converterOf} = await import("../crs/lookup.js");
    const [{toDegrees}, {fromDegrees}] = [converterOf(from), converterOf(to)];
    const rings = divided(outline.rings).map((ring) =>
      Float64Array.from(toPairs(ring).flatMap((vertex) => fromDegrees(toDegrees(vertex))))
    );
    if (!rings.every((ring) => ring.every(Number.isFinite)))
      throw new InputError(`the outline reaches beyond ${to.name}, which the points are in; crop it`);
    warnings.push(
      `The outline was converted from ${from.name} to the points' ${to.name}. On an old datum it may be 200 m out.`
    );
    return rings;
  }
  if (sides[0].geographic !== sides[1].geographic) {
    const [inDegrees, plain] = outline.geographic ? ["outline is", "points"] : ["points are", "outline"];
    throw new InputError(
      `the ${inDegrees} in degrees, but the ${plain} in plain x and y; read both alike, or name the coordinate system of the ${plain}`
    );
  }
  warnings.push("Only one of the two files names a known coordinate system, so the other was taken to share it.");
  return outline.rings;
}

/** Adds vertices along the long sides. */
function divided(rings: Float64Array[]): Float64Array[] {
  const [x0, y0, x1, y1] = extentOf(rings.flatMap(extentOf));
  const longest = LONGEST_SIDE * Math.max(x1 - x0, y1 - y0);
  const divide = ([x, y]: Point, i: number, ring: Point[]): number[] => {
    const [nextX, nextY] = ring[(i + 1) % ring.length];
    const parts = Math.ceil(Math.hypot(nextX - x, nextY - y) / longest);
    return Array.from({length: parts}, (_, part) => [
      x + ((nextX - x) * part) / parts,
      y + ((nextY - y) * part) / parts
    ]).flat();
  };
  return rings.map((ring) => Float64Array.from(toPairs(ring).flatMap(divide)));
}

/** d3 cuts each ring at the map's edge, and closes it again along that edge. */
function projected(rings: Float64Array[], projection: Projection): Float64Array[] {
  const map = projector(projection).precision(0);
  if (projection.name === "stereographic") map.clipAngle(HORIZON);
  const cut: Point[][] = [];
  const stream = map.stream(ringCollector(cut));
  for (const ring of divided(rings)) {
    const polygon = {type: "Polygon" as const, coordinates: [toPairs([...ring, ring[0], ring[1]])]};
    // On a globe a ring has two insides. The smaller is meant.
    if (geoArea(polygon) > 2 * Math.PI) polygon.coordinates[0].reverse();
    geoStream(polygon, stream);
  }
  return cut.filter(({length}) => length >= 3).map((ring) => Float64Array.from(ring.flat()));
}
