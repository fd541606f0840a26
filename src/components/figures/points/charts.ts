import {type Chart, RIVALS, histogramChart, lineChart} from "../../draw/charts.js";
import {cssColor} from "../../draw/palette.js";
import {samplingNames} from "../../subjects/mesh/sites.js";
import {table} from "../../draw/table.js";
import {rounded} from "../../draw/words.js";
import {meanOf} from "../../models/statistics.js";
import type {AverageSpectrum, Sample} from "./jobs.js";

export function nearestChart(samples: Sample[]): Chart {
  const named = samples.map(({method, nearest}) => ({name: samplingNames[method], values: nearest}));
  return histogramChart(named, {
    summary: `The mean distance to the nearest neighbour: ${named.map(({name, values}) => `${name} ${meanOf(values).toFixed(2)}`).join(", ")}.`,
    label: "Distance to the nearest neighbour (spacings)",
    of: "Points",
    domain: [0, 1.2],
    bins: 30,
    key: "top-left"
  });
}

export function radialChart(spectra: AverageSpectrum[]): Chart {
  const series = spectra.map(({method, radial}, pane) => ({
    name: samplingNames[method],
    ...RIVALS[pane],
    points: radial
  }));
  const peak = Math.max(1.5, ...spectra.flatMap(({radial}) => radial.map(([, power]) => power)));
  return lineChart(series, {
    summary: `The power of long waves: ${spectra.map(({method, longWaves}) => `${samplingNames[method]} ${longWaves.toFixed(2)}`).join(", ")}.`,
    x: {label: "Frequency", domain: [0, 2.6]},
    y: {label: "Power", domain: [0, 1.1 * peak]},
    marks: (Plot) => [Plot.ruleY([1], {stroke: cssColor("rule")})]
  });
}

export function samplerTable(samples: Sample[], chosen: string): HTMLElement {
  return table(
    ["In spacings", "Closest pair", "Mean nearest", "Widest gap", "Time here"],
    samples.map(({method, closestPair, nearest, widestGap, milliseconds}) => ({
      name: samplingNames[method],
      marked: method === chosen,
      cells: [
        ...[closestPair, meanOf(nearest), widestGap].map((value) => value.toFixed(2)),
        `${rounded(Number(milliseconds.toFixed(1)))} ms`
      ]
    }))
  );
}
