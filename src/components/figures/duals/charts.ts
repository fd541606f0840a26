import {type Chart, CHART_LAYOUT, SERIES_STYLES, histogramChart} from "../../draw/charts.js";
import {cssColor} from "../../draw/palette.js";
import type {Fault, Quality} from "../../models/mesh/quality.js";
import {meanOf} from "../../models/statistics.js";
import type {Dual} from "../../subjects/mesh/duals.js";
import {FAULTS} from "../../subjects/mesh/faults.js";
import {SHAPE_MEASURES, formatTally} from "../../subjects/mesh/scorecard.js";

const SHORT_NAMES: Record<Fault, string> = {
  cornersOutside: "Stray corners",
  shortEdges: "Short edges",
  missedEdges: "Missed edges",
  sitesOutside: "Stray sites",
  dentedCells: "Dented cells",
  foldedCells: "Folded cells"
};

/**
 * Returns four charts that compare up to four duals: their faults, their cells' areas and roundness, and how far their
 * edges are from right angles.
 *
 * ```js
 * display(myFigure.charts(...scorecardCharts(duals)));
 * ```
 */
export function scorecardCharts(duals: Dual[]): Chart[] {
  return [faultChart(duals), ...shapeCharts(duals)];
}

/**
 * Draws a bar for each fault of each dual, in the order of the panes. The bars of the first row are labelled with
 * names.
 */
function faultChart(duals: Dual[]): Chart {
  const bars = FAULTS.flatMap((fault, row) =>
    duals.map(({title, quality: {[fault]: tally}}, pane) => ({
      fault: SHORT_NAMES[fault],
      pane,
      share: (100 * tally.found.length) / (tally.of || 1),
      label: row === 0 ? `${formatTally(tally)} ${title}` : formatTally(tally)
    }))
  );
  const place = {
    x: "share",
    y: "pane",
    fy: "fault",
    fill: ({pane}: {pane: number}) => cssColor(SERIES_STYLES[pane].color)
  };
  return (width, Plot) =>
    Plot.plot({
      ...CHART_LAYOUT,
      width,
      marginTop: 6,
      marginLeft: 96,
      ariaLabel: "The faults of the scorecard, as bars.",
      x: {label: "Faults (%)", labelAnchor: "center", labelArrow: "none", domain: [0, 100], ticks: 5},
      y: {axis: null, type: "band"},
      fy: {label: null, domain: Object.values(SHORT_NAMES), padding: 0.15},
      marginRight: 44,
      marks: [
        Plot.barX(bars, place),
        Plot.text(bars, {...place, text: "label", textAnchor: "start", dx: 4, fontSize: 11})
      ]
    });
}

/** Histograms of the cells' areas and roundness, and of the edges' departure from right angles. */
function shapeCharts(duals: Dual[]): Chart[] {
  const samples = (valuesOf: (quality: Quality) => Float64Array): {name: string; values: Float64Array}[] =>
    duals.map(({title, quality}) => ({name: title, values: valuesOf(quality)}));
  const summaryOf = (name: string): string =>
    `${name}: ${duals.map(({title, quality}) => `${title} ${SHAPE_MEASURES[name](quality)}`).join(", ")}.`;
  const [areas, roundness, skews] = Object.keys(SHAPE_MEASURES).map(summaryOf);
  const relative = (values: Float64Array, mean = meanOf(values)): Float64Array => values.map((value) => value / mean);
  return [
    histogramChart(
      samples((quality) => relative(quality.areas)),
      {summary: areas, label: "Area (the mean is 1)", of: "Cells", domain: [0, 2.4]}
    ),
    histogramChart(
      samples((quality) => quality.roundness),
      {summary: roundness, label: "Roundness", of: "Cells", domain: [0.4, 1]}
    ),
    histogramChart(
      samples((quality) => quality.skews),
      {summary: skews, label: "Departure from a right angle (°)", of: "Edges", domain: [0, 90], bins: 18}
    )
  ];
}
