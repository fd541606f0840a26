// The chapter's work. Drawing is part of the same dataflow as the models, so it too is redone only where it must be.
import {Dataflow, type Step} from "../../models/island/dataflow.js";
import {SECONDS_A_STEP} from "../../models/island/drift.js";
import {type Climate, type IslandSettings, type WindSettings, growIsland, stageName} from "../../models/island/island.js";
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

export const lookNames = {biomes: "Biomes", rain: "Rain", vapor: "Vapour"};
export type Look = keyof typeof lookNames;

const SHADE_ACROSS = 512;
const TRACERS = 260;
/** In mm a year. */
const RAIN_LEVELS = [200, 300, 450, 700, 1000, 1500, 2200, 3300, 5000];
const VAPOR_LEVELS = [0.12, 0.2, 0.28, 0.36, 0.44, 0.52, 0.6, 0.68, 0.76];

/** One pane: the island under one wind. */
export interface Outlook {
  sheet: MapSheet;
  breeze: WindSettings;
  wind: Climate["wind"];
  tracers: Marks;
  budget: Budget;
  /** In m³/s: what reaches the corners at which water stops. */
  discharge: number;
  /** The mean rain on the halves of the land toward and away from the first wind. */
  sides: [number, number];
}

export interface Survey {
  settings: IslandSettings;
  outlooks: Outlook[];
  steps: Step[];
}

interface Relief {
  maker: Cartographer;
  shade: MapMark;
}

function edgeStage({mesh}: Lattice): EdgeLines {
  return new EdgeLines(mesh, USUAL_ROUGHNESS);
}

function reliefStage(lattice: Lattice, lines: EdgeLines, land: Land): Relief {
  return {maker: new Cartographer(lines, land), shade: shadeMark(lattice, land, SHADE_ACROSS)};
}

function pictureStage(
  {maker, shade}: Relief,
  wind: Climate["wind"],
  weather: Weather,
  rivers: Rivers,
  cover: Cover,
  {look}: {look: Look}
): {marks: MapMark[]; tracers: Marks} {
  const [values, levels] = look === "rain" ? [weather.rain, RAIN_LEVELS] : [weather.vapor, VAPOR_LEVELS];
  const colors = look === "biomes" ? maker.biomes(cover.biomes) : maker.wetness(values, levels);
  return {
    marks: [...maker.base, ...colors, shade, ...(look === "vapor" ? [] : maker.rivers(rivers)), ...maker.shores],
    tracers: marksOf(wind, 60 * SECONDS_A_STEP, {count: TRACERS})
  };
}

/** There is a pane for each wind, or for each look if there are more of those. */
export function surveyWith(flow: Dataflow, settings: IslandSettings, looks: Look[]): Survey {
  const {lattice, terrain, climates} = growIsland(flow, settings);
  const relief = flow.stage("shading", reliefStage, lattice, flow.stage("edges", edgeStage, lattice), terrain);
  const outlooks = Array.from({length: Math.max(looks.length, climates.length)}, (_, pane): Outlook => {
    const [{wind, weather, rivers, cover}, breeze, look] = [
      climates[pane] ?? climates[0],
      settings.winds[pane] ?? settings.winds[0],
      looks[pane] ?? looks[0]
    ];
    const chosen = flow.input(stageName("look", pane), {look});
    const {marks, tracers} = flow.stage(
      stageName("picture", pane),
      pictureStage,
      relief,
      wind,
      weather,
      rivers,
      cover,
      chosen
    );
    const title = climates.length > 1 ? `${"AB"[pane]}: ${modelNames[breeze.model]}` : lookNames[look];
    const summary = `The island's ${lookNames[look].toLowerCase()}. The wind is ${describeWind(breeze)}.`;
    const {points} = lattice.mesh;
    return {
      sheet: {title, summary, marks, points, heights: terrain.heights, biomes: cover.biomes, rain: weather.rain},
      breeze,
      wind,
      tracers,
      budget: weather.budget,
      discharge: rivers.flows.reduce(
        (sum, out, corner) => sum + (terrain.drainage.downstream[corner] === -1 ? out : 0),
        0
      ),
      sides: rainBySide(lattice, terrain, weather.rain, settings.winds[0].from)
    };
  });
  return {settings, outlooks, steps: flow.takeSteps()};
}

/** Each figure has a worker of its own, and so a dataflow of its own. */
const flow = new Dataflow(() => performance.now());

export function survey(settings: IslandSettings, looks: Look[] = ["biomes"]): Survey {
  // A worker gives away the arrays of its result, and the dataflow still needs them.
  return structuredClone(surveyWith(flow, settings, looks));
}
