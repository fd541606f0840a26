// The files that a mesh can be saved as. Each is made in a worker, from the sites alone.
import {type Layers, dualPictures} from "../../subjects/mesh/pictures.js";
import {type NamedCenter, survey} from "../../subjects/mesh/survey.js";
import {type Framing, svgPlate} from "../../draw/plate.js";
import {type Provenance, cellSheet, toGeoJson} from "../../formats/cells/features.js";
import {toMeshJson, toObj} from "../../formats/cells/indexed.js";
import {toCsv} from "../../formats/csv.js";
import type {Sites} from "../../formats/points/sites.js";
import {blobOf} from "../../formats/blob.js";
import type {SourcedSites} from "../../subjects/mesh/chosen-sites.js";
import {readSource} from "../../subjects/mesh/load-points.js";
import {buildMesh} from "../../models/mesh/mesh.js";
import {finish} from "../../models/progress.js";

export type MeshFormat = "geojson" | "csv" | "json" | "obj";

export async function meshFile(format: MeshFormat, sites: SourcedSites, center: NamedCenter): Promise<Blob> {
  const {points, bounds, projection, source} = sites;
  const mesh = buildMesh(points, {bounds, center});
  if (format === "obj") return blobOf(toObj(mesh));
  if (format === "json") return new Blob([toMeshJson(mesh, {center, projection})]);
  const file = source && (await readSource(source));
  const provenance: Provenance = {sheet: file, crs: file?.crs, projection};
  return format === "csv" ? new Blob([toCsv(cellSheet(mesh, provenance))]) : blobOf(toGeoJson(mesh, provenance));
}

export function pictureFile(sites: Sites, centers: NamedCenter[], layers: Layers, framing: Framing): Blob {
  const pictures = dualPictures(finish(survey(sites, centers)), {...layers, sites, separate: true});
  return blobOf(svgPlate(pictures, framing, {digits: 3}));
}
