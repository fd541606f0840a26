import {nextEdge, triangleOfEdge} from "../mesh/halfedges.js";
import {type DualMesh, buildMesh} from "../mesh/mesh.js";
import {type Sampling, scatterPoints} from "../mesh/sampling/scatter.js";
import type {Bounds} from "../plane.js";
import {type Adjacency, graphOf, indicesWhere} from "./graph.js";

/**
 * The side of a map, in metres. At 1,024 pixels a heightmap then has 10 m cells, which is what `readTerrain` assumes.
 */
export const MAP_SIZE = 10_240;
/** The bounds of every map, in metres. */
export const MAP_BOUNDS: Bounds = [0, 0, MAP_SIZE, MAP_SIZE];
export const MAP_CENTERS = ["centroid", "circumcenter", "incenter"] as const;

/** The options that decide a map's mesh. */
export interface LatticeOptions {
  /** A whole number from 0 to 2³² − 1; by default 1. A seed gives the same island at any number of cells. */
  seed: number;
  /** The number of cells, from 100 to 250,000; by default 6,000. */
  cells: number;
  /** How the sites are scattered; by default "poisson". */
  sampling: Sampling;
  /** Where each triangle puts its corner of the cells; by default "centroid". */
  center: (typeof MAP_CENTERS)[number];
}

/** A mesh with its two graphs: sites joined by triangle edges, and corners joined by cell edges. */
export interface Lattice {
  mesh: DualMesh;
  sites: Adjacency;
  corners: Adjacency;
  /** One half-edge for each link of the sites' graph. */
  edges: number[];
  /** How many sites lie on the border. They come first. */
  borderCount: number;
  /** The side of a square as large as the mean cell. */
  spacing: number;
}

export function latticeOf({seed, cells, sampling, center}: LatticeOptions): Lattice {
  const perSide = Math.round(Math.sqrt(cells));
  const spacing = MAP_SIZE / Math.sqrt(cells);
  // Sites along the border make the triangles cover the map, and the margin keeps Voronoi corners inside it.
  const border = Array.from({length: perSide}, (_, index) => (index * MAP_SIZE) / perSide).flatMap((along) =>
    [
      [along, 0],
      [MAP_SIZE, along],
      [MAP_SIZE - along, MAP_SIZE],
      [0, MAP_SIZE - along]
    ].flat()
  );
  const [near, far] = [0.6 * spacing, MAP_SIZE - 0.6 * spacing];
  const inner = scatterPoints(cells - 4 * perSide, {bounds: [near, near, far, far], method: sampling, seed});
  const mesh = buildMesh([...border, ...inner], {bounds: MAP_BOUNDS, center});

  const {triangles, halfedges} = mesh;
  const edges = indicesWhere(halfedges.length, (edge) => edge > halfedges[edge]);
  const [siteEnds, cornerEnds]: number[][] = [[], []];
  for (const edge of edges) {
    siteEnds.push(triangles[edge], triangles[nextEdge(edge)]);
    if (halfedges[edge] !== -1) cornerEnds.push(triangleOfEdge(edge), triangleOfEdge(halfedges[edge]));
  }
  const [sites, corners] = [graphOf(cells, siteEnds), graphOf(triangles.length / 3, cornerEnds)];
  return {mesh, sites, corners, edges, borderCount: 4 * perSide, spacing};
}

/** The distance between two of the points in a flat list, given their indices. */
export function distanceBetweenPoints(points: Float64Array, from: number, to: number): number {
  const dx = points[2 * to] - points[2 * from];
  const dy = points[2 * to + 1] - points[2 * from + 1];
  return Math.sqrt(dx * dx + dy * dy);
}

export function atSites({mesh}: Lattice, valueAt: (x: number, y: number, site: number) => number): Float64Array {
  const {points} = mesh;
  return new Float64Array(mesh.siteCount).map((_, site) => valueAt(points[2 * site], points[2 * site + 1], site));
}
