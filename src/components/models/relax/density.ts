import {InputError, checkNumber, checkNumbers, checkObject, formatCount, inFunction} from "../input.js";
import {warnOfUnknownOptions} from "../options.js";
import {type Bounds, MAX_POINTS, checkBounds} from "../plane.js";
import {type Random, seededRandom} from "../random.js";
import type {CellClipper} from "./cell.js";

/** A density, as a grid of pixels that is stretched over the bounds. It is constant within each pixel. */
export interface Density {
  /** The number of pixels in each row. */
  columns: number;
  /** The number of rows. Row 0 is at the top, where y is greatest. */
  rows: number;
  /** The density of each pixel, row by row. None may be negative. The energy scales with them. */
  values: ArrayLike<number>;
}

const MAX_PIXELS = 2048 ** 2;
/** A cell's mass is a difference of sums along its rows. Less than this fraction of those is only rounding error. */
const MASS_ERROR = 1e-11;

function checkDensity(density: Density): Density {
  const {columns, rows, values} = checkObject("density", density, "{columns: 2, rows: 1, values: [1, 4]}");
  const pixels =
    checkNumber("density.columns", columns, {min: 1, whole: true}) *
    checkNumber("density.rows", rows, {min: 1, whole: true});
  if (pixels > MAX_PIXELS)
    throw new InputError(`density has ${formatCount(pixels)} pixels; the limit is ${formatCount(MAX_PIXELS)}`);
  checkNumbers("density.values", values, pixels, {min: 0, max: 1e50});
  return density;
}

/**
 * Integrates the density over polygons exactly, however large or small they are. Green's theorem turns the integral
 * over a polygon into one along its edges. What is integrated there is the total density to the left of each point, in
 * its row of pixels. A table holds those prefix sums.
 */
export class DensityField {
  /**
   * For each pixel, from the bottom left: its density, and the density times 1, x and x² summed over those before it.
   */
  private readonly table: Float64Array;
  private readonly columns: number;
  private readonly rows: number;
  private readonly width: number;
  private readonly height: number;

  constructor(
    density: Density,
    private readonly bounds: Bounds
  ) {
    const {columns, rows, values} = checkDensity(density);
    [this.columns, this.rows] = [columns, rows];
    [this.width, this.height] = [(bounds[2] - bounds[0]) / columns, (bounds[3] - bounds[1]) / rows];
    this.table = new Float64Array(4 * columns * rows);
    for (let row = 0; row < rows; row++) {
      let [mass, first, second] = [0, 0, 0];
      for (let column = 0; column < columns; column++) {
        const value = values[(rows - 1 - row) * columns + column];
        this.table.set([value, mass, first, second], 4 * (row * columns + column));
        mass += value;
        first += value * (column + 0.5);
        second += value * (column * column + column + 1 / 3);
      }
    }
  }

