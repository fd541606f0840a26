import {MAX_SPECIES, type Particles} from "../../models/life/scene.js";
import {type Bounds, clamp} from "../../models/plane.js";
import {type Paint, speciesColor} from "../../draw/palette.js";
import type {Pen} from "../../draw/pen.js";

/** A paint for every species: the reader's choice where there is one, and otherwise the book's. */
export function speciesPaints(chosen: readonly (string | null)[] = []): Paint[] {
  return Array.from({length: MAX_SPECIES}, (_, kind) => (chosen[kind] as Paint | null) ?? speciesColor(kind));
}

/** In pixels: such that the world is about equally full at any count. */
export function particleRadius(count: number, [x0, y0, x1, y1]: Bounds, scale: number): number {
  const spacing = Math.sqrt(((x1 - x0) * (y1 - y0)) / Math.max(1, count)) * scale;
  return clamp(spacing / 6.5, 0.6, 6);
}

export function paintParticles(
  pen: Pen,
  {positions, kinds}: Omit<Particles, "velocities">,
  bounds: Bounds,
  paints = speciesPaints()
): void {
  pen.coloredDots(positions, kinds, paints, particleRadius(kinds.length, bounds, pen.viewport.scale));
}
