// The shapes in which JSON holds a table: lists of pairs or records, lists of columns, and what pandas writes.
import type {Topology} from "topojson-specification";
import {InputError, quote} from "../../models/input.js";
import {uniqueNames} from "../csv.js";
import {decodeText} from "../file.js";
import {type Fields, isFields, parseJson} from "../json.js";
import type {OpenFile} from "../open.js";
import {readTopology} from "../vector/topojson.js";
import {namedPairs} from "./columns.js";
import {type Features, MAX_CELLS, SAMPLE_ROWS, type Table, checkTableSize} from "./table.js";

/** How many objects deep a list or a coordinate is looked for. */
const DEEPEST = 3;

type Cells = Pick<Table, "columns" | "rows" | "units">;

/** `shape` is the kind of geometry that is wanted, which decides between the objects of a TopoJSON file. */
export async function readJson(file: OpenFile, shape = "Point"): Promise<Table | Features> {
  const {bytes, name} = file;
  // JSON cannot be parsed in parts. But a comma follows nearly every value, so they can be counted first.
  if (bytes.length > 2 * MAX_CELLS)
    checkTableSize(
      name,
      1,
      1,
      bytes.reduce((commas, byte) => commas + Number(byte === 0x2c), 0)
    );
  return readValue(await parseJson(decodeText(bytes, name), name), file, shape);
}

export async function readValue(root: unknown, file: OpenFile, shape = "Point"): Promise<Table | Features> {
  if (isFields(root) && root.type === "Topology") return readTopology(root as unknown as Topology, file, shape);
  if (isGeoJson(root)) return {features: [root], crs: root.crs ?? undefined};
  const found = Array.isArray(root) ? root : tableWithin(root as Fields, file, DEEPEST);
  const locate = (row: number): string => `item ${row + 1}`;
  if (!Array.isArray(found)) return {...found, locate};
  checkTableSize(file.name, found.length);
  if (found.length === 0) throw new InputError(`${file.name} holds an empty list`);
  if (found.some(isGeoJson)) return {features: found};
  if (!found.some(isFields)) return {...fromLists(found, file.name), locate};

  const records = found.map((item) => (isFields(item) ? item : {}));
  const isNamed = (some: Fields[]): boolean => namedPairs(keysOf(some.slice(0, SAMPLE_ROWS))).length > 0;
  if (isNamed(records)) return {...fromRecords(records, file.name), locate};
  const member = keysOf(records.slice(0, SAMPLE_ROWS)).find((key) => records.some((record) => isGeoJson(record[key])));
  if (member)
    return {
      features: records.map(({[member]: geometry, ...properties}) => ({type: "Feature", geometry, properties})),
      locate
    };
  const flat = records.map((record) => flattened(record, DEEPEST));
  return {...fromRecords(isNamed(flat) ? flat : records, file.name), locate};
}

/** An object may be one record, hold the columns or the rows by name, or wrap the list of points. */
function tableWithin(root: Fields, file: OpenFile, depth: number): Cells | unknown[] {
  const {name} = file;
  const keys = Object.keys(root);
  // These are pandas' "split" layout, and the tables of an ERDDAP server.
  const [names, data, units] = [root.columns ?? root.columnNames, root.data ?? root.rows, root.columnUnits];
  if (Array.isArray(names) && Array.isArray(data) && data.every(Array.isArray) && !names.some(isFields)) {
    checkTableSize(name, data.length, names.length);
    return {
      columns: uniqueNames(names.map(String)),
      rows: data,
      units: Array.isArray(units) ? units.map((unit) => String(unit ?? "")) : undefined
    };
  }

  const lists = keys.filter((key) => Array.isArray(root[key]));
  const objects = keys.filter((key) => isFields(root[key]));
  const byColumn = [lists, objects].find((some) => namedPairs(some).length > 0);
  if (byColumn) {
    const columns = byColumn.map((key) => root[key] as Fields);
    checkTableSize(name, Object.keys(columns[0]).length, columns.length);
    const labels = keysOf(columns);
    checkTableSize(name, labels.length, columns.length);
    const rows = labels.map((label) =>
      columns.map((column) => (Object.hasOwn(column, label) ? column[label] : undefined))
    );
    // pandas numbers the rows unless they have names of their own.
    if (labels.every((label, row) => label === String(row))) return {columns: uniqueNames(byColumn), rows};
    return {columns: uniqueNames([...byColumn, "index"]), rows: rows.map((cells, row) => [...cells, labels[row]])};
  }
  if (namedPairs(keys).length > 0) return [root];

  const nested = lists.filter((key) => typeof (root[key] as unknown[])[0] === "object");
  const holdsPoints = (item: unknown): boolean =>
    isFields(item) && namedPairs(Object.keys(flattened(item, DEEPEST))).length > 0;
  const usual =
    nested.length > 1
      ? nested.find((key) => holdsPoints((root[key] as unknown[])[0]))
      : (nested[0] ?? (lists.length === 1 ? lists[0] : undefined));
  if (usual !== undefined) return root[file.chooseLayer(nested, usual)] as unknown[];
  if (objects.length === keys.length && keys.length > 1 && holdsPoints(root[keys[0]]))
    return keys.map((index) => ({index, ...(root[index] as Fields)}));
  const wrappers = objects.filter((key) => keys.length === 1 || Object.values(root[key] as Fields).some(Array.isArray));
  if (wrappers.length === 1 && depth > 1) {
    const inner = root[wrappers[0]] as Fields;
    return isGeoJson(inner) ? [inner] : tableWithin(inner, file, depth - 1);
  }
  throw new InputError(`${name} has the keys ${quote(keys)}; use GeoJSON, or one list of pairs or of records`);
}

function fromLists(items: unknown[], name: string): Cells {
  if (items.every((item) => typeof item === "number")) {
    if (items.length % 2) throw new InputError(`${name} lists ${items.length} numbers; each point needs an x and a y`);
    return {columns: ["x", "y"], rows: Array.from({length: items.length / 2}, (_, i) => items.slice(2 * i, 2 * i + 2))};
  }
  const rows = items.map((item) => (Array.isArray(item) ? (item as unknown[]) : [item]));
  if (namedPairs(rows[0]).length > 0) return {columns: uniqueNames(rows[0].map(String)), rows: rows.slice(1)};
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  checkTableSize(name, rows.length, width);
  return {columns: uniqueNames(Array<string>(width).fill("")), rows};
}

function keysOf(records: Fields[]): string[] {
  const keys = new Set<string>();
  for (const record of records) for (const key in record) keys.add(key);
  return [...keys];
}

export function fromRecords(records: Fields[], name: string): Cells {
  const columns = keysOf(records);
  checkTableSize(name, records.length, columns.length);
  return {
    columns: uniqueNames(columns),
    rows: records.map((record) => columns.map((key) => (Object.hasOwn(record, key) ? record[key] : undefined)))
  };
}

/** {place: {lat: 1}} becomes {"place.lat": 1}. */
function flattened(record: Fields, depth: number): Fields {
  return Object.fromEntries(
    Object.entries(record).flatMap(([key, value]) =>
      isFields(value) && depth > 1
        ? Object.entries(flattened(value, depth - 1)).map(([inner, cell]) => [`${key}.${inner}`, cell])
        : [[key, value]]
    )
  );
}

function isGeoJson(value: unknown): value is Fields {
  return (
    isFields(value) &&
    "type" in value &&
    ["features", "geometry", "geometries", "coordinates"].some((key) => key in value)
  );
}
