// Lays arcs and polygons of the sphere on a flat map. An arc is curved there, so it is halved until each part is nearly
// straight. On a cylindrical map a polygon may also cross the seam, or go round a pole.
import {type Bounds, type Point, extentOf, overlap, padBounds} from "../plane.js";
import {type Polygon, rectangle} from "../polygon.js";
import {type Vector, add, dot, normalize} from "./vectors.js";

export interface FlatMap {
  /** A pole of a cylindrical map is a whole line, so its x is NaN. */
  toMap(place: Vector): Point;
  /** For a cylindrical map: the width after which it repeats, and the y of the North Pole. */
  cylinder?: {period: number; top: number};
  /** Whether the cell with this ring on the map, and this area in steradians, is all that lies outside the ring. */
  isInsideOut(ring: Polygon, area: () => number): boolean;
  /** The term of Green's theorem for a step (dx, dy) at (x, y). Summed around a ring, it is the ground area in km². */
  sweptArea(x: number, y: number, dx: number, dy: number): number;
  /** About how many kilometres one of the map's units is. */
  unit: number;
  /** The most by which a straight line may stray from its arc, in the map's units. */
  tolerance: number;
  /** Curves are followed closely only within this box. */
  bounds: Bounds;
}

/** A line may also stray by no more than this fraction of its length. */
const STRAY = 1e-3;
/** No part is longer than 10°, or spans more longitude than that, so the way round the globe is never in doubt. */
const LONGEST = {cosine: Math.cos(Math.PI / 18), share: 1 / 36};
const MAX_HALVINGS = 36;

/** Adds an arc's points after its start. It halves the same way from either end, so neighbouring cells stay joined. */
function subdivideArc(map: FlatMap, from: Vector, to: Vector, path: Point[], end = map.toMap(to), halvings = 0): void {
  const start = path[path.length - 1];
  // An arc that ends at a pole is a meridian.
  if (!Number.isNaN(start[0] + end[0]) && halvings < MAX_HALVINGS) {
    const place = normalize(add(from, to));
    const middle = map.toMap(place);
    if (dot(from, to) < LONGEST.cosine || !isStraight(map, start, middle, end)) {
      subdivideArc(map, from, place, path, middle, halvings + 1);
      return subdivideArc(map, place, to, path, end, halvings + 1);
    }
  }
  path.push(end);
}

function isStraight({cylinder, tolerance, bounds}: FlatMap, start: Point, middle: Point, end: Point): boolean {
  const period = cylinder?.period ?? 0;
  const [toMiddle, toEnd] = [shortWay(middle[0] - start[0], period), shortWay(end[0] - start[0], period)];
  if (cylinder && !(Math.abs(toMiddle) + Math.abs(toEnd - toMiddle) <= LONGEST.share * period)) return false;
  const length = Math.sqrt(toEnd ** 2 + (end[1] - start[1]) ** 2);
  const strayTimesLength = Math.abs(toMiddle * (end[1] - start[1]) - toEnd * (middle[1] - start[1]));
  // An arc through the far side of a stereographic map lies on the line through its ends, but not between them.
  const isBetween = toMiddle * (toEnd - toMiddle) + (middle[1] - start[1]) * (end[1] - middle[1]) >= 0;
  if (
    (isBetween || length < 1e-6 * tolerance) &&
    strayTimesLength <= length * Math.min(tolerance, Math.max(STRAY * length, 1e-6 * tolerance))
  )
    return true;
  const [x0, y0, x1, y1] = padBounds(extentOf([...start, ...middle, ...end]), 0.25);
  return !overlap(cylinder ? [-Infinity, y0, Infinity, y1] : [x0, y0, x1, y1], bounds);
}

function shortWay(step: number, period: number): number {
  return period === 0 ? step : step - period * Math.round(step / period);
}

/** An arc of up to about 90° as flat segments. One that crosses the seam is there twice, once for each side. */
export function flattenArc(map: FlatMap, from: Vector, to: Vector): number[] {
  const path = [map.toMap(from)];
  subdivideArc(map, from, to, path);
  const segments: number[] = [];
  for (let i = 1; i < path.length; i++) {
    const [start, end] = [path[i - 1], path[i]];
    const [x0, x1] = [Number.isNaN(start[0]) ? end[0] : start[0], Number.isNaN(end[0]) ? start[0] : end[0]];
    const leap = x1 - x0 - shortWay(x1 - x0, map.cylinder?.period ?? 0);
    if (Number.isNaN(leap)) continue;
    segments.push(x0, start[1], x1 - leap, end[1]);
    if (leap !== 0) segments.push(x0 + leap, start[1], x1, end[1]);
  }
  return segments;
}

/**
 * Lays a polygon on the map. Within the map's bounds, the rings that it returns wind around just the places in the
 * polygon. They may reach far beyond the bounds. `area` gives the polygon's area in steradians.
 */
export function flattenRing(map: FlatMap, ring: Vector[], area: () => number): Polygon[] {
  const path = [map.toMap(ring[ring.length - 1])];
  ring.forEach((vertex, i) => subdivideArc(map, ring.at(i - 1)!, vertex, path));
  const rings = map.cylinder ? unroll(path.slice(1), map.cylinder) : [flatten(path.slice(1))];
  return rings.length > 0 && map.isInsideOut(rings[0], area) ? [...rings, rectangle(padBounds(map.bounds, 1))] : rings;
}

/** Does what `Array.flat` does, several times faster. */
function flatten(points: Point[]): number[] {
  const flat: number[] = [];
  for (const [x, y] of points) flat.push(x, y);
  return flat;
}

/** Lets x run on past the seam, so that the ring stays whole, and then repeats it wherever it shows on the map. */
function unroll(path: Point[], {period, top}: NonNullable<FlatMap["cylinder"]>): Polygon[] {
  const first = path.findIndex(([x]) => !Number.isNaN(x));
  if (first === -1) return [];
  const flat = [...path[first]];
  let [turns, pole] = [0, 0];
  for (let i = 1; i <= path.length; i++) {
    const [x, y] = path[(first + i) % path.length];
    if (Number.isNaN(x)) {
      pole = y;
      continue;
    }
    // With the inside on its left, a ring runs west along the North Pole, and east along the South Pole.
    const last = flat[flat.length - 2];
    turns = (pole > 0 ? Math.floor : pole < 0 ? Math.ceil : Math.round)((last - x) / period);
    if (pole !== 0) flat.push(last, pole, x + turns * period, pole);
    flat.push(x + turns * period, y);
    pole = 0;
  }
  flat.length -= 2;

  const shifted = (shift: number): number[] => flat.map((value, i) => (i % 2 ? value : value + shift * period));
  if (turns !== 0) {
    // A ring that goes round a pole is a wave across the map, and the pole's line closes it.
    const wave = [-2, -1, 0, 1, 2].flatMap((lap) => shifted(lap * turns));
    return [[...wave, wave[wave.length - 2], turns * top, wave[0], turns * top]];
  }
  const [x0, , x1] = extentOf(flat);
  return [flat, ...(x0 < -period / 2 ? [shifted(1)] : []), ...(x1 > period / 2 ? [shifted(-1)] : [])];
}
