// Reads the wind between the cells of the momentum model's grid.
import {type Bounds, clamp, nearestIn} from "../../plane.js";
import {fractionalIndex} from "../box.js";
import type {WindField} from "../field.js";
import {type FlowGrid, centersOf} from "./grid.js";
import type {Fields} from "./kernel.js";

/** A cell's record has the velocity to the east, north and up, k, and its height as ln(1 + z / z0). */
const [ENERGY, LOG_HEIGHT, RECORD] = [3, 4, 5];

/** Copies the flow at the cells' centres, so that the kernel can go on or be freed. */
function recordsOf(grid: FlowGrid, fields: Fields, speed: number): Float32Array {
  const {u, v, fluxZ, energy, slopeX, slopeY, perLength, perWidth} = fields;
  const {slices, toward, zFaces, depths, roughness} = grid;
  const {across, layers, up, ahead} = slices;
  const records = new Float32Array(depths.length * layers * RECORD);
  for (let column = 0, at = 0; column < depths.length; column++) {
    const centers = centersOf(zFaces, depths[column], roughness[column]);
    const base = slices.base(Math.floor(column / across), column % across);
    for (let k = 0, cell = base; k < layers; k++, cell += up, at += RECORD) {
      const downwind = (u[cell] + u[cell + ahead]) / 2;
      const leftward = (v[cell] + v[cell + 1]) / 2;
      // The air climbs with its layer, and rises through it too.
      const through = ((fluxZ[cell] + fluxZ[cell + up]) / 2) * perLength[cell] * perWidth[cell];
      records[at] = speed * (downwind * toward[0] - leftward * toward[1]);
      records[at + 1] = speed * (downwind * toward[1] + leftward * toward[0]);
      records[at + 2] = speed * (through + slopeX[cell] * downwind + slopeY[cell] * leftward);
      records[at + ENERGY] = speed * speed * energy[cell];
      records[at + LOG_HEIGHT] = Math.log(centers[k] / roughness[column]);
    }
  }
  return records;
}

/** Blends the four nearest columns, each read at the same height above its own ground. */
export function samplersOf(
  grid: FlowGrid,
  fields: Fields,
  {bounds, speed}: {bounds: Bounds; speed: number}
): Required<Pick<WindField, "at" | "turbulenceAt">> {
  const {middle, toward, roughness} = grid;
  const {along, across, layers} = grid.slices;
  const records = recordsOf(grid, fields, speed);
  const [xs, ys] = [grid.xFaces, grid.yFaces].map((faces) => faces.subarray(1).map((face, i) => (face + faces[i]) / 2));
  const sums = new Float64Array(ENERGY + 1);

  /** The wind is nearly a straight line against the logarithm of height, and is taken to be one beyond the centres. */
  const addColumn = (column: number, aboveGround: number, weight: number): void => {
    const logHeight = Math.log1p(aboveGround / roughness[column]);
    let lower = column * layers * RECORD;
    for (let k = 2; k < layers && records[lower + RECORD + LOG_HEIGHT] < logHeight; k++) lower += RECORD;
    const [low, high] = [records[lower + LOG_HEIGHT], records[lower + RECORD + LOG_HEIGHT]];
    const within = clamp(logHeight, low, high);
    const share = (within - low) / (high - low);
    for (let part = 0; part <= ENERGY; part++) {
      const value = records[lower + part] + share * (records[lower + RECORD + part] - records[lower + part]);
      sums[part] += weight * value * (part === ENERGY ? 1 : logHeight / within);
    }
  };

  const sample = (x: number, y: number, aboveGround: number): Float64Array => {
    const place = nearestIn(bounds, x, y);
    const [east, north] = [place[0] - middle[0], place[1] - middle[1]];
    const ahead = fractionalIndex(xs, east * toward[0] + north * toward[1]);
    const left = fractionalIndex(ys, north * toward[0] - east * toward[1]);
    const i = Math.min(Math.floor(ahead), along - 2);
    const j = Math.min(Math.floor(left), across - 2);
    sums.fill(0);
    addColumn(i * across + j, aboveGround, (i + 1 - ahead) * (j + 1 - left));
    addColumn(i * across + j + 1, aboveGround, (i + 1 - ahead) * (left - j));
    addColumn((i + 1) * across + j, aboveGround, (ahead - i) * (j + 1 - left));
    addColumn((i + 1) * across + j + 1, aboveGround, (ahead - i) * (left - j));
    return sums;
  };

  return {
    at(x, y, aboveGround) {
      const found = sample(x, y, aboveGround);
      return [found[0], found[1], found[2]];
    },
    turbulenceAt: (x, y, aboveGround) => sample(x, y, aboveGround)[ENERGY]
  };
}
