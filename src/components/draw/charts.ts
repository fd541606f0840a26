import type * as Plot from "@observablehq/plot";
import {clamp} from "../models/plane.js";
import {type Color, cssColor} from "./palette.js";

/** Draws a chart at a width in pixels. It is handed Plot, which is too large to load before the first figure. */
export type Chart = (width: number, plot: typeof Plot) => Element;

const DASHES = {
  solid: {pattern: undefined, sample: "━━"},
  dashed: {pattern: "6 4", sample: "╍╍"},
  dotted: {pattern: "1.5 3", sample: "┈┈"},
  mixed: {pattern: "9 3 1.5 3", sample: "━·━"}
};

export interface Series {
  name: string;
  color: Color;
  dash?: keyof typeof DASHES;
  points: readonly (readonly [x: number, y: number])[];
}

export interface LineChartOptions {
  /** The chart in words. */
  summary: string;
  x: Plot.ScaleOptions;
  y: Plot.ScaleOptions;
  /** More marks, under the lines. */
  marks?: (plot: typeof Plot) => Plot.Markish[];
  /** The corner that holds the key; by default the top right. */
  key?: "top-left" | "top-right" | "bottom-left" | "bottom-right";
  curve?: Plot.CurveName;
}

const LINE_HEIGHT = 16;

/** What every chart has in common. The stylesheet reserves the same height. */
export const FRAME = {
  height: 210,
  marginTop: 28,
  marginBottom: 40,
  marginLeft: 44,
  style: {fontSize: "12px", fontFamily: "var(--sans-serif)"}
};

/** Lines with a key. They differ in dash as well as in colour. */
export function lineChart(series: readonly Series[], options: LineChartOptions): Chart {
  const {summary, x, y, marks = () => [], key = "top-right", curve} = options;
  return (width, Plot) =>
    Plot.plot({
      ...FRAME,
      width,
      ariaLabel: summary,
      x: {labelAnchor: "center", labelArrow: "none", ...x},
      y: {grid: true, ticks: 4, labelArrow: "none", ...y},
      marks: [
        ...marks(Plot),
        ...series.flatMap(({name, color, dash = "solid", points}, row) => [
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

/** How the series of rivals are told apart, in the order of their panes. */
export const RIVALS = [
  {color: "species0", dash: "dashed"},
  {color: "species1", dash: "solid"},
  {color: "species2", dash: "dotted"},
  {color: "species3", dash: "mixed"}
] as const;

export interface HistogramOptions extends Pick<LineChartOptions, "summary" | "key" | "marks"> {
  label: string;
  /** What the values are of, such as "Cells". */
  of: string;
  /** Values beyond it count in the bins at its ends. */
  domain: [number, number];
  bins?: number;
}

/** The outlines of several histograms, in percent. */
export function histogramChart(
  samples: readonly {name: string; values: ArrayLike<number>}[],
  options: HistogramOptions
): Chart {
  const {label, of, domain, bins = 24} = options;
  const width = (domain[1] - domain[0]) / bins;
  const series = samples.map(({name, values}, index): Series => {
    const shares = new Array<number>(bins).fill(0);
    for (let i = 0; i < values.length; i++) {
      shares[clamp(Math.floor((values[i] - domain[0]) / width), 0, bins - 1)] += 100 / values.length;
    }
    return {
      name,
      ...RIVALS[index],
      points: [...shares, shares[bins - 1]].map((share, bin) => [domain[0] + bin * width, share])
    };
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
