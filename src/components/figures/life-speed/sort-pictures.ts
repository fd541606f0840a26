import type {Pen} from "../../draw/pen.js";
import type {Picture} from "../../draw/picture.js";
import type {Bounds} from "../../models/plane.js";
import {CELLS, KEYS, type Slots, type SortStep, type Sorts} from "./sorts.js";

/** A box is one unit square, and rows go down from the top. */
const BOUNDS: Bounds = [-0.4, -13.6, KEYS + 0.4, 0.4];

const COUNTING_ROWS = [
  {top: -1, label: "Each particle's cell"},
  {top: -4.9, label: "Particles in each cell"},
  {top: -7.9, label: "Next free place for each cell"},
  {top: -12, label: "Sorted"}
];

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
