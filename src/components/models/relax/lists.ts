// Lists of indices with a fixed capacity, so that using them allocates nothing.
import type {Arena} from "../arena.js";

export class Stack {
  /** Whether an item has been lost for lack of room. */
  overflowed = false;
  /** The length and then the items, so that a kernel can add to it too. */
  private readonly cells: Int32Array;

  constructor(arena: Arena, capacity: number) {
    this.cells = arena.array(Int32Array, capacity + 1);
  }

  get address(): number {
    return this.cells.byteOffset;
  }

  get length(): number {
    return this.cells[0];
  }

  at(index: number): number {
    return this.cells[index + 1];
  }

  push(item: number): void {
    const {cells} = this;
    if (cells[0] + 1 < cells.length) cells[++cells[0]] = item;
    else this.overflowed = true;
  }

  pop(): number {
    return this.cells[this.cells[0]--];
  }

  clear(): void {
    this.cells[0] = 0;
    this.overflowed = false;
  }
}

/** A set of the numbers below a limit. */
export class IndexSet extends Stack {
  readonly isMember: Uint8Array;

  constructor(arena: Arena, limit: number) {
    super(arena, limit);
    this.isMember = arena.array(Uint8Array, limit);
  }

  add(item: number): void {
    if (this.isMember[item] === 1) return;
    this.isMember[item] = 1;
    this.push(item);
  }

  override clear(): void {
    while (this.length > 0) this.isMember[this.pop()] = 0;
  }
}
