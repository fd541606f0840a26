import type {CellFormat} from "../../formats/cells/write.js";
import type {Download} from "../../kit/downloads.js";
import {jobsOf} from "../../kit/work/jobs.js";
import {type NamedCenter, centerTitle} from "../../subjects/mesh/duals.js";
import type {ChosenSites} from "../../subjects/mesh/jobs.js";
import type {DualPictureOptions} from "../../subjects/mesh/pictures.js";

const jobs = jobsOf(() => import("./files.js"));

const FORMATS: Record<CellFormat, string> = {
  geojson: "cells (GeoJSON)",
  csv: "table (CSV)",
  json: "mesh (JSON)",
  obj: "mesh (OBJ)"
};

/**
 * Returns files for a figure's `offer`: the dual of each center as GeoJSON, CSV, JSON and OBJ, and an SVG with a
 * shape for each cell in view. The SVG is drawn with `options`. Give the centers in the order of their panes.
 *
 * ```js
 * myFigure.offer(...meshDownloads(sites, ["circumcenter", "centroid"], {triangles: true}));
 * ```
 */
export function meshDownloads(sites: ChosenSites, centers: NamedCenter[], options: DualPictureOptions): Download[] {
  const files = centers.flatMap((center) => {
    const title = centerTitle(center);
    const stem = title.toLowerCase().replace(/[^a-z0-9]+/g, "-");
    return (Object.keys(FORMATS) as CellFormat[]).map((format) => ({
      label: `${title} ${FORMATS[format]}`,
      file: `${stem}.${format}`,
      make: () => jobs.meshFile(format, sites, center)
    }));
  });
  return [
    {label: "Picture (SVG)", file: "picture.svg", make: (framing) => jobs.meshSvg(sites, centers, options, framing)},
    ...files
  ];
}
