import {checkNumber, checkObject, inFunction} from "../input.js";
import {warnOfUnknownOptions} from "../options.js";
import {type Progress, finish} from "../progress.js";
import {solveBoundaryLayer} from "./boundary/solve.js";
import type {WindField} from "./field.js";
import {solveGameWind} from "./game/solve.js";
import {solveOnTilt} from "./mass/solve.js";
import {type MomentumFlow, solveMomentum, startMomentumFlow} from "./momentum/solve.js";
import {type Model, type Problem, type WindOptions, problemOf} from "./options.js";
import type {Terrain} from "./terrain.js";

const ABOVE_GROUND = {min: 0};

const solvers: Record<Model, (terrain: Terrain, problem: Problem) => Progress<WindField>> = {
  boundaryLayer: (terrain, {box, inflow, shelter}) => solveBoundaryLayer(terrain, box, inflow, shelter),
  massConsistent: (terrain, {box, inflow, tolerance}) => solveOnTilt(terrain, box, inflow, tolerance),
  game: (terrain, {box, inflow, tolerance}) => solveGameWind(terrain, box, inflow, tolerance),
  momentum: solveMomentum
};

const WIND_OPTIONS = [
  "speed",
  "from",
  "roughness",
  "profile",
  "bounds",
  "grid",
  "top",
  "stretch",
  "shelter",
  "tolerance"
] as const;

/**
 * Solves for the steady wind over a terrain. Only the options `speed` and `from` are required.
 *
 * ```js
 * const heights = new Float32Array(32 * 32).map((_, i) => 80 * Math.exp(-(((i % 32) - 16) ** 2) / 30));
 * const ridge = {columns: 32, rows: 32, cellSize: 100, west: 0, south: 0, heights};
 * const field = solveWind(ridge, {speed: 8, from: 270});
 * const [east, north, up] = field.at(1650, 1600, 10); // faster than 8 m/s on the crest
 * ```
 */
export function solveWind(terrain: Terrain, options: WindOptions): WindField {
  warnOfUnknownOptions("solveWind", options, ["model", ...WIND_OPTIONS]);
  return inFunction("solveWind", () => finish(solveProblem(terrain, problemOf(terrain, options))));
}

/**
 * As `solveWind`, but a generator that yields the fraction done, from 0 to 1, and then returns the field. To cancel,
 * stop iterating. The arguments are checked on the first call of `next`.
 *
 * ```js
 * const terrain = {columns: 2, rows: 2, cellSize: 500, west: 0, south: 0, heights: Float32Array.of(0, 40, 0, 0)};
 * const steps = solveWindInSteps(terrain, {model: "massConsistent", speed: 8, from: 270, grid: [8, 8, 4]});
 * let step;
 * while (!(step = steps.next()).done) console.log(`${Math.round(100 * step.value)}%`);
 * const field = step.value;
 * ```
 */
export function* solveWindInSteps(terrain: Terrain, options: WindOptions): Progress<WindField> {
  warnOfUnknownOptions("solveWindInSteps", options, ["model", ...WIND_OPTIONS]);
  return yield* solveProblem(
    terrain,
    inFunction("solveWindInSteps", () => problemOf(terrain, options))
  );
}

function* solveProblem(terrain: Terrain, problem: Problem): Progress<WindField> {
  return withConditions(yield* solvers[problem.model](terrain, problem), problem);
}

/**
 * Starts the momentum model, to be stepped by hand while the flow develops. It takes the options of `solveWind`.
 *
 * ```js
 * const terrain = {columns: 2, rows: 2, cellSize: 500, west: 0, south: 0, heights: Float32Array.of(0, 40, 0, 0)};
 * const flow = momentumFlow(terrain, {speed: 8, from: 270, grid: [24, 16, 10]});
 * while (!flow.settled && flow.steps < 100) flow.step();
 * const [east, north, up] = flow.field().at(750, 750, 10);
 * ```
 */
export function momentumFlow(terrain: Terrain, options: Omit<WindOptions, "model">): MomentumFlow {
  warnOfUnknownOptions("momentumFlow", options, WIND_OPTIONS);
  return inFunction("momentumFlow", () => {
    const problem = problemOf(terrain, {...checkObject("options", options, "{speed, from}"), model: "momentum"});
    const flow = startMomentumFlow(terrain, problem);
    const {field} = flow;
    return Object.assign(flow, {field: () => withConditions(field(), problem)});
  });
}

/** Adds the conditions to a model's field, and makes its functions check their arguments. */
function withConditions(field: WindField, {conditions}: Problem): WindField {
  const checked =
    <Value>(read: (x: number, y: number, aboveGround: number) => Value): typeof read =>
    (x, y, aboveGround) =>
      read(checkNumber("x", x), checkNumber("y", y), checkNumber("aboveGround", aboveGround, ABOVE_GROUND));
  return {
    ...field,
    conditions,
    at: checked(field.at),
    ...(field.turbulenceAt && {turbulenceAt: checked(field.turbulenceAt)})
  };
}
