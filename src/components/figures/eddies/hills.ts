// The four models on three real hills. bench/hills.ts writes the record that is shown here.
import {type Chart, lineChart} from "../../draw/charts.js";
import {formatFixed} from "../../draw/numbers.js";
import {cssColor} from "../../draw/palette.js";
import type {Picture} from "../../draw/picture.js";
import type {Row} from "../../draw/table.js";
import type {Model} from "../../models/wind/options.js";
import {MODEL_STYLES, modelNames} from "../../subjects/wind/marks.js";

export const SCORED_MODELS = Object.keys(MODEL_STYLES) as Model[];

/** One hill's scores. Each error is the RMS error of the speed ratio, and "none" takes every ratio to be 1. */
export interface HillScores {
  name: string;
  readings: number;
  errors: Record<Model | "none", number>;
  /** The momentum model's error with twice as many cells each way across the ground, and half as many layers again. */
  finer: number;
  /** The time for one solve and its readings. */
  milliseconds: Record<Model, number>;
}

/** The scores on every hill, and the speed ratios up the mast on top of Bolund's cliff. */
export interface HillRecord {
  hills: HillScores[];
  cliff: (Record<Model, number> & {height: number; measured: number})[];
  /** The momentum model's error on Bolund when the sea is smoother than the grass. */
  withRoughnessMap: number;
}

/** The headings of the table whose rows {@link hillRows} gives. */
export const HILL_HEADINGS = ["Model", "Askervein", "Bolund", "Butte", "ms"];

/** Gives a table's row for each model: its error on each hill, and the median of its times. */
export function hillRows({hills}: HillRecord): Row[] {
  const errorsOf = (model: Model | "none"): string[] => hills.map(({errors}) => formatFixed(errors[model], 2));
  const rows = SCORED_MODELS.map((model) => {
    const times = hills.map(({milliseconds}) => milliseconds[model]).sort((a, b) => a - b);
    return {name: modelNames[model], cells: [...errorsOf(model), String(times[Math.floor(times.length / 2)])]};
  });
  return [{name: "No model", cells: [...errorsOf("none"), "0"]}, ...rows];
}

/** Shows a pane for each hill, with a bar for each model's error. */
export function scorePictures({hills}: HillRecord): Picture[] {
  const longest = Math.max(...hills.flatMap(({errors}) => Object.values(errors)));
  return hills.map(({name, readings, errors}) => {
    const best = SCORED_MODELS.reduce((a, b) => (errors[b] < errors[a] ? b : a));
    return {
      title: name,
      bounds: [0, 0, 4, 4],
      summary: `${name}: a bar for each model's error. The shortest is that of the ${modelNames[best].toLowerCase()} model.`,
      describe: () => `${readings} readings. The tick is no model`,
      paint(pen) {
        const xOf = (error: number): number => 0.15 + (3.7 * error) / longest;
        for (const [index, model] of SCORED_MODELS.entries()) {
          const y = 3.1 - 0.95 * index;
          pen.rectangle([xOf(0), y, xOf(errors[model]), y + 0.35], {fill: MODEL_STYLES[model].color});
          pen.line([xOf(errors.none), y - 0.1, xOf(errors.none), y + 0.35], {stroke: "ink", width: 2.5});
          pen.text(xOf(0), y + 0.35, `${modelNames[model]}: ${formatFixed(errors[model], 2)}`, {
            anchor: "start",
            dy: -10
          });
        }
      }
    };
  });
}

/** Charts the speed up the mast on top of Bolund's cliff, by each model and as measured. */
export function cliffChart({cliff}: HillRecord): Chart {
  return lineChart(
    SCORED_MODELS.map((model) => ({
      name: modelNames[model],
      ...MODEL_STYLES[model],
      points: cliff.map((reading) => [reading.height, reading[model]])
    })),
    {
      summary: "Near the ground on top of the cliff, the measured wind is far slower than any model's.",
      x: {label: "Height above the top of Bolund's cliff (m)", domain: [0, 10]},
      y: {label: "Speed ratio (dots are measured)", zero: true},
      marks: (Plot) => [Plot.dot(cliff, {x: "height", y: "measured", r: 4, fill: cssColor("ink")})]
    }
  );
}
