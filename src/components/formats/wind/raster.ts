// The wind on the cells of the file that its terrain came from, for a GIS program to lay over that file.
import type {Bounds, Point} from "../../models/plane.js";
import {windOf} from "../../models/wind/compass.js";
import {REFERENCE_HEIGHT, type WindConditions} from "../../models/wind/field.js";
import {type Crs, rescale, towardTrueNorth} from "../../models/wind/georeference.js";
import {type Layout, cellCenter} from "../../models/wind/layout.js";
import {type Terrain, layoutOf, terrainBounds} from "../../models/wind/terrain.js";

export const BANDS = [
  {name: "u", unit: "m/s"},
  {name: "v", unit: "m/s"},
  {name: "speed", unit: "m/s"},
  {name: "direction", unit: "degree"}
];

/** What a download says about its wind. */
export interface WindSettings extends Partial<WindConditions> {
  /** The height at which the wind was read, in metres above the ground. */
  aboveGround: number;
}

export interface WindRaster extends Layout {
  crs?: Crs;
  /** The values of each of {@link BANDS}, row by row from the north-west. */
  bands: Float32Array[];
  /** What the values mean, by name. */
  facts: Record<string, string>;
}

/** u, v, the speed and the direction, against true north, of a velocity along a terrain's axes. */
export function measuresOf(velocity: readonly number[], {georeference}: Pick<Terrain, "georeference">): number[] {
  const [east, north] = towardTrueNorth(velocity, georeference?.trueNorth);
  const {speed, from} = windOf(east, north);
  return [east, north, speed, speed > 0 ? from : 0];
}

export function windRaster(
  windAt: (x: number, y: number) => readonly number[],
  terrain: Terrain,
  settings: WindSettings
): WindRaster {
  const {georeference} = terrain;
  const layout = sourceLayout(terrain);
  const bands = BANDS.map(() => new Float32Array(layout.columns * layout.rows));
  for (let cell = 0; cell < bands[0].length; cell++) {
    const inFile = cellCenter(layout, cell);
    const position = georeference ? rescale(inFile, georeference.bounds, georeference.ground) : inFile;
    measuresOf(windAt(...position), terrain).forEach((value, band) => (bands[band][cell] = value));
  }
  return {...layout, crs: georeference?.crs, bands, facts: factsOf(settings, terrain)};
}

/** The terrain's extent in its file's coordinates. */
export function sourceBounds({georeference, ...terrain}: Terrain): Bounds {
  const [x0, y0, x1, y1] = terrainBounds(terrain);
  const inFile = (corner: Point): Point =>
    georeference ? rescale(corner, georeference.ground, georeference.bounds) : corner;
  return [...inFile([x0, y0]), ...inFile([x1, y1])];
}

/** The file's own cells under the terrain, or whole blocks of them if the terrain has been made coarser. */
function sourceLayout(terrain: Terrain): Layout {
  if (!terrain.georeference) return layoutOf(terrain);
  const {cell, bounds: whole} = terrain.georeference;
  const covered = sourceBounds(terrain);
  const [first, last] = [0, 2].map((end) =>
    [0, 1].map((axis) => Math.round((covered[end + axis] - whole[axis]) / cell[axis]))
  );
  const spans = [0, 1].map((axis) => Math.max(1, last[axis] - first[axis]));
  const block = Math.max(1, Math.round(Math.max(spans[0] / terrain.columns, spans[1] / terrain.rows)));
  const [columns, rows] = spans.map((span) => Math.max(1, Math.round(span / block)));
  const [west, south] = [0, 1].map((axis) => whole[axis] + first[axis] * cell[axis]);
  return {bounds: [west, south, west + columns * block * cell[0], south + rows * block * cell[1]], columns, rows};
}

function factsOf(
  {aboveGround, model, speed, from, roughness}: WindSettings,
  {georeference}: Pick<Terrain, "georeference">
): Record<string, string> {
  const north = georeference?.lattice
    ? "true north"
    : "the grid's north, as the terrain names no known coordinate system";
  const facts = {
    units: "u, v and speed in m/s; direction in degrees",
    height_above_ground: `${aboveGround} m`,
    input_wind:
      speed === undefined ? undefined : `${speed} m/s from ${from} degrees, ${REFERENCE_HEIGHT} m above flat ground`,
    direction_convention: `where the wind comes from, clockwise from ${north}; 0 in a calm`,
    components: `u blows toward the east and v toward ${north}`,
    model,
    roughness_length: roughness === undefined ? undefined : `${roughness} m`
  };
  return Object.fromEntries(Object.entries(facts).flatMap(([key, fact]) => (fact ? [[key, fact]] : [])));
}

/** The facts as the items of GDAL's metadata, which QGIS shows among a layer's properties. */
export function gdalItems(facts: Record<string, string>, tag: string, attribute: string): string {
  const escape = (text: string): string => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  return Object.entries(facts)
    .map(([key, fact]) => `<${tag} ${attribute}="${key}">${escape(fact)}</${tag}>`)
    .join("");
}
