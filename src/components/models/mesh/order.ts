// The order in which sites are inserted decides the running time. This is the biased randomised order of Amenta,
// Choi and Rote (2003): random rounds of growing size, each following a Hilbert curve.
import {extentOf, selectPoints} from "../plane.js";
import {scramble} from "../random.js";

/** A square with more sites than this is sorted again, along a finer curve. */
const CROWDED_SQUARE = 24;
const ROUNDS = 8;

/** Sorts site indices in place along a Hilbert curve, so that sites near in the list are near in the plane. */
export function sortAlongCurve(points: Float64Array, sites: Int32Array): void {
  const selected = selectPoints(points, sites);
  const [x0, y0, x1, y1] = extentOf(selected);
  const size = Math.max(x1 - x0, y1 - y0);
  if (!(size > 0)) return;

  const levels = Math.max(1, Math.floor(Math.log2(sites.length) / 2));
  const side = 1 << levels;
  const scale = (side * 0.999) / size;
  const squares = new Int32Array(sites.length);
  for (let i = 0; i < sites.length; i++) {
    const column = ((selected[2 * i] - x0) * scale) | 0;
    const row = ((selected[2 * i + 1] - y0) * scale) | 0;
    squares[i] = hilbertIndex(column, row, levels);
  }

  // Clustered input fills a few squares, so those get a finer curve of their own.
  const ends = sortByKey(sites, squares, side * side);
  for (let square = 0, start = 0; square < ends.length; start = ends[square++]) {
    if (ends[square] - start > CROWDED_SQUARE) sortAlongCurve(points, sites.subarray(start, ends[square]));
  }
}

/** The numbers below `count`, dealt into rounds that grow eightfold, and ascending within each round. */
export function insertionRounds(count: number): Int32Array {
  const order = new Int32Array(count);
  const rounds = new Int32Array(count);
  for (let i = 0; i < count; i++) {
    order[i] = i;
    rounds[i] = Math.max(0, ROUNDS - 1 - ((Math.clz32(scramble(i)) / 3) | 0));
  }
  sortByKey(order, rounds, ROUNDS);
  return order;
}

/** Reorders triangles in place by their lowest site, so that a pass over them moves steadily through memory. */
export function sortTriangles(triangles: Int32Array, halfedges: Int32Array, siteCount: number): void {
  const count = triangles.length / 3;
  const order = new Int32Array(count);
  const keys = new Int32Array(count);
  for (let triangle = 0, edge = 0; triangle < count; triangle++, edge += 3) {
    order[triangle] = edge;
    keys[triangle] = Math.min(triangles[edge], triangles[edge + 1], triangles[edge + 2]);
  }
  sortByKey(order, keys, siteCount);
  const shifts = keys;
  for (let triangle = 0; triangle < count; triangle++)
    shifts[(order[triangle] / 3) | 0] = 3 * triangle - order[triangle];
  const [sites, twins] = [triangles.slice(), halfedges.slice()];
  for (let edge = 0; edge < sites.length; edge++) {
    const moved = edge + shifts[(edge / 3) | 0];
    triangles[moved] = sites[edge];
    halfedges[moved] = twins[edge] === -1 ? -1 : twins[edge] + shifts[(twins[edge] / 3) | 0];
  }
}

/** How far along the Hilbert curve a square lies. Written without branches, which random input would mispredict. */
function hilbertIndex(column: number, row: number, levels: number): number {
  let index = 0;
  for (let level = levels - 1; level >= 0; level--) {
    const right = (column >> level) & 1;
    const upper = (row >> level) & 1;
    index = (index << 2) | ((3 * right) ^ upper);
    const lower = upper - 1; // all ones or all zeros
    const swap = (column ^ row) & lower;
    const mirror = -right & lower;
    column ^= swap ^ mirror;
    row ^= swap ^ mirror;
  }
  return index;
}

/** A stable counting sort, in place. Returns where the run of each key ends. */
function sortByKey(items: Int32Array, keys: Int32Array, keyCount: number): Int32Array {
  const cursors = new Int32Array(keyCount);
  for (let i = 0; i < keys.length; i++) cursors[keys[i]]++;
  for (let key = 0, start = 0; key < keyCount; key++) {
    const count = cursors[key];
    cursors[key] = start;
    start += count;
  }
  const unsorted = items.slice();
  for (let i = 0; i < keys.length; i++) items[cursors[keys[i]]++] = unsorted[i];
  return cursors;
}
