import type {Glow} from "../../draw/glow.js";
import {type Look, type Paint, isNight, speciesColor} from "../../draw/palette.js";
import type {Pen} from "../../draw/pen.js";
import type {Picture} from "../../draw/picture.js";
import {counted} from "../../draw/numbers.js";
import {InputError, checkChoice, checkObject, isList, quote} from "../../models/input.js";
import {type ShownParticles, copiesIn, particlesInView} from "../../models/life/copies.js";
import {USUAL} from "../../models/life/rules.js";
import {MAX_SPECIES, type Params, type Particles} from "../../models/life/scene.js";
import {type Bounds, type Point, areaOf, clamp} from "../../models/plane.js";

/** The name that readers see for each look. */
export const LOOK_NAMES: Record<Look, string> = {auto: "Automatic", night: "Night", flat: "Flat"};

/** The average distance between particles is this many times a dot's radius. */
const RADII_PER_SPACING = 6.5;
/** The limits on a dot's radius, in pixels. */
const RADIUS = {least: 0.6, most: 6};
/** A tail shows about this many steps of the past. */
const TAIL_STEPS = 24;
/** Particles this many pixels out of view may still light it. */
const GLOW_MARGIN = 40;

/** A paint for every species: the reader's choice where there is one, and otherwise the book's. */
export function speciesPaints(chosen: readonly (string | null)[] = []): Paint[] {
  return Array.from({length: MAX_SPECIES}, (_, kind) => (chosen[kind] as Paint | null) ?? speciesColor(kind));
}

/** Gives the pixels between neighbours, if the particles were spread evenly. */
export function spacingOf(count: number, bounds: Bounds, scale: number): number {
  return Math.sqrt(areaOf(bounds) / Math.max(1, count)) * scale;
}

/** Gives a radius, in pixels, that makes the world look about equally full at any count. */
export function radiusFor(spacing: number): number {
  return clamp(spacing / RADII_PER_SPACING, RADIUS.least, RADIUS.most);
}

/** Gives a glow that makes the world look about equally bright at any count. */
export function glowFor(spacing: number, dt = USUAL.dt): Glow {
  const radius = Math.max(0.8 * radiusFor(spacing), RADIUS.least);
  // Dots cannot shrink for ever, so a great crowd is dimmed instead. Otherwise it would fill every pixel.
  const share = Math.min(1, spacing / RADII_PER_SPACING / RADIUS.least);
  return {
    radius,
    opacity: Math.min(1, 0.1 + 2.5 * share * share),
    haloSpread: 7 * (radius - 0.3) * share,
    haloStrength: 0.08,
    tailTime: TAIL_STEPS * dt,
    longestTail: 22 * radius * share,
    tailStrength: 0.6 * share
  };
}

/** Options for {@link paintParticles}. */
interface ParticleOptions {
  /** If true, the world is repeated beyond its bounds, which must start at 0, 0. It defaults to false. */
  wraps?: boolean;
  /** The time that a step lasts, which sets the length of tails. It defaults to 0.016. */
  dt?: number;
  /** A factor on the brightness of halos. It defaults to 1, which suits a world with dark room between its creatures. */
  halo?: number;
}

/**
 * Paints particles as dots, sized to suit their number in a world of these bounds. `paints` has a colour for each
 * species, and defaults to the book's. In a picture whose `look` is night, they glow, and their `velocities` give them
 * tails.
 *
 * ```js
 * paint: (pen) => paintParticles(pen, particles, [0, 0, params.width, params.height])
 * ```
 */
export function paintParticles(
  pen: Pen,
  particles: ShownParticles,
  bounds: Bounds,
  paints = speciesPaints(),
  {wraps = false, dt, halo = 1}: ParticleOptions = {}
): void {
  const {viewport} = pen;
  const spacing = spacingOf(particles.kinds.length, bounds, viewport.scale);
  const corners: Point[] = wraps ? copiesIn(viewport.visible(), [bounds[2], bounds[3]]) : [[0, 0]];
  const {positions, velocities, kinds} = particlesInView(particles, corners, viewport.visible(GLOW_MARGIN));
  if (!isNight(pen.palette)) return pen.coloredDots(positions, kinds, paints, radiusFor(spacing));
  const glow = glowFor(spacing, dt);
  glow.haloStrength *= halo;
  pen.glowingDots(positions, velocities ?? new Float32Array(positions.length), kinds, paints, glow);
}

/** Paints the edges of Voronoi cells, in each copy of the world that is in view if it wraps. */
export function paintCells(pen: Pen, edges: Float64Array, bounds: Bounds, wraps: boolean): void {
  const corners: Point[] = wraps ? copiesIn(pen.viewport.visible(), [bounds[2], bounds[3]]) : [[0, 0]];
  for (const corner of corners) {
    const moved = corner.some(Boolean) ? edges.map((value, i) => value + corner[i % 2]) : edges;
    pen.segments(moved, {stroke: "cell", width: 0.6, opacity: isNight(pen.palette) ? 0.3 : 0.5});
  }
}

/**
 * Shows the particles of a particle life, in a colour for each species. `title` gives the words above the pane. `look`
 * is "flat" by default; with "night" or "auto", the particles glow on a dark stage.
 *
 * ```js
 * world.draw(particlePicture(await life.read(), params, {title: "After 100 steps", look: "night"}));
 * ```
 */
export function particlePicture(
  particles: Particles,
  params: Params,
  {title = "", look = "flat"}: {title?: string; look?: Look} = {}
): Picture {
  if (!isList(particles?.kinds)) throw new InputError(`particles is ${quote(particles)}; use await life.read()`);
  const {width, height, species, dt} = checkObject("params", params, "lifeParams({attraction})");
  const bounds: Bounds = [0, 0, width, height];
  const note = `${counted(particles.kinds.length, "particle")} of ${counted(species, "species", "species")}`;
  return {
    title,
    summary: `${note}.`,
    bounds,
    look: checkChoice("look", look, Object.keys(LOOK_NAMES) as Look[]),
    describe: () => note,
    paint: (pen) => paintParticles(pen, particles, bounds, speciesPaints(), {dt})
  };
}
