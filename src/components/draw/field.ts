// Paints a scalar field, which is a number at every place, as colour.
import {rgb} from "d3-color";
import {interpolateLab, piecewise, quantize} from "d3-interpolate";
import {type Bounds, clamp} from "../models/plane.js";
import {withDecimalMark} from "./numbers.js";
import type {Color, Palette} from "./palette.js";
import {LETTER_WIDTH, type Pen, type Raster} from "./pen.js";

/** A rectangle cut into equal cells. They are numbered along each row, and row 0 is at the top. */
export interface FieldGrid {
  /** The rectangle, as `[x0, y0, x1, y1]` in the world's units. */
  bounds: Bounds;
  /** The number of cells from left to right. */
  columns: number;
  /** The number of cells from top to bottom. */
  rows: number;
}

/** A colour scale, for {@link paintField} and {@link paintLegend}. */
export interface Shading {
  /** The value that gets the first colour. Lower values get it too. */
  low: number;
  /** The value that gets the last colour. Higher values get it too. */
  high: number;
  /** The names of two or more colours, which are spread evenly from `low` to `high` and blended. */
  colors: readonly Color[];
}

const SHADES = 129;
/** A canvas blurs an image as it enlarges it, so one that should show its cells is drawn about this wide. */
const BLOCK_PIXELS = 768;

const ramps = new Map<string, Raster>();
const rasters = new WeakMap<Float32Array, {key: string; raster: Raster}>();

/** A shading's colours as one row of pixels, from the lowest value to the highest. */
export function rampOf(colors: readonly Color[], palette: Palette): Raster {
  const stops = colors.map((color) => palette[color]);
  if (!ramps.has(stops.join())) {
    const shades = quantize(piecewise(interpolateLab, stops), SHADES).map((shade) => rgb(shade));
    ramps.set(stops.join(), {
      width: SHADES,
      height: 1,
      data: Uint8ClampedArray.from(shades.flatMap(({r, g, b}) => [r, g, b, 255]))
    });
  }
  return ramps.get(stops.join())!;
}

function rasterOf(
  values: Float32Array,
  {columns, rows}: FieldGrid,
  {low, high}: Shading,
  ramp: Raster,
  block: number
): Raster {
  const shades = new Uint32Array(ramp.data.buffer);
  const [width, height] = [columns * block, rows * block];
  const pixels = new Uint32Array(width * height);
  for (let cell = 0; cell < values.length; cell++) {
    if (Number.isNaN(values[cell])) continue;
    const share = high > low ? clamp((values[cell] - low) / (high - low), 0, 1) : 0.5;
    const shade = shades[Math.round((SHADES - 1) * share)];
    const corner = (Math.floor(cell / columns) * width + (cell % columns)) * block;
    for (let row = 0; row < block; row++) {
      for (let column = 0; column < block; column++) pixels[corner + row * width + column] = shade;
    }
  }
  return {width, height, data: new Uint8ClampedArray(pixels.buffer)};
}

/** Options for {@link paintField}. */
export interface FieldOptions {
  /** If true, each cell is a block of one colour. By default the cells are blended smoothly. */
  blocks?: boolean;
}

/**
 * Paints one value for each cell of a grid, as colour. A cell whose value is NaN is left clear. The image is cached for
 * as long as the array exists, so pass a new array when the values change.
 *
 * ```js
 * const shading = {low: 0, high: 3, colors: ["slow", "paper", "fast"]};
 * paintField(pen, Float32Array.of(0, 1, 2, 3), {bounds: [0, 0, 10, 10], columns: 2, rows: 2}, shading);
 * ```
 */
export function paintField(
  pen: Pen,
  values: Float32Array,
  grid: FieldGrid,
  shading: Shading,
  {blocks = false}: FieldOptions = {}
): void {
  const key = JSON.stringify([grid.columns, grid.rows, shading, blocks, pen.palette.paper]);
  if (rasters.get(values)?.key !== key) {
    const block = blocks ? Math.ceil(BLOCK_PIXELS / Math.max(grid.columns, grid.rows)) : 1;
    rasters.set(values, {key, raster: rasterOf(values, grid, shading, rampOf(shading.colors, pen.palette), block)});
  }
  pen.image(rasters.get(values)!.raster, grid.bounds);
}

const LEGEND = {left: 20, bottom: 12, width: 110, height: 8};

function formatTick(value: number): string {
  return withDecimalMark(String(Number(value.toPrecision(Math.abs(value) < 100 ? 2 : 3)))).replace("-", "−");
}

/** Options for {@link paintLegend}. */
export interface LegendOptions {
  /** The size of the legend's unit in the field's units, such as 1 / 3.6 to show m/s as km/h. It defaults to 1. */
  perUnit?: number;
  /** Writes a value that is in the legend's unit. By default it gets two significant figures, or three from 100 up. */
  label?: (value: number) => string;
}

/**
 * Paints the key to a field's colours in the pane's lower left corner, with the unit's name beside it.
 *
 * ```js
 * paintLegend(pen, {low: 0, high: 20, colors: ["slow", "paper", "fast"]}, "m/s");
 * ```
 */
export function paintLegend(
  pen: Pen,
  {low, high, colors}: Shading,
  unit: string,
  {perUnit = 1, label = formatTick}: LegendOptions = {}
): void {
  const {viewport, palette} = pen;
  const {left, width, height} = LEGEND;
  const bottom = viewport.height - LEGEND.bottom;
  const box = (x0: number, y0: number, x1: number, y1: number): Bounds => [
    ...viewport.toWorld(x0, y1),
    ...viewport.toWorld(x1, y0)
  ];
  const bar = box(left, bottom - height, left + width, bottom);
  const right = left + width + 18 + LETTER_WIDTH * unit.length;
  pen.rectangle(box(left - 15, bottom - height - 22, right, bottom + 7), {fill: "paper", opacity: 0.9});
  pen.image(rampOf(colors, palette), bar);
  pen.rectangle(bar, {stroke: "rule"});
  for (const share of [0, 0.5, 1]) {
    pen.text(
      ...viewport.toWorld(left + share * width, bottom - height - 10),
      label((low + share * (high - low)) / perUnit)
    );
  }
  pen.text(...viewport.toWorld(left + width + 10, bottom - height / 2 - 1), unit, {anchor: "start"});
}
