// The choices that the page makes and the job carries out.
import type {IslandSettings, WindSettings} from "../../models/island/island.js";

/** What an island's cells can be coloured by, as the options of a `choice`. */
export const coloringNames = {biomes: "Biomes", rain: "Rain", vapor: "Vapour"};

export type Coloring = keyof typeof coloringNames;

/**
 * Gives the settings of the chapter's island, with any changes, under the given winds. The island defaults to seed 6,
 * 6,000 cells, a land share of 0.4 and no painting. A wind defaults to 8 m/s from 270°, by the boundary-layer model.
 *
 * ```js
 * islandWith({cells: 2000}, {from: 225}, {from: 45})
 * ```
 */
export function islandWith(changes: Partial<IslandSettings>, ...winds: Partial<WindSettings>[]): IslandSettings {
  return {
    seed: 6,
    cells: 6000,
    land: 0.4,
    dabs: [],
    ...changes,
    winds: winds.map(({speed = 8, from = 270, model = "boundaryLayer"}) => ({speed, from: from % 360, model}))
  };
}
