// The power of one wave over a set of points. Both the jobs and the pictures compute it.
import type {Point} from "../../models/plane.js";
import {toPairs} from "../../models/polygon.js";
import {SQUARE} from "../../subjects/mesh/sites.js";

/** A plane wave over the square. */
export interface Wave {
  /** The number of periods from left to right. */
  across: number;
  /** The number of periods from bottom to top. */
  up: number;
}

/** Returns a unit vector for each point, whose angle is the wave's phase there. */
export function phasorsOf(points: Float64Array, {across, up}: Wave): Point[] {
  const phases = toPairs(points).map(([x, y]) => (2 * Math.PI * (across * x + up * y)) / SQUARE[2]);
  return phases.map((phase) => [Math.cos(phase), Math.sin(phase)]);
}

/** Returns the squared length of the vectors' sum, divided by their number. */
export function powerOf(arrows: Point[]): number {
  const [x, y] = arrows.reduce(([sumX, sumY], [dx, dy]) => [sumX + dx, sumY + dy]);
  return (x * x + y * y) / arrows.length;
}
