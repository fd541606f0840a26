import {createNoise2D} from "simplex-noise";
import {InputError, checkChoice, checkNumber, checkNumbers, formatCount, quote} from "../input.js";
import type {Bounds} from "../plane.js";
import {seededRandom} from "../random.js";
import {type Terrain, heightRange, squareTerrain, terrainBounds} from "./terrain.js";

const SAMPLES_ACROSS = 160;

/** A bell-shaped hill of height 1, given the distances from its top in units of its width. */
const bell = (across: number, along: number): number => Math.exp(-across * across - along * along);

const noise = createNoise2D(seededRandom(7));

/** Heights from 0 to about 1, over a map that runs from 0 to 1 each way. */
const shapes = {
  hill: (x, y) => bell((x - 0.5) / 0.14, (y - 0.5) / 0.14),
  ridge: (x, y) => bell((x - 0.5) / 0.12, ((y - 0.5) / 0.34) ** 3),
  pass: (x, y) => bell((x - 0.5) / 0.13, (y - 0.3) / 0.125) + bell((x - 0.5) / 0.13, (y - 0.7) / 0.125),
  island: (x, y) => {
    const roughness = 1.1 + 0.4 * noise(3 * x, 3 * y) + 0.07 * noise(8 * x + 9, 8 * y);
    return Math.max(0, roughness * bell((x - 0.5) / 0.3, (y - 0.5) / 0.27) - 0.2) ** 1.2;
  },
  flat: () => 0
} satisfies Record<string, (x: number, y: number) => number>;

export type Landscape = keyof typeof shapes;

/**
 * Returns one of the book's landscapes: "hill", "ridge", "pass", "island" or "flat". It is `size` metres across (by
 * default 4,000), and its highest point is `summit` metres up.
 */
export function landscape(name: Landscape, {summit, size = 4000}: {summit: number; size?: number}): Terrain {
  const shape: (x: number, y: number) => number =
    shapes[checkChoice("landscape", name, Object.keys(shapes) as Landscape[])];
  checkNumber("summit", summit, {min: 0, max: 9000});
  const terrain = squareTerrain(size, SAMPLES_ACROSS, (x, y) => shape(x / size, y / size));
  const highest = heightRange(terrain)[1] || 1;
  return {...terrain, heights: terrain.heights.map((height) => (summit * height) / highest)};
}

/** One touch of a brush, in metres. A negative height digs. */
interface Dab {
  x: number;
  y: number;
  radius: number;
  height: number;
}

/** The terrain with a smooth mound added for each dab. */
export function sculpted(terrain: Terrain, dabs: readonly Dab[]): Terrain {
  const {columns, rows, cellSize, west, south} = terrain;
  const heights = terrain.heights.slice();
  for (const {x, y, radius, height} of dabs) {
    const [middleColumn, middleRow] = [(x - west) / cellSize - 0.5, rows - 0.5 - (y - south) / cellSize];
    const reach = radius / cellSize;
    const [left, right] = [Math.max(0, Math.ceil(middleColumn - reach)), Math.min(columns, middleColumn + reach)];
    for (let row = Math.max(0, Math.ceil(middleRow - reach)); row < Math.min(rows, middleRow + reach); row++) {
      for (let column = left; column < right; column++) {
        const inside = 1 - ((column - middleColumn) ** 2 + (row - middleRow) ** 2) / (reach * reach);
        if (inside > 0) heights[row * columns + column] += height * inside * inside * inside;
      }
    }
  }
  return {...terrain, heights};
}

/** A painting is measured in thousandths of the terrain's longer side, so that it fits any terrain. */
export function paintingUnit([x0, y0, x1, y1]: Bounds): number {
  return Math.max(x1 - x0, y1 - y0) / 1000;
}

const [DAB_RADIUS, DAB_HEIGHT] = [120, 4];
export const MAX_DABS = 10_000;
export const DAB_LIMITS = {min: -10_000, max: 10_000};

/** A painting has an x, a y and 1 or -1 for each dab, which raises or lowers the ground. Returns a checked copy. */
export function checkPainting(field: string, painting: unknown, most = MAX_DABS): number[] {
  if (!Array.isArray(painting) || painting.length % 3 !== 0) {
    throw new InputError(`${field} is ${quote(painting)}; use a list with an x, a y and 1 or -1 for each dab`);
  }
  if (painting.length > 3 * most) {
    throw new InputError(`${field} has ${formatCount(painting.length / 3)} dabs; the limit is ${formatCount(most)}`);
  }
  checkNumbers(field, painting, painting.length, DAB_LIMITS);
  const odd = painting.findIndex((value, i) => i % 3 === 2 && Math.abs(value) !== 1);
  if (odd !== -1) throw new InputError(`${field}[${odd}] is ${painting[odd]}; use 1 to raise or -1 to lower`);
  return [...painting];
}

/** The terrain with a painting on it. With nothing painted, it is the terrain itself. */
export function painted(terrain: Terrain, painting: readonly number[], strength = 1): Terrain {
  if (painting.length === 0) return terrain;
  const unit = paintingUnit(terrainBounds(terrain));
  const dabs = Array.from({length: painting.length / 3}, (_, dab) => ({
    x: terrain.west + painting[3 * dab] * unit,
    y: terrain.south + painting[3 * dab + 1] * unit,
    radius: DAB_RADIUS * unit,
    height: painting[3 * dab + 2] * strength * DAB_HEIGHT * unit
  }));
  return sculpted(terrain, dabs);
}
