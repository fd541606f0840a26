import {type Paint, speciesColor} from "../../draw/palette.js";
import type {Pen} from "../../draw/pen.js";
import type {Picture} from "../../draw/picture.js";
import {counted} from "../../draw/words.js";
import {InputError, checkObject, isList, quote} from "../../models/input.js";
import {MAX_SPECIES, type Params, type Particles} from "../../models/life/scene.js";
import {type Bounds, areaOf, clamp} from "../../models/plane.js";

/** A paint for every species: the reader's choice where there is one, and otherwise the book's. */
export function speciesPaints(chosen: readonly (string | null)[] = []): Paint[] {
  return Array.from({length: MAX_SPECIES}, (_, kind) => (chosen[kind] as Paint | null) ?? speciesColor(kind));
}

/** Gives a radius, in pixels, that makes the world look about equally full at any count. */
export function particleRadius(count: number, bounds: Bounds, scale: number): number {
  const spacing = Math.sqrt(areaOf(bounds) / Math.max(1, count)) * scale;
  return clamp(spacing / 6.5, 0.6, 6);
}

/**
 * Paints particles as dots, sized to suit their number in a world of these bounds. `paints` has a colour for each
 * species, and defaults to the book's.
 *
 * ```js
 * paint: (pen) => paintParticles(pen, particles, [0, 0, params.width, params.height])
 * ```
 */
export function paintParticles(
  pen: Pen,
  {positions, kinds}: Omit<Particles, "velocities">,
  bounds: Bounds,
  paints = speciesPaints()
): void {
  pen.coloredDots(positions, kinds, paints, particleRadius(kinds.length, bounds, pen.viewport.scale));
}

/**
 * Shows the particles of a particle life, in a colour for each species. `title` gives the words above the pane.
 *
 * ```js
 * world.draw(particlePicture(await life.read(), params, {title: "After 100 steps"}));
 * ```
 */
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
