// Ruppert's Delaunay refinement inside an outline. It works in rounds, after Spielman, Teng and Üngör (2002): each
// triangulates the points afresh, and adds as many Steiner points as can go in without disturbing one another.
import {InputError, checkNumber, checkObject, formatCount, inFunction} from "../input.js";
import {warnOfUnknownOptions} from "../options.js";
import {type Point, checkPoints, extentOf, pointAt, selectPoints} from "../plane.js";
import {type Accessors, type Points, flatPoints} from "../points.js";
import {polygonArea} from "../polygon.js";
import {finestLength} from "./border.js";
import {type Vertices, circumcenter} from "./centers.js";
import {type TriangleMesh, boxAround, checkEdges} from "./constrained.js";
import {Constraints, FREE} from "./constraints.js";
import {edgesOfSites, keepTriangles, nextEdge, previousEdge, triangleOfEdge} from "./halfedges.js";
import {Outline} from "./outline.js";
import {type Region, type Rings, polygonsOf} from "./region.js";
import {type Subsegment, inputSegments, insertSegments, insideTriangles} from "./segments.js";
import {distance} from "./ring-measures.js";
import {triangulateInFrame} from "./triangulation.js";

/** Options for `refineMesh`. */
export interface RefineMeshOptions<Datum extends object = object> extends Accessors<Datum> {
  /** Points to keep as vertices (x0, y0, x1, y1, …); by default none. Those outside the outline are dropped. */
  points?: Points<Datum>;
  /** Pairs of those points that must stay joined, though Steiner points may divide them; by default none. */
  edges?: ArrayLike<number>;
  /**
   * The smallest angle to allow, in degrees from 0 to 30; by default 20. Thinner triangles remain where the outline or
   * the edges meet at under 60°.
   */
  minAngle?: number;
  /** The largest area that a triangle may have. By default there is no limit. */
  maxArea?: number;
}

/** Triangles that fill an outline, as `refineMesh` returns them. Give it to `dualMesh` as its `triangulation`. */
export interface RefinedMesh extends TriangleMesh {
  /** The vertices (x0, y0, x1, y1, …): the given points, the outline's, and then the Steiner points. None repeats. */
  points: Float64Array;
  /** Always true, so that `dualMesh` ends the cells at the outline. */
  bounded: true;
}

const MAX_REFINED_POINTS = 500_000;

/**
 * Fills an outline with well-shaped Delaunay triangles. A ring inside another is a hole. Rings may touch, but must not
 * cross. The limit is 500,000 vertices.
 *
 * ```js
 * const plate = refineMesh([[0, 0, 9, 0, 9, 9, 0, 9], [3, 3, 6, 3, 6, 6, 3, 6]], {minAngle: 25, maxArea: 0.5});
 * const heat = heatFlow(dualMesh(plate.points, {bounds: [0, 0, 9, 9], triangulation: plate}));
 * ```
 */
export function refineMesh<Datum extends object = object>(
  outline: Region,
  options: RefineMeshOptions<Datum> = {}
): RefinedMesh {
  warnOfUnknownOptions("refineMesh", options, ["points", "edges", "minAngle", "maxArea", "x", "y"]);
  return inFunction("refineMesh", () => {
    const run = new OutlineRefinement(outline, options);
    while (run.step());
    return run.result();
  });
}

export class OutlineRefinement<Datum extends object = object> {
  private readonly points: number[];
  private readonly segments: Subsegment[];
  /** For each Steiner point on a segment, the two ends of the input segment that it lies on. */
  private readonly inputEndsOf = new Map<number, Subsegment["inputEnds"]>();
  private readonly inputCount: number;
  private readonly minAngle: number;
  private readonly maxArea: number;
  private readonly finest: number;
  private constraints!: Constraints;
  /** 1 for each triangle within the outline. */
  private inside!: Uint8Array;

  constructor(region: Region, options: RefineMeshOptions<Datum>) {
    const {points: data = [], edges = [], minAngle = 20, maxArea} = checkObject("options", options, "{minAngle: 25}");
    const polygons = polygonsOf(region);
    const outline: Rings = polygons.length > 1 ? Outline.from(region).rings : polygons[0];
    const points = flatPoints(data, options);
    checkPoints("points", points);
    checkEdges(edges, points.length / 2);
    this.minAngle = checkNumber("minAngle", minAngle, {min: 0, max: 30});
    this.maxArea = maxArea === undefined ? Infinity : checkNumber("maxArea", maxArea, {above: 0});
    this.points = [points, ...outline].flatMap((list) => Array.from(list));
    this.inputCount = this.points.length / 2;
    this.finest = finestLength(extentOf(outline.flatMap(extentOf)));
    this.segments = inputSegments(this.points, edges, outline, this.finest);
    this.segments = this.triangulate();
    // The first call split and merged the segments. A second call labels the edges by their new indices.
    this.triangulate();

    const area = this.inside.reduce(
      (sum, isInside, triangle) => sum + (isInside ? polygonArea(this.verticesOf(triangle)) : 0),
      0
    );
    if (area === 0) throw new InputError("outline encloses no area; use rings whose points are not in line");
    // Refined triangles average about two thirds of the limit, and there are two for each vertex.
    this.checkCount((0.75 * area) / this.maxArea);
  }

