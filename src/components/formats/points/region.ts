// Puts an outline on the same map as some sites.
import {InputError, checkObject, formatCount, inFunction} from "../../models/input.js";
import {Outline} from "../../models/mesh/outline.js";
import {warnOfUnknownOptions} from "../../models/options.js";
import {type Bounds, type Point, checkPoints, clamp, extentOf} from "../../models/plane.js";
import {keepWithin, polygonArea, reversed, toPairs} from "../../models/polygon.js";
import {
  EARTH_RADIUS,
  MERCATOR_LIMIT,
  POLAR_LIMIT,
  type Projection,
  boundsAround,
  chooseProjection,
  project
} from "../../models/projection.js";
import {flattenRing} from "../../models/sphere/flatten.js";
import {spherePoints} from "../../models/sphere/points.js";
import {toVector} from "../../models/sphere/vectors.js";
import {earthMap, groundArea, plateCarree, unprojected} from "../../models/sphere/maps.js";
import {crsOfDegrees, crsOfMember} from "../crs/named.js";
import type {OutlineFile} from "../outline.js";
import {unwrapped, wrapped} from "../vector/antimeridian.js";
import type {PointFile} from "./read.js";

/** A file's points on a flat map, as `projectSites` returns them. */
export interface ProjectedSites {
  /** The sites (x0, y0, x1, y1, …). Degrees have become kilometres; other coordinates are as they were. */
  points: Float64Array;
  /** A box around the outline, or else around the sites. */
  bounds: Bounds;
  /** The outline's rings on the same map, if one was given. */
  outline?: Float64Array[];
  /** For degrees, the whole outline in longitude and latitude, which may reach beyond the map. */
  outlineInDegrees?: Float64Array[];
  /** How degrees became kilometres, if they did. */
  projection?: Projection;
  /** Sentences about how the outline was matched to the sites. */
  warnings: string[];
  /** Takes flat points on the map back to the file's coordinates. */
  unproject(points: ArrayLike<number>): Float64Array;
}

/** A side that is straight in one coordinate system is curved in another, so none is longer than this share of the whole. */
const LONGEST_SIDE = 1 / 200;
/**
 * The stereographic map grows without limit toward its far side. Sites lie within 115° of its centre, and it ends at
 * 120°.
 */
const HORIZON = 2 * EARTH_RADIUS * Math.tan(Math.PI / 3);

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
  warnOfUnknownOptions("projectSites", options, ["outline"]);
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
type Region = Required<Pick<ProjectedSites, "outline" | "bounds" | "warnings">> &
  Pick<ProjectedSites, "outlineInDegrees">;
type MappedSites = Pick<ProjectedSites, "points" | "projection"> & {crs?: unknown};

/** The outline on the sites' map, with a box around it. */
export async function regionFor(sites: MappedSites, outline: Shape): Promise<Region> {
  const {points, projection} = sites;
  const warnings: string[] = [];
  const converted = await inSystemOf(sites, outline, warnings);
  const rings = projection ? projected(converted, projection) : converted;
  const advice = "check that the two files are of one place, and that neither has x and y swapped";
  if (rings.length === 0)
    throw new InputError(`the outline lies on the far side of the globe from the points; ${advice}`);
  const outlineInDegrees = projection && wrapped(converted);
  const bounds = boxAround(rings, projection);
  const inside = outlineInDegrees ? new Outline(outlineInDegrees) : Outline.from(rings);
  // A site at a pole lies on the very edge of a region that holds the pole.
  const places = projection
    ? unprojected(earthMap(projection, bounds), points).map((angle, i) =>
        i % 2 ? clamp(angle, -POLAR_LIMIT, POLAR_LIMIT) : angle
      )
    : points;
  const outside = toPairs(places).filter(([x, y]) => !inside.contains(x, y)).length;
  if (projection && isCutOff(converted, rings, projection))
    warnings.push("The outline reaches beyond the map, which leaves that part out. Saved cells have all of it.");
  if (outside === points.length / 2) {
    warnings.push(`No point lies within the outline; ${advice}.`);
  } else if (outside > 0) {
    warnings.push(
      `Points outside the outline: ${formatCount(outside)}. Each keeps any part of its cell that reaches in.`
    );
  }
  return {outline: rings, outlineInDegrees, bounds, warnings};
}

function isCutOff(degrees: Float64Array[], onMap: Float64Array[], {name}: Projection): boolean {
  return name === "mercator"
    ? degrees.some((ring) => ring.some((angle, i) => i % 2 && Math.abs(angle) > MERCATOR_LIMIT))
    : onMap.some((ring) => toPairs(ring).some((vertex) => Math.hypot(...vertex) > 0.999 * HORIZON));
}

