import {edgeWidth, siteRadius, spacingOf} from "../../subjects/mesh/cells.js";
import type {Picture} from "../../draw/picture.js";
import {counted, percent} from "../../draw/words.js";
import type {Mesh} from "../../models/mesh/cell-mesh.js";
import type {ClippedMesh} from "../../models/mesh/clipped.js";
import {cellEdges} from "../../models/mesh/edges.js";
import type {DualMesh} from "../../models/mesh/mesh.js";
import {PeriodicMesh} from "../../models/mesh/periodic.js";
import {type Bounds, selectPoints} from "../../models/plane.js";
import {rectangle} from "../../models/polygon.js";
import {spreadOf} from "../../models/statistics.js";

/** Cells of any kind of mesh as plain lines, which is all that a worker need send. */
export interface RegionCells {
  bounds: Bounds;
  points: Float64Array;
  edges: Float64Array;
  /** The outline, or the bounds; none on a torus. */
  rings: ArrayLike<number>[];
  areaSpread: number;
  /** How many sites have no cell. */
  idle: number;
}

/** Not by its class, whose code is too large to load with the first figure. */
const isClipped = (mesh: Mesh): mesh is ClippedMesh => "outline" in mesh;

export const regionNames = {star: "Star with a hole", disc: "Disc", box: "Box", torus: "Torus"};

export function regionCells(mesh: Mesh): RegionCells {
  const {bounds, siteCount} = mesh;
  const areas = new Float64Array(siteCount).map((_, site) => mesh.area(site)).filter((area) => area > 0);
  const [edges, rings] = isClipped(mesh)
    ? [mesh.edges(), mesh.outline.rings]
    : mesh instanceof PeriodicMesh
      ? [cellEdges(mesh.padded), []]
      : [cellEdges(mesh as DualMesh), [rectangle(bounds)]];
  return {bounds, points: mesh.points, edges, rings, areaSpread: spreadOf(areas), idle: siteCount - areas.length};
}

export function regionPicture(
  title: string,
  {bounds, points, edges, rings, areaSpread}: RegionCells,
  pinned: number[] = []
): Picture {
  const note = `Areas vary by ${percent(areaSpread, 0)}`;
  const pins = selectPoints(points, pinned);
  return {
    title,
    bounds,
    summary: `${title}: cells around ${counted(points.length / 2, "site")}. ${note}.`,
    describe: () => note,
    paint(pen) {
      const spacing = spacingOf(pen, points);
      pen.segments(edges, {stroke: "cell", width: edgeWidth(spacing)});
      pen.polygons(rings, {stroke: "ink", width: 1.5});
      pen.dots(points, {fill: "site", radius: siteRadius(spacing), opacity: Math.min(1, spacing / 8)});
      pen.dots(pins, {stroke: "ink", width: edgeWidth(spacing) * 1.5, radius: 2 * siteRadius(spacing)});
    }
  };
}
