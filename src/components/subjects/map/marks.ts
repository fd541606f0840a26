// A map is drawn from a list of marks. They are plain data, so a worker does the geometry and the page only paints.
import type {Coordinates, DotStyle, Raster, Style} from "../../draw/pen.js";
import type {Biome} from "../../models/map/biomes.js";

/** `metres` is a width in the world, which grows with the zoom. `width` is then the minimum, in pixels. */
export interface LineStyle extends Style {
  metres?: number;
}

export type MapMark =
  | {kind: "shape" | "lines"; paths: Coordinates[]; style: LineStyle}
  | {kind: "segments"; ends: Coordinates; style: LineStyle}
  | {kind: "dots"; points: Coordinates; style: DotStyle & {metres?: number}}
  | {kind: "image"; raster: Raster}
  | {kind: "label"; x: number; y: number; text: string};

/** One drawing of a map, with the data that describes the cell under the pointer. */
export interface MapSheet {
  /** The words above the pane. */
  title: string;
  /** The drawing in words, for readers who cannot see it. */
  summary: string;
  /** What to paint, from the bottom up. */
  marks: MapMark[];
  /** The sites (x0, y0, x1, y1, …), in metres. */
  points: Float64Array;
  /** For each site, its height in metres. */
  heights: Float64Array;
  /** For each site, what covers its cell. */
  biomes: Biome[];
  /** For each site, the rain in mm a year. */
  rain: Float64Array;
}

/** A label for the drawing of each stage of the map generator. Use it as the options of a choice. */
export const layerNames = {
  points: "Points",
  mesh: "Mesh",
  water: "Land and water",
  coast: "Sea, lakes and coast",
  elevation: "Elevation",
  ridges: "Ridges and valleys",
  rivers: "Rivers",
  moisture: "Moisture",
  biomes: "Biomes",
  roads: "Towns and roads",
  finished: "The finished map"
};

/** The name of one drawing of a map. */
export type Layer = keyof typeof layerNames;

/**
 * How brightly a slope is lit, from -1 to 1, by a sun in the north-west. Gentle slopes are exaggerated more than steep
 * ones.
 */
export function sunlightOn([east, north]: [number, number]): number {
  const toward = 1.9 * (east - north);
  return toward / (0.9 + Math.abs(toward));
}
