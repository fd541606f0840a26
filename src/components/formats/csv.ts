import Papa from "papaparse";

export interface Sheet {
  columns: readonly string[];
  rows: readonly (readonly unknown[])[];
}

/** A first line such as "sep=;", which tells Excel the delimiter. The match leaves out the line break. */
export const DELIMITER_HINT = /^"?sep=(.).*/i;

/** Text that a spreadsheet would run as a formula. A plain negative number is safe, and should stay a number. */
const FORMULA = /^(?![+-]?\d+(?:[.,]\d+)?(?:e[+-]?\d+)?$)(?:\s*[=+\-@]|[\t\r])/i;

/** Starts with a byte-order mark, without which Excel misreads accents. */
export function toCsv({columns, rows}: Sheet): string {
  const flatten = (cell: unknown): unknown => (typeof cell === "object" && cell !== null ? JSON.stringify(cell) : cell);
  return `\uFEFF${Papa.unparse([columns, ...rows.map((row) => row.map(flatten))], {escapeFormulae: FORMULA})}\r\n`;
}

/** Gives blank names a number and repeated names a suffix, so that every column can be told apart. */
export function uniqueNames(names: readonly string[]): string[] {
  const taken = new Set<string>();
  const copies = new Map<string, number>();
  return names.map((given, column) => {
    const base = given.trim() || `column ${column + 1}`;
    let name = base;
    while (taken.has(name)) {
      copies.set(base, (copies.get(base) ?? 1) + 1);
      name = `${base} ${copies.get(base)}`;
    }
    taken.add(name);
    return name;
  });
}
