// The marks that show a wind: arrows, streamlines and tracers, and a probe and a compass to read it by.
import {type Point, contains} from "../../models/plane.js";
import {SPEED_UNITS, type SpeedUnit, type Wind, compassPoint, windVector} from "../../models/wind/compass.js";
import type {Model} from "../../models/wind/options.js";
import {evenStreamlines} from "../../models/wind/streamlines.js";
import {TRAIL_STRIDES, tracePaths, trailsAt} from "../../models/wind/tracers.js";
import {type WindMap, sampleMap} from "../../models/wind/wind-map.js";
import type {Color} from "../../draw/palette.js";
import type {Pen} from "../../draw/pen.js";

export const modelNames: Record<Model, string> = {
  game: "The game",
  massConsistent: "Mass-consistent",
  boundaryLayer: "Boundary layer"
};

export const markNames = {tracers: "Tracers", arrows: "Arrows", streamlines: "Streamlines", none: "Colour alone"};

/** What is drawn over a map, as plain data. */
export type Marks =
  {kind: "tracers"; paths: Float32Array} | {kind: "streamlines"; lines: Float32Array[]} | {kind: "arrows" | "none"};

export interface MarkOptions {
  marks?: keyof typeof markNames;
  /** Of tracers. */
  count?: number;
}

const STEPS_PER_SECOND = 60;
const STEPS_PER_STRIDE = 8;
const STREAMLINES_ACROSS = 18;
/** In pixels. */
const ARROW_SPACING = 26;
/** Up to this many tracers, each trail fades along its length. More are drawn in one go. */
const MOST_FADING = 4000;

/** `speedUp` is how many times as fast as life the tracers are to move. */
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

/** `usual` is the speed that gets an arrow of ordinary length, and `step` counts sixtieths of a second. */
export function paintMarks(
  pen: Pen,
  map: WindMap,
  marks: Marks,
  {usual, step, trail = "ink"}: {usual: number; step: number; trail?: Color}
): void {
  if (marks.kind === "arrows") paintArrows(pen, map, usual);
  if (marks.kind === "streamlines") paintStreamlines(pen, marks.lines);
  if (marks.kind === "tracers") paintTrails(pen, trailsAt(marks.paths, step / STEPS_PER_STRIDE), trail);
}

/** Trails get fainter as they crowd the pane, so that the colours still show through. */
function paintTrails(pen: Pen, trails: Float32Array, stroke: Color): void {
  const part = trails.length / TRAIL_STRIDES;
  const count = part / 4;
  if (count > MOST_FADING) {
    const opacity = Math.min(0.5, (0.5 * pen.viewport.width) / count ** 0.75);
    return pen.segments(trails, {stroke, width: 0.7, opacity});
  }
  const opacity = Math.min(0.65, pen.viewport.width / (20 * Math.sqrt(count)));
  for (let age = 0; age < TRAIL_STRIDES; age++) {
    pen.segments(trails.subarray(age * part, (age + 1) * part), {
      stroke,
      width: 1,
      opacity: opacity * 0.5 ** age
    });
  }
}

export function paintStreamlines(pen: Pen, lines: readonly Float32Array[]): void {
  for (const [index, line] of lines.entries()) {
    pen.line(line, {stroke: "ink", width: 1, opacity: 0.65});
    // Staggered, or the arrowheads would line up and look like something in the wind.
    const head = 2 * Math.floor((line.length / 2) * (0.2 + 0.6 * ((0.618 * index) % 1)));
    const [x, y] = [line[head], line[head + 1]];
    const [dx, dy] = [x - line[head - 2], y - line[head - 1]];
    const length = 11 / (pen.viewport.scale * Math.hypot(dx, dy));
    if (length < Infinity) pen.arrow(x - length * dx, y - length * dy, x, y, {stroke: "ink", width: 1, opacity: 0.8});
  }
}

/** Evenly spaced on the screen, so zooming in shows more of them. */
export function paintArrows(pen: Pen, map: WindMap, usual: number): void {
  const spacing = ARROW_SPACING / pen.viewport.scale;
  const [x0, y0, x1, y1] = pen.viewport.visible();
  for (let y = spacing * (Math.floor(y0 / spacing) + 0.5); y < y1; y += spacing) {
    for (let x = spacing * (Math.floor(x0 / spacing) + 0.5); x < x1; x += spacing) {
      const [dx, dy] = sampleMap(map, x, y).map((speed) => (0.3 * spacing * speed) / usual);
      if (contains(map.bounds, x, y) && Number.isFinite(dx + dy))
        pen.arrow(x - dx, y - dy, x + dx, y + dy, {stroke: "ink", opacity: 0.75});
    }
  }
}

/** The arrow is 40 pixels long for the usual speed. */
export function paintProbe(pen: Pen, [x, y]: Point, [east, north]: Point, usual: number): void {
  const length = usual > 0 ? 40 / (usual * pen.viewport.scale) : 0;
  pen.arrow(x, y, x + east * length, y + north * length, {stroke: "paper", width: 6});
  pen.arrow(x, y, x + east * length, y + north * length, {stroke: "ink", width: 2.5});
  pen.dots([x, y], {fill: "ink", stroke: "paper", radius: 4});
}

/** In the lower right corner, so that a saved picture says which wind it shows. */
export function paintCompass(pen: Pen, from: number): void {
  const {viewport} = pen;
  const [x, y] = viewport.toWorld(viewport.width - 42, viewport.height - 26);
  const [east, north] = windVector({speed: 13 / viewport.scale, from});
  pen.dots([x, y], {fill: "paper", stroke: "rule", radius: 19});
  pen.arrow(x - east, y - north, x + east, y + north, {stroke: "ink", width: 2});
  pen.text(x, y, `from ${Math.round(from) % 360}°`, {dy: -29});
}

export function formatSpeed(speed: number, unit: SpeedUnit = "m/s"): string {
  return `${(speed / SPEED_UNITS[unit]).toFixed(1)} ${unit}`;
}

export function describeWind({speed, from}: Wind, unit?: SpeedUnit): string {
  return speed < 0.05
    ? "calm"
    : `${formatSpeed(speed, unit)} from the ${compassPoint(from)} (${Math.round(from) % 360}°)`;
}
