import {InputError, formatCount} from "../../models/input.js";
import {bilinear} from "../../models/wind/layout.js";
import type {ReadContext, Raster} from "./raster.js";

/** Values that mark holes even in files that do not say so. */
const USUAL_MARKS = [-9999, -32_767];
/** No land or seabed is anywhere near these heights, so a value beyond them is a hole too. */
const [DEEPEST, TALLEST] = [-32_000, 32_000];
/** Zeros are holes if the drop to them is this high, and this many times the usual step between cells. */
const CLIFF = {height: 50, steps: 8};
const SMOOTHING_PASSES = 8;

/** Finds the holes that the file has not marked, and fills them all, in place. */
export function fillHoles(raster: Raster, {name, options, warn}: ReadContext): void {
  const {heights, columns} = raster;
  const zerosAreHoles = options.zeros ? options.zeros === "holes" : raster.unmarked && endsInCliffs(heights, columns);
  if (zerosAreHoles && !options.zeros)
    warn("it has no no-data value, but cliffs surround its zeros, so they were taken for holes");
  let holes = 0;
  for (let cell = 0; cell < heights.length; cell++) {
    const height = heights[cell];
    const isMark = height === USUAL_MARKS[0] || height === USUAL_MARKS[1] || (zerosAreHoles && height === 0);
    if (height > DEEPEST && height < TALLEST && !isMark) continue;
    heights[cell] = NaN;
    holes++;
  }
  if (holes === heights.length) throw new InputError(`${name} has no heights: every cell is no-data`);
  if (holes === 0) return;
  warn(
    `${formatCount(holes)} of its ${formatCount(heights.length)} cells had no data, and ${holes === 1 ? "was" : "were"} filled from the land around`
  );
  inpaint(heights, columns, raster.rows);
}

/** Land slopes gently down to a real sea, but drops abruptly to zeros that stand for missing data. */
function endsInCliffs(heights: Float32Array, columns: number): boolean {
  const drops: number[] = [];
  let [climb, steps] = [0, 0];
  const compare = (a: number, b: number): void => {
    const step = Math.abs(a - b);
    if (!(step < TALLEST) || (a === 0 && b === 0)) return;
    if (a === 0 || b === 0) drops.push(step);
    else {
      climb += step;
      steps++;
    }
  };
  for (let cell = 0; cell < heights.length; cell++) {
    if (cell % columns > 0) compare(heights[cell], heights[cell - 1]);
    if (cell >= columns) compare(heights[cell], heights[cell - columns]);
  }
  const usualDrop = Float32Array.from(drops).sort()[drops.length >> 1];
  return usualDrop > Math.max(CLIFF.height, (CLIFF.steps * climb) / steps);
}

/** Fills the holes smoothly. A grid half as fine gives the first guess, so a hole of any size can be filled. */
function inpaint(heights: Float32Array, columns: number, rows: number): void {
  const [coarseColumns, coarseRows] = [Math.ceil(columns / 2), Math.ceil(rows / 2)];
  const [sums, counts] = [new Float32Array(coarseColumns * coarseRows), new Uint8Array(coarseColumns * coarseRows)];
  const holes = new Uint32Array(heights.reduce((count, height) => count + Number(Number.isNaN(height)), 0));
  if (holes.length === 0) return;
  for (let cell = 0, hole = 0; cell < heights.length; cell++) {
    const coarseCell = (Math.floor(cell / columns) >> 1) * coarseColumns + ((cell % columns) >> 1);
    if (Number.isNaN(heights[cell])) holes[hole++] = cell;
    else {
      sums[coarseCell] += heights[cell];
      counts[coarseCell]++;
    }
  }
  const coarse = sums.map((sum, cell) => sum / counts[cell]);
  inpaint(coarse, coarseColumns, coarseRows);

  for (const cell of holes) {
    const [column, row] = [cell % columns, Math.floor(cell / columns)];
    heights[cell] = bilinear(coarse, coarseColumns, coarseRows, column / 2 - 0.25, row / 2 - 0.25);
  }
  for (let pass = 0; pass < SMOOTHING_PASSES; pass++) {
    for (let hole = 0; hole < holes.length; hole++) {
      const cell = holes[hole];
      const column = cell % columns;
      const beside = heights[column > 0 ? cell - 1 : cell] + heights[column < columns - 1 ? cell + 1 : cell];
      const above = heights[cell >= columns ? cell - columns : cell];
      heights[cell] = (beside + above + heights[cell + columns < heights.length ? cell + columns : cell]) / 4;
    }
  }
}
