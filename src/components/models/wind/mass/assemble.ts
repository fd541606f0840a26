import {type Box, levelsOf} from "../box.js";
import type {Inflow} from "../field.js";
import {cellSizeOf} from "../layout.js";
import type {Ground} from "./ground.js";
import {type PoissonProblem, ConductanceGrid} from "./grid.js";

/** The distance across each face, between two cells' centres. At the box's edge it is from one centre to the face. */
export function spacingOf(box: Box): Record<"west" | "south" | "below", (index: number) => number> {
  const {columns, rows, layers} = box;
  const [width, depth] = cellSizeOf(box);
  const levels = levelsOf(box);
  return {
    west: (column) => (column === 0 || column === columns ? width / 2 : width),
    south: (row) => (row === 0 || row === rows ? depth / 2 : depth),
    below: (layer) => (levels[Math.min(layer + 1, layers)] - levels[Math.max(layer - 1, 0)]) / 2
  };
}

/** Passes the undisturbed horizontal wind through the open part of every face, and records each cell's divergence. */
export function assemblePoisson(ground: Ground, box: Box, inflow: Inflow): PoissonProblem {
  const {columns, rows, layers} = box;
  const [width, depth] = cellSizeOf(box);
  const levels = levelsOf(box);
  const spacing = spacingOf(box);
  const cut = new Float64Array(layers + 1);
  let divergence!: Float64Array;

  const connectSide = (grid: ConductanceGrid, side: "west" | "south", column: number, row: number): void => {
    const isWest = side === "west";
    const [breadth, speed] = isWest ? [depth, inflow.east] : [width, inflow.north];
    const distance = spacing[side](isWest ? column : row);
    const stride = isWest ? grid.columnStride : grid.rowStride;
    const [hasBehind, hasAhead] = isWest ? [column > 0, column < columns] : [row > 0, row < rows];
    const conductances = grid[side];
    ground.depths(side, column, row, levels, cut);
    let carried = 0;
    for (let layer = 0, cell = grid.base(column, row); layer < layers; layer++, cell++) {
      conductances[cell] = (breadth * (cut[layer + 1] - cut[layer])) / distance;
      // Integrating the profile keeps a thick layer from missing the slow air at its foot.
      const upToHere = inflow.profile.below(cut[layer + 1]);
      const flow = speed * breadth * (upToHere - carried);
      carried = upToHere;
      if (hasBehind) divergence[cell - stride] += flow;
      if (hasAhead) divergence[cell] -= flow;
    }
  };

  const connectLayers = (grid: ConductanceGrid, column: number, row: number): void => {
    const base = grid.base(column, row);
    ground.openings(column, row, levels, cut);
    for (let layer = 1; layer <= layers; layer++) {
      grid.below[base + layer] = (cut[layer] * width * depth) / spacing.below(layer);
    }
  };

  const grid = new ConductanceGrid(columns, rows, layers, (grid) => {
    divergence = grid.array();
    for (let row = 0; row <= rows; row++) {
      for (let column = 0; column <= columns; column++) {
        if (row < rows) connectSide(grid, "west", column, row);
        if (column < columns) connectSide(grid, "south", column, row);
        if (row < rows && column < columns) connectLayers(grid, column, row);
      }
    }
  });
  return {grid, divergence};
}
