import {findCells} from "./move";
import {sortIntoTile} from "./patches";
import {FORCE, PARTICLE, TAG, World} from "./world";

/** A cell with more particles than this turns on the neighbour lists of patches.as. strips.ts has the same number. */
const CROWDED_CELL: u32 = 64;

function swapBuffers(world: World): void {
  const particles = world.particles;
  const tags = world.tags;
  world.particles = world.spareParticles;
  world.tags = world.spareTags;
  world.spareParticles = particles;
  world.spareTags = tags;
}

/**
 * Puts the particles back in the caller's order. The sort then needs no insertions, which are slow in a crowded cell.
 */
function restoreOrder(world: World): void {
  for (let slot = 0; slot < world.count; slot++) {
    const tag = load<u32>(world.tags + TAG * slot);
    v128.store(world.spareParticles + PARTICLE * (tag >> 8), v128.load(world.particles + PARTICLE * slot));
    store<u32>(world.spareTags + TAG * (tag >> 8), tag);
  }
  swapBuffers(world);
  findCells(world, 0, world.count);
}

/**
 * A counting sort by cell. Within a cell the particles go in the caller's order, so that the order of the sums, and
 * with it their rounding, depends on where the particles are and not on how they got there.
 */
export function sortByCell(world: World): void {
  const count = <usize>world.count;
  const cellCount = <usize>(world.rows * world.columns);
  const cells = world.cells;
  const starts = world.starts;
  const cursors = world.cursors;

  if (world.hasPatch) restoreOrder(world);
  memory.fill(cursors, 0, 4 * cellCount);
  for (let i: usize = 0; i < count; i++) {
    const counter = cursors + 4 * load<u32>(cells + 4 * i);
    store<u32>(counter, load<u32>(counter) + 1);
  }
  let total: u32 = 0;
  let largest: u32 = 0;
  for (let cell: usize = 0; cell < cellCount; cell++) {
    const size = load<u32>(cursors + 4 * cell);
    store<u32>(starts + 4 * cell, total);
    store<u32>(cursors + 4 * cell, total);
    total += size;
    largest = max(largest, size);
  }
  store<u32>(starts + 4 * cellCount, total);

  const from = world.particles;
  const fromTags = world.tags;
  const to = world.spareParticles;
  const toTags = world.spareTags;
  for (let i: usize = 0; i < count; i++) {
    const cell = load<u32>(cells + 4 * i);
    const tag = load<u32>(fromTags + TAG * i);
    const start = load<u32>(starts + 4 * cell);
    let slot = load<u32>(cursors + 4 * cell);
    store<u32>(cursors + 4 * cell, slot + 1);
    // Both tests are always evaluated, because a branch on the first alone would be mispredicted.
    while (i32(slot > start) & i32(load<u32>(toTags + TAG * slot - TAG) > tag)) {
      v128.store(to + PARTICLE * slot, v128.load(to + PARTICLE * slot - PARTICLE));
      store<u32>(toTags + TAG * slot, load<u32>(toTags + TAG * slot - TAG));
      slot--;
    }
    v128.store(to + PARTICLE * slot, v128.load(from + PARTICLE * i));
    store<u32>(toTags + TAG * slot, tag);
  }
  swapBuffers(world);
  world.hasPatch = world.tileRows > 0 && largest > CROWDED_CELL;
  if (world.hasPatch) sortIntoTile(world);

  // Each has a slot to spare, as the move takes two at a time.
  world.ownForces = from;
  world.forcesFromBelow = from + FORCE * (count + 1);
  memory.fill(from, 0, 2 * FORCE * (count + 1));
}
