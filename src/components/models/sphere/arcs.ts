// A mesh's edges on the sphere, each listed once, as arcs of up to about 90°.
import {triangleOfEdge} from "../mesh/halfedges.js";
import {isAtBack} from "./corners.js";
import type {SphereCells} from "./mesh.js";
import {type Vector, add, dot, lengthOf, normalize, subtract} from "./vectors.js";

export type Arc = [from: Vector, to: Vector];

/** Two sites count as close if they are nearer than this fraction of the length of the side between them. */
const CLOSE = 0.01;

/**
 * A cell's ring, with a vertex where a side passes between two close sites. A map's straight lines stray a little from
 * their arcs, and could otherwise pass on the wrong side of one.
 */
export function ringForMap(sphere: SphereCells, site: number, across: number[] = []): Vector[] {
  const ring = sphere.ring(site, across);
  const position = sphere.vector(site);
  for (let side = ring.length - 1; side >= 0 && sphere.parts.voronoi; side--) {
    const [from, to, other] = [ring[side], ring[(side + 1) % ring.length], sphere.vector(across[side])];
    if (across[side] === site || lengthOf(subtract(other, position)) > CLOSE * lengthOf(subtract(to, from))) continue;
    const middle = normalize(add(position, other));
    if (!(dot(subtract(middle, from), subtract(to, middle)) > 0)) continue;
    ring.splice(side + 1, 0, middle);
    across.splice(side + 1, 0, across[side]);
  }
  return ring;
}

/** The edges between cells. */
export function* cellArcs(sphere: SphereCells): Generator<Arc> {
  for (const site of sphere.parts.triangulation.tour) {
    const across: number[] = [];
    const ring = ringForMap(sphere, site, across);
    for (let side = 0; side < ring.length; side++)
      if (across[side] > site) yield [ring[side], ring[(side + 1) % ring.length]];
  }
}

/** The triangles' edges, except those between two triangles at the back, which would cut across the front. */
export function* delaunayArcs(sphere: SphereCells): Generator<Arc> {
  const {triangles, halfedges, parts} = sphere;
  for (let edge = 0; edge < triangles.length; edge++) {
    const twin = halfedges[edge];
    if (twin < edge || [edge, twin].every((half) => isAtBack(parts.triangulation, triangleOfEdge(half)))) continue;
    const [from, to] = [sphere.vector(triangles[edge]), sphere.vector(triangles[twin])];
    if (dot(from, to) >= 0) {
      yield [from, to];
    } else {
      const middle = normalize(add(from, to));
      yield [from, middle];
      yield [middle, to];
    }
  }
}
