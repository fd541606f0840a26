import {color} from "d3-color";
import {type Paint, palettes} from "../../draw/palette.js";
import type {Pen, Style} from "../../draw/pen.js";
import type {Hover, Picture} from "../../draw/picture.js";
import {counted, formatCount, rounded} from "../../draw/numbers.js";
import {type Sites, labelOf} from "../../formats/points/sites.js";
import {InputError, checkChoice, inFunction, quote} from "../../models/input.js";
import type {Mesh} from "../../models/mesh/cell-mesh.js";
import {type Vertices, circumcenter} from "../../models/mesh/centers.js";
import {cellEdges, triangleEdges} from "../../models/mesh/edges.js";
import {DualMesh} from "../../models/mesh/mesh.js";
import {type Fault, checkDualMesh, measureQuality} from "../../models/mesh/quality.js";
import {type Bounds, checkPoints, clamp, extentOf, padBounds, pointAt, selectPoints} from "../../models/plane.js";
import {polygonArea} from "../../models/polygon.js";
import {type AnyCells, type Cells, anyMeshOf, meshOf} from "./cells.js";
import {withCoast} from "./coast-picture.js";
import type {Coast} from "./coast.js";
import type {Dual} from "./duals.js";
import {FAULTS, faultNames, faultPainter} from "./faults.js";
import {distanceBetween} from "../geometry.js";

/** The typical distance between the sites in view, in pixels. Marks are sized by it. */
export function pixelSpacing({viewport}: Pen, points: ArrayLike<number>): number {
  return Math.sqrt((viewport.width * viewport.height) / (1 + viewport.countVisible(points)));
}

export function siteRadius(spacing: number): number {
  return clamp(0.22 * spacing ** 0.72, 0.45, 5);
}

export function edgeWidth(spacing: number): number {
  return clamp(0.18 * Math.sqrt(spacing), 0.3, 1.6);
}

/** Draws the circle through a triangle's vertices, unless they lie on a line. */
export function paintCircumcircle(pen: Pen, vertices: Vertices, style: Style): void {
  if (polygonArea(vertices) === 0) return;
  const center = circumcenter(...vertices);
  pen.circle(...center, distanceBetween(center, pointAt(vertices, 0)), style);
}

/** Options for {@link meshPicture}. */
export interface MeshPictureOptions {
  /** The words above the pane. By default there are none. */
  title?: string;
  /**
   * Whether to draw the Delaunay triangles too; by default false. Their edges may be given instead, as flat segments.
   */
  triangles?: boolean | Float64Array | null;
  /** Whether to draw a dot at each corner of the cells, where there is room; by default false. */
  corners?: boolean;
  /**
   * A kind of fault to mark away from the border; by default "none". The mesh must not be periodic or have an
   * outline.
   */
  mark?: Fault | "none";
  /**
   * Gives a cell's colour: a name from the palette such as "site", any CSS colour, or null for none. By default no cell
   * is filled.
   */
  fill?(site: number): string | null | undefined;
  /** The part of the mesh to show at first. It defaults to the mesh's bounds. */
  home?: Bounds;
  /** Paints marks of your own under the edges. `spacing` is the typical distance between sites, in pixels. */
  under?(pen: Pen, spacing: number): void;
  /** Paints marks of your own over the sites. `spacing` is as for `under`. */
  over?(pen: Pen, spacing: number): void;
  /**
   * Gives the name of a site, which is shown when its cell is pointed at. It defaults to "Site 0", "Site 1" and so on.
   */
  labelOf?(site: number): string;
  /** The unit that follows a cell's area, such as "km²". By default there is none. */
  areaUnit?: string;
  /** The line under the pane while nothing is pointed at. By default there is none. */
  note?: string;
  /** Whether to draw each cell as its own labelled shape, for an SVG that is to be edited; by default false. */
  separate?: boolean;
  /** The edges between cells as flat segments (x0, y0, x1, y1, …). By default they are computed from the mesh. */
  edges?: Float64Array;
}

/**
 * Returns a picture of the cells and sites of any mesh that `dualMesh` returns. Pointing at a cell shows its area and
 * its number of neighbours.
 *
 * ```js
 * const mesh = dualMesh(points, {bounds: [0, 0, 100, 100]});
 * myFigure.draw(meshPicture(mesh, {title: "Voronoi", fill: (site) => (mesh.area(site) > 50 ? "teal" : null)}));
 * ```
 */
