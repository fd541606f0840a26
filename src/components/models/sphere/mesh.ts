import {checkNumber, checkObject, inFunction} from "../input.js";
import {checkSite} from "../mesh/cell-mesh.js";
import {type Center, resolveCenter} from "../mesh/corners.js";
import {previousEdge, triangleOfEdge} from "../mesh/halfedges.js";
import {warnOfUnknownOptions} from "../options.js";
import type {Point} from "../plane.js";
import {type Accessors, type Points, flatPoints} from "../points.js";
import {isAtBack, nearCornersInDegrees, sphereCorners} from "./corners.js";
import {neighborsOnSphere, nearestOnSphere} from "./nearest.js";
import {momentOf, sphericalArea, surrounds} from "./polygon.js";
import {type SphereTriangulation, triangulateSphere} from "./triangulation.js";
import {
  type Vector,
  add,
  antipode,
  checkLonLat,
  cross,
  dot,
  normalize,
  subtract,
  tangentsAt,
  toLonLat,
  toVector,
  toVectors,
  vectorAt
} from "./vectors.js";

/** Options for `sphereMesh`. */
export interface SphereMeshOptions {
  /**
   * Where each triangle puts its corner of the cells, as for `dualMesh`. The default, "circumcenter", gives Voronoi cells.
   * The center is found in the flat triangle between the three sites, and lifted to the sphere. A function is given that
   * triangle with its first vertex at the origin and its second on the x axis.
   */
  center?: Center;
}

/** A mesh that covers the sphere with one cell for each site, as `sphereMesh` returns it. Angles are in degrees. */
export interface SphereMesh {
  /** The number of sites, including any that have no cell. */
  readonly siteCount: number;
  /** The sites (longitude0, latitude0, …), in the caller's order. */
  readonly points: Float64Array;
  /** Three sites for each Delaunay triangle. They close around the whole sphere, so n different sites have 2n − 4. */
  readonly triangles: Int32Array;
  /** For the half-edge that starts at `triangles[edge]`, its twin in the next triangle. */
  readonly halfedges: Int32Array;
  /** For each site, the first site at the same place, which owns the cell. */
  readonly owners: Int32Array;

  /**
   * Returns a site's cell as longitude0, latitude0, …, counter-clockwise seen from outside, with the first corner not
   * repeated. Its sides are arcs of great circles, and one of over 90° is halved by an extra vertex. It is empty for a
   * repeated site. A lone site's cell has no border, so its ring goes round a speck at the opposite place.
   */
  polygon(site: number): Float64Array;
  /** Returns a cell's area in steradians, of which the sphere has 4π. It is signed, as for `dualMesh`. */
  area(site: number): number;
  /** Returns the place on the sphere that is over a cell's centre of mass, or null if it has no area. */
  centroid(site: number): Point | null;
  /** Returns the sites whose cells share an edge with this one, counter-clockwise. */
  neighbors(site: number): number[];
  /** Returns a site whose cell holds the place, or -1 if there are no sites. */
  find(longitude: number, latitude: number): number;
  /** Returns the mesh of the same triangles with other corners, which is faster than building it again. */
  withCenter(center: Center): SphereMesh;
}

/** A mesh's whole state, as plain data that can be sent between threads. */
export interface SphereParts {
  readonly points: Float64Array;
  readonly triangulation: SphereTriangulation;
  /** A vector for each triangle. */
  readonly corners: Float64Array;
  readonly voronoi: boolean;
  readonly median: boolean;
}

/** The radius, in radians, of the speck that a lone site's ring leaves out. */
const SPECK = 2e-5;

/**
 * Builds a cell on the sphere for each of the sites (longitude0, latitude0, …), which are in degrees. By default each cell
 * holds the places that are nearest to its site along the surface.
 *
 * ```js
 * const mesh = sphereMesh([-0.1, 51.5, 139.7, 35.7, -70.7, -33.4, 18.4, -33.9]);
 * const site = mesh.find(-150, 61); // 1, since Alaska is nearer to Tokyo than to London
 * const squareKilometres = mesh.area(site) * 6371 ** 2;
 * ```
 */
export function sphereMesh<Datum extends object = object>(
  lonLat: Points<Datum>,
  options: SphereMeshOptions & Accessors<Datum> = {}
): SphereMesh {
  warnOfUnknownOptions("sphereMesh", options, ["center", "x", "y"]);
  return inFunction("sphereMesh", () =>
    buildSphere(flatPoints(lonLat, options, "lonLat"), checkObject("options", options, '{center: "centroid"}').center)
  );
}

