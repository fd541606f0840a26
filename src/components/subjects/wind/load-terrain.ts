// A job: reading a large file takes seconds.
import {readTerrain} from "../../formats/terrain/read.js";
import type {TerrainOptions} from "../../formats/terrain/raster.js";
import {formatCount} from "../../models/input.js";
import {type Terrain, coarsened} from "../../models/wind/terrain.js";
import {type Source, bytesOf} from "../../kit/work/source.js";

/** Finer than a pane or a model's grid can show. */
const MOST_CELLS_ACROSS = 320;

export interface LoadedTerrain {
  terrain: Terrain;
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
