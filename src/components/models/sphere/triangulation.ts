// Delaunay triangles on the sphere, from those of a plane. The stereographic projection keeps circles, so a circle that
// is empty on the map is empty on the sphere. The pole of the projection is the first site. That site goes to
// infinity, so the frame takes its place.
import {orient2d} from "robust-predicates";
import {triangulateHull} from "../mesh/constrained.js";
import {edgesOfSites, link, nextEdge, previousEdge, triangleOfEdge} from "../mesh/halfedges.js";
import {type Vector, antipode, dot, lengthOf, setVector, subtract, tangentsAt, vectorAt} from "./vectors.js";

/** Triangles that cover the whole sphere. One or two sites have none. */
export interface SphereTriangulation {
  /** Three numbers for each site. */
  readonly vectors: Float64Array;
  readonly triangles: Int32Array;
  readonly halfedges: Int32Array;
  /** For each site, a half-edge that starts there, or -1. */
  readonly edgeOfSite: Int32Array;
  /** For each site, the first site at the same place. */
  readonly owners: Int32Array;
  /** The sites that own a cell, with neighbours mostly close together. */
  readonly tour: Int32Array;
  /** For each triangle, the middle of its empty circle. */
  readonly circumcenters: Float64Array;
}

/** A site nearer than this to the projection's pole counts as a repeat of it. On the Earth, this is 25 nm. */
const SAME_PLACE = 4e-15;
/** Corners are merged if they are nearer than this fraction of their circle's radius. */
const SAME_CORNER = 1e-9;

export function triangulateSphere(vectors: Float64Array): SphereTriangulation {
  const siteCount = vectors.length / 3;
  const pole = vectorAt(vectors, 0);
  const [east, north] = tangentsAt(antipode(pole));

  // The map has every site but the pole and its repeats.
  const flat = new Float64Array(2 * siteCount);
  const siteOfPoint = new Int32Array(siteCount + 4);
  let count = 0;
  for (let site = 1; site < siteCount; site++) {
    // Measuring from the pole keeps the precision of the sites beside it, which land far out.
    const offset = subtract(vectorAt(vectors, site), pole);
    const depth = dot(offset, offset) / 2;
    if (2 * depth < SAME_PLACE ** 2) continue;
    flat[2 * count] = dot(offset, east) / depth;
    flat[2 * count + 1] = dot(offset, north) / depth;
    siteOfPoint[count++] = site;
  }
  const {mesh} = triangulateHull(flat.subarray(0, 2 * count));
  const owners = new Int32Array(siteCount);
  for (let point = 0; point < count; point++) owners[siteOfPoint[point]] = siteOfPoint[mesh.owners[point]];
  const tour = new Int32Array(Math.min(siteCount, mesh.tour.length + 1));
  mesh.tour.forEach((point, i) => (tour[i + 1] = siteOfPoint[point]));

  const {triangles, halfedges} = collapseFrame(mesh.triangles, mesh.halfedges, count);
  const circumcenters = new Float64Array(triangles.length);
  const center = new Float64Array(3);
  for (let first = 0; first < triangles.length; first += 3) {
    findCircle(mesh.points, triangles, first, count, center);
    const scale = 1 / Math.sqrt(center[0] ** 2 + center[1] ** 2 + center[2] ** 2);
    for (let axis = 0; axis < 3; axis++)
      circumcenters[first + axis] = scale * (center[0] * east[axis] + center[1] * north[axis] - center[2] * pole[axis]);
  }
  for (let edge = 0; edge < triangles.length; edge++) triangles[edge] = siteOfPoint[triangles[edge]];
  const sphere = {
    vectors,
    triangles,
    halfedges,
    edgeOfSite: edgesOfSites(triangles, siteCount),
    owners,
    tour,
    circumcenters
  };
  weldSharedCircles(sphere);
  return sphere;
}

/** The frame's four points become one, so each triangle that has two of them closes up like a fan. */
function collapseFrame(
  triangles: Int32Array,
  halfedges: Int32Array,
  firstFramePoint: number
): {triangles: Int32Array; halfedges: Int32Array} {
  const closed = new Set<number>();
  for (let edge = 0; edge < triangles.length; edge++) {
    if (triangles[edge] < firstFramePoint || triangles[nextEdge(edge)] < firstFramePoint) continue;
    closed.add(triangleOfEdge(edge));
    if (triangles[previousEdge(edge)] < firstFramePoint)
      link(halfedges, halfedges[nextEdge(edge)], halfedges[previousEdge(edge)]);
  }
  if (closed.size === triangles.length / 3) return {triangles: new Int32Array(0), halfedges: new Int32Array(0)};

  // The last triangles move into the gaps.
  let end = triangles.length;
  for (const triangle of [...closed].reverse()) {
    end -= 3;
    for (let side = 0; side < 3 && 3 * triangle < end; side++) {
      triangles[3 * triangle + side] = triangles[end + side];
      link(halfedges, 3 * triangle + side, halfedges[end + side]);
    }
  }
  return {triangles: triangles.subarray(0, end), halfedges: halfedges.subarray(0, end)};
}

