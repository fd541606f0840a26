import {html} from "htl";
import {cssColor, speciesColor, speciesName} from "../../../draw/palette.js";
import {iconButton} from "../../../kit/buttons.js";
import {matrixOf} from "../../../models/life/matrices.js";
import {MAX_SPECIES} from "../../../models/life/scene.js";
import {clamp} from "../../../models/plane.js";

/** One matrix, as the table should show it. */
interface MatrixView {
  /** Starts each box's label: "Attraction" gives "Attraction of A to B". */
  name: string;
  values: readonly number[];
  step: number;
  /** The value that is shaded most strongly. */
  strongest: number;
  /** Takes what the reader typed. The table is shown again afterwards, whether or not it was accepted. */
  enter(entry: number, text: string, label: string): void;
}

/** With more species than this, the table takes the figure's whole width. */
const MOST_IN_A_COLUMN = 6;

export function swatch(kind: number): Element {
  return html`<span class="swatch" style=${{background: cssColor(speciesColor(kind))}}></span>`;
}

/** A table of number boxes, with a row and a column for each species. It reuses them, so they keep their focus. */
export class MatrixTable {
  readonly element = html`<div class="matrix-table"></div>`;
  private boxes: HTMLInputElement[] = [];
  private view!: MatrixView;

  constructor(private readonly mark: (kind: number, scope: "row" | "col") => Element = swatch) {}

  show(view: MatrixView): void {
    const {name, values, step, strongest} = (this.view = view);
    const species = Math.sqrt(values.length);
    if (this.boxes.length !== values.length) this.build(species);
    this.boxes.forEach((box, entry) => {
      box.ariaLabel = `${name} of ${speciesName(Math.floor(entry / species))} to ${speciesName(entry % species)}`;
      box.step = String(step);
      box.value = String(values[entry]);
      box.style.setProperty("--tint", cssColor(values[entry] < 0 ? "fewer" : "more"));
      box.style.setProperty("--strength", `${100 * Math.min(1, Math.abs(values[entry]) / strongest)}%`);
    });
  }

  private build(species: number): void {
    const kinds = [...Array(species).keys()];
    this.boxes = Array.from({length: species * species}, (_, entry) => {
      const box = html`<input type="number" />` as HTMLInputElement;
      box.onchange = () => {
        this.view.enter(entry, box.value, box.ariaLabel!);
        this.show(this.view);
      };
      return box;
    });
    const heading = (kind: number, scope: "row" | "col"): Element =>
      html`<th scope=${scope}>${this.mark(kind, scope)}${speciesName(kind)}</th>`;
    const row = (kind: number): Element =>
      html`<tr>
        ${heading(kind, "row")}${kinds.map((other) => html`<td>${this.boxes[kind * species + other]}</td>`)}
      </tr>`;
    this.element.classList.toggle("wide", species > MOST_IN_A_COLUMN);
    this.element.replaceChildren(
      html`<table aria-label="How each row's species responds to each column's">
        <tr>
          <td></td>
          ${kinds.map((kind) => heading(kind, "col"))}
        </tr>
        ${kinds.map(row)}
      </table>`
    );
  }
}

/** The matrix for another number of species. New entries get the filler. */
export function resized(matrix: readonly number[], species: number, filler: number): number[] {
  const old = Math.sqrt(matrix.length);
  return matrixOf(species, (row, column) => (row < old && column < old ? matrix[row * old + column] : filler));
}

export function speciesButtons(count: () => number, resize: (species: number) => void): HTMLElement[] {
  const change = (by: number): void => resize(clamp(count() + by, 1, MAX_SPECIES));
  return [
    iconButton("minus", "Remove a species", () => change(-1)),
    iconButton("plus", "Add a species", () => change(1))
  ];
}

/** Gives a seed for a shuffle. It need not be repeatable, because a link holds the result of the shuffle. */
export function anySeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}
