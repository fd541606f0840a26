import {checkNumber, inFunction} from "../input.js";
import {type Progress, finish} from "../progress.js";
import {solveBoundaryLayer} from "./boundary/solve.js";
import type {WindField} from "./field.js";
import {solveGameWind} from "./game/solve.js";
import {solveMassConsistent} from "./mass/solve.js";
import {type WindOptions, problemOf} from "./options.js";
import type {Terrain} from "./terrain.js";

const ABOVE_GROUND = {min: 0};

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
  return inFunction("solveWind", () => finish(solveWindInSteps(terrain, options)));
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
  const {model, conditions, box, inflow, shelter, tolerance} = inFunction("solveWindInSteps", () =>
    problemOf(terrain, options)
  );
  const field = yield* model === "boundaryLayer"
    ? solveBoundaryLayer(terrain, box, inflow, shelter)
    : (model === "game" ? solveGameWind : solveMassConsistent)(terrain, box, inflow, tolerance);
  return {
    ...field,
    conditions,
    at: (x, y, aboveGround) =>
      field.at(checkNumber("x", x), checkNumber("y", y), checkNumber("aboveGround", aboveGround, ABOVE_GROUND))
  };
}
