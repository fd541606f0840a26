// The island's height as a function of position. It needs no mesh, so a seed gives the same island at any resolution.
import {createNoise2D} from "simplex-noise";
import {clamp} from "../plane.js";
import {seededRandom} from "../random.js";
import {squareTerrain} from "../wind/terrain.js";
import {MAP_SIZE} from "./lattice.js";

type Surface = (x: number, y: number) => number;

const OCTAVES = 6;
const SAMPLES_ACROSS = 64;
/** About the height of the highest land before erosion, in metres. */
const RELIEF = 1000;
/** The depth of the open sea, in metres. */
export const DEPTH = 300;

/**
 * Octaves of simplex noise, each twice as fine as the last and about half as strong. Its features are about a unit
 * wide.
 */
export function fractalNoise(seed: number, octaves = OCTAVES): Surface {
  const noise = createNoise2D(seededRandom(seed));
  return (x, y) => {
    let sum = 0;
    for (let octave = 0, scale = 1, weight = 0.5; octave < octaves; octave++, scale *= 2, weight *= 0.52) {
      sum += weight * noise(scale * x + 17.3 * (octave + 1), scale * y - 5.9);
    }
    return sum;
  };
}

/** A dome with noise on it, for u and v from -1 to 1. The last term keeps land away from the border. */
function noisyDome(noise: Surface, u: number, v: number): number {
  return noise(1.15 * u, 1.15 * v) - 1.05 * (u * u + v * v) - 1.2 * (u ** 10 + v ** 10);
}

/** Maps a coordinate in metres to the range from -1 to 1. */
const normalized = (metres: number): number => (2 * metres) / MAP_SIZE - 1;

/** Turns a rise, from 0 at the shore to about 1, into a height in metres, with ridges that grow inland. */
export function ridgedLand(seed: number): (rise: number, x: number, y: number) => number {
  const folds = fractalNoise(seed, 3);
  return (rise, x, y) => {
    // Folding noise at zero turns its zero lines into crests.
    const crest = Math.max(0, 1 - 1.7 * Math.abs(folds(1.5 * normalized(x) + 40, 1.5 * normalized(y) + 40)));
    return RELIEF * rise * (0.16 + 0.84 * Math.sqrt(rise) * crest * crest);
  };
}

/** Heights in metres, with about the fraction `land` of the map above zero. */
export function islandShape(seed: number, land: number): Surface {
  const [noise, relief] = [fractalNoise(seed), ridgedLand(seed)];
  const samples = squareTerrain(MAP_SIZE, SAMPLES_ACROSS, (x, y) =>
    noisyDome(noise, normalized(x), normalized(y))
  ).heights.sort();
  const seaLevel = samples[Math.round((1 - land) * (samples.length - 1))];
  const span = Math.max(0.6, samples[samples.length - 1] - seaLevel);
  return (x, y) => {
    const [u, v] = [normalized(x), normalized(y)];
    // The samples miss the very highest and lowest places, which would spoil a map that is all sea or all land.
    const rise = clamp((noisyDome(noise, u, v) - seaLevel) / span, land === 1 ? 0.01 : -1, land === 0 ? -0.01 : 2);
    return rise < 0 ? DEPTH * rise : relief(rise, x, y);
  };
}
