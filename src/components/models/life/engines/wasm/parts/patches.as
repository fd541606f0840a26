// Neighbour lists for a patch of particles in a vast world. patch-search.ts explains them, and strips.ts the tile.
import {lanewiseMin} from "./lanes";
import {NEAR} from "./scratch";
import {PARTICLE, World} from "./world";

/** A list is made only if a run is longer than SHORT_RUN, plus TILE_RUNS_PER_RUN times the same run in the tile. */
const SHORT_RUN = 120;
const TILE_RUNS_PER_RUN = 6;
/** Runs are read four slots at a time, and so up to this many past their ends. */
const OVERHANG = 3;

function modulo(value: i32, period: i32): i32 {
  const rest = value % period;
  return rest < 0 ? rest + period : rest;
}

/** Rows and columns are numbered across the whole world, so take a remainder to get a cell of the tile. */
function rowAt(world: World, y: f32): i32 {
  return <i32>(<f64>y * world.tileRowsPerLength);
}

function columnAt(world: World, x: f64): i32 {
  return <i32>floor(x * world.tileColumnsPerLength);
}

function tileCellOf(world: World, slot: i32): i32 {
  const at = world.particles + PARTICLE * slot;
  const row = rowAt(world, load<f32>(at, 4)) % world.tileRows;
  return row * world.tileColumns + (columnAt(world, load<f32>(at)) % world.tileColumns);
}

function tileStartOf(world: World, cell: i32): i32 {
  return load<i32>(world.tileStarts + 4 * cell);
}

/** A counting sort of the slots by their cells in the tile. The list of cells is free until the move refills it. */
export function sortIntoTile(world: World): void {
  const count = world.count;
  const cellCount = world.tileRows * world.tileColumns;
  const starts = world.tileStarts;
  memory.fill(starts, 0, 4 * (cellCount + 1));
  for (let slot = 0; slot < count; slot++) {
    const cell = tileCellOf(world, slot);
    store<i32>(world.cells + 4 * slot, cell);
    store<i32>(starts + 4 * cell, tileStartOf(world, cell) + 1);
  }
  for (let cell = 1; cell <= cellCount; cell++) {
    store<i32>(starts + 4 * cell, tileStartOf(world, cell) + tileStartOf(world, cell - 1));
  }
  for (let slot = 0; slot < count; slot++) {
    const cell = load<i32>(world.cells + 4 * slot);
    const place = tileStartOf(world, cell) - 1;
    store<i32>(starts + 4 * cell, place);
    store<f32>(world.tileXs + 4 * place, load<f32>(world.particles + PARTICLE * slot));
    store<f32>(world.tileYs + 4 * place, load<f32>(world.particles + PARTICLE * slot, 4));
    store<i32>(world.tileSlots + 4 * place, slot);
  }
  for (let spare = 0; spare < OVERHANG; spare++) store<f32>(world.tileXs + 4 * (count + spare), NaN);
}

/** A list saves no time in a dense clump, where most of a run is in reach. */
export function isWorthListing(world: World, slot: i32, runLength: i32): bool {
  if (runLength <= SHORT_RUN) return false;
  const cell = tileCellOf(world, slot);
  const reach = <i32>(<f64>world.tileReach * world.tileColumnsPerLength) + 1;
  const end = min(cell + reach, world.tileRows * world.tileColumns);
  const tileRun = tileStartOf(world, end) - tileStartOf(world, max(cell - reach, 0));
  return runLength > SHORT_RUN + TILE_RUNS_PER_RUN * tileRun;
}

function gapAlong(others: v128, own: f32, period: f32): v128 {
  const gap = f32x4.abs(others - f32x4.splat(own));
  return lanewiseMin(gap, f32x4.splat(period) - gap);
}

