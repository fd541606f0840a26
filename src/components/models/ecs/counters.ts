/** Counts of what a store has done since it was made. */
export interface Counters {
  /** Entities created. */
  created: number;
  /** Entities destroyed. */
  destroyed: number;
  /** Entities copied into a chunk of another archetype. */
  moves: number;
  /** Rows copied from the end of a chunk into the hole that another entity left. */
  fills: number;
  /** Chunks that changed archetype with nothing copied. */
  relabels: number;
  /** Bytes copied by moves, fills and bulk copies. */
  bytesCopied: number;
  /** Reads and writes that found an entity by its handle. */
  lookups: number;
  /** Searches for an archetype by its list of components. */
  searches: number;
  /** Bytes allocated for scratch arrays, and for buffers that overflowed. */
  bytesAllocated: number;
  /** Commands that were played back. */
  commands: number;
  /** Times that a command skipped an entity because it had been destroyed. */
  skipped: number;
}

export function newCounters(): Counters {
  return {
    created: 0,
    destroyed: 0,
    moves: 0,
    fills: 0,
    relabels: 0,
    bytesCopied: 0,
    lookups: 0,
    searches: 0,
    bytesAllocated: 0,
    commands: 0,
    skipped: 0
  };
}
