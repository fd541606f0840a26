import {clamp} from "../../plane.js";
import {type Layout, cellSizeOf} from "../layout.js";
import {type Terrain, heightAt} from "../terrain.js";

/** More pieces than this along a cell's side no longer change the wind. */
const MAX_PIECES = 4;

/** How the ground cuts the faces of each column. Rows run north. Each method fills `out` for every level. */
export interface Ground {
  /** The mean depth of air between the ground and the level, on the column's west or south side. */
  depths(side: "west" | "south", column: number, row: number, levels: Float64Array, out: Float64Array): void;
  /** The fraction of the column's area where the level is above the ground. */
  openings(column: number, row: number, levels: Float64Array, out: Float64Array): void;
}

/** The ground as small flat triangles, which cut each face exactly. */
export function slopingGround(terrain: Terrain, layout: Layout): Ground {
  const [width, depth] = cellSizeOf(layout);
  const pieces = clamp(Math.round(Math.max(width, depth) / terrain.cellSize), 1, MAX_PIECES);
  const stride = layout.columns * pieces + 1;
  const [west, south] = layout.bounds;
  const heights = new Float64Array(stride * (layout.rows * pieces + 1)).map((_, node) =>
    heightAt(terrain, west + ((node % stride) * width) / pieces, south + (Math.floor(node / stride) * depth) / pieces)
  );

  const addTriangle = (a: number, b: number, c: number, levels: Float64Array, out: Float64Array): void => {
    const low = Math.min(a, b, c);
    const high = Math.max(a, b, c);
    const middle = Math.max(Math.min(a, b), Math.min(Math.max(a, b), c));
    for (let index = levels.length - 1; index >= 0 && levels[index] > low; index--) {
      out[index] += fractionUnder(levels[index], low, middle, high) / (2 * pieces * pieces);
    }
  };

  return {
    depths(side, column, row, levels, out) {
      const along = side === "west" ? stride : 1;
      out.fill(0);
      for (let piece = 0, node = (row * stride + column) * pieces; piece < pieces; piece++, node += along) {
        const low = Math.min(heights[node], heights[node + along]);
        const high = Math.max(heights[node], heights[node + along]);
        for (let index = levels.length - 1; index >= 0 && levels[index] > low; index--) {
          out[index] += depthUnder(levels[index], low, high) / pieces;
        }
      }
    },
    openings(column, row, levels, out) {
      out.fill(0);
      for (let up = 0; up < pieces; up++) {
        const first = (row * pieces + up) * stride + column * pieces;
        for (let node = first; node < first + pieces; node++) {
          addTriangle(heights[node], heights[node + 1], heights[node + stride + 1], levels, out);
          addTriangle(heights[node], heights[node + stride], heights[node + stride + 1], levels, out);
        }
      }
    }
  };
}

/** The mean depth of air under a level, along a straight slope. */
function depthUnder(level: number, low: number, high: number): number {
  return level >= high ? level - (low + high) / 2 : (level - low) ** 2 / (2 * (high - low));
}

/** The fraction of a flat triangle that lies under a level, given the heights of its corners. */
function fractionUnder(level: number, low: number, middle: number, high: number): number {
  if (level >= high) return 1;
  if (level <= middle) return (level - low) ** 2 / ((middle - low) * (high - low));
  return 1 - (high - level) ** 2 / ((high - middle) * (high - low));
}

/** Stair-step ground, for comparison: a cell is solid if its centre is buried, and otherwise all air. */
export function steppedGround(terrain: Terrain, layout: Layout): Ground {
  const [width, depth] = cellSizeOf(layout);
  const [west, south] = layout.bounds;
  const stepAt = (column: number, row: number, levels: Float64Array): number => {
    const height = heightAt(terrain, west + (column + 0.5) * width, south + (row + 0.5) * depth);
    return levels.find((level, index) => !((level + levels[index + 1]) / 2 <= height))!;
  };
  return {
    depths(side, column, row, levels, out) {
      const beside = side === "west" ? stepAt(column - 1, row, levels) : stepAt(column, row - 1, levels);
      const step = Math.max(beside, stepAt(column, row, levels));
      levels.forEach((level, index) => (out[index] = Math.max(0, level - step)));
    },
    openings(column, row, levels, out) {
      const step = stepAt(column, row, levels);
      levels.forEach((level, index) => (out[index] = level > step ? 1 : 0));
    }
  };
}
