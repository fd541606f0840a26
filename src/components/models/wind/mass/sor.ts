import {type PoissonProblem, type ConductanceGrid, type Solver, dot} from "./grid.js";

/** Successive over-relaxation, which balances one cell at a time. A factor of 1 gives Gauss-Seidel. */
export function sorSolver({grid, divergence}: PoissonProblem, factor: number): Solver {
  const [potential, product] = [grid.array(), grid.array()];
  const gains = grid.total.map((total) => (total > 0 ? factor / total : 0));
  const start = Math.sqrt(dot(divergence, divergence));
  return {
    potential,
    iterate() {
      for (const color of [0, 1]) sweep(grid, color, {potential, divergence, gains, kept: 1 - factor});
    },
    residual() {
      grid.applyLaplacian(potential, product);
      for (let cell = 0; cell < product.length; cell++) product[cell] -= divergence[cell];
      return start > 0 ? Math.sqrt(dot(product, product)) / start : 0;
    }
  };
}

interface Sweep {
  potential: Float64Array;
  divergence: Float64Array;
  gains: Float64Array;
  /** The fraction of its old potential that a cell keeps. */
  kept: number;
}

/**
 * Updates the cells of one colour of a 3D chessboard. They do not depend on each other, so the processor can overlap
 * them.
 */
function sweep(grid: ConductanceGrid, color: number, {potential, divergence, gains, kept}: Sweep): void {
  const {west, south, below, columnStride, rowStride, columns, rows, layers} = grid;
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const base = grid.base(column, row);
      for (let cell = base + ((column + row + color) & 1); cell < base + layers; cell += 2) {
        const east = cell + columnStride;
        const north = cell + rowStride;
        const rightSide =
          divergence[cell] +
          (west[cell] * potential[cell - columnStride] + west[east] * potential[east]) +
          (south[cell] * potential[cell - rowStride] + south[north] * potential[north]) +
          (below[cell] * potential[cell - 1] + below[cell + 1] * potential[cell + 1]);
        potential[cell] = kept * potential[cell] + gains[cell] * rightSide;
      }
    }
  }
}
