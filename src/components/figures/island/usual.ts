import type {IslandSettings, WindSettings} from "../../models/island/island.js";

/** The chapter's island, with any changes. A wind that is not described is a fresh westerly. */
export function islandWith(changes: Partial<IslandSettings>, ...winds: Partial<WindSettings>[]): IslandSettings {
  return {
    ...{seed: 6, cells: 6000, land: 0.4, dabs: []},
    ...changes,
    winds: winds.map(({speed = 8, from = 270, model = "boundaryLayer"}) => ({speed, from: from % 360, model}))
  };
}
