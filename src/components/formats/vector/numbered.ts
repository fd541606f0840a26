// Three small formats that list numbers, for which there is no library: Triangle's, TSPLIB's and Osmosis's.
import {InputError, formatCount, quote} from "../../models/input.js";
import {countBreaks, decodeText} from "../file.js";
import {fromDegreesAndMinutes} from "../numbers.js";
import type {OpenFile} from "../open.js";
import {type Features, type Table, checkTableSize} from "../points/table.js";

interface Line {
  words: string[];
  number: number;
}

/** Reads a file a line at a time, leaving out comments and empty lines. */
class LineReader {
  private readonly lines: Line[];
  private at = 0;

  constructor(
    bytes: Uint8Array,
    private readonly name: string
  ) {
    const text = decodeText(bytes, name);
    // A polygon has a line for each vertex and one for each side.
    checkTableSize(name, countBreaks(text, 0, text.length) / 2);
    this.lines = text
      .split("\n")
      .map((line, index) => ({words: line.replace(/#.*/, "").match(/[^\s:]+/g) ?? [], number: index + 1}))
      .filter(({words}) => words.length > 0);
  }

  next(): Line | undefined {
    return this.lines[this.at++];
  }

  /** Takes the lines of a block, each of which must start with `width` numbers. */
  block(count: number, width: number, what: string): Line[] {
    const lines = this.lines.slice(this.at, (this.at += count));
    const bad = lines.find(
      ({words}) => words.length < width || words.slice(0, width).some((word) => !Number.isFinite(Number(word)))
    );
    if (bad)
      throw new InputError(
        `${this.name}, line ${bad.number}: ${quote(bad.words.join(" "))} should have ${width} numbers, as one of its ${what}`
      );
    if (lines.length !== count)
      throw new InputError(
        `${this.name} is truncated: it has ${formatCount(lines.length)} of its ${formatCount(count)} ${what}`
      );
    return lines;
  }
}

function tableOf(lines: Line[], columns: string[], geographic = false): Table {
  const rows = lines.map(({words}) => columns.map((_, column) => Number(words[column])));
  return {columns, rows, coordinates: {x: 1, y: 2, geographic}, locate: (row) => `line ${lines[row].number}`};
}

/** A .node file lists vertices. A .poly file goes on to list segments, and then a point within each hole. */
export function readTriangle(file: OpenFile): Table {
  const {name} = file;
  const own = new LineReader(file.bytes, name);
  const countsOf = (reader: LineReader): number[] => reader.block(1, 2, "counts")[0].words.map(Number);
  let [reader, counts] = [own, countsOf(own)];
  if (counts[0] === 0) {
    const nodes = file.beside("node");
    if (!nodes) throw new InputError(`${name} keeps its vertices in a .node file; give the two together`);
    counts = countsOf((reader = new LineReader(nodes, name)));
  }
  const [count, dimensions, attributes = 0, markers = 0] = counts;
  checkTableSize(name, count, attributes);
  const others = [
    ...Array.from({length: attributes}, (_, i) => `attribute ${i + 1}`),
    ...(markers ? ["boundary"] : [])
  ];
  const columns = ["vertex", ...["x", "y", "z"].slice(0, Math.max(2, dimensions)), ...others];
  const table = tableOf(reader.block(count, 3, "vertices"), columns);

  const rest = own.next();
  if (rest && /\.node$/i.test(file.path))
    throw new InputError(`${name}, line ${rest.number}: there are more vertices than the ${count} of its first line`);
  if (!rest || dimensions > 2) return table;
  const numbersOf = (lines: Line[]): number[][] => lines.map(({words}) => words.slice(1, 3).map(Number));
  const first = table.rows[0]?.[0] as number;
  const segments = numbersOf(own.block(Number(rest.words[0]), 3, "segments")).map((ends) =>
    ends.map((vertex) => vertex - first)
  );
  if (segments.flat().some((vertex) => !table.rows[vertex]))
    throw new InputError(`${name} has a segment that ends at a vertex that it does not list`);
  return {...table, segments, holes: numbersOf(own.block(Number(own.next()?.words[0] ?? 0), 3, "holes"))};
}

/** The problems of the travelling salesman library. */
export function readTsplib({bytes, name}: OpenFile): Table {
  const reader = new LineReader(bytes, name);
  const keys = new Map<string, string>();
  for (
    let line = reader.next();
    !/^(NODE_COORD|DISPLAY_DATA)_SECTION$/.test(line?.words[0] ?? "");
    line = reader.next()
  ) {
    if (!line) throw new InputError(`${name} is a TSPLIB problem that gives no positions, only distances`);
    keys.set(line.words[0], line.words[1]);
  }
  const count = Number(keys.get("DIMENSION"));
  if (!(count >= 0)) throw new InputError(`${name} is a TSPLIB problem with no DIMENSION`);
  const lines = reader.block(count, 3, "nodes");
  if (keys.get("EDGE_WEIGHT_TYPE") !== "GEO") return tableOf(lines, ["node", "x", "y"]);
  // Latitude comes first, and the digits after the point are minutes.
  const table = tableOf(lines, ["node", "longitude", "latitude"], true);
  return {
    ...table,
    rows: (table.rows as number[][]).map(([node, latitude, longitude]) => [
      node,
      fromDegreesAndMinutes(longitude),
      fromDegreesAndMinutes(latitude)
    ])
  };
}

/** The outlines by which OpenStreetMap is cut into regions: a name, and then rings that each close with END. */
export function readOsmosis({bytes, name}: OpenFile): Features {
  const reader = new LineReader(bytes, name);
  const polygons: number[][][][] = [];
  const next = (): string[] | null => {
    const line = reader.next();
    if (!line)
      throw new InputError(`${name} is neither a whole Osmosis polygon, which closes with END, nor a file of Triangle`);
    return line.words[0] === "END" ? null : line.words;
  };
  next();
  for (let title = next(); title; title = next()) {
    const ring: number[][] = [];
    for (let words = next(); words; words = next()) ring.push(words.map(Number));
    if (title[0].startsWith("!")) polygons.at(-1)?.push(ring);
    else polygons.push([ring]);
  }
  return {features: [{type: "MultiPolygon", coordinates: polygons}]};
}
