// Degrees are not distances: at 60° north, one of longitude is half as long as one of latitude. Both projections here
// keep angles, so cells keep their shapes on them. The cells themselves are built on the sphere.
import {type GeoProjection, type GeoStream, geoCentroid, geoDistance, geoMercator, geoStereographic} from "d3-geo";
import {type Bounds, type Point, clamp, extentOf, padBounds, pointAt} from "./plane.js";

/** The mean radius, in kilometres. */
export const EARTH_RADIUS = 6371.0088;
/** Mercator's map is cut off here, where it is square. */
export const MERCATOR_LIMIT = 85.05;
/** Mercator's map sends the poles to infinity, so a site at one is put at this latitude, a centimetre short. */
export const POLAR_LIMIT = 89.9999999;
/** The stereographic map stretches lengths 3.5-fold at this angle from its centre, and without limit beyond. */
const WIDEST_STEREOGRAPHIC = (115 * Math.PI) / 180;

/** A flat map of the globe. It is plain data, so that it can be sent between threads. */
export interface Projection {
  /** Both keep angles. */
  name: "stereographic" | "mercator";
  /** The longitude and the latitude of the map's middle. */
  center: Point;
}

/**
 * Chooses a map for the points. A region gets the stereographic one, which keeps circles and so gives the globe's own
 * Delaunay triangles. Points that are spread more widely get Mercator's.
 */
export function chooseProjection(degrees: Float64Array): Projection {
  const count = degrees.length / 2;
  const stride = Math.ceil(count / 10_000);
  const sample = Array.from({length: Math.ceil(count / stride)}, (_, i) => pointAt(degrees, i * stride));
  // Rounding keeps the map the same in every browser, whose sines differ in the last digit.
  const center = geoCentroid({type: "MultiPoint", coordinates: sample}).map((angle) =>
    Number(angle.toFixed(4))
  ) as Point;
  for (let point = 0; point < count; point++) {
    if (!(geoDistance(center, pointAt(degrees, point)) <= WIDEST_STEREOGRAPHIC))
      return {name: "mercator", center: [0, 0]};
  }
  return {name: "stereographic", center};
}

/** Returns a d3 projection from degrees to kilometres, in which y points north at the centre. */
export function projector({name, center: [longitude, latitude]}: Projection): GeoProjection {
  const projection = name === "mercator" ? geoMercator() : geoStereographic();
  const scale = name === "mercator" ? EARTH_RADIUS : 2 * EARTH_RADIUS;
  return projection.rotate([-longitude, -latitude]).scale(scale).translate([0, 0]).reflectY(true);
}

export function project(projection: Projection, degrees: Float64Array): Float64Array {
  const toPlane = projector(projection);
  const limit = projection.name === "mercator" ? POLAR_LIMIT : 90;
  const points = new Float64Array(degrees.length);
  for (let i = 0; i < degrees.length; i += 2)
    points.set(toPlane([degrees[i], clamp(degrees[i + 1], -limit, limit)])!, i);
  return points;
}

/** A box around the points with a little room. On a world map it covers no place twice, and ends short of the poles. */
export function boundsAround(points: Float64Array, projection?: Projection): Bounds {
  const half = projection?.name === "mercator" ? Math.PI * EARTH_RADIUS : Infinity;
  const [west, south, east, north] = extentOf(points);
  const [x0, y0, x1, y1] = padBounds([west, clamp(south, -half, half), east, clamp(north, -half, half)], 0.03);
  return [Math.max(x0, -half), y0, Math.min(x1, half), y1];
}

/** A stream for d3 to send polygons to. It adds each of their rings to `rings`. */
export function ringCollector(rings: Point[][]): GeoStream {
  const ignore = (): void => {};
  return {
    polygonStart: ignore,
    polygonEnd: ignore,
    lineStart: () => void rings.push([]),
    lineEnd: ignore,
    point: (x, y) => void rings.at(-1)!.push([x, y])
  };
}
