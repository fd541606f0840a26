// Water runs from corner to corner, along the edges between cells.
import {nextEdge, triangleOfEdge} from "../mesh/halfedges.js";
import {type Flood, accumulate, flood, indicesWhere, neighborsOf, rankedBy} from "./graph.js";
import {DRY, LAKE, type Land, SEA} from "./land.js";
import type {Lattice} from "./lattice.js";

/** A millimetre of rain a year, in metres a second. */
export const MM_A_YEAR = 1e-3 / (365.25 * 86_400);
/** The smallest flow that counts as a river, in m³/s. */
export const LEAST_RIVER = 0.008;

export interface Drainage extends Flood {
  /** For each corner, in metres. None is lower than the one that it drains to. */
  heights: Float64Array;
}

export interface Rivers {
  /** For each corner, in m³/s. */
  flows: Float64Array;
  /** The half-edge that each stretch of river crosses, in the triangle of its upper corner. */
  edges: number[];
}

export function drainageOf({mesh, corners}: Lattice, land: Land): Drainage {
  const {triangles} = mesh;
  const heights = new Float64Array(triangles.length / 3);
  const isSink = new Uint8Array(mesh.siteCount);
  for (const site of land.sinks) isSink[site] = 1;
  const outlets = new Set<number>();
  // A corner is as high as the mean of its three sites, unless it is on a shore.
  triangles.forEach((site, edge) => (heights[triangleOfEdge(edge)] += Math.max(0, land.heights[site]) / 3));
  triangles.forEach((site, edge) => {
    const corner = triangleOfEdge(edge);
    if (land.water[site] !== DRY) heights[corner] = Math.min(heights[corner], Math.max(0, land.heights[site]));
    if (isSink[site]) outlets.add(corner);
  });
  const {downstream, order} = flood(corners, heights, [...outlets]);
  // Where the only way out is over a sill, the river cuts through it.
  for (let rank = order.length - 1; rank >= 0; rank--) {
    const below = downstream[order[rank]];
    if (below !== -1) heights[below] = Math.min(heights[below], heights[order[rank]]);
  }
  return {downstream, order, heights};
}

/** The half-edge of one corner's triangle that it shares with another's. */
function edgeBetween({mesh}: Lattice, from: number, to: number): number {
  let edge = 3 * from;
  while (mesh.halfedges[edge] === -1 || triangleOfEdge(mesh.halfedges[edge]) !== to) edge++;
  return edge;
}

/** The edges that carry an amount of at least `least`, except those in or beside water. */
export function channelsOf(
  lattice: Lattice,
  {water}: Land,
  {downstream}: Flood,
  amounts: Float64Array,
  least: number
): number[] {
  const {triangles} = lattice.mesh;
  return indicesWhere(amounts.length, (corner) => amounts[corner] >= least && downstream[corner] !== -1)
    .map((corner) => edgeBetween(lattice, corner, downstream[corner]))
    .filter((edge) => water[triangles[edge]] === DRY && water[triangles[nextEdge(edge)]] === DRY);
}

/** `rain` is in mm a year, for each site. A cell shares what falls on it equally among its corners. */
export function riversOf(lattice: Lattice, land: Land, drainage: Drainage, rain: Float64Array): Rivers {
  const {mesh} = lattice;
  const cornerCounts = new Uint8Array(mesh.siteCount);
  for (const site of mesh.triangles) cornerCounts[site]++;
  const shares = rain.map((depth, site) =>
    land.water[site] === SEA ? 0 : (depth * MM_A_YEAR * mesh.area(site)) / cornerCounts[site]
  );
  const supplies = new Float64Array(drainage.order.length);
  mesh.triangles.forEach((site, edge) => (supplies[triangleOfEdge(edge)] += shares[site]));
  const flows = accumulate(drainage, supplies);
  return {flows, edges: channelsOf(lattice, land, drainage, flows, LEAST_RIVER)};
}

/** Ridges are the valleys of the land turned upside down: here each corner "drains" to its highest neighbour. */
export function ascentOf({corners}: Lattice, {heights}: Drainage): Flood {
  const downstream = Int32Array.from(heights, (_, corner) => {
    const top = neighborsOf(corners, corner).reduce(
      (best, next) => (heights[next] > heights[best] ? next : best),
      corner
    );
    return top === corner ? -1 : top;
  });
  return {downstream, order: new Int32Array(rankedBy(heights).reverse())};
}

/** The sites in a lake or on a river's bank. */
export function freshSites({mesh}: Lattice, {water}: Land, {edges}: Rivers): number[] {
  const banks = edges.flatMap((edge) => [mesh.triangles[edge], mesh.triangles[nextEdge(edge)]]);
  return [...new Set([...banks, ...indicesWhere(water.length, (site) => water[site] === LAKE)])];
}
