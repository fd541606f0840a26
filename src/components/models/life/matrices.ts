// Ways to fill a matrix of attractions. Matrices are flat, row by row.
import {checkChoice, checkNumber, inFunction} from "../input.js";
import {type Random, seededRandom} from "../random.js";
import {MAX_SPECIES} from "./scene.js";

/** From -1 to 1, in tenths. */
const tenths = (random: Random): number => (Math.floor(21 * random()) - 10) / 10;

export function matrixOf(species: number, entry: (row: number, column: number) => number): number[] {
  return Array.from({length: species * species}, (_, i) => entry(Math.floor(i / species), i % species));
}

/** A circulant matrix. `firstRow` is each species' attraction to itself, to the next species, and so on round. */
export function cyclic(firstRow: readonly number[]): number[] {
  const species = firstRow.length;
  return matrixOf(species, (row, column) => firstRow[(column - row + species) % species]);
}

/** Each pair's two attractions replaced by their average, so that every force has an equal and opposite one. */
export function symmetric(matrix: ArrayLike<number>): number[] {
  const size = Math.sqrt(matrix.length);
  return matrixOf(size, (row, column) => (matrix[row * size + column] + matrix[column * size + row]) / 2);
}

export const patterns = {
  random: (species, random) => matrixOf(species, () => tenths(random)),
  symmetric(species, random) {
    const drawn = matrixOf(species, () => tenths(random));
    return matrixOf(species, (row, column) => drawn[Math.min(row, column) * species + Math.max(row, column)]);
  },
  /** Each species holds on to its own kind and the two beside it, and shuns the rest. */
  chains: (species) =>
    cyclic(Array.from({length: species}, (_, ahead) => [0.6, 0.2][Math.min(ahead, species - ahead)] ?? -0.6)),
  /** As chains, but each species is drawn to the next more than to the one before, so the chain crawls. */
  snakes: (species) =>
    // Of two, each is both the next and the one before.
    species === 2
      ? [0.4, 0.2, 0.05, 0.4]
      : cyclic(Array.from({length: species}, (_, ahead) => [0.4, 0.2][ahead] ?? (ahead === species - 1 ? 0.05 : -0.3)))
} satisfies Record<string, (species: number, random: Random) => number[]>;

/**
 * A way to fill a matrix of attractions:
 *
 * - "random" draws each entry from -1 to 1, in tenths.
 * - "symmetric" does too, but each pair of species attracts equally both ways.
 * - "chains" attracts each species to itself and the two beside it, and repels the rest.
 * - "snakes" is like "chains", but attracts each to the next more than to the one before, so that chains crawl.
 */
export type Pattern = keyof typeof patterns;

/**
 * Returns a flat matrix of attractions for 1 to 16 species, row by row. The seed, by default 1, matters only to the
 * "random" and "symmetric" patterns.
 *
 * ```js
 * const attraction = generateMatrix("random", 4, 7); // 16 numbers
 * ```
 */
export function generateMatrix(pattern: Pattern, species: number, seed = 1): number[] {
  return inFunction("generateMatrix", () => {
    checkChoice("pattern", pattern, Object.keys(patterns));
    checkNumber("species", species, {min: 1, max: MAX_SPECIES, whole: true});
    return patterns[pattern](species, seededRandom(seed));
  });
}
