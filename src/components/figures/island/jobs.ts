import {readIsland} from "../../formats/map/island.js";
import {type Source, bytesOf} from "../../kit/work/source.js";
import type {IslandSettings} from "../../models/island/island.js";

export {survey} from "./survey.js";

export async function openIsland(source: Source): Promise<{island: IslandSettings; warnings: string[]}> {
  return {island: readIsland(await bytesOf(source), source.name), warnings: []};
}
