import {InputError, checkChoice, checkNumber, checkNumbers, checkObject} from "../input.js";
import {checkPoints} from "../plane.js";

export const MAX_SPECIES = 16;
/** No component of a velocity goes past this, so that even a world that has blown up stays finite. */
export const TOP_SPEED = 1e9;
const BOUNDARIES = ["wrap", "bounce"] as const;
/** State is kept in 32-bit floats. Within these limits, products of three parameters still fit. */
const POSITIVE = {min: 1e-9, max: 1e9};

/**
 * The rules of a world. Lengths and times may be in any units. The three matrices are flat: entry `i * species + j`
 * says how a particle of species i responds to one of species j.
 */
export interface Params {
  /** The width of the world. x runs from 0 to this. */
  width: number;
  /** The height of the world. y runs from 0 to this. */
  height: number;
  /** The number of species, from 1 to 16. */
  species: number;
  /** For each pair, the strongest pull, which is felt half-way between the two radii. Negative values push. */
  attraction: ArrayLike<number>;
  /** For each pair, the distance within which particles repel, whatever their attraction. */
  rMin: ArrayLike<number>;
  /** For each pair, the distance beyond which there is no force. */
  rMax: ArrayLike<number>;
  /** The acceleration that a pull of 1 gives. */
  forceScale: number;
  /** The time in which friction halves a velocity. Infinity for none. */
  frictionHalfLife: number;
  /** The time that one step lasts. */
  dt: number;
  /** At an edge, a particle comes back in on the opposite side ("wrap") or is reflected ("bounce"). */
  boundary: (typeof BOUNDARIES)[number];
  /** The fraction of its speed toward a wall that a particle keeps when it bounces, from 0 to 1. */
  restitution: number;
}

/** The whole state of a world: its rules and its particles. */
export interface Scene {
  /** The rules of the world. */
  params: Params;
  /** The positions (x0, y0, x1, y1, …), all of which must be inside the world. */
  positions: ArrayLike<number>;
  /** The velocities (vx0, vy0, vx1, vy1, …). */
  velocities: ArrayLike<number>;
  /** The species of each particle, from 0. */
  kinds: ArrayLike<number>;
}

/** The particles of a world, as `life.read()` returns them. */
export interface Particles {
  /** The positions (x0, y0, x1, y1, …). */
  positions: Float32Array;
  /** The velocities (vx0, vy0, vx1, vy1, …). */
  velocities: Float32Array;
  /** The species of each particle, from 0. */
  kinds: Uint8Array;
}

/** A scene that has been checked and copied into typed arrays. */
export type CheckedScene = Particles & {params: Params};

/** Returns a checked copy, which later changes to the caller's arrays cannot reach. */
export function checkParams(params: Params): Params {
  checkObject("params", params, "{width: 1, height: 1, species: 3, …}");
  const species = checkNumber("species", params.species, {min: 1, max: MAX_SPECIES, whole: true});
  const {attraction, rMin, rMax, frictionHalfLife} = params;
  checkNumbers("attraction", attraction, species * species, {min: -POSITIVE.max, max: POSITIVE.max});
  checkNumbers("rMin", rMin, species * species, {min: 0, max: POSITIVE.max});
  checkNumbers("rMax", rMax, species * species, POSITIVE);
  for (let pair = 0; pair < rMin.length; pair++) {
    if (rMin[pair] > rMax[pair]) {
      throw new InputError(`rMin[${pair}] is ${rMin[pair]}; use at most rMax[${pair}], which is ${rMax[pair]}`);
    }
  }
  if (frictionHalfLife !== Infinity) checkNumber("frictionHalfLife", frictionHalfLife, {above: 0});
  return {
    width: checkNumber("width", params.width, POSITIVE),
    height: checkNumber("height", params.height, POSITIVE),
    species,
    attraction: Float64Array.from(attraction),
    rMin: Float64Array.from(rMin),
    rMax: Float64Array.from(rMax),
    forceScale: checkNumber("forceScale", params.forceScale, {min: 0, max: POSITIVE.max}),
    frictionHalfLife,
    dt: checkNumber("dt", params.dt, POSITIVE),
    boundary: checkChoice("boundary", params.boundary, BOUNDARIES),
    restitution: checkNumber("restitution", params.restitution, {min: 0, max: 1})
  };
}

/** Returns a checked copy. */
export function checkScene(scene: Scene): CheckedScene {
  const {positions, velocities, kinds} = checkObject("scene", scene, "{params, positions, velocities, kinds}");
  const params = checkParams(scene.params);
  checkPoints("positions", positions);
  checkNumbers("velocities", velocities, positions.length, {min: -TOP_SPEED, max: TOP_SPEED});
  checkNumbers("kinds", kinds, positions.length / 2, {min: 0, max: params.species - 1, whole: true});
  for (let i = 0; i < positions.length; i++) {
    const size = i % 2 ? params.height : params.width;
    if (positions[i] < 0 || Math.fround(positions[i]) > Math.fround(size)) {
      throw new InputError(`positions[${i}] is ${positions[i]}; use 0 to ${size}, inside the world`);
    }
  }
  return {
    params,
    positions: new Float32Array(positions),
    velocities: new Float32Array(velocities),
    kinds: new Uint8Array(kinds)
  };
}

export function copyOf({positions, velocities, kinds}: Particles): Particles {
  return {positions: positions.slice(), velocities: velocities.slice(), kinds: kinds.slice()};
}

type Size = Pick<Params, "width" | "height">;

/** The particles of one world, stretched to fill another. */
export function stretched(particles: Particles, from: Size, to: Size): Particles {
  const positions = particles.positions.map((value, i) => {
    const side = i % 2 ? "height" : "width";
    return Math.min(value * (to[side] / from[side]), to[side]);
  });
  return {...particles, positions};
}
