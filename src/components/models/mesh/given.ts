// Takes a caller's triangles as they are, and fills the rest of the frame around them, so that cells can be traced as usual.
import {InputError, checkFlag} from "../input.js";
import {type Bounds, extentOf, selectPoints} from "../plane.js";
import {polygonArea} from "../polygon.js";
import {isInner, triangulate} from "./constrained.js";
import {Constraints, FREE} from "./constraints.js";
import {type Triangles, needsFlip} from "./flips.js";
import {checkTriangles, coversHull, describeTriangle, findFlatTriangle, forcedEdges, ownersOf} from "./given-checks.js";
import {edgesOfSites, keepTriangles, link, nextEdge, triangleOfEdge} from "./halfedges.js";
import {sortAlongCurve} from "./order.js";
import {type Triangulation, triangulateInFrame, withRoomForFrame} from "./triangulation.js";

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
/** Gaps that add up to less than this fraction of the extent are rounding error along the hull, and not bays. */
const SMALLEST_GAP = 1e-9;

export function adoptTriangles(sites: ArrayLike<number>, bounds: Bounds, given: GivenTriangles): Triangulation {
  const siteCount = sites.length / 2;
  const points = withRoomForFrame(sites);
  const inner = checkTriangles(points, given);
  // Sites on one line have no triangles, and only one way to be joined.
  if (inner.triangles.length === 0) return triangulateInFrame(sites, bounds);
  const flat = findFlatTriangle(inner);
  if (flat !== -1) {
    if (given.bounded || !coversHull(inner))
      throw new InputError(
        `triangulation's ${describeTriangle(inner, flat)} is flat; take it out, or flip its longest edge`
      );
    return retriangulate(sites, bounds, inner);
  }

  const owners = ownersOf(inner);
  inner.triangles.forEach((site, edge) => (inner.triangles[edge] = owners[site]));
  const {triangles, halfedges, gapArea} = fillFrame(inner, bounds);
  const edgeOfSite = edgesOfSites(triangles, siteCount);
  const tour = Int32Array.from(edgeOfSite.keys()).filter((site) => edgeOfSite[site] !== -1);
  // By Euler's formula, triangles that tile the frame number two for each site, and two more.
  if (triangles.length !== 6 * tour.length + 6) throw new InputError(OVERLAP);
  sortAlongCurve(points, tour);

  const [x0, y0, x1, y1] = extentOf(selectPoints(points, tour));
  const bounded = checkFlag("triangulation.bounded", given.bounded ?? gapArea > SMALLEST_GAP * (x1 - x0) * (y1 - y0));
  if (!bounded && owners.some((owner) => edgeOfSite[owner] === -1)) return retriangulate(sites, bounds, inner);
  const isDelaunay = !inner.halfedges.some((twin, edge) => twin > edge && needsFlip(inner, edge));
  const innerCount = inner.triangles.length / 3;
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

/**
 * Delaunator leaves out sites that nearly coincide, and can make flat triangles where they are nearly in line. Such a
 * mesh is triangulated again, exactly. Any edge that is plainly not Delaunay was put there on purpose, and is kept.
 */
function retriangulate(sites: ArrayLike<number>, bounds: Bounds, inner: Triangles): Triangulation {
  const edges = forcedEdges(inner);
  return edges.length === 0
    ? triangulateInFrame(sites, bounds)
    : adoptTriangles(sites, bounds, triangulate(sites, {edges}));
}

/**
 * Triangulates the border's sites alone, with the border forced in, and joins what lies outside it to the given triangles.
 * It also writes the frame into the points. `gapArea` is the area of the holes and bays.
 */
function fillFrame(inner: Triangles, bounds: Bounds): Omit<Triangles, "points"> & {gapArea: number} {
  const {points} = inner;
  const border: number[] = [];
  for (let edge = 0; edge < inner.halfedges.length; edge++) if (inner.halfedges[edge] === -1) border.push(edge);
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

  // Flood-fill the outside from the right of each border edge. A set's iterator visits what is added on the way.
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
