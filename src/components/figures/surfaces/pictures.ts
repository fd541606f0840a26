import {type Chart, lineChart} from "../../draw/charts.js";
import {type Shading, paintField, paintLegend} from "../../draw/field.js";
import {cssColor} from "../../draw/palette.js";
import type {Pen} from "../../draw/pen.js";
import type {Picture} from "../../draw/picture.js";
import {counted, formatCount, formatNumber, rounded, withDecimalMark} from "../../draw/numbers.js";
import {labelOf} from "../../formats/points/sites.js";
import type {Interpolation} from "../../models/mesh/interpolation/interpolator.js";
import {type Bounds, clamp, contains, pointAt, selectPoints} from "../../models/plane.js";
import {nearestCell} from "../../models/wind/wind-map.js";
import {nearestPoint} from "../../subjects/geometry.js";
import {pixelSpacing, siteRadius} from "../../subjects/mesh/pictures.js";
import {METHODS, type Surface, interpolationNames, rootMeanSquare} from "./sampling.js";
import type {Stations} from "./stations.js";

/** The colours of rainfall, of heights, of land above water and of errors, from the lowest to the highest. */
export const SURFACE_COLORS = {
  rain: ["page", "damp", "slow"],
  height: ["grassland", "beach", "fast"],
  shore: ["sea", "grassland", "grassland", "beach", "beach", "more", "fast"],
  error: ["slow", "page", "fast"]
} satisfies Record<string, Shading["colors"]>;

/** Options for {@link surfacePicture}. */
interface SurfaceOptions {
  /** The words above the pane. */
  title: string;
  /** The colours, and the values that they span. */
  shading: Shading;
  /** The unit of the values. If it is given, the pane has a legend. */
  unit?: string;
  /** The sites, as flat points. */
  points: ArrayLike<number>;
  /** A value to write beside each site. By default none is written. */
  values?: ArrayLike<number>;
  /** The line under the pane while nothing is pointed at. */
  note?: string;
  /** The part to show. It defaults to all of the surface. */
  bounds?: Bounds;
  /** Paints marks of your own under the sites. */
  over?(pen: Pen): void;
}

/** Returns a picture of what `sampleSurface` gives, with its contours and sites. */
export function surfacePicture({grid, values, lines}: Surface, options: SurfaceOptions): Picture {
  const {title, shading, unit, points, values: labels, note = "", bounds = grid.bounds, over} = options;
  // Values that are large beside their range need more digits to tell them apart.
  const digits = Math.abs(shading.low) > 20 * (shading.high - shading.low) ? 7 : 3;
  return {
    title,
    bounds,
    summary: `${title}: a surface through ${counted(points.length / 2, "site")}. ${note}`.trim(),
    describe(hover) {
      if (!hover || !contains(grid.bounds, hover.x, hover.y)) return note;
      const value = values[nearestCell(grid, hover.x, hover.y)];
      return Number.isFinite(value)
        ? `Here ${formatNumber(value, {maximumSignificantDigits: digits})}`
        : "No value outside the hull";
    },
    paint(pen, hover) {
      paintField(pen, values, grid, shading);
      pen.segments(lines, {stroke: "cell", width: 0.8, opacity: 0.7});
      over?.(pen);
      pen.dots(points, {fill: "site", radius: 0.8 * siteRadius(pixelSpacing(pen, points))});
      for (let site = 0; site < (labels?.length ?? 0); site++)
        pen.text(...pointAt(points, site), rounded(labels![site]), {dy: -12});
      if (hover) pen.dots([hover.x, hover.y], {stroke: "ink", radius: 5});
      if (unit !== undefined) paintScaledLegend(pen, shading, unit);
    }
  };
}

/** The legend has room for three digits, so any offset and any power of ten are written beside it. */
function paintScaledLegend(pen: Pen, {low, high, colors}: Shading, unit: string): void {
  const offset = high > low && Math.abs(low) > 20 * (high - low) ? low : 0;
  const size = Math.max(Math.abs(low - offset), Math.abs(high - offset));
  const power = size > 0 && (size < 0.1 || size >= 10_000) ? Math.floor(Math.log10(size)) : 0;
  const words = [
    power !== 0 && `× 1e${power}`,
    offset !== 0 && `${offset > 0 ? "+" : "−"} ${withDecimalMark(String(Math.abs(offset)))}`,
    unit
  ];
  paintLegend(pen, {low: low - offset, high: high - offset, colors}, words.filter(Boolean).join(" "), {
    perUnit: 10 ** power
  });
}

