// The points and polygons of GeoJSON features, and the coordinate system that they are in.
import {quote} from "../../models/input.js";
import type {Crs} from "../../models/wind/georeference.js";
import {WGS84, checkCrs, crsMember, crsOfMember} from "../crs/named.js";
import {uniqueNames} from "../csv.js";
import {type Fields, isFields} from "../json.js";
import type {OpenFile} from "../open.js";
import {fromRecords} from "../points/json.js";
import {type Features, SAMPLE_ROWS, type Table, checkTableSize, isWkt} from "../points/table.js";
import {fromColumn} from "./wkt.js";

/** One feature's simple geometries, by type. Each is its nested lists of coordinates, which have not been checked. */
export interface Shapes {
  Point: unknown[];
  LineString: unknown[];
  Polygon: unknown[];
  record: Fields;
  place: string;
  /** Why it has no shape of the type that is wanted. */
  lack(wanted: string): string;
}

export function* shapesOf({features: roots, locate}: Features, name: string): Generator<Shapes> {
  const features = roots.flatMap((root) => (isFields(root) && Array.isArray(root.features) ? root.features : [root]));
  checkTableSize(name, features.length);
  for (const [index, item] of features.entries()) {
    const {type, geometry, properties, id} = isFields(item) ? item : ({} as Fields);
    const whole = type === "Feature" ? geometry : item;
    const shapes: Shapes = {
      Point: [],
      LineString: [],
      Polygon: [],
      record: {...(id === undefined ? {} : {id}), ...(isFields(properties) ? properties : {})},
      place: locate?.(index) ?? `feature ${index + 1}`,
      lack: (wanted) => (isFields(whole) ? `its geometry is ${quote(whole.type)}, not ${wanted}` : "it has no geometry")
    };
    // A collection may hold collections. Their members join the end of this list, and the loop goes on to them.
    const parts = [whole as Fields | undefined];
    for (const part of parts) {
      if (Array.isArray(part?.geometries)) {
        for (const member of part.geometries) parts.push(member);
        continue;
      }
      const [, isMany, simple] = /^(Multi)?(Point|LineString|Polygon)$/.exec(String(part?.type)) ?? [];
      const list = shapes[simple as "Point"];
      if (!part || !list) continue;
      if (!isMany) list.push(part.coordinates);
      else if (Array.isArray(part.coordinates)) for (const member of part.coordinates) list.push(member);
    }
    yield shapes;
  }
}

/** Turns a table into features if one of its columns is well-known text. */
export async function featuresIn(table: Table, name: string): Promise<Features | undefined> {
  const sample = table.rows.slice(0, SAMPLE_ROWS);
  const column = table.columns.findIndex((_, each) => sample.some((cells) => isWkt(cells[each])));
  return column === -1 ? undefined : fromColumn(table, column, name);
}

/** The coordinate system of a file or of the option `crs`, and the `crs` member by which GeoJSON would name it. */
export async function systemOf(
  member: unknown,
  option: string | undefined,
  {warn}: OpenFile
): Promise<{crs?: Crs; member?: unknown}> {
  if (option === undefined && (member === null || member === undefined)) return {};
  const crs = option === undefined ? await crsOfMember(member) : await checkCrs(option);
  if (!crs.definition)
    warn(
      `its coordinate system, ${quote(crs.name)}, is not known here, so its positions were read as ${crs.geographic ? "degrees" : "plain x and y"}`
    );
  if (crs === WGS84) return {crs};
  return {crs, member: option === undefined ? member : crsMember(crs.name.startsWith("EPSG:") ? crs.name : option)};
}

/** Whether a system is longitude and latitude in degrees. Some old French systems count in grads instead. */
export function isInDegrees({geographic, unit}: Crs): boolean {
  return geographic && unit === 1;
}

/** A row for each point, with its feature's properties and then its coordinates. */
export function pointTable(source: Features, geographic: (positions: unknown[][]) => boolean, file: OpenFile): Table {
  const {name, warnings} = file;
  const all = source.hasTracks ? [...shapesOf(source, name)] : undefined;
  const followsTracks = all?.every(({Point}) => Point.length === 0);
  if (followsTracks && all!.length > 0)
    file.warn("it has no waypoints, so the points of its tracks and routes were read");

  const positions: unknown[][] = [];
  const owners: Pick<Shapes, "record" | "place">[] = [];
  for (const {record, place, lack, ...shapes} of all ?? shapesOf(source, name)) {
    const own = followsTracks ? shapes.LineString.flat() : shapes.Point;
    if (own.length === 0) warnings.leaveOut(place, lack("a point"));
    checkTableSize(name, positions.length + own.length);
    for (const position of own) {
      positions.push(Array.isArray(position) ? position : []);
      owners.push({record, place});
    }
  }

  const isGeographic = geographic(positions);
  const axes = isGeographic ? ["longitude", "latitude"] : ["x", "y"];
  if (positions.some(({length}) => length > 2)) axes.push("z");
  const {columns, rows} = fromRecords(
    owners.map(({record}) => record),
    name
  );
  rows.forEach((row, i) => row.push(...axes.map((_, axis) => positions[i][axis])));
  return {
    delimiter: source.layout?.delimiter,
    header: source.layout?.header,
    columns: uniqueNames([...columns, ...axes]),
    rows,
    locate: (row) => owners[row].place,
    coordinates: {x: columns.length, y: columns.length + 1, geographic: isGeographic}
  };
}

/** Whether positions whose file names no coordinate system are degrees. A warning says what was assumed. */
export function assumeDegrees(positions: unknown[][], {warn}: OpenFile): boolean {
  const fits = positions.every(([x, y]) => !(Math.abs(x as number) > 360 || Math.abs(y as number) > 90));
  warn(
    `it names no coordinate system, so its positions were read as ${fits ? "longitude and latitude, which they fit" : "plain x and y"}`
  );
  return fits;
}
