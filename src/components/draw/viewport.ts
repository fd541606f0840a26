import {type Bounds, type Point, clamp} from "../models/plane.js";

/**
 * The part of the world that a pane shows, as `pen.viewport` gives it. Pixels are CSS pixels, measured from the pane's
 * top left corner. The world's y runs up, and the screen's runs down.
 *
 * ```js
 * // A label that stays in the pane's corner, whatever the zoom.
 * pen.text(...pen.viewport.toWorld(10, 14), "North is up", {anchor: "start"});
 * ```
 */
export class Viewport {
  constructor(
    /** The pane's width in pixels. */
    readonly width: number,
    /** The pane's height in pixels. */
    readonly height: number,
    /** The pixels for each unit of the world. Divide a length in pixels by it to get a length in the world. */
    readonly scale: number,
    /** The place in the world that lies at the middle of the pane. */
    readonly center: Point
  ) {}

  /** Gives the closest view that shows all of the bounds in a pane of this many pixels. */
  static fitting([x0, y0, x1, y1]: Bounds, width: number, height: number): Viewport {
    return new Viewport(width, height, Math.min(width / (x1 - x0), height / (y1 - y0)), [(x0 + x1) / 2, (y0 + y1) / 2]);
  }

  /** Gives this view, moved just enough to lie inside the bounds. If they are smaller, it is centred on them. */
  within(bounds: Bounds): Viewport {
    const {width, height, scale} = this;
    const center = this.center.map((value, axis) => {
      const half = [width, height][axis] / (2 * scale);
      const [low, high] = [bounds[axis] + half, bounds[axis + 2] - half];
      return low < high ? clamp(value, low, high) : (low + high) / 2;
    });
    return new Viewport(width, height, scale, center as Point);
  }

  /** Converts an x in the world to pixels from the pane's left edge. */
  screenX(x: number): number {
    return this.width / 2 + (x - this.center[0]) * this.scale;
  }

  /** Converts a y in the world to pixels from the pane's top edge. */
  screenY(y: number): number {
    return this.height / 2 - (y - this.center[1]) * this.scale;
  }

  /** Converts pixels from the pane's left and top edges to a place in the world, `[x, y]`. */
  toWorld(left: number, top: number): Point {
    return [
      this.center[0] + (left - this.width / 2) / this.scale,
      this.center[1] - (top - this.height / 2) / this.scale
    ];
  }

  /** Rounds a place in the world to about a tenth of a pixel, which is exact enough and keeps links short. */
  rounded(position: Point): Point {
    const digits = clamp(Math.ceil(Math.log10(this.scale)) + 1, 0, 100);
    return position.map((value) => Number(value.toFixed(digits))) as Point;
  }

  /** Gives the part of the world in view, as `[x0, y0, x1, y1]`, with a margin in pixels that defaults to 0. */
  visible(margin = 0): Bounds {
    return [...this.toWorld(-margin, this.height + margin), ...this.toWorld(this.width + margin, -margin)];
  }

  /** Counts how many of some flat points are in view, as for choosing how much detail to paint. */
  countVisible(points: ArrayLike<number>): number {
    const [x0, y0, x1, y1] = this.visible();
    let count = 0;
    for (let i = 0; i < points.length; i += 2) {
      if (points[i] >= x0 && points[i] <= x1 && points[i + 1] >= y0 && points[i + 1] <= y1) count++;
    }
    return count;
  }
}
