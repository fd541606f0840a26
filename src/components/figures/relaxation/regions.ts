// Relaxation of any points in a box, in an outline or on a torus.
import {toGeoJson} from "../../formats/cells/features.js";
import {toCsv, uniqueNames} from "../../formats/csv.js";
import {withDecimalPoints} from "../../formats/points/decimals.js";
import {blobOf} from "../../kit/work/source.js";
import type {Mesh} from "../../models/mesh/cell-mesh.js";
import {dualMesh} from "../../models/mesh/create.js";
import {Outline} from "../../models/mesh/outline.js";
import type {Rings} from "../../models/mesh/region.js";
import type {Bounds} from "../../models/plane.js";
import {rectangle, toPairs} from "../../models/polygon.js";
import type {Progress} from "../../models/progress.js";
import {seededRandom} from "../../models/random.js";
import {relaxation} from "../../models/relax/create.js";
import type {Method} from "../../models/relax/relaxation.js";
import {meshOfSites} from "../../models/sphere/mapped.js";
import {earthMap, unprojected} from "../../models/sphere/maps.js";
import {type ChosenSites, readSource} from "../../subjects/mesh/jobs.js";
import {arc} from "../../subjects/geometry.js";
import type {regionNames} from "./choices.js";
import {type RegionCells, regionCells} from "./snapshot.js";

/** Rings within a square from -1 to 1. */
const OUTLINES: Partial<Record<RegionOptions["region"], number[][]>> = {
  disc: [arc([0, 0], 0.98, 0, 2 * Math.PI).slice(2)],
  star: [
    Array.from({length: 10}, (_, i) =>
      [Math.sin, Math.cos].map((wave, axis) => (i % 2 ? 0.56 : 1.03) * wave((i * Math.PI) / 5) - 0.09 * axis)
    ).flat(),
    arc([0, -0.09], 0.22, 0, 2 * Math.PI).slice(2)
  ]
};

/** Options for the job `relaxInRegion`. */
interface RegionOptions {
  /** The shape that the cells fill, stretched to the sites' bounds. With "file", it is the sites' own `outline`. */
  region: keyof typeof regionNames | "file";
  /** The method of relaxation. */
  method: Method;
  /** The number of steps to take. */
  steps: number;
  /** Sites whose index is a multiple of this stay where they are. With 0, none do. */
  pinEvery: number;
}

/** The result of the job `relaxInRegion`. */
interface RelaxedRegion {
  /** The cells at the start. */
  before: RegionCells;
  /** The cells at the end. */
  after: RegionCells;
  /** The indices of the sites that were pinned. */
  pinned: number[];
  /** The energy at the end, divided by that at the start. */
  energyLeft: number;
}

function ringsIn([x0, y0, x1, y1]: Bounds, region: RegionOptions["region"]): number[][] | undefined {
  const stretch = (value: number, i: number): number =>
    i % 2 ? y0 + ((value + 1) / 2) * (y1 - y0) : x0 + ((value + 1) / 2) * (x1 - x0);
  return OUTLINES[region]?.map((ring) => ring.map(stretch));
}

function optionsFor(
  {bounds, outline}: ChosenSites,
  region: RegionOptions["region"]
): {bounds: Bounds; outline?: Rings; periodic: boolean} {
  return {bounds, outline: region === "file" ? outline : ringsIn(bounds, region), periodic: region === "torus"};
}

/** Replaces each point that is outside the outline with a random point inside it. */
function resampleWithin(outline: Outline, {points, bounds: [x0, y0, x1, y1]}: ChosenSites): Float64Array {
  const random = seededRandom(points.length);
  const resample = (point: number[]): number[] => {
    while (!outline.contains(point[0], point[1])) point = [x0 + random() * (x1 - x0), y0 + random() * (y1 - y0)];
    return point;
  };
  return Float64Array.from(toPairs(points).flatMap(resample));
}

/**
 * Relaxes sites in a region. Generated sites outside the region are scattered again, but those from a file are not.
 *
 * ```js
 * const result = myFigure.work("relaxed", jobs.relaxInRegion(sites, {region: "disc", method: "lloyd", steps: 40, pinEvery: 0}));
 * ```
 */
export function* relaxInRegion(
  sites: ChosenSites,
  {region, method, steps, pinEvery}: RegionOptions
): Progress<RelaxedRegion> {
  const options = optionsFor(sites, region);
  const {outline} = options;
  const start = outline && !sites.source ? resampleWithin(Outline.from(outline), sites) : sites.points;
  const pinned = Array.from({length: pinEvery && Math.ceil(start.length / 2 / pinEvery)}, (_, i) => i * pinEvery);
  const run = relaxation(start, {...options, method, pinned});
  const {energy} = run;
  for (let step = 0; step < steps; step++) {
    yield step / (steps + 10);
    run.step();
  }
  const [before, after] = [start, run.points].map((points) => regionCells(meshIn(sites, points, region)));
  return {before, after, pinned, energyLeft: energy > 0 ? run.energy / energy : 1};
}

/** Sites in degrees get their true cells on the sphere, unless the region is a torus. */
function meshIn(sites: ChosenSites, points: Float64Array, region: RegionOptions["region"]): Mesh {
  const options = optionsFor(sites, region);
  if (options.periodic) return dualMesh(points, options);
  // An outline keeps the cells to the box, even if the sites reach beyond a hemisphere.
  const box = sites.projection && [rectangle(sites.bounds)];
  return meshOfSites(
    {...sites, points},
    {outline: options.outline ?? box, outlineInDegrees: region === "file" ? sites.outlineInDegrees : undefined}
  );
}

/** Writes each row of the sites' file as CSV, with its relaxed position in the file's own coordinates. */
export async function relaxedCsv({source, projection, bounds}: ChosenSites, points: Float64Array): Promise<string> {
  const file = source && withDecimalPoints(await readSource(source));
  const names = projection ? ["relaxed_longitude", "relaxed_latitude"] : file ? ["relaxed_x", "relaxed_y"] : ["x", "y"];
  return toCsv({
    columns: uniqueNames([...(file?.columns ?? []), ...names]),
    rows: toPairs(projection ? unprojected(earthMap(projection, bounds), points) : points).map((point, site) => [
      ...(file?.columns.map((_, column) => file.rows[site][column]) ?? []),
      ...point
    ])
  });
}

/** Writes the cells of the relaxed `points` as GeoJSON, in the coordinates of the sites' file or of their outline. */
export async function relaxedGeoJson(
  sites: ChosenSites,
  points: Float64Array,
  region: RegionOptions["region"]
): Promise<Blob> {
  const {source, projection, crs} = sites;
  const sheet = source && (await readSource(source));
  return blobOf(toGeoJson(meshIn(sites, points, region), {sheet, projection, crs}));
}
