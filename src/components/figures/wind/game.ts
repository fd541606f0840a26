// Jobs on the game's wind: its layers, its map, and when that map is copied and its texture painted.
import type {Launch, Simulation} from "../../kit/work/simulation.js";
import type {Progress} from "../../models/progress.js";
import type {Box} from "../../models/wind/box.js";
import type {WindField} from "../../models/wind/field.js";
import {solveGameWind} from "../../models/wind/game/solve.js";
import {WindSystem} from "../../models/wind/game/system.js";
import {landscape} from "../../models/wind/landscapes.js";
import {type Layout, cellSizeOf, tabulate} from "../../models/wind/layout.js";
import {problemOf} from "../../models/wind/options.js";
import {type Terrain, heightAt} from "../../models/wind/terrain.js";
import {
  type Basis,
  GAME_SIZE,
  type WindMap,
  type WindTexture,
  mapForWind,
  sampleMap,
  windMap
} from "../../models/wind/wind-map.js";
import {type Relief, reliefOf} from "../../subjects/wind/relief.js";
import {CONSTANT_WIND, GAME_SPEED, PIECES_PER_COLUMN, PROBE_CELLS, SHOWN_COLUMNS, TICKS_PER_STEP} from "./scenarios.js";
import {QUICK_GRID, TOLERANCE, gameBasis, solvedField} from "./solutions.js";

/** The game's wind in a vertical cut. Positions are in columns and layers, so that every cell is drawn square. */
export interface Slice extends Layout {
  box: Box;
  /** The width and thickness of a cell, in metres. */
  width: number;
  thickness: number;
  /** The height of the ground at the ends of its straight pieces, in layers. */
  ground: number[];
  eastward: Float32Array;
}

/** Solves the game's wind from the west over a terrain, and cuts it from west to east through the middle. */
export function* gameSlice(terrain: Terrain): Progress<Slice> {
  const {box, inflow} = problemOf(terrain, {model: "game", profile: "uniform", speed: GAME_SPEED, from: 270});
  const field = yield* solveGameWind(terrain, box, inflow, TOLERANCE);
  const [[width], thickness] = [cellSizeOf(box), box.top / box.layers];
  const y = (box.bounds[1] + box.bounds[3]) / 2;
  const xOf = (across: number): number => box.bounds[0] + width * (across + (box.columns - SHOWN_COLUMNS) / 2);
  const groundAt = (across: number): number => (heightAt(terrain, xOf(across), y) - box.floor) / thickness;
  const layout: Layout = {bounds: [0, 0, SHOWN_COLUMNS, box.layers], columns: SHOWN_COLUMNS, rows: box.layers};
  return {
    ...layout,
    box,
    width,
    thickness,
    ground: Array.from({length: PIECES_PER_COLUMN * SHOWN_COLUMNS + 1}, (_, end) => groundAt(end / PIECES_PER_COLUMN)),
    eastward: tabulate(layout, (across, up) => field.at(xOf(across), y, (up - groundAt(across)) * thickness)[0])
  };
}

/** Makes a map of 5 by 5 cells of the game's wind on the upwind side of a pass. Its positions are in cells. */
export function* coarseMap(): Progress<WindMap> {
  const terrain = landscape("pass", {summit: 200, size: GAME_SIZE});
  const field = yield* solvedField("coarse", terrain, {
    model: "game",
    profile: "uniform",
    speed: GAME_SPEED,
    from: 260,
    grid: QUICK_GRID
  });
  const map = windMap(field, {bounds: [2700, 3300, 8200, 8800], columns: PROBE_CELLS, rows: PROBE_CELLS});
  return {...map, bounds: [0, 0, PROBE_CELLS, PROBE_CELLS]};
}

/** Solves the game's wind over a hill. The two maps of the `basis` combine into the wind from any direction. */
export function* gameHill(): Progress<{basis: Basis; relief: Relief}> {
  const terrain = landscape("hill", {summit: 200, size: GAME_SIZE});
  const relief = reliefOf(terrain);
  return {basis: yield* gameBasis(terrain, {bounds: relief.bounds}, QUICK_GRID), relief};
}

/** Stands in for the 3D simulation, as if that converged at once. */
function airFor(basis: Basis, from: number): Pick<WindField, "at"> {
  const map = mapForWind(basis, {...CONSTANT_WIND, from});
  return {at: (x, y) => [...sampleMap(map, x, y), 0]};
}

/** The game's map as it was last copied, the wind's direction then, and the counts of copies and textures made. */
export interface MapCopy {
  map: WindMap;
  from: number;
  copies: number;
  textures: number;
}

/** Two maps of a turning wind. The stale one is copied at intervals, and the fresh one in every tick. */
export interface TurningFrame {
  tick: number;
  stale: MapCopy;
  fresh: MapCopy;
  /** At each step: the tick, and how far the wind has turned in each map. */
  history: {tick: number; stale: number; fresh: number}[];
}

/**
 * Simulates a wind that turns by `rate` degrees in 100 ticks. One map of it is copied every `interval` ticks, as in
 * play, and another in every tick, as in the editor. `basis` comes from `gameHill`.
 */
export function turningWind(
  basis: Basis,
  {interval, rate}: {interval: number; rate: number}
): Simulation<TurningFrame> {
  const options = {bounds: basis[0].bounds, constantWind: CONSTANT_WIND, interval};
  const updaters = (["play", "editor"] as const).map((phase) => ({phase, system: new WindSystem(options), turned: 0}));
  const history = [{tick: 0, stale: 0, fresh: 0}];
  let tick = 0;
  return {
    step() {
      for (let i = 0; i < TICKS_PER_STEP; i++) {
        tick++;
        const turned = (rate * tick) / 100;
        const air = airFor(basis, CONSTANT_WIND.from + turned);
        for (const updater of updaters) {
          const {copies} = updater.system.counts;
          updater.system.update(air, tick, updater.phase);
          if (updater.system.counts.copies > copies) updater.turned = turned;
        }
      }
      history.push({tick, stale: updaters[0].turned, fresh: updaters[1].turned});
    },
    read() {
      const [stale, fresh] = updaters.map(({system, turned}) => ({
        map: system.map,
        from: CONSTANT_WIND.from + turned,
        ...system.counts
      }));
      return {tick, stale, fresh, history};
    }
  };
}

/**
 * Simulates the game's editor, which copies the map and asks for its texture in every frame. The setting `from` is the
 * wind's direction, in degrees. `basis` comes from `gameHill`.
 */
export function texturedWind(basis: Basis): Launch<MapCopy & {texture: WindTexture}, {from: number}> {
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
