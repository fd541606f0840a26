// Paints winds and terrain from the plain data that marks.ts and relief.ts prepare.
import {type Shading, paintField} from "../../draw/field.js";
import type {Color} from "../../draw/palette.js";
import type {Pen} from "../../draw/pen.js";
import {formatCount} from "../../draw/numbers.js";
import {type Point, contains} from "../../models/plane.js";
import {windVector} from "../../models/wind/compass.js";
import {TRAIL_STRIDES, trailsAt} from "../../models/wind/tracers.js";
import {type WindMap, sampleMap} from "../../models/wind/wind-map.js";
import {type Marks, STEPS_PER_STRIDE} from "./marks.js";
import type {Relief} from "./relief.js";

/** The distance between arrows, in pixels. */
const ARROW_SPACING = 26;
/** Up to this many tracers, each trail fades along its length. With more, all are drawn in one call, for speed. */
const MOST_FADING = 4000;

/** Shades speeds from blue at 0, through the page's colour at the usual speed, to orange at twice that. */
export function speedShading(usual: number): Shading {
  return {low: 0, high: 2 * usual, colors: ["slow", "paper", "fast"]};
}

/** Shades the size of the gusts in a wind of some speed. Over flat grass they are about a tenth of it. */
export function gustShading(speed: number): Shading {
  return {low: 0.08 * speed, high: 0.28 * speed, colors: ["paper", "species3", "species9"]};
}

/**
 * Paints a terrain's shading and contours. Both are translucent, so whatever was painted first shows through.
 *
 * ```js
 * paint: (pen) => paintRelief(pen, relief)
 * ```
 */
export function paintRelief(pen: Pen, {bounds, shade, lines}: Relief): void {
  pen.image(shade, bounds);
  pen.polygons(lines, {stroke: "ink", width: 1, opacity: 0.4});
}

function paintSummits(pen: Pen, {summits}: Relief): void {
  for (const {x, y, height} of summits)
    pen.text(x, y, `▲ ${formatCount(Math.round(height))} m`, {anchor: "start", dx: -5});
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
    // The arrowheads are staggered. In a row they would look like a feature of the wind.
    const head = 2 * Math.floor((line.length / 2) * (0.2 + 0.6 * ((0.618 * index) % 1)));
    const [x, y] = [line[head], line[head + 1]];
    const [dx, dy] = [x - line[head - 2], y - line[head - 1]];
    const length = 11 / (pen.viewport.scale * Math.hypot(dx, dy));
    if (length < Infinity) pen.arrow(x - length * dx, y - length * dy, x, y, {stroke: "ink", width: 1, opacity: 0.8});
  }
}

/**
 * Paints a wind map as arrows, about 16 pixels long where the speed is `usual` m/s. They are evenly spaced on the
 * screen, so zooming in shows more of them.
 *
 * ```js
 * paint: (pen) => paintArrows(pen, map, 10)
 * ```
 */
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

/** Paints the wind at one place as a bold arrow, which is 40 pixels long at the usual speed. */
export function paintProbe(pen: Pen, [x, y]: Point, [east, north]: Point, usual: number): void {
  const length = usual > 0 ? 40 / (usual * pen.viewport.scale) : 0;
  pen.arrow(x, y, x + east * length, y + north * length, {stroke: "paper", width: 6});
  pen.arrow(x, y, x + east * length, y + north * length, {stroke: "ink", width: 2.5});
  pen.dots([x, y], {fill: "ink", stroke: "paper", radius: 4});
}

/** Paints the wind's direction in the lower right corner, so that a saved picture says which wind it shows. */
export function paintCompass(pen: Pen, from: number, trueNorth = 0): void {
  const {viewport} = pen;
  // In a narrow pane, the legend needs the whole of the lower edge.
  const [x, y] = viewport.toWorld(viewport.width - 42, viewport.width < 240 ? 52 : viewport.height - 26);
  const [east, north] = windVector({speed: 13 / viewport.scale, from: from + trueNorth});
  pen.dots([x, y], {fill: "paper", stroke: "rule", radius: 19});
  pen.arrow(x - east, y - north, x + east, y + north, {stroke: "ink", width: 2});
  pen.text(x, y, `from ${Math.round(from) % 360}°`, {dy: Math.abs(trueNorth) < 1 ? -29 : -42});
  // A projection may have turned the map, so that north is not up.
  const [toEast, toNorth] = windVector({speed: -27 / viewport.scale, from: trueNorth});
  if (Math.abs(trueNorth) >= 1) pen.text(x + toEast, y + toNorth, "N");
}

/** Paints the layers of a wind map, from the bottom: speed as colour, the relief, the marks and the summits. */
export function paintWind(
  pen: Pen,
  {map, speeds, marks}: {map: WindMap; speeds: Float32Array; marks: Marks},
  relief: Relief | undefined,
  {usual, step, shading = speedShading(usual)}: {usual: number; step: number; shading?: Shading}
): void {
  paintField(pen, speeds, map, shading);
  if (relief) paintRelief(pen, relief);
  paintMarks(pen, map, marks, {usual, step});
  if (relief) paintSummits(pen, relief);
}
