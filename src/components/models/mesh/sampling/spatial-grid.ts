import {type Bounds, areaOf} from "../../plane.js";

/** A growing set of points, binned into square cells so that near ones are quick to find. */
export class SpatialGrid {
  readonly points: number[] = [];
  private readonly columns: number;
  private readonly rows: number;
  /** The last point put in each square, and for each point the one before it there; -1 for none. */
  private readonly last: Int32Array;
  private readonly before: number[] = [];

  constructor(
    private readonly bounds: Bounds,
    private readonly side: number
  ) {
    this.columns = Math.floor((bounds[2] - bounds[0]) / side) + 1;
    this.rows = Math.floor((bounds[3] - bounds[1]) / side) + 1;
    this.last = new Int32Array(this.columns * this.rows).fill(-1);
  }

  /** Returns the point's index. */
  add(x: number, y: number): number {
    const square = this.indexOf(y, 1) * this.columns + this.indexOf(x, 0);
    this.points.push(x, y);
    this.before.push(this.last[square]);
    return (this.last[square] = this.before.length - 1);
  }

  /** The distance to the nearest point, or `limit` if that is less. It searches ever wider rings of squares. */
  clearance(x: number, y: number, limit = Infinity): number {
    const {points, columns, rows, side} = this;
    const column = this.indexOf(x, 0);
    const row = this.indexOf(y, 1);
    let least = limit * limit;
    for (let ring = 0; ring < Math.max(columns, rows) && (ring === 0 || ((ring - 1) * side) ** 2 < least); ring++) {
      for (let j = Math.max(0, row - ring); j <= Math.min(rows - 1, row + ring); j++) {
        const stride = Math.abs(j - row) === ring ? 1 : 2 * ring;
        for (let i = column - ring; i <= column + ring; i += stride) {
          if (i < 0 || i >= columns) continue;
          for (let point = this.last[j * columns + i]; point !== -1; point = this.before[point]) {
            least = Math.min(least, (points[2 * point] - x) ** 2 + (points[2 * point + 1] - y) ** 2);
          }
        }
      }
    }
    return least < limit * limit ? Math.sqrt(least) : limit;
  }

  private indexOf(value: number, axis: number): number {
    return Math.floor((value - this.bounds[axis]) / this.side);
  }
}

/** The spacing of `count` evenly spread points. In a thin enough strip they lie in one row. */
export function evenSpacing(count: number, bounds: Bounds): number {
  const length = Math.max(bounds[2] - bounds[0], bounds[3] - bounds[1]);
  return Math.max(Math.sqrt(areaOf(bounds) / count), length / count);
}

/** Whether the bounds are long, and only a few points wide. */
export function isStrip([x0, y0, x1, y1]: Bounds, spacing: number): boolean {
  const [width, length] = [Math.min(x1 - x0, y1 - y0), Math.max(x1 - x0, y1 - y0)];
  return width < 3 * spacing && length > 3 * width;
}
