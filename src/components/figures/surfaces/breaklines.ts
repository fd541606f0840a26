// Land with a sharp crease in it, and triangles with and without that crease as an edge.
import type {Pen} from "../../draw/pen.js";
import type {Picture} from "../../draw/picture.js";
import {counted} from "../../draw/numbers.js";
import type {Mesh} from "../../models/mesh/cell-mesh.js";
import type {TriangleMesh} from "../../models/mesh/constrained.js";
import {triangleEdges} from "../../models/mesh/edges.js";
import {isFolded} from "../../models/mesh/ring-measures.js";
import type {DualMesh} from "../../models/mesh/mesh.js";
import {type Bounds, type Segment, distanceToSegment, selectPoints} from "../../models/plane.js";
import {meshPicture} from "../../subjects/mesh/pictures.js";

/** The bounds of the land that {@link creasedLand} gives, in metres. */
export const LAND_BOUNDS: Bounds = [0, 0, 400, 300];

const LINE = [0, 95, 130, 185, 265, 120, 400, 205];
/** The height at some distance from the line, which is negative to the south. */
const PROFILES = {
  ridge: (distance: number) => 60 * Math.exp(-Math.abs(distance) / 90),
  river: (distance: number) => 60 - 60 * Math.exp(-Math.abs(distance) / 90),
  coast: (distance: number) => (distance < 0 ? 0 : 60 - 60 * Math.exp(-distance / 60))
};

/** Returns a line across the land as flat points, the pairs of those that it joins, and the true height at any place. */
export function creasedLand(kind: keyof typeof PROFILES): {
  line: number[];
  edges: number[];
  heightAt(x: number, y: number): number;
} {
  const segments = [0, 2, 4].map((at) => LINE.slice(at, at + 4) as Segment);
  return {
    line: LINE,
    edges: [0, 1, 1, 2, 2, 3],
    heightAt(x, y) {
      const [x0, y0, x1, y1] = segments.find((segment) => x <= segment[2]) ?? segments[2];
      const side = Math.sign(y - y0 - ((x - x0) * (y1 - y0)) / (x1 - x0));
      return PROFILES[kind](side * Math.min(...segments.map((segment) => distanceToSegment(segment, x, y))));
    }
  };
}

/** Returns a function that paints some triangles, with their forced edges in bold, and a line dashed over them. */
export function trianglePainter(points: ArrayLike<number>, mesh: TriangleMesh, line: number[]): (pen: Pen) => void {
  const edges = triangleEdges({...mesh, points: Float64Array.from(points)});
  const isForced = mesh.constrained.includes(1);
  return (pen) => {
    pen.segments(edges, {stroke: "page", width: 1, opacity: 0.8});
    pen.line(line, {stroke: "corner", width: isForced ? 3 : 1.5, dashed: !isForced});
  };
}

/** Lists the sites whose cells cross themselves. */
export function foldedCells(mesh: Mesh): number[] {
  return Array.from({length: mesh.siteCount}, (_, site) => site).filter((site) =>
    isFolded((mesh as DualMesh).wholeRing(site))
  );
}

/** Returns a picture of a mesh over its triangles, with some forced edges in bold and the folded cells marked. */
export function followingPicture(mesh: Mesh, {title, edges}: {title: string; edges: number[]}): Picture {
  const folded = foldedCells(mesh);
  return meshPicture(mesh, {
    title,
    triangles: true,
    corners: true,
    note: `${counted(folded.length, "cell is", "cells are")} folded`,
    under(pen) {
      for (const site of folded) pen.polygon(mesh.polygon(site), {fill: "fault", opacity: 0.25});
      pen.segments(selectPoints(mesh.points, edges), {stroke: "highlight", width: 7});
    }
  });
}
