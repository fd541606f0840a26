import {paintParticles} from "../../subjects/life/particles.js";
import type {Picture} from "../../draw/picture.js";
import {counted} from "../../draw/words.js";
import {InputError, checkObject, isList, quote} from "../../models/input.js";
import {USUAL, paramsFor} from "../../models/life/rules.js";
import {type Params, type Particles, checkParams} from "../../models/life/scene.js";
import type {Bounds} from "../../models/plane.js";

type Radii = number | ArrayLike<number>;

export interface LifeOptions extends Partial<Omit<Params, "attraction" | "rMin" | "rMax">> {
  /** Flat, or a list of rows. */
  attraction: ArrayLike<number> | number[][];
  rMin?: Radii;
  rMax?: Radii;
  /** How many times a second a coasting particle's speed halves. */
  friction?: number;
}

/** The parameters of a scene, with the book's usual value for any that is left out. */
export function lifeParams(options: LifeOptions): Params {
  const {
    attraction: given,
    rMin = USUAL.rMin,
    rMax = USUAL.rMax,
    ...rest
  } = checkObject("options", options, "{attraction}");
  const flat = (matrix: LifeOptions["attraction"]): number[] => Array.from<number | number[]>(matrix).flat();
  const attraction = isList(given) ? flat(given) : [];
  if (!(attraction.length > 0 && Number.isInteger(Math.sqrt(attraction.length)))) {
    throw new InputError(`attraction is ${quote(given)}; use a square matrix, with a row for each species`);
  }
  const forEachPair = (radii: Radii): number[] => (isList(radii) ? flat(radii) : attraction.map(() => radii));
  const rules = {attraction, rMin: forEachPair(rMin), rMax: forEachPair(rMax)};
  return checkParams(paramsFor(rules, {width: 1800, height: 1000, ...rest}));
}

export function particlePicture(particles: Particles, params: Params, {title = ""} = {}): Picture {
  if (!isList(particles?.kinds)) throw new InputError(`particles is ${quote(particles)}; use await life.read()`);
  const {width, height, species} = checkObject("params", params, "lifeParams({attraction})");
  const bounds: Bounds = [0, 0, width, height];
  const note = `${counted(particles.kinds.length, "particle")} of ${counted(species, "species", "species")}`;
  return {
    title,
    summary: `${note}.`,
    bounds,
    describe: () => note,
    paint: (pen) => paintParticles(pen, particles, bounds)
  };
}
