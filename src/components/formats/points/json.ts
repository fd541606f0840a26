// JSON, JSON Lines and GeoJSON.
import {InputError, quote} from "../../models/input.js";
import {uniqueNames} from "../csv.js";
import {countBreaks} from "../file.js";
import {namedPairs} from "./columns.js";
import {type Table, type Warnings, checkTableSize} from "./table.js";

type Fields = Record<string, unknown>;

/** Finding the place of a syntax error builds a tree of the whole text. */
const LONGEST_DIAGNOSED = 5_000_000;

/** Also matches JSON under a comment or a code fence, so that the error is reported as one in JSON. */
export function looksLikeJson(text: string): boolean {
  return /^\s*(?:(?:\/[/*]|```).*\n\s*)?(?:\{|\[\s*(?:[[{"\]\d-]|$))/.test(text);
}

export async function readJson(text: string, name: string, warnings: Warnings): Promise<Table> {
  const root = await parseJson(text, name);
  if (isGeoJson(root)) return fromGeoJson([root], root.crs, name, warnings);
  const items = Array.isArray(root) ? root : itemsWithin(root as Fields, name);
  checkTableSize(name, items.length);
  if (items.length === 0) throw new InputError(`${name} holds an empty list`);
  if (items.some(isGeoJson)) return fromGeoJson(items, undefined, name, warnings);
  const locate = (row: number): string => `item ${row + 1}`;
  return {...(items.some(isFields) ? fromRecords(items, name) : fromLists(items, name)), locate};
}

export async function parseJson(text: string, name: string): Promise<unknown> {
  try {
    return JSON.parse(text);
  } catch (error) {
    const lines = parseLines(text, name);
    if (lines) return lines;
    const line = await lineOfError(text, error as Error);
    throw notJson(name, line, error as Error);
  }
}

function notJson(name: string, line: number | undefined, {message}: Error): InputError {
  const cause = message.replace(/\s+/g, " ").replace(/ is not valid JSON$/, "");
  return new InputError(`${name}${line ? `, line ${line}` : ""}: this is not valid JSON (${cause})`);
}

/** Reads one value from each line, if the first line is a whole one. */
function parseLines(text: string, name: string): unknown[] | undefined {
  const values: unknown[] = [];
  for (const [index, line] of text.split("\n").entries()) {
    try {
      if (line.trim()) values.push(JSON.parse(line));
    } catch (error) {
      if (values.length === 0) return undefined;
      throw notJson(name, index + 1, error as Error);
    }
  }
  return values;
}

/** JSON.parse gives a position only for some errors, and only in some engines. */
async function lineOfError(text: string, error: Error): Promise<number | undefined> {
  const position =
    /position (\d+)/.exec(error.message)?.[1] ?? (/end of/i.test(error.message) ? text.trimEnd().length : null);
  if (position !== null) return countBreaks(text, 0, Number(position)) + 1;
  if (text.length > LONGEST_DIAGNOSED) return undefined;
  const {parse: diagnose} = await import("@humanwhocodes/momoa");
  try {
    diagnose(text);
  } catch (located) {
    return (located as {line?: number}).line;
  }
}

/** An object may be one record, hold a list for each column, or wrap the list of points. */
function itemsWithin(root: Fields, name: string): unknown[] {
  const keys = Object.keys(root);
  const lists = keys.filter((key) => Array.isArray(root[key]));
  if (namedPairs(lists).length > 0) {
    const length = Math.max(...lists.map((key) => (root[key] as unknown[]).length));
    checkTableSize(name, length, lists.length);
    return Array.from({length}, (_, row) =>
      Object.fromEntries(lists.map((key) => [key, (root[key] as unknown[])[row]]))
    );
  }
  if (namedPairs(keys).length > 0) return [root];
  const nested = lists.filter((key) => typeof (root[key] as unknown[])[0] === "object");
  const [only, ...others] = nested.length > 0 ? nested : lists;
  if (only !== undefined && others.length === 0) return root[only] as unknown[];
  throw new InputError(`${name} has the keys ${quote(keys)}; use GeoJSON, or one list of pairs or of records`);
}

function fromLists(items: unknown[], name: string): Pick<Table, "columns" | "rows"> {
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

function fromRecords(items: unknown[], name: string): Pick<Table, "columns" | "rows"> {
  const records = items.map((item) => (isFields(item) ? item : {}));
  const keys = new Set<string>();
  for (const record of records) for (const key in record) keys.add(key);
  checkTableSize(name, records.length, keys.size);
  const columns = [...keys];
  return {
    columns: uniqueNames(columns),
    rows: records.map((record) => columns.map((key) => (Object.hasOwn(record, key) ? record[key] : undefined)))
  };
}

function fromGeoJson(roots: unknown[], crs: unknown, name: string, warnings: Warnings): Table {
  const features = roots.flatMap((root) => (isFields(root) && Array.isArray(root.features) ? root.features : [root]));
  checkTableSize(name, features.length);
  const found: {position: unknown[]; record: Fields; feature: number}[] = [];
  features.forEach((item, feature) => {
    const {type, geometry, properties, id} = isFields(item) ? item : ({} as Fields);
    const shape = type === "Feature" ? geometry : item;
    const record = {...(id === undefined ? {} : {id}), ...(isFields(properties) ? properties : {})};
    const positions = positionsOf(shape);
    for (const position of positions) found.push({position: Array.isArray(position) ? position : [], record, feature});
    if (positions.length > 0) return;
    const reason = isFields(shape) ? `its geometry is ${quote(shape.type)}, not a point` : "it has no geometry";
    warnings.leaveOut(`feature ${feature + 1}`, reason);
  });

  const geographic = !crs || /CRS:?84|EPSG:+(4326|4269|4258)\b/i.test(JSON.stringify(crs));
  const axes = geographic ? ["longitude", "latitude"] : ["x", "y"];
  if (found.some(({position}) => position.length > 2)) axes.push("z");
  const {columns, rows} = fromRecords(
    found.map(({record}) => record),
    name
  );
  rows.forEach((row, i) => row.push(...axes.map((_, axis) => found[i].position[axis])));
  return {
    columns: uniqueNames([...columns, ...axes]),
    rows,
    locate: (row) => `feature ${found[row].feature + 1}`,
    coordinates: {x: columns.length, y: columns.length + 1, geographic},
    crs: geographic ? undefined : crs
  };
}

function positionsOf(geometry: unknown, nested = false): unknown[] {
  if (!isFields(geometry)) return [];
  const {type, coordinates, geometries} = geometry;
  if (type === "Point") return [coordinates];
  if (type === "MultiPoint" && Array.isArray(coordinates)) return coordinates;
  return Array.isArray(geometries) && !nested ? geometries.flatMap((member) => positionsOf(member, true)) : [];
}

function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function isGeoJson(value: unknown): value is Fields {
  return (
    isFields(value) &&
    "type" in value &&
    ["features", "geometry", "geometries", "coordinates"].some((key) => key in value)
  );
}
