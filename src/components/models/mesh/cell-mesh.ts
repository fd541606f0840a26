import {InputError, checkNumber, quote} from "../input.js";
import type {Bounds, Point} from "../plane.js";
import type {Center} from "./corners.js";
import type {Ring} from "./ring.js";
import {type CellShapes, ShapedCells} from "./shapes.js";

/**
 * A mesh with one cell for each site, as `dualMesh` returns it. Sites are numbered from 0, in the order of the points.
 * Its arrays are views of the mesh's own: read them, but do not write to them.
 */
export interface Mesh extends CellShapes {
  /** The box that the cells fill. */
  readonly bounds: Bounds;
  /** The number of sites, including any that have no cell. */
  readonly siteCount: number;
  /** The positions of the sites (x0, y0, x1, y1, …), in the caller's order. */
  readonly points: Float64Array;
  /** Three sites for each Delaunay triangle, counter-clockwise with y up. */
  readonly triangles: Int32Array;
  /** For the half-edge that starts at `triangles[edge]`, its twin in the next triangle; -1 on the hull. */
  readonly halfedges: Int32Array;
  /** The x and y of each triangle's corner, before any clipping. */
  readonly corners: Float64Array;
  /** For each site, the first site at the same position, which owns the cell. */
  readonly owners: Int32Array;

  /**
   * Returns a site's cell as x0, y0, x1, y1, …, counter-clockwise, with the first corner not repeated. It is empty if
   * the site has no cell. If an outline cuts the cell into pieces, this is the outer ring of the largest.
   */
  polygon(site: number): Float64Array;
  /**
   * Returns the pieces into which an outline cuts a cell, largest first. Each is an outer ring and then its holes. Where
   * a cell folds over they run the other way round, so their signed areas add up to the cell's.
   */
  pieces(site: number): Float64Array[][];
  /** Returns a cell's area. It is signed, so that areas sum to that of the bounds even where cells fold over. */
  area(site: number): number;
  /** Returns a cell's centre of mass, or null if it has no area. */
  centroid(site: number): Point | null;
  /** Returns the sites whose cells share an edge with this one inside the bounds, counter-clockwise. */
  neighbors(site: number): number[];
  /** Returns a site whose cell holds the point, or -1 if the point is outside the bounds or the outline. */
  find(x: number, y: number): number;
  /** Returns the mesh of the same triangles with other corners, which is faster than building it again. */
  withCenter(center: Center): Mesh;
}

export function checkSite(site: number, siteCount: number): number {
  if (Number.isInteger(site) && site >= 0 && site < siteCount) return site;
  if (siteCount === 0) throw new InputError(`site is ${quote(site)}, but the mesh has no sites`);
  return checkNumber("site", site, {min: 0, max: siteCount - 1, whole: true});
}

/** The methods that every kind of mesh derives from its cells' rings. */
export abstract class CellMesh extends ShapedCells {
  private cellMeasures?: Float64Array;

  /** The sites that may have a cell, in Hilbert-curve order, which makes good use of the cache. */
  abstract readonly tour: Int32Array;

  /** A site's cell, valid until the next call of any method. */
  abstract ring(site: number): Ring;

  polygon(site: number): Float64Array {
    return this.ring(this.checkSite(site)).toFlat();
  }

  pieces(site: number): Float64Array[][] {
    const polygon = this.polygon(site);
    return polygon.length > 0 ? [[polygon]] : [];
  }

  area(site: number): number {
    return this.measures()[3 * this.checkSite(site)];
  }

  centroid(site: number): Point | null {
    const measures = this.measures();
    return measures[3 * this.checkSite(site)] === 0 ? null : [measures[3 * site + 1], measures[3 * site + 2]];
  }

  protected checkSite(site: number): number {
    return checkSite(site, this.siteCount);
  }

  /** Writes a cell's area and its centroid's x and y, starting at index `3 * site`. */
  protected measureCell(site: number, into: Float64Array): void {
    this.ring(site).measure(into, 3 * site);
  }

  /** Each cell's area and centroid. Measuring them all in curve order is several times faster than on demand. */
  private measures(): Float64Array {
    if (this.cellMeasures) return this.cellMeasures;
    const measures = new Float64Array(3 * this.siteCount);
    const {tour} = this;
    for (let i = 0; i < tour.length; i++) this.measureCell(tour[i], measures);
    return (this.cellMeasures = measures);
  }
}
