// Jobs that read and write scenes. A large scene takes seconds.
import {speciesName} from "../../../draw/palette.js";
import {toCsv} from "../../../formats/csv.js";
import {decode} from "../../../formats/file.js";
import {kindOf} from "../../../formats/kinds.js";
import {NotAMatrix, readMatrix} from "../../../formats/life/matrix.js";
import {
  NotAScene,
  SCENE_FORMATS,
  type SceneColors,
  checkSceneSize,
  readScene,
  writeScene
} from "../../../formats/scene.js";
import type {Source} from "../../../kit/work/source.js";
import {InputError} from "../../../models/input.js";
import {USUAL} from "../../../models/life/rules.js";
import type {CheckedScene} from "../../../models/life/scene.js";
import {LIMITS} from "../../../subjects/life/limits.js";
import type {Snapshot} from "./run.js";

export interface OpenedScene {
  name: string;
  scene: CheckedScene;
  colors: SceneColors;
  /** The factor by which the scene's lengths were multiplied. */
  magnification: number;
  /** What the reader should know about how it was read. */
  notes: string[];
}

/** A file may hold only a matrix of attractions. */
export type OpenedFile = OpenedScene | {name: string; attraction: number[]};

/** Reads a scene, or else a matrix. For any other file, the error lists the kinds that can be read. */
export async function openScene({content: file, name}: Source & {content: Blob}): Promise<OpenedFile> {
  checkSceneSize(file.size, name);
  const bytes = new Uint8Array(await file.arrayBuffer());
  try {
    const isText =
      kindOf(bytes, name) === "table" || /^\s*\[\s*\[/.test(decode(bytes.subarray(0, 100), {isPart: true}));
    if (isText) return {name, attraction: readMatrix(bytes, name)};
    const {scene, colors, warnings} = await readScene(bytes, name);
    return {name, colors, notes: warnings ?? [], ...inBookUnits(scene)};
  } catch (error) {
    if (!(error instanceof NotAScene || error instanceof NotAMatrix)) throw error;
    const found = error instanceof NotAScene ? error.found : error.message;
    throw new InputError(`${found}. The sandbox reads ${SCENE_FORMATS.join(", ")}, or a square matrix (CSV or pasted)`);
  }
}

/** Scales a scene in other units to the book's. The factor is a power of two, so the scene runs exactly as before. */
function inBookUnits(scene: CheckedScene): Pick<OpenedScene, "scene" | "magnification"> {
  const {params, positions, velocities} = scene;
  const reach = Math.max(...Array.from(params.rMax));
  const fits = reach <= LIMITS.rMax.max && params.height >= USUAL.rMax;
  const magnification = fits ? 1 : 2 ** Math.round(Math.log2(USUAL.rMax / reach));
  const magnify = (length: number): number => magnification * length;
  const lengths = {
    width: magnify(params.width),
    height: magnify(params.height),
    forceScale: magnify(params.forceScale),
    rMin: Array.from(params.rMin, magnify),
    rMax: Array.from(params.rMax, magnify)
  };
  const magnified = {
    ...scene,
    params: {...params, ...lengths},
    positions: positions.map(magnify),
    velocities: velocities.map(magnify)
  };
  return {scene: magnified, magnification};
}

export function sceneJson({scene, settings: {colors}}: Snapshot): string {
  return writeScene(scene, {colors});
}

export function particleCsv({scene: {positions, velocities, kinds}}: Snapshot): string {
  const pair = (values: Float32Array, i: number): number[] =>
    [0, 1].map((axis) => Number(values[2 * i + axis].toPrecision(7)));
  const rows = Array.from(kinds, (kind, i) => [speciesName(kind), ...pair(positions, i), ...pair(velocities, i)]);
  return toCsv({columns: ["species", "x", "y", "vx", "vy"], rows});
}
