// Two sorts, each written to stop after every operation, and their pictures.
import type {Pen} from "../../draw/pen.js";
import type {Picture} from "../../draw/picture.js";
import type {Bounds} from "../../models/plane.js";
import {seededRandom} from "../../models/random.js";

export type Slots = (number | null)[];

/** The rows of numbers so far, and the places in them that the last operation touched. */
interface SortStep {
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

const KEYS = 16;
const CELLS = 8;
/** A box is one unit square, and rows go down from the top. */
const BOUNDS: Bounds = [-0.4, -13.6, KEYS + 0.4, 0.4];

const COUNTING_ROWS = [
  {top: -1, label: "Each particle's cell"},
  {top: -4.9, label: "Particles in each cell"},
  {top: -7.9, label: "Next free place for each cell"},
  {top: -12, label: "Sorted"}
];

/** Each sort's state before it starts and after every operation. */
export interface Sorts {
  counting: SortStep[];
  bitonic: SortStep[];
}

/** Gives 16 random keys from 0 to 7, which is what {@link sortPictures} has room for. */
export function randomKeys(seed: number): number[] {
  const random = seededRandom(seed);
  return Array.from({length: KEYS}, () => Math.floor(CELLS * random()));
}

/** Sorts 16 random keys from 0 to 7 by counting sort and by bitonic sort, and records every operation. */
export function bothSorts(seed: number): Sorts {
  const keys = randomKeys(seed);
  return {counting: [...countingSort(keys, CELLS)], bitonic: [...bitonicSort(keys)]};
}

/** A row of keys is shaded by value. A row with a box for each cell is twice as wide, and shaded by cell. */
function paintRow(pen: Pen, slots: Slots, top: number, touched: number[]): void {
  const width = KEYS / slots.length;
  const box = (index: number): Bounds => [index * width + 0.04, top - 0.96, (index + 1) * width - 0.04, top - 0.04];
  slots.forEach((value, index) => {
    if (value === null) return pen.rectangle(box(index), {stroke: "rule"});
    pen.rectangle(box(index), {fill: "slow", opacity: 0.08 + (0.92 * (width === 1 ? value : index)) / (CELLS - 1)});
    pen.text((index + 0.5) * width, top - 0.5, String(value), {halo: false});
  });
  for (const index of touched) pen.rectangle(box(index), {stroke: "species0", width: 3});
}

/** Shows both sorts after `step` operations. */
export function sortPictures({counting, bitonic}: Sorts, step: number): Picture[] {
  const pictureOf = (
    title: string,
    steps: SortStep[],
    topOf: (row: number) => number,
    under: (pen: Pen) => void
  ): Picture => {
    const last = steps.length - 1;
    const {rows, touched, description} = steps[Math.min(step, last)];
    const note = step >= last ? `Sorted, in ${last} operations` : description;
    return {
      title,
      bounds: BOUNDS,
      summary: `${title} of ${rows[0].join(", ")}. ${note}.`,
      describe: () => note,
      paint(pen) {
        under(pen);
        const touchedIn = (row: number): number[] => touched.filter(([at]) => at === row).map(([, index]) => index);
        rows.forEach((slots, row) => paintRow(pen, slots, topOf(row), step > last ? [] : touchedIn(row)));
      }
    };
  };
  const roundTop = (row: number): number => -1.22 * row;
  const labels = (pen: Pen): void => {
    for (const {top, label} of COUNTING_ROWS) pen.text(0, top, label, {anchor: "start", dy: -10, fill: "muted"});
    for (let cell = 0; cell < CELLS; cell++)
      pen.text(2 * cell + 1, COUNTING_ROWS[1].top - 1, String(cell), {dy: 9, fill: "muted"});
  };
  const emptyRounds = (pen: Pen): void =>
    bitonic.at(-1)!.rows.forEach((_, row) => paintRow(pen, Array(KEYS).fill(null), roundTop(row), []));
  return [
    pictureOf("Counting sort", counting, (row) => COUNTING_ROWS[row].top, labels),
    pictureOf("Bitonic sort", bitonic, roundTop, emptyRounds)
  ];
}
