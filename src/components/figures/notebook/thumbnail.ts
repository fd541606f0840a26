import type {Picture} from "../../draw/picture.js";
import {buildMesh} from "../../models/mesh/mesh.js";
import type {Bounds} from "../../models/plane.js";
import {meshPicture} from "../../subjects/mesh/pictures.js";

const SEEDS = 420;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/** A sunflower, as a few lines in a notebook would draw it. */
export async function thumbnail(): Promise<Picture> {
  const bounds: Bounds = [-16, -10, 16, 10];
  const seeds = Array.from({length: SEEDS}, (_, n) =>
    [Math.cos, Math.sin].map((f) => Math.sqrt(n + 0.5) * f(n * GOLDEN_ANGLE))
  );
  return meshPicture(buildMesh(seeds.flat(), {bounds}));
}
