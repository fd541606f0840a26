// No model knows the land past the terrain's edges. Whether it mirrors the terrain, leaves its sides open or carries on
// level, a plain slope would act as the flank of a great hill. So the slope of the whole region is taken out before
// the solve, and put back afterwards.
import {type Bounds, type Point, clamp} from "../plane.js";
import type {WindField} from "./field.js";
import {type Terrain, heightAt} from "./terrain.js";

/** An edge's slope is measured over this share of the way across, at this many places along it. */
const EDGE_WIDTH = 1 / 16;
const SAMPLES = 64;

/** The part of the bounds that lies between the centres of the terrain's outermost cells. */
function withinCenters({columns, rows, cellSize, west, south}: Terrain, [x0, y0, x1, y1]: Bounds): Bounds {
  const inX = (x: number): number => clamp(x, west + cellSize / 2, west + (columns - 0.5) * cellSize);
  const inY = (y: number): number => clamp(y, south + cellSize / 2, south + (rows - 0.5) * cellSize);
  return [inX(x0), inY(y0), inX(x1), inY(y1)];
}

/**
 * The slope to the east and to the north that the land seems to keep beyond the bounds. It must both rise from one edge
 * to the other and still be rising at the edges, so a hill on a plain has no tilt, and nor has a step between two
 * plains.
 */
export function tiltOf(terrain: Terrain, bounds: Bounds): Point {
  const [x0, y0, x1, y1] = withinCenters(terrain, bounds);
  const height = (east: number, north: number): number =>
    heightAt(terrain, x0 + east * (x1 - x0), y0 + north * (y1 - y0));
  return [tiltAlong(x1 - x0, height), tiltAlong(y1 - y0, (along, across) => height(across, along))];
}

function tiltAlong(length: number, height: (along: number, across: number) => number): number {
  const [start, nearStart, nearEnd, end] = [0, EDGE_WIDTH, 1 - EDGE_WIDTH, 1].map((along) => {
    let sum = 0;
    for (let sample = 0.5; sample < SAMPLES; sample++) sum += height(along, sample / SAMPLES);
    return sum / SAMPLES;
  });
  const [overall, atEdges] = [end - start, (nearStart - start + end - nearEnd) / (2 * EDGE_WIDTH)];
  if (overall * atEdges <= 0) return 0;
  return (Math.abs(overall) < Math.abs(atEdges) ? overall : atEdges) / length;
}

/** The terrain without a tilt, which is the terrain itself if there is none. */
export function levelled(terrain: Terrain, [east, north]: Point): Terrain {
  if (east === 0 && north === 0) return terrain;
  const {columns, rows, cellSize} = terrain;
  const heights = new Float32Array(columns * rows);
  for (let row = 0, cell = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++, cell++) {
      heights[cell] = terrain.heights[cell] - cellSize * (east * (column - columns / 2) + north * (rows / 2 - row));
    }
  }
  return {...terrain, heights};
}

/** Puts the tilt back, by adding the upward speed of air that follows it. This conserves mass. */
export function tilted(at: WindField["at"], [eastward, northward]: Point): WindField["at"] {
  return (x, y, aboveGround) => {
    const [east, north, up] = at(x, y, aboveGround);
    return [east, north, up + east * eastward + north * northward];
  };
}
