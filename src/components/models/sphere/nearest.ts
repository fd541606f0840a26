import {nextEdge, previousEdge} from "../mesh/halfedges.js";
import type {SphereTriangulation} from "./triangulation.js";
import {type Vector, dot, lengthOf, subtract, vectorAt} from "./vectors.js";

/** The sites joined to this one by a Delaunay edge, counter-clockwise. */
export function neighborsOnSphere(
  {triangles, halfedges, edgeOfSite, tour}: SphereTriangulation,
  site: number
): number[] {
  if (triangles.length === 0) return [...tour].filter((other) => other !== site);
  const joined: number[] = [];
  let edge = edgeOfSite[site];
  do {
    joined.push(triangles[nextEdge(edge)]);
    edge = halfedges[previousEdge(edge)];
  } while (edge !== edgeOfSite[site]);
  return joined;
}

/**
 * The site nearest to a place, or -1 if there are none. It walks from the best of a sample to ever nearer neighbours.
 * Rounding can hide which of two sites is nearer, so the walk also looks past each site that ties.
 */
export function nearestOnSphere(triangulation: SphereTriangulation, place: Vector): number {
  const {vectors, tour} = triangulation;
  if (tour.length === 0) return -1;
  let best = tour[0];
  const stride = Math.ceil(tour.length / (4 * Math.cbrt(tour.length)));
  for (let i = stride; i < tour.length; i += stride) if (compare(vectors, tour[i], best, place) > 0) best = tour[i];

  for (let previous = -1; best !== previous;) {
    const ties = new Set([(previous = best)]);
    for (const site of ties) {
      for (const other of neighborsOnSphere(triangulation, site)) {
        const order = compare(vectors, other, best, place);
        if (order > 0) best = other;
        else if (order === 0) ties.add(other);
      }
      if (best !== previous) break;
    }
  }
  return best;
}

/** 1 if the candidate is nearer to the place than the site is, -1 if it is farther, and 0 if rounding cannot tell. */
function compare(vectors: Float64Array, candidate: number, site: number, place: Vector): number {
  const origin = vectorAt(vectors, site);
  const step = subtract(vectorAt(vectors, candidate), origin);
  const offset = subtract(place, origin);
  const gain = dot(offset, step) - dot(step, step) / 2;
  const error = 1e-15 * (lengthOf(offset) + lengthOf(step));
  return gain > error ? 1 : gain < -error ? -1 : 0;
}
