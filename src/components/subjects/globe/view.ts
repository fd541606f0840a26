// How the globe is turned and projected for a picture. d3-geo cuts each line at the horizon or the seam, and curves it.
import {
  type GeoPermissibleObjects,
  type GeoProjection,
  geoDistance,
  geoEqualEarth,
  geoEquirectangular,
  geoGnomonic,
  geoMercator,
  geoOrthographic,
  geoStereographic,
  geoStream
} from "d3-geo";
import {checkChoice, checkNumber} from "../../models/input.js";
import {type Bounds, DEGREE, type Point} from "../../models/plane.js";
import {ringCollector} from "../../models/projection.js";
import type {Arc} from "../../models/sphere/arcs.js";
import {toLonLat} from "../../models/sphere/vectors.js";

const PROJECTIONS = {
  orthographic: geoOrthographic,
  stereographic: () => geoStereographic().clipAngle(125),
  gnomonic: geoGnomonic,
  equalEarth: geoEqualEarth,
  equirectangular: geoEquirectangular,
  mercator: geoMercator
} satisfies Record<string, () => GeoProjection>;

/** A label for each projection of a {@link GlobeView}. Use it as the options of a choice. */
export const projectionNames: Record<keyof typeof PROJECTIONS, string> = {
  orthographic: "Globe",
  stereographic: "Stereographic",
  gnomonic: "Gnomonic",
  equalEarth: "Equal Earth",
  equirectangular: "Longitude and latitude",
  mercator: "Mercator"
};

/** How a picture shows the sphere. */
export interface GlobeView {
  /** The map. The default, "orthographic", is the globe as seen from afar. */
  projection?: keyof typeof PROJECTIONS;
  /** The longitude that is in the middle, in degrees; by default 0. */
  longitude?: number;
  /** The latitude that is in the middle of a round map; by default 0. The other maps keep north at the top. */
  latitude?: number;
}

/** Every projection is fitted into these bounds, with a small margin. */
export const GLOBE_BOUNDS: Bounds = [-1.4, -1.05, 1.4, 1.05];

/** Whether a projection gives a round map, which can be centred on any latitude. */
export function isRound(projection: keyof typeof PROJECTIONS): boolean {
  return Boolean(PROJECTIONS[projection]().clipAngle());
}

/** Scales a map so that the whole world fits in {@link GLOBE_BOUNDS}, with y up. It changes the map, and returns it. */
export function fitToBounds(map: GeoProjection): GeoProjection {
  const corners: [Point, Point] = [
    [-1.36, -1],
    [1.36, 1]
  ];
  return map.reflectY(true).fitExtent(corners, {type: "Sphere"}).precision(0.001);
}

export function projectionOf({projection = "orthographic", longitude = 0, latitude = 0}: GlobeView): GeoProjection {
  const map =
    PROJECTIONS[checkChoice("projection", projection, Object.keys(PROJECTIONS) as (keyof typeof PROJECTIONS)[])]();
  const tilt = map.clipAngle() ? checkNumber("latitude", latitude) : 0;
  return fitToBounds(map).rotate([-checkNumber("longitude", longitude), -tilt]);
}

/** The lines or rings of any GeoJSON on a map, each as flat points. */
export function pathsOf(map: GeoProjection, shape: GeoPermissibleObjects): number[][] {
  const paths: Point[][] = [];
  geoStream(shape, map.stream({...ringCollector(paths), sphere() {}}));
  return paths.map((path) => path.flat());
}

/** Arcs on a map, as flat segments. */
export function segmentsOn(map: GeoProjection, arcs: Iterable<Arc>): Float64Array {
  const segments: number[] = [];
  let last: Point | null = null;
  const stream = map.stream({
    ...ringCollector([]),
    lineStart: () => void (last = null),
    point(x, y) {
      if (last) segments.push(last[0], last[1], x, y);
      last = [x, y];
    }
  });
  for (const [from, to] of arcs) {
    stream.lineStart();
    stream.point(...toLonLat(from));
    stream.point(...toLonLat(to));
    stream.lineEnd();
  }
  return Float64Array.from(segments);
}

/** Flat longitudes and latitudes on a map. Those beyond its horizon become NaN, so the others keep their numbers. */
export function pointsOn(map: GeoProjection, lonLat: ArrayLike<number>): Float64Array {
  const [longitude, latitude] = map.rotate();
  const horizon = (map.clipAngle() ?? 0) * DEGREE;
  const points = new Float64Array(lonLat.length).fill(NaN);
  for (let i = 0; i < lonLat.length; i += 2) {
    const place: Point = [lonLat[i], lonLat[i + 1]];
    if (!horizon || geoDistance([-longitude, -latitude], place) < horizon) points.set(map(place)!, i);
  }
  return points;
}

/** The longitude and latitude at a point of a map, or null if that is off the map. */
export function placeAt(map: GeoProjection, x: number, y: number): Point | null {
  const place = map.invert!([x, y]);
  if (!place || !(Math.abs(place[1]) <= 90)) return null;
  const [backX, backY] = pointsOn(map, place);
  return Math.hypot(backX - x, backY - y) < 1e-4 ? place : null;
}
