import type {Picture} from "../../draw/picture.js";
import {fieldPicture} from "../../subjects/agents/pictures.js";
import {riding} from "./games.js";

export async function thumbnail(): Promise<Picture> {
  const run = await riding({seed: 1, riders: 12, mounts: 8})({});
  for (let step = 0; step < 150; step++) await run.step();
  return fieldPicture(await run.read(), 0);
}
