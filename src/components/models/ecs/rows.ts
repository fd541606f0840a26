import {InputError, formatCount, quote} from "../input.js";
import type {Archetype, Chunk} from "./archetype.js";
import {type Column, type Entity, bytesOf} from "./components.js";
import type {Counters} from "./counters.js";

const SLOTS = 2 ** 24;

const slotOf = (entity: Entity): number => entity % SLOTS;

/** Formats a handle for people to read, as the slot and then the generation. */
export function describeEntity(entity: Entity): string {
  return Number.isSafeInteger(entity) && entity >= SLOTS
    ? `${slotOf(entity)}:${Math.floor(entity / SLOTS)}`
    : quote(entity);
}

/** Tracks the chunk and row of each entity, and does all the copying between rows. */
export class Rows {
  /** For each slot, the handle of its entity. A free slot holds the handle that it will give out next. */
  private readonly handles: Entity[] = [];
  private readonly chunks: (Chunk | undefined)[] = [];
  private readonly rows: number[] = [];
  private readonly free: number[] = [];

  constructor(private readonly counters: Counters) {}

  alive(entity: Entity): boolean {
    return (
      typeof entity === "number" && this.handles[slotOf(entity)] === entity && this.chunks[slotOf(entity)] !== undefined
    );
  }

  chunkOf(entity: Entity): Chunk {
    if (this.alive(entity)) return this.chunks[slotOf(entity)]!;
    throw new InputError(`entity ${describeEntity(entity)} does not exist; it was destroyed, or never created here`);
  }

  rowOf(entity: Entity): number {
    return this.rows[slotOf(entity)];
  }

  create(archetype: Archetype): Entity {
    if (this.free.length === 0 && this.handles.length === SLOTS) {
      throw new InputError(`a store holds at most ${formatCount(SLOTS)} entities`);
    }
    const slot = this.free.pop() ?? this.handles.push(SLOTS + this.handles.length) - 1;
    const chunk = archetype.chunkWithRoom();
    archetype.stored.forEach(({stride}, i) =>
      chunk.columns[i].fill(0, chunk.count * stride, (chunk.count + 1) * stride)
    );
    this.place(this.handles[slot], chunk, chunk.count++);
    archetype.version++;
    this.counters.created++;
    return this.handles[slot];
  }

  destroy(entity: Entity): void {
    this.swapRemove(this.chunkOf(entity), this.rowOf(entity));
    this.freeSlot(entity);
  }

  destroyAll(archetype: Archetype): void {
    for (const {entities, count} of archetype.takeChunks())
      for (let row = 0; row < count; row++) this.freeSlot(entities[row]);
  }

  move(entity: Entity, to: Archetype): void {
    const [chunk, row] = [this.chunkOf(entity), this.rowOf(entity)];
    this.copyRows(chunk, row, 1, to.chunkWithRoom());
    this.swapRemove(chunk, row);
  }

  /** Moves every entity. If only a tag differs, the chunks are relabelled. Otherwise their rows are copied in runs. */
  moveAll(from: Archetype, to: Archetype): void {
    for (const chunk of from.takeChunks()) {
      if (from.stored.length === to.stored.length) {
        to.adopt(chunk);
        this.counters.relabels++;
        continue;
      }
      for (let row = 0; row < chunk.count;) {
        const target = to.chunkWithRoom();
        const count = Math.min(chunk.count - row, to.capacity - target.count);
        this.copyRows(chunk, row, count, target);
        row += count;
      }
    }
  }

  /** Copies rows to the end of a chunk of another archetype. Columns that are new there start at zero. */
  private copyRows(from: Chunk, first: number, count: number, to: Chunk): void {
    const {stored} = to.archetype;
    let rowBytes = to.archetype.rowBytes;
    for (let i = 0; i < stored.length; i++) {
      const {stride} = stored[i];
      const source = from.column(stored[i]);
      if (source) copyNumbers(source, first * stride, to.columns[i], to.count * stride, count * stride);
      else to.columns[i].fill(0, to.count * stride, (to.count + count) * stride);
      if (!source) rowBytes -= bytesOf(stored[i]);
    }
    for (let row = first; row < first + count; row++) this.place(from.entities[row], to, to.count++);
    to.archetype.version++;
    this.counters.moves += count;
    this.counters.bytesCopied += count * rowBytes;
  }

  /** Removes a row by moving the last row into its place, so that the chunk has no gaps. */
  private swapRemove(chunk: Chunk, row: number): void {
    const {archetype, columns} = chunk;
    const last = chunk.count - 1;
    if (row !== last) {
      archetype.stored.forEach(({stride}, i) =>
        copyNumbers(columns[i], last * stride, columns[i], row * stride, stride)
      );
      this.place(chunk.entities[last], chunk, row);
      this.counters.fills++;
      this.counters.bytesCopied += archetype.rowBytes;
    }
    archetype.dropLastRow(chunk);
  }

  private place(entity: Entity, chunk: Chunk, row: number): void {
    chunk.entities[row] = entity;
    this.chunks[slotOf(entity)] = chunk;
    this.rows[slotOf(entity)] = row;
  }

  /** The slot's next entity gets the next generation, so no old handle can reach it. */
  private freeSlot(entity: Entity): void {
    const slot = slotOf(entity);
    this.handles[slot] += SLOTS;
    this.chunks[slot] = undefined;
    this.free.push(slot);
    this.counters.destroyed++;
  }
}

/** Making a view costs more than copying this many numbers one by one. */
const SHORT_RUN = 48;

function copyNumbers(from: Column, start: number, to: Column, at: number, count: number): void {
  if (count > SHORT_RUN) to.set(from.subarray(start, start + count), at);
  else for (let i = 0; i < count; i++) to[at + i] = from[start + i];
}
