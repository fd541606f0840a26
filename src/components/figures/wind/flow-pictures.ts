// Maps of the wind over a terrain, by one model or several, and of a forecast.
import {type Shading, paintField, paintLegend} from "../../draw/field.js";
import type {Hover, Picture} from "../../draw/picture.js";
import {formatCount} from "../../draw/numbers.js";
import {type Bounds, type Point, contains} from "../../models/plane.js";
import {minAndMax} from "../../models/statistics.js";
import {SPEED_UNITS, type SpeedUnit} from "../../models/wind/compass.js";
import {locatorOf, rescale, towardTrueNorth} from "../../models/wind/georeference.js";
import {windOnGlobe} from "../../models/wind/globe.js";
import {type Terrain, heightAt} from "../../models/wind/terrain.js";
import {nearestCell, sampleMap} from "../../models/wind/wind-map.js";
import {describePlace} from "../../subjects/geometry.js";
import {describeVelocity, describeWind, formatSpeed, type layerNames, modelNames} from "../../subjects/wind/marks.js";
import {
  gustShading,
  paintCompass,
  paintMarks,
  paintProbe,
  paintRelief,
  paintWind,
  speedShading
} from "../../subjects/wind/paint.js";
import type {Flow, Study} from "./study.js";
import type {Weather} from "./weather.js";

/** The units of speed, as the options of a `choice`. */
export const unitNames: Record<SpeedUnit, string> = {"m/s": "m/s", "km/h": "km/h", knots: "knots", mph: "mph"};

/** How to draw a wind. */
interface FlowOptions {
  /** The time at which to draw the tracers, in sixtieths of a second. It defaults to 0. */
  step?: number;
  /** The unit in which speeds are written. It defaults to "m/s". */
  unit?: SpeedUnit;
  /** Whether a study's maps show the legend and the wind's direction. It defaults to true. */
  legends?: boolean;
  /** What the colours show: "speed", the default, or "gusts". A model that has no turbulence shows its speed. */
  layer?: keyof typeof layerNames;
}

export function isOver(bounds: Bounds, hover: Hover | null): hover is Hover {
  return hover !== null && contains(bounds, hover.x, hover.y);
}

/**
 * Shows a map for each model of a study. Pointing at one measures the wind there.
 *
 * ```js
 * hill.draw(flowPictures(study, {step: frame.step, unit: "knots"}));
 * ```
 */
export function flowPictures(study: Study, options: FlowOptions = {}): Picture[] {
  return study.flows.map((flow) => flowPicture(study, flow, options));
}

function flowPicture({terrain, relief, from, usual, settings}: Study, flow: Flow, options: FlowOptions): Picture {
  const {step = 0, unit = "m/s", legends = true} = options;
  const {map} = flow;
  const gusts = options.layer === "gusts" ? flow.gusts : undefined;
  const shading = gusts ? gustShading(settings.speed!) : speedShading(usual);
  const title = `${modelNames[flow.model]}${gusts ? ": turbulence" : ""}`;
  const [slowest, fastest] = gusts ? minAndMax(gusts) : [flow.slowest, flow.fastest];
  const trueNorth = terrain.georeference?.trueNorth;
  const range =
    fastest - slowest < 0.05
      ? `${formatSpeed(fastest, unit)} everywhere`
      : `${gusts ? "Gusts between" : "Between"} ${formatSpeed(slowest, unit)} and ${formatSpeed(fastest, unit)}`;
  return {
    title,
    bounds: map.bounds,
    summary: `${title}: a map, north up, of a wind that over flat land is ${describeWind({speed: usual, from}, unit)}. ${range}.`,
    describe(hover) {
      if (!isOver(map.bounds, hover)) return range;
      const ground = formatWhole(heightAt(terrain, hover.x, hover.y));
      const wind = describeVelocity(towardTrueNorth(sampleMap(map, hover.x, hover.y), trueNorth), unit);
      const gust = flow.gusts && `, give or take ${formatSpeed(flow.gusts[nearestCell(map, hover.x, hover.y)], unit)}`;
      return `Here ${wind}${gust ?? ""}; ground at ${ground} m; ${describePosition(terrain, [hover.x, hover.y])}`;
    },
    paint(pen, hover) {
      paintWind(pen, {...flow, speeds: gusts ?? flow.speeds}, relief, {usual, step, shading});
      if (isOver(map.bounds, hover)) paintProbe(pen, [hover.x, hover.y], sampleMap(map, hover.x, hover.y), usual);
      if (!legends) return;
      paintLegend(pen, shading, unit, {perUnit: SPEED_UNITS[unit]});
      paintCompass(pen, from, trueNorth);
    }
  };
}

/** Adding 0 turns −0 into 0, which would otherwise be written with its sign. */
const formatWhole = (value: number): string => formatCount(Math.round(value) + 0);

/** Gives the longitude and latitude if they are known, and otherwise the coordinates of the terrain's file. */
function describePosition({georeference}: Terrain, position: Point): string {
  const place = locatorOf(georeference)?.(position);
  if (place) return describePlace(...place, 4);
  const [x, y] = georeference ? rescale(position, georeference.ground, georeference.bounds) : position;
  return `x ${formatWhole(x)}, y ${formatWhole(y)}`;
}

/** Shows the second model's speed minus the first's. The study must have at least two models. */
export function differencePicture(
  {flows, differences, relief, usual}: Study,
  {unit = "m/s", layer}: FlowOptions = {}
): Picture {
  const [first, second] = flows;
  const shading: Shading = {low: -usual / 2, high: usual / 2, colors: ["species3", "paper", "species2"]};
  const typical = Math.sqrt(differences!.reduce((sum, difference) => sum + difference ** 2, 0) / differences!.length);
  const overall = `They differ by ${formatSpeed(typical, unit)} RMS`;
  return {
    title: layer === "gusts" ? "Difference in speed" : "Difference",
    bounds: first.map.bounds,
    summary: `A map of the second model's speed minus the first's. ${overall}.`,
    describe(hover) {
      if (!isOver(first.map.bounds, hover)) return overall;
      const [before, after] = [first, second].map(({map}) => Math.hypot(...sampleMap(map, hover.x, hover.y)));
      return `Here the second is ${formatSpeed(Math.abs(after - before), unit)} ${after < before ? "slower" : "faster"}`;
    },
    paint(pen, hover) {
      paintField(pen, differences!, first.map, shading);
      paintRelief(pen, relief);
      if (hover) pen.dots([hover.x, hover.y], {fill: "ink", stroke: "paper", radius: 4});
      paintLegend(pen, shading, unit, {perUnit: SPEED_UNITS[unit]});
    }
  };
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
      return `${describePlace(hover.x / squeeze, hover.y)}: ${wind ? describeVelocity(wind, unit) : "no data"}`;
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
