// Rings in longitude and latitude, whose sides are straight in those, where they meet the antimeridian or a pole.
import {Overlay} from "../../models/mesh/overlay.js";
import {extentOf} from "../../models/plane.js";
import {type Polygon, keepWithin, polygonArea, rectangle} from "../../models/polygon.js";

/** A side that spans more degrees of longitude than this is taken to go the short way, over the antimeridian. */
const LONGEST_SIDE = 300;

/** Lets longitudes run past ±180° where a ring crosses the antimeridian, so that it stays in one piece. */
export function unwrapped(polygon: number[][]): number[][] {
  let west = -Infinity;
  return polygon.map((ring) => {
    let turns = ring[0] < west ? 1 : 0;
    const whole = ring.map((value, i) => {
      if (i % 2) return value;
      const step = value - ring[i - 2];
      if (Math.abs(step) > LONGEST_SIDE) turns -= Math.sign(step);
      return value + 360 * turns;
    });
    if (Math.abs(whole[0] - whole.at(-2)!) > LONGEST_SIDE) return isCutOpen(ring) ? ring : closedOverPole(whole);
    // A box around the whole map has two long sides. Taking both the short way would leave it no area.
    if (polygonArea(whole) === 0) return ring;
    if (west === -Infinity && extentOf(whole)[2] > 180) west = extentOf(whole)[0];
    return whole;
  });
}

/** Whether a polygon has a side that could as well have been meant to go the long way, since it ends far from ±180°. */
export function hasDoubtfulSide(polygon: number[][]): boolean {
  const isDoubtful = (step: number): boolean => step > LONGEST_SIDE && step < 355;
  return polygon.some((ring) => ring.some((value, i) => i % 2 === 0 && isDoubtful(Math.abs(value - ring.at(i - 2)!))));
}

/** Whether a ring comes to its long side along a meridian and leaves it along another, as a band across the map does. */
function isCutOpen(ring: number[]): boolean {
  const count = ring.length / 2;
  const at = (vertex: number, axis: number): number => ring[2 * ((vertex + count) % count) + axis];
  const isVertical = (vertex: number, step: number): boolean =>
    at(vertex, 0) === at(vertex + step, 0) &&
    (at(vertex, 1) !== at(vertex + step, 1) || (Math.abs(step) === 1 && isVertical(vertex, 2 * step)));
  return Array.from({length: count}).some(
    (_, i) => Math.abs(at(i + 1, 0) - at(i, 0)) > LONGEST_SIDE && isVertical(i, -1) && isVertical(i + 1, 1)
  );
}

/** A ring that goes right round the globe, as Antarctica's coast does, encloses the nearer pole. */
function closedOverPole(ring: number[]): number[] {
  const [, south, , north] = extentOf(ring);
  const pole = south + north < 0 ? -90 : 90;
  // Every such ring is cut open at the antimeridian, wherever it starts, so that one can be a hole in another.
  const lap = 360 * Math.sign(ring.at(-2)! - ring[0]);
  const repeated = [-2, -1, 0, 1, 2].flatMap((laps) => ring.map((value, i) => (i % 2 ? value : value + laps * lap)));
  return Array.from(
    keepWithin([...repeated, repeated.at(-2)!, pole, repeated[0], pole], rectangle([-180, -91, 180, 91]))
  );
}

/** The region that an odd number of the rings enclose, cut at the antimeridian and brought within ±180°. */
export function wrapped(rings: Polygon[]): Float64Array[] {
  const overlay = new Overlay(extentOf(rings.flatMap(extentOf)));
  const simple = overlay.evenOdd(rings);
  const [west, , east] = extentOf(simple.flatMap(extentOf));
  if (west >= -180 && east <= 180) return simple;
  const copies = [-360, 0, 360].flatMap((shift) =>
    simple.map((ring) => ring.map((value, i) => (i % 2 ? value : value + shift)))
  );
  return new Overlay([-720, -90, 720, 90]).intersect(copies, [rectangle([-180, -90, 180, 90])]);
}
