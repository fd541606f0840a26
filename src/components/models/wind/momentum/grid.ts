// A grid that is turned to face the wind, and whose layers follow the ground.
import {type Bounds, type Point, clamp, contains} from "../../plane.js";
import {meanOf, minAndMax} from "../../statistics.js";
import type {Box} from "../box.js";
import type {Roughness} from "../field.js";
import {type Terrain, heightAt, heightRange, terrainBounds} from "../terrain.js";
import {easeCliffs} from "./cliffs.js";
import {ROW_MULTIPLE, Slices} from "./slices.js";
import {facesAlong, facesUp} from "./spacing.js";

/** An eddy is up to about this many times as long as its hill is high. */
const WAKE_LENGTH = 8;
/** The detailed area is at least this share of the terrain's longer side. */
const MIN_FOCUS = 1 / 12;
/** The slopes that decide the cells' sizes are measured at this many places each way. */
const SLOPE_SAMPLES = 128;
/** Land whose slopes are all less than this gets nearly even cells. */
const GENTLE = 0.1;
/** A cell's ground is the mean of up to this many samples each way. */
const MAX_GROUND_SAMPLES = 6;

/** Lengths are in metres. x runs downwind from the middle of the detailed area, and y to the wind's left. */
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

/** The grid covers the whole terrain, since any of it may steer the wind, and has its smallest cells in the bounds. */
export function flowGrid(terrain: Terrain, box: Box, toward: Point, roughness: Roughness): FlowGrid {
  const whole = terrainBounds(terrain);
  const [low, high] = heightRange(terrain);
  const focus = focusOf(box.bounds, whole, high - low);
  const middle: Point = [(focus[0] + focus[2]) / 2, (focus[1] + focus[3]) / 2];
  const frame = {middle, toward};
  const slices = new Slices(box.columns, ROW_MULTIPLE * Math.ceil(box.rows / ROW_MULTIPLE), box.layers);
  // A hill disturbs the wind about as far away as it is wide, and its wake must end before the outlet.
  const margin = clamp(WAKE_LENGTH * (high - low), longerSide(whole), 4 * longerSide(whole));
  const [halfExtents, reaches] = [halfExtentsOf(focus, frame), halfExtentsOf(whole, frame)];
  const steepness = steepnessProfiles(terrain, focus, frame, halfExtents);
  const xFaces = facesAlong(slices.along, halfExtents[0], reaches[0] + margin, steepness[0]);
  const yFaces = facesAlong(slices.across, halfExtents[1], reaches[1] + margin, steepness[1]);
  const plan = {slices, middle, toward, xFaces, yFaces};

  const ground = columnMeans(terrain, plan);
  levelEnds(ground, xFaces, reaches[0], margin);
  const wasEased = easeCliffs(ground, xFaces, yFaces);
  const lengths =
    typeof roughness === "number"
      ? ground.map(() => roughness)
      : columnMeans({...terrain, heights: Float32Array.from(roughness, Math.log)}, plan).map(Math.exp);
  const [lowest, highest] = minAndMax(ground);
  // The lid is closed, so a low one would squeeze the wind over the hills.
  const lid = lowest + Math.max(box.top, margin, 3 * (highest - lowest));
  // The log law means nothing below the roughness length, so the lowest centre is kept above that.
  const first = Math.max(longerSide(focus) / 1000, Math.E * minAndMax(lengths)[1]);
  const zFaces = facesUp(slices.layers, first / (lid - lowest));
  return {...plan, zFaces, depths: ground.map((height) => lid - height), roughness: lengths, wasEased};
}

function longerSide([x0, y0, x1, y1]: Bounds): number {
  return Math.max(x1 - x0, y1 - y0);
}

/**
 * Returns the area that gets the smallest cells. It is the bounds, cut back if they reach far beyond the terrain, and
 * enlarged if they are very small. Tiny cells need such short time steps that a hill's wake would never settle.
 */
function focusOf(bounds: Bounds, whole: Bounds, relief: number): Bounds {
  const side = longerSide(whole);
  const least = clamp((WAKE_LENGTH / 2) * relief, MIN_FOCUS * side, side);
  const [[x0, x1], [y0, y1]] = [0, 1].map((axis) => {
    const start = Math.max(bounds[axis], whole[axis] - side / 4);
    const end = Math.min(bounds[axis + 2], whole[axis + 2] + side / 4);
    const growth = Math.max(0, least - (end - start)) / 2;
    return [start - growth, end + growth];
  });
  return [x0, y0, x1, y1];
}

/** How far a rectangle reaches from the frame's middle, along the wind and across it. */
function halfExtentsOf([x0, y0, x1, y1]: Bounds, {middle, toward: [east, north]}: Frame): Point {
  const corners = [x0, x1].flatMap((x) => [y0, y1].map((y) => [x - middle[0], y - middle[1]]));
  return [
    Math.max(...corners.map(([x, y]) => Math.abs(x * east + y * north))),
    Math.max(...corners.map(([x, y]) => Math.abs(y * east - x * north)))
  ];
}

/** The wind that enters is that of flat land, so past the terrain each slice fades to its own mean height. */
function levelEnds(ground: Float64Array, xFaces: Float64Array, reach: number, margin: number): void {
  const across = ground.length / (xFaces.length - 1);
  for (let i = 0; i < xFaces.length - 1; i++) {
    // The fade ends short of the margin's end, so that the last slices are all level.
    const share = clamp((Math.abs(xFaces[i] + xFaces[i + 1]) / 2 - reach) / (0.7 * margin), 0, 1);
    const slice = ground.subarray(i * across, (i + 1) * across);
    const mean = meanOf(slice);
    slice.set(slice.map((height) => height + share * share * (3 - 2 * share) * (mean - height)));
  }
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
function steepnessProfiles(terrain: Terrain, bounds: Bounds, frame: Frame, halfExtents: Point): Float64Array[] {
  const [length, width] = halfExtents.map((half) => (2 * half) / SLOPE_SAMPLES);
  const placeOf = (i: number, j: number): Point =>
    toTerrain(frame, i * length - halfExtents[0], j * width - halfExtents[1]);
  const heights = new Float64Array((SLOPE_SAMPLES + 1) ** 2).map((_, node) =>
    heightAt(terrain, ...placeOf(Math.floor(node / (SLOPE_SAMPLES + 1)), node % (SLOPE_SAMPLES + 1)))
  );
  const [along, across] = [new Float64Array(SLOPE_SAMPLES), new Float64Array(SLOPE_SAMPLES)];
  for (let i = 0; i < SLOPE_SAMPLES; i++) {
    for (let j = 0, node = i * (SLOPE_SAMPLES + 1); j < SLOPE_SAMPLES; j++, node++) {
      if (!contains(bounds, ...placeOf(i + 0.5, j + 0.5))) continue;
      const diagonal = heights[node + SLOPE_SAMPLES + 2] - heights[node];
      const other = heights[node + SLOPE_SAMPLES + 1] - heights[node + 1];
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
      const count = clamp(Math.round(size / terrain.cellSize), 1, MAX_GROUND_SAMPLES);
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
