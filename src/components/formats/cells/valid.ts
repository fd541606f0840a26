// GIS programs refuse a polygon whose ring crosses or touches itself. Rounding can do that to a good cell, where
// several corners nearly coincide, as they do on a grid of sites.
import {orient2d} from "robust-predicates";
import {Overlay, groupRings} from "../../models/mesh/overlay.js";
import {type Point, clamp, extentOf} from "../../models/plane.js";
import {polygonArea, toPairs, windingOf} from "../../models/polygon.js";

/** Corners that are closer than this fraction of their coordinates differ only by rounding. */
const ROUNDING = 1e-13;
/** Testing every pair of sides would be slower than mending a ring that is longer than this. */
const LONGEST_TESTED = 200;
/** A mended cell lies on a grid this many times coarser than the clipper's finest, which closes the smallest gaps. */
const COARSENING = 2 ** 10;

/** Drops each corner that only repeats the one before it. */
export function withoutRepeats(ring: Float64Array): Float64Array {
  const tolerance = ROUNDING * ring.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  const isApart = (at: number): boolean =>
    Math.abs(ring[at] - ring.at(at - 2)!) + Math.abs(ring[at + 1] - ring.at(at - 1)!) > tolerance;
  const kept = ring.filter((_, i) => isApart(i & ~1));
  return kept.length >= 6 ? kept : ring;
}

/** Takes and gives pieces that are each a closed ring and its holes. A cell that is valid is left as it is. */
export function validPieces(pieces: Point[][][]): Point[][][] {
  if (pieces.length === 0 || (pieces.length === 1 && pieces[0].length === 1 && isSimple(pieces[0][0]))) return pieces;
  const rings = pieces.flat().map((ring) => ring.flat());
  const [x0, y0, x1, y1] = extentOf(rings.flat());
  // The grid must also be coarser than the doubles are at this distance from the origin.
  const side = Math.max(COARSENING * Math.max(x1 - x0, y1 - y0), Math.max(-x0, x1, -y0, y1) / 64);
  const mended = new Overlay([x0, y0, x0 + side, y0 + side]).union(rings).flatMap(loopsOf);
  // The grid can put a corner just past the cell's extent, and so past a pole or the antimeridian.
  const within = ([x, y]: Point): Point => [clamp(x, x0, x1), clamp(y, y0, y1)];
  // A loop that was cut from a folded ring can run clockwise, although it is not a hole.
  const isHole = (hole: Float64Array, outer: Float64Array): boolean =>
    windingOf(outer, (hole[0] + hole[2]) / 2, (hole[1] + hole[3]) / 2) > 0;
  return groupRings(mended)
    .map(([outer, ...holes]) => [outer, ...holes.filter((hole) => isHole(hole, outer))])
    .map((piece) => piece.map((ring) => toPairs([...ring, ring[0], ring[1]]).map(within)));
}

/**
 * A corner can touch a horizontal or vertical side of its own ring, as along the antimeridian. This adds a corner to
 * that side where they touch.
 */
function withTouches(ring: Point[]): Point[] {
  return ring.flatMap((from, i) => {
    const to = ring[(i + 1) % ring.length];
    const along = from[0] === to[0] ? 1 : from[1] === to[1] ? 0 : -1;
    if (along === -1) return [from];
    const share = (corner: Point): number => (corner[along] - from[along]) / (to[along] - from[along]);
    const touching = ring.filter(
      (corner) => corner[1 - along] === from[1 - along] && share(corner) > 0 && share(corner) < 1
    );
    return [from, ...touching.sort((a, b) => share(a) - share(b))];
  });
}

/** Cuts a ring where it comes back to one of its own corners. */
function loopsOf(ring: Float64Array): Float64Array[] {
  const loops: Point[][] = [];
  const path: Point[] = [];
  const seen = new Map<string, number>();
  for (const corner of withTouches(toPairs(ring))) {
    const earlier = seen.get(String(corner));
    if (earlier !== undefined && String(path[earlier]) === String(corner)) loops.push(path.splice(earlier));
    seen.set(String(corner), path.push(corner) - 1);
  }
  return [...loops, path].map((loop) => Float64Array.from(loop.flat())).filter((loop) => polygonArea(loop) !== 0);
}

/** Whether a closed ring has three sides or more, of which only neighbours meet. */
function isSimple(ring: Point[]): boolean {
  const sides = ring.length - 1;
  if (sides < 3 || sides > LONGEST_TESTED) return false;
  if (sides === 3) return turnOf(ring[0], ring[1], ring[2]) !== 0;
  for (let i = 0; i < sides; i++) {
    for (let j = i + 2; j < (i === 0 ? sides - 1 : sides); j++)
      if (meet(ring[i], ring[i + 1], ring[j], ring[j + 1])) return false;
  }
  return true;
}

const turnOf = (a: Point, b: Point, c: Point): number => Math.sign(orient2d(a[0], a[1], b[0], b[1], c[0], c[1]));

function meet(a: Point, b: Point, c: Point, d: Point): boolean {
  for (const axis of [0, 1]) {
    if (
      Math.max(a[axis], b[axis]) < Math.min(c[axis], d[axis]) ||
      Math.max(c[axis], d[axis]) < Math.min(a[axis], b[axis])
    )
      return false;
  }
  return turnOf(a, b, c) * turnOf(a, b, d) <= 0 && turnOf(c, d, a) * turnOf(c, d, b) <= 0;
}
