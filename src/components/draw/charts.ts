import type * as Plot from "@observablehq/plot";
import {svg} from "htl";
import {checkObject, inFunction} from "../models/input.js";
import {type Point, clamp} from "../models/plane.js";
import {type Color, cssColor} from "./palette.js";

/**
 * A function that draws a chart at a width in pixels, for a figure's `chart` to show. It is handed Observable Plot, so
 * that the page need not load that large library before its first figure. The figure leaves a height of 210 pixels.
 *
 * ```js
 * display(myFigure.chart((width, Plot) => Plot.lineY(energies).plot({width, height: 210})));
 * ```
 */
export type Chart = (width: number, plot: typeof Plot) => Element;

const DASHES = {solid: undefined, dashed: "6 4", dotted: "1.5 3", mixed: "9 3 1.5 3"};

/** One line of a {@link lineChart}. */
export interface Series {
  /** Its name in the key. */
  name: string;
  /** The name of its colour. By default, each of the first four lines gets a colour and a dash of its own. */
  color?: Color;
  /** "solid", "dashed", "dotted" or "mixed", which has dashes and dots. With a `color`, it defaults to "solid". */
  dash?: keyof typeof DASHES;
  /** The points that the line joins, in order, as `[x, y]` pairs. */
  points: readonly (readonly [x: number, y: number])[];
}

/** Options for {@link lineChart}. */
export interface LineChartOptions {
  /** The chart in words, for readers who cannot see it. */
  summary: string;
  /** Plot's options for the horizontal scale, such as `label`, `domain` and `type`. */
  x: Plot.ScaleOptions;
  /** Plot's options for the vertical scale. By default it has a grid and about four ticks. */
  y: Plot.ScaleOptions;
  /** Gives more marks to lie under the lines, as in `(Plot) => [Plot.ruleY([1])]`. By default there are none. */
  marks?: (plot: typeof Plot) => Plot.Markish[];
  /** Where the key goes. By default it is "above" the lines, where it hides none. A corner leaves them more room. */
  key?: "above" | "top-left" | "top-right" | "bottom-left" | "bottom-right";
  /** How the points are joined, as one of Plot's curves, such as "step-after". By default the joins are straight. */
  curve?: Plot.CurveName;
}

/** The key's sizes in pixels. There is no font to measure, so letters are taken to be as wide as a wide font's. */
const KEY = {lineHeight: 16, sample: 20, gap: 5, letter: 7, between: 12};

/** Plot's options that every chart shares. The stylesheet reserves the same height. */
export const CHART_LAYOUT = {
  height: 210,
  marginTop: 28,
  marginBottom: 40,
  marginLeft: 44,
  style: {fontSize: "12px", fontFamily: "var(--sans-serif)"}
};

/**
 * Gives a {@link Chart} of lines with a key. Give each line its own dash as well as its own colour, so that every
 * reader can tell them apart.
 *
 * ```js
 * const series = [{name: "Lloyd", color: "species1", points: energies.map((energy, step) => [step, energy])}];
 * display(myFigure.chart(lineChart(series, {summary: "The energy falls.", x: {label: "Step"}, y: {label: "Energy"}})));
 * ```
 */
export function lineChart(series: readonly Series[], options: LineChartOptions): Chart {
  const {
    summary,
    x,
    y,
    marks = () => [],
    key = "above",
    curve
  } = inFunction("lineChart", () => checkObject("options", options, "{summary, x, y}"));
  const lines = series.map(({color, dash, ...line}, row) => {
    const usual = color ? {color, dash: "solid" as const} : SERIES_STYLES[row % SERIES_STYLES.length];
    return {...line, color: usual.color, dash: dash ?? usual.dash};
  });
  return (width, Plot) => {
    const places = placeKey(series, key, width);
    const keyEnds = key === "above" ? places.map(([, top]) => top + KEY.lineHeight) : [];
    const entries = lines.map(({name, color, dash}, row) => {
      const paint = cssColor(color);
      return svg`<g transform=${`translate(${places[row]})`}>
        <line x2=${KEY.sample} stroke=${paint} stroke-width="2" stroke-dasharray=${DASHES[dash]} />
        <text x=${KEY.sample + KEY.gap} dy="0.32em" text-anchor="start" stroke="var(--page)" stroke-width="3" paint-order="stroke">${name}</text>
      </g>`;
    });
    return Plot.plot({
      ...CHART_LAYOUT,
      marginTop: Math.max(CHART_LAYOUT.marginTop, ...keyEnds),
      width,
      ariaLabel: summary,
      x: {labelAnchor: "center", labelArrow: "none", ...x},
      y: {grid: true, ticks: 4, labelArrow: "none", ...y},
      marks: [
        ...marks(Plot),
        ...lines.map(({color, dash, points}) =>
          Plot.line(points, {stroke: cssColor(color), strokeWidth: 2, strokeDasharray: DASHES[dash], curve, clip: true})
        ),
        () => svg`<g aria-label="key">${entries}</g>` as SVGElement
      ]
    });
  };
}

