import {html} from "htl";
import {cssColor, speciesName} from "../../../draw/palette.js";
import {iconButton} from "../../../kit/buttons.js";
import {messageOf} from "../../../kit/errors.js";
import type {Figure} from "../../../kit/figure.js";
import {numberInput, showNumber, typedNumber} from "../../../kit/number-input.js";
import {matrixOf} from "../../../models/life/matrices.js";
import type {Rules} from "../../../models/life/rules.js";
import {MAX_SPECIES} from "../../../models/life/scene.js";
import {clamp} from "../../../models/plane.js";
import {checkMatrix, checkRadii, pairName} from "../../../subjects/life/limits.js";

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
  return html`<span class="swatch" data-kind=${kind}></span>`;
}

/** A table of number boxes, with a row and a column for each species. It reuses them, so they keep their focus. */
export class MatrixTable {
  readonly element = html`<div class="matrix-table"></div>`;
  private boxes: HTMLInputElement[] = [];
  private view!: MatrixView;

  /** `replace` takes a whole matrix that the reader has pasted into any of the boxes, or throws to refuse it. */
  constructor(
    {status}: Figure,
    replace: (matrix: number[]) => void,
    private readonly mark: (kind: number, scope: "row" | "col") => Element = swatch
  ) {
    this.element.addEventListener("paste", async (event) => {
      const text = event.clipboardData?.getData("text/plain") ?? "";
      // A matrix has tabs, line breaks or brackets. Any other text goes into its box as usual.
      if (!/\S[\t\n\r]+\S|]/.test(text)) return;
      event.preventDefault();
      event.stopPropagation();
      try {
        const {readMatrix} = await import("../../../formats/life/matrix.js");
        const matrix = readMatrix(new TextEncoder().encode(text), "the text");
        replace(matrix);
        status.reply("paste", [`A matrix for ${Math.sqrt(matrix.length)} species was pasted over the whole table.`]);
      } catch (error) {
        status.reply("paste", [`Nothing was pasted: ${messageOf(error).replace(/^In/, "in")}.`]);
      }
    });
  }

  showColors(colorOf: (kind: number) => string): void {
    for (const mark of this.element.querySelectorAll<HTMLElement>("[data-kind]")) {
      const color = colorOf(Number(mark.dataset.kind));
      if (mark instanceof HTMLInputElement) mark.value = color;
      else mark.style.background = color;
    }
  }

  show(view: MatrixView): void {
    this.view = view;
    const {name, values, step, strongest} = view;
    const species = Math.sqrt(values.length);
    if (this.boxes.length !== values.length) this.build(species);
    this.boxes.forEach((box, entry) => {
      box.ariaLabel = `${name} of ${pairName(entry, values)}`;
      box.step = String(step);
      // A file may have seventeen digits, which would not fit.
      box.title = String(values[entry]);
      showNumber(box, box.title.length > 6 ? Number(values[entry].toPrecision(2)) : values[entry]);
      box.style.setProperty("--tint", cssColor(values[entry] < 0 ? "fewer" : "more"));
      box.style.setProperty("--strength", `${100 * Math.min(1, Math.abs(values[entry]) / strongest)}%`);
    });
  }

  private build(species: number): void {
    const kinds = [...Array(species).keys()];
    this.boxes = Array.from({length: species * species}, (_, entry) => {
      const box = numberInput({}, {isSmall: true});
      box.onchange = () => {
        // A box that is being typed in also reports a change when a pasted matrix removes it.
        if (this.boxes[entry] !== box) return;
        this.view.enter(entry, typedNumber(box), box.ariaLabel!);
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

/** Gives the rules with one matrix replaced. If that has another number of species, the other two are resized. */
export function withMatrix(rules: Rules, name: keyof Rules, matrix: number[]): Rules {
  return checkRadii({...withSpecies(rules, Math.sqrt(matrix.length)), [name]: checkMatrix(name, matrix)});
}

export function withSpecies({attraction, rMin, rMax}: Rules, species: number): Rules {
  return {
    attraction: resized(attraction, species, 0),
    rMin: resized(rMin, species, rMin[0]),
    rMax: resized(rMax, species, rMax[0])
  };
}
