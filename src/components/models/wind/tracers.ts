// In a steady wind, every tracer that starts at one place follows one path. So each path is traced once, and an
// animation only looks up positions along it. Any frame can then be drawn at once, in any order.
import {checkNumber} from "../input.js";
import {type Point, clamp, contains} from "../plane.js";
import {seededRandom} from "../random.js";
import {bilinear, columnAt, rowAt} from "./layout.js";
import type {WindMap} from "./wind-map.js";

/** A stride is one time step along a path. These are the numbers of strides in a path and in a visible trail. */
const STRIDES = 16;
export const TRAIL_STRIDES = 3;
const PATH_LENGTH = 2 * (STRIDES + 1);

/**
 * Moves a position by the midpoint rule, which follows a bend far better than one straight step does. At the map's
 * edge, or at a hole in it, the position stays as it is and the result is false.
 */
export function advect(map: WindMap, position: Point, seconds: number): boolean {
  const {east, north, columns, rows} = map;
  let x = position[0];
  let y = position[1];
  for (let fraction = 0.5; fraction <= 1; fraction += 0.5) {
    const column = columnAt(map, x);
    const row = rowAt(map, y);
    x = position[0] + fraction * seconds * bilinear(east, columns, rows, column, row);
    y = position[1] + fraction * seconds * bilinear(north, columns, rows, column, row);
    if (!contains(map.bounds, x, y)) return false;
  }
  position[0] = x;
  position[1] = y;
  return true;
}

/** The paths of tracers, one after another. With one seed, they pass through the same places in any wind. */
export function tracePaths(
  map: WindMap,
  options: {count: number; seed: number; secondsPerStride: number}
): Float32Array {
  const count = checkNumber("count", options.count, {min: 0, max: 200_000, whole: true});
  const random = seededRandom(options.seed);
  const [x0, y0, x1, y1] = map.bounds;
  const paths = new Float32Array(count * PATH_LENGTH);
  const position: Point = [0, 0];
  for (let middle = STRIDES; middle < paths.length; middle += PATH_LENGTH) {
    const [x, y] = [x0 + random() * (x1 - x0), y0 + random() * (y1 - y0)];
    // Tracing both ways from the middle keeps tracers near the upwind edge too.
    for (let way = -1; way <= 1; way += 2) {
      [position[0], position[1]] = [x, y];
      for (let stride = 0; stride <= STRIDES / 2; stride++) {
        if (stride > 0) advect(map, position, way * options.secondsPerStride);
        paths[middle + 2 * way * stride] = position[0];
        paths[middle + 2 * way * stride + 1] = position[1];
      }
    }
  }
  return paths;
}

/** The trails after a time in strides, as flat segments: first every head, then each older part in turn. */
export function trailsAt(paths: Float32Array, time: number): Float32Array {
  const count = paths.length / PATH_LENGTH;
  const cycle = STRIDES + TRAIL_STRIDES;
  const segments = new Float32Array(4 * count * TRAIL_STRIDES);
  for (let tracer = 0; tracer < count; tracer++) {
    const head = (time + (cycle * tracer) / count) % cycle;
    for (let joint = 0; joint <= TRAIL_STRIDES; joint++) {
      const along = clamp(head - joint, 0, STRIDES);
      const stride = Math.min(Math.floor(along), STRIDES - 1);
      for (let axis = 0; axis < 2; axis++) {
        const from = tracer * PATH_LENGTH + 2 * stride + axis;
        const value = paths[from] + (along - stride) * (paths[from + 2] - paths[from]);
        if (joint < TRAIL_STRIDES) segments[4 * (joint * count + tracer) + axis] = value;
        if (joint > 0) segments[4 * ((joint - 1) * count + tracer) + 2 + axis] = value;
      }
    }
  }
  return segments;
}
