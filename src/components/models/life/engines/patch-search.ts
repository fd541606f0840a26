// Neighbour lists for a patch of particles in a vast world. The grid's cells are large there, so a particle's runs (see
// strips.ts) are long and mostly out of reach. The small cells of a tile find the few slots that are in reach. They
// are then sorted, so that the forces are added in the same order, and round in the same way, as without a list.
// wasm/parts/patches.as does the same.
import type {Params} from "../scene.js";
import type {Tile} from "./strips.js";

/** A list is made only if a run is longer than SHORT_RUN, plus TILE_RUNS_PER_RUN times the same run in the tile. */
const SHORT_RUN = 100;
const TILE_RUNS_PER_RUN = 12;
/** For a list as short as this, an insertion sort takes less time than a call of the built-in one. */
const SHORT_LIST = 48;

function modulo(value: number, period: number): number {
  return value - period * Math.floor(value / period);
}

function sortFirst(list: Int32Array, length: number): void {
  if (length > SHORT_LIST) return void list.subarray(0, length).sort();
  for (let next = 1; next < length; next++) {
    const value = list[next];
    let place = next;
    for (; place > 0 && list[place - 1] > value; place--) list[place] = list[place - 1];
    list[place] = value;
  }
}

export class PatchSearch {
  /** The list that `listNeighbors` last made. */
  readonly slots: Int32Array;
  length = 0;
  /** Where each of the tile's cells starts, and the slots and the positions in that order. */
  private readonly starts: Int32Array;
  private readonly sortedSlots: Int32Array;
  private readonly sortedPositions: Float32Array;

  constructor(
    private readonly params: Params,
    private readonly tile: Tile,
    /** The position at each slot. */
    private readonly positions: Float64Array,
    count: number
  ) {
    this.slots = new Int32Array(count + 1);
    this.starts = new Int32Array(tile.rows * tile.columns + 1);
    this.sortedSlots = new Int32Array(count);
    this.sortedPositions = new Float32Array(2 * count);
  }

  /** A counting sort of the slots by their cells in the tile. */
  sort(): void {
    const {positions, starts, sortedSlots, sortedPositions, slots: cells} = this;
    const {rows, columns} = this.tile;
    starts.fill(0);
    for (let slot = 0; slot < sortedSlots.length; slot++) {
      cells[slot] = (this.rowOf(slot) % rows) * columns + (this.columnAt(positions[2 * slot]) % columns);
      starts[cells[slot]]++;
    }
    for (let cell = 1; cell < starts.length; cell++) starts[cell] += starts[cell - 1];
    for (let slot = 0; slot < sortedSlots.length; slot++) {
      const place = --starts[cells[slot]];
      sortedSlots[place] = slot;
      sortedPositions[2 * place] = positions[2 * slot];
      sortedPositions[2 * place + 1] = positions[2 * slot + 1];
    }
  }

  /**
   * Lists the slots from `lowest` up that are in reach of `self`, and returns true. If searching runs of `runLength`
   * would be quicker, as in a dense clump, it makes no list and returns false.
   */
  listNeighbors(self: number, lowest: number, runLength: number): boolean {
    const {starts} = this;
    const {rows, columns} = this.tile;
    const [x, reach] = [this.positions[2 * self], Math.min(this.tile.reach, this.params.width)];
    const left = this.columnAt(x - reach);
    const first = modulo(left, columns);
    const end = first + Math.min(this.columnAt(x + reach) + 1 - left, columns);
    const ownRow = this.rowOf(self);
    const own = (ownRow % rows) * columns;
    const tileRun = starts[own + Math.min(end, columns)] - starts[own + first];
    if (Math.min(runLength, this.sortedSlots.length) <= SHORT_RUN + TILE_RUNS_PER_RUN * tileRun) return false;

    this.length = 0;
    const span = Math.min(1, rows - 1);
    for (let row = ownRow - span; row <= ownRow + span; row++) {
      const strip = modulo(row, rows) * columns;
      this.appendInReach(self, lowest, starts[strip + first], starts[strip + Math.min(end, columns)]);
      if (end > columns) this.appendInReach(self, lowest, starts[strip], starts[strip + end - columns]);
    }
    sortFirst(this.slots, this.length);
    return true;
  }

  private appendInReach(self: number, lowest: number, from: number, to: number): void {
    const {slots, sortedSlots, sortedPositions} = this;
    const wraps = this.params.boundary === "wrap";
    const halfWidth = wraps ? this.params.width / 2 : Infinity;
    const halfHeight = wraps ? this.params.height / 2 : Infinity;
    const reachSquared = this.tile.reach ** 2;
    const x = this.positions[2 * self];
    const y = this.positions[2 * self + 1];
    let {length} = this;
    for (let at = from; at < to; at++) {
      let dx = Math.abs(sortedPositions[2 * at] - x);
      let dy = Math.abs(sortedPositions[2 * at + 1] - y);
      if (dx > halfWidth) dx -= 2 * halfWidth;
      if (dy > halfHeight) dy -= 2 * halfHeight;
      // A branch would be mispredicted, so every slot is written, and the list grows only for those that are kept.
      slots[length] = sortedSlots[at];
      length += +(dx * dx + dy * dy < reachSquared) & +(sortedSlots[at] >= lowest);
    }
    this.length = length;
  }

  /** Rows and columns are numbered across the whole world, so take a remainder to get a cell of the tile. */
  private rowOf(slot: number): number {
    return Math.floor((this.positions[2 * slot + 1] / this.tile.height) * this.tile.rows) | 0;
  }

  private columnAt(x: number): number {
    return Math.floor((x / this.tile.width) * this.tile.columns) | 0;
  }
}
