import type {Pen} from "../../draw/pen.js";
import type {Hover, Picture} from "../../draw/picture.js";
import {counted, formatFixed} from "../../draw/numbers.js";
import type {Mesh} from "../../models/mesh/cell-mesh.js";
import {squaredDistance} from "../../models/mesh/comparisons.js";
import {cellEdges, triangleEdges} from "../../models/mesh/edges.js";
import {
  type Triangles,
  canFlip,
  flip,
  joinTriangles,
  needsFlip,
  quadOf,
  smallestAngle
} from "../../models/mesh/flips.js";
import {innerEdges, previousEdge} from "../../models/mesh/halfedges.js";
import {buildMesh} from "../../models/mesh/mesh.js";
import {checkDualMesh} from "../../models/mesh/quality.js";
import {type Bounds, pointAt, selectPoints} from "../../models/plane.js";
import {paintCircumcircle} from "../../subjects/mesh/pictures.js";
import {nearestPoint, segmentOf, spokesOf, triangleAt, trianglesOf, verticesOf} from "../../subjects/geometry.js";

export function degrees(angle: number): string {
  return `${formatFixed(angle, angle < 10 ? 1 : 0)}°`;
}

/** Paints the edges, then whatever `between` adds, and then the sites. */
export function paintTriangles(
  pen: Pen,
  mesh: Triangles,
  between?: () => void,
  sites: ArrayLike<number> = mesh.points
): void {
  pen.segments(triangleEdges(mesh), {stroke: "triangle", width: 2});
  between?.();
  pen.dots(sites, {fill: "site", radius: 5.5});
}

/**
 * Returns two pictures of four sites, one for each diagonal, with the circumcircles of the triangles that it makes.
 *
 * ```js
 * myFigure.draw(diagonalPictures([115, 140, 205, 85, 290, 160, 190, 215], [0, 0, 400, 300]));
 * ```
 */
export function diagonalPictures(points: ArrayLike<number>, bounds: Bounds): Picture[];
/** Returns the same pictures of a mesh that `dualMesh` has built. */
export function diagonalPictures(mesh: Mesh): Picture[];
export function diagonalPictures(given: ArrayLike<number> | Mesh, box?: Bounds): Picture[] {
  const {points, bounds, triangles} = "polygon" in given ? given : buildMesh(given, {bounds: box!});
  const meshes = [0, 1].map(() => joinTriangles(points, triangles));
  const diagonal = meshes[0].halfedges.findIndex((twin) => twin !== -1);
  const isQuad = triangles.length === 6 && canFlip(meshes[1], diagonal);
  if (isQuad) flip(meshes[1], diagonal);
  const diagonals = [diagonal, previousEdge(diagonal)];
  // The first pane always shows the diagonal that ends at site 0, so the panes do not swap during a drag.
  const touchesFirstSite = isQuad && [0, 2].some((end) => quadOf(meshes[0], diagonal)[end] === 0);
  return (touchesFirstSite ? [0, 1] : [1, 0]).map((which, pane) =>
    diagonalPicture(["One diagonal", "The other diagonal"][pane], meshes[which], isQuad ? diagonals[which] : -1, bounds)
  );
}

function diagonalPicture(title: string, mesh: Triangles, diagonal: number, bounds: Bounds): Picture {
  const bad = diagonal !== -1 && needsFlip(mesh, diagonal);
  const verdict = bad ? "Each circle holds the fourth site" : "Both circles are empty";
  const note =
    diagonal === -1
      ? "These sites leave no choice of diagonal"
      : `${verdict}; smallest angle ${degrees(smallestAngle(mesh))}`;
  return {
    title,
    bounds,
    summary: `Four sites, joined into triangles. ${note}.`,
    describe: () => note,
    paint(pen) {
      for (const vertices of trianglesOf(mesh)) {
        const color = bad ? "fault" : "corner";
        paintCircumcircle(pen, vertices, {fill: color, opacity: 0.07});
        paintCircumcircle(pen, vertices, {stroke: color, dashed: bad});
      }
      paintTriangles(pen, mesh, () => {
        if (diagonal === -1) return;
        const [, right, , left] = quadOf(mesh, diagonal);
        pen.segments(segmentOf(mesh, diagonal), {stroke: bad ? "fault" : "cell", width: 3});
        if (bad) pen.dots(selectPoints(mesh.points, [left, right]), {stroke: "fault", width: 2, radius: 11});
      });
    }
  };
}

