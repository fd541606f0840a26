import {checkNumber} from "../input.js";
import {type Bounds, areaOf, extentOf, padBounds, pointAt} from "../plane.js";
import {type Polygon, keepWithin, polygonArea, rectangle, reversed, toPairs} from "../polygon.js";
import {CellMesh, type Mesh} from "./cell-mesh.js";
import type {Center} from "./corners.js";
import type {DualMesh} from "./mesh.js";
import {SLIVER_FRACTION, type Outline} from "./outline.js";
import {Overlay, groupRings} from "./overlay.js";
import {BORDER, Ring} from "./ring.js";

/** A cell is folded if what it covers differs from its signed area by this fraction of the box around it. */
const FOLD_FRACTION = 1e-9;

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
  /** Whether each site has a cell. It is cached, since a large cell is slow to clip and has many neighbours. */
  private readonly hasCell: (boolean | undefined)[] = [];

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
    const joined = this.ring(site).toFlat();
    if (joined.length === 0) return [];
    if (!this.outline.passesNear(box)) return [[polygon]];
    const {extent} = this.outline;
    // Cropping first means that the clipper sees only a small part of a long outline.
    const region = this.outline.crop(padBounds(box, 0.1));
    const cell = keepWithin(polygon, rectangle(padBounds(extent, 0.1)));
    const overlay = new Overlay(extent);
    const withoutSlivers = (rings: Float64Array[]): Float64Array[] =>
      rings.filter((ring) => Math.abs(polygonArea(ring)) > SLIVER_FRACTION * areaOf(box));
    const covered = withoutSlivers(overlay.intersect([cell], region));
    const excess = covered.reduce((sum, ring) => sum + polygonArea(ring), -polygonArea(joined));
    if (this.uncut.parts.voronoi || Math.abs(excess) < FOLD_FRACTION * areaOf(box)) return groupRings(covered);

    // A folded cell counts a place once for each time that it winds around it, so it is peeled a layer at a time.
    const peel = (ring: Polygon): Float64Array[][] => {
      const [rings, pieces]: [Polygon[], Float64Array[][]] = [[ring], []];
      // A winding number is always less than the number of corners, which limits the layers.
      for (let depth = 0; 2 * depth < ring.length; depth++) {
        const layer = withoutSlivers(overlay.intersectPositive(rings, region));
        if (layer.length === 0) break;
        pieces.push(...groupRings(layer));
        rings.push(...layer.map(reversed));
      }
      return pieces;
    };
    const backward = peel(reversed(cell)).map((piece) => piece.map((ring) => Float64Array.from(reversed(ring))));
    return [...peel(cell), ...backward].sort(([a], [b]) => Math.abs(polygonArea(b)) - Math.abs(polygonArea(a)));
  }

  neighbors(site: number): number[] {
    const hasCell = (other: number): boolean => (this.hasCell[other] ??= this.ring(other).length > 0);
    if (!hasCell(this.checkSite(site))) return [];
    const whole = this.uncut.ring(site);
    const corners = toPairs(whole.toFlat());
    const within = whole
      .edges()
      .filter((_, i) => this.outline.clipSegment(corners[i], corners[whole.after(i)]).length > 0);
    return this.uncut.sitesAcross(within).filter(hasCell);
  }

  find(x: number, y: number): number {
    return this.outline.contains(checkNumber("x", x), checkNumber("y", y)) ? this.uncut.find(x, y) : -1;
  }

  withCenter(center: Center): ClippedMesh {
    return new ClippedMesh(this.uncut.withCenter(center), this.outline);
  }

  edges(): Float64Array {
    const ends = this.uncut.edges();
    const kept: number[] = [];
    for (let i = 0; 2 * i < ends.length; i += 2)
      kept.push(...this.outline.clipSegment(pointAt(ends, i), pointAt(ends, i + 1)));
    return Float64Array.from(kept);
  }
}
