// Jobs: any points, relaxed in a box, in an outline or on a torus.
import {arc} from "../../subjects/mesh/shapes.js";
import {Globe} from "../../formats/cells/globe.js";
import {toCsv, uniqueNames} from "../../formats/csv.js";
import type {SourcedSites} from "../../subjects/mesh/chosen-sites.js";
import {readSource} from "../../subjects/mesh/load-points.js";
import {dualMesh} from "../../models/mesh/create.js";
import {Outline} from "../../models/mesh/outline.js";
import type {Bounds} from "../../models/plane.js";
import {toPairs} from "../../models/polygon.js";
import type {Progress} from "../../models/progress.js";
import {seededRandom} from "../../models/random.js";
import {relaxation} from "../../models/relax/create.js";
import type {Method} from "../../models/relax/relaxation.js";
import {type RegionCells, regionCells, type regionNames} from "./region-cells.js";

/** Rings within a square from -1 to 1. */
const OUTLINES = {
  disc: [arc([0, 0], 0.98, 0, 2 * Math.PI).slice(2)],
  star: [
    Array.from({length: 10}, (_, i) =>
      [Math.sin, Math.cos].map((wave, axis) => (i % 2 ? 0.56 : 1.03) * wave((i * Math.PI) / 5) - 0.09 * axis)
    ).flat(),
    arc([0, -0.09], 0.22, 0, 2 * Math.PI).slice(2)
  ]
};

export interface RegionOptions {
  region: keyof typeof regionNames;
  method: Method;
  steps: number;
  /** Pins every site whose number is a multiple of this; none for 0. */
  pinEvery: number;
}

export interface Relaxed {
  before: RegionCells;
  after: RegionCells;
  pinned: number[];
  /** The energy at the end, over that at the start. */
  energyLeft: number;
}

function ringsIn([x0, y0, x1, y1]: Bounds, region: string): number[][] | undefined {
  const stretch = (value: number, i: number): number =>
    i % 2 ? y0 + ((value + 1) / 2) * (y1 - y0) : x0 + ((value + 1) / 2) * (x1 - x0);
  return OUTLINES[region as keyof typeof OUTLINES]?.map((ring) => ring.map(stretch));
}

/** Generated points that miss the outline are thrown again. A file's points are left where they are. */
function within(outline: Outline, {points, bounds: [x0, y0, x1, y1]}: SourcedSites): Float64Array {
  const random = seededRandom(points.length);
  const throwUntilInside = (point: number[]): number[] => {
    while (!outline.contains(point[0], point[1])) point = [x0 + random() * (x1 - x0), y0 + random() * (y1 - y0)];
    return point;
  };
  return Float64Array.from(toPairs(points).flatMap(throwUntilInside));
}

export function* relaxInRegion(
  sites: SourcedSites,
  {region, method, steps, pinEvery}: RegionOptions
): Progress<Relaxed> {
  const outline = ringsIn(sites.bounds, region);
  const options = {bounds: sites.bounds, outline, periodic: region === "torus"};
  const start = outline && !sites.source ? within(Outline.from(outline), sites) : sites.points;
  const pinned = Array.from({length: pinEvery && Math.ceil(start.length / 2 / pinEvery)}, (_, i) => i * pinEvery);
  const run = relaxation(start, {...options, method, pinned});
  const {energy} = run;
  for (let step = 0; step < steps; step++) {
    yield step / (steps + 10);
    run.step();
  }
  const [before, after] = [start, run.points].map((points) => regionCells(dualMesh(points, options)));
  return {before, after, pinned, energyLeft: energy > 0 ? run.energy / energy : 1};
}

/** Each row of the reader's file, with its relaxed position in the file's own coordinates. */
export async function relaxedCsv({source, projection}: SourcedSites, points: Float64Array): Promise<string> {
  const file = source && (await readSource(source));
  const globe = projection && new Globe(projection);
  const names = globe ? ["relaxed_longitude", "relaxed_latitude"] : file ? ["relaxed_x", "relaxed_y"] : ["x", "y"];
  return toCsv({
    columns: uniqueNames([...(file?.columns ?? []), ...names]),
    rows: toPairs(points).map((point, site) => [
      ...(file?.columns.map((_, column) => file.rows[site][column]) ?? []),
      ...(globe?.toDegrees(point).map((angle) => Number(angle.toFixed(9))) ?? point)
    ])
  });
}
