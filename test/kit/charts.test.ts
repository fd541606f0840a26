// @vitest-environment jsdom
import * as Plot from "@observablehq/plot";
import {expect, test} from "vitest";
import {lineChart} from "../../src/components/draw/index.js";
import {downloadsOfCharts} from "../../src/components/kit/chart-files.js";

const series = [{name: "Lloyd", points: [[0, 1]]}];
const chart = (x, y) => lineChart(series, {summary: "", x: {label: x}, y: {label: y}})(300, Plot);
const pngsOf = (...charts) =>
  downloadsOfCharts(charts)
    .filter(({file}) => file.endsWith(".png"))
    .map(({label, file}) => `${label} ${file}`);

test("a lone chart needs no name", () => {
  expect(pngsOf(chart("Step", "Energy"))).toEqual(["Chart (PNG) chart.png"]);
});

test("charts are named after their vertical axes, without units or arrows", () => {
  const plain = Plot.lineY([1, 2]).plot({y: {label: "Ενέργεια"}});
  expect(pngsOf(chart("Step", "Smallest angle (°)"), plain)).toEqual([
    "Chart: Smallest angle (PNG) chart-smallest-angle.png",
    "Chart: Ενέργεια (PNG) chart-ενέργεια.png"
  ]);
});

test("where those are alike or missing, charts are named after their horizontal axes", () => {
  const named = ["Chart: Area (PNG) chart-area.png", "Chart: Roundness (PNG) chart-roundness.png"];
  for (const y of ["Cells (%)", null]) expect(pngsOf(chart("Area", y), chart("Roundness", "Cells (%)"))).toEqual(named);
});

test("charts that neither axis tells apart are numbered", () => {
  expect(pngsOf(chart("Step", "Speed (m/s)"), chart("Step", "Speed (km/h)"))).toEqual([
    "Chart 1 (PNG) chart-1.png",
    "Chart 2 (PNG) chart-2.png"
  ]);
});
