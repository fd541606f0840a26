// Incremental Delaunay triangulation, with a frame for each split and each flip.
import type {Picture} from "../../draw/picture.js";
import {counted} from "../../draw/words.js";
import type {Vertices} from "../../models/mesh/centers.js";
import {type Triangles, flip, joinTriangles, needsFlip, quadOf} from "../../models/mesh/flips.js";
import {previousEdge, triangleOfEdge} from "../../models/mesh/halfedges.js";
import {turn} from "../../models/mesh/predicates.js";
import {type Bounds, padBounds, pointAt, selectPoints} from "../../models/plane.js";
import {rectangle} from "../../models/polygon.js";
import {paintCircumcircle} from "../../subjects/mesh/pictures.js";
import {segmentOf, verticesOf} from "../../subjects/geometry.js";
import {paintTriangles} from "./circles.js";

/** One step of an incremental triangulation. */
interface InsertionFrame {
  /** The triangles at this step. Its points include those that are still to be inserted. */
  mesh: Triangles;
  /** The number of points inserted so far, including the four corners of the frame. */
  placed: number;
  /** A sentence that says what the step does. */
  note: string;
  /** The polygon in which the step happens, as flat points. */
  highlight?: ArrayLike<number>;
  /** An edge that is about to be flipped, and the triangle whose circumcircle holds the new site. */
  bad?: {edge: number[]; triangle: Vertices};
}

/**
 * Inserts the sites one by one into a triangulation of the rectangle `frame`, and returns every step. The sites must
 * lie inside the rectangle.
 *
 * ```js
 * const frames = insertionFrames(points, bounds);
 * myFigure.draw(insertionPicture(frames[step], bounds));
 * ```
 */
export function insertionFrames(sites: ArrayLike<number>, frame: Bounds): InsertionFrame[] {
  const points = Float64Array.from([...rectangle(frame), ...Array.from(sites)]);
  let mesh = joinTriangles(points, [0, 1, 2, 0, 2, 3]);
  const frames: InsertionFrame[] = [{mesh, placed: 4, note: "Two triangles cover the frame"}];
  for (let site = 4; 2 * site < points.length; site++) {
    const show = (note: string, more?: Partial<InsertionFrame>): void =>
      void frames.push({mesh: joinTriangles(points, mesh.triangles), placed: site + 1, note, ...more});
    const {triangles} = mesh;
    const holds = (first: number): boolean =>
      [0, 1, 2].every((i) => turn(points, triangles[first + i], triangles[first + ((i + 1) % 3)], site) >= 0);
    const first = triangles.findIndex((_, edge) => edge % 3 === 0 && holds(edge));
    const [a, b, c] = triangles.subarray(first, first + 3);
    if ([a, b, c].some((vertex) => String(pointAt(points, vertex)) === String(pointAt(points, site)))) continue;
    const highlight = verticesOf(mesh, first / 3);
    show("A new site lands in a triangle", {highlight});
    const others = triangles.filter((_, edge) => edge < first || edge > first + 2);
    mesh = joinTriangles(points, [...others, a, b, site, b, c, site, c, a, site]);
    show("The triangle splits in three", {highlight});

    // Only the edges that face the new site can have become bad.
    const findBad = (): number =>
      mesh.triangles.findIndex((_, edge) => mesh.triangles[previousEdge(edge)] === site && needsFlip(mesh, edge));
    for (let edge = findBad(); edge !== -1; edge = findBad()) {
      const quad = selectPoints(points, quadOf(mesh, edge));
      const bad = {edge: segmentOf(mesh, edge), triangle: verticesOf(mesh, triangleOfEdge(mesh.halfedges[edge]))};
      show("The new site is inside a neighbour's circle, so their edge is bad", {highlight: quad, bad});
      flip(mesh, edge);
      show("The edge flips, and now ends at the new site", {highlight: quad});
    }
  }
  const flips = frames.filter(({bad}) => bad).length;
  return [
    ...frames,
    {
      mesh,
      placed: points.length / 2,
      note: `Done, with ${counted(flips, "flip")} for ${counted(sites.length / 2, "site")}`
    }
  ];
}

/** Returns a picture of one of the steps that {@link insertionFrames} returns for the same `frame`. */
export function insertionPicture({mesh, placed, note, highlight, bad}: InsertionFrame, frame: Bounds): Picture {
  return {
    title: "",
    bounds: padBounds(frame, 0.015),
    summary: `${counted(placed - 4, "site")} inserted so far. ${note}.`,
    describe: () => note,
    paint(pen) {
      if (highlight) pen.polygon(highlight, {fill: "highlight", opacity: 0.5});
      if (bad) paintCircumcircle(pen, bad.triangle, {stroke: "fault", width: 1.5, dashed: true});
      pen.dots(mesh.points.subarray(2 * placed), {stroke: "site", opacity: 0.5, radius: 4});
      paintTriangles(
        pen,
        mesh,
        () => bad && pen.segments(bad.edge, {stroke: "fault", width: 4}),
        mesh.points.subarray(0, 2 * placed)
      );
      if (highlight) pen.dots(pointAt(mesh.points, placed - 1), {fill: "site", stroke: "ink", width: 1.5, radius: 8});
    }
  };
}
