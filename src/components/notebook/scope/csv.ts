import {html} from "htl";
import {toCsv} from "../../formats/csv.js";
import {textButton} from "../../kit/buttons.js";
import {InputError, quote} from "../../models/input.js";
import {saveFile} from "../save.js";
import {type Row, columnsOf} from "./trials.js";

/** It saves the rows as they are when it is pressed. */
export function csvButton(rows: readonly Row[], name = "table.csv"): HTMLElement {
  if (!Array.isArray(rows)) throw new InputError(`rows is ${quote(rows)}; use a list of objects`);
  const plain = (value: unknown): unknown => (value instanceof Date ? value.toJSON() : value);
  const save = (): void => {
    const columns = columnsOf(rows);
    saveFile(name, toCsv({columns, rows: rows.map((row) => columns.map((column) => plain(row[column])))}));
  };
  return html`<span class="control cell-control">${textButton("Download CSV", save)}</span>`;
}
