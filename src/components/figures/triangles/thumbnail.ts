import type {Picture} from "../../draw/picture.js";
import {scatterPoints} from "../../models/mesh/sampling/scatter.js";
import type {Bounds} from "../../models/plane.js";
import {sweepPicture} from "./sweep.js";

export async function thumbnail(): Promise<Picture> {
  const bounds: Bounds = [0, 0, 800, 500];
  return sweepPicture(scatterPoints(30, {bounds, method: "bestCandidate", seed: 2}), bounds, 0.6, {triangles: true});
}