/** The outline on a map of its own, for sites that are to be scattered within it. */
export function regionAlone({rings, geographic}: Shape): Omit<Region, "warnings"> & {projection?: Projection} {
  const projection = geographic ? chooseProjection(placesIn(rings)) : undefined;
  const outline = projection ? projected(rings, projection) : rings;
  return {outline, bounds: boxAround(outline, projection), projection};
}

/**
 * Places along a region's border, and some within it. The border alone is not enough, since that of the whole world is
 * only the antimeridian.
 */
function placesIn(rings: Float64Array[]): Float64Array {
  const region = new Outline(wrapped(rings));
  const within = toPairs(spherePoints(200, {method: "fibonacci"})).filter((place) => region.contains(...place));
  return Float64Array.from([...densified(rings).flatMap((ring) => [...ring]), ...within.flat()]);
}

function boxAround(rings: Float64Array[], projection?: Projection): Bounds {
  return boundsAround(Float64Array.from(rings.flatMap(extentOf)), projection);
}

/** The rings in the coordinates of the sites' file. */
async function inSystemOf(sites: MappedSites, outline: Shape, warnings: string[]): Promise<Float64Array[]> {
  const sides = [{crs: sites.crs, geographic: sites.projection !== undefined}, outline];
  const [to, from] = await Promise.all(
    sides.map(({crs, geographic}) => (geographic ? crsOfDegrees(crs) : crs ? crsOfMember(crs) : undefined))
  );
  if (to?.name === from?.name && to?.definition === from?.definition) return outline.rings;
  if (to?.definition && from?.definition) {
    const {converterOf} = await import("../crs/lookup.js");
    const [{toDegrees}, {fromDegrees}] = [converterOf(from), converterOf(to)];
    const rings = densified(outline.rings).map((ring) =>
      Float64Array.from(toPairs(ring).flatMap((vertex) => fromDegrees(toDegrees(vertex))))
    );
    if (!rings.every((ring) => ring.every(Number.isFinite)))
      throw new InputError(`the outline reaches beyond ${to.name}, which the points are in; crop it`);
    warnings.push(
      `The outline was converted from ${from.name} to the points' ${to.name}. On an old datum it may be 200 m out.`
    );
    return sites.projection ? rings.map((ring) => Float64Array.from(unwrapped([[...ring]])[0])) : rings;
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
function densified(rings: Float64Array[]): Float64Array[] {
  const [x0, y0, x1, y1] = extentOf(rings.flatMap(extentOf));
  const longest = LONGEST_SIDE * Math.max(x1 - x0, y1 - y0);
  const divide = ([x, y]: Point, i: number, ring: Point[]): number[] => {
    const [nextX, nextY] = ring[(i + 1) % ring.length];
    const parts = Math.ceil(Math.hypot(nextX - x, nextY - y) / longest);
    // The two sides of a cut that leads to a pole must get the same bits, or a crack would open between them.
    const between = (from: number, to: number, part: number): number =>
      from === to || part === 0 ? from : ((parts - part) * from + part * to) / parts;
    return Array.from({length: parts}, (_, part) => [between(x, nextX, part), between(y, nextY, part)]).flat();
  };
  return rings.map((ring) => Float64Array.from(toPairs(ring).flatMap(divide)));
}

/** Rings in degrees on a map, as far as it reaches. What a ring encloses is what it does in longitude and latitude. */
function projected(rings: Float64Array[], projection: Projection): Float64Array[] {
  if (projection.name === "mercator") {
    const onMap = (ring: Float64Array): Float64Array =>
      ring.map((angle, i) => (i % 2 ? clamp(angle, -MERCATOR_LIMIT, MERCATOR_LIMIT) : angle));
    return densified(wrapped(rings)).map((ring) => project(projection, onMap(ring)));
  }
  const map = earthMap(projection, [-HORIZON, -HORIZON, HORIZON, HORIZON]);
  const angles = Array.from({length: 180}, (_, i) => (i * Math.PI) / 90);
  const horizon = angles.flatMap((angle) => [HORIZON * Math.cos(angle), HORIZON * Math.sin(angle)]);
  return densified(rings)
    .flatMap((given) => {
      const ring = polygonArea(given) < 0 ? reversed(given) : given;
      return flattenRing(
        map,
        toPairs(ring).map((place) => toVector(...place)),
        () => groundArea(plateCarree(), ring) / EARTH_RADIUS ** 2
      );
    })
    .map((ring) =>
      extentOf(ring).every((side) => Math.abs(side) < HORIZON / Math.SQRT2) ? ring : keepWithin(ring, horizon)
    )
    .filter(({length}) => length >= 6)
    .map((ring) => Float64Array.from(ring));
}
