// Winds over land that is the same all the way from north to south, seen from the side.
import type {Simulation} from "../../kit/work/simulation.js";
import type {Bounds} from "../../models/plane.js";
import type {Progress} from "../../models/progress.js";
import {DEFAULT_ROUGHNESS, REFERENCE_HEIGHT, type WindField, gustSize, profiles} from "../../models/wind/field.js";
import {cellCenter, tabulate} from "../../models/wind/layout.js";
import type {WindOptions} from "../../models/wind/options.js";
import {momentumFlow, solveWindInSteps} from "../../models/wind/solve.js";
import {evenStreamlines} from "../../models/wind/streamlines.js";
import {type Terrain, stripTerrain} from "../../models/wind/terrain.js";
import {type WindMap, sampleMap} from "../../models/wind/wind-map.js";
import {contourRings} from "../../subjects/wind/contours.js";
import {type Section, heightIn, sectionOf} from "../../subjects/wind/section.js";
import {EXAGGERATION, SPEED, ridgeHeight} from "./scenarios.js";

/** The strip of land, which is centred on x = 0, in metres. */
const [LENGTH, COLUMNS] = [4096, 512];
const WIND = {speed: SPEED, from: 270};
/** Nothing changes across the wind, so the grids are as narrow as they can be. */
const GRIDS: Record<string, WindOptions["grid"]> = {boundaryLayer: [COLUMNS, 2, 2], momentum: [96, 8, 20]};
/** The air is said to run backward if it does so this many metres up. */
const NEAR_GROUND = 2;
/** Air that runs backward more slowly than this counts as still. It is in m/s. */
const LEAST_BACKFLOW = 1e-3;
/** This many streamlines fit between the bottom of a view and its top. */
const STREAMLINES_UP = 20;

/** A wind seen from the side, ready to draw. */
export interface SideView {
  section: Section;
  /** The seconds that the air takes to reach each point of each of the section's streamlines. */
  times: Float32Array[];
  /** The outlines of the air that runs backward. */
  backflow: Float64Array[];
  /** The length of ground over which the air runs backward, in metres. */
  eddyLength: number;
  /** The size of the gusts in each of the section's cells, in m/s. It is 0 for a model that has none. */
  gusts: Float32Array;
  /** The speed 10 m up where x is 0, over that above flat ground. */
  crest: number;
  warnings: readonly string[];
}

interface Land {
  groundAt(x: number): number;
  view: Bounds;
  exaggeration: number;
}

const terrainOf = ({groundAt}: Land): Terrain => stripTerrain(LENGTH, COLUMNS, groundAt);

/** A value for each of the terrain's cells. */
const alongStrip = (valueAt: (x: number) => number): Float32Array => stripTerrain(LENGTH, COLUMNS, valueAt).heights;

function sideViewOf(field: WindField, {groundAt, view, exaggeration}: Land): SideView {
  const profile = profiles.log(field.conditions!.roughness);
  const section = sectionOf({
    bounds: view,
    exaggeration,
    groundAt,
    velocityAt: (x, aboveGround) => field.at(x, 0, aboveGround),
    usualAt: (aboveGround) => SPEED * profile.at(aboveGround)
  });
  const {layout, map} = section;
  // Lines that start upwind never enter an eddy, so these start everywhere. They end where the map has no air.
  const air = {
    ...map,
    east: map.east.map((east, cell) => (heightIn(section, ...cellCenter(layout, cell)) < 0 ? NaN : east))
  };
  const streamlines = evenStreamlines(air, (layout.bounds[3] - layout.bounds[1]) / STREAMLINES_UP);
  const backward = alongStrip((x) => Number(field.at(x, 0, NEAR_GROUND)[0] < -LEAST_BACKFLOW && x > 0));
  const leftward = map.east.map((speed) => -speed);
  return {
    section: {...section, streamlines},
    times: streamlines.map((line) => timesAlong(line, map)),
    backflow: contourRings(layout, leftward, [LEAST_BACKFLOW]),
    eddyLength: (backward.reduce((sum, value) => sum + value) * LENGTH) / COLUMNS,
    gusts: tabulate(layout, (x, y) => gustSize(field.turbulenceAt?.(x, 0, Math.max(0, heightIn(section, x, y))) ?? 0)),
    crest: field.at(0, 0, REFERENCE_HEIGHT)[0] / SPEED,
    warnings: field.warnings
  };
}

function timesAlong(line: Float32Array, map: WindMap): Float32Array {
  const times = new Float32Array(line.length / 2);
  for (let point = 1, at = 2; point < times.length; point++, at += 2) {
    const distance = Math.hypot(line[at] - line[at - 2], line[at + 1] - line[at - 1]);
    times[point] = times[point - 1] + distance / Math.hypot(...sampleMap(map, line[at], line[at + 1]));
  }
  return times;
}

/** A wide view has room for the ridge's true shape. In a narrow one its heights are doubled. */
function ridgeLand(summit: number, isWide: boolean): Land {
  const groundAt = (x: number): number => ridgeHeight(summit, x);
  return isWide
    ? {groundAt, view: [-600, -130, 1400, 670], exaggeration: 1}
    : {groundAt, view: [-500, -90, 1200, 547.5], exaggeration: EXAGGERATION};
}

/** Solves the wind over a ridge with one model. `summit` and `roughness` are in metres. */
export function* ridge(
  model: "boundaryLayer" | "momentum",
  {summit, roughness = DEFAULT_ROUGHNESS}: {summit: number; roughness?: number}
): Progress<SideView> {
  const land = ridgeLand(summit, false);
  return sideViewOf(yield* solveWindInSteps(terrainOf(land), {...WIND, model, roughness, grid: GRIDS[model]}), land);
}

/** A moment of a solve, with the change that each step so far has made. */
interface Development {
  side: SideView;
  changes: number[];
  settled: boolean;
}

/** Steps the momentum model over a ridge, from its first guess until it has settled. */
export function developingRidge(summit: number): Simulation<Development> {
  const land = ridgeLand(summit, true);
  const flow = momentumFlow(terrainOf(land), {...WIND, grid: GRIDS.momentum});
  const changes: number[] = [];
  return {
    step() {
      if (flow.settled) return;
      flow.step();
      changes.push(flow.change);
    },
    read: () => ({side: sideViewOf(flow.field(), land), changes, settled: flow.settled})
  };
}

/** Solves the wind over flat ground whose roughness length changes at x = 0, from `upwind` to `downwind`. */
export function* coast({upwind, downwind}: {upwind: number; downwind: number}): Progress<SideView> {
  const land: Land = {groundAt: () => 0, view: [-1000, -50, 2000, 250], exaggeration: 4};
  const roughness = alongStrip((x) => (x < 0 ? upwind : downwind));
  const options = {...WIND, model: "momentum", roughness, grid: GRIDS.momentum} as const;
  return sideViewOf(yield* solveWindInSteps(terrainOf(land), options), land);
}
