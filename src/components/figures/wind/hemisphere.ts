// The one hill whose mass-consistent wind is known exactly.
import type {Bounds} from "../../models/plane.js";
import {type Progress, phase} from "../../models/progress.js";
import {seededRandom} from "../../models/random.js";
import type {Velocity, WindField} from "../../models/wind/field.js";
import {slopingGround, steppedGround} from "../../models/wind/mass/ground.js";
import {solveMassConsistent} from "../../models/wind/mass/solve.js";
import {problemOf} from "../../models/wind/options.js";
import {squareTerrain} from "../../models/wind/terrain.js";
import {type Section, sectionOf} from "../../subjects/wind/section.js";
import {HEMISPHERE_BOX, HEMISPHERE_RADIUS, hemisphereHeight} from "./scenarios.js";

const VIEW: Bounds = [
  -1.7 * HEMISPHERE_RADIUS,
  -0.75 * HEMISPHERE_RADIUS,
  1.7 * HEMISPHERE_RADIUS,
  2.65 * HEMISPHERE_RADIUS
];
const CHECKS = 2000;

/** Potential flow past a sphere, in a wind of 1 m/s that blows east. */
function exactWind(x: number, y: number, aboveGround: number): Velocity {
  const z = hemisphereHeight(x, y) + aboveGround;
  const squared = x * x + y * y + z * z;
  const strength = HEMISPHERE_RADIUS ** 3 / (2 * squared ** 1.5);
  const outward = (-3 * strength * x) / squared;
  return [1 + strength + outward * x, outward * y, outward * z];
}

/** The RMS error in the air within two radii of the centre. */
function errorOf(at: WindField["at"]): number {
  const random = seededRandom(1);
  let squares = 0;
  for (let count = 0; count < CHECKS;) {
    const [x, y, z] = [4 * random() - 2, 4 * random() - 2, 2 * random()].map((share) => share * HEMISPHERE_RADIUS);
    if (Math.abs(Math.hypot(x, y, z) / HEMISPHERE_RADIUS - 1.5) > 0.5) continue;
    const [found, exact] = [at, exactWind].map((wind) => wind(x, y, z - hemisphereHeight(x, y)));
    squares += found.reduce((sum, value, axis) => sum + (value - exact[axis]) ** 2, 0);
    count++;
  }
  return Math.sqrt(squares / CHECKS);
}

/** One solution, with its speed at the crest and its RMS error, both as shares of the wind's speed. */
export interface HemisphereWind {
  section: Section;
  crest: number;
  error: number;
  iterations: number;
}

export interface HemisphereWinds {
  cellSize: number;
  stepped: HemisphereWind;
  cut: HemisphereWind;
  exact: HemisphereWind;
}

/**
 * Solves the wind over a hemisphere with stepped ground and with cut cells, and compares both with the exact answer.
 * `cells` is the number across the box, which is four times as wide as the hill.
 */
export function* hemisphere(cells: number): Progress<HemisphereWinds> {
  const square = squareTerrain(HEMISPHERE_BOX, 512, (x, y) =>
    hemisphereHeight(x - HEMISPHERE_BOX / 2, y - HEMISPHERE_BOX / 2)
  );
  const terrain = {...square, west: -HEMISPHERE_BOX / 2, south: -HEMISPHERE_BOX / 2};
  const {box, inflow, tolerance} = problemOf(terrain, {
    model: "massConsistent",
    speed: 1,
    from: 270,
    profile: "uniform",
    grid: [cells, cells, cells / 2],
    top: HEMISPHERE_BOX / 2,
    stretch: 1
  });
  const measure = ({at, iterations}: Omit<WindField, "warnings">): HemisphereWind => ({
    section: sectionOf({
      bounds: VIEW,
      groundAt: hemisphereHeight,
      velocityAt: (x, aboveGround) => at(x, 0, aboveGround)
    }),
    crest: Math.hypot(...at(0, 0, 0)),
    error: errorOf(at),
    iterations
  });
  return {
    cellSize: HEMISPHERE_BOX / cells,
    stepped: measure(yield* phase(solveMassConsistent(terrain, box, inflow, tolerance, steppedGround), 0, 0.5)),
    cut: measure(yield* phase(solveMassConsistent(terrain, box, inflow, tolerance, slopingGround), 0.5, 1)),
    exact: measure({at: exactWind, iterations: 0})
  };
}
