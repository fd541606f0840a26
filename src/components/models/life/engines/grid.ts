import {nearestImage} from "../law.js";
import {MAX_SPECIES, type Params, type Particles} from "../scene.js";
import {NUMBERS_PER_PAIR, fillTwoWayTable} from "./pair-table.js";
import type {ForceSolver} from "./javascript.js";
import {PatchSearch} from "./patch-search.js";
import {CROWDED_CELL, type Strips, type Tile, maxCells, stripsFor, tileFor} from "./strips.js";

// These are written with Math.abs because Math.min and Math.max branch.
const lesser = (a: number, b: number): number => 0.5 * (a + b - Math.abs(a - b));
const atMostZero = (value: number): number => 0.5 * (value - Math.abs(value));
const atLeastZero = (value: number): number => 0.5 * (value + Math.abs(value));

/**
 * Sorts the particles by cell, and visits each pair once: from the earlier of the two, or the one in the lower strip.
 */
export class GridForces implements ForceSolver {
  protected params!: Params;
  private strips!: Strips;
  private tile!: Tile;
  /** Present only in a step that has a crowded patch in a vast world. See patch-search.ts. */
  private patch?: PatchSearch;
  /** Whether the current particle's neighbours are in the patch's list. */
  private usesList = false;
  private wraps = false;
  /** Where each cell's run of particles starts, in the sorted arrays below. */
  private readonly starts: Int32Array;
  private readonly cellOfParticle: Int32Array;
  private readonly particleAt: Int32Array;
  protected readonly positions: Float64Array;
  protected readonly kinds: Uint8Array;
  protected readonly forces: Float64Array;
  /** The slots of the particles within reach of the current one. */
  protected readonly near: Int32Array;
  protected nearCount = 0;
  /** Whether any of them may lie over an edge. */
  protected overEdge = false;
  private readonly pairs = new Float64Array(NUMBERS_PER_PAIR * MAX_SPECIES ** 2);
  private mutualRadii = false;

  constructor(capacity: number) {
    this.starts = new Int32Array(maxCells(capacity) + 1);
    this.cellOfParticle = new Int32Array(capacity);
    this.particleAt = new Int32Array(capacity);
    this.positions = new Float64Array(2 * capacity);
    this.kinds = new Uint8Array(capacity);
    this.forces = new Float64Array(2 * capacity);
    this.near = new Int32Array(capacity + 1);
  }

  configure(params: Params, count: number): void {
    this.params = params;
    this.strips = stripsFor(params, count);
    this.tile = tileFor(params, count);
    this.patch = undefined;
    this.wraps = params.boundary === "wrap";
    this.mutualRadii = fillTwoWayTable(this.pairs, params);
  }

  sum(_: Params, particles: Particles, forces: Float64Array): void {
    const {starts, particleAt} = this;
    const {rows, columns} = this.strips;
    const count = particles.kinds.length;
    const hasPatch = this.sort(particles) > CROWDED_CELL && this.tile.repeats;
    this.patch = hasPatch ? (this.patch ?? new PatchSearch(this.params, this.tile, this.positions, count)) : undefined;
    this.patch?.sort();
    this.forces.fill(0, 0, 2 * count);
    for (let row = 0; row < rows; row++) {
      for (let self = starts[row * columns]; self < starts[(row + 1) * columns]; self++) {
        this.findNear(self, row);
        this.addPulls(self);
      }
    }
    for (let slot = 0; slot < count; slot++) {
      forces[2 * particleAt[slot]] = this.forces[2 * slot];
      forces[2 * particleAt[slot] + 1] = this.forces[2 * slot + 1];
    }
  }

  /** A counting sort, so a cell can hold any number of particles. Returns the count of the fullest cell. */
  private sort({positions, kinds}: Particles): number {
    const {starts, cellOfParticle, particleAt} = this;
    const {rows, columns} = this.strips;
    const {width, height} = this.params;
    starts.fill(0, 0, rows * columns + 1);
    let largest = 0;
    for (let particle = 0; particle < kinds.length; particle++) {
      const column = Math.min(Math.floor((positions[2 * particle] / width) * columns), columns - 1);
      const row = Math.min(Math.floor((positions[2 * particle + 1] / height) * rows), rows - 1);
      cellOfParticle[particle] = row * columns + column;
      largest = Math.max(largest, ++starts[row * columns + column]);
    }
    for (let cell = 1; cell <= columns * rows; cell++) starts[cell] += starts[cell - 1];
    for (let particle = kinds.length - 1; particle >= 0; particle--) {
      const slot = --starts[cellOfParticle[particle]];
      particleAt[slot] = particle;
      this.positions[2 * slot] = positions[2 * particle];
      this.positions[2 * slot + 1] = positions[2 * particle + 1];
      this.kinds[slot] = kinds[particle];
    }
    return largest;
  }

