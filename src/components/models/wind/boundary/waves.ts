import FFT from "fft.js";
import {type Layout, cellSizeOf} from "../layout.js";

/**
 * A grid of heights as a sum of waves. A Fourier transform takes its input to repeat for ever, so the grid is first
 * mirrored east and south, which leaves no cliff at the joins. Its sides must be powers of two.
 */
export class TerrainSpectrum {
  /** The wave numbers, in radians a metre, that go with each column and each row of `amplitudes`. */
  readonly eastward: Float64Array;
  readonly northward: Float64Array;
  /** Complex: a real and an imaginary part for each wave. */
  private readonly amplitudes: Float64Array;
  private readonly scratch: Float64Array;
  private readonly transforms: [alongRows: FFT, alongColumns: FFT];

  constructor(
    private readonly layout: Layout,
    heights: Float32Array
  ) {
    const {columns, rows} = layout;
    const [width, depth] = cellSizeOf(layout);
    this.eastward = waveNumbers(2 * columns, width);
    this.northward = waveNumbers(2 * rows, -depth);
    this.transforms = [new FFT(2 * columns), new FFT(2 * rows)];
    this.amplitudes = new Float64Array(8 * columns * rows);
    this.scratch = new Float64Array(this.amplitudes.length);
    const mirrored = (index: number, count: number): number => Math.min(index, 2 * count - 1 - index);
    for (let row = 0, at = 0; row < 2 * rows; row++) {
      for (let column = 0; column < 2 * columns; column++, at += 2) {
        this.amplitudes[at] = heights[mirrored(row, rows) * columns + mirrored(column, columns)];
      }
    }
    this.transform(this.amplitudes, "transform", 2 * columns);
  }

  /**
   * Scales each wave by a complex factor, which `respond` writes, and transforms back. One transform gives two real
   * fields: the first as the real part of the result, and the second as its imaginary part.
   */
  sum(respond: (column: number, row: number, factor: Float64Array) => void): [Float32Array, Float32Array] {
    const {amplitudes, scratch} = this;
    const {columns, rows} = this.layout;
    const factor = new Float64Array(2);
    for (let row = 0, at = 0; row < 2 * rows; row++) {
      for (let column = 0; column < 2 * columns; column++, at += 2) {
        respond(column, row, factor);
        scratch[at] = amplitudes[at] * factor[0] - amplitudes[at + 1] * factor[1];
        scratch[at + 1] = amplitudes[at] * factor[1] + amplitudes[at + 1] * factor[0];
      }
    }
    this.transform(scratch, "inverseTransform", columns);
    const [real, imaginary] = [new Float32Array(columns * rows), new Float32Array(columns * rows)];
    for (let row = 0, cell = 0; row < rows; row++) {
      for (let at = 4 * columns * row; cell < (row + 1) * columns; cell++, at += 2) {
        real[cell] = scratch[at];
        imaginary[cell] = scratch[at + 1];
      }
    }
    return [real, imaginary];
  }

  /** In place: along every row, and then along as many of the columns as are wanted. */
  private transform(values: Float64Array, way: "transform" | "inverseTransform", wanted: number): void {
    const [alongRows, alongColumns] = this.transforms;
    const rowLength = 2 * alongRows.size;
    const row = new Float64Array(rowLength);
    for (let start = 0; start < values.length; start += rowLength) {
      alongRows[way](row, values.subarray(start, start + rowLength));
      values.set(row, start);
    }
    const [before, after] = [new Float64Array(2 * alongColumns.size), new Float64Array(2 * alongColumns.size)];
    for (let column = 0; column < wanted; column++) {
      for (let i = 0, at = 2 * column; i < before.length; i += 2, at += rowLength) {
        before[i] = values[at];
        before[i + 1] = values[at + 1];
      }
      alongColumns[way](after, before);
      for (let i = 0, at = 2 * column; i < after.length; i += 2, at += rowLength) {
        values[at] = after[i];
        values[at + 1] = after[i + 1];
      }
    }
  }
}

/** The second half of a transform holds the waves that run the other way. */
function waveNumbers(count: number, spacing: number): Float64Array {
  return new Float64Array(count).map((_, i) => (2 * Math.PI * (2 * i <= count ? i : i - count)) / (count * spacing));
}
