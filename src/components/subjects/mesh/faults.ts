// The name of each fault of a dual mesh, and how it is marked in a picture.
import type {Pen} from "../../draw/pen.js";
import {triangleOfEdge} from "../../models/mesh/halfedges.js";
import type {DualMesh} from "../../models/mesh/mesh.js";
import type {Fault} from "../../models/mesh/quality.js";
import {type Segment, clamp, selectPoints} from "../../models/plane.js";
import type {MappedMesh} from "../../models/sphere/mapped.js";
import {dualSegmentOf, segmentOf} from "../geometry.js";

/** A label for each kind of fault that `measureQuality` counts. Use it as the options of a choice. */
export const faultNames: Record<Fault, string> = {
  cornersOutside: "Corners outside their triangle",
  shortEdges: "Very short edges",
  missedEdges: "Edges that do not cross",
  sitesOutside: "Sites outside their cell",
  dentedCells: "Cells that are not convex",
  foldedCells: "Cells that are folded"
};

export const FAULTS = Object.keys(faultNames) as Fault[];

/** Filling more cells than this would slow every pan, so their sites are ringed instead. */
const MAX_FILLED_CELLS = 3000;

/** Computes the marks for one kind of fault, and returns a function that paints them. */
export function faultPainter(
  mesh: DualMesh | MappedMesh,
  fault: Fault,
  found: Int32Array
): (pen: Pen, spacing: number) => void {
  const {points, corners} = mesh;
  const rings = (centres: Float64Array) => (pen: Pen, spacing: number) =>
    pen.dots(centres, {
      fill: "highlight",
      stroke: "fault",
      width: clamp(spacing / 25, 0.5, 2),
      radius: clamp(spacing / 5, 1, 10)
    });

  if (fault === "cornersOutside") return rings(selectPoints(corners, found));
  if (fault === "shortEdges") return rings(selectPoints(corners, found.map(triangleOfEdge)));
  if (fault === "missedEdges") {
    // An edge that crosses a world map's seam would be drawn right across the map.
    const longest = "map" in mesh && mesh.map.cylinder ? mesh.map.cylinder.period / 2 : Infinity;
    const drawn = (segment: Segment): number[] => (Math.abs(segment[2] - segment[0]) < longest ? segment : []);
    const {halfedges} = "map" in mesh ? mesh : mesh.parts.triangulation;
    const primal = [...found].flatMap((edge) => drawn(segmentOf(mesh, edge)));
    const dual = [...found].flatMap((edge) => drawn(dualSegmentOf(corners, halfedges, edge)));
    return (pen, spacing) => {
      pen.segments(primal, {stroke: "highlight", width: clamp(spacing / 5, 1, 9)});
      pen.segments(primal, {stroke: "fault", width: clamp(spacing / 25, 0.5, 2)});
      pen.segments(dual, {stroke: "fault", width: clamp(spacing / 5, 1, 9), opacity: 0.8});
    };
  }
  if (found.length > MAX_FILLED_CELLS) return rings(selectPoints(points, found));
  const cells = Array.from(found, (site) => mesh.polygon(site));
  const ringSites = rings(selectPoints(points, fault === "sitesOutside" ? found : []));
  return (pen, spacing) => {
    pen.polygons(cells, {fill: "fault", opacity: 0.3});
    ringSites(pen, spacing);
  };
}
