// Well-known text, such as POINT (7.45 46.95): alone in a file, or in a column of a table.
import {InputError} from "../../models/input.js";
import {crsMember} from "../crs/named.js";
import {countBreaks, decodeText} from "../file.js";
import type {OpenFile} from "../open.js";
import {type Features, type Table, checkTableSize} from "../points/table.js";

export function readWkt(file: OpenFile): Promise<Features> {
  const text = decodeText(file.bytes, file.name);
  checkTableSize(file.name, countBreaks(text, 0, text.length));
  // A long geometry may run over many lines, and so may a collection, whose members follow a comma or a bracket.
  const cells = text.trim().split(/(?<=[)Y] *)\n\s*(?=[a-z])/i);
  return fromColumn(
    {columns: ["geometry"], rows: cells.map((cell) => [cell]), locate: (row) => `geometry ${row + 1}`},
    0,
    file.name
  );
}

/** Makes a feature of each row, whose properties are its other cells. */
export async function fromColumn(
  {columns, rows, locate, ...layout}: Table,
  column: number,
  name: string
): Promise<Features> {
  const {wktToGeoJSON} = await import("betterknown");
  // An SRID of 0 means that the system is not known.
  let srid = 0;
  const features = rows.map((cells, row) => {
    const [, code, text] = /^\s*(?:SRID=(\d+);)?(.*)$/is.exec(String(cells[column] ?? ""))!;
    const own = Number(code ?? 0);
    srid ||= own;
    if (own && own !== srid)
      throw new InputError(
        `${name}, ${locate(row)}: its SRID is ${own}, but an earlier one is ${srid}; convert them all to one coordinate system`
      );
    const others = columns.flatMap((heading, each) => (each === column ? [] : [[heading, cells[each]] as const]));
    return {type: "Feature", geometry: geometryOf(text.trim(), wktToGeoJSON), properties: Object.fromEntries(others)};
  });
  return {features, locate, crs: srid ? crsMember(`EPSG:${srid}`) : (layout.crs ?? null), layout};
}

function geometryOf(text: string, parse: (text: string) => unknown): unknown {
  try {
    return text === "" ? null : parse(text.replace(/\s+/g, " "));
  } catch {
    return {type: "unreadable well-known text"};
  }
}
