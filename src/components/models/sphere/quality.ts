// The faults that `measureQuality` counts in the plane, for true cells on the globe.
import {nextEdge, triangleOfEdge} from "../mesh/halfedges.js";
import {FaultCounter, type Quality, SHORT_FRACTION} from "../mesh/quality.js";
import {Ring} from "../mesh/ring.js";
import {STRAIGHT, isDented, isFolded, perimeter} from "../mesh/ring-measures.js";
import {DEGREE, contains} from "../plane.js";
import {toPairs} from "../polygon.js";
import {EARTH_RADIUS} from "../projection.js";
import {isAtBack} from "./corners.js";
import type {MappedMesh} from "./mapped.js";
import {middleOf, surrounds} from "./polygon.js";
import {
  type Vector,
  add,
  arcBetween,
  cross,
  dot,
  lengthOf,
  normalize,
  subtract,
  tangentsAt,
  vectorAt,
  volumeOf
} from "./vectors.js";

/** Cells whose Voronoi corners leave the map's bounds are left out, unless `border` is true. */
export function measureOnGlobe(mesh: MappedMesh, border = false): Quality {
  const inner = innerSitesOnMap(mesh);
  const examined = border ? inner.map(() => 1) : inner;
  const sites = mesh.parts.sphere.triangulation.tour.filter((site) => examined[site]);
  const meanEdges = new Float64Array(mesh.siteCount);
  const cells = measureCells(mesh, sites, inner, meanEdges);
  return {...measureTriangles(mesh, examined, meanEdges), ...cells};
}

/** 1 for each site whose Voronoi corners all lie within the map's bounds. */
function innerSitesOnMap({parts, siteCount, bounds, map}: MappedMesh): Uint8Array {
  const {triangulation} = parts.sphere;
  const {triangles, circumcenters, tour} = triangulation;
  const inner = new Uint8Array(siteCount);
  for (const site of tour) inner[site] = Number(triangles.length > 0);
  for (let triangle = 0; 3 * triangle < triangles.length; triangle++) {
    if (!isAtBack(triangulation, triangle) && contains(bounds, ...map.toMap(vectorAt(circumcenters, triangle))))
      continue;
    for (let edge = 3 * triangle; edge < 3 * triangle + 3; edge++) inner[triangles[edge]] = 0;
  }
  return inner;
}

/** Examines each triangle's corner, and the cell edge that crosses each of its edges. */
function measureTriangles(
  mesh: MappedMesh,
  examined: Uint8Array,
  meanEdges: Float64Array
): Pick<Quality, "cornersOutside" | "shortEdges" | "missedEdges" | "skews"> {
  const {triangulation, corners, median} = mesh.parts.sphere;
  const {triangles} = triangulation;
  const [outside, short, missed] = [new FaultCounter(), new FaultCounter(), new FaultCounter()];
  const skews: number[] = [];
  for (let triangle = 0, first = 0; first < triangles.length; triangle++, first += 3) {
    if (isAtBack(triangulation, triangle)) continue;
    if (!examined[triangles[first]] && !examined[triangles[first + 1]] && !examined[triangles[first + 2]]) continue;
    const left = vectorAt(corners, triangle);
    let isOutside = false;
    for (let edge = first; edge < first + 3; edge++) {
      const [from, to] = [triangles[edge], triangles[nextEdge(edge)]];
      const [a, b] = [mesh.sphere.vector(from), mesh.sphere.vector(to)];
      isOutside ||= sideOf(a, b, left) < 0;
      const next = triangleOfEdge(mesh.halfedges[edge]);
      if (next < triangle || isAtBack(triangulation, next) || (!examined[from] && !examined[to])) continue;

      // A median edge has two legs, which meet in the middle of the triangle edge. Any other is one leg.
      const right = vectorAt(corners, next);
      const joint = median ? normalize(add(a, b)) : right;
      const secondLeg = median ? arcBetween(joint, right) : 0;
      const length = arcBetween(left, joint) + secondLeg;
      const usual = (meanEdges[from] + meanEdges[to]) / (examined[from] + examined[to]);
      short.count(edge, length < SHORT_FRACTION * usual);
      missed.count(
        edge,
        !median && (sideOf(a, b, left) * sideOf(a, b, right) > 0 || sideOf(left, right, a) * sideOf(left, right, b) > 0)
      );
      if (!(length > 1e-9 * usual)) continue;
      const skew = skewOf(left, joint, a, b);
      skews.push(median ? skew + (secondLeg / length) * (skewOf(joint, right, a, b) - skew) : skew);
    }
    outside.count(triangle, isOutside);
  }
  return {
    cornersOutside: outside.tally(),
    shortEdges: short.tally(),
    missedEdges: missed.tally(),
    skews: Float64Array.from(skews)
  };
}

