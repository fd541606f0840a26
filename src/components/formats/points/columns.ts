// Which two columns hold the coordinates.
import {InputError, checkChoice, quote} from "../../models/input.js";
import {uniqueNames} from "../csv.js";
import {isNumeric, readLeniently} from "../numbers.js";
import type {Warnings} from "../warnings.js";
import {isPartOfAngle, orderByLetters} from "./angle-columns.js";
import {type Coordinates, SAMPLE_ROWS, type Table, filledIn, wordsOf} from "./table.js";

/** Headers that name a pair, surest first. */
const PAIRS = [
  {
    x: /^(longitude|longitud|longitudine|lon|long|lng|decimallongitude|l(a|ae)ngengrad|lengtegraad)$/,
    y: /^(latitude|latitud|latitudine|lat|decimallatitude|breitengrad|breedtegraad)$/,
    geographic: true
  },
  {x: /^(x|xcoord|xcoordinate|coordx)$/, y: /^(y|ycoord|ycoordinate|coordy)$/, geographic: false},
  {x: /^(easting|eastings|rechtswert)$/, y: /^(northing|northings|hochwert)$/, geographic: false}
];

/** These are common words in names and addresses, so they count only as whole headers. */
const COMPASS_PAIR = {x: /^(east|e)$/, y: /^(north|n)$/, geographic: false};

/** The US Census writes INTPTLAT and INTPTLONG. */
const RUN_TOGETHER = {x: /^\w{3,}(long?|lng|longitude)$/, y: /^\w{3,}(lat|latitude)$/, geographic: true};

/**
 * Every pair of columns that the headers name as coordinates. Whole headers come first, and then words within them.
 * The lower a pair's `rank`, the surer it is.
 */
export function namedPairs(headers: readonly unknown[]): (Coordinates & {rank: number})[] {
  // 47°N is a number, not a header that says north.
  const words = headers.map((header) => (isNumeric(header) ? [] : wordsOf(header)));
  const wholes = words.map((header) => [header.join("")]);
  const degrees = words.map((header) => (isPartOfAngle(header) ? [] : header));
  const searches = [
    ...[...PAIRS, COMPASS_PAIR].map((pair) => ({pair, candidates: wholes})),
    {pair: PAIRS[0], candidates: degrees},
    ...PAIRS.map((pair) => ({pair, candidates: words})),
    {pair: RUN_TOGETHER, candidates: wholes}
  ];
  return searches.flatMap(({pair, candidates}, rank) => {
    const [x, y] = [pair.x, pair.y].map((pattern) =>
      candidates.findIndex((header) => header.some((word) => pattern.test(word)))
    );
    return x === -1 || y === -1 || x === y ? [] : [{x, y, geographic: pair.geographic, rank}];
  });
}

/** The surest of those pairs whose columns hold numbers. */
export function namedColumns({columns, rows}: Table): Coordinates | undefined {
  const hasNumbers = (column: number): boolean => rows.some((row) => isNumeric(row[column]));
  return namedPairs(columns).find(({x, y}) => hasNumbers(x) && hasNumbers(y));
}

export function chooseColumns(
  table: Table,
  wanted: {x?: string; y?: string},
  name: string,
  warnings: Warnings
): Coordinates {
  const {columns} = table;
  if (wanted.x === undefined && wanted.y === undefined) return table.coordinates ?? findColumns(table, name, warnings);
  const [x, y] = (["x", "y"] as const).map((axis) => columns.indexOf(checkChoice(axis, wanted[axis], columns)));
  if (x === y) throw new InputError(`x and y are both ${quote(columns[x])}; use two different columns`);
  if (table.coordinates?.x === x && table.coordinates.y === y) return table.coordinates;
  const geographic = namedPairs([columns[x], columns[y]]).some((pair) => pair.geographic && pair.x === 0);
  return {x, y, geographic: geographic || orderByLetters(table, {x, y, geographic})?.x === x};
}

