/**
 * The finite-volume grid of the mass-consistent model. A difference in potential between two cells drives air through
 * the face between them, in proportion to that face's conductance: its open area over the distance between the centres.
 *
 * Each column's cells are consecutive, from the floor up, and rows run north. Ghost cells of potential zero surround
 * the sides and the lid, which leaves those open and saves the loops from testing for edges.
 */
export class ConductanceGrid {
  readonly columnStride: number;
  readonly rowStride: number;
  readonly size: number;
  /** The conductance of three of each cell's faces. Its neighbours hold the other three. */
  readonly west: Float64Array;
  readonly south: Float64Array;
  readonly below: Float64Array;
  /** The sum of all six. */
  readonly total: Float64Array;
  /** Where each column's air starts and ends, in pairs. One list is for each colour of a chessboard. */
  readonly colors: [red: Int32Array, black: Int32Array];

  /** `connect` fills in the conductances. */
  constructor(
    readonly columns: number,
    readonly rows: number,
    readonly layers: number,
    connect: (grid: ConductanceGrid) => void
  ) {
    this.columnStride = layers + 1;
    this.rowStride = this.columnStride * (columns + 2);
    this.size = this.rowStride * (rows + 2);
    [this.west, this.south, this.below, this.total] = Array.from({length: 4}, () => this.array());
    connect(this);

    const {west, south, below, total, columnStride, rowStride} = this;
    const spans: number[][] = [[], []];
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        const end = this.base(column, row) + layers;
        let first = end;
        for (let cell = end - 1; cell >= end - layers; cell--) {
          const sides = west[cell] + west[cell + columnStride] + south[cell] + south[cell + rowStride];
          total[cell] = sides + below[cell] + below[cell + 1];
          if (total[cell] > 0) first = cell;
        }
        spans[(column + row) % 2].push(first, end);
      }
    }
    this.colors = [Int32Array.from(spans[0]), Int32Array.from(spans[1])];
  }

  /** Allocates an array with a number for each cell. */
  array(): Float64Array {
    return new Float64Array(this.size);
  }

  /** The lowest cell of a column. */
  base(column: number, row: number): number {
    return (row + 1) * this.rowStride + (column + 1) * this.columnStride;
  }

  /**
   * Writes the net inflow that the potential causes in each cell. Returns the dot product of that and the potential.
   */
  applyLaplacian(potential: Float64Array, product: Float64Array): number {
    const {west, south, below, total, columnStride, rowStride, layers} = this;
    let energy = 0;
    for (let row = 0; row < this.rows; row++) {
      const [start, end] = [this.base(0, row), this.base(this.columns, row)];
      for (let base = start; base < end; base += columnStride) {
        for (let cell = base; cell < base + layers; cell++) {
          const east = cell + columnStride;
          const north = cell + rowStride;
          const gain =
            total[cell] * potential[cell] -
            (west[cell] * potential[cell - columnStride] + west[east] * potential[east]) -
            (south[cell] * potential[cell - rowStride] + south[north] * potential[north]) -
            (below[cell] * potential[cell - 1] + below[cell + 1] * potential[cell + 1]);
          product[cell] = gain;
          energy += gain * potential[cell];
        }
      }
    }
    return energy;
  }
}

/** Poisson's equation for the potential whose inflow to each cell cancels the divergence there. */
export interface PoissonProblem {
  grid: ConductanceGrid;
  /** Each cell's outflow minus its inflow, in m³/s, before any correction. */
  divergence: Float64Array;
}

/** An iterative method for a PoissonProblem. */
export interface Solver {
  readonly potential: Float64Array;
  iterate(): void;
  /** The norm of the residual, relative to its initial norm. */
  residual(): number;
}

export function dot(a: Float32Array | Float64Array, b: Float32Array | Float64Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}
