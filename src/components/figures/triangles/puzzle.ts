// A puzzle in which the reader flips edges until the triangulation is Delaunay.
import type {Hover, Picture} from "../../draw/picture.js";
import {counted} from "../../draw/numbers.js";
import type {Figure} from "../../kit/figure.js";
import {listCodec} from "../../kit/parameters/codecs.js";
import type {Control} from "../../kit/parameters/control.js";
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
import {type Bounds, distanceToSegment, padBounds, selectPoints} from "../../models/plane.js";
import {buttonControl} from "../../subjects/button-control.js";
import {paintCircumcircle} from "../../subjects/mesh/pictures.js";
import {closest, segmentOf, segmentsOf, verticesOf} from "../../subjects/geometry.js";
import {degrees, paintTriangles} from "./circles.js";

const PUZZLE_BOUNDS: Bounds = [0, 0, 800, 400];
const SITE_COUNT = 18;
/** The smallest angle to allow, in degrees. A thinner triangle would be hard to point at. */
const MIN_ANGLE = 9;

/** Returns a half-edge for each edge that fails the Delaunay test, because a circumcircle holds the opposite site. */
export function badEdges(mesh: Triangles): number[] {
  return innerEdges(mesh.halfedges).filter((edge) => needsFlip(mesh, edge));
}

/** Returns the half-edge that leads from one site to another, or -1 if there is none. */
export function edgeBetween(mesh: Triangles, from: number, to: number): number {
  return mesh.triangles.findIndex((site, edge) => site === from && endsOf(mesh, edge)[1] === to);
}

function edgeNear(mesh: Triangles, x: number, y: number): number {
  return closest(innerEdges(mesh.halfedges), (edge) => distanceToSegment(segmentOf(mesh, edge), x, y), 30);
}

/**
 * Returns a triangulation of 18 sites that starts with many bad edges, after the reader's flips. `flips` holds the two
 * sites at the ends of each flipped edge, as {@link flipControl} gives them.
 *
 * ```js
 * myFigure.draw(puzzlePicture(puzzle(seed, flips), {marked: true}));
 * ```
 */
export function puzzle(seed: number, flips: number[] = []): Triangles {
  const inside = scatterPoints(SITE_COUNT - 4, {bounds: padBounds(PUZZLE_BOUNDS, -0.075), method: "poisson", seed});
  const points = [20, 20, 780, 20, 780, 380, 20, 380, ...inside];
  const mesh = joinTriangles(points, buildMesh(points, {bounds: PUZZLE_BOUNDS}).triangles);
  const makeBad = (edge: number): boolean => {
    if (!canFlip(mesh, edge) || needsFlip(mesh, edge)) return false;
    const [from, right, to, left] = quadOf(mesh, edge);
    const after = joinTriangles(points, [left, from, right, right, to, left]);
    if (!needsFlip(after, 2) || smallestAngle(after) < MIN_ANGLE) return false;
    flip(mesh, edge);
    return true;
  };
  // Each round flips one good edge into a bad one, until no more can be made.
  while (innerEdges(mesh.halfedges).some(makeBad));
  for (let i = 0; i < flips.length; i += 2) {
    const edge = edgeBetween(mesh, flips[i], flips[i + 1]);
    if (edge !== -1 && canFlip(mesh, edge)) flip(mesh, edge);
  }
  return mesh;
}

/**
 * Returns a picture of a {@link puzzle}, with its `bad` edges coloured if `marked` is true. Pointing at an edge shows its
 * circumcircle and the edge that a flip would make.
 */
export function puzzlePicture(
  mesh: Triangles,
  {marked, bad = badEdges(mesh)}: {marked: boolean; bad?: number[]}
): Picture {
  const count =
    bad.length === 0 ? "Every circle is empty: this is the Delaunay triangulation" : counted(bad.length, "bad edge");
  const note = `${count}; smallest angle ${degrees(smallestAngle(mesh))}`;
  const edgeAt = (hover: Hover | null): number => (hover ? edgeNear(mesh, hover.x, hover.y) : -1);
  return {
    title: "",
    bounds: PUZZLE_BOUNDS,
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
        if (marked) pen.segments(segmentsOf(mesh, bad), {stroke: "fault", width: 4});
        if (edge === -1) return;
        const tips = [edge, mesh.halfedges[edge]].map((half) => mesh.triangles[previousEdge(half)]);
        if (canFlip(mesh, edge)) pen.segments(selectPoints(mesh.points, tips), {stroke: "ink", dashed: true});
        pen.segments(segmentOf(mesh, edge), {stroke: "ink", width: 3});
      });
    }
  };
}

const flipsCodec = listCodec(
  {min: 0, max: SITE_COUNT - 1, whole: true},
  ({length}) => length % 2 === 0,
  "two sites for each flip"
);

/**
 * Declares the parameter "flips" for a {@link puzzle}, and returns its buttons. A tap on an edge adds a flip, and
 * another seed clears them. Declare the figure's seed first.
 *
 * ```js
 * const flips = view(flipControl(myFigure));
 * ```
 */
export function flipControl(figure: Figure): Control<number[]> {
  const flips = figure.parameters.declare("flips", [], flipsCodec);
  const seed = figure.parameters.getNumber("seed");
  const current = (): Triangles => puzzle(seed.value, flips.value);
  const add = (edge = -1): void => {
    if (edge !== -1 && canFlip(current(), edge)) flips.set([...flips.value, ...endsOf(current(), edge)]);
  };
  seed.watch(() => figure.parameters.restoring || flips.set([]));
  figure.onTap("flips the nearest edge", ([x, y]) => add(edgeNear(current(), x, y)));
  return buttonControl(flips, {
    "Flip one for me": () => add(badEdges(current())[0]),
    "Start over": () => flips.set([])
  });
}
