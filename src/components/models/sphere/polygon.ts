// Polygons on the sphere: counter-clockwise lists of vertices, joined by arcs of great circles of up to about 90°.
import {crossingOf} from "../polygon.js";
import {type Vector, add, arcBetween, cross, dot, normalize, subtract, tangentsAt, volumeOf} from "./vectors.js";

/** A polygon that is narrower than this, in radians, is flat to within rounding. */
const FLAT_SIZE = 1e-4;

/** The signed area of a triangle, in steradians (Van Oosterom and Strackee, 1983). */
function triangleArea(a: Vector, b: Vector, c: Vector): number {
  return 2 * Math.atan2(volumeOf(a, b, c), dot(add(a, b), add(a, c)));
}

/** A place well inside a cell. The site itself can be opposite a corner, where triangles to it are ill defined. */
export function middleOf(ring: Vector[], site: Vector): Vector {
  // The vertices of a hemisphere cancel out, but then the poles of its sides point inward.
  return normalize(ring.reduce((sum, vertex, i) => add(sum, add(vertex, cross(ring.at(i - 1)!, vertex))), site));
}

/** The signed area of a site's cell, in steradians. */
export function sphericalArea(ring: Vector[], site: Vector): number {
  const middle = middleOf(ring, site);
  return ring.reduce((sum, vertex, i) => sum + triangleArea(middle, ring.at(i - 1)!, vertex), 0);
}

/**
 * The sum of all a cell's places, as vectors. It points to the cell's centroid. Each side adds half its length times the
 * pole of its great circle.
 */
export function momentOf(ring: Vector[], site: Vector): Vector {
  const middle = middleOf(ring, site);
  // In a tiny cell those terms nearly cancel, so its flat triangles are summed instead.
  const isFlat = ring.every((vertex) => 1 - dot(vertex, middle) < FLAT_SIZE ** 2 / 2);
  let moment: Vector = [0, 0, 0];
  ring.forEach((to, i) => {
    const from = ring.at(i - 1)!;
    moment = isFlat
      ? add(moment, add(middle, add(from, to)), triangleArea(middle, from, to) / 3)
      : add(moment, normalize(cross(from, subtract(to, from))), arcBetween(from, to) / 2);
  });
  return moment;
}

/** Whether a polygon winds counter-clockwise around a place, seen from above that place. */
export function surrounds(ring: Vector[], place: Vector): boolean {
  const [east, north] = tangentsAt(place);
  let turns = 0;
  ring.forEach((vertex, i) => {
    const [from, to] = [subtract(ring.at(i - 1)!, place), subtract(vertex, place)];
    turns += crossingOf(dot(from, east), dot(from, north), dot(to, east), dot(to, north));
  });
  return turns > 0;
}
