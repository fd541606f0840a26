// Tries many matrices of attractions, each in a small world of its own.
import {clamp} from "../plane.js";
import {type Random, seededRandom} from "../random.js";
import {type Character, TRAITS, characterOf} from "./character.js";
import type {Life} from "./life.js";
import {patterns} from "./matrices.js";
import {paramsFor, rulesFor} from "./rules.js";
import type {CheckedScene} from "./scene.js";
import {startScene} from "./starts.js";

/** Small worlds are as crowded as the sandbox is at first. */
const AREA_PER_PARTICLE = 1000;
/** A world runs this many steps before it is measured. That is nearly five seconds. */
export const SETTLING_STEPS = 300;
const SAMPLES = 5;
const STEPS_PER_SAMPLE = 20;
/** A mutation moves one to three entries, each by one to three tenths. */
const MAX_CHANGED_ENTRIES = 3;
const MAX_TENTHS = 3;

/** A square world that wraps, with the usual radii. Every matrix of one size starts from the same particles. */
export function smallWorld(attraction: number[], count: number): CheckedScene {
  const size = Math.round(Math.sqrt(count * AREA_PER_PARTICLE));
  return startScene(paramsFor(rulesFor(attraction), {width: size, height: size}), {count});
}

/** Lets a scene settle, and returns its character, averaged over a few moments. */
export async function settledCharacter(life: Life, scene: CheckedScene): Promise<Character> {
  await life.load(scene);
  await life.step(SETTLING_STEPS);
  const mean: Character = {motion: 0, clustering: 0, mixing: 0, swimmers: 0};
  for (let sample = 0; sample < SAMPLES; sample++) {
    await life.step(STEPS_PER_SAMPLE);
    const character = characterOf(await life.read(), scene.params);
    for (const name of TRAITS) mean[name] += character[name] / SAMPLES;
  }
  return mean;
}

/** How many matrices to make, and from what seed. */
interface Batch {
  count: number;
  seed: number;
}

/** Returns matrices of attractions whose entries are drawn from −1 to 1, in tenths. No two are the same. */
export function randomMatrices(species: number, {count, seed}: Batch): number[][] {
  const random = seededRandom(seed);
  return distinct([], count, () => patterns.random(species, random));
}

/** Returns a matrix, and then mutants of it, which differ from it a little in a few entries. No two are the same. */
export function mutantsOf(parent: number[], {count, seed}: Batch): number[][] {
  const random = seededRandom(seed);
  return distinct([parent], count, () => mutated(parent, random));
}

function mutated(parent: number[], random: Random): number[] {
  const oneTo = (most: number): number => 1 + Math.floor(most * random());
  const changed = Array.from({length: oneTo(MAX_CHANGED_ENTRIES)}, () => oneTo(parent.length) - 1);
  return parent.map((value, entry) => {
    if (!changed.includes(entry)) return value;
    const moved = value + ((random() < 0.5 ? -1 : 1) * oneTo(MAX_TENTHS)) / 10;
    // Adding zero turns −0 into 0.
    return Number(clamp(moved, Math.min(value, -1), Math.max(value, 1)).toFixed(6)) + 0;
  });
}

/** Adds matrices until `count` are different. It limits its tries, since a small matrix may have too few mutants. */
function distinct(first: number[][], count: number, make: () => number[]): number[][] {
  const found = new Map(first.map((matrix) => [matrix.join(), matrix]));
  for (let tries = 0; found.size < count && tries < 20 * count; tries++) {
    const matrix = make();
    found.set(matrix.join(), matrix);
  }
  return [...found.values()];
}
