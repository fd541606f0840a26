// The true cells of sites that were given in degrees, laid on the flat map that they are shown on.
import {polygonCentroid} from "d3-polygon";
import {checkNumber} from "../input.js";
import {type Mesh, checkSite} from "../mesh/cell-mesh.js";
import type {Center} from "../mesh/corners.js";
import {type MeshOptions, dualMesh} from "../mesh/create.js";
import {nextEdge, triangleOfEdge} from "../mesh/halfedges.js";
import {Outline} from "../mesh/outline.js";
import {turn} from "../mesh/predicates.js";
import {ShapedCells} from "../mesh/shapes.js";
import {type Bounds, type Point, extentOf} from "../plane.js";
import {rectangle, toPairs} from "../polygon.js";
import {EARTH_RADIUS, type Projection} from "../projection.js";
import {cellArcs, delaunayArcs} from "./arcs.js";
import {isAtBack} from "./corners.js";
import {ringsInDegrees} from "./degrees.js";
import {type EarthMap, earthMap, plateCarree, unprojected} from "./maps.js";
import {SphereCells, type SphereParts, buildSphere} from "./mesh.js";
import {MapSheet} from "./sheet.js";
import {vectorAt} from "./vectors.js";

/** A mesh's whole state, as plain data that can be sent between threads. */
export interface MappedParts {
  readonly sphere: SphereParts;
  /** The sites on the map. */
  readonly points: Float64Array;
  readonly projection: Projection;
  readonly bounds: Bounds;
  /** Rings on the map that do not cross, with the region on their left. */
  readonly outline?: Float64Array[];
  /** The whole of that outline in degrees, if it is known. The map may have cut some of it off. */
  readonly outlineInDegrees?: Float64Array[];
}

/** Sites on a map. They have a projection if they were given in degrees. */
interface MapSites {
  points: Float64Array;
  bounds: Bounds;
  projection?: Projection;
}

type MappedOptions = Pick<MeshOptions, "center" | "outline"> & Pick<MappedParts, "outlineInDegrees">;

export function mappedMesh(
  {points, projection, bounds}: Required<MapSites>,
  {center, outline, outlineInDegrees}: MappedOptions = {}
): MappedMesh {
  const sphere = buildSphere(unprojected(earthMap(projection, bounds), points), center).parts;
  return new MappedMesh({
    sphere,
    points,
    projection,
    bounds,
    outline: outline && Outline.from(outline).rings,
    outlineInDegrees
  });
}

/** The cells of a file's sites: on the sphere if they were given in degrees, and otherwise in the plane. */
export function meshOfSites({points, bounds, projection}: MapSites, options: MappedOptions = {}): Mesh {
  if (projection) return mappedMesh({points, bounds, projection}, options);
  return dualMesh(points, {bounds, center: options.center, outline: options.outline});
}

/** Its positions are kilometres on the map, but its areas are square kilometres on the ground. */
export class MappedMesh extends ShapedCells implements Mesh {
  readonly sphere: SphereCells;
  readonly map: EarthMap;
  readonly bounds: Bounds;
  readonly siteCount: number;
  readonly points: Float64Array;
  /** These close around the whole sphere, so some cannot be drawn on the map. */
  readonly triangles: Int32Array;
  readonly halfedges: Int32Array;
  readonly owners: Int32Array;
  private readonly sheet: MapSheet;
  private flatCorners?: Float64Array;

  constructor(readonly parts: MappedParts) {
    super();
    this.sphere = new SphereCells(parts.sphere);
    ({bounds: this.bounds, points: this.points} = parts);
    ({
      siteCount: this.siteCount,
      triangles: this.triangles,
      halfedges: this.halfedges,
      owners: this.owners
    } = this.sphere);
    this.map = earthMap(parts.projection, parts.bounds);
    this.sheet = new MapSheet(this.sphere, this.map, parts.outline);
  }

  get corners(): Float64Array {
    if (this.flatCorners) return this.flatCorners;
    const corners = new Float64Array((2 * this.triangles.length) / 3);
    for (let triangle = 0; 2 * triangle < corners.length; triangle++) {
      const [x, y] = this.map.toMap(vectorAt(this.parts.sphere.corners, triangle));
      corners[2 * triangle] = x || 0;
      corners[2 * triangle + 1] = y;
    }
    return (this.flatCorners = corners);
  }

  /**
   * The same cells in longitude and latitude, in pieces that do not cross the antimeridian. With no outline, they cover
   * the whole globe if the sites reach beyond one hemisphere.
   */
  inDegrees(): MapSheet {
    const {points, map, parts, sphere} = this;
    const isFar = (_: number, i: number): boolean =>
      i % 2 === 0 && Math.hypot(points[i], points[i + 1]) > 2 * EARTH_RADIUS;
    if (!parts.outline && (map.cylinder || points.some(isFar))) return new MapSheet(sphere, plateCarree());
    const region = parts.outlineInDegrees ?? ringsInDegrees(map, parts.outline ?? [rectangle(parts.bounds)]);
    return new MapSheet(sphere, plateCarree(map.tolerance, extentOf(region.flatMap(extentOf))), region);
  }

  pieces(site: number): Float64Array[][] {
    return this.sheet.pieces(checkSite(site, this.siteCount));
  }

  polygon(site: number): Float64Array {
    return this.pieces(site)[0]?.[0] ?? new Float64Array(0);
  }

  area(site: number): number {
    return this.sheet.area(checkSite(site, this.siteCount));
  }

  /** The centroid of the largest piece's outer ring. A cell at the seam has pieces on opposite sides of the map. */
  centroid(site: number): Point | null {
    const polygon = this.polygon(site);
    return polygon.length > 0 ? polygonCentroid(toPairs(polygon)) : null;
  }

  neighbors(site: number): number[] {
    return this.sheet.neighbors(checkSite(site, this.siteCount));
  }

  find(x: number, y: number): number {
    if (!this.sheet.contains(checkNumber("x", x), checkNumber("y", y))) return -1;
    return this.sphere.find(...this.map.toDegrees(x, y));
  }

  withCenter(center: Center): MappedMesh {
    return new MappedMesh({...this.parts, sphere: this.sphere.withCenter(center).parts});
  }

  /** The edges between cells, as flat segments. */
  edges(): Float64Array {
    return this.sheet.segmentsOf(cellArcs(this.sphere));
  }

  /** The edges of the Delaunay triangles, as flat segments. */
  triangleEdges(): Float64Array {
    return this.sheet.segmentsOf(delaunayArcs(this.sphere));
  }

  /** Three sites for each triangle that lies flat on the map: not at the back of the sphere, and not across the seam. */
  flatTriangles(): Int32Array {
    const {points, triangles} = this;
    const spans = (edge: number): boolean =>
      Math.abs(points[2 * triangles[edge]] - points[2 * triangles[nextEdge(edge)]]) >
      (this.map.cylinder?.period ?? Infinity) / 2;
    return triangles.filter((_, edge) => {
      const first = 3 * triangleOfEdge(edge);
      const isUpright = turn(points, triangles[first], triangles[first + 1], triangles[first + 2]) > 0;
      return (
        isUpright &&
        !isAtBack(this.parts.sphere.triangulation, first / 3) &&
        ![0, 1, 2].some((side) => spans(first + side))
      );
    });
  }
}
