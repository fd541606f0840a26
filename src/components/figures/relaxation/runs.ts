// Jobs: Lloyd's method beside its start, and beside the same move on centroid cells.
import type {Simulation} from "../../kit/work/simulation.js";
import type {Mesh} from "../../models/mesh/cell-mesh.js";
import {buildMesh} from "../../models/mesh/mesh.js";
import {periodicMesh} from "../../models/mesh/periodic.js";
import type {Bounds} from "../../models/plane.js";
import {Relaxer, hexagonEnergy} from "../../models/relax/relaxation.js";
import {spreadOf} from "../../models/statistics.js";
import {type RegionCells, regionCells} from "./region-cells.js";
import {type Snapshot, snapshotOf} from "./snapshot.js";

export interface LloydFrame {
  start: Snapshot;
  now: Snapshot;
  /** Over that of regular hexagons: one for each step so far, from step 0. */
  energies: number[];
}

export function lloyd(points: ArrayLike<number>, {bounds}: {bounds: Bounds}): Simulation<LloydFrame> {
  const run = new Relaxer(points, {bounds});
  const ideal = hexagonEnergy(points.length / 2, bounds);
  const energies = [run.energy / ideal];
  const snapshot = (): Snapshot => snapshotOf(buildMesh(run.points, {bounds}));
  const start = snapshot();
  return {
    step() {
      run.step();
      energies.push(run.energy / ideal);
    },
    read: () => ({start, now: snapshot(), energies})
  };
}

/** Sends each site to the centroid of its cell. A site that has no cell stays where it is. */
export function cellCentroids(mesh: Mesh): Float64Array {
  const moved = mesh.points.slice();
  for (let site = 0; site < mesh.siteCount; site++) {
    const centroid = mesh.centroid(site);
    if (centroid) moved.set(centroid, 2 * site);
  }
  return moved;
}

export interface TwinFrame {
  cells: RegionCells[];
  /** For each kind of cell, the spread of areas at each step so far. */
  spreads: number[][];
}

/** The same move, made on Voronoi cells and on centroid cells. It is on a torus, so that no border can be blamed. */
export function twins(points: ArrayLike<number>, {bounds}: {bounds: Bounds}): Simulation<TwinFrame> {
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
