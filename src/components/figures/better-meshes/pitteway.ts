import type {Picture} from "../../draw/picture.js";
import {counted} from "../../draw/numbers.js";
import type {Mesh} from "../../models/mesh/cell-mesh.js";
import {pittewayFaults} from "../../models/mesh/graphs.js";
import {buildMesh} from "../../models/mesh/mesh.js";
import {checkDualMesh} from "../../models/mesh/quality.js";
import type {Bounds} from "../../models/plane.js";
import {keepWithin} from "../../models/polygon.js";
import {meshPicture} from "../../subjects/mesh/pictures.js";
import {segmentsOf, trianglesOf} from "../../subjects/geometry.js";

/** Counts the inner Delaunay edges that do not cross their own Voronoi edge. A Pitteway triangulation has none. */
export function countMissedEdges(points: ArrayLike<number>, bounds: Bounds): number {
  return pittewayFaults(buildMesh(points, {bounds}).parts.triangulation).length;
}

/**
 * Returns a picture of the Delaunay triangles and Voronoi cells. It is shaded wherever a cell reaches into a triangle
 * of which its site is not a vertex.
 *
 * ```js
 * myFigure.draw(pittewayPicture(points, [0, 0, 450, 300]));
 * ```
 */
export function pittewayPicture(points: ArrayLike<number>, bounds: Bounds): Picture;
/** Returns the same picture of a mesh that `dualMesh` has built. */
export function pittewayPicture(mesh: Mesh): Picture;
export function pittewayPicture(given: ArrayLike<number> | Mesh, box?: Bounds): Picture {
  const mesh = "polygon" in given ? checkDualMesh(given) : buildMesh(given, {bounds: box!});
  const faults = pittewayFaults(mesh.parts.triangulation);
  const intrusions = trianglesOf(mesh).flatMap((vertices, triangle) =>
    Array.from(mesh.tour)
      .filter((site) => !mesh.triangles.subarray(3 * triangle, 3 * triangle + 3).includes(site))
      .map((site) => keepWithin(mesh.polygon(site), vertices))
  );
  const note =
    faults.length === 0
      ? "Pitteway: every inner edge crosses its own border"
      : `Not Pitteway: ${counted(faults.length, "edge misses its", "edges miss their")} own border`;
  const picture = meshPicture(mesh, {
    triangles: true,
    corners: true,
    note,
    under(pen) {
      pen.polygons(intrusions, {fill: "fault", opacity: 0.35});
      pen.segments(segmentsOf(mesh, faults), {stroke: "fault", width: 3});
    }
  });
  return {
    ...picture,
    summary: `Triangles and cells of ${counted(mesh.siteCount, "site")}. ${note}.`,
    describe: () => note,
    pick: undefined
  };
}
