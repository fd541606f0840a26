// Finds the grid behind a list of positions.

/** Positions may be rounded by this fraction of a step. */
const ROUNDING = 0.1;

function sortedSet(values: Float64Array): Float64Array {
  return Float64Array.from(new Set(values)).sort();
}

/** Starts the longitudes after their widest gap, so that a grid across the date line stays in one piece. */
export function unwrapLongitudes(longitudes: Float64Array): Float64Array {
  const sorted = sortedSet(longitudes);
  const gaps = sorted.map((longitude, index) => longitude - (sorted[index - 1] ?? sorted.at(-1)! - 360));
  const widest = gaps.reduce((most, gap) => Math.max(most, gap));
  const start =
    widest > 2 * Math.max(gaps[0], gaps[1] === widest ? 0 : gaps[1]) ? sorted[gaps.indexOf(widest)] : sorted[0];
  return longitudes.map((longitude) => (longitude < start ? longitude + 360 : longitude));
}

export interface Axis {
  first: number;
  step: number;
  count: number;
  indexOf(value: number): number;
}

/** The even steps on which all the values lie, if there are such. Some steps may have no value. */
export function axisOf(values: Float64Array): Axis | undefined {
  const sorted = sortedSet(values);
  const [first, span] = [sorted[0], sorted.at(-1)! - sorted[0]];
  const gaps = sorted.subarray(1).map((value, index) => value - sorted[index]);
  const usual = gaps.toSorted()[(gaps.length - 1) >> 1];
  const steps = gaps.reduce((sum, gap) => sum + Math.round(gap / usual), 0);
  const step = span / steps;
  const indexOf = (value: number): number => Math.round((value - first) / step);
  if (!sorted.every((value) => Math.abs((value - first) / step - indexOf(value)) <= ROUNDING)) return undefined;
  return {first, step, count: steps + 1, indexOf};
}
