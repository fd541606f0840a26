import type * as Plot from "@observablehq/plot";
import {checkObject, inFunction} from "../models/input.js";
import {clamp} from "../models/plane.js";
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

const DASHES = {
  solid: {pattern: undefined, sample: "━━"},
  dashed: {pattern: "6 4", sample: "╍╍"},
  dotted: {pattern: "1.5 3", sample: "┈┈"},
  mixed: {pattern: "9 3 1.5 3", sample: "━·━"}
};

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
  /** The corner that holds the key. It defaults to "top-right". */
  key?: "top-left" | "top-right" | "bottom-left" | "bottom-right";
  /** How the points are joined, as one of Plot's curves, such as "step-after". By default the joins are straight. */
  curve?: Plot.CurveName;
}

const LINE_HEIGHT = 16;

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
    key = "top-right",
    curve
  } = inFunction("lineChart", () => checkObject("options", options, "{summary, x, y}"));
  const lines = series.map(({color, dash, ...line}, row) => {
    const usual = color ? {color, dash: "solid" as const} : SERIES_STYLES[row % SERIES_STYLES.length];
    return {...line, color: usual.color, dash: dash ?? usual.dash};
  });
  return (width, Plot) =>
    Plot.plot({
      ...CHART_LAYOUT,
      width,
      ariaLabel: summary,
      x: {labelAnchor: "center", labelArrow: "none", ...x},
      y: {grid: true, ticks: 4, labelArrow: "none", ...y},
      marks: [
        ...marks(Plot),
        ...lines.flatMap(({name, color, dash, points}, row) => [
          Plot.line(points, {
            stroke: cssColor(color),
            strokeWidth: 2,
            strokeDasharray: DASHES[dash].pattern,
            curve,
            clip: true
          }),
          Plot.text([`${DASHES[dash].sample} ${name}`], {
            frameAnchor: key,
            dx: key.endsWith("left") ? 8 : 0,
            dy: key.startsWith("top") ? row * LINE_HEIGHT + 4 : (row + 1 - series.length) * LINE_HEIGHT - 6,
            fill: cssColor(color),
            stroke: cssColor("page"),
            fontWeight: 600
          })
        ])
      ]
    });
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
  // The key needs room above the tallest bar.
  const top = 1.3 * Math.max(1, ...series.flatMap(({points}) => points.map(([, share]) => share)));
  return lineChart(series, {
    ...options,
    x: {label, domain, ticks: 5},
    y: {label: `${of} (%)`, domain: [0, top]},
    curve: "step-after"
  });
}
