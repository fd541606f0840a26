import {toCsv} from "../../formats/csv.js";
import type {Download} from "../../kit/downloads.js";
import type {GlobeGrid} from "../../models/wind/globe.js";
import type {WindMap} from "../../models/wind/wind-map.js";
import {modelNames} from "../../subjects/wind/marks.js";
import {jobs} from "./remote.js";
import type {Study} from "./study.js";

export function studyDownloads({flows, terrain}: Study): Download[] {
  return flows.flatMap(({model, map}) => [
    {label: `${modelNames[model]}: table (CSV)`, file: `${model}.csv`, make: () => jobs.tableFile(map, terrain)},
    {
      label: `${modelNames[model]}: grids (ESRI ASCII)`,
      file: `${model}-grids.zip`,
      make: () => jobs.zipFile(map, "windAsciiGrids")
    },
    {...textureDownload(map), label: `${modelNames[model]}: texture (PNG, JSON)`, file: `${model}-texture.zip`}
  ]);
}

export function textureDownload(map: WindMap): Download {
  return {label: "Texture (PNG, JSON)", file: "texture.zip", make: () => jobs.zipFile(map, "windTextureFiles")};
}

export function forecastDownload(grid: GlobeGrid): Download {
  return {label: "Wind grid (CSV)", file: "grid.csv", make: () => jobs.forecastFile(grid)};
}

/** The records' keys are the columns. */
export function recordsDownload(label: string, file: string, records: readonly object[]): Download {
  return {
    label: `${label} (CSV)`,
    file: `${file}.csv`,
    make: () => toCsv({columns: Object.keys(records[0]), rows: records.map(Object.values)})
  };
}
