import {ConductanceGrid} from "./grid.js";

export const [RED, BLACK] = [0, 1];

/** Cells with a higher aspect ratio are merged along their short side only, until they are nearly square. */
const MAX_ASPECT = 1.5;

/**
 * One level of the multigrid hierarchy. Coarser levels merge columns but keep every layer, since the smoother solves
 * each column exactly.
 */
export class Level {
  readonly potential: Float64Array;
  readonly coarser: Level | null = null;
  /** The factors of each column's tridiagonal system (the Thomas algorithm), which are the same in every sweep. */
  private readonly pivots: Float64Array;
  private readonly upperFactors: Float64Array;
  /** For each red column, how far its cells' indices are from those of the coarse column that holds it. */
  private readonly offsets: Int32Array;

  /** `aspect` is a cell's width over its depth. */
  constructor(
    private readonly grid: ConductanceGrid,
    aspect: number,
    readonly divergence = grid.array()
  ) {
    const {columns, rows, total, below, columnStride, rowStride} = grid;
    this.potential = grid.array();
    const [pivots, upperFactors] = ([this.pivots, this.upperFactors] = [grid.array(), grid.array()]);
    for (let cell = 1; cell < pivots.length; cell++) {
      if (total[cell] === 0) continue;
      pivots[cell] = 1 / (total[cell] - below[cell] * upperFactors[cell - 1]);
      upperFactors[cell] = below[cell + 1] * pivots[cell];
    }

    const reds = grid.colors[RED];
    this.offsets = new Int32Array(reds.length / 2);
    if (columns * rows === 1) return;
    const across = columns > 1 && (aspect <= MAX_ASPECT || rows === 1) ? 2 : 1;
    const along = rows > 1 && (1 / aspect <= MAX_ASPECT || columns === 1) ? 2 : 1;
    const coarse = coarsen(grid, across, along);
    this.coarser = new Level(coarse, (aspect * across) / along);
    this.offsets = this.offsets.map((_, index) => {
      const top = reds[2 * index + 1];
      const [column, row] = [Math.floor((top % rowStride) / columnStride) - 1, Math.floor(top / rowStride) - 1];
      return coarse.base(Math.floor(column / across), Math.floor(row / along)) - grid.base(column, row);
    });
  }

  /** Relaxes the red columns from an initial guess of zero, in which the black columns contribute nothing. */
  relaxFromZero(): void {
    const {potential, divergence, pivots} = this;
    const {below} = this.grid;
    const spans = this.grid.colors[RED];
    for (let span = 0; span < spans.length; span += 2) {
      const first = spans[span];
      const end = spans[span + 1];
      let carried = 0;
      for (let cell = first; cell < end; cell++)
        potential[cell] = carried = (divergence[cell] + below[cell] * carried) * pivots[cell];
      substituteDown(potential, this.upperFactors, first, end);
    }
  }

  /** Line Gauss-Seidel: solves every column of one colour exactly, with its neighbours held fixed. */
  relax(color: number): void {
    const {potential, divergence, pivots} = this;
    const {west, south, below, columnStride, rowStride} = this.grid;
    const spans = this.grid.colors[color];
    for (let span = 0; span < spans.length; span += 2) {
      const first = spans[span];
      const end = spans[span + 1];
      let carried = 0;
      for (let cell = first; cell < end; cell++) {
        const east = cell + columnStride;
        const north = cell + rowStride;
        const rightSide =
          divergence[cell] +
          (west[cell] * potential[cell - columnStride] + west[east] * potential[east]) +
          (south[cell] * potential[cell - rowStride] + south[north] * potential[north]);
        potential[cell] = carried = (rightSide + below[cell] * carried) * pivots[cell];
      }
      substituteDown(potential, this.upperFactors, first, end);
    }
  }

  /**
   * Restricts the residual to the coarser level. After one sweep from zero, only the red columns have a residual, and
   * it comes entirely from their black neighbours.
   */
  restrict(): void {
    const {potential, offsets} = this;
    const {west, south, columnStride, rowStride} = this.grid;
    const reds = this.grid.colors[RED];
    const coarse = this.coarser!.divergence.fill(0);
    for (let index = 0; index < offsets.length; index++) {
      const offset = offsets[index];
      for (let cell = reds[2 * index], end = reds[2 * index + 1]; cell < end; cell++) {
        const east = cell + columnStride;
        const north = cell + rowStride;
        coarse[cell + offset] +=
          west[cell] * potential[cell - columnStride] +
          west[east] * potential[east] +
          (south[cell] * potential[cell - rowStride] + south[north] * potential[north]);
      }
    }
  }

  /** Adds the coarser level's correction. The black columns are solved afresh next, so only the red ones need it. */
  prolong(): void {
    const {potential, offsets} = this;
    const reds = this.grid.colors[RED];
    const coarse = this.coarser!.potential;
    for (let index = 0; index < offsets.length; index++) {
      const offset = offsets[index];
      for (let cell = reds[2 * index], end = reds[2 * index + 1]; cell < end; cell++) {
        potential[cell] += coarse[cell + offset];
      }
    }
  }
}

/** Back substitution, from the top of a column down. */
function substituteDown(potential: Float64Array, upperFactors: Float64Array, first: number, end: number): void {
  let above = potential[end - 1];
  for (let cell = end - 2; cell >= first; cell--)
    potential[cell] = above = potential[cell] + upperFactors[cell] * above;
}

/** Joins blocks of columns. Faces that join add their areas, and the distance across a side grows with the block. */
function coarsen(fine: ConductanceGrid, across: number, along: number): ConductanceGrid {
  const {columns, rows, layers} = fine;
  return new ConductanceGrid(Math.ceil(columns / across), Math.ceil(rows / along), layers, (coarse) => {
    const add = (face: "west" | "south" | "below", from: number, to: number, scale: number): void => {
      const [source, target] = [fine[face], coarse[face]];
      for (let layer = 0; layer <= layers; layer++) target[to + layer] += scale * source[from + layer];
    };
    for (let row = 0; row <= rows; row++) {
      const coarseRow = row < rows ? Math.floor(row / along) : coarse.rows;
      for (let column = 0; column <= columns; column++) {
        const coarseColumn = column < columns ? Math.floor(column / across) : coarse.columns;
        const [from, to] = [fine.base(column, row), coarse.base(coarseColumn, coarseRow)];
        if (column % across === 0 || column === columns) add("west", from, to, 1 / across);
        if (row % along === 0 || row === rows) add("south", from, to, 1 / along);
        add("below", from, to, 1);
      }
    }
  });
}
