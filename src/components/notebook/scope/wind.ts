import {paintField, paintLegend, speedShading} from "../../draw/field.js";
import type {Picture} from "../../draw/picture.js";
import {paintRelief, paintSummits, reliefOf} from "../../subjects/wind/relief.js";
import {type MarkOptions, describeWind, formatSpeed, markNames, marksOf, paintMarks} from "../../subjects/wind/marks.js";
import {checkChoice} from "../../models/input.js";
import {meanOf} from "../../models/statistics.js";
import {windOf} from "../../models/wind/compass.js";
import type {Terrain} from "../../models/wind/terrain.js";
import {type WindMap, checkWindMap, sampleMap, speedsOf} from "../../models/wind/wind-map.js";
import {remembered} from "./remembered.js";

/** Tracers in a wind of 1 m/s would take this many seconds on the screen to cross the map. */
const CROSSING_TIME = 100;
const TRACERS = 700;

export interface WindPictureOptions extends Pick<MarkOptions, "marks"> {
  title?: string;
  terrain?: Terrain;
  /** Moves the tracers, in sixtieths of a second. */
  step?: number;
}

export function windPicture(map: WindMap, options: WindPictureOptions = {}): Picture {
  const {title = "", terrain, marks = "tracers", step = 0} = options;
  checkChoice("marks", marks, Object.keys(markNames));
  const speeds = remembered(map, "speeds", () => speedsOf(checkWindMap(map)));
  const usual = meanOf(speeds);
  const shading = speedShading(usual);
  const speedUp = (map.bounds[2] - map.bounds[0]) / CROSSING_TIME;
  const drawn = remembered(map, marks, () => marksOf(map, speedUp, {marks, count: TRACERS}));
  const relief = terrain && remembered(terrain, "relief", () => reliefOf(terrain));
  const note = `${formatSpeed(usual)} on average`;
  return {
    title,
    summary: `A map of the wind, north up: ${note}.`,
    bounds: map.bounds,
    describe: (hover) => (hover ? `Here ${describeWind(windOf(...sampleMap(map, hover.x, hover.y)))}` : note),
    paint(pen) {
      paintField(pen, speeds, map, shading);
      if (relief) paintRelief(pen, relief);
      paintMarks(pen, map, drawn, {usual, step});
      if (relief) paintSummits(pen, relief);
      paintLegend(pen, shading, "m/s");
    }
  };
}
