// Which two columns hold the coordinates.
import {InputError, checkChoice, quote} from "../../models/input.js";
import {isNumeric, readLeniently} from "../numbers.js";
import {type Coordinates, SAMPLE_ROWS, type Table, type Warnings, isBlank} from "./table.js";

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

/** "Stop_Lat (°N)" and "stopLat" both give stop and lat. */
function wordsOf(header: unknown): string[] {
  return String(header)
    .slice(0, 200)
    .replace(/\(.*?\)|\[.*?\]/g, " ")
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .split(/[^\p{L}]+/u)
    .filter(Boolean);
}

/** Every pair of columns that the headers name as coordinates: whole headers first, then words within them. */
export function namedPairs(headers: readonly unknown[]): Coordinates[] {
  // 47°N is a number, not a header that says north.
  const words = headers.map((header) => (isNumeric(header) ? [] : wordsOf(header)));
  const find = (pair: (typeof PAIRS)[number], candidates: string[][]): Coordinates[] => {
    const [x, y] = [pair.x, pair.y].map((pattern) =>
      candidates.findIndex((header) => header.some((word) => pattern.test(word)))
    );
    return x === -1 || y === -1 || x === y ? [] : [{x, y, geographic: pair.geographic}];
  };
  const wholes = words.map((header) => [header.join("")]);
  return [
    ...[...PAIRS, COMPASS_PAIR].flatMap((pair) => find(pair, wholes)),
    ...PAIRS.flatMap((pair) => find(pair, words))
  ];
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
  return {x, y, geographic: namedPairs([columns[x], columns[y]]).some((pair) => pair.geographic && pair.x === 0)};
}

function findColumns({columns, rows}: Table, name: string, warnings: Warnings): Coordinates {
  const hasNumbers = (column: number): boolean => rows.some((row) => isNumeric(row[column]));
  const pairs = namedPairs(columns);
  const named = pairs.find(({x, y}) => hasNumbers(x) && hasNumbers(y));
  if (named) {
    const isAlternative = (header: string, column: number): boolean =>
      column !== named.x && namedPairs([header, columns[named.y]]).some((pair) => pair.x === 0);
    const alternative = columns.find(isAlternative);
    if (alternative) warnings.add(`${describe(columns, named)}, though ${quote(alternative)} could be x too`);
    return named;
  }
  // Use the named columns anyway, so that the error shows what they hold instead of numbers.
  if (pairs.length > 0 && rows.length > 0 && wordsOf(columns[pairs[0].x]).length === 1) return pairs[0];

  const sample = rows.slice(0, SAMPLE_ROWS);
  const cellsOf = (column: number): unknown[] => sample.map((row) => row[column]).filter((cell) => !isBlank(cell));
  const numeric = [...columns.keys()].filter((column) => {
    const cells = cellsOf(column);
    return cells.length > 0 && 2 * cells.filter(isNumeric).length >= cells.length;
  });
  if (numeric.length < 2) {
    const found = columns.length > 8 ? [...columns.slice(0, 8).map(quote), "…"] : columns.map(quote);
    throw new InputError(`${name} needs two columns of numbers, such as x and y; its columns are ${found.join(", ")}`);
  }
  const [x, y] = numeric.slice(numeric.length > 2 && countsUp(cellsOf(numeric[0])) ? 1 : 0);
  const guess = {x, y, geographic: false};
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
