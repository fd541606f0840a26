import type {Picture} from "../../draw/picture.js";
import {finish} from "../../models/progress.js";
import {packingPictures} from "./packing.js";
import {fencedSites, tunedDuals} from "./tuned-jobs.js";

export async function thumbnail(): Promise<Picture> {
  const duals = finish(tunedDuals(fencedSites("uniform", {count: 200, seed: 3}), ["circumcenter", "packing"]));
  return {...packingPictures(duals, {triangles: false})[1], home: [130, 130, 870, 870]};
}
