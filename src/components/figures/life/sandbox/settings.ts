// What the sandbox's page and worker share: its settings, its tools and its frames.
import type {Look} from "../../../draw/palette.js";
import {type SceneColors, checkColors} from "../../../formats/scene.js";
import {checkChoice, checkNumber, formatCount} from "../../../models/input.js";
import type {Engine} from "../../../models/life/engines/choose.js";
import {ENGINES} from "../../../models/life/engines/stepper.js";
import {type Rules, USUAL, paramsFor} from "../../../models/life/rules.js";
import {type CheckedScene, type Params, type Particles, checkParams} from "../../../models/life/scene.js";
import type {Bounds, Point} from "../../../models/plane.js";
import {LOOK_NAMES} from "../../../subjects/life/particles.js";

export const MOST_PARTICLES = 1_000_000;
/** The least and the greatest height of the sandbox's world, for its range "size". */
export const SIZE_RANGE = {min: 100, max: 100_000};
/** With more pairs than this to a step, the world would seem to have hung. */
const MOST_PAIRS = 4e8;

/** The tools that change the world. Links hold a tool's index, so add any other at the end. */
export const TOOL_NAMES = ["push", "add", "erase", "follow"] as const;
/** An action has one of these in place of a tool's index if the size, or the count, changed after the step's dabs. */
export const [RESIZE, RECOUNT] = [-1, -2];

/** The settings that decide how the particles move. */
interface Physics {
  /** The attraction and the two radii for each pair of species. */
  rules: Rules;
  /** The number of particles, up to a million. It defaults to 4,000. */
  count: number;
  /** The world's height. It defaults to 1,500. A world that is too crowded to run is made larger. */
  size: number;
  /** The world's width over its height. It defaults to 1.8. */
  shape: number;
  /** A multiple of the usual force. It defaults to 1. */
  force: number;
  /** How many times a second a coasting particle's speed halves. It defaults to 25. */
  friction: number;
  /** The time step, in milliseconds. It defaults to 16. */
  dt: number;
  /** Whether the world's edges "wrap" (the default), or particles "bounce" off them. */
  edges: Params["boundary"];
  /** The share of its speed that a particle keeps in a bounce. It defaults to 0.5. */
  restitution: number;
}

/** The settings of the job `sandbox`, which can change as it runs. Only `rules` must be given. */
export interface SandboxSettings extends Physics {
  /** The engine that takes the steps. It defaults to "auto", the fastest that can run. */
  engine: Engine;
  /** A colour such as "#ff8800" for each species, or null for the book's. It defaults to none. */
  colors: SceneColors;
  /** Whether the particles glow on a dark stage. It defaults to "flat". */
  look: Look;
  /** Whether to draw the particles' Voronoi cells. It defaults to false. */
  cells: boolean;
  /** Whether the camera follows the particle that was picked. It defaults to false. */
  following: boolean;
}

export const DEFAULTS: Omit<SandboxSettings, "rules"> = {
  count: 4000,
  size: 1500,
  shape: 1.8,
  force: 1,
  friction: USUAL.friction,
  dt: 1000 * USUAL.dt,
  edges: "wrap",
  restitution: 0.5,
  engine: "auto",
  colors: [],
  look: "flat",
  cells: false,
  following: false
};

/** The most particles for which one step can look at every pair. */
export const MOST_FOR_ALL_PAIRS = Math.sqrt(MOST_PAIRS);

/** Checks all the settings, since a link's history can hold anything. A world that is too crowded is made larger. */
export function paramsOf(settings: SandboxSettings): Params {
  const {rules, count, size, shape, force, friction, dt, edges, restitution, engine} = settings;
  checkNumber("count", count, {min: 0, max: MOST_PARTICLES, whole: true});
  checkChoice("engine", engine, ["auto", ...ENGINES]);
  checkChoice("look", settings.look, Object.keys(LOOK_NAMES));
  checkColors("colors", settings.colors);
  const space = {width: size * shape, height: size, boundary: edges, restitution};
  const params = checkParams(
    paramsFor(rules, {...space, forceScale: force * USUAL.forceScale, friction, dt: dt / 1000})
  );
  const least = Math.ceil(count * Math.max(...rules.rMax) * Math.sqrt(Math.PI / shape / MOST_PAIRS));
  return count > MOST_FOR_ALL_PAIRS && size < least ? {...params, width: least * shape, height: least} : params;
}

export function crowdingNotice({size, count}: SandboxSettings, {height}: Params): string {
  if (height === size) return "";
  const needs = `${formatCount(count)} particles with this reach need at least ${formatCount(height)}`;
  return `size is ${formatCount(size)}; ${needs}, so that is used.`;
}

/** Gives the settings of a scene, as the inverse of `paramsOf`. Twelve digits hide the rounding of divisions. */
export function physicsOf({params, kinds}: CheckedScene): Physics {
  const tidy = (value: number): number => Number(value.toPrecision(12));
  return {
    rules: {attraction: Array.from(params.attraction), rMin: Array.from(params.rMin), rMax: Array.from(params.rMax)},
    count: Math.max(1, kinds.length),
    size: params.height,
    shape: tidy(params.width / params.height),
    force: tidy(params.forceScale / USUAL.forceScale),
    friction: tidy(1 / params.frictionHalfLife),
    dt: tidy(1000 * params.dt),
    edges: params.boundary,
    restitution: params.restitution
  };
}

/** One frame of the sandbox. */
export interface SandboxFrame {
  engine: Engine;
  count: number;
  bounds: Bounds;
  /** The settings in use, which are the last valid ones. */
  settings: SandboxSettings;
  /** An engine on the CPU gives the particles. The GPU gives a bitmap of part of the world instead. */
  particles?: Particles;
  bitmap?: ImageBitmap;
  bitmapBounds?: Bounds;
  cells?: Float64Array;
  followed?: Point;
  notices: string[];
}
