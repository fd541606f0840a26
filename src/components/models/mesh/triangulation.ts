import {type Bounds, selectPoints} from "../plane.js";
import {minAndMax} from "../statistics.js";
import {CompiledTriangulation, type Renumbered} from "./compiled-insertion.js";
import {triangleOfEdge} from "./halfedges.js";
import {IncrementalTriangulation} from "./insertion.js";
import {WeightedTriangulation} from "./weighted-insertion.js";
import {insertionRounds, sortAlongCurve} from "./order.js";

/**
 * The Delaunay triangulation of the sites and of four far-off frame points. The frame closes the ring of triangles
 * around every site, so the hull, a line of sites and a lone site are no special cases.
 */
export interface Triangulation {
  readonly siteCount: number;
  /** The sites in the caller's order, then the frame. */
  readonly points: Float64Array;
  /** One for each of the points, in a power diagram. */
  readonly weights: Float64Array | null;
  /** Triangles of three sites come first, then those that touch the frame. */
  readonly triangles: Int32Array;
  readonly halfedges: Int32Array;
  /** How many triangles have three sites. */
  readonly innerCount: number;
  /** For each site, a half-edge that starts there; -1 if it is a duplicate, hidden by weights or too far away. */
  readonly edgeOfSite: Int32Array;
  /** For each site, the first site at the same position. */
  readonly owners: Int32Array;
  /** The sites that were not left out, in Hilbert-curve order, which makes good use of the cache. */
  readonly tour: Int32Array;
  /**
   * Set if the inner triangles are a caller's. The outer ones then also fill any holes and bays. If `bounded`, the cells
   * end at the inner triangles' border.
   */
  readonly given?: {bounded: boolean; isDelaunay: boolean};
}

/**
 * How far away the frame is, in multiples of the `reach` in `addFrame`. From there it replaces only those triangles of
 * the hull that are flat to one part in a million.
 */
export const FRAME_DISTANCE = 2 ** 20;
/** A site beyond this has no cell within the bounds. It is left out, since a wider frame would cost precision. */
const FARTHEST_SITE = FRAME_DISTANCE / 4;
/** Smaller coordinates count as zero, so that exact arithmetic cannot underflow. */
const SMALLEST_COORDINATE = 1e-60;

export function flushTiny(points: Float64Array): void {
  for (let i = 0; i < points.length; i++) if (Math.abs(points[i]) < SMALLEST_COORDINATE) points[i] = 0;
}

/** Copies the sites, and leaves room after them for the frame's four points. */
export function withRoomForFrame(sites: ArrayLike<number>): Float64Array {
  const points = new Float64Array(sites.length + 8);
  points.set(sites);
  flushTiny(points);
  return points;
}

export function triangulateInFrame(
  sites: ArrayLike<number>,
  bounds: Bounds,
  siteWeights?: ArrayLike<number>
): Triangulation {
  const siteCount = sites.length / 2;
  const points = withRoomForFrame(sites);

  const weights = siteWeights ? new Float64Array(siteCount + 4) : null;
  weights?.set(siteWeights!);
  const [lightest, heaviest] = weights && siteCount > 0 ? minAndMax(weights.subarray(0, siteCount)) : [0, 0];
  weights?.fill(lightest, siteCount);

  // Vertices are sites renumbered along a curve, which keeps neighbours close in memory while the mesh grows.
  const siteOfVertex = addFrame(points, bounds, Math.sqrt(heaviest - lightest));
  const vertexCount = siteOfVertex.length - 4;
  sortAlongCurve(points, siteOfVertex.subarray(0, vertexCount));

  const positions = selectPoints(points, siteOfVertex);
  const growing = weights
    ? new WeightedTriangulation(
        positions,
        Float64Array.from(siteOfVertex, (site) => weights[site])
      )
    : (CompiledTriangulation.start(positions) ?? new IncrementalTriangulation(positions));
  const order = insertionRounds(vertexCount);
  const repeats: [site: number, vertex: number][] = [];
  for (let i = 0; i < vertexCount; i++) {
    const vertex = growing.insert(order[i]);
    if (vertex === order[i]) continue;
    const [held, repeat] = [siteOfVertex[vertex], siteOfVertex[order[i]]];
    siteOfVertex[vertex] = Math.min(held, repeat);
    siteOfVertex[order[i]] = -1;
    repeats.push([Math.max(held, repeat), vertex]);
  }

  if (growing instanceof WeightedTriangulation) growing.finish();

  const owners = new Int32Array(siteCount);
  for (let site = 0; site < siteCount; site++) owners[site] = site;
  for (const [site, vertex] of repeats) owners[site] = siteOfVertex[vertex];

  const topology = renumber(growing, siteOfVertex, siteCount);
  const vertices = siteOfVertex.subarray(0, vertexCount);
  const tour = repeats.length > 0 || weights ? vertices.filter((site) => topology.edgeOfSite[site] >= 0) : vertices;
  return {siteCount, points, weights, owners, tour, ...topology};
}