/** Gives the left end of each entry of the key. Above the lines, entries run on like words, under the axis's label. */
function placeKey(series: readonly Series[], key: NonNullable<LineChartOptions["key"]>, width: number): Point[] {
  const {height, marginTop, marginBottom, marginLeft} = CHART_LAYOUT;
  const widths = series.map(({name}) => KEY.sample + KEY.gap + KEY.letter * name.length);
  if (key === "above") {
    let [left, top] = [4, marginTop];
    return widths.map((entry) => {
      if (left > 4 && left + entry > width) [left, top] = [4, top + KEY.lineHeight];
      const place: Point = [left, top];
      left += entry + KEY.between;
      return place;
    });
  }
  const left = key.endsWith("left") ? marginLeft + 8 : width - 20 - Math.max(...widths);
  const top = key.startsWith("top") ? marginTop + 10 : height - marginBottom + 4 - series.length * KEY.lineHeight;
  return widths.map((_, row) => [left, top + row * KEY.lineHeight]);
}

/** The colour and dash for each of the methods that a figure compares, in the order of their panes. */
export const SERIES_STYLES = [
  {color: "species0", dash: "dashed"},
  {color: "species1", dash: "solid"},
  {color: "species2", dash: "dotted"},
  {color: "species3", dash: "mixed"}
] as const;

/** Options for {@link histogramChart}. */
export interface HistogramOptions extends Pick<LineChartOptions, "summary" | "key" | "marks"> {
  /** The label of the horizontal axis, such as "Area (m²)". */
  label: string;
  /** What is counted, such as "Cells". The vertical axis is then labelled "Cells (%)". */
  of: string;
  /** The lowest and highest values on the axis. Values beyond them count in the first or the last bin. */
  domain: [number, number];
  /** The number of bins, which are equally wide. It defaults to 24. */
  bins?: number;
}

/**
 * Gives a {@link Chart} of up to four histograms, as outlines. Each is in percent of its own sample, so samples of
 * different sizes can be compared.
 *
 * ```js
 * const options = {summary: "The areas of the cells.", label: "Area", of: "Cells", domain: [0, 2]};
 * display(myFigure.chart(histogramChart([{name: "Voronoi", values: areas}], options)));
 * ```
 */
export function histogramChart(
  samples: readonly {name: string; values: ArrayLike<number>}[],
  options: HistogramOptions
): Chart {
  const {label, of, domain, bins = 24} = options;
  const width = (domain[1] - domain[0]) / bins;
  const series = samples.map(({name, values}): Series => {
    const shares = new Array<number>(bins).fill(0);
    for (let i = 0; i < values.length; i++) {
      shares[clamp(Math.floor((values[i] - domain[0]) / width), 0, bins - 1)] += 100 / values.length;
    }
    return {name, points: [...shares, shares[bins - 1]].map((share, bin) => [domain[0] + bin * width, share])};
  });
  // A key in a corner needs room above the tallest bar.
  const top =
    ((options.key ?? "above") === "above" ? 1.05 : 1.3) *
    Math.max(1, ...series.flatMap(({points}) => points.map(([, share]) => share)));
  return lineChart(series, {
    ...options,
    x: {label, domain, ticks: 5},
    y: {label: `${of} (%)`, domain: [0, top]},
    curve: "step-after"
  });
}
