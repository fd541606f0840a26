// Excel workbooks.
import {InputError} from "../../models/input.js";
import {decode, withDecodeErrors} from "../file.js";
import type {OpenFile} from "../open.js";
import {type Lines, hasNamedCoordinates, tableOf} from "../points/header.js";
import {type Table, type TableOptions, checkTableSize, isBlank} from "../points/table.js";

/** The opening tag of a row, or of a cell that holds something, with its address. */
const ADDRESS = /<(?:\w+:)?(?:row\s[^<>]*?\br=["'](\d+)|c\s[^<>]*?\br=["']([A-Z]+)(\d+)[^<>]*[^/]>)/g;
const EXCEL_ROWS = 2 ** 20;

export async function readWorkbook(file: OpenFile, options: TableOptions): Promise<Table> {
  const {name, entries} = file;
  const parts = [...entries].filter(([path]) => /\.(xml|rels)$/.test(path));
  checkExtents(
    parts.map(([, bytes]) => bytes),
    name
  );
  const [{zipSync}, {default: readSheets}] = await Promise.all([import("fflate"), import("read-excel-file/universal")]);
  // The parser would unpack the archive again with no limit, so it is given the parts that have been checked.
  const stored = zipSync(Object.fromEntries(parts), {level: 0});
  const sheets = await withDecodeErrors(name, "an Excel workbook", () => readSheets(stored.buffer as ArrayBuffer));

  const filled = new Map(
    sheets.map(({sheet, data}) => [sheet, linesOf(data)] as const).filter(([, {rows}]) => rows.length > 0)
  );
  if (filled.size === 0) throw new InputError(`${name} is empty`);
  const names = [...filled.keys()];
  const shown = names.filter((each) => !isHidden(each, entries));
  const usual = [...shown, ...names].find((each) => hasNamedCoordinates(filled.get(each)!.rows)) ?? shown[0];
  const sheet = file.chooseLayer(names, usual);
  if (/formatCode="[^"]*(°|&quot;|\\) ?[SW]\b/.test(decode(entries.get("xl/styles.xml") ?? new Uint8Array())))
    file.warn(
      "some cells show S or W only through their format, which is not read; if so, say that they are south or west"
    );
  return tableOf(filled.get(sheet)!, file, options);
}

function isHidden(sheet: string, entries: OpenFile["entries"]): boolean {
  const tags = decode(entries.get("xl/workbook.xml")!).match(/<(\w+:)?sheet [^<>]*>/g) ?? [];
  return tags.some((tag) => tag.includes(`name="${sheet}"`) && /state="(very)?hidden"/i.test(tag));
}

/** The parser fills in every cell up to the furthest one, so one far cell could stand for billions. */
function checkExtents(parts: Uint8Array[], name: string): void {
  let cells = 0;
  for (const part of parts) {
    let [rows, columns] = [0, 0];
    for (const [, row = "0", letters = "", cellRow = "0"] of decode(part).matchAll(ADDRESS)) {
      if (Number(row) > EXCEL_ROWS) throw new InputError(`${name} has a row ${row}, which is past Excel's own limit`);
      rows = Math.max(rows, Number(cellRow));
      columns = Math.max(
        columns,
        [...letters].reduce((sum, letter) => 26 * sum + parseInt(letter, 36) - 9, 0)
      );
    }
    checkTableSize(name, rows, columns, (cells += rows * columns));
  }
}

function linesOf(data: unknown[][]): Lines {
  const numbers = data.flatMap((cells, row) => (cells.every(isBlank) ? [] : row + 1));
  // A table need not start in the first column.
  const left = numbers.reduce(
    (least, number) =>
      Math.min(
        least,
        data[number - 1].findIndex((cell) => !isBlank(cell))
      ),
    Infinity
  );
  // A time of day comes as one on Excel's day zero.
  const plain = (cell: unknown): unknown =>
    cell && typeof cell === "object"
      ? ((cell as Date).toJSON()?.replace(/^1899-12-30T|(T00:00:00)?\.000Z$/g, "") ?? null)
      : cell;
  return {rows: numbers.map((number) => data[number - 1].slice(left).map(plain)), numbers, unit: "row"};
}