  /** Takes one round, and says whether it changed anything. */
  step(): boolean {
    const {mesh, labels} = this.constraints;
    const {triangles} = mesh;
    const before = this.points.length;
    // The triangles that this round's new points will replace. Each may be claimed by only one circumcenter.
    const claimed = new Uint8Array(this.inside.length);
    const done = new Set<number>();
    const split = (edge: number): void => {
      if (done.has(labels[edge])) return;
      done.add(labels[edge]);
      const point = this.splitSegment(this.segments[labels[edge]]);
      if (!point) return;
      for (const side of [edge, mesh.halfedges[edge]])
        for (const triangle of this.cavityOf(point, triangleOfEdge(side)).triangles) claimed[triangle] = 1;
    };

    for (let edge = 0; edge < labels.length; edge++) {
      if (labels[edge] === FREE || !this.inside[triangleOfEdge(edge)]) continue;
      if (this.encroaches(pointAt(mesh.points, triangles[previousEdge(edge)]), edge)) split(edge);
    }
    for (const triangle of this.badTriangles()) {
      if (claimed[triangle]) continue;
      const point = circumcenter(...this.verticesOf(triangle));
      const cavity = this.cavityOf(point, triangle);
      const encroached = cavity.walls.filter((edge) => done.has(labels[edge]) || this.encroaches(point, edge));
      encroached.forEach(split);
      if (encroached.length > 0 || cavity.triangles.some((other) => claimed[other])) continue;
      for (const other of cavity.triangles) claimed[other] = 1;
      this.points.push(...point);
    }

    if (this.points.length === before) return false;
    this.checkCount(this.points.length / 2);
    this.triangulate();
    return true;
  }

  /** The triangles so far. */
  result(): RefinedMesh {
    const {mesh, labels} = this.constraints;
    const {triangles, halfedges, kept} = keepTriangles(mesh, (first) => this.inside[first / 3] === 1);
    const edgeOfSite = edgesOfSites(triangles, mesh.siteCount);
    const used = [...edgeOfSite.keys()].filter((site) => edgeOfSite[site] !== -1);
    const numbers = new Int32Array(mesh.siteCount);
    used.forEach((site, number) => (numbers[site] = number));
    return {
      points: selectPoints(mesh.points, used),
      triangles: triangles.map((site) => numbers[site]),
      halfedges,
      constrained: new Uint8Array(kept.length).map((_, edge) => Number(labels[kept[edge]] !== FREE)),
      bounded: true
    };
  }

  /** Triangulates the points with the segments forced in, and finds the inside. Returns the segments as they lie there. */
  private triangulate(): Subsegment[] {
    const {points, segments} = this;
    const place = (label: number): string =>
      segments[label].inputEnds.map((site) => `(${pointAt(points, site).join(", ")})`).join(" to ");
    const constraints = (this.constraints = new Constraints(
      triangulateInFrame(points, boxAround(points)),
      (earlier, later) => `the edges ${place(earlier)} and ${place(later)} cross; add a vertex where they meet`
    ));
    const pieces = insertSegments(constraints, segments);
    this.inside = insideTriangles(constraints, pieces);
    return pieces;
  }

  /** The triangles that are too thin or too large, the thinnest first. */
  private badTriangles(): number[] {
    const {points, triangles} = this.constraints.mesh;
    const leastSine = Math.sin((this.minAngle * Math.PI) / 180);
    const sines = new Float64Array(this.inside.length);
    const bad: number[] = [];
    for (let triangle = 0, first = 0; triangle < sines.length; triangle++, first += 3) {
      if (!this.inside[triangle]) continue;
      let shortest = first;
      for (let edge = first + 1; edge < first + 3; edge++)
        if (this.lengthOf(edge) < this.lengthOf(shortest)) shortest = edge;
      const [a, b, tip] = [triangles[shortest], triangles[nextEdge(shortest)], triangles[previousEdge(shortest)]];
      const doubledArea =
        (points[2 * a] - points[2 * tip]) * (points[2 * b + 1] - points[2 * tip + 1]) -
        (points[2 * b] - points[2 * tip]) * (points[2 * a + 1] - points[2 * tip + 1]);
      sines[triangle] = doubledArea / (this.lengthOf(nextEdge(shortest)) * this.lengthOf(previousEdge(shortest)));
      const isThin =
        sines[triangle] < leastSine && this.lengthOf(shortest) > this.finest && !this.spansSharpCorner(a, b);
      if (isThin || doubledArea > 2 * this.maxArea) bad.push(triangle);
    }
    return bad.sort((a, b) => sines[a] - sines[b]);
  }

