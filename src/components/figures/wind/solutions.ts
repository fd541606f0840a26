// A worker caches its solutions between jobs, so that another height or speed does not solve the wind again.
import {type Progress, phase} from "../../models/progress.js";
import type {Wind} from "../../models/wind/compass.js";
import {DEFAULT_ROUGHNESS, type WindField, gustSize, profiles} from "../../models/wind/field.js";
import {type Layout, tabulate} from "../../models/wind/layout.js";
import type {Model, WindOptions} from "../../models/wind/options.js";
import {solveWindInSteps} from "../../models/wind/solve.js";
import type {Terrain} from "../../models/wind/terrain.js";
import {
  type Basis,
  SAMPLE_HEIGHT,
  type WindMap,
  type WindMapOptions,
  mapForWind,
  windMap
} from "../../models/wind/wind-map.js";

/** The solvers' tolerance. No figure could show a smaller error. */
export const TOLERANCE = 1e-3;

/** The wind to solve for, and where to read it. */
export interface Conditions extends Wind {
  /** The height above the ground at which the wind is read, in metres. It defaults to 25. */
  height?: number;
  /** The roughness length of the ground, in metres. It defaults to 0.03, which is open grass. */
  roughness?: number;
}

const solutions = new Map<string, {heights: Float32Array; key: string; field: WindField}>();

/** Solves a wind, unless the last call with this slot's name had the same terrain and options. */
export function* solvedField(slot: string, terrain: Terrain, options: WindOptions): Progress<WindField> {
  const {heights, ...place} = terrain;
  const key = JSON.stringify([place, options]);
  const last = solutions.get(slot);
  if (last?.key === key && last.heights.every((height, cell) => height === heights[cell])) return last.field;
  // The momentum model's tolerance limits the change in a step, and not the error, so that model keeps its default.
  const tolerance = options.model === "momentum" ? undefined : TOLERANCE;
  const field = yield* solveWindInSteps(terrain, {tolerance, ...options});
  solutions.set(slot, {heights, key, field});
  return field;
}

/** This grid converges far sooner than the game's own. It is for figures that are only about the map. */
export const QUICK_GRID: WindOptions["grid"] = [32, 32, 16];

/** The game's maps for winds that blow east and north. */
export function* gameBasis(terrain: Terrain, options: WindMapOptions, grid?: WindOptions["grid"]): Progress<Basis> {
  const solve = (from: number): Progress<WindField> =>
    solvedField(`game ${from}`, terrain, {model: "game", profile: "uniform", speed: 1, from, grid});
  const eastward = yield* phase(solve(270), 0, 0.5);
  const northward = yield* phase(solve(180), 0.5, 1);
  return [windMap(eastward, options), windMap(northward, options)];
}

/** The speed over flat ground. */
export function usualSpeed({speed, height = SAMPLE_HEIGHT, roughness = DEFAULT_ROUGHNESS}: Conditions): number {
  return speed * profiles.log(roughness).at(height);
}

/** Gives one model's map. It solves for a wind of 1 m/s and scales that, so another speed needs no new solve. */
export function* solvedMap(
  terrain: Terrain,
  model: Model,
  conditions: Conditions,
  layout: Layout
): Progress<{map: WindMap; gusts?: Float32Array; warnings: readonly string[]}> {
  const {speed, from, height, roughness} = conditions;
  const options = {...layout, aboveGround: height};
  if (model === "game")
    return {map: mapForWind(yield* gameBasis(terrain, options), {speed: usualSpeed(conditions), from}), warnings: []};
  const field = yield* solvedField(model, terrain, {model, speed: 1, from, roughness});
  const map = windMap(field, options);
  const {turbulenceAt} = field;
  return {
    gusts: turbulenceAt && tabulate(layout, (x, y) => speed * gustSize(turbulenceAt(x, y, height ?? SAMPLE_HEIGHT))),
    map: {...map, east: map.east.map((east) => speed * east), north: map.north.map((north) => speed * north)},
    warnings: field.warnings
  };
}
