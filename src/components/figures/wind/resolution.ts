// What is lost when a wind is kept in a map of few cells.
import {type Shading, paintField, paintLegend} from "../../draw/field.js";
import type {Picture} from "../../draw/picture.js";
import type {Progress} from "../../models/progress.js";
import {landscape} from "../../models/wind/landscapes.js";
import {type Layout, cellCenter} from "../../models/wind/layout.js";
import {terrainBounds} from "../../models/wind/terrain.js";
import {type WindMap, nearestCell, windMap} from "../../models/wind/wind-map.js";
import {formatSpeed} from "../../subjects/wind/marks.js";
import {speedShading} from "../../subjects/wind/paint.js";
import {type Relief, reliefOf} from "../../subjects/wind/relief.js";
import {samplers} from "./probe.js";
import {solvedField, usualSpeed} from "./solved.js";

const WIND = {speed: 10, from: 240};
const FINE_USUAL = usualSpeed(WIND);
const SIZES = [4, 8, 16, 32, 64, 128];
/** Places at which a map is checked, along each side. It shares no cell centres with those sizes. */
const CHECKS = 256;
const ERRORS: Shading = {low: 0, high: 2, colors: ["paper", "fault"]};

type Sampling = keyof typeof samplers;

/** A wind with more detail than the game's own, over an island. */
export function* fineWind(): Progress<{relief: Relief; mapOf(cells: number): WindMap}> {
  const terrain = landscape("island", {summit: 180});
  const field = yield* solvedField("fine", terrain, WIND);
  return {
    relief: reliefOf(terrain),
    mapOf: (cells) => windMap(field, {bounds: terrainBounds(terrain), columns: cells, rows: cells})
  };
}

export interface Fit {
  layout: Layout;
  speeds: Float32Array;
  errors: Float32Array;
  rms: number;
  worst: number;
}

function fitOf(truth: WindMap, map: WindMap, sampling: Sampling): Fit {
  const speeds = new Float32Array(truth.east.length);
  const errors = speeds.map((_, cell) => {
    const [east, north] = samplers[sampling](map, ...cellCenter(truth, cell));
    speeds[cell] = Math.hypot(east, north);
    return Math.hypot(east - truth.east[cell], north - truth.north[cell]);
  });
  const rms = Math.sqrt(errors.reduce((sum, error) => sum + error * error, 0) / errors.length);
  return {
    layout: {bounds: truth.bounds, columns: CHECKS, rows: CHECKS},
    speeds,
    errors,
    rms,
    worst: errors.reduce((a, b) => Math.max(a, b))
  };
}

/** Job. */
export function* mapFit(cells: number, sampling: Sampling): Progress<Fit & {cells: number; relief: Relief}> {
  const {relief, mapOf} = yield* fineWind();
  return {...fitOf(mapOf(CHECKS), mapOf(cells), sampling), cells, relief};
}

export type ErrorRecord = {cells: number} & Record<Sampling, number>;

/** Job. The RMS error of each size of map, in m/s. */
export function* mapErrors(): Progress<ErrorRecord[]> {
  const {mapOf} = yield* fineWind();
  const truth = mapOf(CHECKS);
  return SIZES.map((cells) => ({
    cells,
    nearest: fitOf(truth, mapOf(cells), "nearest").rms,
    bilinear: fitOf(truth, mapOf(cells), "bilinear").rms
  }));
}

export function fitPictures(fit: Fit & {cells: number; relief: Relief}): Picture[] {
  const {layout, cells, relief} = fit;
  const panes = [
    {title: "The map", values: fit.speeds, shading: speedShading(FINE_USUAL), overall: `${cells} by ${cells} cells`},
    {
      title: "Its error",
      values: fit.errors,
      shading: ERRORS,
      overall: `${fit.rms.toFixed(2)} m/s RMS, and ${formatSpeed(fit.worst)} at worst`
    }
  ];
  return panes.map(({title, values, shading, overall}) => ({
    title,
    bounds: layout.bounds,
    summary: `${title}, for the wind over an island: ${overall}.`,
    describe: (hover) => (hover ? `Here ${formatSpeed(values[nearestCell(layout, hover.x, hover.y)])}` : overall),
    paint(pen) {
      paintField(pen, values, layout, shading);
      pen.polygons(relief.lines, {stroke: "ink", opacity: 0.3});
      paintLegend(pen, shading, "m/s");
    }
  }));
}
