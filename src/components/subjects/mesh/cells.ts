import type {Mesh} from "../../models/mesh/cell-mesh.js";
import type {MeshParts} from "../../models/mesh/cells.js";
import {ClippedMesh} from "../../models/mesh/clipped.js";
import {cellEdges} from "../../models/mesh/edges.js";
import {DualMesh} from "../../models/mesh/mesh.js";
import type {Outline} from "../../models/mesh/outline.js";
import {MappedMesh, type MappedParts} from "../../models/sphere/mapped.js";

/** A mesh and its edges as plain data, which a worker can prepare and send to the page. */
export interface Cells {
  /** The arrays from which the mesh is restored. */
  parts: MeshParts;
  /** The edges between cells, as flat segments (x0, y0, x1, y1, …). */
  edges: Float64Array;
}

/** The same for the true cells of sites that were given in degrees. */
interface GlobeCells {
  /** The arrays from which the mesh is restored. */
  globe: MappedParts;
  /** The edges between cells on the map, as flat segments. */
  edges: Float64Array;
}

/** Cells in the plane or on the globe. */
export type AnyCells = Cells | GlobeCells;

export function cellsOf(mesh: DualMesh): Cells {
  return {parts: mesh.parts, edges: cellEdges(mesh)};
}

const meshes = new WeakMap<Cells, DualMesh>();

/** Restores the mesh, whose methods are lost when it is sent from a worker. */
export function meshOf(cells: Cells): DualMesh {
  if (!meshes.has(cells)) meshes.set(cells, new DualMesh(cells.parts));
  return meshes.get(cells)!;
}

/** As `meshOf`, for cells of either kind. */
export function anyMeshOf(cells: AnyCells): DualMesh | MappedMesh {
  return "parts" in cells ? meshOf(cells) : new MappedMesh(cells.globe);
}

/** Clips a mesh of either kind to an outline. */
export function cutTo(mesh: DualMesh | MappedMesh, outline: Outline): ClippedMesh | MappedMesh {
  return mesh instanceof MappedMesh
    ? new MappedMesh({...mesh.parts, outline: outline.rings})
    : new ClippedMesh(mesh, outline);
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
