// Each method looks at the cells, and moves the sites once.
import {nextEdge, previousEdge} from "../mesh/halfedges.js";
import type {Diagram} from "./diagram.js";

export type Step = () => void;

/** The multiple of Lloyd's step that the overrelaxed method takes by default. */
export const DEFAULT_FACTOR = 1.9;

/** Lloyd's method: each site goes to the centroid of its cell. */
export function lloyd(diagram: Diagram): Step {
  return () => diagram.moveTo(diagram.centroids);
}

/** Each site goes `factor` times as far, expecting that the next step would have led the same way. */
export function overrelaxed(diagram: Diagram, factor: number): Step {
  const {sites, centroids} = diagram;
  const places = new Float64Array(sites.length);
  return () => {
    for (let i = 0; i < places.length; i++) places[i] = sites[i] + factor * (centroids[i] - sites[i]);
    diagram.confine(places);
    diagram.moveTo(places);
  };
}

/**
 * Optimal Delaunay smoothing (Chen and Xu, 2004): each site goes to the mean of its triangles' circumcenters, weighted
 * by their areas. A cell at a border has no proper ring of triangles, so its site goes to its centroid.
 */
export function odt(diagram: Diagram): Step {
  const {sites, centroids, masses, cut, pinned} = diagram;
  const places = new Float64Array(sites.length);
  const isPinned = new Uint8Array(masses.length);
  for (let i = 0; i < pinned.length; i++) isPinned[pinned[i]] = 1;
  return () => {
    const {points, triangles, halfedges, edgeOfSite} = diagram.fans;
    places.set(centroids);
    for (let site = 0; site < masses.length; site++) {
      if (cut[site] || isPinned[site] || !(masses[site] > 0)) continue;
      let area = 0;
      let sumX = 0;
      let sumY = 0;
      let edge = edgeOfSite[site];
      do {
        const ux = points[2 * triangles[nextEdge(edge)]] - points[2 * site];
        const uy = points[2 * triangles[nextEdge(edge)] + 1] - points[2 * site + 1];
        const vx = points[2 * triangles[previousEdge(edge)]] - points[2 * site];
        const vy = points[2 * triangles[previousEdge(edge)] + 1] - points[2 * site + 1];
        // Weighting a circumcenter by the area cancels its division by the area.
        area += ux * vy - uy * vx;
        sumX += (vy * (ux * ux + uy * uy) - uy * (vx * vx + vy * vy)) / 2;
        sumY += (ux * (vx * vx + vy * vy) - vx * (ux * ux + uy * uy)) / 2;
        edge = halfedges[previousEdge(edge)];
      } while (edge !== edgeOfSite[site]);
      if (!(area > 0)) continue;
      places[2 * site] = sites[2 * site] + sumX / area;
      places[2 * site + 1] = sites[2 * site + 1] + sumY / area;
    }
    diagram.confine(places);
    diagram.moveTo(places);
  };
}
