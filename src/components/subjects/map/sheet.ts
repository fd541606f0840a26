import type {Biome} from "../../models/map/biomes.js";
import {MAP_BOUNDS} from "../../models/map/lattice.js";
import {pointAt} from "../../models/plane.js";
import type {Picture} from "../../draw/picture.js";
import {closest} from "../mesh/shapes.js";
import {formatCount} from "../../draw/words.js";
import {type MapMark, paintMap} from "./marks.js";

/** One drawing of a map, with what it takes to say what is under the pointer. */
export interface MapSheet {
  title: string;
  summary: string;
  marks: MapMark[];
  points: Float64Array;
  heights: Float64Array;
  biomes: Biome[];
  /** In mm a year. */
  rain: Float64Array;
}

export function nearestPoint(points: Float64Array, x: number, y: number): number {
  const indices = new Int32Array(points.length / 2).keys();
  return closest(indices, (index) => (points[2 * index] - x) ** 2 + (points[2 * index + 1] - y) ** 2);
}

function describeSite({heights, biomes, rain}: MapSheet, site: number): string {
  const height = formatCount(Math.round(Math.abs(heights[site])));
  if (biomes[site] === "sea") return `Sea, ${height} m deep`;
  const name = biomes[site][0].toUpperCase() + biomes[site].slice(1);
  return `${name} at ${height} m, with ${formatCount(10 * Math.round(rain[site] / 10))} mm of rain a year`;
}

/** `idle` is the line under the pane while the reader points at nothing. */
export function sheetPicture(sheet: MapSheet, idle = ""): Picture {
  const {title, summary, marks, points} = sheet;
  // The pointer may still hold a site of the last map, which had more.
  const holds = (site: number): boolean => site >= 0 && 2 * site < points.length;
  return {
    title,
    summary,
    bounds: MAP_BOUNDS,
    pick: (x, y) => nearestPoint(points, x, y),
    describe: (hover) => (hover && holds(hover.item) ? describeSite(sheet, hover.item) : idle),
    paint(pen, hover) {
      // The first site is in a corner. If that is sea, the sea fills a pane of any shape.
      if (sheet.biomes[0] === "sea" && marks[0].kind === "shape") pen.rectangle(pen.viewport.visible(1), {fill: "sea"});
      paintMap(pen, marks);
      if (hover && holds(hover.item))
        pen.dots(pointAt(points, hover.item), {fill: "site", stroke: "white", radius: 3.5});
    }
  };
}