function findColumns(table: Table, name: string, warnings: Warnings): Coordinates {
  const {columns, rows} = table;
  const pairs = namedPairs(columns);
  const named = namedColumns(table);
  if (named) {
    const isAlternative = (header: string, column: number): boolean =>
      column !== named.x &&
      !(named.geographic && isPartOfAngle(wordsOf(header))) &&
      namedPairs([header, columns[named.y]]).some((pair) => pair.x === 0);
    const alternative = columns.find(isAlternative);
    if (alternative && !/\(["'′″]\)/.test(alternative))
      warnings.add(`${describe(columns, named)}, though ${quote(alternative)} could be x too`);
    return named;
  }
  // Use the named columns anyway, so that the error shows what they hold instead of numbers.
  if (pairs.length > 0 && rows.length > 0 && wordsOf(columns[pairs[0].x]).length === 1) return pairs[0];

  const numeric = [...columns.keys()].filter((column) => {
    const cells = filledIn(table, column);
    return cells.length > 0 && 2 * cells.filter(isNumeric).length >= cells.length;
  });
  if (numeric.length < 2) {
    const found = columns.length > 8 ? [...columns.slice(0, 8).map(quote), "…"] : columns.map(quote);
    throw new InputError(`${name} needs two columns of numbers, such as x and y; its columns are ${found.join(", ")}`);
  }
  const startsWithRowNumbers = (columns[0] === "row name" && numeric[0] === 0) || countsUp(filledIn(table, numeric[0]));
  const [x, y] = numeric.slice(numeric.length > 2 && startsWithRowNumbers ? 1 : 0);
  const guess = orderByLetters(table, {x, y, geographic: false}) ?? {x, y, geographic: false};
  if (columns.length > 2) warnings.add(`no header names the coordinates, so ${describe(columns, guess)}`);
  return guess;
}

function describe(columns: string[], {x, y}: Coordinates): string {
  return `${quote(columns[x])} was read as x and ${quote(columns[y])} as y`;
}

/** Whether a column holds row numbers, which should not be taken for a coordinate. */
function countsUp(cells: unknown[]): boolean {
  const values = cells.map((cell) => readLeniently(cell));
  return values.length > 1 && values.every((value, row) => Number.isInteger(value) && value === values[0] + row);
}

const PLACE = /^(coord(inate)?s?|pos(ition)?|loc(ation)?|geo|point|gps|xy)$/;
const PAIR = /^\s*[([]?\s*(-?\d+\.\d+)\s*[,; ]\s*(-?\d+\.\d+)\s*[)\]]?\s*$/;

/** If one column holds both coordinates, as in "47.37, 8.54" or [8.54, 47.37], gives a table with a column for each. */
export function withPairSplit(table: Table, warnings: Warnings): Table {
  const {columns, rows} = table;
  const pairOf = (cell: unknown): unknown[] => (Array.isArray(cell) ? cell : (PAIR.exec(String(cell))?.slice(1) ?? []));
  const sample = rows.slice(0, SAMPLE_ROWS);
  const orderOf = (heading: string): string | undefined =>
    /(lat|lo?ng?)[a-z]*?(?:lo?ng?|lat)/.exec(wordsOf(heading).join(""))?.[1];
  const column = columns.findIndex(
    (heading, each) =>
      (orderOf(heading) || wordsOf(heading).some((word) => PLACE.test(word))) &&
      sample.some((cells) => pairOf(cells[each]).filter(isNumeric).length >= 2)
  );
  if (column === -1) return table;

  const said = orderOf(columns[column]);
  const isLatitudeFirst = said ? said === "lat" : !sample.some((cells) => Array.isArray(cells[column]));
  const fits = ([first, second]: unknown[]): boolean =>
    !(
      Math.abs(Number(isLatitudeFirst ? first : second)) > 90 ||
      Math.abs(Number(isLatitudeFirst ? second : first)) > 360
    );
  const geographic = said !== undefined || sample.every((cells) => fits(pairOf(cells[column])));
  // Lists follow GeoJSON's order, and text follows that of web maps.
  const axes = !geographic ? ["x", "y"] : isLatitudeFirst ? ["latitude", "longitude"] : ["longitude", "latitude"];
  if (!said) warnings.add(`${quote(columns[column])} was read as ${axes.join(" and then ")}`);
  const [x, y] = axes[0] === "latitude" ? [columns.length + 1, columns.length] : [columns.length, columns.length + 1];
  return {
    ...table,
    columns: uniqueNames([...columns, ...axes]),
    rows: rows.map((cells) => [...columns.map((_, each) => cells[each]), ...pairOf(cells[column]).slice(0, 2)]),
    usualLength: undefined,
    coordinates: {x, y, geographic}
  };
}
