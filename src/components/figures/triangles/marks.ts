import type {Pen} from "../../draw/pen.js";
import {triangleEdges} from "../../models/mesh/edges.js";
import type {Triangles} from "../../models/mesh/flips.js";

export function degrees(angle: number): string {
  return `${angle.toFixed(angle < 10 ? 1 : 0)}°`;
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