  /** Replaces the clipper's sums with sums weighted by the density. */
  integrate({corners, length, origin, sums}: CellClipper, sites: Float64Array, site: number): void {
    const {table, columns, rows, width, height, bounds} = this;
    // All in pixels. x is from the left of the bounds, as the table's is, and y from the origin.
    const originX = (origin[0] - bounds[0]) / width;
    const originY = (origin[1] - bounds[1]) / height;
    let [mass, summed, momentX, momentY, squaresX, squaresY] = [0, 0, 0, 0, 0, 0];
    for (let to = 0, from = length - 2; to < length; from = to, to += 2) {
      const x0 = originX + corners[from] / width;
      const y0 = corners[from + 1] / height;
      const dx = (corners[to] - corners[from]) / width;
      const dy = (corners[to + 1] - corners[from + 1]) / height;
      // The fractions of the edge at which it next enters another column and another row.
      let nextColumn = dx === 0 ? Infinity : ((dx > 0 ? Math.floor(x0) + 1 : Math.ceil(x0) - 1) - x0) / dx;
      let nextRow = ((dy > 0 ? Math.floor(originY + y0) + 1 : Math.ceil(originY + y0) - 1) - originY - y0) / dy;
      for (let start = 0; start < 1 && dy !== 0;) {
        const end = Math.max(start, Math.min(1, nextColumn, nextRow));
        const column = Math.max(0, Math.min(columns - 1, Math.floor(x0 + ((start + end) / 2) * dx)));
        const row = Math.max(0, Math.min(rows - 1, Math.floor(originY + y0 + ((start + end) / 2) * dy)));
        const pixel = 4 * (row * columns + column);
        // Simpson's rule, which is exact for these cubics.
        for (let node = 0; node < 3; node++) {
          const fraction = start + ((end - start) * node) / 2;
          const weight = ((node === 1 ? 4 : 1) * (end - start) * dy) / 6;
          const x = x0 + fraction * dx;
          const y = y0 + fraction * dy;
          const own = table[pixel] * (x - column);
          const toLeft = weight * (table[pixel + 1] + own);
          mass += toLeft;
          summed += Math.abs(toLeft);
          momentY += toLeft * y;
          squaresY += toLeft * y * y;
          momentX += weight * (table[pixel + 2] + (own * (x + column)) / 2);
          squaresX += weight * (table[pixel + 3] + (own * (x * x + x * column + column * column)) / 3);
        }
        if (nextColumn <= end) nextColumn += 1 / Math.abs(dx);
        if (nextRow <= end) nextRow += 1 / Math.abs(dy);
        start = end;
      }
    }

    const pixelArea = mass > MASS_ERROR * summed ? width * height : 0;
    const siteX = (sites[2 * site] - bounds[0]) / width;
    const siteY = (sites[2 * site + 1] - origin[1]) / height;
    sums[0] = pixelArea * mass;
    sums[1] = pixelArea * width * (momentX - originX * mass);
    sums[2] = pixelArea * height * momentY;
    sums[3] =
      pixelArea * width ** 2 * (squaresX - 2 * siteX * momentX + siteX ** 2 * mass) +
      pixelArea * height ** 2 * (squaresY - 2 * siteY * momentY + siteY ** 2 * mass);
  }
}

/**
 * Returns `count` random points (x0, y0, x1, y1, …) in the **bounds** that are a good start for relaxing under a
 * **density**. They crowd in proportion to its square root, as relaxed points do. Where the density is zero everywhere,
 * there are none. The **seed** is 1 by default.
 *
 * ```js
 * const bounds = [0, 0, 2, 1];
 * const density = {columns: 2, rows: 1, values: [1, 9]};
 * const run = relaxation(densityPoints(100, {bounds, density}), {bounds, density});
 * ```
 */
export function densityPoints(count: number, options: {bounds: Bounds; density: Density; seed?: number}): Float64Array {
  warnOfUnknownOptions("densityPoints", options, ["bounds", "density", "seed"]);
  return inFunction("densityPoints", () => {
    checkNumber("count", count, {min: 0, max: MAX_POINTS, whole: true});
    const {bounds, density, seed = 1} = checkObject("options", options, "{bounds, density}");
    return stratifiedPoints(count, checkBounds(bounds), checkDensity(density), seededRandom(seed));
  });
}

function stratifiedPoints(count: number, [x0, y0, x1, y1]: Bounds, density: Density, random: Random): Float64Array {
  const {columns, rows, values} = density;
  const weights = Float64Array.from(values, Math.sqrt);
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const points: number[] = [];
  // Each point takes a random place in its own slice of the total, so that no band of rows gets too many or too few.
  for (let pixel = 0, passed = 0, next = random(); pixel < weights.length && total > 0; pixel++) {
    passed += weights[pixel];
    while (points.length < 2 * count && next <= (passed / total) * count && weights[pixel] > 0) {
      const [across, down] = [(pixel % columns) + random(), Math.floor(pixel / columns) + random()];
      points.push(x0 + (across / columns) * (x1 - x0), y1 - (down / rows) * (y1 - y0));
      next = points.length / 2 + random();
    }
  }
  return Float64Array.from(points);
}
