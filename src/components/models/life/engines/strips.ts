// The fast engines all divide the world into strips at least one reach tall, and each strip into narrow cells. With the
// particles sorted by cell, a particle's neighbours within one strip are a contiguous run of the arrays. An index
// into those sorted arrays is called a slot.
import type {Params} from "../scene.js";

/** Narrower cells fit the runs more tightly, but there are more of them to count. */
const CELLS_PER_REACH = 8;

export interface Strips {
  rows: number;
  columns: number;
  /** The longest rMax. */
  reach: number;
}

/** More cells than particles would cost more to clear than they save. */
export function maxCells(particleCount: number): number {
  return particleCount + 256;
}

/** Divides a world into strips that are one reach high, and each strip into narrow cells. */
export function stripsFor({width, height, rMax}: Pick<Params, "width" | "height" | "rMax">, count: number): Strips {
  const reach = Math.max(...Array.from(rMax));
  const most = maxCells(count);
  const fitting = Math.floor(Math.min(height / reach, Math.sqrt((most * height) / width), most));
  // With two rows, the strip above would also be the strip below, and its particles would count twice.
  const rows = fitting < 3 ? 1 : fitting;
  const columns = Math.max(1, Math.floor(Math.min((CELLS_PER_REACH * width) / reach, most / rows)));
  return {rows, columns, reach};
}

/**
 * In a world of several tiles, a cell with more particles than this turns on the neighbour lists of patch-search.ts.
 */
export const CROWDED_CELL = 64;
/** A tile's reach is longer by this share of the reach and of the world, which is more than a position's rounding. */
const MARGIN = {reach: 1e-3, world: 2 ** -20};

export interface Tile extends Strips {
  width: number;
  height: number;
  /** Whether the world is more than one tile. */
  repeats: boolean;
}

/**
 * The limit on cells makes them large in a vast world, so that one may hold a whole patch of particles. The remedy is
 * spatial hashing. The world is cut into equal tiles, each small enough for small cells, and all tiles share one set of
 * cells. Particles from different tiles then meet in a cell, and the test of distance tells them apart.
 */
export function tileFor(world: Pick<Params, "width" | "height" | "rMax">, count: number): Tile {
  const reach = (1 + MARGIN.reach) * Math.max(...Array.from(world.rMax)) + MARGIN.world * (world.width + world.height);
  const area = (maxCells(count) * reach * reach) / CELLS_PER_REACH;
  const fit = (size: number, wanted: number): number => size / Math.max(1, Math.floor(size / wanted));
  const height = fit(world.height, Math.max(Math.sqrt(area), area / world.width));
  const width = fit(world.width, area / height);
  const repeats = width < world.width || height < world.height;
  return {...stripsFor({width, height, rMax: repeats ? [reach] : world.rMax}, count), width, height, repeats};
}
