import type {Layers} from "../../subjects/mesh/pictures.js";
import {type NamedCenter, titleOf} from "../../subjects/mesh/survey.js";
import type {Download} from "../../kit/downloads.js";
import type {SourcedSites} from "../../subjects/mesh/chosen-sites.js";
import {jobsOf} from "../../kit/work/jobs.js";
import type {MeshFormat} from "./files.js";

const jobs = jobsOf(() => import("./files.js"));

const FORMATS: Record<MeshFormat, string> = {
  geojson: "cells (GeoJSON)",
  csv: "table (CSV)",
  json: "mesh (JSON)",
  obj: "mesh (OBJ)"
};

/** The picture with a shape for every cell, and each dual in every format. */
export function meshDownloads(sites: SourcedSites, centers: NamedCenter[], layers: Layers): Download[] {
  const files = centers.flatMap((center) => {
    const title = titleOf(center);
    const stem = title.toLowerCase().replace(/[^a-z0-9]+/g, "-");
    return (Object.keys(FORMATS) as MeshFormat[]).map((format) => ({
      label: `${title} ${FORMATS[format]}`,
      file: `${stem}.${format}`,
      make: () => jobs.meshFile(format, sites, center)
    }));
  });
  return [
    {label: "Picture (SVG)", file: "picture.svg", make: (framing) => jobs.pictureFile(sites, centers, layers, framing)},
    ...files
  ];
}
