// A painted island as a file. docs/maps.md gives the format.
import {InputError} from "../../models/input.js";
import {type IslandSettings, checkIsland} from "../../models/island/island.js";
import {decodeText, readVersioned, writeVersioned} from "../file.js";

const FORMAT = {kind: "an island", format: "cellwork-island", version: 1};

export function writeIsland(settings: IslandSettings): string {
  return writeVersioned(FORMAT, checkIsland(settings));
}

export function readIsland(bytes: Uint8Array, name: string): IslandSettings {
  let file: ReturnType<typeof JSON.parse>;
  try {
    file = JSON.parse(decodeText(bytes, name));
  } catch (cause) {
    throw new InputError(`${name} is not a saved island: it is not JSON, or is damaged or cut short`, {cause});
  }
  return readVersioned(file, name, FORMAT, () => checkIsland(file));
}
