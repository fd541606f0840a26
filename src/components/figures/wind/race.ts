// Three ways to solve the mass-consistent model's equations, on one hill.
import {type Shading, paintField, paintLegend} from "../../draw/field.js";
import type {Picture} from "../../draw/picture.js";
import {counted} from "../../draw/words.js";
import type {Simulation} from "../../kit/work/simulation.js";
import {landscape} from "../../models/wind/landscapes.js";
import type {Layout} from "../../models/wind/layout.js";
import {assemblePoisson} from "../../models/wind/mass/assemble.js";
import type {PoissonProblem, Solver} from "../../models/wind/mass/grid.js";
import {slopingGround} from "../../models/wind/mass/ground.js";
import {multigridSolver} from "../../models/wind/mass/multigrid.js";
import {sorSolver} from "../../models/wind/mass/sor.js";
import {problemOf} from "../../models/wind/options.js";
import {type Relief, reliefOf} from "../../subjects/wind/relief.js";

export const RACE_STEPS = 60;
export const FINISH = 1e-6;
/** In powers of ten. */
const IMBALANCE: Shading = {low: -6, high: 0, colors: ["paper", "highlight", "fault"]};

/** The race speeds up, or its slowest runner would take minutes. */
export function iterationsBy(step: number): number {
  return Math.max(step, Math.floor(1.16 ** step) - 1);
}

export interface Lap {
  iterations: number;
  milliseconds: number;
  residual: number;
}

const START: Lap = {iterations: 0, milliseconds: 0, residual: 1};
const WARM_UP = 8;

export interface Runner {
  name: string;
  laps: Lap[];
  layout: Layout;
  /** For each column: its imbalance over that of the worst at the start, as a power of ten. */
  imbalances: Float32Array;
}

/** The size of the imbalance in each column, with row 0 on the north edge. */
function imbalancesOf({grid, divergence}: PoissonProblem, potential: Float64Array): Float32Array {
  const {columns, rows, layers} = grid;
  const drawn = grid.array();
  grid.applyLaplacian(potential, drawn);
  return new Float32Array(columns * rows).map((_, index) => {
    const base = grid.base(index % columns, rows - 1 - Math.floor(index / columns));
    let squares = 0;
    for (let cell = base; cell < base + layers; cell++) squares += (divergence[cell] - drawn[cell]) ** 2;
    return Math.sqrt(squares);
  });
}

/** Job. `factor` is SOR's. */
export function race({
  cells,
  factor
}: {
  cells: number;
  factor: number;
}): Simulation<{runners: Runner[]; relief: Relief}> {
  const terrain = landscape("hill", {summit: 150});
  const {box, inflow} = problemOf(terrain, {
    model: "massConsistent",
    speed: 10,
    from: 270,
    grid: [cells, cells, cells / 4]
  });
  const balance = assemblePoisson(slopingGround(terrain, box), box, inflow);
  const worst = imbalancesOf(balance, balance.grid.array()).reduce((a, b) => Math.max(a, b));
  const entrants = {
    "Gauss-Seidel": () => sorSolver(balance, 1),
    SOR: () => sorSolver(balance, factor),
    Multigrid: () => multigridSolver(balance, 1)
  };
  const lanes = Object.entries(entrants).map(([name, enter]) => {
    // Code is slow until it has run for a while, which would count against whoever finishes first.
    runOn(enter(), START, WARM_UP);
    const start = performance.now();
    return {name, solver: enter(), laps: [{...START, milliseconds: performance.now() - start}]};
  });
  const relief = reliefOf(terrain);
  let steps = 0;
  return {
    step() {
      steps++;
      for (const {solver, laps} of lanes)
        if (laps.at(-1)!.residual > FINISH) laps.push(runOn(solver, laps.at(-1)!, iterationsBy(steps)));
    },
    read: () => ({
      relief,
      runners: lanes.map(({name, solver, laps}) => ({
        name,
        laps,
        layout: box,
        imbalances: imbalancesOf(balance, solver.potential).map((size) => Math.log10(size / worst))
      }))
    })
  };
}

/** Looking at the residual costs as much as a sweep, so it is done only now and then, and off the clock. */
function runOn(solver: Solver, {iterations, milliseconds, residual}: Lap, goal: number): Lap {
  while (iterations < goal && residual > FINISH) {
    const start = performance.now();
    for (const end = Math.min(goal, Math.floor(1.01 * iterations) + 1); iterations < end; iterations++)
      solver.iterate();
    milliseconds += performance.now() - start;
    residual = solver.residual();
  }
  return {iterations, milliseconds, residual};
}

const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶";

export function powerOfTen(exponent: number): string {
  return exponent === 0 ? "1" : `10⁻${SUPERSCRIPTS[-exponent]}`;
}

export function runnerPicture({name, laps, layout, imbalances}: Runner, {lines}: Relief): Picture {
  const {iterations, residual} = laps.at(-1)!;
  const state = `${residual > FINISH ? `${Number(residual.toPrecision(1))} left` : "Done"} after ${counted(iterations, "iteration")}`;
  return {
    title: name,
    bounds: layout.bounds,
    summary: `${name}: a map of the imbalance that is left around a hill. ${state}.`,
    describe: () => state,
    paint(pen) {
      paintField(pen, imbalances, layout, IMBALANCE);
      pen.polygons(lines, {stroke: "ink", opacity: 0.3});
      paintLegend(pen, IMBALANCE, "left", {label: powerOfTen});
    }
  };
}
