// Counts the faults of a dual mesh. Cells at the border are shaped by the bounds and not by the choice of center, so
// by default they are left out. The same cells are left out of every dual of the same sites, which keeps comparisons fair.
import {InputError, inFunction} from "../input.js";
import {warnOfUnknownOptions} from "../options.js";
import {contains} from "../plane.js";
import type {Mesh} from "./cell-mesh.js";
import {equidistantFor, placeCorners} from "./corners.js";
import {nextEdge, triangleOfEdge} from "./halfedges.js";
import {DualMesh} from "./mesh.js";
import {bend, distance, isDented, isFolded, perimeter} from "./ring-measures.js";

/** A count of one kind of fault. */
export interface Tally {
  /** The indices of the sites, half-edges or triangles that have the fault. */
  readonly found: Int32Array;
  /** How many were examined. */
  readonly of: number;
}

/** The kinds of fault that a dual mesh can have. */
export interface Faults {
  /** Triangles whose corner lies outside them. */
  readonly cornersOutside: Tally;
  /** Half-edges whose cell edge is under a tenth as long as the average edge of its two cells. */
  readonly shortEdges: Tally;
  /** Half-edges that their cell edge does not cross. */
  readonly missedEdges: Tally;
  /** Sites that lie outside their own cell, or that weights have left with none. */
  readonly sitesOutside: Tally;
  /** Sites whose cell is not convex. */
  readonly dentedCells: Tally;
  /** Sites whose cell crosses itself or is inside out. */
  readonly foldedCells: Tally;
}

/** The faults and the shapes of a mesh's cells, as `measureQuality` returns them. */
export interface Quality extends Faults {
  /** The area of each cell that was examined. */
  readonly areas: Float64Array;
  /** Each cell's area over that of a circle with the same perimeter: 0.91 for a regular hexagon, 0.79 for a square. */
  readonly roundness: Float64Array;
  /** For each cell edge, the degrees by which it misses a right angle with its triangle edge. */
  readonly skews: Float64Array;
}

/** A kind of fault that `measureQuality` counts. */
export type Fault = keyof Faults;

/** Options for {@link measureQuality}. */
export interface QualityOptions {
  /** Whether to examine the cells at the border too, as far as they lie within the bounds; by default false. */
  border?: boolean;
}

export const SHORT_FRACTION = 0.1;

/** Refuses a mesh that is periodic or has an outline, since only a plain `DualMesh` can be measured. */
export function checkDualMesh(mesh: Mesh): DualMesh {
  if (mesh instanceof DualMesh) return mesh;
  throw new InputError("mesh cannot be used here; use one from dualMesh that is not periodic and has no outline");
}

/**
 * Counts a mesh's faults, and measures its cells. Cells at the border are left out unless `border` is true, since the
 * bounds shape them. The mesh must not be periodic or have an outline.
 *
 * ```js
 * const bounds = [0, 0, 1, 1];
 * const {shortEdges} = measureQuality(dualMesh(scatterPoints(200, {bounds}), {bounds}));
 * console.log(`${shortEdges.found.length} of ${shortEdges.of} edges are short`);
 * ```
 */
export function measureQuality(mesh: Mesh, options?: QualityOptions): Quality {
  warnOfUnknownOptions("measureQuality", options, ["border"]);
  const boxed = inFunction("measureQuality", () => checkDualMesh(mesh));
  const border = options?.border ?? false;
  const examined = border ? placedSites(boxed) : innerSites(boxed);
  const meanEdges = new Float64Array(mesh.siteCount);
  const cells = measureCells(boxed, examined, meanEdges, border);
  return {cornersOutside: countCornersOutside(boxed, examined), ...measureEdges(boxed, examined, meanEdges), ...cells};
}

/** 1 for each site that is in the triangulation. A repeat of an earlier site is not. */
function placedSites({siteCount, parts}: DualMesh): Uint8Array {
  return new Uint8Array(siteCount).map((_, site) => Number(parts.triangulation.edgeOfSite[site] !== -1));
}

/** 1 for each site whose Voronoi cell does not reach the bounds, nor the border of given triangles. */
export function innerSites(mesh: DualMesh): Uint8Array {
  const {parts} = mesh;
  const {triangulation, bounds} = parts;
  const {triangles, innerCount, siteCount, given} = triangulation;
  const circumcenters = parts.voronoi ? parts.corners : placeCorners(triangulation, equidistantFor(triangulation));
  const inner = placedSites(mesh);
  const isAnyShape = given && (given.bounded || !given.isDelaunay);
  for (let edge = 0; edge < triangles.length; edge++) {
    const triangle = triangleOfEdge(edge);
    const within =
      triangle < innerCount &&
      (isAnyShape || contains(bounds, circumcenters[2 * triangle], circumcenters[2 * triangle + 1]));
    if (!within && triangles[edge] < siteCount) inner[triangles[edge]] = 0;
  }
  return inner;
}

