import {html} from "htl";

export interface Row {
  name: string;
  cells: string[];
  marked?: boolean;
}

/** Rows of measures under a heading for each column. It scrolls sideways if it must, so it takes focus. */
export function table(headings: string[], rows: Row[]): HTMLElement {
  return html`<div class="scorecard" tabindex="0" role="group" aria-label="Scorecard">
    <table>
      <thead>
        <tr>
          ${headings.map((heading) => html`<th scope="col">${heading}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${rows.map(
          ({name, cells, marked}) =>
            html`<tr class=${marked ? "marked" : null}>
              <th scope="row">${name}</th>
              ${cells.map((cell) => html`<td>${cell}</td>`)}
            </tr>`
        )}
      </tbody>
    </table>
  </div>`;
}
