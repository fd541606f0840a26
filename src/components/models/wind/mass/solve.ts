// The least change to the inflow that lets no air appear or vanish. Sherman (1978) brought the method to terrain.
import {clamp} from "../../plane.js";
import type {Progress} from "../../progress.js";
import type {Box} from "../box.js";
import type {Inflow, WindField} from "../field.js";
import {cellSizeOf} from "../layout.js";
import {type Terrain, heightRange} from "../terrain.js";
import {levelled, tiltOf, tilted} from "../tilt.js";
import {assemblePoisson} from "./assemble.js";
import {correctedWind} from "./correction.js";
import {slopingGround} from "./ground.js";
import {multigridSolver} from "./multigrid.js";

const MAX_ITERATIONS = 500;
/** The fraction of the time that goes into cutting the cells. */
const ASSEMBLY_FRACTION = 0.3;

export function* solveMassConsistent(
  terrain: Terrain,
  box: Box,
  inflow: Inflow,
  tolerance: number,
  groundOf = slopingGround
): Progress<WindField> {
  const problem = assemblePoisson(groundOf(terrain, box), box, inflow);
  yield ASSEMBLY_FRACTION;
  const [width, depth] = cellSizeOf(box);
  const solver = multigridSolver(problem, width / depth);
  let iterations = 0;
  while (!(solver.residual() <= tolerance)) {
    if (++iterations > MAX_ITERATIONS) throw new Error(`the wind has not settled after ${MAX_ITERATIONS} iterations`);
    solver.iterate();
    yield ASSEMBLY_FRACTION + (1 - ASSEMBLY_FRACTION) * clamp(Math.log(solver.residual()) / Math.log(tolerance), 0, 1);
  }
  return {iterations, warnings: [], at: correctedWind(terrain, box, inflow, problem.grid, solver.potential)};
}

/** Solves over the land with its tilt taken out. The lid stays as far above the highest ground as it was. */
export function* solveOnTilt(terrain: Terrain, box: Box, inflow: Inflow, tolerance: number): Progress<WindField> {
  const tilt = tiltOf(terrain, box.bounds);
  const level = levelled(terrain, tilt);
  const [floor, highest] = heightRange(level, box.bounds);
  const headroom = box.floor + box.top - heightRange(terrain, box.bounds)[1];
  const top = level === terrain ? box.top : highest - floor + headroom;
  const field = yield* solveMassConsistent(level, {...box, floor, top}, inflow, tolerance);
  return {...field, at: tilted(field.at, tilt)};
}
