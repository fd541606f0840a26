import type {TerrainOptions} from "../../formats/terrain/raster.js";
import type {Figure} from "../../kit/figure.js";
import type {FileControl} from "../../kit/own-file.js";
import {jobsOf} from "../../kit/work/jobs.js";
import {CRS_FIELD, type Field, LAYER_FIELD, fileWithForm} from "../file-form.js";
import type {LoadedTerrain} from "./load-terrain.js";

const terrainJobs = jobsOf(() => import("./load-terrain.js"));

const menu = (label: string, choices: Record<string, string>): Field => ({label, choices: Object.entries(choices)});
const FIELDS: Record<keyof TerrainOptions, Field> = {
  cellSize: {label: "Cell size (m)", type: "number"},
  crs: CRS_FIELD,
  units: menu("Positions in", {metres: "Metres", feet: "Feet", degrees: "Degrees"}),
  heightUnits: menu("Heights in", {metres: "Metres", feet: "Feet"}),
  zeros: menu("Zeros are", {heights: "Heights", holes: "Holes"}),
  encoding: menu("Colours are", {terrainRgb: "Terrain-RGB", terrarium: "Terrarium"}),
  tile: {label: "Tile (z/x/y)", type: "text"},
  lowest: {label: "Black is (m)", type: "number"},
  highest: {label: "White is (m)", type: "number"},
  firstRow: menu("Top of a PNG or RAW", {north: "North", south: "South"}),
  columns: {label: "RAW columns", type: "number"},
  byteOrder: menu("RAW byte order", {little: "Little-endian", big: "Big-endian"}),
  layer: LAYER_FIELD
};

/**
 * Gives a control with which the reader opens any terrain that `readTerrain` takes, and a form to correct whatever had
 * to be guessed. Its value is null until a file has been read. `onRead` is called after each.
 *
 * ```js
 * const own = view(terrainFile(hill, () => hill.set("terrain", "file")));
 * ```
 */
export function terrainFile(figure: Figure, onRead: () => void): FileControl<LoadedTerrain> {
  return fileWithForm<LoadedTerrain, TerrainOptions>(figure, {
    kinds: "a GeoTIFF, ASCII grid, SRTM, XYZ, PNG or RAW file",
    fields: FIELDS,
    opensOnWarning: true,
    read: terrainJobs.loadTerrain,
    guessesOf: ({terrain}) => ({crs: terrain.georeference?.crs?.name}),
    onRead
  });
}
