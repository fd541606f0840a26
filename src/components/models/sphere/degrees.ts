// Converts a region of a map back to longitude and latitude.
import {Overlay} from "../mesh/overlay.js";
import {contains, extentOf, padBounds} from "../plane.js";
import {type Polygon, keepWithin, polygonArea, rectangle, reversed} from "../polygon.js";
import {EARTH_RADIUS} from "../projection.js";
import {flattenRing} from "./flatten.js";
import {type EarthMap, groundArea, plateCarree} from "./maps.js";
import {type Vector, toVector} from "./vectors.js";

/** Sides are cut into parts of at most this many kilometres, and each part is treated as an arc of a great circle. */
const LONGEST_SIDE = 50;

/**
 * Takes and gives rings that have the region on their left. Those that it gives do not cross the antimeridian, and are
 * closed over any pole that the region holds (RFC 7946, 3.1.9).
 */
export function ringsInDegrees(map: EarthMap, rings: Polygon[]): Float64Array[] {
  const plate = plateCarree(map.tolerance);
  const {bounds} = plate;
  const flattened = rings.flatMap((given) => {
    // A hole runs clockwise, which on a globe would mean all the rest of the world.
    const isHole = polygonArea(given) < 0;
    const ring = isHole ? reversed(given) : given;
    const flat = flattenRing(plate, verticesOf(map, ring), () => groundArea(map, ring) / EARTH_RADIUS ** 2);
    return isHole ? flat.map(reversed) : flat;
  });
  const [x0, y0, x1, y1] = extentOf(flattened.flatMap(extentOf));
  if (contains(bounds, x0, y0) && contains(bounds, x1, y1)) return flattened.map((ring) => Float64Array.from(ring));
  const near = flattened.map((ring) => keepWithin(ring, rectangle(padBounds(bounds, 0.1))));
  return new Overlay(bounds).intersect(near, [rectangle(bounds)]);
}

function verticesOf({toDegrees}: EarthMap, ring: Polygon): Vector[] {
  const vertices: Vector[] = [];
  for (let to = 0, from = ring.length - 2; to < ring.length; from = to, to += 2) {
    const parts = Math.ceil(Math.hypot(ring[to] - ring[from], ring[to + 1] - ring[from + 1]) / LONGEST_SIDE);
    // This form gives exactly the same result from either end, so neighbouring cells stay joined.
    const at = (part: number, axis: number): number =>
      part === parts ? ring[to + axis] : ((parts - part) * ring[from + axis] + part * ring[to + axis]) / parts;
    for (let part = 1; part <= parts; part++) vertices.push(toVector(...toDegrees(at(part, 0), at(part, 1))));
  }
  return vertices;
}
