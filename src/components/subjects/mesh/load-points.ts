// Jobs: reading a large file takes seconds.
import {type PointFile, type PointOptions, readPoints} from "../../formats/points/read.js";
import {type Sites, toSites} from "../../formats/points/sites.js";
import {type Source, bytesOf} from "../../kit/work/source.js";

export {generateSites} from "./sites.js";

/** Enough to read a file again. Its rows are needed only for a download, and would be slow to send to the page. */
export interface PointSource extends Source {
  options?: PointOptions;
}

export interface LoadedSites extends Sites {
  source: PointSource;
  /** What was read, and how. */
  reading: Pick<PointFile, "columns" | "x" | "y" | "geographic" | "warnings">;
}

export async function readSource(source: PointSource): Promise<PointFile> {
  return readPoints(await bytesOf(source), source.name, source.options);
}

export async function loadSites(source: PointSource): Promise<LoadedSites> {
  const bytes = await bytesOf(source);
  const file = await readPoints(bytes, source.name, source.options);
  const {sites, warnings} = toSites(file);
  const {columns, x, y, geographic} = file;
  // A File stands for what is on the disk, which may change. A copy keeps later downloads true to the picture.
  const content = typeof source.content === "string" ? source.content : new Blob([bytes]);
  return {
    ...sites,
    source: {...source, content},
    reading: {columns, x, y, geographic, warnings: [...file.warnings, ...warnings]}
  };
}
