// The files that hold points or polygons. Each reader gives either a table or a list of GeoJSON features.
import {decodeText} from "../file.js";
import type {Purpose} from "../kinds.js";
import type {OpenFile} from "../open.js";
import {readDelimited} from "../points/delimited.js";
import {readJson} from "../points/json.js";
import type {Features, Table, TableOptions} from "../points/table.js";
import {readOsmosis, readTriangle, readTsplib} from "./numbered.js";

/** `shape` is the kind of geometry that is wanted: "Point" or "Polygon". */
export function readVector(
  file: OpenFile,
  options: TableOptions,
  purpose: Purpose,
  shape = "Point"
): Promise<Table | Features> {
  return file.readWith<Table | Features>(
    {
      ...tableReaders(options),
      json: () => readJson(file, shape),
      kml: async () => (await import("./xml.js")).readKml(file),
      gpx: async () => (await import("./xml.js")).readGpx(file),
      shapefile: async () => (await import("./shapefile.js")).readShapefile(file),
      wkt: async () => (await import("./wkt.js")).readWkt(file),
      triangle: readTriangle,
      unnamedTriangle: readTriangle,
      tsplib: readTsplib,
      osmosis: readOsmosis
    },
    purpose
  );
}

/** The kinds of file that may hold a table of anything. */
export function tableReaders(
  options: TableOptions
): Record<"table" | "json" | "xlsx", (file: OpenFile) => Promise<Table | Features>> {
  return {
    table: async (file) => readDelimited(decodeText(file.bytes, file.name), file, options),
    json: (file) => readJson(file),
    xlsx: async (file) => (await import("./xlsx.js")).readWorkbook(file, options)
  };
}