/** Appends the slots in some cells that are in reach of a particle, from `lowest` up. It returns the list's new end. */
function appendInReach(world: World, list: usize, particle: usize, lowest: i32, firstCell: i32, endCell: i32): usize {
  const x = load<f32>(particle);
  const y = load<f32>(particle, 4);
  const width: f32 = world.wraps ? world.width : Infinity;
  const height: f32 = world.wraps ? world.height : Infinity;
  const reachSquared = f32x4.splat(world.tileReach * world.tileReach);
  const xs = world.tileXs;
  const ys = world.tileYs;
  const tileSlots = world.tileSlots;
  const end = 4 * tileStartOf(world, endCell);
  for (let at = 4 * tileStartOf(world, firstCell); at < end; at += 16) {
    const dx = gapAlong(v128.load(xs + at), x, width);
    const dy = gapAlong(v128.load(ys + at), y, height);
    const slots = v128.load(tileSlots + at);
    const isNear = f32x4.lt(dx * dx + dy * dy, reachSquared);
    const kept = i32x4.bitmask(v128.and(isNear, i32x4.ge_s(slots, i32x4.splat(lowest))));
    // A branch would be mispredicted, so all four are written, and the list grows only for those that are kept.
    v128.store32_lane(list, slots, 0);
    v128.store32_lane(list + 4 * (kept & 1), slots, 1);
    v128.store32_lane(list + 4 * popcnt(kept & 3), slots, 2);
    v128.store32_lane(list + 4 * popcnt(kept & 7), slots, 3);
    list += 4 * popcnt(kept);
  }
  return list;
}

function listInReach(world: World, list: usize, particle: usize, lowest: i32): usize {
  const columns = world.tileColumns;
  const reach = <f64>min(world.tileReach, world.width);
  const left = columnAt(world, load<f32>(particle) - reach);
  const first = modulo(left, columns);
  const end = first + min(columnAt(world, load<f32>(particle) + reach) + 1 - left, columns);
  const ownRow = rowAt(world, load<f32>(particle, 4));
  const span = min(1, world.tileRows - 1);
  for (let row = ownRow - span; row <= ownRow + span; row++) {
    const strip = modulo(row, world.tileRows) * columns;
    list = appendInReach(world, list, particle, lowest, strip + first, strip + min(end, columns));
    if (end > columns) list = appendInReach(world, list, particle, lowest, strip, strip + end - columns);
  }
  return list;
}

function setBit(bits: usize, index: i32): void {
  const word = bits + 8 * (index >> 6);
  store<u64>(word, load<u64>(word) | ((<u64>1) << (<u64>index)));
}

/** Gives a word of bits, and clears it for the next group. */
function takeWord(bits: usize, index: i32): u64 {
  const word = load<u64>(bits + 8 * index);
  store<u64>(bits + 8 * index, 0);
  return word;
}

/**
 * Lists at NEAR the slots from `lowest` up that are in reach of a group, and returns how many there are. Setting a bit
 * for each slot sorts them and drops repeats. A second level of bits says which words have any set.
 */
export function listNear(world: World, scratch: usize, first: i32, size: i32, lowest: i32): i32 {
  const list = scratch + NEAR;
  const slotBits = scratch + world.slotBits;
  const wordBits = scratch + world.wordBits;
  for (let slot = first; slot < first + size; slot++) {
    const end = listInReach(world, list, world.particles + PARTICLE * slot, lowest);
    for (let at = list; at < end; at += 4) {
      setBit(slotBits, load<i32>(at));
      setBit(wordBits, load<i32>(at) >> 6);
    }
  }
  let count = 0;
  for (let block = lowest >> 12; block <= world.count >> 12; block++) {
    for (let words = takeWord(wordBits, block); words !== 0; words &= words - 1) {
      const word = 64 * block + <i32>ctz(words);
      for (let slots = takeWord(slotBits, word); slots !== 0; slots &= slots - 1) {
        store<i32>(list + 4 * count++, 64 * word + <i32>ctz(slots));
      }
    }
  }
  return count;
}

/** The number of entries in the list at NEAR that are below a slot, by bisection. */
export function countBelow(scratch: usize, count: i32, slot: i32): i32 {
  let below = 0;
  for (let stride = 1 << (31 - clz(count)); stride > 0; stride >>= 1) {
    const probe = min(below + stride, count);
    below = select(probe, below, load<i32>(scratch + NEAR + 4 * (probe - 1)) < slot);
  }
  return below;
}
