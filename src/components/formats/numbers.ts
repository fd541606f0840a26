// Numbers as people and spreadsheets write them.

/** The sign between the whole part of a number and its fraction. */
export type DecimalMark = "." | ",";

const PLAIN = /^-?\d+(?:\.\d+)?$/;
const MINUS_SIGNS = /[\u2212\u2013]/g;
/** A sign, digits that may be grouped, a fraction and an exponent. In India, digits are grouped as in 12,34,567. */
const SPELLINGS: Record<DecimalMark, RegExp> = {
  ".": /^[+-]?(?=\.?\d)(?:\d*|[1-9]\d{0,2}([,'’\s])\d{3}(?:\1\d{3})*|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.\d*)?(?:e[+-]?\d+)?$/i,
  ",": /^[+-]?(?=,?\d)(?:\d*|[1-9]\d{0,2}([.'’\s])\d{3}(?:\1\d{3})*)(?:,\d+)?(?:e[+-]?\d+)?$/i
};
const GROUPING: Record<DecimalMark, RegExp> = {".": /[,'’\s]/g, ",": /[.'’\s]/g};
const LONGEST_NUMBER = 400;

/** A cell's value if it is a number written with this decimal mark; otherwise NaN. */
export function readNumber(cell: unknown, mark: DecimalMark): number {
  if (typeof cell === "number") return cell;
  if (typeof cell !== "string" || cell.length > LONGEST_NUMBER) return NaN;
  if (mark === "." && PLAIN.test(cell)) return Number(cell);
  const text = cell.normalize("NFKC").trim().replace(MINUS_SIGNS, "-");
  return SPELLINGS[mark].test(text) ? Number(text.replace(GROUPING[mark], "").replace(",", ".")) : NaN;
}

const PART = String.raw`(\d+(?:[.,]\d+)?)`;
/** Captures a sign or hemisphere, the degrees, minutes and seconds, and a hemisphere after them. */
const ANGLE = new RegExp(
  String.raw`^([NSEW+-])?\s?${PART}\s?(?:(?:[°º˚]|deg|d(?=\s?\d))\s?(?:${PART}\s?(?:['′’m]\s?(?:${PART}\s?(?:["″”]|''|′′|(?<=m\s?[\d.,]+)s)?\s?)?)?)?)?([NSEW])?$`,
  "i"
);
/** Without the marks, only a hemisphere's letter tells an angle from a time, a date or a grouped number. */
const BARE_ANGLE = new RegExp(
  String.raw`^(?=.*[NSEW])([NSEW])?\s?(\d{1,3})[ :-]${PART}(?:[ :-]${PART})?\s?([NSEW])?$`,
  "i"
);

/** Degrees written as 47.37°, 47.37 N, 47°22′12″N or 47 22 12 N; otherwise NaN. */
function readAngle(cell: unknown): number {
  if (typeof cell !== "string" || cell.length > LONGEST_NUMBER) return NaN;
  const text = cell.trim().replace(MINUS_SIGNS, "-");
  const match = ANGLE.exec(text) ?? BARE_ANGLE.exec(text);
  if (!match || (match[1] && match[5])) return NaN;
  const [degrees, minutes, seconds] = match.slice(2, 5).map((part = "0") => Number(part.replace(",", ".")));
  if (minutes >= 60 || seconds >= 60) return NaN;
  return (/[SW-]/i.test(match[1] ?? match[5] ?? "") ? -1 : 1) * (degrees + minutes / 60 + seconds / 3600);
}

/** Turns a number whose two digits after the point are minutes, such as 47.22 for 47°22′, into degrees. */
export function fromDegreesAndMinutes(value: number): number {
  return Math.trunc(value) + ((value % 1) * 100) / 60;
}

/** Reads a cell with the likelier mark, and with the other if that fails. */
export function readLeniently(cell: unknown, mark: DecimalMark = "."): number {
  const likely = readNumber(cell, mark);
  if (!Number.isNaN(likely)) return likely;
  const other = readNumber(cell, mark === "." ? "," : ".");
  return Number.isNaN(other) ? readAngle(cell) : other;
}

export function isNumeric(cell: unknown): boolean {
  return !Number.isNaN(readLeniently(cell));
}

/** The mark that a cell can only have been written with, as in 8,54 or 1,234.5. For 1,234 there is no telling. */
export function provenMark(cell: unknown): DecimalMark | undefined {
  if (typeof cell !== "string") return undefined;
  const [point, comma] = [!Number.isNaN(readNumber(cell, ".")), !Number.isNaN(readNumber(cell, ","))];
  return point === comma ? undefined : point ? "." : ",";
}

/** Whether a cell such as 1,234 or 1.234 is a different number under each decimal mark. */
export function isAmbiguous(cell: unknown): cell is string {
  return typeof cell === "string" && /^\s*[+\-\u2212\u2013]?[1-9]\d{0,2}[.,]\d{3}\s*$/.test(cell);
}
