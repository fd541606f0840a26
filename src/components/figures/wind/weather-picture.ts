import {paintField, paintLegend} from "../../draw/field.js";
import type {Picture} from "../../draw/picture.js";
import {wrap} from "../../models/plane.js";
import {SPEED_UNITS, windOf} from "../../models/wind/compass.js";
import {windOnGlobe} from "../../models/wind/globe.js";
import {describeWind, formatSpeed} from "../../subjects/wind/marks.js";
import {paintMarks, paintProbe, speedShading} from "../../subjects/wind/paint.js";
import type {FlowOptions} from "./study-pictures.js";
import type {Weather} from "./weather.js";

function describePlace(longitude: number, latitude: number): string {
  const east = wrap(longitude, -180, 360);
  return `${Math.abs(latitude).toFixed(1)}°${latitude < 0 ? "S" : "N"} ${Math.abs(east).toFixed(1)}°${east < 0 ? "W" : "E"}`;
}

/** Shows a forecast's wind with coastlines. Pointing at it gives the place and the wind there. */
export function weatherPicture(shown: Weather, {step = 0, unit = "m/s"}: FlowOptions): Picture {
  const {grid, squeeze, world, drift, speeds, usual, marks, coast} = shown;
  const overall = `${grid.columns} by ${grid.rows} points, at about ${formatSpeed(usual, unit)}`;
  return {
    title: "",
    bounds: world,
    home: drift.bounds,
    summary: `A weather map with coastlines, of the wind at ${overall}.`,
    describe(hover) {
      if (!hover || Math.abs(hover.y) > 90) return overall;
      const wind = windOnGlobe(grid, hover.x / squeeze, hover.y);
      return `${describePlace(hover.x / squeeze, hover.y)}: ${wind ? describeWind(windOf(...wind), unit) : "no data"}`;
    },
    paint(pen, hover) {
      paintField(pen, speeds, drift, speedShading(usual));
      pen.rectangle(drift.bounds, {stroke: "rule"});
      paintMarks(pen, drift, marks, {usual, step});
      for (const line of coast) pen.line(line, {stroke: "ink", width: 1.3});
      const wind = hover && windOnGlobe(grid, hover.x / squeeze, hover.y);
      if (wind) paintProbe(pen, [hover.x, hover.y], wind, usual);
      paintLegend(pen, speedShading(usual), unit, {perUnit: SPEED_UNITS[unit]});
    }
  };
}
