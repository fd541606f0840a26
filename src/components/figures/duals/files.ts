// The files that a mesh can be saved as. Each is made in a worker, from the sites alone.
import {type Framing, exportSvg, ofShownPanes} from "../../draw/export.js";
import {type CellFormat, cellText} from "../../formats/cells/write.js";
import type {Sites} from "../../formats/points/sites.js";
import {blobOf} from "../../kit/work/source.js";
import {finish} from "../../models/progress.js";
import {meshOfSites} from "../../models/sphere/mapped.js";
import {type NamedCenter, surveySites} from "../../subjects/mesh/duals.js";
import {type ChosenSites, readSource} from "../../subjects/mesh/jobs.js";
import {type DualPictureOptions, dualPictures} from "../../subjects/mesh/pictures.js";

export async function meshFile(format: CellFormat, sites: ChosenSites, center: NamedCenter): Promise<Blob> {
  const {projection, crs, source} = sites;
  const sheet = source && (format === "geojson" || format === "csv") ? await readSource(source) : undefined;
  return blobOf(cellText(format, meshOfSites(sites, {center}), {sheet, crs, projection}, center));
}

export function meshSvg(sites: Sites, centers: NamedCenter[], options: DualPictureOptions, framing: Framing): Blob {
  // A hidden pane's mesh is not even built.
  const duals = finish(surveySites(sites, ofShownPanes(centers, framing)));
  const pictures = dualPictures(duals, {...options, sites, separate: true});
  return blobOf(exportSvg(pictures, {...framing, panes: undefined}, {digits: 3}));
}
