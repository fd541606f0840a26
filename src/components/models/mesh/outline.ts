import {InputError} from "../input.js";
import {type Bounds, type Point, type Segment, areaOf, clamp, distanceToSegment, extentOf, overlap} from "../plane.js";
import {type Polygon, crossingOf, keepWithin, polygonArea, rectangle, reversed, toPairs} from "../polygon.js";
import {Overlay} from "./overlay.js";
import {type Region, polygonsOf} from "./region.js";

/** A part of a cell smaller than this fraction of the box around it is rounding error. */
export const SLIVER_FRACTION = 1e-12;

/** A region of any shape. Its edges are indexed by horizontal bands, so a query looks only at those near its y. */
export class Outline {
  readonly extent: Bounds;
  private readonly extents: Bounds[];
  /** Four numbers for each edge. */
  private readonly edges: Float64Array;
  /** For each horizontal band, where in `edges` those that reach into it start. */
  private readonly bands: number[][];

  /** Checks the rings, resolves any crossings by the even-odd rule, and joins the polygons of GeoJSON. */
  static from(region: Region, field = "outline"): Outline {
    const polygons = polygonsOf(region, field);
    const overlay = new Overlay(extentOf(polygons.flat().flatMap(extentOf)));
    const each = polygons.flatMap((rings) => overlay.evenOdd(rings));
    const simple = polygons.length > 1 ? overlay.union(each) : each;
    if (simple.length === 0) throw new InputError(`${field} encloses no area; use rings whose points are not in line`);
    return new Outline(simple);
  }

  /** These rings do not cross, and have the region on their left. */
  constructor(readonly rings: Float64Array[]) {
    this.extents = rings.map(extentOf);
    this.extent = extentOf(this.extents.flat());
    this.edges = Float64Array.from(
      rings.flatMap((ring) => toPairs(ring).flatMap((from, i, all) => [...from, ...all[(i + 1) % all.length]]))
    );
    this.bands = Array.from({length: Math.ceil(Math.sqrt(this.edges.length))}, () => []);
    for (let at = 0; at < this.edges.length; at += 4) {
      const [a, b] = [this.bandOf(this.edges[at + 1]), this.bandOf(this.edges[at + 3])];
      for (let band = Math.min(a, b); band <= Math.max(a, b); band++) this.bands[band].push(at);
    }
  }

  contains(x: number, y: number): boolean {
    const {edges} = this;
    let turns = 0;
    for (const at of this.bands[this.bandOf(y)]) {
      turns += crossingOf(edges[at] - x, edges[at + 1] - y, edges[at + 2] - x, edges[at + 3] - y);
    }
    return turns > 0;
  }

  /** Whether the region's border may pass through a box. If not, the box is all inside or all outside. */
  passesNear(box: Bounds): boolean {
    return this.edgesNear(box).length > 0;
  }

  /** Whether the region's border comes within some distance of a place. */
  passesWithin(x: number, y: number, reach: number): boolean {
    return this.edgesNear([x - reach, y - reach, x + reach, y + reach]).some(
      (at) => distanceToSegment([...this.edges.subarray(at, at + 4)] as Segment, x, y) < reach
    );
  }

  /** The parts of a segment that lie within the region, as flat segments. */
  clipSegment([x0, y0]: Point, [x1, y1]: Point): number[] {
    const {edges} = this;
    const [dx, dy] = [x1 - x0, y1 - y0];
    const cuts = [0, 1];
    for (const at of this.edgesNear(extentOf([x0, y0, x1, y1]))) {
      const [ax, ay, bx, by] = [edges[at] - x0, edges[at + 1] - y0, edges[at + 2] - x0, edges[at + 3] - y0];
      const [aSide, bSide] = [dx * ay - dy * ax, dx * by - dy * bx];
      const fraction = (ax * by - ay * bx) / (bSide - aSide);
      if (aSide * bSide <= 0 && fraction > 0 && fraction < 1) cuts.push(fraction);
    }
    cuts.sort((a, b) => a - b);
    const at = (fraction: number): Point => [x0 + fraction * dx, y0 + fraction * dy];
    return cuts.slice(1).flatMap((to, i) => {
      const within = to > cuts[i] && this.contains(...at((cuts[i] + to) / 2));
      return within ? [...at(cuts[i]), ...at(to)] : [];
    });
  }

  /**
   * The part of a polygon within the region, as one ring. It suits integration but not drawing, because its pieces are
   * joined by paths of zero width. The polygon is split into a fan of triangles, as it may not be convex.
   */
  partOf(polygon: Polygon): number[] {
    const nearby = this.crop(extentOf(polygon));
    const parts: Polygon[] = [];
    for (let i = 4; i < polygon.length; i += 2) {
      const triangle = [polygon[0], polygon[1], polygon[i - 2], polygon[i - 1], polygon[i], polygon[i + 1]];
      const area = polygonArea(triangle);
      if (area > 0) parts.push(...nearby.map((ring) => keepWithin(ring, triangle)));
      if (area < 0) parts.push(...nearby.map((ring) => reversed(keepWithin(ring, reversed(triangle)))));
    }
    const joined = parts.flatMap((part) =>
      part.length < 6 ? [] : [polygon[0], polygon[1], ...Array.from(part), part[0], part[1]]
    );
    return Math.abs(polygonArea(joined)) > SLIVER_FRACTION * areaOf(extentOf(polygon)) ? joined : [];
  }

  /** The rings, cut down to a box. */
  crop(box: Bounds): Polygon[] {
    return this.rings
      .filter((_, i) => overlap(this.extents[i], box))
      .map((ring) => keepWithin(ring, rectangle(box)))
      .filter(({length}) => length >= 6);
  }

  private edgesNear([x0, y0, x1, y1]: Bounds): number[] {
    const {edges} = this;
    const near: number[] = [];
    for (let band = this.bandOf(y0), last = this.bandOf(y1); band <= last; band++) {
      for (const at of this.bands[band]) {
        if (Math.max(edges[at], edges[at + 2]) < x0 || Math.min(edges[at], edges[at + 2]) > x1) continue;
        if (Math.max(edges[at + 1], edges[at + 3]) < y0 || Math.min(edges[at + 1], edges[at + 3]) > y1) continue;
        near.push(at);
      }
    }
    return near;
  }

  private bandOf(y: number): number {
    const {extent, bands} = this;
    return clamp(Math.floor(((y - extent[1]) / (extent[3] - extent[1])) * bands.length), 0, bands.length - 1);
  }
}
