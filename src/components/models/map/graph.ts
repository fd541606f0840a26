// Sites and corners are both graphs, so one flood and one search serve both.
import FlatQueue from "flatqueue";

/**
 * A graph in compressed sparse rows: a node's neighbours fill the slots from `starts[node]` up to `starts[node + 1]`.
 */
export interface Adjacency {
  starts: Int32Array;
  neighbors: Int32Array;
  /** For each slot, the index of its own node in the `ends` that the graph was built from. */
  origins: Int32Array;
}

/** `ends` has two nodes for each link. */
export function graphOf(count: number, ends: readonly number[]): Adjacency {
  const starts = new Int32Array(count + 1);
  for (const node of ends) starts[node + 1]++;
  for (let node = 0; node < count; node++) starts[node + 1] += starts[node];
  const free = starts.slice();
  const origins = new Int32Array(ends.length);
  ends.forEach((node, end) => (origins[free[node]++] = end));
  return {starts, origins, neighbors: origins.map((end) => ends[end ^ 1])};
}

export function neighborsOf({starts, neighbors}: Adjacency, node: number): Int32Array {
  return neighbors.subarray(starts[node], starts[node + 1]);
}

export function indicesWhere(count: number, test: (index: number) => boolean): number[] {
  const found: number[] = [];
  for (let index = 0; index < count; index++) if (test(index)) found.push(index);
  return found;
}

/** Returns the indices of the values, sorted from the least value to the greatest. */
export function rankedBy(values: Float64Array): number[] {
  return indicesWhere(values.length, () => true).sort((a, b) => values[a] - values[b]);
}

export interface Flood {
  /** The node that each drains to; -1 for an outlet. */
  downstream: Int32Array;
  /** Every node comes after the one that it drains to. */
  order: Int32Array;
}

/**
 * Priority flood: climbs from the outlets, always by the lowest node in reach. Each node drains the way it was reached.
 */
export function flood({starts, neighbors}: Adjacency, heights: Float64Array, outlets: readonly number[]): Flood {
  const downstream = new Int32Array(heights.length).fill(-1);
  const order = new Int32Array(heights.length);
  const reached = new Uint8Array(heights.length);
  const shore = new FlatQueue<number>();
  for (const outlet of outlets) {
    reached[outlet] = 1;
    shore.push(outlet, heights[outlet]);
  }
  for (let rank = 0; shore.length > 0; rank++) {
    const node = (order[rank] = shore.pop()!);
    for (let slot = starts[node]; slot < starts[node + 1]; slot++) {
      const next = neighbors[slot];
      if (reached[next]) continue;
      reached[next] = 1;
      downstream[next] = node;
      shore.push(next, heights[next]);
    }
  }
  return {downstream, order};
}

/** Flow accumulation: each node's own supply, plus that of every node upstream of it. */
export function accumulate({downstream, order}: Flood, supplies: Float64Array): Float64Array {
  const totals = supplies.slice();
  for (let rank = order.length - 1; rank >= 0; rank--) {
    const node = order[rank];
    if (downstream[node] !== -1) totals[downstream[node]] += totals[node];
  }
  return totals;
}

/** Follows the pointers from a node until one is -1. */
export function chainFrom(pointers: Int32Array, first: number): number[] {
  const chain: number[] = [];
  for (let node = first; node !== -1; node = pointers[node]) chain.push(node);
  return chain;
}

/**
 * Dijkstra's search from the nearest source. A step that costs Infinity is never taken. It stops at the goal, if any.
 */
export function shortestPaths(
  {starts, neighbors}: Adjacency,
  sources: readonly number[],
  costOf: (from: number, to: number) => number,
  goal = -1
): {costs: Float64Array; previous: Int32Array} {
  const costs = new Float64Array(starts.length - 1).fill(Infinity);
  const previous = new Int32Array(costs.length).fill(-1);
  const frontier = new FlatQueue<number>();
  for (const source of sources) frontier.push(source, (costs[source] = 0));
  while (frontier.length > 0) {
    const cost = frontier.peekValue()!;
    const node = frontier.pop()!;
    if (node === goal) break;
    if (cost > costs[node]) continue;
    for (let slot = starts[node]; slot < starts[node + 1]; slot++) {
      const next = neighbors[slot];
      const total = cost + costOf(node, next);
      if (total >= costs[next]) continue;
      previous[next] = node;
      frontier.push(next, (costs[next] = total));
    }
  }
  return {costs, previous};
}
