import {type Row, table} from "../../draw/table.js";
import {formatCount, formatFixed, percent} from "../../draw/numbers.js";
import type {Download} from "../../kit/downloads.js";
import {checkObject, inFunction} from "../../models/input.js";
import type {Mesh} from "../../models/mesh/cell-mesh.js";
import {type Fault, type Quality, type Tally, checkDualMesh} from "../../models/mesh/quality.js";
import {meanOf, spreadOf} from "../../models/statistics.js";
import {csvDownload} from "../csv.js";
import type {AnyCells} from "./cells.js";
import {type Dual, measureDual} from "./duals.js";
import {FAULTS, faultNames} from "./faults.js";

/**
 * Writes a tally of faults as a percentage, such as "12.5%", or as a dash if nothing was examined.
 *
 * ```js
 * formatTally(measureQuality(mesh).shortEdges);
 * ```
 */
export function formatTally({found, of}: Tally): string {
  return of === 0 ? "–" : percent(found.length / of);
}

export const SHAPE_MEASURES: Record<string, (quality: Quality) => string> = {
  "Spread of areas": ({areas}) => percent(spreadOf(areas), 0),
  "Roundness (a circle is 1)": ({roundness}) => formatFixed(meanOf(roundness), 2),
  "Departure from right angles": ({skews}) => `${meanOf(skews).toFixed(0)}°`
};

/** Options for {@link scorecard}. */
export interface ScorecardOptions {
  /** The fault whose row is highlighted; by default "none". */
  marked?: Fault | "none";
  /** Rows to add at the bottom, each with a cell for every mesh. By default there are none. */
  more?: Row[];
}

function rowsOf(duals: Dual<AnyCells>[], {marked, more = []}: ScorecardOptions): Row[] {
  const faultRows = FAULTS.map((fault) => ({
    name: faultNames[fault],
    cells: duals.map(({quality}) => formatTally(quality[fault])),
    marked: fault === marked
  }));
  const shapeRows = Object.entries(SHAPE_MEASURES).map(([name, measure]) => ({
    name,
    cells: duals.map(({quality}) => (quality.areas.length > 0 ? measure(quality) : "–"))
  }));
  const leftOut = {name: "Border cells left out", cells: duals.map(({leftOut = 0}) => formatCount(leftOut))};
  return [...faultRows, ...shapeRows, ...more, ...(isWhole(duals) ? [] : [leftOut])];
}

const isWhole = (duals: Dual<AnyCells>[]): boolean => duals.every(({leftOut}) => leftOut === 0);

/**
 * Returns a table of faults and measures of shape, with a column for each mesh. Give it meshes by name, one mesh, or
 * duals that a job has measured. A mesh must not be periodic or have an outline.
 *
 * ```js
 * display(scorecard({Voronoi: mesh, Centroid: mesh.withCenter("centroid")}));
 * ```
 */
export function scorecard(
  meshes: Dual<AnyCells>[] | Record<string, Mesh> | Mesh,
  options: ScorecardOptions = {}
): HTMLElement {
  const duals = inFunction("scorecard", () => measureAll(checkObject("meshes", meshes, "{Mine: mesh}")));
  return table(
    [isWhole(duals) ? "All cells" : "Away from the border", ...duals.map(({title}) => title)],
    rowsOf(duals, options)
  );
}

function measureAll(meshes: Dual<AnyCells>[] | Record<string, Mesh> | Mesh): Dual<AnyCells>[] {
  const named: [string, Dual<AnyCells> | Mesh][] = Object.entries("siteCount" in meshes ? {Mesh: meshes} : meshes);
  return named.map(([title, mesh]) => (isDual(mesh) ? mesh : measureDual(title, checkDualMesh(mesh))));
}

function isDual(mesh: Dual<AnyCells> | Mesh): mesh is Dual<AnyCells> {
  return "quality" in Object(mesh);
}

/** Returns the {@link scorecard} of some duals as a CSV file, for a figure's `offer`. */
export function scorecardDownload(duals: Dual<AnyCells>[], options: ScorecardOptions = {}): Download {
  const columns = ["Measure", ...duals.map(({title}) => title)];
  return csvDownload("Scorecard", "scorecard", columns, () =>
    rowsOf(duals, options).map(({name, cells}) => [name, ...cells])
  );
}
