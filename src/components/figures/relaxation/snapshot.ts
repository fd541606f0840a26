// The cells of a run at one step, as plain data for a worker to send.
import type {Mesh} from "../../models/mesh/cell-mesh.js";
import type {ClippedMesh} from "../../models/mesh/clipped.js";
import {cellEdges} from "../../models/mesh/edges.js";
import type {DualMesh} from "../../models/mesh/mesh.js";
import {PeriodicMesh} from "../../models/mesh/periodic.js";
import {BORDER} from "../../models/mesh/ring.js";
import type {Bounds} from "../../models/plane.js";
import {rectangle} from "../../models/polygon.js";
import type {MappedMesh} from "../../models/sphere/mapped.js";
import {spreadOf} from "../../models/statistics.js";
import {type Cells, cellsOf} from "../../subjects/mesh/cells.js";

/** The cells of a run in a box, at one step. */
export interface CellSnapshot {
  /** The mesh. */
  cells: Cells;
  /** The standard deviation of the cells' areas, divided by their mean. */
  areaSpread: number;
  /** For each site, the number of its cell's sides, or 0 if the cell touches the border. */
  sides: Uint8Array;
}

export function snapshotOf(mesh: DualMesh): CellSnapshot {
  const sides = new Uint8Array(mesh.siteCount);
  for (const site of mesh.tour) {
    const edges = mesh.ring(site).edges();
    if (!edges.includes(BORDER)) sides[site] = edges.length;
  }
  return {cells: cellsOf(mesh), areaSpread: spreadOf(Float64Array.from(sides, (_, site) => mesh.area(site))), sides};
}

/** The cells of any kind of mesh, as lines to draw. */
export interface RegionCells {
  /** The box around the cells. */
  bounds: Bounds;
  /** The sites, as flat points. */
  points: Float64Array;
  /** The edges between cells, as flat segments. */
  edges: Float64Array;
  /** The rings of the outline or of the box. A torus has none. */
  rings: ArrayLike<number>[];
  /** The standard deviation of the cells' areas, divided by their mean. */
  areaSpread: number;
  /** The number of sites that have no cell. */
  idle: number;
}

/** `instanceof` would load the clipping code, which is too large for the first figure. */
const isClipped = (mesh: Mesh): mesh is ClippedMesh => "outline" in mesh;

const isMapped = (mesh: Mesh): mesh is MappedMesh => "sphere" in mesh;

export function regionCells(mesh: Mesh): RegionCells {
  const {bounds, siteCount} = mesh;
  const areas = new Float64Array(siteCount).map((_, site) => mesh.area(site)).filter((area) => area > 0);
  return {bounds, points: mesh.points, ...linesOf(mesh), areaSpread: spreadOf(areas), idle: siteCount - areas.length};
}

function linesOf(mesh: Mesh): Pick<RegionCells, "edges" | "rings"> {
  const box = [rectangle(mesh.bounds)];
  if (isMapped(mesh)) return {edges: mesh.edges(), rings: mesh.parts.outline ?? box};
  if (isClipped(mesh)) return {edges: mesh.edges(), rings: mesh.outline.rings};
  return mesh instanceof PeriodicMesh
    ? {edges: cellEdges(mesh.padded), rings: []}
    : {edges: cellEdges(mesh as DualMesh), rings: box};
}
