// CSV, TSV and space-separated text.
import Papa from "papaparse";
import {InputError, quote} from "../../models/input.js";
import {DELIMITER_HINT} from "../csv.js";
import {countBreaks} from "../file.js";
import {isNumeric} from "../numbers.js";
import type {OpenFile} from "../open.js";
import {type Lines, SPACE, hasNamedCoordinates, holdsPoint, tableOf} from "./header.js";
import {SAMPLE_ROWS, type Table, type TableOptions, checkTableSize, isBlank} from "./table.js";

/** A comma or a space can also stand inside a number, so they come last. */
const DELIMITERS = ["\t", ";", "|", ",", SPACE];
const SAMPLE_LENGTH = 65_536;

export function readDelimited(whole: string, file: OpenFile, options: TableOptions): Table {
  const {name} = file;
  // Excel's hint is removed but its line break stays, so that the line numbers do not change.
  const [hint = "", declared] = DELIMITER_HINT.exec(whole) ?? [];
  const text = whole.slice(hint.length);
  const sample = text.slice(0, SAMPLE_LENGTH);
  const delimiter = options.delimiter ?? declared ?? findDelimiter(sample, file);

  // Counting lines takes no memory, so a file that is plainly too large is refused before any of it is kept.
  const widths = split(sample, delimiter)
    .rows.map(({length}) => length)
    .sort((a, b) => a - b);
  checkTableSize(name, countFilledLines(text) - SAMPLE_ROWS, widths[(widths.length - 1) >> 1]);
  const lines = split(text, delimiter, (rows, cells) =>
    checkTableSize(name, rows - SAMPLE_ROWS, 1, cells - SAMPLE_LENGTH)
  );
  if (lines.brokenQuote !== undefined) {
    const advice = 'close it, and write a quotation mark inside a cell as ""';
    throw new InputError(`${name}, line ${lines.brokenQuote}: a quoted cell does not end properly; ${advice}`);
  }
  return tableOf(lines, file, options);
}

/** Counts the lines that have a digit. */
function countFilledLines(text: string): number {
  let count = 0;
  for (const filled = /\d[^\n]*/g; filled.test(text);) count++;
  return count;
}

/**
 * The separator under which a header names the coordinates, or else the one that leaves two numbers on the most lines.
 * Papa Parse's own guess trips over decimal commas.
 */
function findDelimiter(sample: string, {warn}: OpenFile): string {
  const all = DELIMITERS.map((delimiter) => {
    const rows = split(sample, delimiter).rows.slice(0, SAMPLE_ROWS);
    const cells = rows.flat();
    return {
      delimiter,
      isNamed: hasNamedCoordinates(rows),
      withPoints: rows.filter(holdsPoint).length,
      divided: rows.filter((row) => row.length > 1).length,
      numericShare: cells.filter(isNumeric).length / cells.length
    };
  });
  const trials = all.some(({isNamed}) => isNamed) ? all.filter(({isNamed}) => isNamed) : all;
  const score = trials.some((trial) => trial.withPoints > 0) ? "withPoints" : "divided";
  const best = Math.max(...trials.map((trial) => trial[score]));
  const [first, second] = trials.filter((trial) => trial[score] >= 0.9 * best);
  if (first.delimiter === "," && second?.numericShare > first.numericShare) return SPACE;
  const rival =
    !first.isNamed && first.numericShare < 1 && first.withPoints > 0 && second?.divided > 0 && second.delimiter;
  if (rival && rival !== SPACE && second.numericShare >= first.numericShare)
    warn(`its cells were cut at ${quote(first.delimiter)}, though ${quote(rival)} could be the delimiter too`);
  return first.delimiter;
}

/** Leaves out empty rows. `check` is called after each row, with the numbers of rows and cells so far. */
function split(
  given: string,
  delimiter: string,
  check?: (rows: number, cells: number) => void
): Lines & {brokenQuote?: number} {
  const lines: Required<Lines> & {brokenQuote?: number} = {rows: [], numbers: [], starts: [], unit: "line", delimiter};
  let cellCount = 0;
  const keep = (cells: string[], line: number, start: string): void => {
    if (cells.every(isBlank)) return;
    lines.rows.push(cells);
    lines.numbers.push(line);
    lines.starts.push(start);
    check?.(lines.rows.length, (cellCount += cells.length));
  };
  if (delimiter === SPACE) {
    given.split("\n").forEach((line, index) => keep(splitAtSpaces(line), index + 1, line.trimStart()[0]));
    return lines;
  }
  // A quotation mark opens a cell only as its first letter, but some programs put a space after each comma.
  const isSpaced =
    delimiter === "," && /(^|[^"]), +"[^",]/m.test(given.slice(0, SAMPLE_LENGTH).replace(/(^|,)"[^"]*"/gm, "$1_"));
  const text = isSpaced ? given.replace(/(?<=^|,) *("[^"]*(?:""[^"]*)*")(?= *(?:,|$))/gm, "$1") : given;
  let [line, cursor] = [1, 0];
  Papa.parse<string[]>(text, {
    delimiter,
    newline: "\n",
    step({data, errors, meta}) {
      if (errors.some((error) => error.type === "Quotes")) lines.brokenQuote ??= line;
      keep(data, line, text[cursor]);
      line += countBreaks(text, cursor, meta.cursor);
      cursor = meta.cursor;
    }
  });
  return lines;
}

/** Keeps quoted text together, and a unit such as (m) with its header. A comment sign before a header is dropped. */
function splitAtSpaces(line: string): string[] {
  const cells = line.replace(/^\s*[#%]+(?=\s*\p{L})/u, "").match(/"[^"]*"|\S+(?: [([]\S{1,20}[)\]])?/g) ?? [];
  return cells.map((cell) => cell.replace(/^"(.*)"$/, "$1"));
}
