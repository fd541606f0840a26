// A grid that is turned to face the wind, and whose layers follow the ground.
import {type Point, clamp, contains} from "../../plane.js";
import type {Box} from "../box.js";
import type {Roughness} from "../field.js";
import {type Terrain, heightAt} from "../terrain.js";
import {easeCliffs} from "./cliffs.js";
import {ROW_MULTIPLE, Slices} from "./slices.js";
import {facesAlong, facesUp} from "./spacing.js";

/** The slopes that decide the cells' sizes are measured at this many places each way. */
const SURVEY = 128;
/** Land whose slopes are all less than this gets nearly even cells. */
const GENTLE = 0.1;
/** A cell's ground is the mean of up to this many samples each way. */
const MOST_SAMPLES = 6;

/** Lengths are in metres. x runs downwind from the middle of the bounds, and y to the wind's left. */
export interface FlowGrid {
  slices: Slices;
  middle: Point;
  /** A unit vector along the wind. */
  toward: Point;
  xFaces: Float64Array;
  yFaces: Float64Array;
  /** The faces between layers, as shares of a column's depth. The last is the top of the ghost cell above the lid. */
  zFaces: Float64Array;
  /** The depth of air from the ground to the flat lid, and the roughness length. Column i, j is at `i * across + j`. */
  depths: Float64Array;
  roughness: Float64Array;
  /** Whether any cliff had to be made less steep. */
  wasEased: boolean;
}

export function flowGrid(terrain: Terrain, box: Box, toward: Point, roughness: Roughness): FlowGrid {
  const [x0, y0, x1, y1] = box.bounds;
  const [width, depth] = [x1 - x0, y1 - y0];
  const middle: Point = [(x0 + x1) / 2, (y0 + y1) / 2];
  const slices = new Slices(box.columns, ROW_MULTIPLE * Math.ceil(box.rows / ROW_MULTIPLE), box.layers);
  const [east, north] = toward.map(Math.abs);
  const halves: Point = [(east * width + north * depth) / 2, (north * width + east * depth) / 2];
  // A hill is felt about as far away as it is wide, so the grid's ends and sides are kept that far from the bounds.
  const side = Math.max(width, depth);
  const steepness = surveySlopes(terrain, box, {middle, toward}, halves);
  const xFaces = facesAlong(slices.along, halves[0], halves[0] + side, steepness[0]);
  const yFaces = facesAlong(slices.across, halves[1], halves[1] + side, steepness[1]);
  const plan = {slices, middle, toward, xFaces, yFaces};

  const ground = columnMeans(terrain, plan);
  const wasEased = easeCliffs(ground, xFaces, yFaces);
  const lengths =
    typeof roughness === "number"
      ? ground.map(() => roughness)
      : columnMeans({...terrain, heights: Float32Array.from(roughness, Math.log)}, plan).map(Math.exp);
  const [lowest, highest] = [Math.min, Math.max].map((pick) => ground.reduce((a, b) => pick(a, b)));
  // Land beyond the bounds may be higher than the lid that was asked for.
  const lid = Math.max(box.floor + box.top, highest + (highest - lowest) / 2);
  // The log law means nothing below the roughness length, so the lowest centre is kept above that.
  const first = Math.max(side / 1000, Math.E * lengths.reduce((a, b) => Math.max(a, b)));
  const zFaces = facesUp(slices.layers, first / (lid - lowest));
  return {...plan, zFaces, depths: ground.map((height) => lid - height), roughness: lengths, wasEased};
}

/** The heights of a column's centres, plus the roughness length. The last is that of the ghost cell above the lid. */
export function centersOf(zFaces: Float64Array, depth: number, roughness: number): Float64Array {
  const centers = new Float64Array(zFaces.length - 1);
  // A log profile has its mean speed 1/e of the way up the lowest layer.
  centers[0] = roughness + (zFaces[1] * depth) / Math.E;
  for (let k = 1; k < centers.length; k++) {
    centers[k] = Math.sqrt((zFaces[k] * depth + roughness) * (zFaces[k + 1] * depth + roughness));
  }
  return centers;
}

type Frame = Pick<FlowGrid, "middle" | "toward">;

function toTerrain({middle, toward: [east, north]}: Frame, x: number, y: number): Point {
  return [middle[0] + x * east - y * north, middle[1] + x * north + y * east];
}

/** The steepest slope on each line across the wind, and on each line along it, as shares of the steepest of all. */
function surveySlopes(terrain: Terrain, {bounds}: Box, frame: Frame, halves: Point): Float64Array[] {
  const [length, width] = halves.map((half) => (2 * half) / SURVEY);
  const placeOf = (i: number, j: number): Point => toTerrain(frame, i * length - halves[0], j * width - halves[1]);
  const heights = new Float64Array((SURVEY + 1) ** 2).map((_, node) =>
    heightAt(terrain, ...placeOf(Math.floor(node / (SURVEY + 1)), node % (SURVEY + 1)))
  );
  const [along, across] = [new Float64Array(SURVEY), new Float64Array(SURVEY)];
  for (let i = 0; i < SURVEY; i++) {
    for (let j = 0, node = i * (SURVEY + 1); j < SURVEY; j++, node++) {
      if (!contains(bounds, ...placeOf(i + 0.5, j + 0.5))) continue;
      const diagonal = heights[node + SURVEY + 2] - heights[node];
      const other = heights[node + SURVEY + 1] - heights[node + 1];
      const slope = Math.sqrt(((diagonal + other) / length) ** 2 + ((diagonal - other) / width) ** 2) / 2;
      along[i] = Math.max(along[i], slope);
      across[j] = Math.max(across[j], slope);
    }
  }
  const steepest = Math.max(GENTLE, ...along);
  return [along, across].map((slopes) => slopes.map((slope) => slope / steepest));
}

/** The mean of a terrain's values under each column. */
function columnMeans(terrain: Terrain, grid: Frame & Pick<FlowGrid, "slices" | "xFaces" | "yFaces">): Float64Array {
  const {along, across} = grid.slices;
  const samplesOf = (faces: Float64Array): number[][] =>
    Array.from(faces.subarray(1), (end, cell) => {
      const size = end - faces[cell];
      const count = clamp(Math.round(size / terrain.cellSize), 1, MOST_SAMPLES);
      return Array.from({length: count}, (_, sample) => faces[cell] + (size * (sample + 0.5)) / count);
    });
  const [xs, ys] = [samplesOf(grid.xFaces), samplesOf(grid.yFaces)];
  return new Float64Array(along * across).map((_, column) => {
    const [i, j] = [Math.floor(column / across), column % across];
    let sum = 0;
    for (const x of xs[i]) for (const y of ys[j]) sum += heightAt(terrain, ...toTerrain(grid, x, y));
    return sum / (xs[i].length * ys[j].length);
  });
}
