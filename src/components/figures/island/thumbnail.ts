import type {Picture} from "../../draw/picture.js";
import {Drift} from "../../models/island/drift.js";
import {islandPictures} from "./pictures.js";
import {islandWith} from "./settings.js";
import {survey} from "./survey.js";

const STEPS = 200;

export async function thumbnail(): Promise<Picture> {
  const island = survey(islandWith({cells: 2000}, {}));
  const drift = await Drift.start(300, 1);
  for (let step = 0; step < STEPS; step++) await drift.step(island.outlooks[0].wind);
  const [picture] = islandPictures(island, {particles: [drift.read()], step: STEPS});
  return picture;
}
