// Lloyd's method, on Voronoi cells and on centroid cells.
import type {Simulation} from "../../kit/work/simulation.js";
import type {Mesh} from "../../models/mesh/cell-mesh.js";
import {buildMesh} from "../../models/mesh/mesh.js";
import {periodicMesh} from "../../models/mesh/periodic.js";
import type {Bounds} from "../../models/plane.js";
import {Relaxer, hexagonEnergy} from "../../models/relax/relaxation.js";
import {spreadOf} from "../../models/statistics.js";
import {cellCentroids} from "../../subjects/mesh/cells.js";
import {type CellSnapshot, type RegionCells, regionCells, snapshotOf} from "./snapshot.js";

/** One frame of the job `lloyd`. */
export interface LloydFrame {
  /** The cells before the first step. */
  start: CellSnapshot;
  /** The cells at this step. */
  now: CellSnapshot;
  /** The energy at each step from 0, divided by that of regular hexagons. */
  energies: number[];
}

/**
 * Simulates Lloyd's method on flat points within the bounds.
 *
 * ```js
 * const frame = myFigure.play(lloydJobs.lloyd(points, {bounds}), {}, {lastStep: 200});
 * ```
 */
export function lloyd(points: ArrayLike<number>, {bounds}: {bounds: Bounds}): Simulation<LloydFrame> {
  const run = new Relaxer(points, {bounds});
  const ideal = hexagonEnergy(points.length / 2, bounds);
  const energies = [run.energy / ideal];
  const snapshot = (): CellSnapshot => snapshotOf(buildMesh(run.points, {bounds}));
  const start = snapshot();
  return {
    step() {
      run.step();
      energies.push(run.energy / ideal);
    },
    read: () => ({start, now: snapshot(), energies})
  };
}

/** One frame of the job `twins`. */
export interface ComparisonFrame {
  /** The Voronoi cells, and then the centroid cells. */
  cells: RegionCells[];
  /** For each kind of cell, the spread of areas at each step so far. */
  spreads: number[][];
}

/**
 * Moves each site to its cell's centroid at every step, both with Voronoi cells and with centroid cells. It runs on a
 * torus, so that the border has no effect.
 */
export function twins(points: ArrayLike<number>, {bounds}: {bounds: Bounds}): Simulation<ComparisonFrame> {
  const centers = ["circumcenter", "centroid"] as const;
  let meshes = centers.map((center) => periodicMesh(points, {bounds, center}));
  const spreadIn = (mesh: Mesh): number => spreadOf(Array.from(mesh.owners, (_, site) => mesh.area(site)));
  const spreads = meshes.map((mesh) => [spreadIn(mesh)]);
  return {
    step() {
      meshes = centers.map((center, pane) => periodicMesh(cellCentroids(meshes[pane]), {bounds, center}));
      meshes.forEach((mesh, pane) => spreads[pane].push(spreadIn(mesh)));
    },
    read: () => ({cells: meshes.map(regionCells), spreads})
  };
}
