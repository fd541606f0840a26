// Pictures of the game's map and its texture as they are updated.
import {type Chart, type Series, lineChart} from "../../draw/charts.js";
import {paintField, paintLegend} from "../../draw/field.js";
import type {Picture} from "../../draw/picture.js";
import {type WindMap, type WindTexture, nearestCell, sampleMap, speedsOf} from "../../models/wind/wind-map.js";
import {describeVelocity, describeWind} from "../../subjects/wind/marks.js";
import {paintArrows, paintCompass, paintProbe, paintRelief, speedShading} from "../../subjects/wind/paint.js";
import type {Relief} from "../../subjects/wind/relief.js";
import type {MapCopy, TurningFrame} from "./game.js";
import {CONSTANT_WIND, TICKS_PER_STEP} from "./scenarios.js";
import {isOver} from "./flow-pictures.js";

/** Shows a copy of the game's map as arrows over the hill's relief. */
export function mapCopyPicture(title: string, {map, from}: MapCopy, relief: Relief): Picture {
  const [speeds, shading] = [speedsOf(map), speedShading(CONSTANT_WIND.speed)];
  const overall = describeWind({...CONSTANT_WIND, from});
  return {
    title,
    bounds: map.bounds,
    summary: `${title}: arrows around a hill, in a wind of ${overall}.`,
    describe: (hover) =>
      isOver(map.bounds, hover) ? `Here ${describeVelocity(sampleMap(map, hover.x, hover.y))}` : overall,
    paint(pen, hover) {
      paintField(pen, speeds, map, shading);
      paintRelief(pen, relief);
      paintArrows(pen, map, CONSTANT_WIND.speed);
      if (isOver(map.bounds, hover))
        paintProbe(pen, [hover.x, hover.y], sampleMap(map, hover.x, hover.y), CONSTANT_WIND.speed);
      paintLegend(pen, shading, "m/s");
      paintCompass(pen, from);
    }
  };
}

/** Shows a map's texture, in which red is the wind's east component and green its north component. */
export function texturePicture({map, texture}: {map: WindMap; texture: WindTexture}): Picture {
  const overall = `A byte runs from −${texture.limit} to ${texture.limit} m/s`;
  return {
    title: "Its texture",
    bounds: map.bounds,
    summary: `The same map as an image, with the east component as red and the north one as green. ${overall}.`,
    describe(hover) {
      if (!isOver(map.bounds, hover)) return overall;
      const at = 4 * nearestCell(map, hover.x, hover.y);
      return `Here red is ${texture.data[at]} and green is ${texture.data[at + 1]}`;
    },
    paint(pen, hover) {
      pen.image(texture, map.bounds);
      if (hover) pen.dots([hover.x, hover.y], {fill: "black", stroke: "white", radius: 4});
    }
  };
}

/** Charts how far the wind has turned in each map. `lastStep` and `rate` are the run's, and fix the axes. */
export function lagChart({history}: TurningFrame, {lastStep, rate}: {lastStep: number; rate: number}): Chart {
  const ticks = lastStep * TICKS_PER_STEP;
  const series = (["stale", "fresh"] as const).map((map, index): Series => ({
    name: ["At the interval", "Every frame"][index],
    points: history.map((moment) => [moment.tick, moment[map]])
  }));
  const {stale, fresh} = history.at(-1)!;
  return lineChart(series, {
    summary: `How far the wind has turned in each map: ${stale.toFixed(0)}° in one, and ${fresh.toFixed(0)}° in the other.`,
    x: {label: "Tick", domain: [0, ticks], ticks: [0, 512, 1024, 1536, 2048]},
    y: {label: "Turned by (°)", domain: [0, Math.max(10, (rate * ticks) / 100)]}
  });
}
