// Two sorts, each written to stop after every operation.
import {seededRandom} from "../../models/random.js";

export type Slots = (number | null)[];

/** The rows of numbers so far, and the places in them that the last operation touched. */
export interface SortStep {
  rows: Slots[];
  touched: [row: number, index: number][];
  description: string;
}

/**
 * Sorts whole numbers from 0 to `keyCount - 1` by counting, and yields its state at the start and after every operation.
 * Its rows are the keys, the count of each key, the next free place for each, and the result.
 */
export function* countingSort(keys: readonly number[], keyCount: number): Generator<SortStep> {
  const counts = new Array<number>(keyCount).fill(0);
  const places: Slots = counts.map(() => null);
  const sorted: Slots = keys.map(() => null);
  const record = (description: string, ...touched: SortStep["touched"]): SortStep => ({
    rows: [keys, counts, places, sorted].map((row) => [...row]),
    touched,
    description
  });

  yield record("Ready");
  for (const [i, key] of keys.entries()) {
    counts[key]++;
    yield record(`Count one more in cell ${key}`, [0, i], [1, key]);
  }
  for (let key = 0, total = 0; key < keyCount; total += counts[key++]) {
    places[key] = total;
    yield record(`Cell ${key} starts at place ${total}`, [1, key], [2, key]);
  }
  for (const [i, key] of keys.entries()) {
    const place = places[key]!++;
    sorted[place] = key;
    yield record(`Put it at place ${place}`, [0, i], [2, key], [3, place]);
  }
}

/**
 * Sorts by comparing a fixed pattern of pairs, and yields its state at the start and after every operation. Its rows are
 * the keys after each round. The number of keys must be a power of two.
 */
export function* bitonicSort(keys: readonly number[]): Generator<SortStep> {
  const rows: Slots[] = [[...keys]];
  yield {rows: structuredClone(rows), touched: [], description: "Ready"};
  for (let block = 2; block <= keys.length; block *= 2) {
    for (let stride = block / 2; stride >= 1; stride /= 2) {
      const round = rows.push(keys.map(() => null)) - 1;
      for (let left = 0; left < keys.length; left++) {
        const right = left ^ stride;
        if (right < left) continue;
        const pair = [rows[round - 1][left]!, rows[round - 1][right]!];
        const rising = (left & block) === 0;
        [rows[round][left], rows[round][right]] = pair.toSorted((a, b) => (rising ? a - b : b - a));
        const description = `Round ${round}: put ${pair.join(" and ")} in ${rising ? "rising" : "falling"} order`;
        const touched = [round - 1, round].flatMap((row) =>
          [left, right].map((index): [number, number] => [row, index])
        );
        yield {rows: structuredClone(rows), touched, description};
      }
    }
  }
}

/** The number of keys that are sorted. Each key is the number of a cell, from 0 to `CELLS - 1`. */
export const KEYS = 16;
export const CELLS = 8;

/** Each sort's state before it starts and after every operation. */
export interface Sorts {
  counting: SortStep[];
  bitonic: SortStep[];
}

/** Gives 16 random keys from 0 to 7, which is what `sortPictures` has room for. */
export function randomKeys(seed: number): number[] {
  const random = seededRandom(seed);
  return Array.from({length: KEYS}, () => Math.floor(CELLS * random()));
}

/** Sorts 16 random keys from 0 to 7 by counting sort and by bitonic sort, and records every operation. */
export function bothSorts(seed: number): Sorts {
  const keys = randomKeys(seed);
  return {counting: [...countingSort(keys, CELLS)], bitonic: [...bitonicSort(keys)]};
}
