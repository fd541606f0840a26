// The cells of real sites, clipped to a real outline.
import {toGeoJson} from "../../formats/cells/features.js";
import type {Sites} from "../../formats/points/sites.js";
import {InputError} from "../../models/input.js";
import {ClippedMesh} from "../../models/mesh/clipped.js";
import type {CenterName} from "../../models/mesh/corners.js";
import {buildMesh} from "../../models/mesh/mesh.js";
import {Outline} from "../../models/mesh/outline.js";
import {padBounds} from "../../models/plane.js";
import {project} from "../../models/projection.js";
import {type Cells, cellsOf} from "../../subjects/mesh/cells.js";
import {type ChosenSites, readSource} from "../../subjects/mesh/jobs.js";

/** The outline to clip to, and the kind of cells. */
interface OutlineOptions {
  /** Flat rings of longitude and latitude, for sites with no `outline` of their own. A ring inside another is a hole. */
  rings?: number[][];
  /** Where each triangle puts its corner of the cells. */
  center: CenterName;
}

/** A mesh before and after it is clipped to an outline. For sites in degrees, lengths are kilometres on the map. */
export interface ClippedCells {
  /** The cells in a box around the outline. */
  uncut: Cells;
  /** The projected outline. */
  rings: Float64Array[];
  /** The edges between the clipped cells, as flat segments. */
  edges: Float64Array;
  /** The number of sites with a cell and the area of the largest cell, before and then after clipping. */
  totals: {cells: number; largest: number}[];
}

function clippedMesh({points, projection, outline: own}: Sites, {rings = [], center}: OutlineOptions): ClippedMesh {
  if (!own && !projection)
    throw new InputError("these points are not in degrees, so give them an outline of their own");
  const outline = Outline.from(own ?? rings.map((ring) => project(projection!, Float64Array.from(ring))));
  return new ClippedMesh(buildMesh(points, {bounds: padBounds(outline.extent, 0.03), center}), outline);
}

/** Clips the cells of the sites to an outline. */
export function cutCells(sites: Sites, options: OutlineOptions): ClippedCells {
  const mesh = clippedMesh(sites, options);
  const totals = [mesh.uncut, mesh].map((each) => {
    const areas = Array.from(each.tour, (site) => each.area(site));
    return {cells: areas.filter((area) => area > 0).length, largest: areas.reduce((a, b) => Math.max(a, b), 0)};
  });
  return {uncut: cellsOf(mesh.uncut), rings: mesh.outline.rings, edges: mesh.edges(), totals};
}

/** Writes the cells of {@link cutCells} as GeoJSON, each with its row of the sites' file. */
export async function cutGeoJson(sites: ChosenSites, options: OutlineOptions): Promise<Blob> {
  const {source, projection, crs} = sites;
  const sheet = source && (await readSource(source));
  return new Blob([...toGeoJson(clippedMesh(sites, options), {sheet, projection, crs})]);
}
