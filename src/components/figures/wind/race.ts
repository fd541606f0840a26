// Three ways to solve the mass-consistent model's equations, on one hill.
import type {Simulation} from "../../kit/work/simulation.js";
import {minAndMax} from "../../models/statistics.js";
import {landscape} from "../../models/wind/landscapes.js";
import type {Layout} from "../../models/wind/layout.js";
import {assemblePoisson} from "../../models/wind/mass/assemble.js";
import type {PoissonProblem, Solver} from "../../models/wind/mass/grid.js";
import {slopingGround} from "../../models/wind/mass/ground.js";
import {multigridSolver} from "../../models/wind/mass/multigrid.js";
import {sorSolver} from "../../models/wind/mass/sor.js";
import {problemOf} from "../../models/wind/options.js";
import {type Relief, reliefOf} from "../../subjects/wind/relief.js";
import {RACE_TOLERANCE, iterationsBy} from "./scenarios.js";

/** A solver's state after a step of the race. The residual is the share of the imbalance that is left. */
interface Checkpoint {
  iterations: number;
  milliseconds: number;
  residual: number;
}

const START: Checkpoint = {iterations: 0, milliseconds: 0, residual: 1};
const WARM_UP_ITERATIONS = 8;

/** One solver's progress. */
export interface SolverRun {
  name: string;
  laps: Checkpoint[];
  layout: Layout;
  /** For each column: its imbalance over that of the worst at the start, as a power of ten. */
  imbalances: Float32Array;
}

/** The size of the imbalance in each column, with row 0 on the north edge. */
function imbalancesOf({grid, divergence}: PoissonProblem, potential: Float64Array): Float32Array {
  const {columns, rows, layers} = grid;
  const laplacian = grid.array();
  grid.applyLaplacian(potential, laplacian);
  return new Float32Array(columns * rows).map((_, index) => {
    const base = grid.base(index % columns, rows - 1 - Math.floor(index / columns));
    let squares = 0;
    for (let cell = base; cell < base + layers; cell++) squares += (divergence[cell] - laplacian[cell]) ** 2;
    return Math.sqrt(squares);
  });
}

/**
 * Runs Gauss-Seidel, SOR and multigrid on the same hill, up to `RACE_STEPS` steps. The grid has `cells` along each
 * side, and `factor` is SOR's over-relaxation.
 */
export function race(options: {cells: number; factor: number}): Simulation<{runners: SolverRun[]; relief: Relief}> {
  const {cells, factor} = options;
  const terrain = landscape("hill", {summit: 150});
  const {box, inflow} = problemOf(terrain, {
    model: "massConsistent",
    speed: 10,
    from: 270,
    grid: [cells, cells, cells / 4]
  });
  const problem = assemblePoisson(slopingGround(terrain, box), box, inflow);
  const [, worst] = minAndMax(imbalancesOf(problem, problem.grid.array()));
  const solvers = {
    "Gauss-Seidel": () => sorSolver(problem, 1),
    SOR: () => sorSolver(problem, factor),
    Multigrid: () => multigridSolver(problem, 1)
  };
  const runs = Object.entries(solvers).map(([name, create]) => {
    // Code is slow until the compiler has optimized it. Without a warm-up, that would distort the shortest time.
    iterateUntil(create(), START, WARM_UP_ITERATIONS);
    const start = performance.now();
    return {name, solver: create(), laps: [{...START, milliseconds: performance.now() - start}]};
  });
  const relief = reliefOf(terrain);
  let steps = 0;
  return {
    step() {
      steps++;
      for (const {solver, laps} of runs)
        if (laps.at(-1)!.residual > RACE_TOLERANCE) laps.push(iterateUntil(solver, laps.at(-1)!, iterationsBy(steps)));
    },
    read: () => ({
      relief,
      runners: runs.map(({name, solver, laps}) => ({
        name,
        laps,
        layout: box,
        imbalances: imbalancesOf(problem, solver.potential).map((size) => Math.log10(size / worst))
      }))
    })
  };
}

/** Working out the residual costs as much as an iteration, so it is done only now and then, and is not timed. */
function iterateUntil(solver: Solver, {iterations, milliseconds, residual}: Checkpoint, goal: number): Checkpoint {
  while (iterations < goal && residual > RACE_TOLERANCE) {
    const end = Math.min(goal, Math.floor(1.01 * iterations) + 1);
    const start = performance.now();
    for (; iterations < end; iterations++) solver.iterate();
    milliseconds += performance.now() - start;
    residual = solver.residual();
  }
  return {iterations, milliseconds, residual};
}
