// The flat maps that files in degrees are shown on, as functions of vectors.
import {type Bounds, DEGREE, type Point, clamp, extentOf} from "../plane.js";
import {type Polygon, polygonArea} from "../polygon.js";
import {EARTH_RADIUS, POLAR_LIMIT, type Projection} from "../projection.js";
import type {FlatMap} from "./flatten.js";
import {type Vector, add, cross, dot, toLonLat, toVector} from "./vectors.js";

export interface EarthMap extends FlatMap {
  /** The longitude and latitude of a point of the map. */
  toDegrees(x: number, y: number): Point;
}

/** Nearer than this to a pole, in radians, a longitude is mostly rounding. It is 6 cm. */
const AT_POLE = 1e-8;
/** Lines keep within this fraction of the map's size from their arcs. */
const PRECISION = 1e-5;
/** `groundArea` cuts a side into parts of at most this many kilometres. */
const LONGEST_SIDE = 500;

/**
 * Longitude and latitude as x and y, in which GeoJSON's lines are straight. They keep within `kilometres` of their arcs,
 * which by default is 400 m.
 */
export function plateCarree(
  kilometres = 2 * Math.PI * EARTH_RADIUS * PRECISION,
  bounds: Bounds = [-180, -90, 180, 90]
): FlatMap {
  const unit = EARTH_RADIUS * DEGREE;
  return {
    toMap: degreesOf,
    isInsideOut: holdsBothPoles,
    sweptArea: (_, y, dx) => -EARTH_RADIUS * Math.sin(y * DEGREE) * unit * dx,
    cylinder: {period: 360, top: 90},
    tolerance: kilometres / unit,
    unit,
    bounds
  };
}

/** A cell that holds both poles runs clockwise on the map. A small cell that runs clockwise is only folded. */
function holdsBothPoles(ring: Polygon, area: () => number): boolean {
  return polygonArea(ring) < 0 && area() > 1e-3;
}

function degreesOf(place: Vector): Point {
  return place[0] ** 2 + place[1] ** 2 < AT_POLE ** 2 ? [NaN, 90 * Math.sign(place[2])] : toLonLat(place);
}

/** The same map as `projector` gives, in kilometres. */
export function earthMap({name, center}: Projection, bounds: Bounds): EarthMap {
  const tolerance = PRECISION * Math.max(bounds[2] - bounds[0], bounds[3] - bounds[1]);
  return {bounds, tolerance, unit: 1, ...(name === "mercator" ? mercator() : stereographic(center))};
}

type Formulas = Omit<EarthMap, "bounds" | "tolerance" | "unit">;

function mercator(): Formulas {
  const northing = (latitude: number): number =>
    EARTH_RADIUS * Math.asinh(Math.tan(clamp(latitude, -POLAR_LIMIT, POLAR_LIMIT) * DEGREE));
  return {
    cylinder: {period: 2 * Math.PI * EARTH_RADIUS, top: northing(90)},
    isInsideOut: holdsBothPoles,
    toMap(place) {
      const [longitude, latitude] = degreesOf(place);
      return [EARTH_RADIUS * longitude * DEGREE, northing(latitude)];
    },
    toDegrees(x, y) {
      const latitude = Math.atan(Math.sinh(y / EARTH_RADIUS)) / DEGREE;
      return [x / EARTH_RADIUS / DEGREE, Math.abs(latitude) > POLAR_LIMIT - 1e-9 ? 90 * Math.sign(y) : latitude];
    },
    sweptArea: (_, y, dx) => -EARTH_RADIUS * Math.tanh(y / EARTH_RADIUS) * dx
  };
}

function stereographic([longitude, latitude]: Point): Formulas {
  const up = toVector(longitude, latitude);
  const east = toVector(longitude + 90, 0);
  const north = cross(up, east);
  const diameter = 2 * EARTH_RADIUS;
  return {
    toMap(place) {
      const sum = add(place, up);
      const depth = dot(sum, sum) / 2;
      // The far side goes to infinity. Any direction will do for it, except one that a grid of sites is likely to share.
      if (depth < 1e-12) return [1e10 * Math.cos(1), 1e10 * Math.sin(1)];
      return [(diameter * dot(place, east)) / depth, (diameter * dot(place, north)) / depth];
    },
    toDegrees(x, y) {
      const height = (diameter ** 2 - x * x - y * y) / (2 * diameter);
      return toLonLat(add(add(add([0, 0, 0], east, x), north, y), up, height));
    },
    isInsideOut(ring, area) {
      if (extentOf(ring).every((side) => Math.abs(side) < EARTH_RADIUS)) return false;
      // The area that the ring sweeps about the middle of the map falls short by a whole sphere if the cell holds the
      // far side.
      let swept = 0;
      for (let to = 0, from = ring.length - 2; to < ring.length; from = to, to += 2) {
        const turn = Math.atan2(
          ring[from] * ring[to + 1] - ring[from + 1] * ring[to],
          ring[from] * ring[to] + ring[from + 1] * ring[to + 1]
        );
        swept +=
          (2 * turn) /
          (1 + diameter ** 2 / (Math.hypot(ring[from], ring[from + 1]) * Math.hypot(ring[to], ring[to + 1])));
      }
      return area() - swept > 2 * Math.PI;
    },
    sweptArea: (x, y, dx, dy) => (x * dy - y * dx) / 2 / (1 + (x * x + y * y) / diameter ** 2)
  };
}

/** The signed area on the ground of a ring on the map, by Green's theorem and Simpson's rule. */
export function groundArea({sweptArea, unit}: FlatMap, ring: Polygon): number {
  let area = 0;
  for (let to = 0, from = ring.length - 2; to < ring.length; from = to, to += 2) {
    const parts = Math.ceil((unit * Math.hypot(ring[to] - ring[from], ring[to + 1] - ring[from + 1])) / LONGEST_SIDE);
    const [dx, dy] = [(ring[to] - ring[from]) / parts, (ring[to + 1] - ring[from + 1]) / parts];
    const at = (part: number): number => sweptArea(ring[from] + part * dx, ring[from + 1] + part * dy, dx, dy);
    for (let part = 0; part < parts; part++) area += (at(part) + 4 * at(part + 0.5) + at(part + 1)) / 6;
  }
  return area;
}

/**
 * Converts points on a map (x0, y0, x1, y1, …) back to degrees. It rounds them to nine decimals, a tenth of a
 * millimetre, which removes the error of projecting there and back.
 */
export function unprojected({toDegrees}: EarthMap, points: ArrayLike<number>): Float64Array {
  const degrees = new Float64Array(points.length);
  for (let i = 0; i < points.length; i += 2) {
    const place = toDegrees(points[i], points[i + 1]);
    for (let axis = 0; axis < 2; axis++) degrees[i + axis] = Math.round(place[axis] * 1e9) / 1e9 + 0;
  }
  return degrees;
}
