// Jobs that write files. They have a worker of their own, so that their libraries load only for a download.
import {zipSync} from "fflate";
import {windAsciiGrids, windTextureFiles} from "../../formats/wind/write.js";
import type {WindMap} from "../../models/wind/wind-map.js";

export {globeCsv, windCsv} from "../../formats/wind/write.js";

function zipped(files: Record<string, Uint8Array>): Blob {
  return new Blob([zipSync(files) as Uint8Array<ArrayBuffer>]);
}

export function gridsZip(map: WindMap): Blob {
  return zipped(windAsciiGrids(map));
}

export function textureZip(map: WindMap): Blob {
  return zipped(windTextureFiles(map));
}
