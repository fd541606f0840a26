// Angles that take more than one number: hemispheres in a heading or in a column, minutes, seconds and packed digits.
import {quote} from "../../models/input.js";
import {type DecimalMark, isNumeric, readLeniently} from "../numbers.js";
import type {OpenFile} from "../open.js";
import {type Coordinates, SAMPLE_ROWS, type Table, headingOf, isBlank, wordsOf} from "./table.js";

/** How to read longitudes and latitudes. By default each of these is worked out from the file. */
export interface AngleOptions {
  /** If true, every longitude is west. If false, each has the sign that its own cell gives it. */
  west?: boolean;
  /** If true, every latitude is south. If false, each has the sign that its own cell gives it. */
  south?: boolean;
  /**
   * Whether angles have minutes and seconds: in columns of their own, or packed into one number, as in 515056 for
   * 51°50′56″. By default packed numbers are read so only if a letter gives their hemisphere.
   */
  minutes?: boolean;
}

const AXES = [
  {
    own: /^(lo|long?|lng|longitude)$/,
    letters: /^\W*([ns]?[ew]|east|west)\W*$/i,
    pair: "ew",
    negative: "west",
    positive: "east",
    isNegative: /w/i
  },
  {
    own: /^(la|lat|latitude)$/,
    letters: /^\W*([ns][ew]?|north|south)\W*$/i,
    pair: "ns",
    negative: "south",
    positive: "north",
    isNegative: /^\W*s/i
  }
] as const;
type Axis = (typeof AXES)[number];

const PARTS = {
  minutes: /^(m|mm|mins?|minutes?|dm|decmin)$/,
  seconds: /^(s|ss|secs?|seconds?)$/,
  hemisphere: /^(h|hem|hemi|hemisphere|ref|dir|direction|sign|card|ns|ew|sn|we|indicator)$/
};
/** A letter or a sign, the digits, a fraction of the last two, and a letter. */
const PACKED = /^([NSEW+-]?) ?(\d{3,7})([.,]\d+)? ?([NSEW]?)$/i;

/** Whether a heading, such as "lat_min" or "LatitudeRef", is that of a part of an angle other than its degrees. */
export function isPartOfAngle(words: string[]): boolean {
  return words.length > 1 && words.some((word) => Object.values(PARTS).some((part) => part.test(word)));
}

/** Tells longitude from latitude by the letters in or after the cells, as in 47°22′N, 8°32′E, where no heading does. */
export function orderByLetters({rows}: Table, {x, y}: Coordinates): Coordinates | undefined {
  const sample = rows.slice(0, SAMPLE_ROWS).filter((cells) => isNumeric(cells[x]) && isNumeric(cells[y]));
  const lettersOf = (cells: unknown[], column: number): string =>
    /^\s*[NSEW]|[NSEW]\s*$/i.exec(String(cells[column]))?.[0] ?? String(cells[column + 1]);
  const isAlong = (column: number, {letters}: Axis): boolean =>
    sample.length > 0 && sample.every((cells) => letters.test(lettersOf(cells, column)));
  const [longitude, latitude] = AXES.map((axis) => [x, y].find((column) => isAlong(column, axis)));
  return longitude === undefined || latitude === undefined ? undefined : {x: longitude, y: latitude, geographic: true};
}

/** Gives a function for each axis that reads its angle from a row, and says which other cells it used. */
export function angleReaders(
  table: Table,
  {x, y}: Coordinates,
  mark: DecimalMark,
  options: AngleOptions,
  {warn}: OpenFile
): ((cells: unknown[]) => number)[] {
  const sample = table.rows.slice(0, SAMPLE_ROWS);
  const filled = (column: number): unknown[] => sample.map((cells) => cells[column]).filter((cell) => !isBlank(cell));
  const columns = [x, y];
  const parts = AXES.map((axis, i) => partsOf(table, columns[i], axis, filled));
  // A lone column of W beside a longitude may be a wind's direction. One beside each angle cannot.
  const areLettered = parts.every(({letters}) => letters !== undefined);
  const hasLetters =
    areLettered || columns.every((column) => filled(column).some((cell) => /[NSEW]/i.test(String(cell))));
  const packedParts = (options.minutes ?? hasLetters) ? packingOf(columns.map(filled), options.minutes === true) : 0;
  const isPacked = packedParts > 0;

  return AXES.map((axis, i) => {
    const column = columns[i];
    const {minutes, seconds} = options.minutes === false || isPacked ? ({} as Parts) : parts[i];
    const forced = i === 0 ? options.west : options.south;
    const hemisphere =
      forced === undefined ? (parts[i].hemisphere ?? (areLettered ? parts[i].letters : undefined)) : undefined;
    const used = [minutes, seconds, hemisphere].flatMap((part) =>
      part === undefined ? [] : quote(table.columns[part])
    );
    const {unread} = parts[i];
    if (unread !== undefined && hemisphere === undefined && forced === undefined)
      warn(
        `${quote(table.columns[unread])} does not hold ${axis.pair.toUpperCase().replace(/./, "$& or ")}, so it was not used; check the signs`
      );
    if (used.length > 0) warn(`${quote(table.columns[column])} was read together with ${used.join(" and ")}`);
    if (isPacked && options.minutes === undefined)
      warn(
        `${quote(table.columns[column])} was read as degrees${packedParts > 1 ? ", minutes and seconds" : " and minutes"} with nothing between them`
      );
    const isNegative = forced ?? (hemisphere === undefined && saysNegative(table, column, axis, mark));
    if (isNegative && forced === undefined)
      warn(`${quote(headingOf(table, column))} was read as degrees ${axis.negative}, as its heading says`);

    const partOf = (cells: unknown[], part?: number): number => {
      const value = part === undefined || isBlank(cells[part]) ? 0 : readLeniently(cells[part], mark);
      return Math.abs(value) <= 60 ? value : NaN;
    };
    return (cells) => {
      const whole = isPacked ? unpack(cells[column], packedParts) : readLeniently(cells[column], mark);
      const [first, second] = [partOf(cells, minutes), partOf(cells, seconds)];
      const letter = hemisphere === undefined ? "" : String(cells[hemisphere] ?? "");
      if (hemisphere !== undefined && whole > 0 && !axis.letters.test(letter)) return NaN;
      // Just west of Greenwich the degrees are zero, and the sign may stand on them or on the minutes.
      const hasSign = whole < 0 || Object.is(whole, -0) || first < 0 || second < 0;
      const size = Math.abs(whole) + Math.abs(first) / 60 + Math.abs(second) / 3600;
      return hasSign || isNegative || axis.isNegative.test(letter) ? -size : size;
    };
  });
}