export function meshPicture(mesh: Mesh, options: MeshPictureOptions = {}): Picture {
  return inFunction("meshPicture", () => {
    if (typeof mesh?.polygon !== "function") throw new InputError(`mesh is ${quote(mesh)}; use what dualMesh returns`);
    const {title = "", corners, mark = "none", fill, home, under, over, areaUnit = "", note = "", separate} = options;
    checkChoice("mark", mark, ["none", ...FAULTS]);
    const edges = options.edges ?? edgesOf(mesh);
    const triangles =
      options.triangles instanceof Float64Array ? options.triangles : options.triangles && triangleEdges(mesh);
    const fills = fill ? fillsOf(mesh, fill) : [];
    const paintFaults =
      mark === "none" ? null : faultPainter(checkDualMesh(mesh), mark, measureQuality(mesh)[mark].found);
    const labelOf = (site: number): string => options.labelOf?.(site) || `Site ${site}`;
    const siteOf = (hover: Hover | null): number => (hover && hover.item < mesh.siteCount ? hover.item : -1);
    return {
      title,
      home,
      bounds: mesh.bounds,
      summary: `${title || "A mesh"}: cells around ${counted(mesh.siteCount, "site")}. ${note}`.trim(),
      pick: (x, y) => mesh.find(x, y),
      describe(hover) {
        const site = siteOf(hover);
        if (site < 0) return note;
        const area = `${rounded(areaOfCell(mesh, site))} ${areaUnit}`.trim();
        return `${labelOf(site)}: ${counted(mesh.neighbors(site).length, "neighbour")}, area ${area}`;
      },
      paint(pen, hover) {
        const spacing = pixelSpacing(pen, mesh.points);
        const [width, radius, site] = [edgeWidth(spacing), siteRadius(spacing), siteOf(hover)];
        for (const [paint, pieces] of fills) for (const rings of pieces) pen.shape(rings, {fill: paint});
        paintFaults?.(pen, spacing);
        under?.(pen, spacing);
        if (site >= 0) pen.polygons(mesh.pieces(site).flat(), {fill: "highlight", opacity: 0.55});
        if (triangles) pen.segments(triangles, {stroke: "triangle", width: 0.6 * width});
        if (separate) {
          for (let each = 0; each < mesh.siteCount; each++)
            for (const [ring] of mesh.pieces(each)) pen.polygon(ring, {stroke: "cell", width}, labelOf(each));
        } else {
          pen.segments(edges, {stroke: "cell", width});
        }
        pen.rectangle(mesh.bounds, {stroke: "rule"});
        if (corners && spacing > 14) pen.dots(mesh.corners, {fill: "corner", radius: 0.75 * radius});
        // Among small cells the sites fade, or they would muddy the pattern of the edges.
        pen.dots(mesh.points, {fill: "site", radius, opacity: clamp((spacing - 4) / 8, 0.2, 1)});
        over?.(pen, spacing);
        if (site >= 0)
          pen.dots(pointAt(mesh.points, site), {fill: "site", stroke: "ink", width: 1.5, radius: radius + 2});
      }
    };
  });
}

/** In the plane, `mesh.area` would measure every cell, which stalls the page if there are many. */
function areaOfCell(mesh: Mesh, site: number): number {
  if ("sphere" in mesh) return mesh.area(site);
  return mesh
    .pieces(site)
    .flat()
    .reduce((sum, ring) => sum + polygonArea(ring), 0);
}

/** For a mesh that is periodic or has an outline, every side of every cell is listed. */
function edgesOf(mesh: Mesh): Float64Array {
  if (mesh instanceof DualMesh) return cellEdges(mesh);
  const ends: number[] = [];
  for (let site = 0; site < mesh.siteCount; site++) {
    for (const ring of mesh.pieces(site).flat())
      for (let at = 0; at < ring.length; at += 2) ends.push(ring.at(at - 2)!, ring.at(at - 1)!, ring[at], ring[at + 1]);
  }
  return Float64Array.from(ends);
}

/** Groups the pieces of the cells by their colour. */
function fillsOf(mesh: Mesh, fill: NonNullable<MeshPictureOptions["fill"]>): Map<Paint, Float64Array[][]> {
  const fills = new Map<Paint, Float64Array[][]>();
  for (let site = 0; site < mesh.siteCount; site++) {
    const given = fill(site);
    if (!given) continue;
    const paint = paintOf(given);
    if (!fills.has(paint)) fills.set(paint, []);
    fills.get(paint)!.push(...mesh.pieces(site));
  }
  return fills;
}

