// A wind seen from the side, blowing from left to right.
import {paintField, paintLegend} from "../../draw/field.js";
import type {Pen} from "../../draw/pen.js";
import type {Picture} from "../../draw/picture.js";
import type {Bounds} from "../../models/plane.js";
import type {Velocity} from "../../models/wind/field.js";
import {type Layout, cellCenter} from "../../models/wind/layout.js";
import {streamline} from "../../models/wind/streamlines.js";
import {calmMap, nearestCell} from "../../models/wind/wind-map.js";
import {paintStreamlines, speedShading} from "../../subjects/wind/paint.js";

const [COLUMNS, ROWS] = [200, 150];
const STREAMLINES = 11;

/** Positions are in metres, with heights multiplied by `exaggeration`. */
export interface Section {
  layout: Layout;
  exaggeration: number;
  /** The speed in each cell, over that at the same height above flat ground. */
  ratios: Float32Array;
  ground: number[];
  streamlines: Float32Array[];
}

export interface Cut {
  /** West, bottom, east and top, in metres. */
  bounds: Bounds;
  exaggeration?: number;
  groundAt(x: number): number;
  velocityAt(x: number, aboveGround: number): Velocity;
  /** The speed over flat ground. */
  usualAt?(aboveGround: number): number;
}

/** Right at the ground a log profile has no speed to compare with. */
const LOWEST = 2;

export function sectionOf({
  bounds: [x0, z0, x1, z1],
  exaggeration = 1,
  groundAt,
  velocityAt,
  usualAt = () => 1
}: Cut): Section {
  const layout: Layout = {bounds: [x0, z0 * exaggeration, x1, z1 * exaggeration], columns: COLUMNS, rows: ROWS};
  const map = calmMap(layout);
  const ratios = map.east.map((_, cell) => {
    const [x, z] = cellCenter(layout, cell);
    const aboveGround = Math.max(LOWEST, z / exaggeration - groundAt(x));
    const [east, , up] = velocityAt(x, aboveGround);
    [map.east[cell], map.north[cell]] = [east, up * exaggeration];
    return Math.hypot(east, up) / usualAt(aboveGround);
  });
  const ground = Array.from({length: 2 * COLUMNS + 1}, (_, i) => x0 + ((x1 - x0) * i) / (2 * COLUMNS)).flatMap((x) => [
    x,
    groundAt(x) * exaggeration
  ]);
  const streamlines = Array.from({length: STREAMLINES}, (_, line) => {
    const z = groundAt(x0) + ((z1 - groundAt(x0)) * (line + 0.5)) / STREAMLINES;
    return Float32Array.from(streamline(map, [x0, z * exaggeration], (x1 - x0) / COLUMNS).flat());
  });
  return {layout, exaggeration, ratios, ground, streamlines};
}

/** `paintOver` adds marks between the ground and the key. */
export function sectionPicture(
  title: string,
  section: Section,
  overall: string,
  paintOver?: (pen: Pen) => void
): Picture {
  const {layout, ratios, ground, streamlines} = section;
  const [x0, z0, x1] = layout.bounds;
  return {
    title,
    bounds: layout.bounds,
    summary: `${title}: a side view of streamlines over the ground, coloured by speed. ${overall}.`,
    describe(hover) {
      const groundHere = hover && ground[2 * Math.round((2 * COLUMNS * (hover.x - x0)) / (x1 - x0)) + 1];
      if (!hover || !(hover.y >= groundHere!)) return overall;
      const height = (hover.y - groundHere!) / section.exaggeration;
      return `${height.toFixed(0)} m up: ${ratios[nearestCell(layout, hover.x, hover.y)].toFixed(2)} times as fast`;
    },
    paint(pen, hover) {
      paintField(pen, ratios, layout, speedShading(1));
      paintStreamlines(pen, streamlines);
      pen.polygon([x0, z0, ...ground, x1, z0], {fill: "triangle"});
      pen.line(ground, {stroke: "ink", width: 1.5});
      paintOver?.(pen);
      if (hover) pen.dots([hover.x, hover.y], {fill: "ink", stroke: "paper", radius: 4});
      paintLegend(pen, speedShading(1), "×");
    }
  };
}