/**
 * The degrees by which an arc misses a right angle with the edge from a to b. At a right angle, that edge is parallel to
 * the axis of the arc's great circle.
 */
function skewOf(from: Vector, to: Vector, a: Vector, b: Vector): number {
  const [axis, step] = [cross(from, subtract(to, from)), subtract(b, a)];
  return Math.atan2(lengthOf(cross(axis, step)), Math.abs(dot(axis, step))) / DEGREE;
}

/** 1 if c lies to the left of the great circle from a to b, -1 if to its right, and 0 if on it. */
function sideOf(a: Vector, b: Vector, c: Vector): number {
  const volume = volumeOf(a, b, c);
  return Math.abs(volume) <= STRAIGHT * lengthOf(subtract(b, a)) * lengthOf(subtract(c, a)) ? 0 : Math.sign(volume);
}

/** Also writes the mean length of each cell's edges, in radians. */
function measureCells(
  mesh: MappedMesh,
  sites: Int32Array,
  inner: Uint8Array,
  meanEdges: Float64Array
): Pick<Quality, "sitesOutside" | "dentedCells" | "foldedCells" | "areas" | "roundness"> {
  const [outside, dented, folded] = [new FaultCounter(), new FaultCounter(), new FaultCounter()];
  const [areas, roundness]: number[][] = [[], []];
  const flat = new Ring();
  for (const site of sites) {
    const ring = mesh.sphere.ring(site);
    if (ring.length === 0) continue;
    const position = mesh.sphere.vector(site);
    outside.count(site, !mesh.parts.sphere.voronoi && mesh.triangles.length > 0 && !surrounds(ring, position));
    const isFlat = projectGnomonic(ring, middleOf(ring, position), flat);
    const isFold = isFlat && !mesh.parts.sphere.voronoi && isFolded(flat);
    folded.count(site, isFold);
    dented.count(site, isFold || (isFlat && isDented(flat)));

    // A cell at the border is measured as far as it lies on the map.
    const area = inner[site] ? mesh.sphere.area(site) * EARTH_RADIUS ** 2 : mesh.area(site);
    let length = ring.reduce((sum, vertex, i) => sum + EARTH_RADIUS * arcBetween(ring.at(i - 1)!, vertex), 0);
    let disc = area * (4 * Math.PI - area / EARTH_RADIUS ** 2);
    if (!inner[site]) {
      flat.length = 0;
      for (const [x, y] of toPairs(mesh.polygon(site))) flat.add(x, y, 0);
      [length, disc] = [perimeter(flat), 4 * Math.PI * flat.area()];
    }
    meanEdges[site] = length / EARTH_RADIUS / (mesh.parts.sphere.median ? ring.length / 2 : ring.length);
    areas.push(area);
    roundness.push(disc > 0 ? disc / length ** 2 : 0);
  }
  const tallies = {sitesOutside: outside.tally(), dentedCells: dented.tally(), foldedCells: folded.tally()};
  return {...tallies, areas: Float64Array.from(areas), roundness: Float64Array.from(roundness)};
}

/** The gnomonic projection, on which great circles are straight. Returns false if the ring is too large for it. */
function projectGnomonic(ring: Vector[], middle: Vector, into: Ring): boolean {
  const [east, north] = tangentsAt(middle);
  into.length = 0;
  for (const vertex of ring)
    into.add(dot(vertex, east) / dot(vertex, middle), dot(vertex, north) / dot(vertex, middle), 0);
  return ring.every((vertex) => dot(vertex, middle) > 0.01);
}
