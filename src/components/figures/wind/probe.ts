// Reading a map between its cells' centres, up close.
import {paintField, paintLegend} from "../../draw/field.js";
import type {Pen} from "../../draw/pen.js";
import type {Picture} from "../../draw/picture.js";
import type {Row} from "../../draw/table.js";
import {percent} from "../../draw/words.js";
import type {Bounds, Point} from "../../models/plane.js";
import type {Progress} from "../../models/progress.js";
import {windOf} from "../../models/wind/compass.js";
import {landscape} from "../../models/wind/landscapes.js";
import {type Layout, cellCenter, cellSizeOf, tabulate} from "../../models/wind/layout.js";
import {GAME_SIZE, type Texel, type WindMap, nearestCell, sampleMap, texelsAt, windMap} from "../../models/wind/wind-map.js";
import {describeWind, formatSpeed} from "../../subjects/wind/marks.js";
import {paintProbe, speedShading} from "../../subjects/wind/paint.js";
import {QUICK_GRID, solvedField} from "./solved.js";

const CELLS = 5;
const SPEED = 10;
/** A margin around the map, to show what happens beyond its edge. Positions are in cells. */
export const PROBE_WORLD: Bounds = [-0.6, -0.9, CELLS + 0.6, CELLS + 0.3];
const PIXELS: Layout = {bounds: PROBE_WORLD, columns: 186, rows: 186};

export const samplers = {
  nearest(map: WindMap, x: number, y: number): Point {
    const cell = nearestCell(map, x, y);
    return [map.east[cell], map.north[cell]];
  },
  bilinear: sampleMap
};
export const samplerNames = {bilinear: "Bilinear", nearest: "Nearest"};

/** Job. A very coarse map of the game's wind on the upwind side of a pass. */
export function* coarseMap(): Progress<WindMap> {
  const terrain = landscape("pass", {summit: 200, size: GAME_SIZE});
  const field = yield* solvedField("coarse", terrain, {
    model: "game",
    profile: "uniform",
    speed: SPEED,
    from: 260,
    grid: QUICK_GRID
  });
  const map = windMap(field, {bounds: [2700, 3300, 8200, 8800], columns: CELLS, rows: CELLS});
  return {...map, bounds: [0, 0, CELLS, CELLS]};
}

/** The speed at every pixel, by each way of sampling. */
export interface Sampled {
  map: WindMap;
  /** The map as the bilinear sampler sees it. */
  seen: WindMap;
  speeds: Float32Array[];
}

/** A sampler that takes each value to lie at its cell's corner sees the whole map half a cell to the south-west. */
export function sampledEverywhere(map: WindMap, {slipped}: {slipped: boolean}): Sampled {
  const half = cellSizeOf(map)[0] / 2;
  const seen = slipped ? {...map, bounds: map.bounds.map((edge) => edge - half) as unknown as Bounds} : map;
  const speeds = [
    tabulate(PIXELS, (x, y) => Math.hypot(...samplers.nearest(map, x, y))),
    tabulate(PIXELS, (x, y) => Math.hypot(...sampleMap(seen, x, y)))
  ];
  return {map, seen, speeds};
}

export function probePictures({map, seen, speeds}: Sampled, [x, y]: Float64Array): Picture[] {
  const rivals = [
    {title: "Nearest", texels: [{cell: nearestCell(map, x, y), weight: 1}], wind: samplers.nearest(map, x, y)},
    {title: "Bilinear", texels: texelsAt(seen, x, y), wind: sampleMap(seen, x, y)}
  ];
  return rivals.map(({title, texels, wind}, pane) => ({
    title,
    bounds: PROBE_WORLD,
    summary: `${title}: a map of ${CELLS} by ${CELLS} cells, with a probe that reads ${describeWind(windOf(...wind))}.`,
    describe: () => `The probe reads ${describeWind(windOf(...wind))}`,
    paint(pen) {
      paintField(pen, speeds[pane], PIXELS, speedShading(SPEED));
      paintCells(pen, map);
      paintTexels(pen, map, texels, [x, y]);
      paintProbe(pen, [x, y], wind, SPEED);
      pen.dots([x, y], {fill: "highlight", stroke: "ink", width: 2, radius: 8});
      paintLegend(pen, speedShading(SPEED), "m/s");
    }
  }));
}

function paintCells(pen: Pen, map: WindMap): void {
  for (let line = 1; line < CELLS; line++)
    pen.segments([line, 0, line, CELLS, 0, line, CELLS, line], {stroke: "ink", opacity: 0.2});
  pen.rectangle(map.bounds, {stroke: "ink", width: 1.5});
  map.east.forEach((east, cell) => {
    const [x, y] = cellCenter(map, cell);
    pen.arrow(x, y, x + (0.3 * east) / SPEED, y + (0.3 * map.north[cell]) / SPEED, {stroke: "muted"});
    pen.dots([x, y], {fill: "muted", radius: 2});
  });
}

function paintTexels(pen: Pen, map: WindMap, texels: Texel[], probe: Point): void {
  texels.forEach(({cell, weight}, index) => {
    const [x, y] = cellCenter(map, cell);
    pen.segments([x, y, ...probe], {stroke: "corner", width: 1 + 4 * weight, opacity: weight > 0 ? 0.7 : 0});
    pen.dots([x, y], {fill: "corner", stroke: "paper", radius: 5});
    pen.text(x, y, percent(weight, 0), {fill: "corner", dy: index < 2 ? -15 : 17});
  });
}

export const TEXEL_HEADINGS = ["Texel", "Centre", "East", "North", "Weight"];

export function texelRows({map, seen}: Sampled, [x, y]: Float64Array): Row[] {
  const rows = texelsAt(seen, x, y).map(({cell, weight}) => ({
    name: `No. ${cell}`,
    cells: [
      cellCenter(map, cell)
        .map((value) => value.toFixed(1))
        .join(", "),
      formatSpeed(map.east[cell]),
      formatSpeed(map.north[cell]),
      percent(weight, 0)
    ]
  }));
  const blend = sampleMap(seen, x, y).map((speed) => formatSpeed(speed));
  return [...rows, {name: "Blend", cells: [`${x.toFixed(1)}, ${y.toFixed(1)}`, ...blend, "100%"], marked: true}];
}
