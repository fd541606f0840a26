// The wind simulation of the game Cities: Skylines II, rebuilt from public descriptions of it. They are not official.
import {clamp} from "../../plane.js";
import type {Box} from "../box.js";
import {type Terrain, heightAt} from "../terrain.js";

/** The fraction of a velocity that the game takes away in each pass. */
const LOSS = {air: 0.005, ground: 0.01, vertical: 0.1};
/** Velocity gained per unit of pressure difference. Above 1/6 or so, the waves in a 3D grid would grow. */
const PUSH = 0.15;

/**
 * A staggered grid: each cell has a pressure, and velocities on its west, south and lower faces. Velocities are in
 * cells per pass. Rows run north. The sides have a constant wind, and the floor and the lid are closed.
 */
export class AirGrid {
  readonly east: Float64Array;
  readonly north: Float64Array;
  readonly up: Float64Array;
  /** Every axis has one spare cell, to hold the velocity on the far side. */
  readonly rowStride: number;
  readonly layerStride: number;

  private readonly pressure: Float64Array;
  /** The fraction of each face that is under the ground. */
  private readonly buriedWest: Float32Array;
  private readonly buriedSouth: Float32Array;
  private readonly speedup: number;

  constructor(
    readonly box: Box,
    terrain: Terrain,
    wind: readonly [east: number, north: number],
    {accelerate = true}: {accelerate?: boolean} = {}
  ) {
    const {columns, rows, layers} = box;
    this.rowStride = columns + 1;
    this.layerStride = this.rowStride * (rows + 1);
    const size = this.layerStride * (layers + 1);
    [this.east, this.north, this.up, this.pressure] = Array.from({length: 4}, () => new Float64Array(size));
    [this.buriedWest, this.buriedSouth] = Array.from({length: 2}, () => new Float32Array(size));
    // Only the ratios of the losses shape the steady wind. Scaling them all until the longest wave is critically damped
    // reaches the same wind in about a tenth of the passes.
    const critical = (2 * Math.sqrt(PUSH) * Math.PI) / Math.max(columns, rows) / LOSS.air;
    this.speedup = accelerate ? Math.min(critical, 0.95 / LOSS.vertical) : 1;
    this.fill(terrain, wind);
  }

  /**
   * Pressure pushes the air through each face, and friction slows it. Buried faces feel less push and more friction.
   */
  updateVelocities(): void {
    const {east, north, up, pressure, buriedWest, buriedSouth, rowStride, layerStride, speedup} = this;
    const {columns, rows, layers} = this.box;
    for (let layer = 0; layer < layers; layer++) {
      for (let row = 0; row < rows; row++) {
        const first = layer * layerStride + row * rowStride;
        for (let cell = first; cell < first + columns; cell++) {
          const here = pressure[cell];
          if (cell > first) east[cell] = nextVelocity(east[cell], pressure[cell - 1] - here, buriedWest[cell], speedup);
          if (row > 0)
            north[cell] = nextVelocity(north[cell], pressure[cell - rowStride] - here, buriedSouth[cell], speedup);
          if (layer > 0)
            up[cell] = up[cell] * (1 - speedup * LOSS.vertical) + PUSH * (pressure[cell - layerStride] - here);
        }
      }
    }
  }

  /** Pressure falls in a cell that loses more air than it gains. Returns the size of that imbalance over all cells. */
  updatePressures(): number {
    const {east, north, up, pressure, rowStride, layerStride} = this;
    const {columns, rows, layers} = this.box;
    let squares = 0;
    for (let layer = 0; layer < layers; layer++) {
      for (let row = 0; row < rows; row++) {
        const first = layer * layerStride + row * rowStride;
        for (let cell = first; cell < first + columns; cell++) {
          const sideways = east[cell + 1] - east[cell] + north[cell + rowStride] - north[cell];
          const outflow = sideways + up[cell + layerStride] - up[cell];
          pressure[cell] -= outflow;
          squares += outflow * outflow;
        }
      }
    }
    return Math.sqrt(squares);
  }

  /** Starts from the wind that would blow if the ground only blocked it, which is already settled over flat land. */
  private fill(terrain: Terrain, [windEast, windNorth]: readonly [number, number]): void {
    const {bounds, columns, rows, layers, floor, top} = this.box;
    const [x0, y0, x1, y1] = bounds;
    const buried = (column: number, row: number, layer: number): number => {
      const ground = heightAt(terrain, x0 + (column / columns) * (x1 - x0), y0 + (row / rows) * (y1 - y0));
      return clamp(((ground - floor) / top) * layers - layer, 0, 1);
    };
    const slope = (this.speedup * LOSS.air) / PUSH;
    for (let layer = 0; layer < layers; layer++) {
      for (let row = 0; row <= rows; row++) {
        for (let column = 0; column <= columns; column++) {
          const cell = layer * this.layerStride + row * this.rowStride + column;
          this.buriedWest[cell] = buried(column, row + 0.5, layer);
          this.buriedSouth[cell] = buried(column + 0.5, row, layer);
          if (row < rows) this.east[cell] = windEast * openness(this.buriedWest[cell]);
          if (column < columns) this.north[cell] = windNorth * openness(this.buriedSouth[cell]);
          this.pressure[cell] = -slope * (windEast * column + windNorth * row);
        }
      }
    }
    this.balanceSides();
  }

  /** Scales the outflow through the sides to equal the inflow. Otherwise there would be no steady state. */
  private balanceSides(): void {
    const {columns, rows, layers} = this.box;
    const faces: {velocities: Float64Array; cell: number; outflow: number}[] = [];
    const add = (velocities: Float64Array, near: number, far: number): void => {
      faces.push(
        {velocities, cell: near, outflow: -velocities[near]},
        {velocities, cell: far, outflow: velocities[far]}
      );
    };
    for (let first = 0; first < layers * this.layerStride; first += this.layerStride) {
      for (let row = 0; row < rows; row++)
        add(this.east, first + row * this.rowStride, first + row * this.rowStride + columns);
      for (let column = 0; column < columns; column++)
        add(this.north, first + column, first + column + rows * this.rowStride);
    }
    const leaving = faces.reduce((sum, {outflow}) => sum + Math.max(0, outflow), 0);
    const entering = faces.reduce((sum, {outflow}) => sum + Math.max(0, -outflow), 0);
    for (const {velocities, cell, outflow} of faces) if (outflow > 0) velocities[cell] *= entering / leaving;
  }
}

/** A horizontal velocity after one pass, given the drop in pressure across its face and the fraction that is buried. */
function nextVelocity(velocity: number, drop: number, buried: number, speedup: number): number {
  const loss = speedup * (LOSS.air + buried * (LOSS.ground - LOSS.air));
  return velocity * (1 - loss) + PUSH * (1 - buried) * drop;
}

/** The settled flow through a partly buried face, over that through an open one with the same drop in pressure. */
function openness(buried: number): number {
  return ((1 - buried) * LOSS.air) / (LOSS.air + buried * (LOSS.ground - LOSS.air));
}