export function buildSphere(lonLat: ArrayLike<number>, center: Center = "circumcenter"): SphereCells {
  checkLonLat(lonLat);
  return cellsOn(new Float64Array(lonLat), triangulateSphere(toVectors(lonLat)), center);
}

function cellsOn(points: Float64Array, triangulation: SphereTriangulation, center: Center): SphereCells {
  const placement = resolveCenter(center);
  const {voronoi, median} = placement;
  return new SphereCells({points, triangulation, corners: sphereCorners(triangulation, placement), voronoi, median});
}

export class SphereCells implements SphereMesh {
  readonly siteCount: number;
  readonly points: Float64Array;
  readonly triangles: Int32Array;
  readonly halfedges: Int32Array;
  readonly owners: Int32Array;
  private cornerDegrees?: Float64Array;
  private giant?: number;
  private readonly scratch: number[] = [];

  constructor(readonly parts: SphereParts) {
    ({triangles: this.triangles, halfedges: this.halfedges, owners: this.owners} = parts.triangulation);
    this.points = parts.points;
    this.siteCount = parts.points.length / 2;
  }

  polygon(site: number): Float64Array {
    return (
      this.polygonFromCorners(checkSite(site, this.siteCount)) ?? Float64Array.from(this.ring(site).flatMap(toLonLat))
    );
  }

  area(site: number): number {
    const area = this.ringArea(checkSite(site, this.siteCount));
    return area < 0 && site === this.giantCell() ? area + 4 * Math.PI : area;
  }

  centroid(site: number): Point | null {
    const area = this.area(site);
    if (area === 0) return null;
    const moment = area === 4 * Math.PI ? this.vector(site) : momentOf(this.ring(site), this.vector(site));
    return toLonLat(area > 0 ? moment : antipode(moment));
  }

  neighbors(site: number): number[] {
    const across: number[] = [];
    this.ring(checkSite(site, this.siteCount), across);
    return [...new Set(across)].filter((other) => other !== site);
  }

  find(longitude: number, latitude: number): number {
    const {triangulation, voronoi} = this.parts;
    const place = toVector(checkNumber("longitude", longitude), checkNumber("latitude", latitude, {min: -90, max: 90}));
    const nearest = nearestOnSphere(triangulation, place);
    if (voronoi || this.triangles.length === 0) return nearest;

    // Other cells stray from their sites, so search outward. A set's iterator visits what is added on the way.
    const candidates = new Set([nearest]);
    for (const site of candidates) {
      if (surrounds(this.ring(site), place)) return site;
      for (const other of neighborsOnSphere(triangulation, site)) candidates.add(other);
    }
    return this.giantCell() === -1 ? nearest : this.giantCell();
  }

  withCenter(center: Center): SphereCells {
    return cellsOn(this.points, this.parts.triangulation, center);
  }

  vector(site: number): Vector {
    return vectorAt(this.parts.triangulation.vectors, site);
  }

  /** A cell's vertices. `across` is given the site that lies beyond the side from each vertex to the next. */
  ring(site: number, across?: number[]): Vector[] {
    const {triangles, halfedges} = this;
    const {triangulation, corners, voronoi} = this.parts;
    if (this.owners[site] !== site) return [];
    if (triangles.length === 0) return this.ringWithoutTriangles(site, across);
    const ring: Vector[] = [];
    let outgoing = triangulation.edgeOfSite[site];
    let from = vectorAt(corners, triangleOfEdge(outgoing));
    do {
      const incoming = previousEdge(outgoing);
      const other = triangles[incoming];
      outgoing = halfedges[incoming];
      const to = vectorAt(corners, triangleOfEdge(outgoing));
      if (!voronoi)
        for (const bend of this.bendsOf(incoming)) {
          this.addSide(ring, from, bend, site, other, across);
          from = bend;
        }
      this.addSide(ring, from, to, site, other, across);
      from = to;
    } while (outgoing !== triangulation.edgeOfSite[site]);
    return ring.length < 3 ? [] : ring;
  }

  private ringArea(site: number): number {
    const ring = this.ring(site);
    if (ring.length === 0) return 0;
    return this.parts.triangulation.tour.length === 1 ? 4 * Math.PI : sphericalArea(ring, this.vector(site));
  }

