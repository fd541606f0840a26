// A bad triangulation to mend by hand.
import type {Hover, Picture} from "../../draw/picture.js";
import {closest, distanceToSegment, paintCircumcircle, segmentOf, verticesOf} from "../../subjects/mesh/shapes.js";
import {counted} from "../../draw/words.js";
import {
  type Triangles,
  canFlip,
  flip,
  joinTriangles,
  needsFlip,
  quadOf,
  smallestAngle
} from "../../models/mesh/flips.js";
import {endsOf} from "../../models/mesh/graphs.js";
import {innerEdges, previousEdge, triangleOfEdge} from "../../models/mesh/halfedges.js";
import {buildMesh} from "../../models/mesh/mesh.js";
import {scatterPoints} from "../../models/mesh/sampling/scatter.js";
import {type Bounds, padBounds, selectPoints} from "../../models/plane.js";
import {degrees, paintTriangles} from "./marks.js";

const BOARD: Bounds = [0, 0, 800, 400];
export const SITE_COUNT = 18;
/** Thinner triangles than this, in degrees, would be hard to point at. */
const THINNEST = 9;

export function badEdges(mesh: Triangles): number[] {
  return innerEdges(mesh.halfedges).filter((edge) => needsFlip(mesh, edge));
}

export function edgeNear(mesh: Triangles, x: number, y: number): number {
  return closest(innerEdges(mesh.halfedges), (edge) => distanceToSegment(segmentOf(mesh, edge), x, y), 30);
}

/** Delaunay's triangles with as many good edges spoiled as can be, and then the reader's flips, two sites each. */
export function puzzle(seed: number, flips: number[]): Triangles {
  const inside = scatterPoints(SITE_COUNT - 4, {bounds: padBounds(BOARD, -0.075), method: "poisson", seed});
  const points = [20, 20, 780, 20, 780, 380, 20, 380, ...inside];
  const mesh = joinTriangles(points, buildMesh(points, {bounds: BOARD}).triangles);
  const spoil = (edge: number): boolean => {
    if (!canFlip(mesh, edge) || needsFlip(mesh, edge)) return false;
    const [from, right, to, left] = quadOf(mesh, edge);
    const after = joinTriangles(points, [left, from, right, right, to, left]);
    if (!needsFlip(after, 2) || smallestAngle(after) < THINNEST) return false;
    flip(mesh, edge);
    return true;
  };
  while (innerEdges(mesh.halfedges).some(spoil));
  for (let i = 0; i < flips.length; i += 2) {
    const edge = mesh.triangles.findIndex((_, each) => String(endsOf(mesh, each)) === String(flips.slice(i, i + 2)));
    if (edge !== -1 && canFlip(mesh, edge)) flip(mesh, edge);
  }
  return mesh;
}

export function puzzlePicture(mesh: Triangles, {marked}: {marked: boolean}): Picture {
  const bad = badEdges(mesh);
  const count =
    bad.length === 0 ? "Every circle is empty: this is the Delaunay triangulation" : counted(bad.length, "bad edge");
  const note = `${count}; smallest angle ${degrees(smallestAngle(mesh))}`;
  const edgeAt = (hover: Hover | null): number => (hover ? edgeNear(mesh, hover.x, hover.y) : -1);
  return {
    title: "",
    bounds: BOARD,
    summary: `Triangles between ${SITE_COUNT} sites. ${note}.`,
    describe(hover) {
      const edge = edgeAt(hover);
      if (edge === -1 || bad.length === 0) return note;
      if (bad.includes(edge)) return "A bad edge: the circle holds the site across it";
      return canFlip(mesh, edge) ? "A good edge" : "A good edge, and it cannot flip: its triangles make a dented shape";
    },
    paint(pen, hover) {
      const edge = edgeAt(hover);
      if (edge !== -1) {
        pen.polygon(selectPoints(mesh.points, quadOf(mesh, edge)), {fill: "highlight", opacity: 0.4});
        paintCircumcircle(pen, verticesOf(mesh, triangleOfEdge(edge)), {
          stroke: bad.includes(edge) ? "fault" : "corner"
        });
      }
      paintTriangles(pen, mesh, () => {
        if (marked)
          pen.segments(
            bad.flatMap((each) => segmentOf(mesh, each)),
            {stroke: "fault", width: 4}
          );
        if (edge === -1) return;
        const tips = [edge, mesh.halfedges[edge]].map((half) => mesh.triangles[previousEdge(half)]);
        if (canFlip(mesh, edge)) pen.segments(selectPoints(mesh.points, tips), {stroke: "ink", dashed: true});
        pen.segments(segmentOf(mesh, edge), {stroke: "ink", width: 3});
      });
    }
  };
}
