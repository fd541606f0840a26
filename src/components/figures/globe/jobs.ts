import {cellText} from "../../formats/cells/write.js";
import {crsOfMember} from "../../formats/crs/named.js";
import type {Simulation} from "../../kit/work/simulation.js";
import {blobOf} from "../../kit/work/source.js";
import {InputError} from "../../models/input.js";
import type {CenterName} from "../../models/mesh/corners.js";
import {toPairs} from "../../models/polygon.js";
import type {Progress} from "../../models/progress.js";
import {type Projection, boundsAround, project} from "../../models/projection.js";
import {SphereRelaxer} from "../../models/relax/sphere.js";
import {cellArcs} from "../../models/sphere/arcs.js";
import {mappedMesh} from "../../models/sphere/mapped.js";
import {earthMap, unprojected} from "../../models/sphere/maps.js";
import {SphereCells, type SphereParts, buildSphere} from "../../models/sphere/mesh.js";
import {type SpherePointOptions, type SphereSampling, spherePoints} from "../../models/sphere/points.js";
import {spreadOf} from "../../models/statistics.js";
import {type GlobeView, projectionOf, segmentsOn} from "../../subjects/globe/view.js";
import {type ChosenSites, readSource} from "../../subjects/mesh/jobs.js";

const WORLD: Projection = {name: "mercator", center: [0, 0]};

function onWorldMap(lonLat: Float64Array): ChosenSites & {projection: Projection} {
  const points = project(WORLD, lonLat);
  return {points, projection: WORLD, bounds: boundsAround(points, WORLD)};
}

/** Gives the points of `spherePoints` in the form that a file's sites have. */
export function generatedSites(count: number, options: SpherePointOptions): ChosenSites {
  return onWorldMap(spherePoints(count, options));
}

/** One of the runs of the job `lloydOnSphere`, at one step. */
export interface SphereRun {
  /** How its sites were placed at the start. */
  start: SphereSampling;
  /** Its cells, as plain data. */
  parts: SphereParts;
  /** The number of sides of each cell. */
  sides: number[];
  /** Its energy at each step so far, divided by that of as many regular hexagons of the same area. */
  energies: number[];
}

/** Simulates Lloyd's method on the sphere, once from each start. */
export function lloydOnSphere(
  starts: SphereSampling[],
  {count, seed}: {count: number; seed: number}
): Simulation<{runs: SphereRun[]}> {
  const runs = starts.map((method) => new SphereRelaxer(buildSphere(spherePoints(count, {method, seed}))));
  // This is the energy of `count` regular hexagons whose areas add up to that of the sphere.
  const hexagons = ((5 / (18 * Math.sqrt(3))) * (4 * Math.PI) ** 2) / count;
  const energies = runs.map(({energy}) => [energy / hexagons]);
  return {
    step: () =>
      runs.forEach((run, i) => {
        run.step();
        energies[i].push(run.energy / hexagons);
      }),
    read: () => ({
      runs: runs.map(({mesh}, i) => ({
        start: starts[i],
        parts: structuredClone(mesh.parts),
        sides: Array.from({length: count}, (_, site) => mesh.neighbors(site).length),
        energies: energies[i]
      }))
    })
  };
}

/** The result of the job `globeCells`. */
interface GlobeResult {
  /** The cells, as plain data. */
  parts: SphereParts;
  /** The standard deviation of their areas, divided by the mean. */
  areaSpread: number;
}

/** Builds the cells of sites that were given in degrees, after `steps` steps of Lloyd's method. */
export function* globeCells(
  lonLat: Float64Array,
  {center, steps}: {center: CenterName; steps: number}
): Progress<GlobeResult> {
  let mesh = buildSphere(lonLat);
  if (steps > 0) {
    const run = new SphereRelaxer(mesh);
    for (let step = 0; step < steps; step++) {
      yield step / (steps + 1);
      run.step();
    }
    mesh = run.mesh;
  }
  const cells = mesh.withCenter(center);
  return {
    parts: cells.parts,
    areaSpread: spreadOf(Array.from(cells.parts.triangulation.tour, (site) => cells.area(site)))
  };
}

/** Gives the longitudes and latitudes of a file's sites, from whatever coordinate system the file names. */
export async function degreesOf({points, bounds, projection, crs}: ChosenSites): Promise<Float64Array> {
  if (projection) return unprojected(earthMap(projection, bounds), points);
  const system = crs ? await crsOfMember(crs) : undefined;
  if (!system?.definition)
    throw new InputError(
      'these points were read as x and y on a plane; set "Read as" to longitude and latitude, or give their EPSG code'
    );
  const {toDegrees} = (await import("../../formats/crs/lookup.js")).converterOf(system);
  return Float64Array.from(toPairs(points).flatMap((point) => toDegrees(point)));
}

/** Projects the edges between cells for a view, which takes too long for the page once there are many. */
export function edgesInView(parts: SphereParts, view: GlobeView): {view: GlobeView; edges: Float64Array} {
  return {view, edges: segmentsOn(projectionOf(view), cellArcs(new SphereCells(parts)))};
}

/** Writes cells that cover the whole globe, each with its row of the sites' file if there is one. */
export async function globeFile(
  format: "geojson" | "csv",
  lonLat: Float64Array,
  {source, center}: Pick<ChosenSites, "source"> & {center: CenterName}
): Promise<Blob> {
  const mesh = mappedMesh(onWorldMap(lonLat), {center});
  return blobOf(cellText(format, mesh, {sheet: source && (await readSource(source)), projection: WORLD}, center));
}
