// Grey images to stipple: a ball, and one that the reader paints.
import type {Bounds} from "../../models/plane.js";
import {toPairs} from "../../models/polygon.js";

/** An image in shades of grey. */
export interface GrayImage {
  /** Its width in pixels. */
  columns: number;
  /** Its height in pixels. */
  rows: number;
  /** The darkness of each pixel, row by row from the top, from 0 for white to 1 for black. */
  values: Float32Array;
}

const SIDE = 256;

export const BRUSH_RADIUS = 70;

/** The bounds that an image covers. Their longer side is 1000. */
export function boundsOf({columns, rows}: GrayImage): Bounds {
  const scale = 1000 / Math.max(columns, rows);
  return [0, 0, columns * scale, rows * scale];
}

function shade(darknessAt: (x: number, y: number) => number): GrayImage {
  const at = (index: number): number => ((index + 0.5) * 1000) / SIDE;
  const values = new Float32Array(SIDE * SIDE).map((_, pixel) =>
    darknessAt(at(pixel % SIDE), 1000 - at(Math.floor(pixel / SIDE)))
  );
  return {columns: SIDE, rows: SIDE, values};
}

/** A ball on a table, lit from the upper left. */
export function ball(): GrayImage {
  return shade((x, y) => {
    const [across, up] = [(x - 450) / 330, (y - 560) / 330];
    const toward = Math.sqrt(1 - across ** 2 - up ** 2);
    // Outside the ball, the square root is NaN and this test fails.
    if (toward >= 0)
      return (
        0.06 + 0.9 * (1 - Math.max(0, -0.5 * across + 0.6 * up + 0.62 * toward)) ** 1.3 - 0.35 * Math.max(0, -up) ** 4
      );
    const shadow = Math.hypot((x - 600) / 350, (y - 240) / 105);
    return y < 380 ? 0.05 + 0.85 / (1 + Math.exp(9 * (shadow - 0.85))) : 0;
  });
}

/** A pale ground with a soft dab of ink at each point. */
export function painting(dabs: number[]): GrayImage {
  const {values, ...size} = shade(() => 0.1);
  const reach = (2 * BRUSH_RADIUS * SIDE) / 1000;
  for (const [x, y] of toPairs(dabs)) {
    const [column, row] = [(x * SIDE) / 1000, ((1000 - y) * SIDE) / 1000];
    for (let j = Math.max(0, Math.ceil(row - reach)); j < Math.min(SIDE, row + reach); j++) {
      for (let i = Math.max(0, Math.ceil(column - reach)); i < Math.min(SIDE, column + reach); i++) {
        const ink = 0.5 * Math.exp((-8 * ((i - column) ** 2 + (j - row) ** 2)) / reach ** 2);
        values[j * SIDE + i] += ink * (1 - values[j * SIDE + i]);
      }
    }
  }
  return {...size, values};
}
