// Delaunator's method, the sweep-hull, with a frame for each step. It is written to be watched, and is slow.
import type {Picture} from "../../draw/picture.js";
import {counted} from "../../draw/numbers.js";
import {type Vertices, circumcenter} from "../../models/mesh/centers.js";
import {type Triangles, flip, joinTriangles, needsFlip, quadOf} from "../../models/mesh/flips.js";
import {innerEdges, nextEdge} from "../../models/mesh/halfedges.js";
import {turn} from "../../models/mesh/predicates.js";
import {type Bounds, type Point, extentOf, pointAt, selectPoints} from "../../models/plane.js";
import {closest, distanceBetween, segmentsOf} from "../../subjects/geometry.js";
import {paintTriangles} from "./circles.js";

/** One step of a sweep-hull. */
interface HullFrame {
  /** The triangles at this step. Its points include those that are still to be added. */
  mesh: Triangles;
  /** The site that is being added, or -1. */
  site: number;
  /** The middle of the circle that sweeps outward. */
  center: Point;
  /** A sentence that says what the step does. */
  note: string;
  /** Edges to pick out, as flat segments. */
  marked?: number[];
  /** The polygon in which the step happens, as flat points. */
  highlight?: ArrayLike<number>;
}

/** The moves of a sweep-hull, each of which is recorded for {@link sweepHullPicture}. */
export class SweepHull {
  /** The triangles so far. */
  mesh: Triangles;
  /** The sites that are still to be added, the nearest to the first triangle's circumcenter first. */
  readonly waiting: number[];
  private readonly center: Point;
  private readonly frames: HullFrame[] = [];

  /**
   * The first triangle joins the site nearest to the middle, that site's nearest neighbour, and the third site that
   * gives the smallest circumcircle.
   */
  constructor(sites: ArrayLike<number>) {
    const points = Float64Array.from(sites);
    const all = Array.from({length: points.length / 2}, (_, site) => site);
    const from = (place: Point) => (site: number) => distanceBetween(place, pointAt(points, site));
    const [x0, y0, x1, y1] = extentOf(points);
    const a = closest(all, from([(x0 + x1) / 2, (y0 + y1) / 2]));
    const b = closest(all, (site) => from(pointAt(points, a))(site) || Infinity);
    const centerWith = (c: number): Point => circumcenter(...([...selectPoints(points, [a, b, c])] as Vertices));
    const c = closest(all, (site) => from(centerWith(site))(a));

    this.mesh = joinTriangles(points, c === -1 ? [] : turn(points, a, b, c) > 0 ? [a, b, c] : [a, c, b]);
    this.center = c === -1 ? pointAt(points, a) : centerWith(c);
    const distance = from(this.center);
    this.waiting =
      c === -1 ? [] : all.filter((site) => ![a, b, c].includes(site)).sort((p, q) => distance(p) - distance(q));
    this.record(
      c,
      c === -1 ? "These sites lie on one line, so there is no triangle" : "A small triangle in the middle is the seed"
    );
  }

  /** Returns the edges of the hull that a site outside it can see. */
  edgesSeenFrom(site: number): number[] {
    const {points, triangles, halfedges} = this.mesh;
    return [...triangles.keys()].filter(
      (edge) => halfedges[edge] === -1 && turn(points, triangles[edge], triangles[nextEdge(edge)], site) < 0
    );
  }

  /** Makes a triangle from a site to each of some edges of the hull. */
  join(site: number, edges: number[]): void {
    const {points, triangles} = this.mesh;
    this.record(site, `The circle reaches a site, which sees ${counted(edges.length, "edge")} of the hull`, {
      marked: segmentsOf(this.mesh, edges)
    });
    this.mesh = joinTriangles(points, [
      ...triangles,
      ...edges.flatMap((edge) => [triangles[nextEdge(edge)], triangles[edge], site])
    ]);
    this.record(site, "It is joined to each of them");
  }

  /** Returns an edge that fails the in-circle test, or -1. */
  badEdge(): number {
    return innerEdges(this.mesh.halfedges).find((edge) => needsFlip(this.mesh, edge)) ?? -1;
  }

  /** Flips an edge. */
  flip(edge: number): void {
    const {site} = this.frames.at(-1)!;
    const highlight = selectPoints(this.mesh.points, quadOf(this.mesh, edge));
    this.record(site, "This edge is bad", {highlight, marked: segmentsOf(this.mesh, [edge])});
    flip(this.mesh, edge);
    this.record(site, "It flips", {highlight});
  }

  /** Returns every recorded step, and one more that shows the result. */
  finish(): HullFrame[] {
    const flips = this.frames.filter(({highlight, marked}) => highlight && marked).length;
    if (this.mesh.triangles.length > 0) this.record(-1, `Done, with ${counted(flips, "flip")}`);
    return this.frames;
  }

  private record(site: number, note: string, more: Partial<HullFrame> = {}): void {
    this.frames.push({
      mesh: joinTriangles(this.mesh.points, this.mesh.triangles),
      center: this.center,
      site,
      note,
      ...more
    });
  }
}

/** Returns a picture of one of the steps that a {@link SweepHull} has recorded. */
export function sweepHullPicture(
  {mesh, site, center, note, marked = [], highlight}: HullFrame,
  bounds: Bounds
): Picture {
  const placed = [...new Set(mesh.triangles)];
  const hull = segmentsOf(
    mesh,
    [...mesh.halfedges.keys()].filter((edge) => mesh.halfedges[edge] === -1)
  );
  return {
    title: "",
    bounds,
    summary: `${counted(placed.length, "site")} joined so far. ${note}.`,
    describe: () => note,
    paint(pen) {
      if (highlight) pen.polygon(highlight, {fill: "highlight", opacity: 0.5});
      if (site !== -1)
        pen.circle(...center, distanceBetween(center, pointAt(mesh.points, site)), {stroke: "corner", dashed: true});
      pen.dots(mesh.points, {stroke: "site", opacity: 0.5, radius: 4});
      const paintEdges = (): void => {
        pen.segments(hull, {stroke: "ink", width: 2});
        pen.segments(marked, {stroke: "fault", width: 4});
      };
      paintTriangles(pen, mesh, paintEdges, selectPoints(mesh.points, placed));
      if (site !== -1) pen.dots(pointAt(mesh.points, site), {fill: "site", stroke: "ink", width: 1.5, radius: 8});
    }
  };
}
