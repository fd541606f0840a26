// Jobs: real sites, cut to a real outline.
import {type Cells, cellsOf} from "../../subjects/mesh/cells.js";
import {toGeoJson} from "../../formats/cells/features.js";
import type {Sites} from "../../formats/points/sites.js";
import {type LoadedSites, readSource} from "../../subjects/mesh/load-points.js";
import {ClippedMesh} from "../../models/mesh/clipped.js";
import type {CenterName} from "../../models/mesh/corners.js";
import {buildMesh} from "../../models/mesh/mesh.js";
import {Outline} from "../../models/mesh/outline.js";
import {padBounds} from "../../models/plane.js";
import {project} from "../../models/projection.js";

export interface Country {
  /** Flat rings of longitude and latitude. */
  rings: number[][];
  center: CenterName;
}

export interface CutCells {
  uncut: Cells;
  rings: Float64Array[];
  edges: Float64Array;
  /** How many sites have a cell, and the largest cell's area, before and after the cut. */
  tallies: {cells: number; largest: number}[];
}

function cutMesh({points, projection}: Sites, {rings, center}: Country): ClippedMesh {
  const outline = Outline.from(rings.map((ring) => project(projection!, Float64Array.from(ring))));
  return new ClippedMesh(buildMesh(points, {bounds: padBounds(outline.extent, 0.03), center}), outline);
}

export function cutCells(sites: Sites, country: Country): CutCells {
  const mesh = cutMesh(sites, country);
  const tallies = [mesh.uncut, mesh].map((each) => {
    const areas = Array.from(each.tour, (site) => each.area(site));
    return {cells: areas.filter((area) => area > 0).length, largest: areas.reduce((a, b) => Math.max(a, b), 0)};
  });
  return {uncut: cellsOf(mesh.uncut), rings: mesh.outline.rings, edges: mesh.edges(), tallies};
}

export async function cutGeoJson(sites: LoadedSites, country: Country): Promise<Blob> {
  return new Blob([
    ...toGeoJson(cutMesh(sites, country), {sheet: await readSource(sites.source), projection: sites.projection})
  ]);
}
