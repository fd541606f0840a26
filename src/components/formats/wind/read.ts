import {InputError, formatCount, inFunction} from "../../models/input.js";
import {type GlobeGrid, windOnGlobe} from "../../models/wind/globe.js";
import {checkBytes, checkFile, decodeText, startsWith} from "../file.js";
import {looksLikeJson, parseJson} from "../points/json.js";
import {readGrib} from "./grib.js";
import {readWindTable} from "./table.js";

/** A weather map, as `readWindGrid` returns it. Its rows run south, and NaN marks missing data. */
export interface WindGrid extends GlobeGrid {
  /** Interpolates the wind at a position in degrees, as [east, north] in m/s. It is null where there is no data. */
  at(longitude: number, latitude: number): [east: number, north: number] | null;
}

const OTHER_STARTS = {
  GRIB: "is binary GRIB; convert it with grib2json --data first",
  "CDF\x01": "is NetCDF; export it as a table of longitude, latitude, u and v",
  "\x89HDF": "is NetCDF or HDF; export it as a table of longitude, latitude, u and v"
};

/**
 * Reads a weather map from the JSON that grib2json writes, or from a table with a row for each point of an even grid. A
 * table needs a longitude and a latitude, and either u and v or a speed and a direction. `name` is used in messages.
 * The warnings report every guess.
 *
 * ```js
 * const text = "lon,lat,u (m/s),v (m/s)\n0,50,4,0\n1,50,6,0\n0,51,4,2\n1,51,6,2\n";
 * const {grid} = await readWindGrid(new TextEncoder().encode(text), "wind.csv");
 * grid.at(0.5, 50.5); // [5, 1]
 * ```
 */
export async function readWindGrid(bytes: Uint8Array, name: string): Promise<{grid: WindGrid; warnings: string[]}> {
  inFunction("readWindGrid", () => checkBytes(bytes));
  checkFile(bytes, name);
  for (const [start, advice] of Object.entries(OTHER_STARTS)) {
    if (startsWith(bytes, start)) throw new InputError(`${name} ${advice}`);
  }
  const text = decodeText(bytes, name);
  const warnings: string[] = [];
  const warn = (note: string): number => warnings.push(`${name}: ${note}`);
  const isTable = !looksLikeJson(text) || (!text.includes('"header"') && /"lat(itude)?"/i.test(text));
  // Python writes a missing value as a bare NaN, which JSON does not allow.
  const grid = isTable
    ? await readWindTable(bytes, name, warnings)
    : readGrib(await parseJson(text.replace(/\bNaN\b/g, "null"), name), name, warn);

  const {eastward, northward} = grid;
  const holes = eastward.reduce((count, east, point) => count + Number(Number.isNaN(east + northward[point])), 0);
  if (holes === eastward.length) throw new InputError(`${name} has no wind: every value is missing`);
  if (holes > 0)
    warn(
      `there is no wind at ${formatCount(holes)} of its ${formatCount(eastward.length)} points, so those are left blank`
    );
  return {grid: {...grid, at: (longitude, latitude) => windOnGlobe(grid, longitude, latitude)}, warnings};
}
