// What the headings say about an angle: which columns hold its other parts, and whether it is west or south.
import {type DecimalMark, isNumeric, readLeniently} from "../numbers.js";
import {type Coordinates, SAMPLE_ROWS, type Table, filledIn, headingOf, wordsOf} from "./table.js";

/** Longitude and latitude, with the words for them and for their two sides. */
export const AXES = [
  {
    own: /^(lo|long?|lng|longitud(e|ine)?)$/,
    letters: /^\W*([ns]?[ewo]|east|west)\W*$/i,
    heading: /^(e[wo]|[wo]e|ow|eastwest)$/,
    positive: /^(deg)?(e|east|este?|leste)$/,
    negative: /^(deg)?(w|west|oeste|ouest|ovest)$/,
    names: ["east", "west"]
  },
  {
    own: /^(la|lat|latitud(e|ine)?)$/,
    letters: /^\W*([ns][ewo]?|north|south)\W*$/i,
    heading: /^(ns|sn|northsouth)$/,
    positive: /^(deg)?(n|north|norte|nord)$/,
    negative: /^(deg)?(s|south|su[rdl])$/,
    names: ["north", "south"]
  }
];
export type Axis = (typeof AXES)[number];

const MINUTES = /^(m|mm|mins?|minut\w+|dm|decmin)$/;
const SECONDS = /^(s|ss|se[ckg]s?|se[ckg][ou]nd\w*)$/;
/** Other words that show that a column describes an angle, and does not hold it, as in "lat_error". */
const QUALIFIERS = /^(h|hem\w*|ref|dir|direction|sign|card|ns|ew|sn|we|indicator|err|error|std|accuracy)$/;

/** Whether a heading, such as "lat_min" or "LatitudeRef", is not that of the degrees themselves. */
export function isPartOfAngle(words: string[]): boolean {
  return words.length > 1 && words.some((word) => [MINUTES, SECONDS, QUALIFIERS].some((part) => part.test(word)));
}

/** A heading's words, with those in brackets and in a line of units. The marks for minutes and seconds count as words. */
function allWordsOf(table: Table, column: number): string[] {
  const heading = headingOf(table, column)
    .replace(/^column \d+/, "")
    .replace(/\((["″”]|'')\)/, " sec")
    .replace(/\(['′’]\)/, " min");
  return wordsOf(heading.replace(/[()[\]]/g, " "));
}

/** O means west in French, Spanish and Italian, whose headings say "longitud…". In German and Dutch it is east. */
export function isWest(letter: string, heading: string): boolean {
  return /w/i.test(letter) || (/o/i.test(letter) && /longitud/i.test(heading));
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

/** The columns that hold the rest of an angle. */
interface Parts {
  minutes?: number;
  seconds?: number;
  hemisphere?: number;
  /** A column that is headed as one of hemispheres, and holds something else. */
  unread?: number;
}

/**
 * Finds the parts of the longitude and of the latitude. One column of minutes may be a temperature's minimum, and one
 * column of W a wind's direction. So a column whose heading does not name its angle counts only if both angles have one.
 */
export function partsOf(table: Table, {x, y}: Coordinates): Parts[] {
  const both = [x, y].map((column, axis) => candidatesFor(table, column, AXES[axis]));
  const hasMinutes = both.every(({minutes}) => minutes !== undefined);
  const hasLetters = both.every(({beside}) => beside !== undefined);
  return both.map(({minutes, seconds, hemisphere, beside, unread}) => ({
    ...(hasMinutes ? {minutes, seconds} : {}),
    hemisphere: hemisphere ?? (hasLetters ? beside : undefined),
    unread
  }));
}

function candidatesFor(table: Table, column: number, axis: Axis): Parts & {beside?: number} {
  const others = [...table.columns.keys()].filter((each) => each !== column);
  const words = table.columns.map((_, each) => allWordsOf(table, each));
  const says = (each: number, pattern: RegExp): boolean => words[each].some((word) => pattern.test(word));
  const mostly = (each: number, fits: (cell: unknown) => boolean): boolean => {
    const cells = filledIn(table, each);
    return cells.length > 0 && cells.filter(fits).length >= 0.8 * cells.length;
  };
  const holdsLetters = (each: number): boolean => mostly(each, (cell) => axis.letters.test(String(cell)));
  // A part shares the angle's name, or follows it. Under a merged heading it has no name at all.
  const find = (part: RegExp, after: number): number | undefined =>
    others.find((each) => {
      const isNamed = says(each, axis.own)
        ? says(each, part)
        : each === after + 1 && (words[each].length === 0 || part.test(words[each].join("")));
      return isNamed && mostly(each, (cell) => Math.abs(readLeniently(cell)) <= 60);
    });

  const isWhole = filledIn(table, column).every((cell) => !(readLeniently(cell) % 1));
  // "lat_min" beside "lat_max" is the edge of a box.
  const isBox = others.some((each) => says(each, axis.own) && says(each, /^max(imum)?$/));
  const minutes = isWhole && !isBox ? find(MINUTES, column) : undefined;
  const seconds = minutes === undefined ? undefined : find(SECONDS, minutes);
  const isHeadedSo = (each: number): boolean => axis.heading.test(words[each].join("").replace(/indicator|ind$/, ""));
  return {
    minutes,
    seconds,
    hemisphere: others.find(
      (each) => (isHeadedSo(each) || says(each, axis.own) || says(each, /^(hemi|quad)/)) && holdsLetters(each)
    ),
    beside: [(seconds ?? minutes ?? column) + 1, column - 1].find(holdsLetters),
    unread: others.find(isHeadedSo)
  };
}

/** Whether a heading such as "Longitude (°W)" says that the numbers count toward the west or the south. */
export function countsBackward(table: Table, column: number, axis: Axis, mark: DecimalMark): boolean {
  const heading = headingOf(table, column);
  const says = (each: number, pattern: RegExp): boolean => allWordsOf(table, each).some((word) => pattern.test(word));
  const saysNegative = says(column, axis.negative) || (axis === AXES[0] && says(column, /^o$/) && isWest("o", heading));
  // "Longitude (- for W)" and "Lat (D M S)" have such a letter, but do not count toward the west or the south.
  if (!saysNegative || says(column, axis.positive) || /neg|minus|[([\s][-−]|\bm\W+s\b/i.test(heading)) return false;
  // "west_lon" beside "east_lon" is the edge of a box.
  if (table.columns.some((_, each) => says(each, axis.positive) && says(each, axis.own))) return false;
  // People often write the minus sign as well as the heading. Then most numbers are negative, and stay so.
  const negatives = table.rows.filter((cells) => readLeniently(cells[column], mark) < 0).length;
  return /pos|\+/i.test(heading) || 2 * negatives < table.rows.length;
}
