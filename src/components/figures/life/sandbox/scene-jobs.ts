// Scenes in and out. A large one takes seconds, so these run in a worker.
import {speciesName} from "../../../draw/palette.js";
import {toCsv} from "../../../formats/csv.js";
import {type SceneColors, checkSceneSize, readScene, writeScene} from "../../../formats/scene.js";
import {USUAL} from "../../../models/life/rules.js";
import type {CheckedScene} from "../../../models/life/scene.js";
import {LIMITS} from "../../../subjects/life/limits.js";
import type {Snapshot} from "./run.js";

export interface OpenedScene {
  name: string;
  scene: CheckedScene;
  colors: SceneColors;
  /** What its lengths were multiplied by. */
  magnification: number;
}

/** A scene in other units is brought to the book's. A power of two changes no digit of how it runs. */
export async function openScene(file: Blob, name: string): Promise<OpenedScene> {
  checkSceneSize(file.size, name);
  const {scene, colors} = await readScene(new Uint8Array(await file.arrayBuffer()), name);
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
  return {name, scene: magnified, colors, magnification};
}

export function sceneText({scene, settings: {colors}}: Snapshot): string {
  return writeScene(scene, {colors});
}

export function particleSheet({scene: {positions, velocities, kinds}}: Snapshot): string {
  const pair = (values: Float32Array, i: number): number[] =>
    [0, 1].map((axis) => Number(values[2 * i + axis].toPrecision(7)));
  const rows = Array.from(kinds, (kind, i) => [speciesName(kind), ...pair(positions, i), ...pair(velocities, i)]);
  return toCsv({columns: ["species", "x", "y", "vx", "vy"], rows});
}
