import {checkNumber} from "../input.js";
import {type Bounds, areaOf, extentOf, padBounds, pointAt} from "../plane.js";
import {keepWithin, polygonArea, rectangle, toPairs} from "../polygon.js";
import {CellMesh, type Mesh} from "./cell-mesh.js";
import type {Center} from "./corners.js";
import {cellEdges} from "./edges.js";
import type {DualMesh} from "./mesh.js";
import {SLIVER_FRACTION, type Outline} from "./outline.js";
import {Overlay, groupRings} from "./overlay.js";
import {BORDER, Ring} from "./ring.js";

/** A mesh whose cells are cut to an outline. Its triangles and corners are those of the uncut mesh. */
export class ClippedMesh extends CellMesh implements Mesh {
  readonly bounds: Bounds;
  readonly siteCount: number;
  readonly points: Float64Array;
  readonly triangles: Int32Array;
  readonly corners: Float64Array;
  readonly owners: Int32Array;
  readonly tour: Int32Array;
  private readonly joined = new Ring();

  constructor(
    readonly uncut: DualMesh,
    readonly outline: Outline
  ) {
    super();
    ({bounds: this.bounds, siteCount: this.siteCount, points: this.points, tour: this.tour} = uncut);
    ({triangles: this.triangles, corners: this.corners, owners: this.owners} = uncut);
  }

  get halfedges(): Int32Array {
    return this.uncut.halfedges;
  }

  ring(site: number): Ring {
    const {joined, outline} = this;
    const whole = this.uncut.ring(site);
    const polygon = whole.toFlat();
    const box = extentOf(polygon);
    joined.length = 0;
    if (whole.length === 0) return joined;
    if (!outline.passesNear(box)) return outline.contains(polygon[0], polygon[1]) ? whole : joined;
    for (const [x, y] of toPairs(outline.partOf(polygon))) joined.add(x, y, BORDER);
    return joined;
  }

  override polygon(site: number): Float64Array {
    return this.pieces(site)[0]?.[0] ?? new Float64Array(0);
  }

  /** From the largest to the smallest. */
  override pieces(site: number): Float64Array[][] {
    const polygon = this.uncut.polygon(site);
    const box = extentOf(polygon);
    if (this.ring(site).length === 0) return [];
    if (!this.outline.passesNear(box)) return [[polygon]];
    const {extent} = this.outline;
    // Cropping first means that the clipper sees only a small part of a long outline.
    const region = this.outline.crop(padBounds(box, 0.1));
    const rings = new Overlay(extent).intersect([keepWithin(polygon, rectangle(padBounds(extent, 0.1)))], region);
    return groupRings(rings.filter((ring) => Math.abs(polygonArea(ring)) > SLIVER_FRACTION * areaOf(box)));
  }

  neighbors(site: number): number[] {
    if (this.ring(this.checkSite(site)).length === 0) return [];
    const whole = this.uncut.ring(site);
    const corners = toPairs(whole.toFlat());
    const within = whole
      .edges()
      .filter((_, i) => this.outline.clipSegment(corners[i], corners[whole.after(i)]).length > 0);
    return this.uncut.sitesAcross(within).filter((neighbor) => this.ring(neighbor).length > 0);
  }

  find(x: number, y: number): number {
    return this.outline.contains(checkNumber("x", x), checkNumber("y", y)) ? this.uncut.find(x, y) : -1;
  }

  withCenter(center: Center): ClippedMesh {
    return new ClippedMesh(this.uncut.withCenter(center), this.outline);
  }

  /** The edges between cells, as flat segments. */
  edges(): Float64Array {
    const ends = cellEdges(this.uncut);
    const kept: number[] = [];
    for (let i = 0; 2 * i < ends.length; i += 2)
      kept.push(...this.outline.clipSegment(pointAt(ends, i), pointAt(ends, i + 1)));
    return Float64Array.from(kept);
  }
}
