// The sandbox's editor: presets, the three matrices, ways to fill them, and the species' colours.
import {html} from "htl";
import {hexOf, speciesName} from "../../../draw/palette.js";
import type {SceneColors} from "../../../formats/scene.js";
import {textButton} from "../../../kit/buttons.js";
import type {Figure} from "../../../kit/figure.js";
import {labelledSelect} from "../../../kit/parameters/choices.js";
import {numberCodec} from "../../../kit/parameters/codecs.js";
import {type Control, bindControl} from "../../../kit/parameters/control.js";
import type {Parameter} from "../../../kit/parameters/parameters.js";
import {type Pattern, generateMatrix, patterns} from "../../../models/life/matrices.js";
import {PRESETS, PRESET_NAMES} from "../../../models/life/presets.js";
import {type Rules, USUAL, speciesOf} from "../../../models/life/rules.js";
import {seededRandom} from "../../../models/random.js";
import {colorsCodec, rulesCodec} from "../../../subjects/life/codecs.js";
import {LIMITS, MATRICES, checkRadii} from "../../../subjects/life/limits.js";
import {speciesPaints} from "../../../subjects/life/particles.js";
import {watchStagePalette} from "../look.js";
import {MatrixTable, anySeed, speciesButtons, swatch, withMatrix, withSpecies} from "./table.js";

const MATRIX_VIEWS = {
  attraction: {name: "Attraction", step: 0.05, strongest: 1},
  rMin: {name: "rMin", step: 5, strongest: 100},
  rMax: {name: "rMax", step: 5, strongest: 250}
};

/**
 * Declares the parameters "rules", which starts as `value`, and "colors", and gives a control for each. The first edits
 * the three matrices and the species' colours. The second has the colours as its value, and is a button that restores
 * the book's.
 *
 * ```js
 * const [editor, palette] = rulesControls(sandbox, PRESETS.carnival.rules);
 * ```
 */
export function rulesControls(figure: Figure, value: Rules): [Control<Rules>, Control<SceneColors>] {
  const rules = figure.parameters.declare("rules", value, rulesCodec);
  const colors = figure.parameters.declare("colors", [], colorsCodec);
  let shown: keyof Rules = "attraction";

  const table = new MatrixTable(
    figure,
    (matrix) => rules.set(withMatrix(rules.value, shown, matrix)),
    (kind, scope) => (scope === "row" ? colorPicker(kind, colors) : swatch(kind))
  );
  const palette = watchStagePalette(figure, showColors);
  const presets = labelledSelect(
    "Preset",
    [["", "Your own"], ...Object.entries(PRESET_NAMES)],
    (key) => key && rules.set(PRESETS[key as keyof typeof PRESETS].rules)
  );
  const tabs = MATRICES.map((matrix) =>
    textButton(MATRIX_VIEWS[matrix].name, () => {
      shown = matrix;
      show();
    })
  );
  const [attractionFills, radiusFills] = fillButtons(rules).map(
    (buttons) => html`<div class="actions">${buttons}</div>`
  );
  const resize = (species: number): void => rules.set(withSpecies(rules.value, species));
  const control = html`<div class="control matrix rules">
    ${presets.element}
    <div class="actions">
      <div class="compare" role="group" aria-label="Matrix">${tabs}</div>
      ${speciesButtons(() => speciesOf(rules.value), resize)}
    </div>
    ${table.element}${attractionFills}${radiusFills}
  </div>`;

  function show(): void {
    const text = rulesCodec.encode(rules.value);
    presets.select.value =
      Object.entries(PRESETS).find(([, preset]) => rulesCodec.encode(preset.rules) === text)?.[0] ?? "";
    tabs.forEach((tab, i) => (tab.ariaPressed = String(MATRICES[i] === shown)));
    attractionFills.hidden = shown !== "attraction";
    radiusFills.hidden = shown === "attraction";
    const enter = (entry: number, typed: string, label: string): void =>
      rules.setIfValid(() =>
        checkRadii({
          ...rules.value,
          [shown]: rules.value[shown].with(entry, numberCodec(LIMITS[shown]).decode(typed, label))
        })
      );
    table.show({...MATRIX_VIEWS[shown], values: rules.value[shown], enter});
    showColors();
  }

  function showColors(): void {
    const paints = speciesPaints(colors.value);
    table.showColors((kind) => hexOf(paints[kind], palette()));
  }

  const restore = html`<div class="control actions">${textButton("Restore the colours", () => colors.set([]))}</div>`;
  return [
    bindControl(control, rules, show),
    bindControl(restore, colors, () => {
      restore.hidden = colors.value.every((color) => !color);
      showColors();
    })
  ];
}

function colorPicker(kind: number, colors: Parameter<SceneColors>): HTMLInputElement {
  const picker = html`<input
    type="color"
    data-kind=${kind}
    aria-label=${`Colour of ${speciesName(kind)}`}
  />` as HTMLInputElement;
  picker.oninput = () => {
    const length = Math.max(kind + 1, colors.value.length);
    colors.set(Array.from({length}, (_, each) => (each === kind ? picker.value : (colors.value[each] ?? null))));
  };
  return picker;
}

/** Makes the buttons that fill the attractions, and those that fill both radii. */
function fillButtons(rules: Parameter<Rules>): HTMLElement[][] {
  const change = (changes: Partial<Rules>): void => rules.set({...rules.value, ...changes});
  const radii = (pick: (name: "rMin" | "rMax") => number): void =>
    change({rMin: rules.value.rMin.map(() => pick("rMin")), rMax: rules.value.rMax.map(() => pick("rMax"))});
  const scatter = (): void => {
    const random = seededRandom(anySeed());
    radii((name) => 5 * Math.round((USUAL[name] * (0.6 + 0.8 * random())) / 5));
  };
  return [
    (Object.keys(patterns) as Pattern[]).map((pattern) =>
      textButton(pattern[0].toUpperCase() + pattern.slice(1), () =>
        change({attraction: generateMatrix(pattern, speciesOf(rules.value), anySeed())})
      )
    ),
    [textButton("Random radii", scatter), textButton("Usual radii", () => radii((name) => USUAL[name]))]
  ];
}
