import {randomLcg} from "d3-random";
import {checkNumber} from "./input.js";

/** Gives numbers in [0, 1). */
export type Random = () => number;

/** Scrambles the bits of a 32-bit integer (the finaliser of MurmurHash3). */
export function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

/** Returns a generator of numbers in [0, 1). Links hold seeds, so the sequence for a seed must never change. */
export function seededRandom(seed: number): Random {
  checkNumber("seed", seed, {min: 0, max: 2 ** 32 - 1, whole: true});
  // Unscrambled, neighbouring seeds would start with nearly the same number.
  return randomLcg(scramble(seed + 1) / 2 ** 32);
}
