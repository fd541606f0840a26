// A wind seen from the side, blowing from left to right.
import type {Bounds} from "../../models/plane.js";
import type {Velocity} from "../../models/wind/field.js";
import {type Layout, cellCenter} from "../../models/wind/layout.js";
import {streamline} from "../../models/wind/streamlines.js";
import {type WindMap, calmMap} from "../../models/wind/wind-map.js";

const [COLUMNS, ROWS] = [200, 150];
const STREAMLINES = 11;

/** The wind in a vertical cut, ready to draw. Positions are in metres, with heights times `exaggeration`. */
export interface Section {
  layout: Layout;
  /** The velocity to the right and upward, as `east` and `north`. */
  map: WindMap;
  exaggeration: number;
  /** The speed in each cell, divided by that at the same height above flat ground. */
  ratios: Float32Array;
  ground: number[];
  streamlines: Float32Array[];
}

interface Cut {
  /** West, bottom, east and top, in metres. */
  bounds: Bounds;
  exaggeration?: number;
  groundAt(x: number): number;
  velocityAt(x: number, aboveGround: number): Velocity;
  /** The speed over flat ground. */
  usualAt?(aboveGround: number): number;
}

/** The least height at which the wind is read, in metres. At the ground itself, a log profile's speed is 0. */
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
  return {layout, map, exaggeration, ratios, ground, streamlines};
}

/** The y at which a section draws the ground. */
export function groundIn({layout, ground}: Section, x: number): number {
  const [x0, , x1] = layout.bounds;
  return ground[2 * Math.round(((ground.length / 2 - 1) * (x - x0)) / (x1 - x0)) + 1];
}

/** How far a place in a section is above the ground, in metres. It is NaN beyond the section's ends. */
export function heightIn(section: Section, x: number, y: number): number {
  return (y - groundIn(section, x)) / section.exaggeration;
}
