import type {Arena} from "../../arena.js";

/** A row is padded to a multiple of this, so that the kernel can halve it and still take four cells at a time. */
export const ROW_MULTIPLE = 8;

/**
 * Where each cell of a grid lies in an array. The grid is cut into slices across the wind, a slice into rows from the
 * ground up, and a row runs from the wind's right to its left. The cells of a row do not wait for each other in any
 * sweep, so the kernel takes four at once. Ghost cells surround the grid, which saves the loops from testing for edges.
 */
export class Slices {
  /** The cells in a row, with its padding. */
  readonly row: number;
  /** The steps to the next cell up, and to the next one downwind. */
  readonly up: number;
  readonly ahead: number;
  readonly size: number;

  constructor(
    readonly along: number,
    readonly across: number,
    readonly layers: number
  ) {
    this.row = ROW_MULTIPLE * Math.ceil(across / ROW_MULTIPLE);
    this.up = this.row + 4;
    this.ahead = this.up * (layers + 2);
    this.size = this.ahead * (along + 6);
  }

  /** The lowest cell of the column that is `i` downwind and `j` across. */
  base(i: number, j: number): number {
    return (i + 2) * this.ahead + this.up + j;
  }

  array(arena: Arena): Float32Array {
    return arena.array(Float32Array, this.size);
  }

  /** The numbers that the kernel's loops need, in bytes and in the order of its `Level`. */
  get strides(): {X: number; Z: number; ROW: number; SLICE: number; INLET: number; OUTLET: number} {
    return {
      X: 4 * this.ahead,
      Z: 4 * this.up,
      ROW: 4 * this.row,
      SLICE: 4 * this.up * this.layers,
      INLET: 4 * this.base(0, 0),
      OUTLET: 4 * this.base(this.along, 0)
    };
  }

  /** The grid with half as many columns each way, or null if this one is a single column. */
  get coarser(): Slices | null {
    if (this.along * this.across === 1) return null;
    return new Slices(Math.ceil(this.along / 2), Math.ceil(this.across / 2), this.layers);
  }
}
