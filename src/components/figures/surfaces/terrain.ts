// Rebuilds a real terrain from a few of its heights, and measures how wrong each method is.
import type {FieldGrid} from "../../draw/field.js";
import {interpolator} from "../../models/mesh/interpolation/interpolator.js";
import {type Sampling, scatterPoints} from "../../models/mesh/sampling/scatter.js";
import type {Bounds} from "../../models/plane.js";
import {toPairs} from "../../models/polygon.js";
import type {Progress} from "../../models/progress.js";
import {minAndMax} from "../../models/statistics.js";
import {METHODS, type Surface, gridOver, levelsBetween, rootMeanSquare, sampleSurface, valuesOn} from "./sampling.js";

/** Heights that are 10 m apart, row by row from the top. */
interface Heights {
  /** The number of columns. */
  width: number;
  /** The number of rows. */
  height: number;
  /** The heights, in metres. */
  values: number[];
}

/** Where to sample the terrain. */
interface Survey {
  /** The number of places. */
  count: number;
  /** How to scatter them. */
  method: Sampling;
  /** The seed with which to scatter them. */
  seed: number;
}

/** The result of the job `rebuildTerrain`. Its lists are in the order of `interpolationNames`. */
interface Rebuilt {
  /** The places that were sampled. */
  points: Float64Array;
  /** The real terrain. */
  truth: Surface;
  /** Each method's surface. */
  surfaces: Surface[];
  /** Each method's surface minus the real one. */
  misses: Surface[];
  /** Each method's root-mean-square and largest error in metres, within the hull. */
  scores: {typical: number; worst: number}[];
}

interface Estimates {
  bounds: Bounds;
  grid: FieldGrid;
  points: Float64Array;
  heightAt(x: number, y: number): number;
  functions: ((x: number, y: number) => number)[];
  errors: Float64Array[];
}

const SPACING = 10;
const COUNTS = [30, 100, 300, 1000, 3000];

/** Samples a terrain and interpolates it. Each sample is moved to the middle of its cell, where the height is known. */
function estimateHeights({width, height, values}: Heights, {count, method, seed}: Survey): Estimates {
  const bounds: Bounds = [0, 0, SPACING * width, SPACING * height];
  const heightAt = (x: number, y: number): number =>
    values[(height - 1 - Math.floor(y / SPACING)) * width + Math.floor(x / SPACING)];
  const points = scatterPoints(count, {bounds, method, seed}).map(
    (value) => SPACING * (Math.floor(value / SPACING) + 0.5)
  );
  const heights = toPairs(points).map((point) => heightAt(...point));
  const functions = METHODS.map((each) => interpolator(points, heights, {method: each}));

  // All four are judged on the same ground: the hull, outside which two of them have no value.
  const grid = gridOver(bounds, width);
  const estimates = functions.map((at) => valuesOn(grid, at));
  const errors = estimates.map((own) =>
    own.map((value, cell) => (estimates.some((other) => Number.isNaN(other[cell])) ? NaN : value - values[cell]))
  );
  return {bounds, grid, heightAt, points, functions, errors};
}

/** Samples a terrain, and interpolates it by each method. */
export function rebuildTerrain(terrain: Heights, options: Survey): Rebuilt {
  const {bounds, grid, heightAt, points, functions, errors} = estimateHeights(terrain, options);
  // The heights are whole metres, and a contour at exactly the height of flat ground would be undefined.
  const levels = levelsBetween(...minAndMax(terrain.values)).map((level) => level + 0.01);
  return {
    points,
    truth: sampleSurface(heightAt, {bounds, levels, across: terrain.width}),
    surfaces: functions.map((at) => sampleSurface(at, {bounds, levels, across: 3 * terrain.width})),
    misses: errors.map((values) => ({grid, values: Float32Array.from(values), lines: new Float64Array(0)})),
    scores: errors.map((values) => ({
      typical: rootMeanSquare(values),
      worst: values.reduce((most, error) => (Math.abs(error) > most ? Math.abs(error) : most), 0)
    }))
  };
}

/** Gives each method's root-mean-square error for five numbers of samples, from 30 to 3,000. */
export function* terrainErrors(
  terrain: Heights,
  options: Omit<Survey, "count">
): Progress<{counts: number[]; errors: number[][]}> {
  const errors: number[][] = [];
  for (const count of COUNTS) {
    yield errors.length / COUNTS.length;
    errors.push(estimateHeights(terrain, {...options, count}).errors.map(rootMeanSquare));
  }
  return {counts: [...COUNTS], errors};
}
