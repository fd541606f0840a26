// A block of land in 3D: its picture, the drag that turns it, and its download.
import {rgb} from "d3-color";
import {type Shading, paintLegend, rampOf} from "../../draw/field.js";
import type {Color, Palette} from "../../draw/palette.js";
import type {Pen} from "../../draw/pen.js";
import type {Picture} from "../../draw/picture.js";
import {percent} from "../../draw/numbers.js";
import type {Download} from "../../kit/downloads.js";
import type {Figure} from "../../kit/figure.js";
import {type Point, clamp, wrap} from "../../models/plane.js";
import {heightRange} from "../../models/wind/terrain.js";
import {csvDownload} from "../../subjects/csv.js";
import {layerNames} from "../../subjects/wind/marks.js";
import {gustShading, speedShading} from "../../subjects/wind/paint.js";
import type {Block} from "./block.js";
import {type Camera, Rendering, type Rgb, VIEW, cameraOf} from "./render.js";
import {SPEED, STAGGER} from "./scenarios.js";

/** A stride is one piece of a path. A tracer covers it in this many steps of the player. */
const STEPS_PER_STRIDE = 4;
/** The length of a tracer's streak, and the distance from one tracer to the next on a path, in strides. */
const [STREAK, TRACER_SPACING] = [2.5, 17];
/** A drag of one unit of the picture turns the block by this much. */
const DEGREES_PER_UNIT = 90;

/** What a block's colours can show, as the options of a `choice`. */
export const blockLayerNames = {land: "Land and eddies", ...layerNames};

/** How to draw a block. */
interface BlockOptions {
  /** The bearing on which the viewer stands, and the angle at which they look down, in degrees. */
  turn: number;
  tilt: number;
  /** What the ground's colours show. It defaults to "land": its height, and where the air runs backward. */
  layer?: keyof typeof blockLayerNames;
  /** The time at which to draw the tracers, in sixtieths of a second. It defaults to 0. */
  step?: number;
}

/** Paths as the viewer sees them: an x and a y for each point, which are NaN where the land hides it. */
interface ProjectedPaths {
  lines: Float32Array[];
  segments: Float32Array;
}

interface CachedView {
  key: string;
  rendering: Rendering;
  passing: ProjectedPaths;
  curling: ProjectedPaths;
}

/** Only the tracers move from frame to frame, so each block keeps its last view. */
const views = new WeakMap<Block, CachedView>();

/** Shows a block of land in 3D, with tracers that pass over it and curl behind it. */
export function blockPicture(block: Block, {turn, tilt, layer = "land", step = 0}: BlockOptions): Picture {
  const {terrain, backwardShare} = block;
  const [values, shading] = coloringOf(block, layer);
  const camera = cameraOf(terrain, turn, tilt);
  const overall =
    backwardShare > 0
      ? `At 10 m the air runs backward over ${percent(backwardShare)} of the land`
      : "At 10 m the air never runs backward";
  return {
    title: "",
    bounds: VIEW,
    summary: `A block of land in three dimensions, with the paths of tracers over it. ${overall}.`,
    describe: () => overall,
    paint(pen) {
      const key = JSON.stringify([turn, tilt, layer, pen.palette.paper]);
      if (views.get(block)?.key !== key) {
        const [shadeOf, yellow] = [colorsOf(values, shading, pen.palette), rgbOf(pen.palette.highlight)];
        const colorOf = (cell: number): Rgb => (layer === "land" && block.isBackward[cell] ? yellow : shadeOf(cell));
        const rendering = new Rendering(terrain, camera, colorOf, rgbOf(pen.palette.triangle));
        const [passing, curling] = [block.passing, block.curling].map((paths) =>
          projectPaths(paths, camera, rendering)
        );
        views.set(block, {key, rendering, passing, curling});
      }
      const {rendering, passing, curling} = views.get(block)!;
      pen.image(rendering.raster, VIEW);
      paintPaths(pen, passing, step, "ink", 0.18);
      paintPaths(pen, curling, step, "site", 0.6);
      paintDirection(pen, block, camera);
      paintLegend(pen, shading, layer === "land" ? "m" : "m/s");
    }
  };
}

function coloringOf({terrain, speeds, gusts}: Block, layer: keyof typeof blockLayerNames): [Float32Array, Shading] {
  const [low, high] = heightRange(terrain).map((height) => 10 * Math.round(height / 10));
  if (layer === "land")
    return [terrain.heights, {low, high: Math.max(high, low + 10), colors: ["grassland", "scrub", "rock"]}];
  const [values, shading] = layer === "gusts" ? [gusts, gustShading(SPEED)] : [speeds, speedShading(SPEED)];
  // Land of the paper's colour would have no outline.
  return [values, {...shading, colors: shading.colors.map((color) => (color === "paper" ? "rule" : color))}];
}

