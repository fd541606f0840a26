import {toCsv} from "../formats/csv.js";
import type {Download} from "../kit/downloads.js";
import {toPairs} from "../models/polygon.js";

/** Offers a table as a CSV file. `file` has no extension. The rows are made only if the reader asks for the file. */
export function csvDownload(
  label: string,
  file: string,
  columns: readonly string[],
  rows: () => unknown[][]
): Download {
  return {label: `${label} (CSV)`, file: `${file}.csv`, make: () => toCsv({columns, rows: rows()})};
}

/**
 * Offers records as a CSV table whose columns are the first record's keys. `file` has no extension.
 *
 * ```js
 * race.offer(recordsDownload("Every lap", "laps", laps));
 * ```
 */
export function recordsDownload(label: string, file: string, records: readonly object[]): Download {
  return csvDownload(label, file, Object.keys(records[0] ?? {}), () => records.map(Object.values));
}

/** Offers flat points as a CSV table with the columns x and y. */
export function pointsDownload(label: string, file: string, points: ArrayLike<number>): Download {
  return csvDownload(label, file, ["x", "y"], () => toPairs(points));
}
