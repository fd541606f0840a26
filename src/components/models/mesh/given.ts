// Takes a caller's triangles as they are, and fills the rest of the frame around them, so that cells can be traced as usual.
import {InputError, checkFlag, checkNumbers, checkObject, formatCount, isList} from "../input.js";
import {type Bounds, extentOf, selectPoints} from "../plane.js";
import {polygonArea} from "../polygon.js";
import {isInner} from "./constrained.js";
import {Constraints, FREE} from "./constraints.js";
import {type Triangles, needsFlip} from "./flips.js";
import {edgesOfSites, keepTriangles, link, nextEdge, triangleOfEdge} from "./halfedges.js";
import {sortAlongCurve} from "./order.js";
import {turn} from "./predicates.js";
import {type Triangulation, flushTiny, triangulateInFrame} from "./triangulation.js";

/** Triangles for `dualMesh` to follow: what `triangulate` or `refineMesh` returns, or a Delaunator. */
export interface GivenTriangles {
  /** Three sites for each triangle. All must run the same way round, but that may be either way. */
  triangles: ArrayLike<number>;
  /** For the half-edge that starts at `triangles[edge]`, its twin in the next triangle; -1 on the border. */
  halfedges: ArrayLike<number>;
  /**
   * Whether the cells end at the triangles' border, and do not go on to the bounds. By default they end there only if
   * the triangles have a hole or a bay.
   */
  bounded?: boolean;
}

const OVERLAP = "triangulation has triangles that overlap, or that touch without being twins; use one that lies flat";
/** Gaps that are together less than this fraction of the extent are rounding along the hull, and no bay. */
const SMALLEST_GAP = 1e-9;

export function adoptTriangles(sites: ArrayLike<number>, bounds: Bounds, given: GivenTriangles): Triangulation {
  const siteCount = sites.length / 2;
  const points = new Float64Array(sites.length + 8);
  points.set(sites);
  flushTiny(points);
  const inner = checkTriangles(points, given);
  // Sites on one line have no triangles, and only one way to be joined.
  if (inner.triangles.length === 0) return triangulateInFrame(sites, bounds);

  const {triangles, halfedges, gapArea} = fillFrame(inner, bounds);
  const edgeOfSite = edgesOfSites(triangles, siteCount);
  const tour = Int32Array.from(edgeOfSite.keys()).filter((site) => edgeOfSite[site] !== -1);
  // By Euler's formula, triangles that tile the frame number two for each site, and two more.
  if (triangles.length !== 6 * tour.length + 6) throw new InputError(OVERLAP);
  sortAlongCurve(points, tour);

  const [x0, y0, x1, y1] = extentOf(selectPoints(points, tour));
  const bounded = checkFlag("triangulation.bounded", given.bounded ?? gapArea > SMALLEST_GAP * (x1 - x0) * (y1 - y0));
  const isDelaunay = !inner.halfedges.some((twin, edge) => twin > edge && needsFlip(inner, edge));
  const [innerCount, owners] = [inner.triangles.length / 3, ownersOf(points, edgeOfSite, tour)];
  return {
    siteCount,
    points,
    weights: null,
    triangles,
    halfedges,
    innerCount,
    edgeOfSite,
    owners,
    tour,
    given: {bounded, isDelaunay}
  };
}

/** Copies the triangles, and turns them counter-clockwise. Each keeps its number. */
function checkTriangles(points: Float64Array, given: GivenTriangles): Triangles {
  const {triangles: sites, halfedges: twins} = checkObject("triangulation", given, "{triangles, halfedges}");
  const length = isList(sites) ? sites.length : 0;
  checkNumbers("triangulation.triangles", sites, length, {min: 0, max: points.length / 2 - 5, whole: true});
  if (length % 3 !== 0)
    throw new InputError(`triangulation.triangles has ${formatCount(length)} values; it needs three for each triangle`);
  checkNumbers("triangulation.halfedges", twins, length, {min: -1, max: length - 1, whole: true});

  const sense = length > 0 ? turn(points, sites[0], sites[1], sites[2]) : 1;
  const [triangles, halfedges] = [new Int32Array(length), new Int32Array(length)];
  const moved = (edge: number): number => (sense > 0 || edge === -1 ? edge : edge + 2 - 2 * (edge % 3));
  for (let edge = 0; edge < length; edge++) {
    const twin = twins[edge];
    if (twin !== -1 && (twins[twin] !== edge || sites[twin] !== sites[nextEdge(edge)]))
      throw new InputError(
        `triangulation.halfedges[${edge}] is ${twin}; use the same edge in the next triangle, or -1`
      );
    if (edge % 3 === 0 && !(sense * turn(points, sites[edge], sites[edge + 1], sites[edge + 2]) > 0)) {
      const triangle = `triangle ${edge / 3} (sites ${sites[edge]}, ${sites[edge + 1]} and ${sites[edge + 2]})`;
      throw new InputError(
        `triangulation's ${triangle} is flat or inside out; use one that was made from these points`
      );
    }
    triangles[moved(edge)] = sites[sense > 0 ? edge : nextEdge(edge)];
    halfedges[moved(edge)] = moved(twin);
  }
  return {points, triangles, halfedges};
}

