// The boundary-layer model over land that is the same all the way from north to south.
import type {Bounds} from "../../models/plane.js";
import {DEFAULT_ROUGHNESS, REFERENCE_HEIGHT, profiles} from "../../models/wind/field.js";
import type {WindOptions} from "../../models/wind/options.js";
import {solveWind} from "../../models/wind/solve.js";
import {stripTerrain} from "../../models/wind/terrain.js";
import {type Section, sectionOf} from "../../subjects/wind/section.js";

const COLUMNS = 512;

export interface RidgeWind {
  section: Section;
  /** The speed 10 m up where x is 0, and the least to the east of that, over the speed above flat ground. */
  crest: number;
  lee: number;
  warnings: readonly string[];
}

interface Ridge {
  /** The length of the terrain, which is centred on x = 0, in metres. */
  length: number;
  groundAt(x: number): number;
  view: Bounds;
  exaggeration: number;
}

function windOver(
  {length, groundAt, view, exaggeration}: Ridge,
  options: Pick<WindOptions, "profile" | "shelter">
): RidgeWind {
  const terrain = stripTerrain(length, COLUMNS, groundAt);
  const xs = Array.from(terrain.heights, (_, column) => terrain.west + (column + 0.5) * terrain.cellSize);
  const field = solveWind(terrain, {speed: 1, from: 270, grid: [COLUMNS, 2, 2], ...options});
  const velocityAt = (x: number, aboveGround: number): ReturnType<typeof field.at> => field.at(x, 0, aboveGround);
  return {
    section: sectionOf({
      bounds: view,
      exaggeration,
      groundAt,
      velocityAt,
      usualAt: profiles[options.profile ?? "log"](DEFAULT_ROUGHNESS).at
    }),
    crest: velocityAt(0, REFERENCE_HEIGHT)[0],
    lee: Math.min(...xs.filter((x) => x > 0).map((x) => velocityAt(x, REFERENCE_HEIGHT)[0])),
    warnings: field.warnings
  };
}

/**
 * Solves the wind over ground that is a sine wave, first for a uniform wind and then for one that grows with height.
 * `wavelength` and `amplitude` are in metres.
 */
export function ripples({wavelength, amplitude}: {wavelength: number; amplitude: number}): RidgeWind[] {
  const land: Ridge = {
    // A whole number of waves, and no fewer than the view shows.
    length: 2 * wavelength * Math.ceil(1000 / wavelength),
    groundAt: (x) => amplitude * Math.cos((2 * Math.PI * x) / wavelength),
    view: [-1000, -130, 1000, 370],
    exaggeration: 3
  };
  return (["uniform", "log"] as const).map((profile) => windOver(land, {profile, shelter: false}));
}

/**
 * Solves the wind over a bell-shaped ridge, without shelter and then with it. `summit` is the ridge's height, and
 * `width` its width at half that height, in metres.
 */
export function wake({summit, width}: {summit: number; width: number}): RidgeWind[] {
  const land: Ridge = {
    length: 8000,
    groundAt: (x) => summit * 0.5 ** (((2 * x) / width) ** 2),
    view: [-900, -110, 1500, 490],
    exaggeration: 3
  };
  return [false, true].map((shelter) => windOver(land, {shelter}));
}
