// A mesh on a torus. The sites are copied into a margin around the bounds that is wide enough to determine every cell,
// and an ordinary mesh is built on the sites and their copies.
import {InputError, checkNumber, quote} from "../input.js";
import {type Bounds, checkBounds, checkPoints, wrap} from "../plane.js";
import {CellMesh, type Mesh} from "./cell-mesh.js";
import {circumcenter} from "./centers.js";
import {type Center, placeCorners, resolveCenter} from "./corners.js";
import {flip, quadOf} from "./flips.js";
import {nextEdge, previousEdge, triangleOfEdge} from "./halfedges.js";
import {type BoxOptions, type DualMesh, dualOf} from "./mesh.js";
import {inCircle} from "./predicates.js";
import type {Ring} from "./ring.js";
import {type Triangulation, triangulateInFrame} from "./triangulation.js";

/** The sites, wrapped into the bounds, and then their copies. */
export interface Tiling {
  bounds: Bounds;
  /** The bounds and the margin that holds the copies. */
  copied: Bounds;
  siteCount: number;
  triangulation: Triangulation;
  /** For each site and copy, the site that it stands for. */
  originals: number[];
}

/** The first margin to try, in average spacings between sites. */
const FIRST_MARGIN = 5;

export function periodicMesh(points: ArrayLike<number>, {bounds, center = "circumcenter"}: BoxOptions): PeriodicMesh {
  checkPoints("points", points);
  resolveCenter(center);
  return meshOn(tile(points, checkBounds(bounds)), center);
}

function meshOn(tiling: Tiling, center: Center): PeriodicMesh {
  return new PeriodicMesh(tiling, dualOf(tiling.triangulation, tiling.bounds, resolveCenter(center, tiling.originals)));
}

export function tile(points: ArrayLike<number>, bounds: Bounds): Tiling {
  // Rounding off the last few bits makes every copy's position exact, so that all copies are triangulated alike.
  const quantum = 2 ** (Math.ceil(Math.log2(Math.max(...bounds.map(Math.abs)))) - 50);
  const snap = (value: number): number => Math.round(value / quantum) * quantum;
  const [x0, y0, x1, y1] = bounds.map(snap);
  const [width, height] = [x1 - x0, y1 - y0];
  if (width === 0 || height === 0)
    throw new InputError(
      `bounds is ${quote(bounds)}, which is too thin to be periodic; make each side at least 1e-14 of the largest coordinate`
    );
  const sites = Array.from(points, (value, i) =>
    i % 2 ? wrap(snap(value), y0, height) : wrap(snap(value), x0, width)
  );
  const siteCount = sites.length / 2;

  for (let margin = FIRST_MARGIN * Math.sqrt((width * height) / siteCount); ; margin *= 3) {
    const [across, up] = [Math.min(margin, width), Math.min(margin, height)];
    const copied: Bounds = [x0 - across, y0 - up, x1 + across, y1 + up];
    const [all, originals] = [sites.slice(), Array.from({length: siteCount}, (_, site) => site)];
    for (let site = 0; site < siteCount; site++) {
      for (let copy = 0; copy < 9; copy++) {
        const x = sites[2 * site] + ((copy % 3) - 1) * width;
        const y = sites[2 * site + 1] + (Math.floor(copy / 3) - 1) * height;
        if (copy === 4 || x < copied[0] || x > copied[2] || y < copied[1] || y > copied[3]) continue;
        all.push(x, y);
        originals.push(site);
      }
    }
    const triangulation = triangulateInFrame(all, copied);
    // No cell depends on sites beyond the eight tiles around its own.
    if (margin >= Math.max(width, height) || circlesFit(triangulation, siteCount, copied)) {
      breakTies(triangulation);
      return {bounds, copied, siteCount, triangulation, originals};
    }
  }
}

/** A triangle is final if its circle lies where the copies are complete. */
function circlesFit(triangulation: Triangulation, siteCount: number, [x0, y0, x1, y1]: Bounds): boolean {
  const {points, triangles} = triangulation;
  const centers = placeCorners(triangulation, circumcenter);
  return triangles.every((site, edge) => {
    if (site >= siteCount) return true;
    const x = centers[2 * triangleOfEdge(edge)];
    const y = centers[2 * triangleOfEdge(edge) + 1];
    const room = Math.min(x - x0, x1 - x, y - y0, y1 - y);
    return room > 0 && room * room > 1.001 * ((x - points[2 * site]) ** 2 + (y - points[2 * site + 1]) ** 2);
  });
}

