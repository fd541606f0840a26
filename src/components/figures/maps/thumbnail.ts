import type {Picture} from "../../draw/picture.js";
import {finish} from "../../models/progress.js";
import {atlas} from "./jobs.js";
import {mapPictures} from "./pictures.js";

export async function thumbnail(): Promise<Picture> {
  return mapPictures(finish(atlas({seed: 7, cells: 2000}, ["biomes"])).sheets)[0];
}
