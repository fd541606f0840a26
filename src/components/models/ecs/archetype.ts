import {InputError} from "../input.js";
import {ARRAYS, type Column, type Component, type Query, bytesOf} from "./components.js";

export const CHUNK_BYTES = 16_384;
const HANDLE_BYTES = 8;

/** One block of memory: a column of handles, and then a column for each component that has data. */
export class Chunk {
  /** How many rows are in use. */
  count = 0;
  /** The handle in each row. */
  readonly entities: Float64Array;
  /** An array for each of the archetype's components that has data. */
  readonly columns: Column[];

  constructor(
    /** The archetype of its entities. */
    public archetype: Archetype
  ) {
    const {capacity, stored} = archetype;
    const memory = new ArrayBuffer(CHUNK_BYTES);
    this.entities = new Float64Array(memory, 0, capacity);
    let offset = this.entities.byteLength;
    this.columns = stored.map(({type, stride}) => {
      const column = new ARRAYS[type](memory, offset, capacity * stride);
      offset += column.byteLength;
      return column;
    });
  }

  /** Returns a component's array, if it has one here. */
  column(component: Component): Column | undefined {
    return this.columns[this.archetype.stored.indexOf(component)];
  }
}

/**
 * All the entities that have exactly the same components, and the chunks that hold them. Get one from
 * `store.archetype`, and pass it to `store.create`.
 */
export class Archetype {
  /** The components that have data, in the order of their columns. */
  readonly stored: readonly Component[];
  /** The bytes in each entity's row, including its handle. */
  readonly rowBytes: number;
  /** How many rows fit in a chunk. */
  readonly capacity: number;
  /** The chunks that hold its entities. */
  readonly chunks = new Set<Chunk>();
  /** Increases whenever an entity joins or leaves. */
  version = 0;
  /** For a component, the archetype that results from adding or removing it. */
  readonly neighbors = new Map<Component, Archetype>();
  /** Chunks that had a free row when they were listed. Some may have filled since. */
  private readonly partlyFilled: Chunk[] = [];
  /** One empty chunk is kept, so that an entity that joins and soon leaves does not allocate 16 KiB each time. */
  private spare?: Chunk;

  constructor(
    /** The components that each of its entities has. */
    readonly components: readonly Component[]
  ) {
    // Wider numbers first, so that every column is aligned.
    const width = ({type}: Component): number => ARRAYS[type].BYTES_PER_ELEMENT;
    this.stored = components.filter(({stride}) => stride > 0).sort((a, b) => width(b) - width(a));
    this.rowBytes = this.stored.reduce((sum, component) => sum + bytesOf(component), HANDLE_BYTES);
    this.capacity = Math.floor(CHUNK_BYTES / this.rowBytes);
    if (this.capacity === 0) {
      const names = this.stored.map(({name}) => name).join(", ");
      throw new InputError(`a row of ${names} is ${this.rowBytes} bytes; it must fit a chunk of ${CHUNK_BYTES}`);
    }
  }

  /** Returns whether its entities match a query. */
  matches({all = [], none = []}: Query): boolean {
    const has = (component: Component): boolean => this.components.includes(component);
    return all.every(has) && !none.some(has);
  }

  /** For the store's use: returns a chunk with a free row, adding one if need be. */
  chunkWithRoom(): Chunk {
    const {partlyFilled} = this;
    while (partlyFilled.length > 0) {
      const last = partlyFilled[partlyFilled.length - 1];
      if (last.count < this.capacity && this.chunks.has(last)) return last;
      partlyFilled.pop();
    }
    const chunk = this.spare ?? new Chunk(this);
    this.spare = undefined;
    this.adopt(chunk);
    return chunk;
  }

  /** For the store's use: takes over a chunk that has the same columns. */
  adopt(chunk: Chunk): void {
    chunk.archetype = this;
    this.chunks.add(chunk);
    if (chunk.count < this.capacity) this.partlyFilled.push(chunk);
    this.version++;
  }

  /** For the store's use: removes every chunk, and returns them. */
  takeChunks(): Chunk[] {
    const chunks = [...this.chunks];
    this.chunks.clear();
    this.partlyFilled.length = 0;
    this.version++;
    return chunks;
  }

  /** For the store's use: shortens a chunk by one row, and lets go of the chunk if it is then empty. */
  dropLastRow(chunk: Chunk): void {
    const wasFull = chunk.count === this.capacity;
    if (wasFull && this.capacity > 1) {
      // The last chunk on the list may have filled up. If it stayed, the list could grow without limit.
      if (this.partlyFilled.at(-1)?.count === this.capacity) this.partlyFilled.pop();
      this.partlyFilled.push(chunk);
    }
    chunk.count--;
    this.version++;
    if (chunk.count > 0) return;
    this.chunks.delete(chunk);
    if (this.partlyFilled.at(-1) === chunk) this.partlyFilled.pop();
    this.spare = chunk;
  }
}
