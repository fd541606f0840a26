import {checkNumber, checkObject, inFunction} from "../input.js";
import {type Bounds, type Point, clamp} from "../plane.js";

/** A rectangle cut into equal cells. They are numbered along each row, and row 0 is on the north edge. */
export interface Layout {
  /** The rectangle, as [west, south, east, north] in metres. */
  bounds: Bounds;
  /** The number of cells from west to east. */
  columns: number;
  /** The number of cells from north to south. */
  rows: number;
}

export function cellSizeOf({bounds, columns, rows}: Layout): [width: number, depth: number] {
  return [(bounds[2] - bounds[0]) / columns, (bounds[3] - bounds[1]) / rows];
}

/**
 * Returns the position of the centre of a cell in a wind map, or in any other grid with bounds, columns and rows. Cells
 * are numbered along each row, and row 0 is on the north edge.
 *
 * ```js
 * cellCenter({bounds: [0, 0, 100, 100], columns: 2, rows: 2}, 0); // [25, 75]
 * ```
 */
export function cellCenter(layout: Layout, cell: number): Point {
  if (!(cell >= 0 && cell < layout?.columns * layout?.rows)) explainBadCell(layout, cell);
  const {bounds, columns, rows} = layout;
  const across = ((cell % columns) + 0.5) / columns;
  const down = (Math.floor(cell / columns) + 0.5) / rows;
  return [bounds[0] + across * (bounds[2] - bounds[0]), bounds[3] - down * (bounds[3] - bounds[1])];
}

/** Kept apart from `cellCenter`, which runs in hot loops and would otherwise allocate for the closure. */
function explainBadCell(layout: Layout, cell: number): void {
  inFunction("cellCenter", () => {
    const {columns, rows} = checkObject("layout", layout, "{bounds, columns, rows}");
    checkNumber("cell", cell, {min: 0, max: checkNumber("columns", columns) * checkNumber("rows", rows) - 1});
  });
}

/** A fractional column, which is whole at each cell's centre. */
export function columnAt({bounds, columns}: Layout, x: number): number {
  return ((x - bounds[0]) / (bounds[2] - bounds[0])) * columns - 0.5;
}

export function rowAt({bounds, rows}: Layout, y: number): number {
  return ((bounds[3] - y) / (bounds[3] - bounds[1])) * rows - 0.5;
}

/** The value of a function at each cell's centre. */
export function tabulate(layout: Layout, valueAt: (x: number, y: number) => number): Float32Array {
  return new Float32Array(layout.columns * layout.rows).map((_, cell) => valueAt(...cellCenter(layout, cell)));
}

/** Blends the four values around a fractional column and row, holding the last value beyond the edges. */
export function bilinear(
  values: ArrayLike<number>,
  columns: number,
  rows: number,
  column: number,
  row: number
): number {
  const across = clamp(column, 0, columns - 1);
  const down = clamp(row, 0, rows - 1);
  const left = Math.floor(across);
  const right = Math.min(left + 1, columns - 1);
  const first = Math.floor(down) * columns;
  const second = Math.min(Math.floor(down) + 1, rows - 1) * columns;
  const near = values[first + left] + (across - left) * (values[first + right] - values[first + left]);
  const far = values[second + left] + (across - left) * (values[second + right] - values[second + left]);
  return near + (down - Math.floor(down)) * (far - near);
}
