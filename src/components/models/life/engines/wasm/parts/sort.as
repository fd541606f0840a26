import {FORCE, PARTICLE, TAG, World} from "./world";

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

  memory.fill(cursors, 0, 4 * cellCount);
  for (let i: usize = 0; i < count; i++) {
    const counter = cursors + 4 * load<u32>(cells + 4 * i);
    store<u32>(counter, load<u32>(counter) + 1);
  }
  let total: u32 = 0;
  for (let cell: usize = 0; cell < cellCount; cell++) {
    const size = load<u32>(cursors + 4 * cell);
    store<u32>(starts + 4 * cell, total);
    store<u32>(cursors + 4 * cell, total);
    total += size;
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
  world.particles = to;
  world.tags = toTags;
  world.spareParticles = from;
  world.spareTags = fromTags;

  // Each has a slot to spare, as the move takes two at a time.
  world.ownForces = from;
  world.forcesFromBelow = from + FORCE * (count + 1);
  memory.fill(from, 0, 2 * FORCE * (count + 1));
}
