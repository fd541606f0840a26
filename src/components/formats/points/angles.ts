// Reads angles that are more than a plain number: with a hemisphere elsewhere, with minutes and seconds, or packed.
import {quote} from "../../models/input.js";
import {type DecimalMark, fromDegreesAndMinutes, readLeniently} from "../numbers.js";
import type {OpenFile} from "../open.js";
import {AXES, countsBackward, isWest, partsOf} from "./angle-columns.js";
import {type Coordinates, type Table, filledIn, headingOf, isBlank} from "./table.js";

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

/** A letter or a sign, the digits, a fraction of the last two, and a letter. */
const PACKED = /^([NSEW+-]?) ?(\d{3,7})([.,]\d+)? ?([NSEW]?)$/i;

/** Gives a function for each axis that reads its angle from a row. Warnings say how each angle will be read. */
export function angleReaders(
  table: Table,
  chosen: Coordinates,
  mark: DecimalMark,
  options: AngleOptions,
  {warn}: OpenFile
): ((cells: unknown[]) => number)[] {
  const columns = [chosen.x, chosen.y];
  const samples = columns.map((column) => filledIn(table, column));
  const parts = partsOf(table, chosen);
  const hasLetters = samples.every(
    (cells, i) => parts[i].hemisphere !== undefined || cells.some((cell) => /[NSEW]/i.test(String(cell)))
  );
  const packing = (options.minutes ?? hasLetters) ? packingOf(samples, options.minutes === true) : 0;

  return AXES.map((axis, i) => {
    const column = columns[i];
    const heading = headingOf(table, column);
    const say = (how: string): void => warn(`${quote(heading)} was read ${how}`);
    const forced = [options.west, options.south][i];
    const {minutes, seconds} =
      options.minutes === false || packing ? {minutes: undefined, seconds: undefined} : parts[i];
    const {hemisphere, unread} = forced === undefined ? parts[i] : {hemisphere: undefined, unread: undefined};
    const isBackward = forced === undefined && hemisphere === undefined && countsBackward(table, column, axis, mark);
    const notation = options.minutes === false ? undefined : NOTATIONS.find(({pattern}) => pattern.test(heading));

    const used = [minutes, seconds, hemisphere].flatMap((part) =>
      part === undefined ? [] : quote(table.columns[part])
    );
    if (used.length > 0) say(`together with ${used.join(" and ")}`);
    if (packing && options.minutes === undefined)
      say(`as degrees${packing > 1 ? ", minutes and seconds" : " and minutes"} with nothing between them`);
    else if (notation) say(notation.words);
    if (isBackward) say(`as degrees ${axis.names[1]}, as its heading says`);
    if (unread !== undefined && hemisphere === undefined)
      warn(
        `${quote(table.columns[unread])} does not say ${axis.names.join(" or ")}, so it was not used; check the signs`
      );

    // Most files need none of this, and may have millions of rows.
    if (used.length === 0 && !packing && !notation && !isBackward && !forced)
      return (cells) => readDegrees(cells[column], mark);

    const partOf = (cells: unknown[], part?: number): number => {
      const value = part === undefined || isBlank(cells[part]) ? 0 : readLeniently(cells[part], mark);
      return Math.abs(value) <= 60 ? value : NaN;
    };
    return (cells) => {
      const written = packing ? readPacked(cells[column], packing) : readDegrees(cells[column], mark);
      const whole = notation && !packing ? notation.toDegrees(written) : written;
      const [minutePart, secondPart] = [partOf(cells, minutes), partOf(cells, seconds)];
      const letter = hemisphere === undefined ? "" : String(cells[hemisphere] ?? "");
      if (hemisphere !== undefined && whole > 0 && !axis.letters.test(letter)) return NaN;
      // Just west of Greenwich the degrees are zero, and the sign may stand on them or on the minutes.
      const hasSign = whole < 0 || Object.is(whole, -0) || minutePart < 0 || secondPart < 0;
      const hasNegativeLetter = i === 0 ? isWest(letter, heading) : /^\W*s/i.test(letter);
      const size = Math.abs(whole) + Math.abs(minutePart) / 60 + Math.abs(secondPart) / 3600;
      return forced || hasNegativeLetter || hasSign !== isBackward ? -size : size;
    };
  });
}

/** In a column that is known to hold angles, 47:22:12 and -33 27 36 are degrees, minutes and seconds too. */
function readDegrees(cell: unknown, mark: DecimalMark): number {
  const value = readLeniently(cell, mark);
  if (!Number.isNaN(value) || typeof cell !== "string") return value;
  const [, sign, unsigned] = /^\s*([-+]?)(.*)/s.exec(cell)!;
  return /^[\d\s:.,]+$/.test(unsigned) ? readLeniently(`${unsigned.trim()}${sign === "-" ? "S" : "N"}`) : NaN;
}

/** Other ways to write an angle as one number, which only a heading can announce. */
const NOTATIONS = [
  {pattern: /\brad(ians?)?\b|_rad$/i, words: "as radians", toDegrees: (value: number) => (value * 180) / Math.PI},
  {pattern: /d\.mmss/i, words: "with minutes and seconds after the point", toDegrees: fromDegreesMinutesAndSeconds},
  {pattern: /d\.mm\b/i, words: "with minutes after the point", toDegrees: fromDegreesAndMinutes}
];

/** How many pairs of digits follow the degrees: 1 for DDMM, 2 for DDMMSS, and 0 if the numbers are not packed. */
function packingOf([longitudes, latitudes]: unknown[][], isAsked: boolean): number {
  const digitsOf = (cells: unknown[]): number =>
    Math.max(0, ...cells.map((cell) => PACKED.exec(String(cell).trim())?.[2].length ?? 0));
  const [across, up] = [digitsOf(longitudes), digitsOf(latitudes)];
  // A latitude has two digits of degrees, so it shows how many more there are.
  const parts = up > 4 ? 2 : 1;
  const fit = (cells: unknown[], most: number): boolean =>
    cells.filter((cell) => Math.abs(readPacked(cell, parts)) <= most).length >= 0.8 * cells.length;
  return up > 0 && (isAsked || (up > 3 && across >= up && fit(longitudes, 180) && fit(latitudes, 90))) ? parts : 0;
}

function readPacked(cell: unknown, parts: number): number {
  const [, before, digits = "NaN", fraction = "", after] = PACKED.exec(String(cell).trim()) ?? [];
  const padded = digits.padStart(2 * parts + 1, "0");
  const last = Number(padded.slice(-2) + fraction.replace(",", "."));
  const [minutes, seconds] = parts > 1 ? [Number(padded.slice(-4, -2)), last] : [last, 0];
  const size = minutes < 60 && seconds < 60 ? Number(padded.slice(0, -2 * parts)) + minutes / 60 + seconds / 3600 : NaN;
  return /[SW-]/i.test(before + after) ? -size : size;
}

/** Calculators and surveyors write 47°22′12″ as 47.2212. */
function fromDegreesMinutesAndSeconds(value: number): number {
  const digits = Number((1e4 * value).toFixed(6));
  return Math.trunc(digits / 1e4) + (Math.trunc(digits / 100) % 100) / 60 + (digits % 100) / 3600;
}
