// Jobs that write files. They have a worker of their own, so that their libraries load only for a download.
import {zipSync} from "fflate";
import {type WindRaster, type WindSettings, windRaster} from "../../formats/wind/raster.js";
import {toTiff} from "../../formats/wind/tiff.js";
import {windAsciiGrids, windTextureFiles} from "../../formats/wind/write.js";
import type {Terrain} from "../../models/wind/terrain.js";
import {type WindMap, sampleMap} from "../../models/wind/wind-map.js";

export {globeCsv, windCsv} from "../../formats/wind/write.js";

function zipped(files: Record<string, Uint8Array>): Blob {
  return new Blob([zipSync(files) as Uint8Array<ArrayBuffer>]);
}

function rasterOf(map: WindMap, terrain: Terrain, settings: WindSettings): WindRaster {
  return windRaster((x, y) => sampleMap(map, x, y), terrain, settings);
}

export async function geoTiff(map: WindMap, terrain: Terrain, settings: WindSettings): Promise<Blob> {
  return new Blob([await toTiff(rasterOf(map, terrain, settings))]);
}

export function gridsZip(map: WindMap, terrain: Terrain, settings: WindSettings): Blob {
  return zipped(windAsciiGrids(rasterOf(map, terrain, settings)));
}

export function textureZip(map: WindMap, terrain?: Terrain, settings?: WindSettings): Blob {
  return zipped(windTextureFiles(map, terrain, settings));
}
