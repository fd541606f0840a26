// The cells of real sites, clipped to a real outline.
import {toGeoJson} from "../../formats/cells/features.js";
import type {Sites} from "../../formats/points/sites.js";
import {blobOf} from "../../kit/work/source.js";
import {InputError} from "../../models/input.js";
import type {ClippedMesh} from "../../models/mesh/clipped.js";
import type {CenterName} from "../../models/mesh/corners.js";
import {type DualMesh, buildMesh} from "../../models/mesh/mesh.js";
import {Outline} from "../../models/mesh/outline.js";
import {boundsAround, project} from "../../models/projection.js";
import {MappedMesh, mappedMesh} from "../../models/sphere/mapped.js";
import {type AnyCells, cellsOf, cutTo} from "../../subjects/mesh/cells.js";
import {type ChosenSites, readSource} from "../../subjects/mesh/jobs.js";

/** The outline to clip to, and the kind of cells. */
interface OutlineOptions {
  /** Flat rings of longitude and latitude, for sites with no `outline` of their own. A ring inside another is a hole. */
  rings?: number[][];
  /** Where each triangle puts its corner of the cells. */
  center: CenterName;
}

/** A mesh before and after it is clipped to an outline. For sites in degrees, areas are in km² on the ground. */
export interface ClippedCells {
  /** The cells in a box around the outline. */
  uncut: AnyCells;
  /** The projected outline. */
  rings: Float64Array[];
  /** The edges between the clipped cells, as flat segments. */
  edges: Float64Array;
  /** The number of sites with a cell and the area of the largest cell, before and then after clipping. */
  totals: {cells: number; largest: number}[];
}

function meshesOf(
  {points, projection, outline: own, outlineInDegrees}: Sites,
  {rings = [], center}: OutlineOptions
): {uncut: DualMesh | MappedMesh; cut: ClippedMesh | MappedMesh; outline: Outline} {
  if (!own && !projection)
    throw new InputError("these points are not in degrees, so give them an outline of their own");
  const outline = Outline.from(own ?? rings.map((ring) => project(projection!, Float64Array.from(ring))));
  const bounds = boundsAround(Float64Array.from(outline.extent), projection);
  const uncut = projection
    ? mappedMesh({points, bounds, projection}, {center, outlineInDegrees})
    : buildMesh(points, {bounds, center});
  return {uncut, cut: cutTo(uncut, outline), outline};
}

/** Clips the cells of the sites to an outline. Sites in degrees get their true cells on the sphere. */
export function cutCells(sites: Sites, options: OutlineOptions): ClippedCells {
  const {uncut, cut, outline} = meshesOf(sites, options);
  const totals = [uncut, cut].map((each) => {
    const areas = Array.from({length: each.siteCount}, (_, site) => each.area(site));
    return {cells: areas.filter((area) => area > 0).length, largest: areas.reduce((a, b) => Math.max(a, b), 0)};
  });
  const cells = uncut instanceof MappedMesh ? {globe: uncut.parts, edges: uncut.edges()} : cellsOf(uncut);
  return {uncut: cells, rings: outline.rings, edges: cut.edges(), totals};
}

/** Writes the cells of {@link cutCells} as GeoJSON, each with its row of the sites' file. */
export async function cutGeoJson(sites: ChosenSites, options: OutlineOptions): Promise<Blob> {
  const {source, projection, crs} = sites;
  const sheet = source && (await readSource(source));
  return blobOf(toGeoJson(meshesOf(sites, options).cut, {sheet, projection, crs}));
}
