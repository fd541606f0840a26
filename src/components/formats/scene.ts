// A particle life scene as a file. docs/life.md gives the format.
import {InputError, checkObject, inFunction, isList, quote} from "../models/input.js";
import {type CheckedScene, MAX_SPECIES, type Scene, checkScene} from "../models/life/scene.js";
import {warnOfUnknownOptions} from "../models/options.js";
import {checkBytes, checkFile, decode, readVersioned, writeVersioned} from "./file.js";

const FORMAT = {kind: "a scene", format: "cellwork-life-scene", version: 1};
/** Room for the largest scene that can be written. */
const MAX_SCENE_BYTES = 150e6;
export const SCENE_FORMATS = ["a scene saved by Cellwork (JSON)", "a save of Tom Mohr's Particle Life (ZIP)"];

/** For each species, a colour as #rrggbb, or null for the book's own. */
export type SceneColors = (string | null)[];

export function checkColors(field: string, colors: unknown): SceneColors {
  if (!Array.isArray(colors) || colors.length > MAX_SPECIES) {
    throw new InputError(`${field} is ${quote(colors)}; use a list of at most ${MAX_SPECIES} colours`);
  }
  return colors.map((color, kind) => {
    if (color === null || (typeof color === "string" && /^#[0-9a-f]{6}$/i.test(color)))
      return color?.toLowerCase() ?? null;
    throw new InputError(`${field}[${kind}] is ${quote(color)}; use a colour such as "#0072b2"`);
  });
}

/**
 * Writes a scene of particle life as JSON text, from which `readScene` gets back every bit. The **colors** option gives
 * a colour for each species; by default there are none.
 *
 * ```js
 * const matrices = {species: 1, attraction: [0.5], rMin: [30], rMax: [100]};
 * const motion = {forceScale: 1000, frictionHalfLife: 0.04, dt: 0.016, boundary: "wrap", restitution: 1};
 * const scene = startScene({width: 800, height: 600, ...matrices, ...motion}, {count: 50});
 * const text = writeScene(scene, {colors: ["#0072b2"]});
 * const copy = await readScene(new TextEncoder().encode(text), "scene.json");
 * ```
 */
export function writeScene(scene: Scene, options: {colors?: SceneColors} = {}): string {
  warnOfUnknownOptions("writeScene", options, ["colors"]);
  return inFunction("writeScene", () => {
    const {colors = []} = checkObject("options", options, "{colors: []}");
    const {params, positions, velocities, kinds} = checkScene(scene);
    // Nine digits tell any two 32-bit floats apart.
    const short = (values: Float32Array): number[] => Array.from(values, (value) => Number(value.toPrecision(9)));
    return writeVersioned(FORMAT, {
      // JSON has no Infinity, so an infinite half-life is written as null.
      params: Object.fromEntries(
        Object.entries(params).map(([name, value]) => [name, isList(value) ? Array.from(value) : value])
      ),
      colors: checkColors("colors", colors),
      positions: short(positions),
      velocities: short(velocities),
      kinds: Array.from(kinds)
    });
  });
}

export function checkSceneSize(bytes: number, name: string): void {
  if (bytes <= MAX_SCENE_BYTES) return;
  throw new InputError(`${name} is ${Math.ceil(bytes / 1e6)} MB; a scene can be at most ${MAX_SCENE_BYTES / 1e6} MB`);
}

/** Thrown for a file that is no scene of any kind. `found` says what it is instead. */
export class NotAScene extends InputError {
  constructor(readonly found: string) {
    super(`${found}; use ${SCENE_FORMATS.join(" or ")}`);
  }
}

/**
 * Reads a scene that `writeScene` wrote, and the colours of its species. It also reads a save of Tom Mohr's Particle
 * Life, which may come with `warnings`. The scene is checked, and can be passed to `createLife`. `name` is used in
 * messages; by default it is "the file".
 */
export async function readScene(
  bytes: Uint8Array,
  name = "the file"
): Promise<{scene: CheckedScene; colors: SceneColors; warnings?: string[]}> {
  inFunction("readScene", () => checkBytes(bytes));
  checkSceneSize(bytes.length, name);
  checkFile(bytes, name);
  // Pages import this file for its colours alone, so the rest is loaded only when a scene is read.
  const {kindOf, titleOf} = await import("./kinds.js");
  const kind = kindOf(bytes, name);
  if (kind === "zip") {
    const save = await (await import("./life/mohr.js")).readMohrSave(bytes, name);
    if (save) return {...save, colors: []};
    throw new NotAScene(`${name} is a ZIP archive or a workbook, with no particles.tsv in it`);
  }
  if (kind !== "json") throw new NotAScene(`${name} is ${titleOf(kind)}`);
  let file: ReturnType<typeof JSON.parse>;
  try {
    file = JSON.parse(decode(bytes));
  } catch (cause) {
    throw new InputError(`${name} is not a whole scene: its JSON is damaged or cut short`, {cause});
  }
  if (file.format !== FORMAT.format)
    throw new NotAScene(`In ${name}, format is ${quote(file.format)}; a scene has "${FORMAT.format}"`);
  return readVersioned(file, name, FORMAT, () => {
    if (file.params?.frictionHalfLife === null) file.params.frictionHalfLife = Infinity;
    return {scene: checkScene(file), colors: checkColors("colors", file.colors ?? [])};
  });
}
