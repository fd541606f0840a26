// The models beside the masts on Askervein hill. bench/askervein.ts writes the record that is shown here.
import {type Chart, SERIES_STYLES, type Series, lineChart} from "../../draw/charts.js";
import {cssColor} from "../../draw/palette.js";
import type {Picture} from "../../draw/picture.js";
import type {Row} from "../../draw/table.js";
import {formatFixed, percent} from "../../draw/numbers.js";
import type {Bounds} from "../../models/plane.js";
import {closest} from "../../subjects/geometry.js";
import {MODEL_STYLES, modelNames} from "../../subjects/wind/marks.js";

/** The models that are compared with the measurements, as the options of a `choice`. */
export const comparedModelNames = {
  sheltered: "With shelter",
  linear: "Linear theory",
  massConsistent: modelNames.massConsistent,
  game: modelNames.game
};

export type ComparedModel = keyof typeof comparedModelNames;
export const COMPARED_MODELS = Object.keys(comparedModelNames) as ComparedModel[];
const STYLES = {
  ...MODEL_STYLES,
  sheltered: {...MODEL_STYLES.boundaryLayer, dash: "solid"},
  linear: SERIES_STYLES[0]
} as const;

/** Each speed is a ratio to that at the same height over flat ground upwind. */
export type Ratios = Record<ComparedModel, number>;
type Measured = Ratios & {measured: number};
/** `distance` is in metres downwind of the crest. */
type Mast = Measured & {name: string; distance: number; ground: number};

/** A line of masts across the hill, and the models' speeds all along it. */
export interface Line {
  masts: Mast[];
  curve: (Ratios & {distance: number})[];
}

/** The measurements on Askervein hill, with each model's speed at the same places. */
export interface Validation {
  lines: {A: Line; AA: Line};
  /** The readings up the tower on the hilltop. */
  tower: (Measured & {height: number})[];
}

export function rmsError(readings: Measured[], modelled: (reading: Measured) => number): number {
  return Math.sqrt(
    readings.reduce((sum, reading) => sum + (modelled(reading) - reading.measured) ** 2, 0) / readings.length
  );
}

/** The headings of the table whose rows {@link scoreRows} gives. */
export const SCORE_HEADINGS = ["Model", "Hilltop", "Line A", "Line AA", "Tower"];

/** Gives a table's row for each model: its speed on the hilltop and its RMS errors. `marked` is highlighted. */
export function scoreRows({lines, tower}: Validation, marked?: ComparedModel): Row[] {
  const top = lines.A.masts.find(({name}) => name === "HT")!;
  const row = (name: string, modelled: (reading: Measured) => number): Row => {
    const miss = modelled(top) / top.measured - 1;
    const hilltop = `${formatFixed(modelled(top), 2)} (${miss < 0 ? "−" : "+"}${percent(Math.abs(miss))})`;
    return {
      name,
      cells: [
        hilltop,
        ...[lines.A.masts, lines.AA.masts, tower].map((readings) => formatFixed(rmsError(readings, modelled), 2))
      ]
    };
  };
  const rows = COMPARED_MODELS.map((model) => ({
    ...row(comparedModelNames[model], (reading) => reading[model]),
    marked: model === marked
  }));
  return [...rows, row("No model", () => 1)];
}

const EXAGGERATION = 2;
const WORLD: Bounds = [-950, -40, 550, 560];
/** The height of a bar for a ratio of 1, and its width. */
const BAR = {height: 140, width: 20};

/** Shows the hill from the side, with bars for the measured speed and one model's speed at each mast. */
export function mastPicture({masts}: Line, model: ComparedModel): Picture {
  const ground = masts.flatMap(({distance, ground}) => [distance, EXAGGERATION * ground]);
  const error = rmsError(masts, (mast) => mast[model]);
  const overall = `Left bars measured, right bars modelled. RMS error ${formatFixed(error, 2)}`;
  return {
    title: "",
    bounds: WORLD,
    summary: `A side view of ${masts.length} masts on the hill, each with bars for the measured and the modelled speed. ${overall}.`,
    pick: (x) => closest(masts.keys(), (mast) => Math.abs(masts[mast].distance - x)),
    describe(hover) {
      const mast = masts[hover?.item ?? -1];
      return mast
        ? `Mast ${mast.name}: measured ${formatFixed(mast.measured, 2)}, modelled ${formatFixed(mast[model], 2)}`
        : overall;
    },
    paint(pen, hover) {
      // The ground runs on level beyond the end masts, or the hill would seem to end in a cliff on each side.
      const [left, bottom, right] = pen.viewport.visible();
      const [start, end] = [Math.min(left, ground[0]), Math.max(right, ground.at(-2)!)];
      const skyline = [start, ground[1], ...ground, end, ground.at(-1)!];
      pen.polygon([start, bottom, ...skyline, end, bottom], {fill: "triangle", opacity: 0.7});
      pen.line(skyline, {stroke: "ink", width: 1.5});
      masts.forEach((mast, index) => {
        const [x, foot] = [mast.distance, EXAGGERATION * mast.ground];
        const opacity = !hover || hover.item === index ? 1 : 0.45;
        pen.rectangle([x - BAR.width, foot, x, foot + BAR.height * mast.measured], {fill: "ink", opacity});
        pen.rectangle([x, foot, x + BAR.width, foot + BAR.height * mast[model]], {
          fill: STYLES[model].color,
          opacity
        });
        pen.segments([x - 1.6 * BAR.width, foot + BAR.height, x + 1.6 * BAR.width, foot + BAR.height], {
          stroke: "fault",
          width: 2
        });
      });
      pen.arrow(-900, 450, -720, 450, {stroke: "ink", width: 2});
      pen.text(-900, 450, "Wind from the south-west", {anchor: "start", dy: -16});
    }
  };
}

function modelSeries<Place extends Ratios>(places: Place[], along: (place: Place) => number): Series[] {
  return COMPARED_MODELS.map((model) => ({
    name: comparedModelNames[model],
    ...STYLES[model],
    points: places.map((place) => [along(place), place[model]])
  }));
}

/** Charts the measured and modelled speeds along a line of masts, and up the hilltop's tower. */
export function validationCharts({masts, curve}: Line, {tower}: Validation): Chart[] {
  const dots = {y: "measured", r: 4, fill: cssColor("ink")};
  return [
    lineChart(
      modelSeries(curve, ({distance}) => distance),
      {
        summary: "The speed at 10 m across the hill, by each model and as measured.",
        x: {label: "Distance downwind of the crest (m)", ticks: 5},
        y: {label: "Speed ratio at 10 m (dots are measured)", domain: [0, 2.2]},
        marks: (Plot) => [Plot.dot(masts, {x: "distance", ...dots})]
      }
    ),
    lineChart(
      modelSeries(tower, ({height}) => height),
      {
        summary: "The speed up the hilltop's tower, by each model and as measured.",
        x: {label: "Height above the hilltop (m)", domain: [0, 35]},
        y: {label: "Speed ratio up the tower", domain: [0.5, 3]},
        marks: (Plot) => [Plot.dot(tower, {x: "height", ...dots})]
      }
    )
  ];
}
