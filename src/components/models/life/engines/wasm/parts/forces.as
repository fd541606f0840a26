// A group of four consecutive particles in a strip is tested against one neighbour at a time. Each pair is visited
// once, from the earlier of the two or the one in the lower strip, and both get their pull.
import {A, LAST_BIT, ONE, PER_SPECIES, SUM_X, SUM_Y, X, Y} from "./scratch";
import {add, highHalves, minLane, lowHalves, zipHigh, zipLow} from "./lanes";
import {countBelow, isWorthListing, listNear} from "./patches";
import {sumPlainRun, sumRun} from "./runs";
import {FORCE, PARTICLE, TAG, World, startOf} from "./world";

const PER_PAIR: usize = 32;
/** Where the spare lanes of a strip's last group are put: out of every reach, but near enough to square. */
const FAR_AWAY: f32 = 1e15;

/** Writes four rows of four numbers as four columns. */
function transpose(to: usize, row0: v128, row1: v128, row2: v128, row3: v128): void {
  v128.store(to, lowHalves(zipLow(row0, row1), zipLow(row2, row3)));
  v128.store(to, highHalves(zipLow(row0, row1), zipLow(row2, row3)), 16);
  v128.store(to, lowHalves(zipHigh(row0, row1), zipHigh(row2, row3)), 32);
  v128.store(to, highHalves(zipHigh(row0, row1), zipHigh(row2, row3)), 48);
}

function loadConstants(world: World, scratch: usize, first: i32, last: i32, part: usize): void {
  const perRow = PER_PAIR * world.species;
  const pairs = world.pairs + 16 * part;
  const row0 = pairs + perRow * load<u8>(world.tags + TAG * first);
  const row1 = pairs + perRow * load<u8>(world.tags + TAG * min(first + 1, last));
  const row2 = pairs + perRow * load<u8>(world.tags + TAG * min(first + 2, last));
  const row3 = pairs + perRow * load<u8>(world.tags + TAG * last);
  for (let at: usize = 0, to = scratch + A + 64 * part; at < perRow; at += PER_PAIR, to += PER_SPECIES) {
    transpose(to, v128.load(row0 + at), v128.load(row1 + at), v128.load(row2 + at), v128.load(row3 + at));
  }
}

/** Copies a group's positions and constants into scratch memory. */
function loadGroup(world: World, scratch: usize, first: i32, size: i32): void {
  const at = world.particles + PARTICLE * first;
  const low = zipLow(v128.load(at), v128.load(at, PARTICLE));
  const high = zipLow(v128.load(at, 2 * PARTICLE), v128.load(at, 3 * PARTICLE));
  const used = i32x4.lt_s(i32x4(0, 1, 2, 3), i32x4.splat(size));
  v128.store(scratch, v128.bitselect(lowHalves(low, high), f32x4.splat(FAR_AWAY), used), X);
  v128.store(scratch, v128.and(highHalves(low, high), used), Y);
  v128.store(scratch, f32x4.splat(0), SUM_X);
  v128.store(scratch, f32x4.splat(0), SUM_Y);
  loadConstants(world, scratch, first, first + size - 1, 0);
}

/** Sums a run of slots. If `near` of them were listed, it sums only those. */
function sumSlots(world: World, scratch: usize, near: i32, from: i32, to: i32, forces: usize, overEdge: bool): void {
  if (near === 0) return sumRun(world, scratch, from, to, forces, overEdge, false);
  sumRun(world, scratch, countBelow(scratch, near, from), countBelow(scratch, near, to), forces, overEdge, true);
}

