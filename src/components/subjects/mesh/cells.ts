import type {Mesh} from "../../models/mesh/cell-mesh.js";
import type {MeshParts} from "../../models/mesh/cells.js";
import {cellEdges} from "../../models/mesh/edges.js";
import {DualMesh} from "../../models/mesh/mesh.js";

/** A mesh and its edges as plain data, which a worker can prepare and send to the page. */
export interface Cells {
  /** The arrays from which the mesh is restored. */
  parts: MeshParts;
  /** The edges between cells, as flat segments (x0, y0, x1, y1, …). */
  edges: Float64Array;
}

export function cellsOf(mesh: DualMesh): Cells {
  return {parts: mesh.parts, edges: cellEdges(mesh)};
}

const meshes = new WeakMap<Cells, DualMesh>();

/** Restores the mesh, whose methods are lost when it is sent from a worker. */
export function meshOf(cells: Cells): DualMesh {
  if (!meshes.has(cells)) meshes.set(cells, new DualMesh(cells.parts));
  return meshes.get(cells)!;
}

/** Returns the centroid of each site's cell. A site that has no cell stays where it is. */
export function cellCentroids(mesh: Mesh): Float64Array {
  const moved = mesh.points.slice();
  for (let site = 0; site < mesh.siteCount; site++) {
    const centroid = mesh.centroid(site);
    if (centroid) moved.set(centroid, 2 * site);
  }
  return moved;
}
