import type {Params} from "./scene.js";

/** How the species treat each other: the three matrices. */
export interface Rules {
  attraction: number[];
  rMin: number[];
  rMax: number[];
}

/** The book's default parameters. Lengths are scaled so that the default `rMax` is 100. */
export const USUAL = {rMin: 30, rMax: 100, forceScale: 1000, friction: 25, dt: 0.016};

/** Rules in which every pair of species has the same radii. */
export function rulesFor(attraction: number[], {rMin, rMax}: {rMin: number; rMax: number} = USUAL): Rules {
  return {attraction, rMin: attraction.map(() => rMin), rMax: attraction.map(() => rMax)};
}

export function speciesOf({attraction}: Pick<Rules, "attraction">): number {
  return Math.sqrt(attraction.length);
}

/** Parameters in the book's terms. `friction` is how many times a second a coasting particle's speed halves. */
export function paramsFor(
  rules: Rules,
  {friction = USUAL.friction, ...rest}: Partial<Params> & {width: number; height: number; friction?: number}
): Params {
  const {forceScale, dt} = USUAL;
  return {
    ...rules,
    species: speciesOf(rules),
    forceScale,
    frictionHalfLife: 1 / friction,
    dt,
    boundary: "wrap",
    restitution: 1,
    ...rest
  };
}