/** Of some sites, the one farthest left, and of those the lowest. Shifting them all does not change which it is. */
function leftmost(points: Float64Array, sites: Iterable<number>): number {
  return [...sites].reduce((best, site) =>
    (points[2 * site] - points[2 * best] || points[2 * site + 1] - points[2 * best + 1]) < 0 ? site : best
  );
}

/** Sites on one circle can be triangulated in several ways. Every copy gets the fan from the leftmost. */
function breakTies(triangulation: Triangulation): void {
  const {points, triangles, halfedges, innerCount, edgeOfSite} = triangulation;
  for (let changed = true; changed;) {
    changed = false;
    for (let edge = 0; edge < 3 * innerCount; edge++) {
      const twin = halfedges[edge];
      if (twin < edge || twin >= 3 * innerCount) continue;
      const [left, right] = [triangles[previousEdge(edge)], triangles[previousEdge(twin)]];
      if (inCircle(points, triangles[edge], triangles[twin], left, right) !== 0) continue;
      if (![left, right].includes(leftmost(points, quadOf(triangulation, edge)))) continue;
      flip(triangulation, edge, edgeOfSite);
      changed = true;
    }
  }
}

/** Each cell is whole, around its wrapped site, so some reach beyond the bounds. */
export class PeriodicMesh extends CellMesh implements Mesh {
  readonly bounds: Bounds;
  readonly siteCount: number;
  readonly points: Float64Array;
  readonly owners: Int32Array;
  readonly tour: Int32Array;
  private torus?: Pick<Mesh, "triangles" | "halfedges" | "corners">;

  constructor(
    readonly tiling: Tiling,
    /** The mesh of the sites and their copies. */
    readonly padded: DualMesh
  ) {
    super();
    const {bounds, siteCount, triangulation} = tiling;
    this.bounds = bounds;
    this.siteCount = siteCount;
    this.points = this.padded.points.subarray(0, 2 * siteCount);
    this.owners = this.padded.owners.subarray(0, siteCount);
    this.tour = triangulation.tour.filter((site) => site < siteCount);
  }

  get triangles(): Int32Array {
    return this.topology().triangles;
  }

  get halfedges(): Int32Array {
    return this.topology().halfedges;
  }

  get corners(): Float64Array {
    return this.topology().corners;
  }

  ring(site: number): Ring {
    return this.padded.wholeRing(site);
  }

  /** On a small torus a site can be its own neighbour, or another's on two sides. */
  neighbors(site: number): number[] {
    return this.padded.sitesAcross(this.ring(this.checkSite(site)).edges()).map((copy) => this.tiling.originals[copy]);
  }

  find(x: number, y: number): number {
    const [x0, y0, x1, y1] = this.bounds;
    const found = this.padded.find(wrap(checkNumber("x", x), x0, x1 - x0), wrap(checkNumber("y", y), y0, y1 - y0));
    return this.tiling.originals[found] ?? -1;
  }

  /** The edges within the bounds, which make up one whole tile. */
  edges(): Float64Array {
    return this.padded.edges();
  }

  withCenter(center: Center): PeriodicMesh {
    return meshOn(this.tiling, center);
  }

  /** One copy of each triangle: that whose leftmost site lies in the bounds. */
  private topology(): NonNullable<typeof this.torus> {
    if (this.torus) return this.torus;
    const {points, triangles, halfedges, corners} = this.padded;
    const {originals} = this.tiling;
    const edges = [...triangles.keys()].filter((edge) => {
      const first = 3 * triangleOfEdge(edge);
      return leftmost(points, triangles.subarray(first, first + 3)) < this.siteCount;
    });
    const kept = new Int32Array(triangles.length).fill(-1);
    edges.forEach((edge, index) => (kept[edge] = index));

    // Across the seam, an edge's twin is a copy that leaves the same site in the same direction.
    const keyOf = (from: number, to: number): string =>
      [originals[from], points[2 * to] - points[2 * from], points[2 * to + 1] - points[2 * from + 1]].join();
    const seam = edges.filter((edge) => !(kept[halfedges[edge]] >= 0));
    const onSeam = new Map(seam.map((edge) => [keyOf(triangles[edge], triangles[nextEdge(edge)]), kept[edge]]));
    const twinOf = (edge: number): number =>
      kept[halfedges[edge]] >= 0
        ? kept[halfedges[edge]]
        : onSeam.get(keyOf(triangles[nextEdge(edge)], triangles[edge]))!;

    return (this.torus = {
      triangles: Int32Array.from(edges, (edge) => originals[triangles[edge]]),
      halfedges: Int32Array.from(edges, twinOf),
      corners: new Float64Array((2 * edges.length) / 3).map(
        (_, i) => corners[2 * triangleOfEdge(edges[3 * (i >> 1)]) + (i & 1)]
      )
    });
  }
}
