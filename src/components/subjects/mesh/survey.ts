import type {Sites} from "../../formats/points/sites.js";
import type {Blend, CenterName} from "../../models/mesh/corners.js";
import {triangleEdges} from "../../models/mesh/edges.js";
import {type DualMesh, buildMesh} from "../../models/mesh/mesh.js";
import {type Quality, measureQuality} from "../../models/mesh/quality.js";
import type {Progress} from "../../models/progress.js";
import {type Cells, cellsOf} from "./cells.js";
import {percent} from "../../draw/words.js";

/** A center that is plain data, and so can go to a worker. */
export type NamedCenter = CenterName | "median" | Blend;

export const centerNames: Record<CenterName | "median", string> = {
  circumcenter: "Voronoi",
  centroid: "Centroid",
  incenter: "Incenter",
  hybrid: "Hybrid",
  random: "Random point",
  median: "Median",
  orthocenter: "Orthocenter"
};

/** A mesh, measured and ready to draw. */
export interface Dual {
  title: string;
  cells: Cells;
  /** The triangles' edges, as segments. */
  triangles: Float64Array;
  quality: Quality;
}

export function titleOf(center: NamedCenter): string {
  if (typeof center === "string") return centerNames[center];
  const [from, to] = [centerNames[center.from], centerNames[center.to]];
  return center.amount === 1 ? to : `${from}, ${percent(center.amount, 0)} to ${to.toLowerCase()}`;
}

export function measureDual(title: string, mesh: DualMesh, triangles = triangleEdges(mesh)): Dual {
  return {title, cells: cellsOf(mesh), triangles, quality: measureQuality(mesh)};
}

/** Several duals of one triangulation. */
export function* survey({points, bounds}: Pick<Sites, "points" | "bounds">, centers: NamedCenter[]): Progress<Dual[]> {
  const first = buildMesh(points, {bounds, center: centers[0]});
  const duals: Dual[] = [];
  for (const center of centers) {
    yield (duals.length + 1) / (centers.length + 1);
    duals.push(
      measureDual(titleOf(center), duals.length === 0 ? first : first.withCenter(center), duals[0]?.triangles)
    );
  }
  return duals;
}

/** How many sites repeat an earlier one. */
export function repeatsIn({cells}: Dual): number {
  return cells.parts.triangulation.owners.reduce((count, owner, site) => count + Number(owner !== site), 0);
}
