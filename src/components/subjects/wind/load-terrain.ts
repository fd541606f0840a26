// This runs in a worker, because reading a large file takes seconds.
import type {TerrainOptions} from "../../formats/terrain/raster.js";
import {readTerrain} from "../../formats/terrain/read.js";
import {type Source, bytesOf} from "../../kit/work/source.js";
import {formatCount} from "../../models/input.js";
import {type Terrain, coarsened} from "../../models/wind/terrain.js";

/** A terrain is averaged down to this size, which is still finer than a pane or a model's grid. */
const MOST_CELLS_ACROSS = 320;

/** A terrain that was read from the reader's file. */
export interface LoadedTerrain {
  /** The terrain, averaged down to at most 320 cells across. */
  terrain: Terrain;
  /** A sentence for each thing that had to be guessed or changed. */
  warnings: string[];
}

export async function loadTerrain(source: Source, options: TerrainOptions): Promise<LoadedTerrain> {
  const {terrain: whole, warnings} = await readTerrain(await bytesOf(source), source.name, options);
  const terrain = coarsened(whole, MOST_CELLS_ACROSS);
  const [before, after] = [whole, terrain].map(({columns, rows}) => `${formatCount(columns)} by ${formatCount(rows)}`);
  if (terrain !== whole)
    warnings.push(`${source.name}: for this page, its ${before} heights were averaged into ${after}`);
  return {terrain, warnings};
}