/** The dots for errors come in this many sizes, so that few calls paint them all. */
const SIZES = 6;

/** Returns a picture of each site's error when it is left out: orange if the estimate is too high, and blue if too low. */
export function residualPicture(stations: Stations, errors: Float64Array): Picture {
  const {points, values, bounds} = stations;
  const typical = rootMeanSquare(errors);
  // A dot's area is in proportion to its error, up to three times the typical one.
  const groups = new Map<number, number[]>();
  errors.forEach((error, site) => {
    const size = Math.sign(error) * Math.round(SIZES * Math.sqrt(Math.min(1, Math.abs(error) / (3 * typical)))) || 0;
    if (!groups.has(size)) groups.set(size, []);
    groups.get(size)!.push(site);
  });
  const dots = [...groups].map(([size, sites]) => ({size, places: selectPoints(points, sites)}));
  const note = "Orange is estimated too high, and blue too low";
  return {
    title: "Each site left out",
    bounds,
    summary: `The errors at ${counted(values.length, "site")}. ${note}.`,
    pick: (x, y) => nearestPoint(points, x, y),
    describe(hover) {
      if (!hover || !(hover.item in values)) return note;
      const [value, error] = [values[hover.item], errors[hover.item]];
      const estimate = Number.isNaN(error) ? "no estimate" : `out by ${rounded(error)}`;
      return `${labelOf(stations, hover.item) || `Site ${hover.item}`}: ${withDecimalMark(String(value))}, ${estimate}`;
    },
    paint(pen, hover) {
      const largest = clamp(pixelSpacing(pen, points) / 2.2, 2, 14);
      for (const {size, places} of dots)
        pen.dots(places, {
          fill: size > 0 ? "fast" : size < 0 ? "slow" : "muted",
          radius: Math.max(1, (largest * Math.abs(size)) / SIZES),
          opacity: 0.85
        });
      if (hover && hover.item in values)
        pen.dots(pointAt(points, hover.item), {stroke: "ink", width: 1.5, radius: largest + 2});
    }
  };
}

/** Returns a chart of each method's values along a line across the bounds, at the height `y`. */
export function sectionChart(
  functions: {method: Interpolation; at(x: number, y: number): number}[],
  [x0, , x1]: Bounds,
  y: number
): Chart {
  const series = functions.map(({method, at}) => ({
    name: interpolationNames[method],
    points: Array.from({length: 301}, (_, i) => x0 + ((x1 - x0) * i) / 300).map((x) => [x, at(x, y)] as const)
  }));
  return lineChart(series, {
    summary: "The four surfaces, cut along the dashed line.",
    x: {label: "Along the dashed line (km)", domain: [x0, x1]},
    y: {label: "Rain (mm)", domain: [0, 100]}
  });
}

/** Returns a chart of each method's error against the number of samples, from the job `terrainErrors`. */
export function errorChart({counts, errors}: {counts: number[]; errors: number[][]}, count: number): Chart {
  const series = METHODS.map((method, row) => ({
    name: interpolationNames[method],
    points: counts.map((each, i) => [each, errors[i][row]] as const)
  }));
  return lineChart(series, {
    summary: `The error with ${formatCount(counts.at(-1)!)} samples: ${series.map(({name, points}) => `${name} ${rounded(points.at(-1)![1])} m`).join("; ")}.`,
    x: {label: "Samples", type: "log", ticks: counts, tickFormat: formatCount},
    y: {label: "Typical error (m)", type: "log", domain: [0.3, 30], ticks: [0.5, 1, 2, 5, 10, 20], tickFormat: String},
    marks: (Plot) => [Plot.ruleX([count], {stroke: cssColor("muted")})]
  });
}

/** Writes an error to three figures, or a dash if there is none. */
export function formatError(error: number): string {
  return Number.isFinite(error) ? rounded(error) : "–";
}
