// A wind's arrows, streamlines and tracers as plain data, and its description in words. Workers use this file.
import {formatFixed} from "../../draw/numbers.js";
import type {Point} from "../../models/plane.js";
import {SPEED_UNITS, type SpeedUnit, type Wind, compassPoint, windOf} from "../../models/wind/compass.js";
import type {Model} from "../../models/wind/options.js";
import {evenStreamlines} from "../../models/wind/streamlines.js";
import {tracePaths} from "../../models/wind/tracers.js";
import type {WindMap} from "../../models/wind/wind-map.js";

/** The name that readers see for each model of the wind. Use it as the options of a `choice`. */
export const modelNames = {
  game: "The game",
  massConsistent: "Mass-consistent",
  boundaryLayer: "Boundary layer",
  momentum: "Momentum"
} satisfies Record<Model, string>;

/** Each model has the same colour in every chapter's charts. */
export const MODEL_STYLES = {
  game: {color: "species3", dash: "mixed"},
  massConsistent: {color: "species2", dash: "dotted"},
  boundaryLayer: {color: "species1", dash: "dashed"},
  momentum: {color: "species0", dash: "solid"}
} as const satisfies Record<Model, object>;

/** The name that readers see for each way to mark a wind on a map. Use it as the options of a `choice`. */
export const markNames = {tracers: "Tracers", arrows: "Arrows", streamlines: "Streamlines", none: "Colour alone"};

/** The name that readers see for each thing that a wind's colours can show. Use it as the options of a `choice`. */
export const layerNames = {speed: "Speed", gusts: "Turbulence"};

/** The marks to draw over a wind map, as plain data. */
export type Marks =
  {kind: "tracers"; paths: Float32Array} | {kind: "streamlines"; lines: Float32Array[]} | {kind: "arrows" | "none"};

/** How to mark a wind on a map. */
export interface MarkOptions {
  /** What to draw over the colours: "tracers" (the default), "arrows", "streamlines" or "none". */
  marks?: keyof typeof markNames;
  /** The number of tracers. It defaults to 1,500. */
  count?: number;
}

/** Tracers in a wind of 1 m/s take this many seconds on the screen to cross a map. */
export const CROSSING_TIME = 100;
const STEPS_PER_SECOND = 60;
export const STEPS_PER_STRIDE = 8;
const STREAMLINES_ACROSS = 18;

/** Traces a map's streamlines or tracers. The tracers move `speedUp` times as fast as the real wind. */
export function marksOf(map: WindMap, speedUp: number, {marks = "tracers", count = 1500}: MarkOptions): Marks {
  const [x0, y0, x1, y1] = map.bounds;
  if (marks === "streamlines")
    return {kind: marks, lines: evenStreamlines(map, Math.max(x1 - x0, y1 - y0) / STREAMLINES_ACROSS)};
  if (marks !== "tracers") return {kind: marks};
  return {
    kind: marks,
    paths: tracePaths(map, {count, seed: 1, secondsPerStride: (speedUp * STEPS_PER_STRIDE) / STEPS_PER_SECOND})
  };
}

export function formatSpeed(speed: number, unit: SpeedUnit = "m/s"): string {
  return `${formatFixed(speed / SPEED_UNITS[unit], 1)} ${unit}`;
}

export function describeWind({speed, from}: Wind, unit?: SpeedUnit): string {
  return speed < 0.05
    ? "calm"
    : `${formatSpeed(speed, unit)} from the ${compassPoint(from)} (${Math.round(from) % 360}°)`;
}

/** Describes a wind that is given as its east and north components. */
export function describeVelocity([east, north]: Point, unit?: SpeedUnit): string {
  return describeWind(windOf(east, north), unit);
}
