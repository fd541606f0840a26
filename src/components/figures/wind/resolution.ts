// Jobs that store a detailed wind in maps of few cells, and in saves.
import {type WindSave, readWindSave, storedMap, writeWindSave} from "../../formats/wind/save.js";
import {type Source, bytesOf} from "../../kit/work/source.js";
import type {Progress} from "../../models/progress.js";
import {minAndMax} from "../../models/statistics.js";
import {landscape} from "../../models/wind/landscapes.js";
import {type Layout, cellCenter} from "../../models/wind/layout.js";
import {terrainBounds} from "../../models/wind/terrain.js";
import {GAME_SIZE, MAP_CELLS, type WindMap, windMap} from "../../models/wind/wind-map.js";
import {type Relief, reliefOf} from "../../subjects/wind/relief.js";
import {type SamplerName, samplers} from "./scenarios.js";
import {solvedField, usualSpeed} from "./solutions.js";

const ISLAND_WIND = {speed: 10, from: 240};
const SIZES = [4, 8, 16, 32, 64, 128];
/** A map is checked at this many places along each side. None of them is a cell's centre in a map of those sizes. */
const CHECKS = 256;

/** Solves a wind over an island, with more detail than the game's own. */
function* fineWind(): Progress<{relief: Relief; mapOf(cells: number): WindMap}> {
  const terrain = landscape("island", {summit: 180});
  const field = yield* solvedField("fine", terrain, ISLAND_WIND);
  return {
    relief: reliefOf(terrain),
    mapOf: (cells) => windMap(field, {bounds: terrainBounds(terrain), columns: cells, rows: cells})
  };
}

/** A sampled map's speed and its error at each place that was checked, in m/s. */
export interface MapFit {
  layout: Layout;
  speeds: Float32Array;
  errors: Float32Array;
  rms: number;
  worst: number;
  /** The map's cells along each side. */
  cells: number;
  /** The speed over flat ground, in m/s. */
  usual: number;
  relief: Relief;
}

function fitOf(truth: WindMap, map: WindMap, sampling: SamplerName): Omit<MapFit, "cells" | "usual" | "relief"> {
  const speeds = new Float32Array(truth.east.length);
  const errors = speeds.map((_, cell) => {
    const [east, north] = samplers[sampling](map, ...cellCenter(truth, cell));
    speeds[cell] = Math.hypot(east, north);
    return Math.hypot(east - truth.east[cell], north - truth.north[cell]);
  });
  const rms = Math.sqrt(errors.reduce((sum, error) => sum + error * error, 0) / errors.length);
  return {
    layout: {bounds: truth.bounds, columns: CHECKS, rows: CHECKS},
    speeds,
    errors,
    rms,
    worst: minAndMax(errors)[1]
  };
}

/** Stores a detailed wind in a map of `cells` by `cells`, samples that, and measures the error. */
export function* mapFit(cells: number, sampling: SamplerName): Progress<MapFit> {
  const {relief, mapOf} = yield* fineWind();
  return {...fitOf(mapOf(CHECKS), mapOf(cells), sampling), cells, usual: usualSpeed(ISLAND_WIND), relief};
}

export type ErrorRecord = {cells: number} & Record<SamplerName, number>;

/** Measures the RMS error, in m/s, of maps from 4 to 128 cells a side under both ways of sampling. */
export function* mapErrors(): Progress<ErrorRecord[]> {
  const {mapOf} = yield* fineWind();
  const truth = mapOf(CHECKS);
  return SIZES.map((cells) => ({
    cells,
    nearest: fitOf(truth, mapOf(cells), "nearest").rms,
    bilinear: fitOf(truth, mapOf(cells), "bilinear").rms
  }));
}

/** A save, with its bytes and its map as the file stores it. */
export interface OpenedSave extends WindSave {
  bytes: Uint8Array<ArrayBuffer>;
  stored: WindMap;
}

function parseSave(bytes: Uint8Array<ArrayBuffer>, name: string): OpenedSave {
  return {...readWindSave(bytes, name), bytes, stored: storedMap(bytes, name).map};
}

/** Writes the island's wind as a save of this version, and opens it again. */
export function* sampleSave(version: 1 | 2): Progress<OpenedSave> {
  const {mapOf} = yield* fineWind();
  const map: WindMap = {...mapOf(version === 1 ? 4 * MAP_CELLS : MAP_CELLS), bounds: [0, 0, GAME_SIZE, GAME_SIZE]};
  return parseSave(writeWindSave(map, {version}), "the sample");
}

/** Opens a save of either version. It throws an `InputError` if the file is not one. */
export async function openSave(source: Source): Promise<OpenedSave> {
  return parseSave(await bytesOf(source), source.name);
}
