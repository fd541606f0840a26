import type {Figure} from "../../kit/figure.js";
import {noteMissingFile} from "../../kit/own-file.js";
import {type Landscape, landscape} from "../../models/wind/landscapes.js";
import type {Terrain} from "../../models/wind/terrain.js";
import type {LoadedTerrain} from "../../subjects/wind/load-terrain.js";

export const landscapeNames = {hill: "Hill", ridge: "Ridge", pass: "Pass", island: "Island"};
export const terrainNames = {...landscapeNames, flat: "Flat", volcano: "Maunga Whau volcano", file: "Your own file"};

interface Choices {
  shape: keyof typeof terrainNames;
  summit: number;
  own: LoadedTerrain | null;
  /** As vega-datasets has it: heights 10 m apart. */
  volcano: {width: number; height: number; values: number[]};
}

export function chosenTerrain(figure: Figure, {shape, summit, own, volcano}: Choices): Terrain {
  noteMissingFile(figure, shape === "file" && !own);
  figure.showControls(["summit"], shape in landscapeNames);
  if (shape === "file" && own) return own.terrain;
  if (shape !== "file" && shape !== "volcano") return landscape(shape satisfies Landscape, {summit});
  return {
    columns: volcano.width,
    rows: volcano.height,
    cellSize: 10,
    west: 0,
    south: 0,
    heights: Float32Array.from(volcano.values)
  };
}
