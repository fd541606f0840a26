// The game's keeper of the map at work: when it copies, and when it paints its texture.
import {paintField, paintLegend} from "../../draw/field.js";
import type {Picture} from "../../draw/picture.js";
import type {Launch, Simulation} from "../../kit/work/simulation.js";
import type {Progress} from "../../models/progress.js";
import {windOf} from "../../models/wind/compass.js";
import type {WindField} from "../../models/wind/field.js";
import {WindSystem} from "../../models/wind/game/system.js";
import {landscape} from "../../models/wind/landscapes.js";
import {type Basis, GAME_SIZE, type WindMap, type WindTexture, mapForWind, nearestCell, sampleMap, speedsOf} from "../../models/wind/wind-map.js";
import {describeWind} from "../../subjects/wind/marks.js";
import {paintArrows, paintCompass, paintProbe, paintRelief, speedShading} from "../../subjects/wind/paint.js";
import {type Relief, reliefOf} from "../../subjects/wind/relief.js";
import {isOver} from "./flow.js";
import {QUICK_GRID, gameBasis} from "./solved.js";

const CONSTANT_WIND = {speed: 10, from: 270};
export const TICKS_PER_STEP = 8;

/** Job. The game's wind over a hill, for every direction. */
export function* gameHill(): Progress<{basis: Basis; relief: Relief}> {
  const terrain = landscape("hill", {summit: 200, size: GAME_SIZE});
  const relief = reliefOf(terrain);
  return {basis: yield* gameBasis(terrain, {bounds: relief.bounds}, QUICK_GRID), relief};
}

/** Stands in for the 3D simulation, as if that settled at once. */
function airFor(basis: Basis, from: number): Pick<WindField, "at"> {
  const map = mapForWind(basis, {...CONSTANT_WIND, from});
  return {at: (x, y) => [...sampleMap(map, x, y), 0]};
}

export interface Kept {
  map: WindMap;
  from: number;
  copies: number;
  textures: number;
}

export interface Turning {
  tick: number;
  stale: Kept;
  fresh: Kept;
  /** At each step: the tick, and how far the wind has turned in each map. */
  history: {tick: number; stale: number; fresh: number}[];
}

/** Job. Two keepers beside a wind that turns so many degrees in 100 ticks. */
export function turningWind(basis: Basis, {interval, rate}: {interval: number; rate: number}): Simulation<Turning> {
  const options = {bounds: basis[0].bounds, constantWind: CONSTANT_WIND, interval};
  const keepers = (["play", "editor"] as const).map((phase) => ({phase, system: new WindSystem(options), turned: 0}));
  const history = [{tick: 0, stale: 0, fresh: 0}];
  let tick = 0;
  return {
    step() {
      for (const end = tick + TICKS_PER_STEP; tick < end;) {
        const turned = (rate * ++tick) / 100;
        const air = airFor(basis, CONSTANT_WIND.from + turned);
        for (const keeper of keepers) {
          const {copies} = keeper.system.counts;
          keeper.system.update(air, tick, keeper.phase);
          if (keeper.system.counts.copies > copies) keeper.turned = turned;
        }
      }
      history.push({tick, stale: keepers[0].turned, fresh: keepers[1].turned});
    },
    read() {
      const [stale, fresh] = keepers.map(({system, turned}) => ({
        map: system.map,
        from: CONSTANT_WIND.from + turned,
        ...system.counts
      }));
      return {tick, stale, fresh, history};
    }
  };
}

/** Job. A keeper in the editor, whose texture is asked for in every frame. */
export function texturedWind(basis: Basis): Launch<Kept & {texture: WindTexture}, {from: number}> {
  return (settings) => {
    const system = new WindSystem({bounds: basis[0].bounds, constantWind: CONSTANT_WIND});
    let {from} = settings;
    const frame = (): void => {
      system.update(airFor(basis, from), system.counts.copies, "editor");
      system.texture();
    };
    frame();
    return {
      set(next) {
        from = next.from;
        frame();
      },
      step: frame,
      read: () => ({map: system.map, from, texture: system.texture(), ...system.counts})
    };
  };
}

export function keptPicture(title: string, {map, from}: Kept, relief: Relief): Picture {
  const [speeds, shading] = [speedsOf(map), speedShading(CONSTANT_WIND.speed)];
  const overall = describeWind({...CONSTANT_WIND, from});
  return {
    title,
    bounds: map.bounds,
    summary: `${title}: arrows around a hill, in a wind of ${overall}.`,
    describe: (hover) =>
      isOver(map.bounds, hover) ? `Here ${describeWind(windOf(...sampleMap(map, hover.x, hover.y)))}` : overall,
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