/** How many pairs of digits follow the degrees: 1 for DDMM, 2 for DDMMSS, and 0 if the numbers are not packed. */
function packingOf([longitudes, latitudes]: unknown[][], isAsked: boolean): number {
  const digitsOf = (cells: unknown[]): number =>
    Math.max(0, ...cells.map((cell) => PACKED.exec(String(cell).trim())?.[2].length ?? 0));
  const [across, up] = [digitsOf(longitudes), digitsOf(latitudes)];
  // A latitude has two digits of degrees, so it shows how many more there are.
  const parts = up > 4 ? 2 : 1;
  const fit = (cells: unknown[], most: number): boolean =>
    cells.filter((cell) => Math.abs(unpack(cell, parts)) <= most).length >= 0.8 * cells.length;
  return up > 0 && (isAsked || (up > 3 && across >= up && fit(longitudes, 180) && fit(latitudes, 90))) ? parts : 0;
}

function unpack(cell: unknown, parts: number): number {
  const [, before, digits = "NaN", fraction = "", after] = PACKED.exec(String(cell).trim()) ?? [];
  const padded = digits.padStart(2 * parts + 1, "0");
  const last = Number(padded.slice(-2) + fraction.replace(",", "."));
  const [minutes, seconds] = parts > 1 ? [Number(padded.slice(-4, -2)), last] : [last, 0];
  const size = minutes < 60 && seconds < 60 ? Number(padded.slice(0, -2 * parts)) + minutes / 60 + seconds / 3600 : NaN;
  return /[SW-]/i.test(before + after) ? -size : size;
}

interface Parts {
  minutes?: number;
  seconds?: number;
  /** A column of letters whose heading says that they are hemispheres. */
  hemisphere?: number;
  /** A column that is headed as one of hemispheres, and holds something else. */
  unread?: number;
  /** A column of the right letters next to the angle, whatever its heading. */
  letters?: number;
}

/** Finds the columns that hold the rest of an angle: those that share its name, or that follow it. */
function partsOf(table: Table, column: number, axis: Axis, filled: (column: number) => unknown[]): Parts {
  const words = table.columns.map(wordsOf);
  const holdsLetters = (each: number): boolean =>
    filled(each).length > 0 &&
    10 * filled(each).filter((cell) => axis.letters.test(String(cell))).length >= 8 * filled(each).length;
  const find = (part: RegExp, after: number): number | undefined => {
    const isOwn = (each: string[]): boolean =>
      each.some((word) => axis.own.test(word)) && each.some((word) => part.test(word));
    const found = words.findIndex(
      (each, index) => index !== column && (isOwn(each) || (index === after + 1 && part.test(each.join(""))))
    );
    return found === -1 ? undefined : found;
  };
  const isWhole = (each: number): boolean => filled(each).every((cell) => !(readLeniently(cell) % 1));
  // "lat_min" beside "lat_max" is the edge of a box.
  const minutes = isWhole(column) && find(/^max(imum)?$/, -2) === undefined ? find(PARTS.minutes, column) : undefined;
  const second = minutes === undefined ? undefined : find(PARTS.seconds, minutes);
  const seconds = second === undefined || holdsLetters(second) ? undefined : second;

  const isHemisphere = (each: string[]): boolean =>
    [axis.pair, [...axis.pair].reverse().join(""), axis.positive + axis.negative].some(
      (pair) => each.join("").includes(pair) && each.join("").length <= pair.length + 9
    ) || each.some((word) => axis.own.test(word) || /^(hemi|quad)/.test(word));
  const hemisphere = words.findIndex((each, index) => isHemisphere(each) && holdsLetters(index));
  return {
    minutes,
    seconds,
    hemisphere: hemisphere === -1 ? undefined : hemisphere,
    unread: [...words.keys()].find((index) => words[index].join("") === axis.pair),
    letters: [(seconds ?? minutes ?? column) + 1, column - 1].find(holdsLetters)
  };
}

/** Whether a heading such as "Longitude (°W)" gives the sign of numbers that have none. */
function saysNegative(table: Table, column: number, {own, negative, positive}: Axis, mark: DecimalMark): boolean {
  const wordsIn = (each: number): string[] => wordsOf(headingOf(table, each).replace(/[()[\]]/g, " "));
  const says = (words: string[], side: string): boolean =>
    words.some((word) => word === side || word === side[0] || word === `deg${side[0]}`);
  const words = wordsIn(column);
  if (!says(words, negative) || says(words, positive) || words.some((word) => /^(neg|minus|d$|m$)/.test(word)))
    return false;
  // "west_lon" beside "east_lon" is the edge of a box.
  if (table.columns.some((_, each) => says(wordsIn(each), positive) && wordsIn(each).some((word) => own.test(word))))
    return false;
  return !table.rows.some((cells) => readLeniently(cells[column], mark) < 0);
}
