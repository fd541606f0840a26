import {nextEdge, previousEdge} from "./halfedges.js";
import type {Triangulation} from "./triangulation.js";

/** The sites joined to this one by a Delaunay edge, counter-clockwise. */
export function delaunayNeighbors(
  {triangles, halfedges, edgeOfSite, siteCount}: Triangulation,
  site: number
): number[] {
  const neighbors: number[] = [];
  const start = edgeOfSite[site];
  if (start === -1) return neighbors;
  let edge = start;
  do {
    const neighbor = triangles[nextEdge(edge)];
    if (neighbor < siteCount) neighbors.push(neighbor);
    edge = halfedges[previousEdge(edge)];
  } while (edge !== start);
  return neighbors;
}

/** The site nearest to (x, y), or -1 if there are none. A site that is not nearest has a nearer neighbour. */
export function nearestSite(triangulation: Triangulation, x: number, y: number): number {
  let site = nearestOfSample(triangulation, x, y);
  for (let previous = -1; site !== previous;) {
    previous = site;
    for (const neighbor of delaunayNeighbors(triangulation, previous)) {
      if (isNearer(triangulation, neighbor, site, x, y)) site = neighbor;
    }
  }
  return site;
}

/** The nearest of a sample of sites. The cube root balances the sample's cost against the walk's. */
function nearestOfSample(triangulation: Triangulation, x: number, y: number): number {
  const {triangles, siteCount} = triangulation;
  const stride = Math.ceil(triangles.length / (4 * Math.cbrt(triangles.length)));
  let best = triangles.find((site) => site < siteCount) ?? -1;
  for (let edge = 0; edge < triangles.length; edge += stride) {
    if (triangles[edge] < siteCount && isNearer(triangulation, triangles[edge], best, x, y)) best = triangles[edge];
  }
  return best;
}

/** Tests the side of the bisector, which tells apart close sites whose distances round to the same number. */
function isNearer({points, weights}: Triangulation, candidate: number, site: number, x: number, y: number): boolean {
  const dx = points[2 * candidate] - points[2 * site];
  const dy = points[2 * candidate + 1] - points[2 * site + 1];
  const towardX = (x - points[2 * site]) * dx;
  const towardY = (y - points[2 * site + 1]) * dy;
  const heavier = weights ? (weights[candidate] - weights[site]) / 2 : 0;
  // A gain within rounding error does not count, so the walk cannot circle among equals.
  const error = 1e-15 * (Math.abs(towardX) + Math.abs(towardY) + Math.abs(heavier));
  return towardX + towardY + heavier - (dx * dx + dy * dy) / 2 > error;
}
