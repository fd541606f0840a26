import {paintLegend} from "../../draw/field.js";
import {type Picture, cached} from "../../draw/picture.js";
import {checkChoice, checkObject} from "../../models/input.js";
import {meanOf} from "../../models/statistics.js";
import type {Terrain} from "../../models/wind/terrain.js";
import {type WindMap, checkWindMap, sampleMap, speedsOf} from "../../models/wind/wind-map.js";
import {CROSSING_TIME, type MarkOptions, describeVelocity, formatSpeed, markNames, marksOf} from "./marks.js";
import {paintWind, speedShading} from "./paint.js";
import {reliefOf} from "./relief.js";

const TRACERS = 700;

/** Options for {@link windPicture}. */
export interface WindPictureOptions extends Pick<MarkOptions, "marks"> {
  /** The words above the pane. There are none by default. */
  title?: string;
  /** The ground to show under the wind, with shading, contours and summits. There is none by default. */
  terrain?: Terrain;
  /** The time at which to draw the tracers, in sixtieths of a second. It defaults to 0. */
  step?: number;
}

/**
 * Shows a map of the wind, north up. Colour gives the speed, from blue below the map's average to orange above it. The
 * slow parts of the drawing are cached for each map, so it is cheap to call this at every step of an animation.
 *
 * ```js
 * hill.draw(windPicture(map, {terrain, marks: "streamlines"}));
 * ```
 */
export function windPicture(map: WindMap, options: WindPictureOptions = {}): Picture {
  const {title = "", terrain, marks: kind = "tracers", step = 0} = options;
  checkChoice("marks", kind, Object.keys(markNames));
  const speeds = cached(map, "speeds", () => speedsOf(checkWindMap(map)));
  const usual = meanOf(speeds);
  const speedUp = (map.bounds[2] - map.bounds[0]) / CROSSING_TIME;
  const marks = cached(map, kind, () => marksOf(map, speedUp, {marks: kind, count: TRACERS}));
  const relief =
    terrain && cached(terrain, "relief", () => reliefOf(checkObject("terrain", terrain, "what readTerrain gives")));
  const note = `${formatSpeed(usual)} on average`;
  return {
    title,
    summary: `A map of the wind, north up: ${note}.`,
    bounds: map.bounds,
    describe: (hover) => (hover ? `Here ${describeVelocity(sampleMap(map, hover.x, hover.y))}` : note),
    paint(pen) {
      paintWind(pen, {map, speeds, marks}, relief, {usual, step});
      paintLegend(pen, speedShading(usual), "m/s");
    }
  };
}