  /**
   * Among a few sites, a cell that is not Voronoi's can cover most of the sphere. Its ring then seems to run the wrong way
   * round the rest, and the areas add up to nothing. This gives that cell's site, or -1.
   */
  private giantCell(): number {
    if (this.giant !== undefined) return this.giant;
    const {triangulation, voronoi} = this.parts;
    const {tour, triangles, circumcenters} = triangulation;
    const isWide = (site: number, edge: number): boolean =>
      dot(vectorAt(circumcenters, triangleOfEdge(edge)), this.vector(site)) < Math.SQRT1_2;
    const areas = voronoi || !triangles.some(isWide) ? [] : Array.from(tour, (site) => this.ringArea(site));
    const least = areas.reduce((a, b) => Math.min(a, b), Infinity);
    return (this.giant =
      areas.length > 0 && areas.reduce((a, b) => a + b) < 2 * Math.PI ? tour[areas.indexOf(least)] : -1);
  }

  /**
   * The fast path for a cell whose vertices are just its corners, which are converted to degrees only once. Returns
   * null for any other cell.
   */
  private polygonFromCorners(site: number): Float64Array | null {
    const {halfedges, scratch} = this;
    const {triangulation, corners, median} = this.parts;
    const start = triangulation.edgeOfSite[site];
    if (start === -1 || median) return null;
    const degrees = (this.cornerDegrees ??= nearCornersInDegrees(triangulation, corners));
    let length = 0;
    let edge = start;
    do {
      const corner = 2 * triangleOfEdge(edge);
      edge = halfedges[previousEdge(edge)];
      const next = 2 * triangleOfEdge(edge);
      if (Number.isNaN(degrees[corner])) return null;
      if (degrees[corner] === degrees[next] && degrees[corner + 1] === degrees[next + 1]) continue;
      scratch[length++] = degrees[corner];
      scratch[length++] = degrees[corner + 1];
    } while (edge !== start);
    if (length < 6) return null;
    const polygon = new Float64Array(length);
    for (let i = 0; i < length; i++) polygon[i] = scratch[i];
    return polygon;
  }

  /** Where the side across a half-edge bends, on its way from that edge's triangle to the next. */
  private bendsOf(edge: number): Vector[] {
    const {triangulation, median} = this.parts;
    const twin = this.halfedges[edge];
    const [a, b] = [this.vector(this.triangles[edge]), this.vector(this.triangles[twin])];
    const [isFromBack, isToBack] = [edge, twin].map((half) => isAtBack(triangulation, triangleOfEdge(half)));
    // A corner can lie far along a long edge of the hull, so a side that crosses one is led through its middle.
    const isBent = isFromBack === isToBack ? median && !isFromBack : median || dot(a, b) < 0;
    const middle = isBent ? [normalize(add(a, b))] : [];
    if (isFromBack === isToBack) return middle;
    // A side that runs to the back of the sphere starts along its sites' bisector, like one at the hull in the plane.
    return isFromBack
      ? [normalize(cross(a, subtract(b, a))), ...middle]
      : [...middle, normalize(cross(b, subtract(a, b)))];
  }

  /** Adds the start of a side, and its middle if it is long. Both cells on the side get exactly the same vertices. */
  private addSide(ring: Vector[], from: Vector, to: Vector, site: number, other: number, across?: number[]): void {
    if (from[0] === to[0] && from[1] === to[1] && from[2] === to[2]) return;
    ring.push(from);
    across?.push(other);
    const cosine = dot(from, to);
    if (cosine >= 0) return;
    // Between opposite places every way round is equally short, so the side follows its sites' bisector.
    ring.push(normalize(cosine > -0.9 ? add(from, to) : cross(subtract(to, from), this.bisectorPole(site, other))));
    across?.push(other);
  }

  /** The pole of the great circle between two sites, on the first one's side. */
  private bisectorPole(site: number, other: number): Vector {
    const difference = subtract(this.vector(site), this.vector(other));
    const sum = add(this.vector(site), this.vector(other));
    // Rounding leaves close sites at slightly different heights, which would tilt their bisector.
    return dot(sum, sum) > 1 ? add(difference, sum, -dot(difference, sum) / dot(sum, sum)) : difference;
  }

  private ringWithoutTriangles(site: number, across?: number[]): Vector[] {
    const [first, second = first] = this.parts.triangulation.tour;
    const pole = first === second ? this.vector(first) : normalize(this.bisectorPole(first, second));
    const [east, north] = tangentsAt(pole);
    const equator = [east, north, antipode(east), antipode(north)];
    across?.push(...equator.map(() => (site === first ? second : first)));
    if (first === second) return equator.map((direction) => normalize(add(antipode(pole), direction, SPECK)));
    return site === first ? equator : equator.reverse();
  }
}
