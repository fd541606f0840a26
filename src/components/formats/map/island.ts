// A painted island as a file. docs/maps.md gives the format.
import {InputError} from "../../models/input.js";
import {type IslandSettings, checkIsland} from "../../models/island/island.js";
import {decodeText, readVersioned} from "../file.js";

const FORMAT = "cellwork-island";
const VERSION = 1;

export function writeIsland(settings: IslandSettings): string {
  const fields = {format: FORMAT, version: VERSION, ...checkIsland(settings)};
  const lines = Object.entries(fields).map(([name, value]) => `  "${name}": ${JSON.stringify(value)}`);
  return `{\n${lines.join(",\n")}\n}\n`;
}

export function readIsland(bytes: Uint8Array, name: string): IslandSettings {
  let file: ReturnType<typeof JSON.parse>;
  try {
    file = JSON.parse(decodeText(bytes, name));
  } catch (cause) {
    throw new InputError(`${name} is not a saved island: it is not JSON, or is damaged or cut short`, {cause});
  }
  return readVersioned(file, name, {kind: "an island", format: FORMAT, version: VERSION}, () => checkIsland(file));
}
