import {readIsland} from "../../formats/map/island.js";
import {type Source, bytesOf} from "../../kit/work/source.js";
import type {IslandSettings} from "../../models/island/island.js";

export {survey} from "./survey.js";

/** Reads the settings of a saved island. */
export async function openIsland(source: Source): Promise<{island: IslandSettings}> {
  return {island: readIsland(await bytesOf(source), source.name)};
}
