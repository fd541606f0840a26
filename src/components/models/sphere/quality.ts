// The faults that `measureQuality` counts in the plane, for true cells on the globe.
import {nextEdge, triangleOfEdge} from "../mesh/halfedges.js";
import {FaultCounter, type Quality, SHORT_FRACTION} from "../mesh/quality.js";
import {Ring} from "../mesh/ring.js";
import {STRAIGHT, isDented, isFolded, perimeter} from "../mesh/shape.js";
import {contains} from "../plane.js";
import {toPairs} from "../polygon.js";
import {EARTH_RADIUS} from "../projection.js";
import {isAtBack} from "./corners.js";
import type {MappedMesh} from "./mapped.js";
import {middleOf, surrounds} from "./polygon.js";
import {
  RADIANS,
  type Vector,
  arcBetween,
  cross,
  dot,
  lengthOf,
  subtract,
  tangentsAt,
  vectorAt,
  volumeOf
} from "./vectors.js";

/** Cells whose Voronoi corners leave the map's bounds are left out, unless `border` is true. */
export function measureOnGlobe(mesh: MappedMesh, border = false): Quality {
  const {triangulation, corners} = mesh.parts.sphere;
  const {triangles, circumcenters, tour} = triangulation;
  const inner = new Uint8Array(mesh.siteCount);
  for (const site of tour) inner[site] = Number(triangles.length > 0);
  for (let triangle = 0; 3 * triangle < triangles.length; triangle++) {
    if (
      !isAtBack(triangulation, triangle) &&
      contains(mesh.bounds, ...mesh.map.toMap(vectorAt(circumcenters, triangle)))
    )
      continue;
    for (let edge = 3 * triangle; edge < 3 * triangle + 3; edge++) inner[triangles[edge]] = 0;
  }
  const examined = border ? inner.map(() => 1) : inner;
  const meanEdges = new Float64Array(mesh.siteCount);
  const cells = measureCells(
    mesh,
    tour.filter((site) => examined[site]),
    inner,
    meanEdges
  );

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

      const right = vectorAt(corners, next);
      const length = arcBetween(left, right);
      const usual = (meanEdges[from] + meanEdges[to]) / (examined[from] + examined[to]);
      short.count(edge, length < SHORT_FRACTION * usual);
      missed.count(
        edge,
        sideOf(a, b, left) * sideOf(a, b, right) > 0 || sideOf(left, right, a) * sideOf(left, right, b) > 0
      );
      // The two edges are at right angles if the one points at the pole of the other's great circle.
      const [pole, step] = [cross(left, subtract(right, left)), subtract(b, a)];
      if (length > 1e-9 * usual)
        skews.push(Math.atan2(lengthOf(cross(pole, step)), Math.abs(dot(pole, step))) / RADIANS);
    }
    outside.count(triangle, isOutside);
  }
  return {
    cornersOutside: outside.tally(),
    shortEdges: short.tally(),
    missedEdges: missed.tally(),
    skews: Float64Array.from(skews),
    ...cells
  };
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
    const isFlat = viewFromCenter(ring, middleOf(ring, position), flat);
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
    meanEdges[site] = length / EARTH_RADIUS / ring.length;
    areas.push(area);
    roundness.push(disc > 0 ? disc / length ** 2 : 0);
  }
  const tallies = {sitesOutside: outside.tally(), dentedCells: dented.tally(), foldedCells: folded.tally()};
  return {...tallies, areas: Float64Array.from(areas), roundness: Float64Array.from(roundness)};
}

/** The gnomonic projection, on which great circles are straight. Returns false if the ring is too large for it. */
function viewFromCenter(ring: Vector[], middle: Vector, into: Ring): boolean {
  const [east, north] = tangentsAt(middle);
  into.length = 0;
  for (const vertex of ring)
    into.add(dot(vertex, east) / dot(vertex, middle), dot(vertex, north) / dot(vertex, middle), 0);
  return ring.every((vertex) => dot(vertex, middle) > 0.01);
}