/** Also writes the mean length of each cell's edges. */
function measureCells(
  mesh: DualMesh,
  examined: Uint8Array,
  meanEdges: Float64Array,
  border: boolean
): Pick<Quality, "sitesOutside" | "dentedCells" | "foldedCells" | "areas" | "roundness"> {
  const {points, owners, bounds} = mesh;
  const {voronoi, median, triangulation} = mesh.parts;
  const [outside, dented, folded] = [new FaultCounter(), new FaultCounter(), new FaultCounter()];
  const areas: number[] = [];
  const roundness: number[] = [];
  for (const site of mesh.tour) {
    if (!examined[site]) continue;
    const whole = mesh.wholeRing(site);
    outside.count(site, whole.winding(points[2 * site], points[2 * site + 1]) <= 0);
    const ring = border ? mesh.ring(site) : whole;
    if (ring.length === 0) continue;
    const length = perimeter(ring);
    const area = ring.area();
    meanEdges[site] = length / Math.max(1, median ? ring.length / 2 : ring.length);
    const isFold = !voronoi && isFolded(ring);
    folded.count(site, isFold);
    dented.count(site, isFold || isDented(ring));
    areas.push(area);
    roundness.push(area > 0 ? (4 * Math.PI * area) / length ** 2 : 0);
  }
  triangulation.edgeOfSite.forEach((edge, site) => {
    const hidden = edge === -1 && owners[site] === site && contains(bounds, points[2 * site], points[2 * site + 1]);
    if (hidden) outside.count(site, true);
  });
  return {
    sitesOutside: outside.tally(),
    dentedCells: dented.tally(),
    foldedCells: folded.tally(),
    areas: Float64Array.from(areas),
    roundness: Float64Array.from(roundness)
  };
}

/** Which side of a half-edge a triangle's corner is on; 1 is its left. */
function sideOf({points, triangles, parts}: DualMesh, edge: number, triangle: number): number {
  return bend(points, triangles[edge], points, triangles[nextEdge(edge)], parts.corners, triangle);
}

function countCornersOutside(mesh: DualMesh, examined: Uint8Array): Tally {
  const {triangles} = mesh;
  const outside = new FaultCounter();
  for (let triangle = 0, edge = 0; edge < triangles.length; triangle++, edge += 3) {
    if (!examined[triangles[edge]] && !examined[triangles[edge + 1]] && !examined[triangles[edge + 2]]) continue;
    const lowest = Math.min(
      sideOf(mesh, edge, triangle),
      sideOf(mesh, edge + 1, triangle),
      sideOf(mesh, edge + 2, triangle)
    );
    outside.count(triangle, lowest < 0);
  }
  return outside.tally();
}

function measureEdges(
  mesh: DualMesh,
  examined: Uint8Array,
  meanEdges: Float64Array
): Pick<Quality, "shortEdges" | "missedEdges" | "skews"> {
  const {points, triangles} = mesh;
  const {median, triangulation, corners} = mesh.parts;
  const [short, missed] = [new FaultCounter(), new FaultCounter()];
  const skews: number[] = [];
  for (let edge = 0; edge < triangles.length; edge++) {
    const twin = triangulation.halfedges[edge];
    const from = triangles[edge];
    const to = triangles[nextEdge(edge)];
    if (edge > twin || (!examined[from] && !examined[to])) continue;
    if (twin >= triangles.length && triangulation.given?.bounded) continue;
    const left = triangleOfEdge(edge);
    const right = triangleOfEdge(twin);
    const dx = points[2 * to] - points[2 * from];
    const dy = points[2 * to + 1] - points[2 * from + 1];

    // A median edge has two legs, which meet in the middle of the triangle edge. Any other is one leg.
    const jointX = median ? points[2 * from] + dx / 2 : corners[2 * right];
    const jointY = median ? points[2 * from + 1] + dy / 2 : corners[2 * right + 1];
    let length = 0;
    let skewByLength = 0;
    for (let leg = 0; leg < (median ? 2 : 1); leg++) {
      const legX = corners[2 * (leg === 0 ? left : right)] - jointX;
      const legY = corners[2 * (leg === 0 ? left : right) + 1] - jointY;
      length += distance(legX, legY);
      skewByLength +=
        distance(legX, legY) * Math.atan2(Math.abs(legX * dx + legY * dy), Math.abs(legX * dy - legY * dx));
    }
    const usual = (meanEdges[from] + meanEdges[to]) / (examined[from] + examined[to]);
    short.count(edge, length < SHORT_FRACTION * usual);
    if (length > 1e-9 * usual) skews.push(((180 / Math.PI) * skewByLength) / length);

    const cornersOnOneSide = sideOf(mesh, edge, left) * sideOf(mesh, edge, right) > 0;
    const sitesOnOneSide =
      bend(corners, left, corners, right, points, from) * bend(corners, left, corners, right, points, to) > 0;
    missed.count(edge, !median && (cornersOnOneSide || sitesOnOneSide));
  }
  return {shortEdges: short.tally(), missedEdges: missed.tally(), skews: Float64Array.from(skews)};
}

export class FaultCounter {
  private readonly found: number[] = [];
  private seen = 0;

  count(item: number, faulty: boolean): void {
    this.seen++;
    if (faulty) this.found.push(item);
  }

  tally(): Tally {
    return {found: Int32Array.from(this.found), of: this.seen};
  }
}
