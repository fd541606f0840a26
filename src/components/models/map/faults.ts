// Counts the faults that the choice of dual causes in a map's rivers and roads.
import {triangleOfEdge} from "../mesh/halfedges.js";
import {type Point, pointAt} from "../plane.js";
import {polygonArea} from "../polygon.js";
import {meanOf} from "../statistics.js";
import type {Layers} from "./generate.js";
import {distanceBetweenPoints} from "./lattice.js";

/** A river segment shorter than this fraction of the mean cell edge counts as too short to see. */
export const TOO_SHORT = 0.2;

export interface MapFaults {
  riverCount: number;
  /** The corner at the top of each river segment that is too short. */
  shortRivers: number[];
  roadCount: number;
  /** The two sites of each road segment that misses the edge between their cells, and so enters a third. */
  strayRoads: [number, number][];
}

/** Whether the two `others` lie on opposite sides of the line through two points. */
function separates(line: Point[], others: Point[]): boolean {
  const [one, other] = others.map((point) => polygonArea([...line, point].flat()));
  return one * other <= 0;
}

export function faultsOf({lattice, rivers, settlement}: Layers): MapFaults {
  const {mesh, sites, edges} = lattice;
  const {points, corners, halfedges} = mesh;
  const endsOf = (edge: number): [number, number] => [triangleOfEdge(edge), triangleOfEdge(halfedges[edge])];
  const lengthOf = (edge: number): number => distanceBetweenPoints(corners, ...endsOf(edge));
  const least = TOO_SHORT * meanOf(edges.filter((edge) => halfedges[edge] !== -1).map(lengthOf));
  const strays = ([from, to]: [number, number]): boolean => {
    const slot = sites.neighbors.indexOf(to, sites.starts[from]);
    // Each link has two ends, so halving the index of an end gives its link.
    const edge = edges[sites.origins[slot] >> 1];
    if (halfedges[edge] === -1) return false;
    const road = [from, to].map((site) => pointAt(points, site));
    const side = endsOf(edge).map((corner) => pointAt(corners, corner));
    return !(separates(road, side) && separates(side, road));
  };
  const segments = settlement.roads.flatMap((road) =>
    road.slice(1).map((to, step): [number, number] => [road[step], to])
  );
  return {
    riverCount: rivers.edges.length,
    shortRivers: rivers.edges.filter((edge) => lengthOf(edge) < least).map(triangleOfEdge),
    roadCount: segments.length,
    strayRoads: segments.filter(strays)
  };
}
