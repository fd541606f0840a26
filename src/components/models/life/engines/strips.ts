// The fast engines all divide the world into strips at least one reach tall, and each strip into narrow cells. With the
// particles sorted by cell, a particle's neighbours within one strip are a contiguous run of the arrays.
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
