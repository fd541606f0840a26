import type {Picture} from "../../draw/picture.js";
import {ParticleGrid} from "./particle-grid.js";
import {searchPictures} from "./searches.js";

export function thumbnail(): Picture {
  return searchPictures(new ParticleGrid(700, 8))[1];
}
