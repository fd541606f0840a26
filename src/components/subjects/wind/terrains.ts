import type {Figure} from "../../kit/figure.js";
import {noteMissingFile} from "../../kit/own-file.js";
import {landscape} from "../../models/wind/landscapes.js";
import type {Terrain} from "../../models/wind/terrain.js";
import type {LoadedTerrain} from "./load-terrain.js";

/** The generated landscapes, as the options of a `choice`. */
export const landscapeNames = {hill: "Hill", ridge: "Ridge", pass: "Pass", island: "Island"};
/** The landscapes, flat ground, a real volcano and the reader's file, as the options of a `choice`. */
export const terrainNames = {...landscapeNames, flat: "Flat", volcano: "Maunga Whau volcano", file: "Your own file"};

/** The values from which {@link chosenTerrain} makes a terrain. */
interface TerrainChoices {
  /** The terrain that the reader has chosen. */
  shape: keyof typeof terrainNames;
  /** The height of a generated landscape, in metres. */
  summit: number;
  /** The reader's file, or null. Until there is one, the volcano stands in for it. */
  own: LoadedTerrain | null;
  /** The volcano as vega-datasets has it, with heights 10 m apart. */
  volcano: {width: number; height: number; values: number[]};
}

/** Gives the terrain that the controls ask for, and hides the figure's range "summit" where it has no effect. */
export function chosenTerrain(figure: Figure, {shape, summit, own, volcano}: TerrainChoices): Terrain {
  noteMissingFile(figure, shape === "file" && !own);
  figure.showControls(["summit"], shape in landscapeNames);
  if (shape === "file" && own) return own.terrain;
  if (shape !== "file" && shape !== "volcano") return landscape(shape, {summit});
  return {
    columns: volcano.width,
    rows: volcano.height,
    cellSize: 10,
    west: 0,
    south: 0,
    heights: Float32Array.from(volcano.values)
  };
}