function paintOf(given: string): Paint {
  const paint = Object.hasOwn(palettes.light, given) ? given : color(String(given))?.formatHex();
  if (paint) return paint as Paint;
  throw new InputError(`fill gave ${quote(given)}; return a colour such as "site", "teal" or "#336699", or null`);
}

/** The picture of a mesh that a worker has prepared. */
export function cellPicture(cells: Cells, options: MeshPictureOptions): Picture {
  return meshPicture(meshOf(cells), {...options, edges: cells.edges});
}

/** Options for {@link dualPicture} and {@link dualPictures}. */
export interface DualPictureOptions extends Pick<MeshPictureOptions, "separate" | "over"> {
  /** Whether to draw the Delaunay triangles too; by default false. */
  triangles?: boolean;
  /** A kind of fault to mark, and to count under the pane; by default "none". */
  mark?: Fault | "none";
  /**
   * The sites of the mesh. Their `home` sets the first view, and their `labels` name the cells. By default neither is
   * used.
   */
  sites?: Pick<Sites, "home" | "labels" | "projection">;
  /** What the job `coastAround` gave for the sites, to draw behind them. By default there is no coast. */
  coast?: Coast | null;
}

/**
 * Returns a picture of a mesh that a job has built and measured. For a mesh of your own, use {@link meshPicture}.
 *
 * ```js
 * myFigure.draw(dualPicture(duals[0], {triangles: true, mark: "shortEdges"}));
 * ```
 */
export function dualPicture(dual: Dual<AnyCells>, options: DualPictureOptions = {}): Picture {
  const {triangles, mark = "none", sites = {}, separate, over} = options;
  const {title, cells, quality, leftOut} = dual;
  const {found, of} = quality[mark === "none" ? "cornersOutside" : mark];
  const count = `${formatCount(found.length)} of ${formatCount(of)}`;
  const scope = leftOut ? " (border left out)" : "";
  const strayCorners = of > 0 ? `${count} corners are outside their triangle${scope}` : "";
  const omission = leftOut ? `, leaving out ${counted(leftOut, "border cell")}` : "";
  const mesh = anyMeshOf(cells);
  const picture = meshPicture(mesh, {
    title,
    edges: cells.edges,
    home: sites.home,
    triangles: triangles && dual.triangles,
    corners: true,
    separate,
    over,
    under: mark === "none" ? undefined : faultPainter(mesh, mark, found),
    labelOf: (site) => labelOf(sites, site),
    areaUnit: "globe" in cells ? "km²" : sites.projection ? "km² on the map" : "",
    note: mark === "none" ? strayCorners : `${faultNames[mark]}: ${count}${omission}`
  });
  return withCoast(picture, options.coast);
}

/** Returns a {@link dualPicture} for each of the duals, all with the same options. */
export function dualPictures(duals: Dual<AnyCells>[], options?: DualPictureOptions): Picture[] {
  return duals.map((dual) => dualPicture(dual, options));
}

/** Options for {@link pointPicture}. */
export interface PointPictureOptions {
  /** The words above the pane. By default there are none. */
  title?: string;
  /** The area to show, as [x0, y0, x1, y1]. It defaults to the extent of the points, with a small margin. */
  bounds?: Bounds;
  /** Pairs of indices of points to join by lines, as `proximityGraph` returns them. By default there are none. */
  edges?: ArrayLike<number>;
}

/**
 * Returns a picture of flat points (x0, y0, x1, y1, …) as dots.
 *
 * ```js
 * myFigure.draw(pointPicture(scatterPoints(200, {bounds: SQUARE, method: "poisson"}), {title: "Poisson disc"}));
 * ```
 */
export function pointPicture(
  points: ArrayLike<number>,
  {title = "", bounds, edges = []}: PointPictureOptions = {}
): Picture {
  inFunction("pointPicture", () => checkPoints("points", points));
  const ends = selectPoints(points, edges);
  const note = counted(points.length / 2, "point") + (edges.length > 0 ? `, ${counted(edges.length / 2, "edge")}` : "");
  return {
    title,
    summary: `${title || "A scatter"}: ${note}.`,
    bounds: bounds ?? padBounds(extentOf(points), 0.04),
    describe: () => note,
    paint(pen) {
      const spacing = pixelSpacing(pen, points);
      pen.segments(ends, {stroke: "cell", width: edgeWidth(spacing)});
      pen.dots(points, {fill: "site", radius: 1.2 * siteRadius(spacing)});
    }
  };
}
