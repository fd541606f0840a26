import type {Bounds} from "../../models/plane.js";

/** Values at the middles of square cells, row by row from the top. NaN stands for none. */
interface SquareGrid {
  bounds: Bounds;
  columns: number;
  rows: number;
  values: ArrayLike<number>;
}

/** An ESRI ASCII grid, which every GIS opens. */
export function toAsciiGrid({bounds: [west, south, east], columns, rows, values}: SquareGrid): string {
  const all = Array.from(values);
  // The code for a missing value must be none of the real ones.
  const least = all.reduce((a, b) => (b < a ? b : a), 0);
  const missing = least > -9999 ? -9999 : -(10 ** Math.ceil(Math.log10(-least) + 1));
  const header = {
    ncols: columns,
    nrows: rows,
    xllcorner: west,
    yllcorner: south,
    cellsize: (east - west) / columns,
    NODATA_value: missing
  };
  const written = (value: number): number => (Number.isNaN(value) ? missing : Number(value.toPrecision(9)));
  return `${asciiGridText(header, all.map(written))}\n`;
}

/** Writes a line for each key of the header, and then a line for each row of values. */
export function asciiGridText(header: {ncols: number; nrows: number}, values: number[]): string {
  const {ncols, nrows} = header;
  const lines = Array.from({length: nrows}, (_, row) => values.slice(row * ncols, (row + 1) * ncols));
  return [...Object.entries(header), ...lines].map((words) => words.join(" ")).join("\n");
}
