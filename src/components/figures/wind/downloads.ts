import {writeWindSave} from "../../formats/wind/save.js";
import type {Download} from "../../kit/downloads.js";
import {jobsOf} from "../../kit/work/jobs.js";
import type {GlobeGrid} from "../../models/wind/globe.js";
import type {WindMap} from "../../models/wind/wind-map.js";
import {modelNames} from "../../subjects/wind/marks.js";
import type {OpenedSave} from "./resolution.js";
import type {Study} from "./study.js";

const files = jobsOf(() => import("./files.js"));

/** Offers each model's wind as a GeoTIFF, as a CSV table, as ESRI ASCII grids and as a texture. */
export function studyDownloads({flows, terrain, settings: shared}: Study): Download[] {
  return flows.flatMap(({model, map}) => {
    const [title, settings] = [modelNames[model], {model, ...shared}];
    return [
      {label: `${title}: map (GeoTIFF)`, file: `${model}.tif`, make: () => files.geoTiff(map, terrain, settings)},
      {label: `${title}: table (CSV)`, file: `${model}.csv`, make: () => files.windCsv(map, terrain, settings)},
      {
        label: `${title}: grids (ESRI ASCII)`,
        file: `${model}-grids.zip`,
        make: () => files.gridsZip(map, terrain, settings)
      },
      {
        label: `${title}: texture (PNG, JSON)`,
        file: `${model}-texture.zip`,
        make: () => files.textureZip(map, terrain, settings)
      }
    ];
  });
}

/** Offers a wind map as a zip file of a PNG texture and the JSON that describes it. */
export function textureDownload(map: WindMap): Download {
  return {label: "Texture (PNG, JSON)", file: "texture.zip", make: () => files.textureZip(map)};
}

/** Offers a forecast's grid as a CSV table. */
export function forecastDownload(grid: GlobeGrid): Download {
  return {label: "Wind grid (CSV)", file: "grid.csv", make: () => files.globeCsv(grid)};
}

/** Offers a save in version 2, and as it is if it is in version 1. */
export function saveDownloads({bytes, version, map}: OpenedSave): Download[] {
  const current = {label: "Save, version 2", file: "v2.wind", make: () => new Blob([writeWindSave(map)])};
  return version === 1
    ? [{label: "Save, version 1", file: "v1.wind", make: () => new Blob([bytes])}, current]
    : [current];
}
