import {clamp, nearestIn} from "../../plane.js";
import type {Progress} from "../../progress.js";
import type {Box} from "../box.js";
import type {Inflow, Velocity, WindField} from "../field.js";
import {bilinear, cellSizeOf} from "../layout.js";
import {type Terrain, heightAt} from "../terrain.js";
import {AirGrid} from "./air.js";

const MAX_PASSES = 200_000;

/** Runs the game's two passes in turn until the imbalance is `tolerance` times what it was at first. */
export function* solveGameWind(terrain: Terrain, box: Box, inflow: Inflow, tolerance: number): Progress<WindField> {
  const [width, depth] = cellSizeOf(box);
  const inCells = [inflow.east / width, inflow.north / depth] as const;
  const air = new AirGrid(box, terrain, inCells);
  const start = air.updatePressures();
  // Over flat land the first imbalance is rounding error, which would never shrink.
  const goal = Math.max(tolerance * start, 1e-11 * Math.hypot(...inCells));
  let iterations = 0;
  for (let imbalance = start; imbalance > goal;) {
    if (++iterations > MAX_PASSES) throw new Error(`the wind has not settled after ${MAX_PASSES} passes`);
    air.updateVelocities();
    imbalance = air.updatePressures();
    yield clamp(Math.log(imbalance / start) / Math.log(tolerance), 0, 1);
  }

  const velocityAt = samplerOf(air);
  return {
    iterations,
    warnings: [],
    at(x, y, aboveGround) {
      // This model's inflow is the same at every height, so the profile is applied afterwards, as a factor.
      const scale = inflow.profile.at(aboveGround);
      const [east, north, up] = velocityAt(x, y, heightAt(terrain, ...nearestIn(box.bounds, x, y)) + aboveGround);
      return [scale * east, scale * north, scale * up];
    }
  };
}

/** The two layers whose middles are nearest to a height, and the upper one's weight in their blend. */
export function nearestLayers(
  {layers, floor, top}: Box,
  height: number
): [lower: number, upper: number, weight: number] {
  const place = clamp(((height - floor) / top) * layers - 0.5, 0, layers - 1);
  const lower = Math.floor(place);
  return [lower, Math.min(lower + 1, layers - 1), place - lower];
}

/** Each component is read from its own faces, so at a cell's centre it is the mean of two. */
function samplerOf(air: AirGrid): (x: number, y: number, height: number) => Velocity {
  const {box, layerStride} = air;
  const {bounds, columns, rows, layers, floor, top} = box;
  const [width, depth] = cellSizeOf(box);
  const [east, north, up] = [air.east, air.north, air.up].map((faces) =>
    Array.from({length: layers + 1}, (_, layer) => faces.subarray(layer * layerStride))
  );
  const blend = (lower: Float64Array, upper: Float64Array, weight: number, column: number, row: number): number =>
    (1 - weight) * bilinear(lower, columns + 1, rows + 1, column, row) +
    weight * bilinear(upper, columns + 1, rows + 1, column, row);

  return (x, y, height) => {
    const [column, row] = [(x - bounds[0]) / width, (y - bounds[1]) / depth];
    const [cellColumn, cellRow] = [clamp(column - 0.5, 0, columns - 1), clamp(row - 0.5, 0, rows - 1)];
    const [lower, upper, weight] = nearestLayers(box, height);
    const level = clamp(((height - floor) / top) * layers, 0, layers);
    return [
      width * blend(east[lower], east[upper], weight, column, cellRow),
      depth * blend(north[lower], north[upper], weight, cellColumn, row),
      (top / layers) * blend(up[Math.floor(level)], up[Math.ceil(level)], level % 1, cellColumn, cellRow)
    ];
  };
}
