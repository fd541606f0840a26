import {cellPicture, cellsOf} from "../../subjects/mesh/cells.js";
import type {Picture} from "../../draw/picture.js";
import {buildMesh} from "../../models/mesh/mesh.js";
import type {Bounds} from "../../models/plane.js";

const SEEDS = 420;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/** The kind of thing that a few lines in a cell make. */
export async function thumbnail(): Promise<Picture> {
  const bounds: Bounds = [-16, -10, 16, 10];
  const seeds = Array.from({length: SEEDS}, (_, n) =>
    [Math.cos, Math.sin].map((f) => Math.sqrt(n + 0.5) * f(n * GOLDEN_ANGLE))
  );
  return cellPicture(cellsOf(buildMesh(seeds.flat(), {bounds})), {title: ""});
}
