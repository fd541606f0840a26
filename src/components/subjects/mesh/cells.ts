import type {Mesh} from "../../models/mesh/cell-mesh.js";
import type {MeshParts} from "../../models/mesh/cells.js";
import {cellEdges} from "../../models/mesh/edges.js";
import {DualMesh} from "../../models/mesh/mesh.js";
import {type Bounds, clamp, pointAt} from "../../models/plane.js";
import {polygonArea} from "../../models/polygon.js";
import type {Pen} from "../../draw/pen.js";
import type {Picture} from "../../draw/picture.js";
import {counted, rounded} from "../../draw/words.js";

/** A mesh made ready to draw: plain data, which a worker can prepare. */
export interface Cells {
  parts: MeshParts;
  edges: Float64Array;
}

export function cellsOf(mesh: DualMesh): Cells {
  return {parts: mesh.parts, edges: cellEdges(mesh)};
}

const meshes = new WeakMap<Cells, DualMesh>();

/** Methods do not survive the trip from a worker; this gives them back. */
export function meshOf(cells: Cells): DualMesh {
  if (!meshes.has(cells)) meshes.set(cells, new DualMesh(cells.parts));
  return meshes.get(cells)!;
}

export interface CellOptions {
  title: string;
  home?: Bounds;
  /** The Delaunay edges, as segments, if they are to be shown. */
  triangles?: Float64Array | null;
  /** Whether to mark the corners, where there is room. */
  corners?: boolean;
  /** Painted under the edges, and over everything. `spacing` is the typical distance between sites, in pixels. */
  under?(pen: Pen, spacing: number): void;
  over?(pen: Pen, spacing: number): void;
  labelOf?(site: number): string;
  areaUnit?: string;
  /** The line under the pane while nothing is pointed at. */
  note?: string;
  /** Gives every cell a labelled shape of its own, for a file that is to be edited. */
  separate?: boolean;
}

export function cellPicture(cells: Cells, options: CellOptions): Picture {
  return meshPicture(meshOf(cells), cells.edges, options);
}

/** The typical distance between the sites in view, in pixels. Marks are sized by it. */
export function spacingOf({viewport}: Pen, points: ArrayLike<number>): number {
  return Math.sqrt((viewport.width * viewport.height) / (1 + viewport.countVisible(points)));
}

export function siteRadius(spacing: number): number {
  return clamp(0.22 * spacing ** 0.72, 0.45, 5);
}

export function edgeWidth(spacing: number): number {
  return clamp(0.18 * Math.sqrt(spacing), 0.3, 1.6);
}

/** Any kind of mesh, given the edges between its cells as segments. */
export function meshPicture(mesh: Mesh, edges: Float64Array, options: CellOptions): Picture {
  const {title, home, triangles, corners, under, over, areaUnit = "", note = "", separate} = options;
  const labelOf = (site: number): string => options.labelOf?.(site) || `Site ${site}`;
  return {
    title,
    home,
    bounds: mesh.bounds,
    summary: `${title}: cells around ${counted(mesh.siteCount, "site")}. ${note}`.trim(),
    pick: (x, y) => mesh.find(x, y),
    describe(hover) {
      const site = hover?.item ?? -1;
      if (site < 0 || site >= mesh.siteCount) return note;
      // Asking the mesh would have it measure every cell, which stalls the page if there are many.
      const size = mesh
        .pieces(site)
        .flat()
        .reduce((sum, ring) => sum + polygonArea(ring), 0);
      const area = `${rounded(size)} ${areaUnit}`.trim();
      return `${labelOf(site)}: ${counted(mesh.neighbors(site).length, "neighbour")}, area ${area}`;
    },
    paint(pen, hover) {
      const spacing = spacingOf(pen, mesh.points);
      const [width, radius] = [edgeWidth(spacing), siteRadius(spacing)];
      const site = hover && hover.item < mesh.siteCount ? hover.item : -1;

      under?.(pen, spacing);
      if (site >= 0) pen.polygons(mesh.pieces(site).flat(), {fill: "highlight", opacity: 0.55});
      if (triangles) pen.segments(triangles, {stroke: "triangle", width: 0.6 * width});
      if (separate) {
        for (let each = 0; each < mesh.siteCount; each++)
          pen.polygon(mesh.polygon(each), {stroke: "cell", width}, labelOf(each));
      } else {
        pen.segments(edges, {stroke: "cell", width});
      }
      pen.rectangle(mesh.bounds, {stroke: "rule"});
      if (corners && spacing > 14) pen.dots(mesh.corners, {fill: "corner", radius: 0.75 * radius});
      pen.dots(mesh.points, {fill: "site", radius, opacity: clamp(spacing / 8, 0.2, 1)});
      over?.(pen, spacing);
      if (site >= 0)
        pen.dots(pointAt(mesh.points, site), {fill: "site", stroke: "ink", width: 1.5, radius: radius + 2});
    }
  };
}