/**
 * Returns pictures of the Delaunay triangles and of the Voronoi cells. Pointing at a triangle or near a corner shows
 * its empty circumcircle in both.
 */
export function emptyCirclePictures(points: ArrayLike<number>, bounds: Bounds): Picture[];
/** Returns the same pictures of a mesh that `dualMesh` has built. */
export function emptyCirclePictures(mesh: Mesh): Picture[];
export function emptyCirclePictures(given: ArrayLike<number> | Mesh, box?: Bounds): Picture[] {
  const mesh = "polygon" in given ? checkDualMesh(given) : buildMesh(given, {bounds: box!});
  const {points, bounds} = mesh;
  const count = mesh.corners.length / 2;

  const middle = nearestPoint(mesh.corners, (bounds[0] + bounds[2]) / 2, (bounds[1] + bounds[3]) / 2);
  // While a site is dragged the hover holds the site's number, so triangles are numbered after the sites.
  const chosen = (hover: Hover | null): number => {
    const triangle = (hover?.item ?? -1) - mesh.siteCount;
    return triangle >= 0 && triangle < count ? triangle : middle;
  };
  const paintCircle = (pen: Pen, triangle: number): void => {
    if (triangle === -1) return;
    const [vertices, corner] = [verticesOf(mesh, triangle), pointAt(mesh.corners, triangle)];
    paintCircumcircle(pen, vertices, {stroke: "corner", width: 1.5});
    pen.segments(spokesOf(corner, vertices), {stroke: "corner", dashed: true});
    pen.dots(corner, {fill: "corner", radius: 6});
  };
  return [
    {
      title: "Delaunay triangles",
      bounds,
      summary: `${counted(count, "triangle")}, none with a site inside its circle.`,
      pick: (x, y) => mesh.siteCount + triangleAt(mesh, x, y),
      describe: () => "No site lies inside the circle",
      paint(pen, hover) {
        if (chosen(hover) !== -1) pen.polygon(verticesOf(mesh, chosen(hover)), {fill: "highlight", opacity: 0.55});
        paintTriangles(pen, mesh, () => paintCircle(pen, chosen(hover)));
      }
    },
    {
      title: "Voronoi cells",
      bounds,
      summary: `${counted(mesh.siteCount, "cell")}, with a corner at the centre of each circle.`,
      pick: (x, y) => mesh.siteCount + nearestPoint(mesh.corners, x, y),
      describe: () => "Three sites are equally near its centre, and none is nearer",
      paint(pen, hover) {
        pen.segments(cellEdges(mesh), {stroke: "cell", width: 1.6});
        pen.dots(mesh.corners, {fill: "corner", radius: 3.5});
        paintCircle(pen, chosen(hover));
        pen.dots(points, {fill: "site", radius: 5.5});
      }
    }
  ];
}

/**
 * Returns the length of the Delaunay diagonal of four sites, divided by that of the other diagonal. It is 0 if the
 * sites do not form a convex quadrilateral.
 */
export function diagonalRatio(points: Float64Array, bounds: Bounds): number {
  const mesh = joinTriangles(points, buildMesh(points, {bounds}).triangles);
  const diagonal = innerEdges(mesh.halfedges).find((edge) => canFlip(mesh, edge));
  if (diagonal === undefined) return 0;
  const [from, right, to, left] = quadOf(mesh, diagonal);
  return Math.sqrt(squaredDistance(points, from, to) / squaredDistance(points, left, right));
}
