import {color} from "d3-color";
import {edgeWidth, meshPicture as cellsPicture, siteRadius, spacingOf} from "../../subjects/mesh/cells.js";
import {faultMarks, faultNames} from "../../subjects/mesh/faults.js";
import {scorecard as dualScorecard} from "../../subjects/mesh/scorecard.js";
import {measureDual} from "../../subjects/mesh/survey.js";
import {type Paint, palettes} from "../../draw/palette.js";
import type {Pen} from "../../draw/pen.js";
import type {Picture} from "../../draw/picture.js";
import {counted} from "../../draw/words.js";
import {InputError, checkChoice, checkObject, quote} from "../../models/input.js";
import type {Mesh} from "../../models/mesh/cell-mesh.js";
import {cellEdges, triangleEdges} from "../../models/mesh/edges.js";
import {DualMesh} from "../../models/mesh/mesh.js";
import {type Fault, checkBoxed, measureQuality} from "../../models/mesh/quality.js";
import {type Bounds, checkPoints, extentOf, padBounds, selectPoints} from "../../models/plane.js";

export interface MeshPictureOptions {
  title?: string;
  triangles?: boolean;
  corners?: boolean;
  mark?: Fault | "none";
  /** A cell's colour: one of the book's names, any CSS colour, or null for none. */
  fill?(site: number): string | null | undefined;
}

function paintOf(given: string): Paint {
  const paint = Object.hasOwn(palettes.light, given) ? given : color(String(given))?.formatHex();
  if (paint) return paint as Paint;
  throw new InputError(`fill gave ${quote(given)}; return a colour such as "site", "teal" or "#336699", or null`);
}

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

/** A mesh in an outline or on a torus has no list of edges, so each cell is traced. */
function edgesOf(mesh: Mesh): Float64Array {
  if (mesh instanceof DualMesh) return cellEdges(mesh);
  const ends: number[] = [];
  for (let site = 0; site < mesh.siteCount; site++) {
    for (const ring of mesh.pieces(site).flat())
      for (let at = 0; at < ring.length; at += 2) ends.push(ring.at(at - 2)!, ring.at(at - 1)!, ring[at], ring[at + 1]);
  }
  return Float64Array.from(ends);
}

export function meshPicture(mesh: Mesh, options: MeshPictureOptions = {}): Picture {
  if (typeof mesh?.polygon !== "function") throw new InputError(`mesh is ${quote(mesh)}; use what dualMesh returns`);
  const {title = "", triangles, corners, mark = "none", fill} = options;
  checkChoice("mark", mark, ["none", ...Object.keys(faultNames)]);
  const fills = fill ? fillsOf(mesh, fill) : [];
  const marks = mark === "none" ? null : faultMarks(checkBoxed(mesh), mark, measureQuality(mesh)[mark].found);
  const under = (pen: Pen, spacing: number): void => {
    for (const [paint, pieces] of fills) for (const rings of pieces) pen.shape(rings, {fill: paint});
    marks?.(pen, spacing);
  };
  const picture = cellsPicture(mesh, edgesOf(mesh), {
    title,
    corners,
    under,
    triangles: triangles ? triangleEdges(mesh) : null
  });
  return {...picture, summary: `${title || "A mesh"}: cells around ${counted(mesh.siteCount, "site")}.`};
}

/** `edges` holds pairs of sites, as `proximityGraph` gives them. */
export function pointPicture(
  points: ArrayLike<number>,
  {title = "", bounds, edges = []}: {title?: string; bounds?: Bounds; edges?: ArrayLike<number>} = {}
): Picture {
  checkPoints("points", points);
  const ends = selectPoints(points, edges);
  const note = counted(points.length / 2, "point") + (edges.length > 0 ? `, ${counted(edges.length / 2, "edge")}` : "");
  return {
    title,
    summary: `${title || "A scatter"}: ${note}.`,
    bounds: bounds ?? padBounds(extentOf(points), 0.04),
    describe: () => note,
    paint(pen) {
      const spacing = spacingOf(pen, points);
      pen.segments(ends, {stroke: "cell", width: edgeWidth(spacing)});
      pen.dots(points, {fill: "site", radius: 1.2 * siteRadius(spacing)});
    }
  };
}

/** The chapters' table of faults and shapes, with a column for each mesh. */
export function scorecard(meshes: Record<string, Mesh>): HTMLElement {
  const named =
    "siteCount" in checkObject("meshes", meshes, "{Mine: mesh}") ? {Mesh: meshes as unknown as Mesh} : meshes;
  return dualScorecard(Object.entries(named).map(([title, mesh]) => measureDual(title, checkBoxed(mesh))));
}
