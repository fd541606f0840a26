import {clamp, nearestIn} from "../../plane.js";
import {type Box, fractionalIndex, levelsOf} from "../box.js";
import type {Inflow, WindField} from "../field.js";
import {cellSizeOf} from "../layout.js";
import {type Terrain, heightAt} from "../terrain.js";
import {spacingOf} from "./assemble.js";
import type {ConductanceGrid} from "./grid.js";

/**
 * The inflow plus the potential's gradient. Only the gradient is read from the grid: the profile bends far too sharply
 * near the ground for any layers to follow it.
 */
export function correctedWind(
  terrain: Terrain,
  box: Box,
  inflow: Inflow,
  grid: ConductanceGrid,
  potential: Float64Array
): WindField["at"] {
  const {bounds, columns, rows} = box;
  const {columnStride, rowStride} = grid;
  const [width, depth] = cellSizeOf(box);
  const levels = levelsOf(box);
  const middles = levels.subarray(1).map((level, layer) => (level + levels[layer]) / 2);
  const [east, north, up] = gradientsOf(box, grid, potential);
  const origin = grid.base(0, 0);

  // Thanks to the ghost cells, a neighbour of weight zero can always be read.
  const blend = (faces: Float32Array, column: number, row: number, layer: number): number => {
    const cell = origin + Math.floor(row) * rowStride + Math.floor(column) * columnStride + Math.floor(layer);
    const across = column - Math.floor(column);
    const above = layer - Math.floor(layer);
    const near = blendInRow(faces, cell, columnStride, across, above);
    return near + (row - Math.floor(row)) * (blendInRow(faces, cell + rowStride, columnStride, across, above) - near);
  };

  return (x, y, aboveGround) => {
    const column = clamp((x - bounds[0]) / width, 0, columns);
    const row = clamp((y - bounds[1]) / depth, 0, rows);
    const cellColumn = clamp(column - 0.5, 0, columns - 1);
    const cellRow = clamp(row - 0.5, 0, rows - 1);
    const height = heightAt(terrain, ...nearestIn(bounds, x, y)) + aboveGround;
    const layer = fractionalIndex(middles, height);
    const growth = inflow.profile.at(aboveGround);
    return [
      growth * inflow.east + blend(east, column, cellRow, layer),
      growth * inflow.north + blend(north, cellColumn, row, layer),
      blend(up, cellColumn, cellRow, fractionalIndex(levels, height))
    ];
  };
}

function blendInRow(faces: Float32Array, cell: number, stride: number, across: number, above: number): number {
  const left = faces[cell] + above * (faces[cell + 1] - faces[cell]);
  const right = faces[cell + stride] + above * (faces[cell + stride + 1] - faces[cell + stride]);
  return left + across * (right - left);
}

/** The gradient across each cell's west, south and lower face. */
function gradientsOf(box: Box, grid: ConductanceGrid, potential: Float64Array): Float32Array[] {
  const {columns, rows, layers} = box;
  const spacing = spacingOf(box);
  const strides = {west: grid.columnStride, south: grid.rowStride, below: 1};

  return (["west", "south", "below"] as const).map((face) => {
    const [conductances, stride] = [grid[face], strides[face]];
    // Longer than the grid, to cover the neighbours of the last faces.
    const gradients = new Float32Array(grid.size + 2 * grid.rowStride);
    for (let row = 0; row <= rows; row++) {
      for (let column = 0; column <= columns; column++) {
        const base = grid.base(column, row);
        const highest = face === "below" ? layers : layers - 1;
        let layer = highest;
        for (; layer >= 0 && conductances[base + layer] > 0; layer--) {
          const distance = spacing[face](face === "west" ? column : face === "south" ? row : layer);
          gradients[base + layer] = (potential[base + layer] - potential[base + layer - stride]) / distance;
        }
        if (layer < 0 || layer === highest) continue;
        // Interpolation near the ground also reads buried faces, so extrapolate the gradient one layer down.
        const lowest = gradients[base + layer + 1];
        const trend = layer + 2 <= highest ? (lowest - gradients[base + layer + 2]) / box.stretch : 0;
        gradients.fill(lowest + trend, base, base + layer + 1);
      }
    }
    return gradients;
  });
}
