import {type Chart, lineChart} from "../../draw/charts.js";
import {cssColor} from "../../draw/palette.js";
import {heightIn} from "../../subjects/wind/section.js";
import {cellCenter} from "../../models/wind/layout.js";
import {nearestCell, sampleMap} from "../../models/wind/wind-map.js";
import type {SideView} from "./sides.js";

/** The momentum model's default tolerance, in percent. */
const SETTLED = 0.02;

/** Charts how much each step of a solve has changed the wind. */
export function changeChart(changes: number[], {lastStep}: {lastStep: number}): Chart {
  return lineChart(
    [{name: "Near the ground", color: "link", points: changes.map((change, step) => [step + 1, 100 * change])}],
    {
      summary: `How much each step changes the wind. The solve stops when that falls to ${SETTLED}%.`,
      x: {label: "Step", domain: [0, lastStep]},
      y: {
        label: "Change in one step (%)",
        type: "log",
        domain: [0.01, 10],
        ticks: [0.01, 0.1, 1, 10],
        tickFormat: String
      },
      marks: (Plot) => [
        Plot.ruleY([SETTLED], {stroke: cssColor("muted"), strokeDasharray: "3 3"}),
        Plot.text(["Settled"], {x: 0, y: SETTLED, textAnchor: "start", dx: 6, dy: -8})
      ]
    }
  );
}

/** Charts the mean wind up a mast that stands `mast` metres behind the crest, with a band for the gusts. */
export function mastChart({section, gusts}: SideView, mast: number): Chart {
  const {layout, map} = section;
  const top = nearestCell(layout, mast, layout.bounds[3]);
  const readings = Array.from({length: layout.rows}, (_, row) => top + row * layout.columns)
    .map((cell) => ({height: heightIn(section, ...cellCenter(layout, cell)), mean: map.east[cell], gust: gusts[cell]}))
    .filter(({height}) => height > 0 && height <= 300);
  return lineChart(
    [{name: "Mean, and the band of the gusts", color: "ink", points: readings.map(({mean, height}) => [mean, height])}],
    {
      summary: "The wind at each height on the mast, and how far gusts stray from it.",
      x: {label: "Wind toward the right (m/s)", domain: [-8, 22]},
      y: {label: "Height on the mast (m)", domain: [0, 300]},
      marks: (Plot) => [
        Plot.areaX(readings, {
          y: "height",
          x1: ({mean, gust}) => mean - gust,
          x2: ({mean, gust}) => mean + gust,
          fill: cssColor("species3"),
          fillOpacity: 0.5,
          clip: true
        }),
        Plot.ruleX([0], {stroke: cssColor("muted")})
      ]
    }
  );
}

/** The speed at a place in a side view of flat ground, in m/s. */
export function speedOverFlat({section}: SideView, x: number, height: number): number {
  return sampleMap(section.map, x, height * section.exaggeration)[0];
}

/** Charts the speed at three heights as the wind crosses the coast. */
export function coastChart(side: SideView): Chart {
  const distances = Array.from({length: 121}, (_, index) => 25 * index - 1000);
  return lineChart(
    [10, 50, 150].map((height) => ({
      name: `At ${height} m`,
      points: distances.map((x) => [x, speedOverFlat(side, x, height)])
    })),
    {
      summary: "The speed at three heights, before and after the ground changes.",
      x: {label: "Distance past the change (m)"},
      y: {label: "Speed (m/s)", zero: true}
    }
  );
}