  private findNear(self: number, row: number): void {
    const {starts, wraps} = this;
    const {rows, columns, reach} = this.strips;
    const {width} = this.params;
    const x = this.positions[2 * self];
    // The columns from `left` up to `right` are in reach. Either may be past the edge.
    const left = Math.floor((Math.max(x - reach, -width) / width) * columns) | 0;
    const right = (Math.floor((Math.min(x + reach, 2 * width) / width) * columns) + 1) | 0;
    const from = Math.max(left, 0);
    const to = Math.min(right, columns);
    const wrappedFrom = wraps ? Math.max(columns + left - from, to) : columns;
    const wrappedTo = wraps ? Math.min(right - to, from) : 0;

    const own = row * columns;
    const above = row === rows - 1 ? 0 : own + columns;
    this.nearCount = 0;
    this.overEdge = wraps && (left < 0 || right > columns || row === rows - 1);
    if (this.patch) {
      const runs = this.overEdge ? Infinity : starts[own + to] - self + starts[above + to] - starts[above + from];
      this.usesList = this.patch.listNeighbors(self, wraps && row === rows - 1 ? 0 : self + 1, runs);
    }
    this.collectInReach(self, self + 1, starts[own + to]);
    if (wrappedFrom < columns) this.collectInReach(self, starts[own + wrappedFrom], starts[own + columns]);
    if (row === rows - 1 && (rows === 1 || !wraps)) return;
    this.collectInReach(self, starts[above + from], starts[above + to]);
    if (wrappedFrom < columns) this.collectInReach(self, starts[above + wrappedFrom], starts[above + columns]);
    if (wrappedTo > 0) this.collectInReach(self, starts[above], starts[above + wrappedTo]);
  }

  /**
   * About half of a run is in reach, so a branch would be mispredicted. Instead every slot is written, and the count
   * advances only for those in reach.
   */
  private collectInReach(self: number, from: number, to: number): void {
    const {positions, near, overEdge} = this;
    const reachSquared = this.strips.reach * this.strips.reach;
    const x = positions[2 * self];
    const y = positions[2 * self + 1];
    let count = this.nearCount;
    if (this.patch && this.usesList) {
      const {slots, length} = this.patch;
      for (let i = 0; i < length; i++) {
        const other = slots[i];
        if (other < from || other >= to) continue;
        const dx = positions[2 * other] - x;
        const dy = positions[2 * other + 1] - y;
        if (overEdge || dx * dx + dy * dy < reachSquared) near[count++] = other;
      }
    } else if (overEdge) {
      for (let other = from; other < to; other++) near[count++] = other;
    } else {
      for (let other = from; other < to; other++) {
        const dx = positions[other << 1] - x;
        const dy = positions[(other << 1) | 1] - y;
        near[count] = other;
        count = (count + +(dx * dx + dy * dy < reachSquared)) | 0;
      }
    }
    this.nearCount = count;
  }

  /** Computes each pair's distance once, for both pulls. Indexing by shifts avoids the checks for integer overflow. */
  protected addPulls(self: number): void {
    const {positions, kinds, forces, pairs, near, nearCount, overEdge, mutualRadii} = this;
    const {width, height, species} = this.params;
    const x = positions[2 * self];
    const y = positions[2 * self + 1];
    const row = kinds[self] * species;
    let forceX = 0;
    let forceY = 0;
    for (let i = 0; i < nearCount; i++) {
      const other = near[i];
      const at = other << 1;
      let dx = positions[at] - x;
      let dy = positions[at | 1] - y;
      if (overEdge) {
        dx = nearestImage(dx, width, true);
        dy = nearestImage(dy, height, true);
      }
      const squared = dx * dx + dy * dy;
      if (squared === 0) continue;
      const u = 1 / Math.sqrt(squared);
      const pair = (row + kinds[other]) << 3;
      const a = pairs[pair];
      let core = atMostZero(a - u);
      let ring = atLeastZero(lesser(a - u, pairs[pair | 1] * u - a));
      const onSelf = core + pairs[pair | 2] * ring;
      if (!mutualRadii) {
        const reverseA = pairs[pair | 4];
        core = atMostZero(reverseA - u);
        ring = atLeastZero(lesser(reverseA - u, pairs[pair | 5] * u - reverseA));
      }
      const onOther = core + pairs[pair | 3] * ring;
      forceX += onSelf * dx;
      forceY += onSelf * dy;
      forces[at] -= onOther * dx;
      forces[at | 1] -= onOther * dy;
    }
    forces[2 * self] += forceX;
    forces[2 * self + 1] += forceY;
  }
}
