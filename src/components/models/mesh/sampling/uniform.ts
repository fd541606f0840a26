import {checkNumber} from "../../input.js";
import {type Bounds, MAX_POINTS, checkBounds} from "../../plane.js";
import {seededRandom} from "../../random.js";

/**
 * Returns `count` independent, uniformly random points (x0, y0, x1, y1, …) in the bounds. With the same seed, a larger
 * count begins with the same points.
 */
export function uniformPoints(count: number, {bounds, seed}: {bounds: Bounds; seed: number}): Float64Array {
  checkNumber("count", count, {min: 0, max: MAX_POINTS, whole: true});
  const [x0, y0, x1, y1] = checkBounds(bounds);
  const random = seededRandom(seed);
  return new Float64Array(2 * count).map((_, i) => (i % 2 ? y0 + random() * (y1 - y0) : x0 + random() * (x1 - x0)));
}
