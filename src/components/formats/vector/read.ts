// The files that hold points or polygons. Each reader gives either a table or a list of GeoJSON features, and
// loads its library only when it is called.
import {decodeText} from "../file.js";
import type {Purpose} from "../kinds.js";
import type {OpenFile} from "../open.js";
import {readDelimited} from "../points/delimited.js";
import {readJson} from "../points/json.js";
import type {Features, Table, TableOptions} from "../points/table.js";
import {readOsmosis, readTriangle, readTsplib} from "./numbered.js";
import {readShapefile} from "./shapefile.js";
import {readWkt} from "./wkt.js";
import {readWorkbook} from "./xlsx.js";
import {readGpx, readKml} from "./xml.js";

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
      kml: readKml,
      gpx: readGpx,
      shapefile: readShapefile,
      wkt: readWkt,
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
    xlsx: (file) => readWorkbook(file, options)
  };
}
