// The imbalance that each solver has left, as a map and as charts.
import {type Chart, type Series, lineChart} from "../../draw/charts.js";
import {type Shading, paintField, paintLegend} from "../../draw/field.js";
import type {Picture} from "../../draw/picture.js";
import {counted, withDecimalMark} from "../../draw/numbers.js";
import type {Relief} from "../../subjects/wind/relief.js";
import type {SolverRun} from "./race.js";
import {RACE_STEPS, RACE_TOLERANCE, iterationsBy} from "./scenarios.js";

/** The shading of an imbalance, by its power of ten. */
const IMBALANCE: Shading = {low: -6, high: 0, colors: ["paper", "highlight", "fault"]};
const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶";

function powerOfTen(exponent: number): string {
  return exponent === 0 ? "1" : `10⁻${SUPERSCRIPTS[-exponent]}`;
}

/** Shows the imbalance that one solver has left in each column, over the hill's contours. */
export function solverPicture({name, laps, layout, imbalances}: SolverRun, {lines}: Relief): Picture {
  const {iterations, residual} = laps.at(-1)!;
  const left = withDecimalMark(String(Number(residual.toPrecision(1))));
  const state = `${residual > RACE_TOLERANCE ? `${left} left` : "Done"} after ${counted(iterations, "iteration")}`;
  return {
    title: name,
    bounds: layout.bounds,
    summary: `${name}: a map of the imbalance that is left around a hill. ${state}.`,
    describe: () => state,
    paint(pen) {
      paintField(pen, imbalances, layout, IMBALANCE);
      pen.polygons(lines, {stroke: "ink", opacity: 0.3});
      paintLegend(pen, IMBALANCE, "left", {label: powerOfTen});
    }
  };
}

/** Charts the imbalance that each solver has left, against iterations and against time. */
export function residualCharts(runners: SolverRun[]): Chart[] {
  const axes = {
    iterations: {label: "Iterations", domain: [1, iterationsBy(RACE_STEPS)]},
    milliseconds: {label: "Time on this device (ms)", domain: [0.5, 10_000]}
  };
  return (["iterations", "milliseconds"] as const).map((axis) => {
    const series = runners.map(({name, laps}): Series => ({
      name,
      points: laps.slice(1).map((lap) => [Math.max(axes[axis].domain[0], lap[axis]), lap.residual])
    }));
    return lineChart(series, {
      summary: `The imbalance that each method has left, against ${axis}.`,
      x: {...axes[axis], type: "log", ticks: [1, 10, 100, 1000], tickFormat: ",d"},
      y: {
        label: "Imbalance left",
        type: "log",
        domain: [RACE_TOLERANCE, 30],
        ticks: [1e-6, 1e-4, 1e-2, 1],
        tickFormat: (value: number) => powerOfTen(Math.round(Math.log10(value)))
      }
    });
  });
}
