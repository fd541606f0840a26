import {toCsv} from "../../formats/csv.js";
import type {Fault, Quality, Tally} from "../../models/mesh/quality.js";
import {meanOf, spreadOf} from "../../models/statistics.js";
import {type Row, table} from "../../draw/table.js";
import {percent} from "../../draw/words.js";
import {faultNames} from "./faults.js";
import type {Dual} from "./survey.js";

export function shareOf({found, of}: Tally): string {
  return of === 0 ? "–" : percent(found.length / of);
}

export const SHAPES: Record<string, (quality: Quality) => string> = {
  "Spread of areas": ({areas}) => percent(spreadOf(areas), 0),
  "Roundness (a circle is 1)": ({roundness}) => meanOf(roundness).toFixed(2),
  "Departure from right angles": ({skews}) => `${meanOf(skews).toFixed(0)}°`
};

export interface ScoreOptions {
  marked?: string;
  /** By default, all the faults and the measures of shape. */
  faults?: Fault[];
  more?: Row[];
}

function rowsOf(duals: Dual[], {marked, faults, more = []}: ScoreOptions): Row[] {
  const faultRows = (faults ?? (Object.keys(faultNames) as Fault[])).map((fault) => ({
    name: faultNames[fault],
    cells: duals.map(({quality}) => shareOf(quality[fault])),
    marked: fault === marked
  }));
  const shapeRows = Object.entries(faults ? {} : SHAPES).map(([name, measure]) => ({
    name,
    cells: duals.map(({quality}) => (quality.areas.length > 0 ? measure(quality) : "–"))
  }));
  return [...faultRows, ...shapeRows, ...more];
}

export function scorecard(duals: Dual[], options: ScoreOptions = {}): HTMLElement {
  return table(["Away from the border", ...duals.map(({title}) => title)], rowsOf(duals, options));
}

export function scorecardFile(
  duals: Dual[],
  options: ScoreOptions = {}
): {label: string; file: string; make(): string} {
  const columns = ["Measure", ...duals.map(({title}) => title)];
  const make = (): string => toCsv({columns, rows: rowsOf(duals, options).map(({name, cells}) => [name, ...cells])});
  return {label: "Scorecard (CSV)", file: "scorecard.csv", make};
}