  /**
   * Whether two points lie equally far out along the sides of a corner of under 60°. Splitting a triangle between them
   * would only make a smaller one like it, for ever (Miller, Pav and Walkington, 2003).
   */
  private spansSharpCorner(a: number, b: number): boolean {
    const [aEnds, bEnds] = [this.inputEndsOf.get(a), this.inputEndsOf.get(b)];
    const corner = aEnds !== bEnds ? aEnds?.find((end) => bEnds?.includes(end)) : undefined;
    if (corner === undefined) return false;
    const radius = this.distanceBetween(corner, a);
    return Math.abs(this.distanceBetween(corner, b) - radius) < 1e-3 * radius && this.distanceBetween(a, b) < radius;
  }

  /** The triangles that a new point would replace, since their circles hold it, and the segments around them. */
  private cavityOf([x, y]: Point, start: number): {triangles: number[]; walls: number[]} {
    const {mesh, labels} = this.constraints;
    const cavity = new Set(this.inside[start] ? [start] : []);
    const walls: number[] = [];
    for (const triangle of cavity) {
      for (let edge = 3 * triangle; edge < 3 * triangle + 3; edge++) {
        const other = triangleOfEdge(mesh.halfedges[edge]);
        if (labels[edge] !== FREE) walls.push(edge);
        if (labels[edge] !== FREE || cavity.has(other)) continue;
        const vertices = this.verticesOf(other);
        const [cx, cy] = circumcenter(...vertices);
        if (distance(x - cx, y - cy) < distance(vertices[0] - cx, vertices[1] - cy)) cavity.add(other);
      }
    }
    return {triangles: [...cavity], walls};
  }

  /** Whether a point lies in the circle that has this half-edge as its diameter. */
  private encroaches([x, y]: Point, edge: number): boolean {
    const {points, triangles} = this.constraints.mesh;
    const [a, b] = [2 * triangles[edge], 2 * triangles[nextEdge(edge)]];
    return (points[a] - x) * (points[b] - x) + (points[a + 1] - y) * (points[b + 1] - y) < 0;
  }

  /** Divides a segment in two, and returns the new point. It is null if the segment is too short. */
  private splitSegment(segment: Subsegment): Point | null {
    const {points, inputCount} = this;
    const [near, far] = [Math.min(segment.from, segment.to), Math.max(segment.from, segment.to)];
    const length = this.distanceBetween(near, far);
    if (length < this.finest) return null;
    // Beside an input vertex, a split at a power of two keeps the segments that meet there from encroaching on each other.
    const share = near < inputCount && far >= inputCount ? 2 ** Math.round(Math.log2(length / 2)) / length : 0.5;
    const [[x0, y0], [x1, y1]] = [pointAt(points, near), pointAt(points, far)];
    const site = points.push(x0 + share * (x1 - x0), y0 + share * (y1 - y0)) / 2 - 1;
    this.inputEndsOf.set(site, segment.inputEnds);
    this.segments.push({...segment, from: site});
    segment.to = site;
    return pointAt(points, site);
  }

  private verticesOf(triangle: number): Vertices {
    const {points, triangles} = this.constraints.mesh;
    const [a, b, c] = [2 * triangles[3 * triangle], 2 * triangles[3 * triangle + 1], 2 * triangles[3 * triangle + 2]];
    return [points[a], points[a + 1], points[b], points[b + 1], points[c], points[c + 1]];
  }

  private lengthOf(edge: number): number {
    const {triangles} = this.constraints.mesh;
    return this.distanceBetween(triangles[edge], triangles[nextEdge(edge)]);
  }

  private distanceBetween(a: number, b: number): number {
    const {points} = this;
    return distance(points[2 * a] - points[2 * b], points[2 * a + 1] - points[2 * b + 1]);
  }

  private checkCount(count: number): void {
    if (count <= MAX_REFINED_POINTS) return;
    throw new InputError(
      `the mesh would have over ${formatCount(MAX_REFINED_POINTS)} vertices; use a larger maxArea, a smaller minAngle or a simpler outline`
    );
  }
}
