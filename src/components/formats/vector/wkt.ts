// Well-known text, such as POINT (7.45 46.95): alone in a file, or in a column of a table.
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
    0
  );
}

/** Makes a feature of each row, whose properties are its other cells. */
export async function fromColumn({columns, rows, locate, ...layout}: Table, column: number): Promise<Features> {
  const {wktToGeoJSON} = await import("betterknown");
  let srid: string | undefined;
  const features = rows.map((cells) => {
    const [, code, text] = /^\s*(?:SRID=(\d+);)?(.*)$/is.exec(String(cells[column] ?? ""))!;
    srid ??= code;
    const others = columns.flatMap((name, each) => (each === column ? [] : [[name, cells[each]] as const]));
    return {type: "Feature", geometry: geometryOf(text.trim(), wktToGeoJSON), properties: Object.fromEntries(others)};
  });
  return {features, locate, crs: Number(srid) ? crsMember(`EPSG:${srid}`) : (layout.crs ?? null), layout};
}

function geometryOf(text: string, parse: (text: string) => unknown): unknown {
  try {
    return text === "" ? null : parse(text.replace(/\s+/g, " "));
  } catch {
    return {type: "unreadable well-known text"};
  }
}