/**
 * Writes the direction of the middle of a triangle's circle on the sphere, in the map's axes. It is found from the map,
 * and not from the sites, so that it agrees with the triangles even where rounding chose them.
 */
function findCircle(
  points: Float64Array,
  triangles: Int32Array,
  first: number,
  firstFramePoint: number,
  into: Float64Array
): void {
  // The formula is most accurate from the vertex that is opposite the longest side.
  let longest = first;
  for (let edge = first, most = -1; edge < first + 3; edge++) {
    const from = 2 * triangles[edge];
    const to = 2 * triangles[nextEdge(edge)];
    if (triangles[previousEdge(edge)] >= firstFramePoint) return into.set(lineOf(points, from, to));
    const squared = (points[from] - points[to]) ** 2 + (points[from + 1] - points[to + 1]) ** 2;
    if (squared <= most) continue;
    longest = edge;
    most = squared;
  }
  const a = 2 * triangles[previousEdge(longest)];
  const b = 2 * triangles[longest];
  const c = 2 * triangles[nextEdge(longest)];
  const x = points[a];
  const y = points[a + 1];
  const ux = points[b] - x;
  const uy = points[b + 1] - y;
  const vx = points[c] - x;
  const vy = points[c + 1] - y;
  // The centre on the map is (x, y) plus this offset over the divisor. Only a direction is needed, so the
  // division is left out, and the divisor may be zero.
  const isThin = !(ux * vy - uy * vx > 1e-3 * Math.abs(ux * vy));
  const divisor = 2 * (isThin ? orient2d(points[c], points[c + 1], points[b], points[b + 1], x, y) : ux * vy - uy * vx);
  const offsetX = vy * (ux * ux + uy * uy) - uy * (vx * vx + vy * vy);
  const offsetY = ux * (vx * vx + vy * vy) - vx * (ux * ux + uy * uy);
  into[0] = x * divisor + offsetX;
  into[1] = y * divisor + offsetY;
  const near = nearerToMiddle(points, a, nearerToMiddle(points, b, c));
  const height = (divisor * (1 + points[near] ** 2 + points[near + 1] ** 2)) / 2;
  into[2] = height - into[0] * points[near] - into[1] * points[near + 1];
}

/** The same for a circle through the pole, which on the map is a line. The empty side is on its left. */
function lineOf(points: Float64Array, from: number, to: number): Vector {
  const [leftX, leftY] = [points[from + 1] - points[to + 1], points[to] - points[from]];
  const near = nearerToMiddle(points, from, to);
  return [leftX, leftY, -leftX * points[near] - leftY * points[near + 1]];
}

/** Any point of a circle gives its size. The one nearest to the middle of the map loses the fewest digits. */
function nearerToMiddle(points: Float64Array, a: number, b: number): number {
  return points[a] ** 2 + points[a + 1] ** 2 < points[b] ** 2 + points[b + 1] ** 2 ? a : b;
}

/**
 * Sites on one circle, as on a grid, share one corner, but each triangle rounds it differently. Giving them exactly the
 * same corner keeps false hairline edges out of the cells.
 */
function weldSharedCircles({vectors, triangles, halfedges, circumcenters}: SphereTriangulation): void {
  const welded = new Uint8Array(triangles.length / 3);
  for (let edge = 0; edge < triangles.length; edge++) {
    const start = triangleOfEdge(edge);
    // Nearly all neighbouring corners are plainly apart.
    if (
      Math.abs(circumcenters[3 * start] - circumcenters[3 * triangleOfEdge(halfedges[edge])]) > 3 * SAME_CORNER ||
      welded[start]
    )
      continue;
    const corner = vectorAt(circumcenters, start);
    const nearby = 1e-14 + SAME_CORNER * lengthOf(subtract(corner, vectorAt(vectors, triangles[edge])));
    const group = [start];
    welded[start] = 1;
    for (const member of group) {
      setVector(circumcenters, member, corner);
      for (let side = 3 * member; side < 3 * member + 3; side++) {
        const other = triangleOfEdge(halfedges[side]);
        if (welded[other] || lengthOf(subtract(vectorAt(circumcenters, other), corner)) > nearby) continue;
        welded[other] = 1;
        group.push(other);
      }
    }
  }
}
