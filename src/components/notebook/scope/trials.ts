// The plan of an experiment, and its results as rows.
import {InputError, checkNumber, checkObject, formatCount, isList, quote} from "../../models/input.js";

export type Row = Record<string, unknown>;
/** Each parameter's values. One that is not a list is held fixed. */
export type Grid = Record<string, unknown>;

const MAX_TRIALS = 1_000_000;

/** Lists every combination. The seed changes slowest, so that an experiment that is cut short is still balanced. */
export function trialsOf(grid: Grid, seeds?: number | ArrayLike<number>): Row[] {
  const axes = Object.entries(checkObject("parameters", grid, "{count: [100, 1000]}"));
  if (seeds !== undefined) {
    if ("seed" in grid) throw new InputError("seed is among the parameters; leave it out, or leave out seeds");
    const length = isList(seeds) ? 0 : checkNumber("seeds", seeds, {min: 1, max: MAX_TRIALS, whole: true});
    axes.push(["seed", isList(seeds) ? seeds : Array.from({length}, (_, index) => index + 1)]);
  }
  let trials: Row[] = [{}];
  for (const [name, given] of axes) {
    const values = isList(given) ? Array.from(given) : [given];
    if (values.length === 0) throw new InputError(`${name} is an empty list; give it at least one value`);
    if (values.length * trials.length > MAX_TRIALS) {
      throw new InputError(`with ${name}, there are over ${formatCount(MAX_TRIALS)} trials; use fewer values`);
    }
    const earlier = trials;
    trials = values.flatMap((value) => earlier.map((trial) => ({...trial, [name]: value})));
  }
  return trials;
}

/** A measurement is an object of named results, one plain value, or a list of either for a row each. */
export function rowsOf(trial: Row, measured: unknown): Row[] {
  return (isList(measured) ? Array.from(measured) : [measured]).map((result) => {
    if (result === undefined) throw new InputError("measure returned nothing; return a number, or an object of them");
    const results = typeof result === "object" && result !== null ? (result as Row) : {value: result};
    const clash = Object.keys(results).find((name) => Object.hasOwn(trial, name) && results[name] !== trial[name]);
    if (clash) throw new InputError(`measure returned ${quote(clash)}, which is a parameter; give it another name`);
    return {...trial, ...results};
  });
}

export function columnsOf(rows: readonly Row[]): string[] {
  const columns = new Set<string>();
  for (const row of rows) for (const name in row) columns.add(name);
  return [...columns];
}

export function describeTrial(trial: Row): string {
  return Object.entries(trial)
    .map(([name, value]) => `${name} ${quote(value)}`)
    .join(", ");
}
