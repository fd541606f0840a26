// The chapter's job. Drawing is part of the same dataflow as the models, so it too is redone only when it must be.
import {Dataflow, type Step} from "../../models/island/dataflow.js";
import {SECONDS_A_STEP} from "../../models/island/drift.js";
import {
  type Climate,
  type IslandSettings,
  type WindSettings,
  growIsland,
  stageName
} from "../../models/island/island.js";
import {type Budget, type Weather, rainBySide} from "../../models/island/rain.js";
import type {Cover} from "../../models/map/biomes.js";
import type {Land} from "../../models/map/land.js";
import type {Lattice} from "../../models/map/lattice.js";
import {EdgeLines} from "../../models/map/outlines.js";
import type {Rivers} from "../../models/map/rivers.js";
import {Cartographer, USUAL_ROUGHNESS} from "../../subjects/map/cartographer.js";
import type {MapMark, MapSheet} from "../../subjects/map/marks.js";
import {shadeMark} from "../../subjects/map/shade.js";
import {type Marks, describeWind, marksOf, modelNames} from "../../subjects/wind/marks.js";
import {type Coloring, coloringNames} from "./settings.js";

const SHADE_ACROSS = 512;
const TRACERS = 260;
/** The levels between the bands of colour for rain, in mm a year. */
const RAIN_LEVELS = [200, 300, 450, 700, 1000, 1500, 2200, 3300, 5000];
const VAPOR_LEVELS = [0.12, 0.2, 0.28, 0.36, 0.44, 0.52, 0.6, 0.68, 0.76];

/** One pane: the island under one wind. */
export interface IslandPane {
  sheet: MapSheet;
  windSettings: WindSettings;
  wind: Climate["wind"];
  tracers: Marks;
  budget: Budget;
  /** The total flow into the corners that have nothing downstream, in m³/s. */
  discharge: number;
  /** The mean rain on the halves of the land toward and away from the first wind. */
  sides: [number, number];
}

/** An island's settings, a pane for each wind or colouring, and the stages of the dataflow that made them. */
export interface IslandSurvey {
  settings: IslandSettings;
  outlooks: IslandPane[];
  steps: Step[];
}

interface BaseMap {
  cartographer: Cartographer;
  shade: MapMark;
}

function edgeStage({mesh}: Lattice): EdgeLines {
  return new EdgeLines(mesh, USUAL_ROUGHNESS);
}

function shadingStage(lattice: Lattice, lines: EdgeLines, land: Land): BaseMap {
  return {cartographer: new Cartographer(lines, land), shade: shadeMark(lattice, land, SHADE_ACROSS)};
}

function pictureStage(
  {cartographer, shade}: BaseMap,
  wind: Climate["wind"],
  weather: Weather,
  rivers: Rivers,
  cover: Cover,
  {coloring}: {coloring: Coloring}
): {marks: MapMark[]; tracers: Marks} {
  const [values, levels] = coloring === "rain" ? [weather.rain, RAIN_LEVELS] : [weather.vapor, VAPOR_LEVELS];
  const colors = coloring === "biomes" ? cartographer.biomes(cover.biomes) : cartographer.wetness(values, levels);
  return {
    marks: [
      ...cartographer.base,
      ...colors,
      shade,
      ...(coloring === "vapor" ? [] : cartographer.rivers(rivers)),
      ...cartographer.shores
    ],
    tracers: marksOf(wind, 60 * SECONDS_A_STEP, {count: TRACERS})
  };
}

/** Gives a pane for each wind, or for each colouring if there are more of those. */
export function surveyWith(flow: Dataflow, settings: IslandSettings, colorings: Coloring[]): IslandSurvey {
  const {lattice, terrain, climates} = growIsland(flow, settings);
  const baseMap = flow.stage("shading", shadingStage, lattice, flow.stage("edges", edgeStage, lattice), terrain);
  const {downstream} = terrain.drainage;
  const outlooks = Array.from({length: Math.max(colorings.length, climates.length)}, (_, pane): IslandPane => {
    const {wind, weather, rivers, cover} = climates[pane] ?? climates[0];
    const windSettings = settings.winds[pane] ?? settings.winds[0];
    const coloring = colorings[pane] ?? colorings[0];
    const chosen = flow.input(stageName("look", pane), {coloring});
    const name = stageName("picture", pane);
    const {marks, tracers} = flow.stage(name, pictureStage, baseMap, wind, weather, rivers, cover, chosen);
    const title = climates.length > 1 ? `${"AB"[pane]}: ${modelNames[windSettings.model]}` : coloringNames[coloring];
    const summary = `The island's ${coloringNames[coloring].toLowerCase()}. The wind is ${describeWind(windSettings)}.`;
    const {points} = lattice.mesh;
    return {
      sheet: {title, summary, marks, points, heights: terrain.heights, biomes: cover.biomes, rain: weather.rain},
      windSettings,
      wind,
      tracers,
      budget: weather.budget,
      discharge: rivers.flows.reduce((sum, out, corner) => sum + (downstream[corner] === -1 ? out : 0), 0),
      sides: rainBySide(lattice, terrain, weather.rain, settings.winds[0].from)
    };
  });
  return {settings, outlooks, steps: flow.takeSteps()};
}

/** Each figure has a worker of its own, and so a dataflow of its own. */
const flow = new Dataflow(() => performance.now());

/**
 * Makes an island, blows each of its winds over it, and draws the results. There is a pane for each wind, or for each
 * colouring if there are more of those. Only the stages whose inputs have changed run again, so pass `keepsWorker` to
 * `work`.
 *
 * ```js
 * world.work("island", jobs.survey(islandWith({}, {from: 225}), ["rain"]), {keepsWorker: true})
 * ```
 */
export function survey(settings: IslandSettings, colorings: Coloring[] = ["biomes"]): IslandSurvey {
  // A worker transfers the arrays of its result, and the dataflow still needs them.
  return structuredClone(surveyWith(flow, settings, colorings));
}
