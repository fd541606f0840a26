import {type Point, wrap} from "../plane.js";
import {type Layout, cellCenter} from "./layout.js";
import {advect} from "./tracers.js";
import {type WindMap, nearestCell, sampleMap} from "./wind-map.js";

const MAX_LINE_POINTS = 600;
/** Shorter lines are only clutter. */
const MIN_LINE_POINTS = 8;

/** Follows the wind in steps of one length, against it if that is negative, for as long as `mayEnter` agrees. */
export function streamline(map: WindMap, start: Point, step: number, mayEnter?: (position: Point) => boolean): Point[] {
  const position: Point = [...start];
  const points = [start];
  while (points.length < MAX_LINE_POINTS) {
    const speed = Math.hypot(...sampleMap(map, ...position));
    if (!(speed > 0) || !advect(map, position, step / speed) || mayEnter?.(position) === false) break;
    points.push([...position]);
  }
  return points;
}

/** Cuts a line off where it has turned through an angle in radians, to the left or to the right. */
function untilTurned(points: Point[], angle: number): Point[] {
  const headingAt = (i: number): number => Math.atan2(points[i][1] - points[i - 1][1], points[i][0] - points[i - 1][0]);
  for (let point = 2, turned = 0; point < points.length; point++) {
    turned += wrap(headingAt(point) - headingAt(point - 1), -Math.PI, 2 * Math.PI);
    if (Math.abs(turned) > angle) return points.slice(0, point);
  }
  return points;
}

/**
 * Lines about `spacing` apart over the whole map, each running downwind. A line ends where it crowds an earlier one,
 * and goes round an eddy only once.
 */
export function evenStreamlines(map: WindMap, spacing: number): Float32Array[] {
  const {bounds} = map;
  const gridOf = (size: number): Layout => ({
    bounds,
    columns: Math.ceil((bounds[2] - bounds[0]) / size),
    rows: Math.ceil((bounds[3] - bounds[1]) / size)
  });
  // A line may start only far from the others, but may then come nearer.
  const [coarse, fine] = [gridOf(spacing), gridOf(spacing / 3)];
  const [visited, taken] = [new Set<number>(), new Set<number>()];
  const isFree = (position: Point): boolean => !taken.has(nearestCell(fine, ...position));
  const lines: Float32Array[] = [];
  for (let cell = 0; cell < coarse.columns * coarse.rows; cell++) {
    if (visited.has(cell)) continue;
    const [upwind, downwind] = [-1, 1].map((way) =>
      untilTurned(streamline(map, cellCenter(coarse, cell), (way * spacing) / 4, isFree), Math.PI)
    );
    const points = [...upwind.reverse(), ...downwind.slice(1)];
    if (points.length < MIN_LINE_POINTS) continue;
    for (const point of points) {
      visited.add(nearestCell(coarse, ...point));
      taken.add(nearestCell(fine, ...point));
    }
    lines.push(Float32Array.from(points.flat()));
  }
  return lines;
}
