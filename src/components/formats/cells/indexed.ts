import type {Mesh} from "../../models/mesh/cell-mesh.js";
import {MappedMesh} from "../../models/sphere/mapped.js";

/** Cells as lists of shared vertices, the form that game engines and modelling programs take. */
interface IndexedCells {
  vertices: number[];
  /** For each site, its vertices counter-clockwise. Empty for a site with no cell. */
  cells: number[][];
  /** The further pieces of cells that a world map's seam has cut, if there are any. */
  pieces?: {site: number; cell: number[]}[];
}

/** Neighbouring cells compute a shared vertex to the same bits, so equality is enough to join them. */
function indexCells(mesh: Mesh): IndexedCells {
  const vertices: number[] = [];
  const indexAt = new Map<number, number | Map<number, number>>();
  const indexOf = (x: number, y: number): number => {
    // Nearly every x belongs to one vertex, so a map of y is made only where two share it.
    let known = indexAt.get(x);
    if (typeof known === "number") {
      if (vertices[2 * known + 1] === y) return known;
      indexAt.set(x, (known = new Map([[vertices[2 * known + 1], known]])));
    }
    const index = known?.get(y) ?? vertices.push(x, y) / 2 - 1;
    if (known) known.set(y, index);
    else indexAt.set(x, index);
    return index;
  };
  const pieces: NonNullable<IndexedCells["pieces"]> = [];
  const cells = Array.from({length: mesh.siteCount}, (_, site) => {
    const [largest = [], ...others] = mesh
      .pieces(site)
      .map(([ring]) => Array.from({length: ring.length / 2}, (_, i) => indexOf(ring[2 * i], ring[2 * i + 1])));
    pieces.push(...others.map((cell) => ({site, cell})));
    return largest;
  });
  return {vertices, cells, ...(pieces.length > 0 && {pieces})};
}

/** `details` are added as they are, to say what the coordinates mean. */
export function toMeshJson(mesh: Mesh, details: Record<string, unknown> = {}): string {
  return JSON.stringify({
    format: "cellwork-mesh",
    version: 1,
    ...details,
    bounds: mesh.bounds,
    sites: Array.from(mesh.points),
    triangles: Array.from(mesh instanceof MappedMesh ? mesh.flatTriangles() : mesh.triangles),
    ...indexCells(mesh)
  });
}

/** Wavefront OBJ, one face for each cell. The mesh lies flat with y up and north along -z, as OBJ's readers assume. */
export function* toObj(mesh: Mesh): Generator<string> {
  const {vertices, cells, pieces = []} = indexCells(mesh);
  yield "o cells\n";
  for (let i = 0; i < vertices.length; i += 2) yield `v ${vertices[i]} 0 ${-vertices[i + 1]}\n`;
  for (const cell of [...cells, ...pieces.map(({cell}) => cell)])
    if (cell.length > 0) yield `f ${cell.map((vertex) => vertex + 1).join(" ")}\n`;
}