function sumNeighbors(world: World, scratch: usize, row: i32, first: i32, size: i32): void {
  // The columns from `left` up to `right` are in reach. Either may be past the edge.
  const x = v128.load(scratch, X);
  const west = minLane(x);
  const east = -minLane(f32x4.neg(v128.and(x, f32x4.lt(x, f32x4.splat(FAR_AWAY)))));
  const columns = world.columns;
  const reach = min(world.reach, world.width);
  const perLength = <f32>columns / world.width;
  const left = max(<i32>floor((west - reach) * perLength), -columns);
  const right = <i32>((east + reach) * perLength) + 1;
  const from = max(left, 0);
  const to = min(right, columns);

  const wraps = world.wraps;
  const isTop = row === world.rows - 1;
  const overEdge = wraps && (left < 0 || right > columns || isTop);
  const own = row * columns;
  const above = isTop ? 0 : own + columns;
  const ownForces = world.ownForces;
  const theirForces = world.forcesFromBelow;
  const ownEnd = startOf(world, own + to);
  const aboveStart = startOf(world, above + from);
  const aboveEnd = startOf(world, above + to);

  // Rounding a run up to an even length is safe within a strip, because the extra neighbour is out of reach.
  const evenOwnEnd = ownEnd + ((ownEnd - first) & 1);
  const evenAboveEnd = aboveEnd + ((aboveEnd - aboveStart) & 1);
  const fits = evenOwnEnd <= startOf(world, own + columns) && evenAboveEnd <= startOf(world, above + columns);
  const isPlain = world.mutualRadii && !overEdge && fits;
  const runLength = overEdge ? world.count : ownEnd - first + aboveEnd - aboveStart;
  const usesList = world.hasPatch && isWorthListing(world, first, runLength);
  if (isPlain && !usesList) {
    sumPlainRun(world, scratch, first, evenOwnEnd, ownForces);
    if (!isTop) sumPlainRun(world, scratch, aboveStart, evenAboveEnd, theirForces);
    return;
  }

  loadConstants(world, scratch, first, first + size - 1, 1);
  // The list is never empty, because the group is in its own reach.
  const near = usesList ? listNear(world, scratch, first, size, isTop && wraps ? 0 : first) : 0;
  const wrappedFrom = wraps ? max(columns + left - from, to) : columns;
  const wrappedTo = wraps ? min(right - to, from) : 0;
  sumSlots(world, scratch, near, first, isPlain ? evenOwnEnd : ownEnd, ownForces, overEdge);
  if (wrappedFrom < columns) {
    sumSlots(world, scratch, near, startOf(world, own + wrappedFrom), startOf(world, own + columns), ownForces, true);
  }
  if (isTop && (!wraps || world.rows === 1)) return;
  sumSlots(world, scratch, near, aboveStart, isPlain ? evenAboveEnd : aboveEnd, theirForces, overEdge);
  if (wrappedFrom < columns) {
    const end = startOf(world, above + columns);
    sumSlots(world, scratch, near, startOf(world, above + wrappedFrom), end, theirForces, true);
  }
  if (wrappedTo > 0) {
    sumSlots(world, scratch, near, startOf(world, above), startOf(world, above + wrappedTo), theirForces, true);
  }
}

/** Strips can be summed in any order and at the same time, with the same result. */
export function sumStrip(world: World, scratch: usize, row: i32): void {
  v128.store(scratch, f32x4.splat(1), ONE);
  v128.store(scratch, i32x4.splat(1), LAST_BIT);
  const end = startOf(world, (row + 1) * world.columns);
  for (let first = startOf(world, row * world.columns); first < end; first += 4) {
    const size = min(4, end - first);
    // The run in the group's own strip starts with the group itself, so those pairs are visited from both sides. Saving
    // the group's forces beforehand lets the second visit be discarded.
    const forces = world.ownForces + FORCE * first;
    const earlierLow = v128.load(forces);
    const earlierHigh = v128.load(forces, 2 * FORCE);
    loadGroup(world, scratch, first, size);
    sumNeighbors(world, scratch, row, first, size);
    const low = add(earlierLow, zipLow(v128.load(scratch, SUM_X), v128.load(scratch, SUM_Y)));
    const high = add(earlierHigh, zipHigh(v128.load(scratch, SUM_X), v128.load(scratch, SUM_Y)));
    // Past `size`, the slots are the next strip's, and another thread may be writing them.
    store<f64>(forces, f64x2.extract_lane(low, 0));
    if (size > 1) store<f64>(forces, f64x2.extract_lane(low, 1), FORCE);
    if (size > 2) store<f64>(forces, f64x2.extract_lane(high, 0), 2 * FORCE);
    if (size > 3) store<f64>(forces, f64x2.extract_lane(high, 1), 3 * FORCE);
  }
}