function rgbOf(color: string): Rgb {
  const {r, g, b} = rgb(color);
  return [r, g, b];
}

/** Gives a function that looks up a cell's colour in a shading. */
function colorsOf(values: Float32Array, {low, high, colors}: Shading, palette: Palette): (cell: number) => Rgb {
  const {width, data} = rampOf(colors, palette);
  return (cell) => {
    const at = 4 * Math.round((width - 1) * clamp((values[cell] - low) / (high - low), 0, 1));
    return [data[at], data[at + 1], data[at + 2]];
  };
}

function projectPaths(paths: Float32Array[], camera: Camera, rendering: Rendering): ProjectedPaths {
  const segments: number[] = [];
  const lines = paths.map((path) => {
    const line = new Float32Array((2 * path.length) / 3).fill(NaN);
    for (let at = 0, from = 0; from < path.length; at += 2, from += 3) {
      const seen = camera(path[from], path[from + 1], path[from + 2]);
      if (!rendering.shows(seen)) continue;
      [line[at], line[at + 1]] = seen;
      if (Number.isFinite(line[at - 2])) segments.push(line[at - 2], line[at - 1], line[at], line[at + 1]);
    }
    return line;
  });
  return {lines, segments: Float32Array.from(segments)};
}

/** Paints each path faintly, and the streaks of its tracers boldly. */
function paintPaths(pen: Pen, {lines, segments}: ProjectedPaths, step: number, stroke: Color, opacity: number): void {
  pen.segments(segments, {stroke, width: 1, opacity});
  const streaks: number[] = [];
  for (const [index, line] of lines.entries()) {
    const lastPoint = line.length / 2 - 1;
    const firstHead = (step / STEPS_PER_STRIDE + STAGGER * index * TRACER_SPACING) % TRACER_SPACING;
    for (let head = firstHead; head < lastPoint + STREAK; head += TRACER_SPACING) {
      const end = Math.min(head, lastPoint);
      // A streak is cut at each point of the path, so that it bends with the path and the land can hide a part of it.
      for (let from = Math.max(0, head - STREAK); from < end; from = Math.floor(from) + 1) {
        const segment = [...pointAlong(line, from), ...pointAlong(line, Math.min(Math.floor(from) + 1, end))];
        if (segment.every(Number.isFinite)) streaks.push(...segment);
      }
    }
  }
  pen.segments(streaks, {stroke, width: clamp(pen.viewport.width / 450, 1, 2), opacity: 0.85});
}

/** Interpolates between the points of a line. `strides` counts them from 0, and may have a fraction. */
function pointAlong(line: Float32Array, strides: number): Point {
  const before = Math.min(Math.floor(strides), line.length / 2 - 2);
  const [share, at] = [strides - before, 2 * before];
  return [line[at] + share * (line[at + 2] - line[at]), line[at + 1] + share * (line[at + 3] - line[at + 1])];
}

/** Paints the wind's direction in the lower right corner, turned as the land is. */
function paintDirection(pen: Pen, {toward}: Block, camera: Camera): void {
  const {viewport} = pen;
  const [x, y] = viewport.toWorld(viewport.width - 44, viewport.height - 44);
  const origin = camera(0, 0, 0);
  const offset = camera(...toward, 0).map((value, axis) => value - origin[axis]);
  const [dx, dy] = offset.map((value) => (22 * value) / (viewport.scale * Math.hypot(...offset)));
  pen.arrow(x - dx, y - dy, x + dx, y + dy, {stroke: "ink", width: 2});
  pen.text(x, y, "Wind", {dy: 32});
}

/**
 * Lets the reader turn the block by dragging it. The figure must have ranges named "turn" and "tilt", the latter within
 * these limits.
 */
export function turnBlockByDragging(figure: Figure, {min, max}: {min: number; max: number}): void {
  figure.onPan(() => {
    const [turn, tilt] = ["turn", "tilt"].map((name) => figure.parameters.getNumber(name).value);
    return ([right, up]) => {
      figure.set("turn", Math.round(wrap(turn + DEGREES_PER_UNIT * right, 0, 360)));
      figure.set("tilt", Math.round(clamp(tilt - DEGREES_PER_UNIT * up, min, max)));
    };
  });
}

/** Offers the tracers' paths as a table, in the terrain's metres. */
export function pathsDownload({passing, curling, secondsPerStride}: Block): Download {
  return csvDownload("Tracers' paths", "paths", ["tracer", "seconds", "x_m", "y_m", "altitude_m"], () =>
    [...passing, ...curling].flatMap((path, tracer) =>
      Array.from({length: path.length / 3}, (_, stride) => {
        const values = [stride * secondsPerStride, ...path.subarray(3 * stride, 3 * stride + 3)];
        return [tracer, ...values.map((value) => Number(value.toFixed(2)))];
      })
    )
  );
}
