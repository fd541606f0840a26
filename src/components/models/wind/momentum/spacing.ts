// Where the faces of the grid lie along each axis. Cells are smallest where the wind changes fastest.
import {clamp} from "../../plane.js";

/** A cell is usually at most this much longer than its neighbour. A sudden change of size would cost accuracy. */
const USUAL_GROWTH = 0.25;
/** Cells on the steepest land are this many times shorter than those on level land within the bounds. */
const REFINEMENT = 3;
const SAMPLES = 4096;

/**
 * Cuts the line from `-reach` to `reach` into `count` cells. The bounds run from `-half` to `half`, and `steepness`
 * gives their slopes at even intervals, from 0 to 1. Beyond the bounds the cells grow as fast as they may.
 */
export function facesAlong(count: number, half: number, reach: number, steepness: Float64Array): Float64Array {
  const step = (2 * reach) / SAMPLES;
  // Where there is far to go, cells must grow faster, to leave about two fifths of them for the bounds.
  const cellsBeyond = (growth: number): number =>
    (2 * Math.log1p((growth * (reach - half) * count) / (4 * half))) / growth;
  const growth = bisect((growth) => 0.6 * count - cellsBeyond(growth), USUAL_GROWTH, 2 * USUAL_GROWTH);
  const wanted = new Float64Array(SAMPLES).map((_, sample) => {
    const place = (sample + 0.5) * step - reach;
    if (Math.abs(place) > half + step / 2) return Infinity;
    const nearest = clamp(Math.floor((0.5 + place / (2 * half)) * steepness.length), 0, steepness.length - 1);
    return 1 / (1 + (REFINEMENT - 1) * steepness[nearest]);
  });

  /** The number of cells up to each sample, if those on level land are `size` long. */
  const countsFor = (size: number): Float64Array => {
    const sizes = wanted.map((share) => share * size);
    for (let i = 1; i < SAMPLES; i++) sizes[i] = Math.min(sizes[i], sizes[i - 1] + growth * step);
    for (let i = SAMPLES - 2; i >= 0; i--) sizes[i] = Math.min(sizes[i], sizes[i + 1] + growth * step);
    const counts = new Float64Array(SAMPLES + 1);
    for (let i = 0; i < SAMPLES; i++) counts[i + 1] = counts[i] + step / sizes[i];
    return counts;
  };
  const size = bisect((size) => count - countsFor(size)[SAMPLES], 1e-4 * step, 10 * reach);
  const counts = countsFor(size);
  let sample = 0;
  return new Float64Array(count + 1).map((_, face) => {
    const target = (face / count) * counts[SAMPLES];
    while (sample < SAMPLES - 1 && counts[sample + 1] < target) sample++;
    return (sample + (target - counts[sample]) / (counts[sample + 1] - counts[sample])) * step - reach;
  });
}

/** The faces between layers, as shares of the way from the ground to the lid. Each layer is a fixed factor thicker. */
export function facesUp(count: number, first: number): Float64Array {
  const total = (factor: number): number => (factor ** count - 1) / (factor - 1);
  const factor = bisect((factor) => first * total(factor) - 1, 1.001, 1000);
  return new Float64Array(count + 2).map((_, face) => (factor ** face - 1) / (factor ** count - 1));
}

/** Finds where a rising function crosses zero, by bisection between two positive numbers. */
function bisect(value: (x: number) => number, low: number, high: number): number {
  while (high / low > 1.00001) {
    const middle = Math.sqrt(low * high);
    if (value(middle) < 0) low = middle;
    else high = middle;
  }
  return high;
}
