// Triangles beside their cells. Pointing at a part of one mesh highlights its counterpart in the other.
import type {Pen} from "../../draw/pen.js";
import type {Hover, Picture} from "../../draw/picture.js";
import {counted} from "../../draw/numbers.js";
import type {Sites} from "../../formats/points/sites.js";
import type {Mesh} from "../../models/mesh/cell-mesh.js";
import type {CenterName} from "../../models/mesh/corners.js";
import {cellEdges, triangleEdges} from "../../models/mesh/edges.js";
import {innerEdges} from "../../models/mesh/halfedges.js";
import {buildMesh} from "../../models/mesh/mesh.js";
import {checkDualMesh} from "../../models/mesh/quality.js";
import {type Bounds, type Segment, areaOf, distanceToSegment, pointAt} from "../../models/plane.js";
import {closest, dualSegmentOf, nearestPoint, segmentOf, triangleAt, verticesOf} from "../../subjects/geometry.js";

/**
 * Returns pictures of the sites' triangles and of their cells. Pointing at a site, an edge or a triangle highlights the
 * cell, the edge or the corner that corresponds to it.
 *
 * ```js
 * myFigure.draw(dualityPictures(generateSites("poisson", {count: 36, seed: 2}), "centroid"));
 * ```
 */
export function dualityPictures({points, bounds, home}: Sites, center: CenterName): Picture[] {
  return primalAndDualPictures(buildMesh(points, {bounds, center}), {home});
}

/**
 * Returns the pictures of {@link dualityPictures} for a mesh that `dualMesh` has built. `home` is the part to show
 * first, by default all of it.
 *
 * ```js
 * myFigure.draw(primalAndDualPictures(dualMesh(points, {bounds, center: "centroid"})));
 * ```
 */
export function primalAndDualPictures(mesh: Mesh, {home}: {home?: Bounds} = {}): Picture[] {
  const {points, bounds, siteCount, halfedges, corners} = mesh;
  const [primalEdges, dualEdges] = [triangleEdges(mesh), cellEdges(checkDualMesh(mesh))];
  const edges = innerEdges(halfedges);
  const spacing = Math.sqrt(areaOf(bounds) / siteCount);

  // Items are numbered in one sequence: the sites, then the half-edges, then the triangles.
  const [firstEdge, firstTriangle] = [siteCount, siteCount + halfedges.length];
  const partOf = (hover: Hover | null): {site?: number; edge?: number; triangle?: number} => {
    const item = hover?.item ?? -1;
    if (item < 0 || item >= firstTriangle + corners.length / 2) return {};
    if (item < firstEdge) return {site: item};
    return item < firstTriangle ? {edge: item - firstEdge} : {triangle: item - firstTriangle};
  };
  const numbered = (first: number, index: number): number | null => (index === -1 ? null : first + index);
  const dotAt = (dots: Float64Array, x: number, y: number): number => nearestPoint(dots, x, y, 0.16 * spacing);
  const edgeAt = (segment: (edge: number) => Segment, x: number, y: number): number | null =>
    numbered(
      firstEdge,
      closest(edges, (edge) => distanceToSegment(segment(edge), x, y), 0.08 * spacing)
    );
  const primalOf = (edge: number): Segment => segmentOf(mesh, edge);
  const dualOf = (edge: number): Segment => dualSegmentOf(corners, halfedges, edge);

  const paint = (pen: Pen, hover: Hover | null, primal: boolean): void => {
    const {site, edge, triangle} = partOf(hover);
    const [ownOpacity, otherOpacity] = primal ? [1, 0.25] : [0.25, 1];
    if (site !== undefined) pen.polygon(mesh.polygon(site), {fill: "highlight", opacity: 0.55});
    if (triangle !== undefined) pen.polygon(verticesOf(mesh, triangle), {fill: "highlight", opacity: 0.55});
    if (edge !== undefined) pen.segments([...primalOf(edge), ...dualOf(edge)], {stroke: "highlight", width: 10});
    pen.segments(primalEdges, {stroke: "triangle", width: primal ? 2 : 1, opacity: primal ? 1 : 0.5});
    pen.segments(dualEdges, {stroke: "cell", width: primal ? 1 : 1.6, opacity: otherOpacity});
    pen.dots(corners, {fill: "corner", radius: 4, opacity: Math.max(0.4, otherOpacity)});
    pen.dots(points, {fill: "site", radius: 5.5, opacity: Math.max(0.4, ownOpacity)});
    if (site !== undefined) pen.dots(pointAt(points, site), {fill: "site", stroke: "ink", width: 1.5, radius: 8});
    if (triangle !== undefined)
      pen.dots(pointAt(corners, triangle), {fill: "corner", stroke: "ink", width: 1.5, radius: 7});
  };
  const describe = (hover: Hover | null, primal: boolean): string => {
    const {site, edge, triangle} = partOf(hover);
    if (site !== undefined) {
      const count = mesh.neighbors(site).length;
      return primal ? `A site with ${counted(count, "neighbour")}…` : `…is a cell with ${counted(count, "neighbour")}`;
    }
    if (edge !== undefined) return primal ? "An edge between two sites…" : "…is the border between their cells";
    if (triangle !== undefined)
      return primal ? "A triangle of three sites…" : "…is a corner where their three cells meet";
    return primal ? "Point at a site, an edge or a triangle" : "Point at a cell, an edge or a corner";
  };

  return [true, false].map((primal) => ({
    title: primal ? "Triangles, the primal mesh" : "Cells, the dual mesh",
    summary: primal
      ? `${counted(corners.length / 2, "triangle")} between ${counted(siteCount, "site")}.`
      : `${counted(siteCount, "cell")}, which meet at ${counted(corners.length / 2, "corner")}.`,
    bounds,
    home,
    pick: (x, y) =>
      primal
        ? (numbered(0, dotAt(mesh.points, x, y)) ??
          edgeAt(primalOf, x, y) ??
          numbered(firstTriangle, triangleAt(mesh, x, y)) ??
          -1)
        : (numbered(firstTriangle, dotAt(corners, x, y)) ?? edgeAt(dualOf, x, y) ?? mesh.find(x, y)),
    paint: (pen, hover) => paint(pen, hover, primal),
    describe: (hover) => describe(hover, primal)
  }));
}
