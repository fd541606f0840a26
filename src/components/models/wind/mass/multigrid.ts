import {type PoissonProblem, type Solver, dot} from "./grid.js";
import {BLACK, Level, RED} from "./level.js";

/** A V-cycle: smooths away the fine error, corrects the rest on a coarser level, and smooths again in reverse order. */
function cycle(level: Level): void {
  level.relaxFromZero();
  if (!level.coarser) return;
  level.relax(BLACK);
  level.restrict();
  cycle(level.coarser);
  level.prolong();
  level.relax(BLACK);
  level.relax(RED);
}

/**
 * Conjugate gradients, preconditioned by one multigrid cycle. `aspect` is a cell's width over its depth. Cycles alone
 * can stall on rough ground, where conjugate gradients still converge.
 */
export function multigridSolver({grid, divergence}: PoissonProblem, aspect: number): Solver {
  const residuals = divergence.slice();
  const finest = new Level(grid, aspect, residuals);
  const preconditioned = finest.potential;
  const [potential, direction, product] = [grid.array(), grid.array(), grid.array()];
  const start = dot(residuals, residuals);
  let squares = start;
  let previousRho = Infinity;
  return {
    potential,
    residual: () => (start > 0 ? Math.sqrt(squares / start) : 0),
    iterate() {
      if (squares === 0) return;
      cycle(finest);
      const rho = dot(residuals, preconditioned);
      updateDirection(direction, preconditioned, rho / previousRho);
      previousRho = rho;
      const length = rho / grid.applyLaplacian(direction, product);
      squares = advance(potential, residuals, direction, product, length);
    }
  };
}

function updateDirection(direction: Float64Array, preconditioned: Float64Array, beta: number): void {
  for (let cell = 0; cell < direction.length; cell++) direction[cell] = preconditioned[cell] + beta * direction[cell];
}

/** Takes one step along the direction. Returns the squared norm of the residual. */
function advance(
  potential: Float64Array,
  residuals: Float64Array,
  direction: Float64Array,
  product: Float64Array,
  length: number
): number {
  let squares = 0;
  for (let cell = 0; cell < residuals.length; cell++) {
    potential[cell] += length * direction[cell];
    const rest = (residuals[cell] -= length * product[cell]);
    squares += rest * rest;
  }
  return squares;
}
