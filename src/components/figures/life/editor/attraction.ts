import {html} from "htl";
import {textButton} from "../../../kit/buttons.js";
import type {Figure} from "../../../kit/figure.js";
import {numberCodec} from "../../../kit/parameters/codecs.js";
import {type Control, bindControl} from "../../../kit/parameters/control.js";
import {generateMatrix} from "../../../models/life/matrices.js";
import {attractionCodec} from "../../../subjects/life/codecs.js";
import {LIMITS} from "../../../subjects/life/limits.js";
import {MatrixTable, anySeed, resized, speciesButtons} from "./table.js";

/**
 * Declares a matrix of attractions, and gives a table in which to edit it. The value is flat, row by row, and starts as
 * `value`. The reader can also add and remove species.
 *
 * ```js
 * const attraction = view(attractionControl(worlds, "attraction", {value: CHASERS}));
 * ```
 */
export function attractionControl(figure: Figure, name: string, {value}: {value: number[]}): Control<number[]> {
  const parameter = figure.parameters.declare(name, value, attractionCodec);
  const species = (): number => Math.sqrt(parameter.value.length);
  const table = new MatrixTable();
  const control = html`<div class="control matrix">
    <div class="hint">Attraction of each row to each column</div>
    ${table.element}
    <div class="actions">
      ${textButton("Shuffle", () => parameter.set(generateMatrix("random", species(), anySeed())))}
      ${textButton("Restore", () => parameter.set(value))}
      ${speciesButtons(species, (count) => parameter.set(resized(parameter.value, count, 0)))}
    </div>
  </div>`;
  const enter = (entry: number, text: string, label: string): void =>
    parameter.setIfValid(() => parameter.value.with(entry, numberCodec(LIMITS.attraction).decode(text, label)));
  return bindControl(control, parameter, () =>
    table.show({name: "Attraction", values: parameter.value, step: 0.05, strongest: 1, enter})
  );
}
