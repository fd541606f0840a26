import type {Picture} from "../../draw/picture.js";
import {finish} from "../../models/progress.js";
import {survey} from "../../subjects/mesh/duals.js";
import {dualPicture} from "../../subjects/mesh/pictures.js";
import {generateSites} from "../../subjects/mesh/sites.js";

export async function thumbnail(): Promise<Picture> {
  const [dual] = finish(survey(generateSites("poisson", {count: 170, seed: 4}), ["centroid"]));
  return dualPicture(dual, {triangles: true, sites: {home: [150, 150, 850, 850]}});
}
