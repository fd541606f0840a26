// What can be wrong with a dual mesh: the words for each fault, and how it is marked.
import {nextEdge, triangleOfEdge} from "../../models/mesh/halfedges.js";
import type {DualMesh} from "../../models/mesh/mesh.js";
import type {Fault} from "../../models/mesh/quality.js";
import {clamp, selectPoints} from "../../models/plane.js";
import type {Pen} from "../../draw/pen.js";

export const faultNames: Record<Fault, string> = {
  cornersOutside: "Corners outside their triangle",
  shortEdges: "Very short edges",
  missedEdges: "Edges that do not cross",
  sitesOutside: "Sites outside their cell",
  dentedCells: "Cells that are not convex",
  foldedCells: "Cells that are folded"
};

/** Filling more cells than this would slow every pan, so their sites are ringed instead. */
const MOST_FILLED = 3000;

/** Works out the marks once, and returns what paints them. */
export function faultMarks(mesh: DualMesh, fault: Fault, found: Int32Array): (pen: Pen, spacing: number) => void {
  const {points, corners, triangles} = mesh;
  const {halfedges} = mesh.parts.triangulation;
  const rings = (centres: Float64Array) => (pen: Pen, spacing: number) =>
    pen.dots(centres, {stroke: "fault", width: clamp(spacing / 25, 0.5, 2), radius: clamp(spacing / 7, 1, 9)});

  if (fault === "cornersOutside") return rings(selectPoints(corners, found));
  if (fault === "shortEdges") return rings(selectPoints(corners, found.map(triangleOfEdge)));
  if (fault === "missedEdges") {
    const between = (from: (edge: number) => number, to: (edge: number) => number): Int32Array =>
      new Int32Array(2 * found.length).map((_, end) => (end % 2 ? to : from)(found[end >> 1]));
    const primal = selectPoints(
      points,
      between(
        (edge) => triangles[edge],
        (edge) => triangles[nextEdge(edge)]
      )
    );
    const dual = selectPoints(
      corners,
      between(triangleOfEdge, (edge) => triangleOfEdge(halfedges[edge]))
    );
    return (pen, spacing) => {
      pen.segments(primal, {stroke: "fault", width: clamp(spacing / 14, 0.5, 3), opacity: 0.6});
      pen.segments(dual, {stroke: "fault", width: clamp(spacing / 5, 1, 9), opacity: 0.8});
    };
  }
  if (found.length > MOST_FILLED) return rings(selectPoints(points, found));
  const cells = Array.from(found, (site) => mesh.polygon(site));
  const ringSites = rings(selectPoints(points, fault === "sitesOutside" ? found : []));
  return (pen, spacing) => {
    pen.polygons(cells, {fill: "fault", opacity: 0.3});
    ringSites(pen, spacing);
  };
}
