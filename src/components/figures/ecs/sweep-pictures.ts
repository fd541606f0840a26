// The results of the sweep: maps, a table, charts and a download.
import {type Chart, SERIES_STYLES, type Series, lineChart} from "../../draw/charts.js";
import type {Picture} from "../../draw/picture.js";
import {table} from "../../draw/table.js";
import {formatCount, formatNumber, rounded} from "../../draw/numbers.js";
import type {Download} from "../../kit/downloads.js";
import {recordsDownload} from "../../subjects/csv.js";
import {UNIT_SQUARE} from "../../subjects/geometry.js";
import type {Measures, SweepFrame} from "./sweep.js";

const VERSIONS = ["First version", "With the advice"];
const megabytes = (bytes: number): string => `${rounded(bytes / 1e6)} MB`;

const MEASURES: [name: string, cell: (measures: Measures) => string][] = [
  ["Moves", ({moves}) => formatCount(moves)],
  ["Copied", ({bytesCopied}) => megabytes(bytesCopied)],
  ["Lookups", ({lookups}) => formatCount(lookups)],
  ["Commands", ({commands}) => formatCount(commands)],
  ["Searches", ({searches}) => formatCount(searches)],
  ["Allocated", ({bytesAllocated}) => megabytes(bytesAllocated)],
  ["Sent", ({bytesSent}) => megabytes(bytesSent)],
  ["Frames", ({frames}) => formatCount(frames)],
  ["Time", ({milliseconds}) => `${rounded(milliseconds)} ms`]
];

/** Sites that are nearer than this differ only by rounding. */
const ROUNDING_ERROR = 1e-9;

/** Shows the middle of the map that each version made, and says whether it is the right one. */
export function versionPictures({rounds, maps}: SweepFrame): Picture[] {
  return maps.map((outlines, side) => {
    const gap = Math.max(...rounds.map(({versions}) => versions[side].gap));
    const note = `${gap < ROUNDING_ERROR ? "The same map as" : "Not the map that"} a plain loop makes`;
    return {
      title: VERSIONS[side],
      bounds: UNIT_SQUARE,
      home: [0, 0.35, 1, 0.65],
      summary: `${VERSIONS[side]}: a relaxed map of ${formatCount(outlines.length)} cells. ${note}.`,
      describe: () => note,
      paint: (pen) => pen.polygons(outlines, {stroke: SERIES_STYLES[side].color})
    };
  });
}

/** Gives a table of both versions' counts and times, at the largest size so far. */
export function versionTable({rounds}: SweepFrame): HTMLElement {
  const {size, versions} = rounds.at(-1)!;
  return table(
    [`${formatCount(size)} points`, ...VERSIONS],
    MEASURES.map(([name, cell]) => ({name, cells: versions.map(cell)}))
  );
}

const formatCompact = (count: number): string => formatNumber(count, {notation: "compact"});

/** Charts both versions' moves, bytes copied and time against the number of points. */
export function sweepCharts({rounds}: SweepFrame): Chart[] {
  const chart = (label: string, valueOf: (measures: Measures) => number, ...more: Series[]): Chart => {
    const series = VERSIONS.map((name, side): Series => ({
      name,
      points: [[0, 0], ...rounds.map(({size, versions}) => [size, valueOf(versions[side])] as const)]
    }));
    return lineChart([...series, ...more], {
      summary: `${label} against the number of points. At the most: ${series.map(({name, points}) => `${name}, ${rounded(points.at(-1)![1])}`).join("; ")}.`,
      x: {label: "Points", ticks: 3, tickFormat: formatCompact},
      y: {label, tickFormat: formatCompact, nice: true}
    });
  };
  const diagrams: Series = {
    name: "Diagrams alone",
    color: "muted",
    dash: "dotted",
    points: [[0, 0], ...rounds.map(({size, diagrams}) => [size, diagrams] as const)]
  };
  return [
    chart("Moves", ({moves}) => moves),
    chart("Bytes copied", ({bytesCopied}) => bytesCopied),
    chart("Time (ms)", ({milliseconds}) => milliseconds, diagrams)
  ];
}

/** Offers both versions' counts at every size so far as a CSV table. */
export function sweepDownload({rounds}: SweepFrame): Download {
  const records = rounds.flatMap(({size, versions}) =>
    versions.map((measures, side) => ({version: VERSIONS[side], points: size, ...measures}))
  );
  return recordsDownload("Counts", "counts", records);
}
