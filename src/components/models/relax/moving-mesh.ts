import {Arena} from "../arena.js";
import {checkObject, inFunction} from "../input.js";
import type {Mesh} from "../mesh/cell-mesh.js";
import {ClippedMesh} from "../mesh/clipped.js";
import {resolveCenter} from "../mesh/corners.js";
import type {MeshOptions} from "../mesh/create.js";
import {dualOf} from "../mesh/mesh.js";
import {nearestSite} from "../mesh/nearest.js";
import {sortAlongCurve} from "../mesh/order.js";
import {Outline} from "../mesh/outline.js";
import {
  FRAME_DISTANCE,
  type Triangulation,
  renumber,
  triangulateInFrame,
  withRoomForFrame
} from "../mesh/triangulation.js";
import {warnOfUnknownOptions} from "../options.js";
import {type Bounds, checkBounds, checkPoints, contains, extentOf, padBounds, selectPoints} from "../plane.js";
import {type Accessors, type Points, flatPoints} from "../points.js";
import {MovingTriangulation} from "./moving-triangulation.js";

/** Options for `movingMesh`. They mean what they do for `dualMesh`. */
export type MovingMeshOptions = Pick<MeshOptions, "bounds" | "center" | "outline">;

/** If a site lies farther outside the bounds than this many times their size, the mesh is built from scratch. */
const LEEWAY = 100;

/**
 * Returns a function that gives the mesh of some points, as `dualMesh` does. It keeps the triangles from one call to the
 * next and mends them by flips, which is faster for thousands of points that have each moved only a little. Any move
 * gives the right mesh, as does a change in the number of points, and earlier meshes stay as they were.
 *
 * ```js
 * const meshOf = movingMesh({bounds: [0, 0, 100, 100]});
 * for (let x = 10; x < 20; x++) console.log(meshOf([x, 30, 70, 20, 50, 80]).area(0));
 * ```
 */
export function movingMesh<Datum extends object = object>(
  options: MovingMeshOptions & Accessors<Datum>
): (points: Points<Datum>) => Mesh {
  warnOfUnknownOptions("movingMesh", options, ["bounds", "center", "outline", "x", "y"]);
  const {bounds, placement, outline} = inFunction("movingMesh", () => {
    const {bounds, center = "circumcenter", outline} = checkObject("options", options, "{bounds: [0, 0, 1, 1]}");
    return {
      bounds: checkBounds(bounds),
      placement: resolveCenter(center),
      outline: outline === undefined ? undefined : Outline.from(outline)
    };
  });
  const range = padBounds(bounds, LEEWAY);
  let cache: TriangulationCache | undefined;
  const triangulate = (sites: ArrayLike<number>): Triangulation => {
    const [x0, y0, x1, y1] = extentOf(sites);
    if (!contains(range, x0, y0) || !contains(range, x1, y1)) return triangulateInFrame(sites, bounds);
    if (cache?.siteCount !== sites.length / 2) cache = new TriangulationCache(sites, bounds);
    return cache.update(sites);
  };
  return (points) =>
    inFunction("movingMesh", () => {
      const sites = flatPoints(points, options);
      checkPoints("points", sites);
      const mesh = dualOf(triangulate(sites), bounds, placement);
      return outline ? new ClippedMesh(mesh, outline) : mesh;
    });
}

/** The triangles of a fixed number of sites. Its vertices are the sites in Hilbert-curve order, then the frame. */
class TriangulationCache {
  readonly siteCount: number;
  private readonly siteOfVertex: Int32Array;
  private readonly moving: MovingTriangulation;

  constructor(sites: ArrayLike<number>, bounds: Bounds) {
    const points = withRoomForFrame(sites);
    this.siteCount = sites.length / 2;
    this.siteOfVertex = new Int32Array(this.siteCount + 4).map((_, site) => site);
    const ranks = this.siteOfVertex.subarray(0, this.siteCount);
    sortAlongCurve(points, ranks);
    // This puts the frame about as far off as that of any other mesh, so that the hull has the same triangles.
    const reach = padBounds(bounds, FRAME_DISTANCE / 2);
    this.moving = new MovingTriangulation(selectPoints(points, ranks), reach, ranks, new Arena());
  }

  /** Moves the sites and repairs the triangles. Returns a copy, so that the next move does not change it. */
  update(sites: ArrayLike<number>): Triangulation {
    const {moving, siteCount, siteOfVertex} = this;
    const ranks = siteOfVertex.subarray(0, siteCount);
    const points = withRoomForFrame(sites);
    points.set(moving.points.subarray(2 * siteCount), 2 * siteCount);
    moving.moveTo(selectPoints(points, ranks));
    moving.checkEverything();
    moving.repair();

    const topology = renumber(moving, siteOfVertex, siteCount);
    const {edgeOfSite} = topology;
    const tour = edgeOfSite.includes(-1) ? ranks.filter((site) => edgeOfSite[site] !== -1) : ranks;
    const triangulation = {siteCount, points, weights: null, owners: new Int32Array(siteCount), tour, ...topology};
    for (let site = 0; site < siteCount; site++) {
      const isDuplicate = edgeOfSite[site] === -1;
      triangulation.owners[site] = isDuplicate
        ? nearestSite(triangulation, points[2 * site], points[2 * site + 1])
        : site;
    }
    return triangulation;
  }
}
