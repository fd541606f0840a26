// Converts projected cells back to longitude and latitude.
import {type GeoProjection, geoArea, geoEquirectangular} from "d3-geo";
import {type Point, clamp, pointAt} from "../../models/plane.js";
import {EARTH_RADIUS, type Projection, projector, ringCollector} from "../../models/projection.js";

/** An edge is halved while the straight line in degrees strays from it by more than this fraction of its length… */
const STRAY = 0.002;
/** …or spans more longitude than this, so that the way round the globe is never in doubt. */
const LONGEST_SPAN = 20;
const MAX_HALVINGS = 12;

export class Globe {
  private readonly map: GeoProjection;
  private readonly flatMap = geoEquirectangular()
    .scale(180 / Math.PI)
    .translate([0, 0])
    .reflectY(true)
    .precision(0);

  constructor(projection: Projection) {
    this.map = projector(projection);
  }

  /** A cell's outline in degrees: closed, and counter-clockwise if the cell is. */
  outline(polygon: Float64Array): Point[] {
    const count = polygon.length / 2;
    const ring = [this.toDegrees(pointAt(polygon, 0))];
    for (let i = 0; i < count; i++) this.follow(pointAt(polygon, i), pointAt(polygon, (i + 1) % count), ring, 0);
    return ring;
  }

  /** In square kilometres. d3 takes the side on the right of a ring as the inside; GeoJSON, that on the left. */
  area(outline: Point[]): number {
    return geoArea({type: "Polygon", coordinates: [outline.toReversed()]}) * EARTH_RADIUS ** 2;
  }

  /** The outline in pieces that do not cross the antimeridian, closed over any pole that it holds (RFC 7946, 3.1.9). */
  cut(outline: Point[]): Point[][] {
    if (outline.every(([x], i) => i === 0 || Math.abs(x - outline[i - 1][0]) <= 180)) return [outline];
    const pieces: Point[][] = [];
    const stream = this.flatMap.stream(ringCollector(pieces));
    stream.polygonStart();
    stream.lineStart();
    for (const [x, y] of outline.slice(1).reverse()) stream.point(x, y);
    stream.lineEnd();
    stream.polygonEnd();
    const onGlobe = ([x, y]: Point): Point => [clamp(x, -180, 180), clamp(y, -90, 90)];
    return pieces.filter((piece) => piece.length > 2).map((piece) => [...piece, piece[0]].map(onGlobe).reverse());
  }

  /** Adds an edge's points after its start. It halves the same way from either end, so neighbours stay joined. */
  private follow(from: Point, to: Point, ring: Point[], halvings: number): void {
    const start = ring.at(-1)!;
    const end = this.toDegrees(to);
    const middle: Point = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];
    const [longitude, latitude] = this.toDegrees(middle);
    const eastward = (a: number, b: number): number => b - a - 360 * Math.round((b - a) / 360);
    const [first, second] = [eastward(start[0], longitude), eastward(longitude, end[0])];
    const stray = Math.hypot(first - second, start[1] + end[1] - 2 * latitude) / 2;
    const span = Math.abs(first) + Math.abs(second);
    const straight = span <= LONGEST_SPAN && stray <= STRAY * Math.hypot(span, end[1] - start[1]) + 1e-9;
    if (straight || halvings === MAX_HALVINGS) {
      ring.push(end);
    } else {
      this.follow(from, middle, ring, halvings + 1);
      this.follow(middle, to, ring, halvings + 1);
    }
  }

  toDegrees(point: Point): Point {
    return this.map.invert!(point)!;
  }
}
