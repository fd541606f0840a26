// The race's results, as bars and as a chart.
import type * as Plot from "@observablehq/plot";
import {type Chart, FRAME} from "../../draw/charts.js";
import {type Color, cssColor} from "../../draw/palette.js";
import type {Picture} from "../../draw/picture.js";
import {formatCount, rounded} from "../../draw/words.js";
import {toCsv} from "../../formats/csv.js";
import type {Download} from "../../kit/downloads.js";
import {COUNTS, RUNNERS, type RaceFrame, type Runner} from "./runners.js";

const COLORS: Record<Runner, Color> = {
  allPairs: "species14",
  objects: "species0",
  grid: "species1",
  simd: "species2",
  threads: "species3",
  gpu: "species9"
};
const FRAME_TIME = 1000 / 60;
/** The bars' picture is so wide, and has a row for each runner. */
const WIDTH = 16;
const [BAR_START, LONGEST_BAR] = [3, 7];

export const COUNT_NAMES = Object.fromEntries(COUNTS.map((count) => [count, `${formatCount(count)} particles`]));

export function absences({absent, gpuIsEmulated}: RaceFrame): string {
  const reasons = Object.entries(absent).map(([runner, reason]) => `Here ${runner} cannot run: ${reason}.`);
  return [
    ...reasons,
    ...(gpuIsEmulated ? ["Here the GPU is emulated by the processor, so its times say nothing about a real one."] : [])
  ].join(" ");
}

export function standingsPicture({laps, absent, step}: RaceFrame & {step: number}, count: number): Picture {
  const timeOf = (runner: Runner): number | undefined =>
    laps.find((lap) => lap.runner === runner && lap.count === count)?.milliseconds;
  const quickest = Math.min(...RUNNERS.map((runner) => timeOf(runner) ?? Infinity));
  const labelOf = (runner: Runner, lane: number): string => {
    const [time, usual] = [timeOf(runner), timeOf("objects")];
    if (time)
      return `${rounded(time)} ms${usual ? ` (${(usual / time).toLocaleString("en-US", {maximumSignificantDigits: 2})}×)` : ""}`;
    if (absent[runner]) return "cannot run here";
    return step > COUNTS.indexOf(count) * RUNNERS.length + lane ? "too slow to wait for" : "not yet timed";
  };
  return {
    title: "",
    bounds: [0, -RUNNERS.length, WIDTH, 0],
    summary: `A step of ${formatCount(count)} particles. ${RUNNERS.map((runner, lane) => `${runner}: ${labelOf(runner, lane)}`).join("; ")}.`,
    describe: () =>
      step === 0 ? "The race has not begun" : `Speed with ${formatCount(count)} particles, with the time of a step`,
    paint(pen) {
      RUNNERS.forEach((runner, lane) => {
        const [y, end] = [
          -lane - 0.5,
          BAR_START + (LONGEST_BAR * quickest) / (timeOf(runner) ?? Infinity) || BAR_START
        ];
        pen.text(BAR_START, y, runner, {anchor: "end", dx: -8});
        if (timeOf(runner))
          pen.rectangle([BAR_START, y - 0.32, end, y + 0.32], {fill: COLORS[runner], stroke: COLORS[runner]});
        pen.text(end, y, labelOf(runner, lane), {anchor: "start", dx: 8, fill: timeOf(runner) ? "ink" : "muted"});
      });
    }
  };
}

export function raceChart({laps}: RaceFrame): Chart {
  const stroke = ({runner}: {runner: Runner}): string => cssColor(COLORS[runner]);
  const symbol = ({runner}: {runner: Runner}): Plot.SymbolName =>
    (["cross", "square", "triangle", "circle", "diamond", "star"] as const)[RUNNERS.indexOf(runner)];
  const key = RUNNERS.map((runner, lane) => ({runner, milliseconds: 500 / 5 ** lane}));
  const place = {x: "count", y: "milliseconds"};
  return (width, Plot) =>
    Plot.plot({
      ...FRAME,
      width,
      marginRight: 70,
      ariaLabel:
        "The time of a step against the number of particles, for each engine. The bars above give the same numbers.",
      x: {
        type: "log",
        label: "Particles",
        domain: [200, 1e6],
        ticks: [1e3, 1e4, 1e5, 1e6],
        labelAnchor: "center",
        labelArrow: "none"
      },
      y: {
        type: "log",
        label: "Time of a step (ms)",
        domain: [0.01, 1000],
        ticks: [0.01, 0.1, 1, 10, 100, 1000],
        tickFormat: String,
        grid: true,
        labelArrow: "none"
      },
      marks: [
        Plot.ruleY([FRAME_TIME], {stroke: cssColor("ink"), strokeDasharray: "4 3"}),
        Plot.text(["60 steps a second"], {y: [FRAME_TIME], frameAnchor: "right", dy: 9}),
        Plot.line(laps, {...place, z: "runner", stroke, strokeWidth: 2, clip: true}),
        Plot.dot(laps, {...place, fill: stroke, symbol, clip: true}),
        Plot.dot(key, {y: "milliseconds", frameAnchor: "right", dx: 12, fill: stroke, symbol}),
        Plot.text(key, {y: "milliseconds", frameAnchor: "right", dx: 20, text: "runner", textAnchor: "start"})
      ]
    });
}

export function raceDownload({laps}: RaceFrame): Download {
  const rows = (): unknown[][] => laps.map(({runner, count, milliseconds}) => [runner, count, milliseconds]);
  return {
    label: "Times (CSV)",
    file: "times.csv",
    make: () => toCsv({columns: ["engine", "particles", "milliseconds"], rows: rows()})
  };
}
