// A cut from west to east through the middle of the game's box.
import {paintField, paintLegend} from "../../draw/field.js";
import type {Picture} from "../../draw/picture.js";
import {percent} from "../../draw/words.js";
import type {Figure} from "../../kit/figure.js";
import {type Bounds, type Point, clamp} from "../../models/plane.js";
import type {Progress} from "../../models/progress.js";
import type {Box} from "../../models/wind/box.js";
import {nearestLayers, solveGameWind} from "../../models/wind/game/solve.js";
import {type Layout, cellSizeOf, tabulate} from "../../models/wind/layout.js";
import {problemOf} from "../../models/wind/options.js";
import {type Terrain, heightAt} from "../../models/wind/terrain.js";
import {nearestCell} from "../../models/wind/wind-map.js";
import {formatSpeed} from "../../subjects/wind/marks.js";
import {speedShading} from "../../subjects/wind/paint.js";
import {TOLERANCE} from "./solved.js";

/** The middle of the box, which is where the hill is. */
export const SHOWN_COLUMNS = 32;
export const HIGHEST_READING = 150;
const SPEED = 10;
const PIECES_PER_COLUMN = 8;

/** Positions are in columns and layers, so that every cell is drawn square. */
export interface Slice extends Layout {
  box: Box;
  /** Of a cell, in metres. */
  width: number;
  thickness: number;
  /** The ground's height at each of the pieces' ends. */
  ground: number[];
  eastward: Float32Array;
}

/** Job. */
export function* gameSlice(terrain: Terrain): Progress<Slice> {
  const {box, inflow} = problemOf(terrain, {model: "game", profile: "uniform", speed: SPEED, from: 270});
  const field = yield* solveGameWind(terrain, box, inflow, TOLERANCE);
  const [[width], thickness] = [cellSizeOf(box), box.top / box.layers];
  const y = (box.bounds[1] + box.bounds[3]) / 2;
  const xOf = (across: number): number => box.bounds[0] + width * (across + (box.columns - SHOWN_COLUMNS) / 2);
  const groundAt = (across: number): number => (heightAt(terrain, xOf(across), y) - box.floor) / thickness;
  const layout: Layout = {bounds: [0, 0, SHOWN_COLUMNS, box.layers], columns: SHOWN_COLUMNS, rows: box.layers};
  return {
    ...layout,
    box,
    width,
    thickness,
    ground: Array.from({length: PIECES_PER_COLUMN * SHOWN_COLUMNS + 1}, (_, end) => groundAt(end / PIECES_PER_COLUMN)),
    eastward: tabulate(layout, (across, up) => field.at(xOf(across), y, (up - groundAt(across)) * thickness)[0])
  };
}

const groundUnder = ({ground}: Slice, column: number): number => ground[PIECES_PER_COLUMN * (column + 0.5)];

export interface Reading {
  place: Point;
  parts: {layer: number; weight: number; speed: number}[];
  speed: number;
}

/** What the map gets from a column, counted from 0. */
export function readingOf(slice: Slice, column: number, height: number): Reading {
  const place: Point = [column + 0.5, groundUnder(slice, column) + height / slice.thickness];
  const [lower, upper, weight] = nearestLayers(slice.box, slice.box.floor + place[1] * slice.thickness);
  const part = (layer: number, share: number): Reading["parts"][0] => ({
    layer,
    weight: share,
    speed: slice.eastward[nearestCell(slice, place[0], layer + 0.5)]
  });
  const parts = [part(lower, 1 - weight), part(upper, weight)];
  return {place, parts, speed: parts[0].weight * parts[0].speed + parts[1].weight * parts[1].speed};
}

/** Dragging the reading moves the figure's "column" and "height" sliders. */
export function allowReadingDrag(figure: Figure, slice: Slice, {place}: Reading): void {
  const grip = Float64Array.from(place);
  figure.onDrag(grip, (_, [x, y]) => {
    // The grip is not snapped to a column, or the small moves of a key would never add up.
    grip.set([x, y]);
    const column = clamp(Math.floor(x), 0, SHOWN_COLUMNS - 1);
    figure.parameters.get("column").set(column + 1);
    figure.parameters
      .get("height")
      .set(clamp(Math.round((y - groundUnder(slice, column)) * slice.thickness), 0, HIGHEST_READING));
  });
}

export function slicePicture(slice: Slice, reading: Reading, height: number): Picture {
  const {columns, rows: layers, thickness, ground, eastward} = slice;
  const shown = [...Array(columns).keys()];
  const profile = ground.flatMap((level, end) => [end / PIECES_PER_COLUMN, level]);
  const readings = shown.flatMap((column) => readingOf(slice, column, height).place);
  const lines = [
    ...shown.flatMap((column) => [column, 0, column, layers]),
    ...[...Array(layers).keys()].flatMap((layer) => [0, layer, columns, layer])
  ];
  const cellBox = (column: number, layer: number): Bounds => [column, layer, column + 1, layer + 1];
  const terms = reading.parts.map(
    ({layer, weight, speed}) => `${percent(weight, 0)} of layer ${layer + 1} (${formatSpeed(speed)})`
  );
  return {
    title: "",
    bounds: slice.bounds,
    summary: `A side view of ${layers} layers of cells, each ${thickness.toFixed(0)} m thick, with a hill that buries the lowest ones.`,
    describe(hover) {
      if (!hover || Math.hypot(hover.x - reading.place[0], hover.y - reading.place[1]) < 1)
        return `${terms.join(" + ")} = ${formatSpeed(reading.speed)}`;
      const cell = nearestCell(slice, hover.x, hover.y);
      const layer = layers - 1 - Math.floor(cell / columns);
      return `Layer ${layer + 1}: ${percent(clamp(groundUnder(slice, cell % columns) - layer, 0, 1), 0)} buried, ${formatSpeed(eastward[cell])}`;
    },
    paint(pen) {
      const [x, y] = reading.place;
      paintField(pen, eastward, slice, speedShading(SPEED), {blocks: true});
      pen.polygon([0, 0, ...profile, columns, 0], {fill: "triangle", opacity: 0.8});
      pen.segments(lines, {stroke: "ink", opacity: 0.15});
      pen.line(profile, {stroke: "ink", width: 2});
      pen.dots(readings, {fill: "ink", radius: clamp(pen.viewport.scale / 10, 1.5, 3)});
      for (const {layer, weight} of reading.parts) {
        pen.rectangle(cellBox(Math.floor(x), layer), {stroke: "ink", width: 2});
        pen.text(x - 0.5, layer + 0.5, percent(weight, 0), {anchor: "end", dx: -6});
      }
      pen.dots([x, y], {fill: "highlight", stroke: "ink", width: 2, radius: clamp(pen.viewport.scale / 4, 5, 8)});
      pen.text(0, layers, `${(layers * thickness).toFixed(0)} m`, {anchor: "start", dx: 6, dy: 12});
      paintLegend(pen, speedShading(SPEED), "m/s");
    }
  };
}
