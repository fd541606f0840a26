// The Reynolds-averaged Navier-Stokes equations over terrain, which give the mean of a gusty wind.
import {clamp} from "../../plane.js";
import type {Progress} from "../../progress.js";
import type {WindField} from "../field.js";
import type {Problem} from "../options.js";
import {type Terrain, terrainBounds} from "../terrain.js";
import {levelled, tiltOf, tilted} from "../tilt.js";
import {STEEPEST} from "./cliffs.js";
import {flowGrid} from "./grid.js";
import {samplersOf} from "./sample.js";
import {FlowSolver} from "./solver.js";

/**
 * A solve gives up after this many steps for each cell along the wind, since a change must cross the grid several
 * times.
 */
const STEPS_PER_CELL = 5;
const MIN_STEP_LIMIT = 400;
/** A first step changes the wind by about this much. Progress is measured from here. */
const FIRST_CHANGE = 0.05;
/** A wake that swings changes the wind by up to about this much in a step. */
const LARGEST_SWING = 0.01;

/** A wind that is on its way to being steady, as `momentumFlow` returns it. */
export interface MomentumFlow {
  /** Takes one step toward the steady wind. */
  step(): void;
  /** Returns a copy of the wind as it is now. It has a warning until the flow has settled. */
  field(): WindField;
  /** The number of steps so far. */
  readonly steps: number;
  /** How much the last step changed the wind near the ground, as an RMS share of its speed. It is 1 at the start. */
  readonly change: number;
  /** Whether `change` is within the tolerance. */
  readonly settled: boolean;
}

export function startMomentumFlow(terrain: Terrain, problem: Problem): MomentumFlow {
  const {box, toward, roughness, conditions, tolerance} = problem;
  // The model has no buoyancy, so air flows along an even slope just as it does along a plain.
  const tilt = tiltOf(terrain, terrainBounds(terrain));
  const grid = flowGrid(levelled(terrain, tilt), box, toward, roughness);
  const solver = new FlowSolver(grid, conditions.roughness);
  const flow = {
    steps: 0,
    change: 1,
    settled: false,
    step(): void {
      flow.change = solver.step();
      flow.steps = solver.steps;
      flow.settled = flow.change <= tolerance;
    },
    field(): WindField {
      const warnings = [];
      if (grid.wasEased)
        warnings.push(`The momentum model cannot follow cliffs, so it eased them to a slope of ${STEEPEST}.`);
      if (!flow.settled) warnings.push(unsettledWarning(flow));
      const {at, turbulenceAt} = samplersOf(grid, solver.fields, {bounds: box.bounds, speed: conditions.speed});
      return {iterations: flow.steps, warnings, at: tilted(at, tilt), turbulenceAt};
    }
  };
  return flow;
}

function unsettledWarning({steps, change}: Pick<MomentumFlow, "steps" | "change">): string {
  const verdict =
    change > LARGEST_SWING
      ? "That is too much for it to be of any use."
      : "It is a fair guide, but its wakes may still be swinging or growing.";
  const share = Number((100 * change).toPrecision(2));
  return `The momentum model has not settled after ${steps} steps: the last changed the wind by ${share}%. ${verdict}`;
}

export function* solveMomentum(terrain: Terrain, problem: Problem): Progress<WindField> {
  yield 0;
  const flow = startMomentumFlow(terrain, problem);
  const maxSteps = Math.max(MIN_STEP_LIMIT, STEPS_PER_CELL * problem.box.columns);
  let done = 0;
  while (!flow.settled && flow.steps < maxSteps) {
    flow.step();
    const fall = Math.log(flow.change / FIRST_CHANGE) / Math.log(Math.min(0.5, problem.tolerance / FIRST_CHANGE));
    done = clamp(Math.max(flow.steps / maxSteps, fall), done, 1);
    yield done;
  }
  return flow.field();
}
