import {type Shading, paintField, paintLegend} from "../../draw/field.js";
import type {Hover, Picture} from "../../draw/picture.js";
import {formatCount} from "../../draw/words.js";
import type {Simulation} from "../../kit/work/simulation.js";
import {type Bounds, contains} from "../../models/plane.js";
import {SPEED_UNITS, type SpeedUnit, windOf} from "../../models/wind/compass.js";
import {heightAt} from "../../models/wind/terrain.js";
import {sampleMap} from "../../models/wind/wind-map.js";
import {describeWind, formatSpeed, modelNames} from "../../subjects/wind/marks.js";
import {paintCompass, paintMarks, paintProbe, paintRelief, paintSummits, speedShading} from "../../subjects/wind/paint.js";
import type {Flow, Study} from "./study.js";

export const unitNames = Object.fromEntries(Object.keys(SPEED_UNITS).map((unit) => [unit, unit]));

/** Tracers can be drawn from a step's number alone, so what the player runs has nothing else in it. */
export const clockwork = (): Simulation<object> => ({step() {}, read: () => ({})});

export interface FlowOptions {
  step?: number;
  unit?: SpeedUnit;
  keys?: boolean;
}

export function isOver(bounds: Bounds, hover: Hover | null): hover is Hover {
  return hover !== null && contains(bounds, hover.x, hover.y);
}

export function flowPictures(study: Study, options: FlowOptions = {}): Picture[] {
  return study.flows.map((flow) => flowPicture(study, flow, options));
}

function flowPicture({terrain, relief, from, usual}: Study, flow: Flow, options: FlowOptions): Picture {
  const {step = 0, unit = "m/s", keys = true} = options;
  const {map, speeds, slowest, fastest, marks} = flow;
  const title = modelNames[flow.model];
  const shading = speedShading(usual);
  const range =
    fastest - slowest < 0.05
      ? `${formatSpeed(fastest, unit)} everywhere`
      : `Between ${formatSpeed(slowest, unit)} and ${formatSpeed(fastest, unit)}`;
  return {
    title,
    bounds: map.bounds,
    summary: `${title}: a map, north up, of a wind that over flat land is ${describeWind({speed: usual, from}, unit)}. ${range}.`,
    describe(hover) {
      if (!isOver(map.bounds, hover)) return range;
      const ground = formatCount(Math.round(heightAt(terrain, hover.x, hover.y)) + 0);
      return `Here ${describeWind(windOf(...sampleMap(map, hover.x, hover.y)), unit)}; ground at ${ground} m`;
    },
    paint(pen, hover) {
      paintField(pen, speeds, map, shading);
      paintRelief(pen, relief);
      paintMarks(pen, map, marks, {usual, step});
      paintSummits(pen, relief);
      if (isOver(map.bounds, hover)) paintProbe(pen, [hover.x, hover.y], sampleMap(map, hover.x, hover.y), usual);
      if (!keys) return;
      paintLegend(pen, shading, unit, {perUnit: SPEED_UNITS[unit]});
      paintCompass(pen, from);
    }
  };
}

/** Its colours are not those of speed, since they mean something else. */
export function differencePicture(
  {flows, differences, relief, usual}: Study,
  {unit = "m/s"}: FlowOptions = {}
): Picture {
  const [first, second] = flows;
  const shading: Shading = {low: -usual / 2, high: usual / 2, colors: ["species3", "paper", "species2"]};
  const typical = Math.sqrt(differences!.reduce((sum, difference) => sum + difference ** 2, 0) / differences!.length);
  const overall = `They differ by ${formatSpeed(typical, unit)} RMS`;
  return {
    title: "Difference",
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