/**
 * Triangulates the border's sites alone, with the border forced in, and joins what lies outside it to the given triangles.
 * It also writes the frame into the points. `gapArea` is the area of the holes and bays.
 */
function fillFrame(inner: Triangles, bounds: Bounds): Omit<Triangles, "points"> & {gapArea: number} {
  const {points} = inner;
  const border: number[] = [];
  inner.halfedges.forEach((twin, edge) => twin === -1 && border.push(edge));
  const sites = [...new Set(border.map((edge) => inner.triangles[edge]))];
  const vertexOf = new Map(sites.map((site, vertex) => [site, vertex]));
  const ends = border.map((edge) => [edge, nextEdge(edge)].map((end) => vertexOf.get(inner.triangles[end])!));

  const positions = selectPoints(points, sites);
  const box = extentOf([...bounds, ...extentOf(positions)]);
  const constraints = new Constraints(triangulateInFrame(positions, box), () => OVERLAP);
  const {mesh, labels} = constraints;
  ends.forEach(([from, to], label) =>
    constraints.insert(from, to, label, (start, end) => {
      if (start !== from || end !== to) throw new InputError(OVERLAP);
    })
  );

  // The outside spreads from the right of each border edge. A set's iterator visits what is added on the way.
  const facing = ends.map(([from, to]) => constraints.edgeBetween(to, from));
  const outside = new Set(facing.map(triangleOfEdge));
  let gapArea = 0;
  for (const triangle of outside) {
    const first = 3 * triangle;
    if (isInner(mesh, first))
      gapArea += polygonArea(selectPoints(positions, mesh.triangles.subarray(first, first + 3)));
    for (let edge = first; edge < first + 3; edge++)
      if (labels[edge] === FREE && mesh.halfedges[edge] !== -1) outside.add(triangleOfEdge(mesh.halfedges[edge]));
  }
  if (facing.some((edge) => outside.has(triangleOfEdge(mesh.halfedges[edge])))) throw new InputError(OVERLAP);

  const outer = keepTriangles(mesh, (first) => outside.has(first / 3));
  const offset = inner.triangles.length;
  const [triangles, halfedges] = [inner.triangles, inner.halfedges].map((values) => {
    const longer = new Int32Array(offset + outer.kept.length);
    longer.set(values);
    return longer;
  });
  const firstFramePoint = points.length / 2 - 4;
  points.set(mesh.points.subarray(-8), 2 * firstFramePoint);
  outer.triangles.forEach((vertex, edge) => {
    const [twin, label] = [outer.halfedges[edge], labels[outer.kept[edge]]];
    triangles[offset + edge] = sites[vertex] ?? firstFramePoint + vertex - sites.length;
    link(halfedges, offset + edge, twin !== -1 ? offset + twin : label === FREE ? -1 : border[label]);
  });
  return {triangles, halfedges, gapArea};
}

/** A site that is in no triangle belongs to the one at its position that is, if there is one. */
function ownersOf(points: Float64Array, edgeOfSite: Int32Array, used: Int32Array): Int32Array {
  const owners = Int32Array.from(edgeOfSite.keys());
  if (used.length === owners.length) return owners;
  const unusedXs = new Set(
    Array.from(
      owners.filter((site) => edgeOfSite[site] === -1),
      (site) => points[2 * site]
    )
  );
  const keyOf = (site: number): string => `${points[2 * site]},${points[2 * site + 1]}`;
  const siteAt = new Map(
    Array.from(
      used.filter((site) => unusedXs.has(points[2 * site])),
      (site) => [keyOf(site), site]
    )
  );
  return owners.map((site) => (edgeOfSite[site] === -1 ? (siteAt.get(keyOf(site)) ?? site) : site));
}
