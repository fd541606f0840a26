import type {Viewport} from "../../draw/viewport.js";
import {type Point, pointAt} from "../../models/plane.js";

/** Points that the reader can drag. Their owner decides what a move does. */
export class Handles {
  constructor(
    public points: Float64Array,
    public move: (index: number, to: Point, viewport: Viewport) => void
  ) {}

  /** The nearest point within so many pixels; -1 if there is none. */
  nearest([x, y]: Point, viewport: Viewport, reach = Infinity): number {
    const {points} = this;
    let [best, least] = [-1, (reach / viewport.scale) ** 2];
    for (let i = 0; i < points.length; i += 2) {
      const squared = (points[i] - x) ** 2 + (points[i + 1] - y) ** 2;
      if (squared < least) [best, least] = [i / 2, squared];
    }
    return best;
  }

  position(index: number): Point {
    return pointAt(this.points, index);
  }
}
