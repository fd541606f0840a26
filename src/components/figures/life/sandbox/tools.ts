// The tools with which the reader changes the world. One use of a tool, at one place, is a dab.
import {checkNumber} from "../../../models/input.js";
import {type Circle, nearestWithin, pushed, sprinkled, within, without} from "../../../models/life/edits.js";
import type {Params, Particles} from "../../../models/life/scene.js";
import {contains} from "../../../models/plane.js";
import {MOST_PARTICLES, TOOL_NAMES} from "./settings.js";

/** The particles, and the index of the one that is being followed, or -1. */
export interface Population {
  particles: Particles;
  followed: number;
}

/** A dab adds one particle for each such area that it covers, up to a limit. */
const AREA_PER_PARTICLE = 5000;
const MOST_PER_DAB = 2000;

type Tool = (population: Population, params: Params, circle: Circle) => Population;

const push: Tool = (population, params, circle) => ({
  ...population,
  particles: pushed(population.particles, params, circle)
});

const add: Tool = ({particles, followed}, params, circle) => {
  const {length} = particles.kinds;
  const count = Math.min(
    Math.ceil((Math.PI * circle.radius ** 2) / AREA_PER_PARTICLE),
    MOST_PER_DAB,
    MOST_PARTICLES - length
  );
  return {followed, particles: sprinkled(particles, params, circle, count, length)};
};

const erase: Tool = ({particles, followed}, params, circle) => {
  const gone = within(particles, params, circle);
  return {
    particles: without(particles, gone),
    followed: gone.includes(followed) ? -1 : followed - gone.filter((index) => index < followed).length
  };
};

const follow: Tool = ({particles}, params, {center}) => ({
  particles,
  followed: nearestWithin(particles, params, {center, radius: Infinity})
});

const TOOLS: Record<(typeof TOOL_NAMES)[number], Tool> = {push, add, erase, follow};

export type Dab = [tool: number, x: number, y: number, radius: number];

export function checkDab([tool, x, y, radius]: number[]): Dab {
  return [
    checkNumber("a dab's tool", tool, {min: 0, max: TOOL_NAMES.length - 1, whole: true}),
    checkNumber("a dab's x", x),
    checkNumber("a dab's y", y),
    checkNumber("a dab's radius", radius, {min: 1, max: 1e6})
  ];
}

/** A dab outside the world does nothing. */
export function applyDab(population: Population, params: Params, [tool, x, y, radius]: Dab): Population {
  if (!contains([0, 0, params.width, params.height], x, y)) return population;
  return TOOLS[TOOL_NAMES[tool]](population, params, {center: [x, y], radius});
}