/** Writes the frame into the last four points. Returns the indices of the sites well inside, then of those four. */
function addFrame(points: Float64Array, [x0, y0, x1, y1]: Bounds, weightRadius: number): Int32Array {
  const siteCount = points.length / 2 - 4;
  const [x, y] = [(x0 + x1) / 2, (y0 + y1) / 2];
  const distanceTo = (site: number): number => Math.abs(points[2 * site] - x) + Math.abs(points[2 * site + 1] - y);
  let nearest = siteCount > 0 ? Infinity : 0;
  for (let site = 0; site < siteCount; site++) nearest = Math.min(nearest, distanceTo(site));

  // Every place within the bounds has a site within this reach.
  const reach = nearest + (x1 - x0) + (y1 - y0) + weightRadius;
  const far = FRAME_DISTANCE * reach;
  points.set([x - far, y - far, x + far, y - far, x + far, y + far, x - far, y + far], 2 * siteCount);

  const kept = new Int32Array(siteCount + 4);
  let count = 0;
  for (let site = 0; site < siteCount + 4; site++) {
    if (site >= siteCount || distanceTo(site) <= FARTHEST_SITE * reach) kept[count++] = site;
  }
  return kept.subarray(0, count);
}

type Grown = Pick<IncrementalTriangulation, "edgeCount" | "triangles" | "halfedges">;

/** Turns vertices back into sites, and moves the triangles that touch the frame to the end. */
export function renumber(
  grown: Grown | CompiledTriangulation,
  siteOfVertex: Int32Array,
  siteCount: number
): Pick<Triangulation, "triangles" | "halfedges" | "innerCount" | "edgeOfSite"> {
  const {triangles, halfedges, innerCount, edgeOfVertex} =
    grown instanceof CompiledTriangulation ? grown.renumber(siteOfVertex) : renumberEdges(grown, siteOfVertex);
  // Writing by site jumps about in memory, which is slow. So it is done once for each site, and not for each edge.
  const edgeOfSite = new Int32Array(siteCount).fill(-1);
  for (let vertex = 0; vertex < siteOfVertex.length - 4; vertex++) {
    if (edgeOfVertex[vertex] !== -1) edgeOfSite[siteOfVertex[vertex]] = edgeOfVertex[vertex];
  }
  return {triangles, halfedges, innerCount, edgeOfSite};
}

function renumberEdges(grown: Grown, siteOfVertex: Int32Array): Renumbered {
  const {edgeCount, triangles: vertices, halfedges: twins} = grown;
  const firstFrameVertex = siteOfVertex.length - 4;
  const shifts = new Int32Array(edgeCount / 3);
  let innerEnd = 0;
  let outerStart = edgeCount;
  for (let triangle = 0, edge = 0; edge < edgeCount; triangle++, edge += 3) {
    const inner =
      vertices[edge] < firstFrameVertex &&
      vertices[edge + 1] < firstFrameVertex &&
      vertices[edge + 2] < firstFrameVertex;
    if (inner) innerEnd += 3;
    else outerStart -= 3;
    shifts[triangle] = (inner ? innerEnd - 3 : outerStart) - edge;
  }

  const triangles = new Int32Array(edgeCount);
  const halfedges = new Int32Array(edgeCount);
  const edgeOfVertex = new Int32Array(siteOfVertex.length).fill(-1);
  for (let triangle = 0, first = 0; first < edgeCount; triangle++, first += 3) {
    const shift = shifts[triangle];
    for (let edge = first; edge < first + 3; edge++) {
      const vertex = vertices[edge];
      const twin = twins[edge];
      triangles[edge + shift] = siteOfVertex[vertex];
      halfedges[edge + shift] = twin === -1 ? -1 : twin + shifts[triangleOfEdge(twin)];
      edgeOfVertex[vertex] = edge + shift;
    }
  }
  return {triangles, halfedges, innerCount: innerEnd / 3, edgeOfVertex};
}
