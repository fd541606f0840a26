import type {Picture} from "../../draw/picture.js";
import {uniformPoints} from "../../models/mesh/sampling/uniform.js";
import type {Bounds} from "../../models/plane.js";
import {lloyd} from "./lloyd-jobs.js";
import {snapshotPicture} from "./pictures.js";

export async function thumbnail(): Promise<Picture> {
  const bounds: Bounds = [0, 0, 1600, 1000];
  const run = lloyd(uniformPoints(240, {bounds, seed: 2}), {bounds});
  for (let step = 0; step < 150; step++) await run.step();
  return {...snapshotPicture("Relaxed", (await run.read()).now, {tint: true}), home: [130, 80, 1470, 920]};
}
