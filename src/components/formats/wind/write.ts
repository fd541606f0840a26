// A wind map for other programs: GIS, spreadsheets and graphics cards.
import {encode} from "fast-png";
import {windOf} from "../../models/wind/compass.js";
import type {GlobeGrid} from "../../models/wind/globe.js";
import {cellCenter, cellSizeOf} from "../../models/wind/layout.js";
import {type Terrain, heightAt} from "../../models/wind/terrain.js";
import {type WindMap, textureOf} from "../../models/wind/wind-map.js";
import {toCsv} from "../csv.js";

/** By file name. */
export type Files = Record<string, Uint8Array>;

const utf8 = (text: string): Uint8Array => new TextEncoder().encode(text);
const rounded = (value: number): number => Number(value.toFixed(3));

/** u, v, the speed, and the direction that the wind comes from. */
function measuresOf({east, north}: WindMap, cell: number): number[] {
  const {speed, from} = windOf(east[cell], north[cell]);
  return [rounded(east[cell]), rounded(north[cell]), rounded(speed), speed > 0 ? rounded(from) % 360 : 0];
}

export function windCsv(map: WindMap, terrain: Terrain): string {
  const columns = ["x_m", "y_m", "ground_m", "u_m_per_s", "v_m_per_s", "speed_m_per_s", "from_degrees"];
  const rows = Array.from(map.east, (_, cell) => {
    const [x, y] = cellCenter(map, cell);
    return [...[x, y, heightAt(terrain, x, y)].map(rounded), ...measuresOf(map, cell)];
  });
  return toCsv({columns, rows});
}

/** A weather grid, as a table that can be read back. Holes have no row. */
export function globeCsv({west, north, longitudeStep, latitudeStep, columns, eastward, northward}: GlobeGrid): string {
  const rows = Array.from(eastward, (east, point) => [
    ...[west + (point % columns) * longitudeStep, north - Math.floor(point / columns) * latitudeStep].map((angle) =>
      Number(angle.toFixed(6))
    ),
    ...[east, northward[point]].map(rounded)
  ]);
  return toCsv({
    columns: ["longitude", "latitude", "u_m_per_s", "v_m_per_s"],
    rows: rows.filter((row) => !row.includes(NaN))
  });
}

/** One ESRI ASCII grid for each measure. */
export function windAsciiGrids(map: WindMap): Files {
  const {bounds, columns, rows} = map;
  const [width, depth] = cellSizeOf(map).map((size) => Number(size.toPrecision(12)));
  const size = Math.abs(width / depth - 1) < 1e-9 ? {cellsize: width} : {dx: width, dy: depth};
  const keys = {ncols: columns, nrows: rows, xllcorner: bounds[0], yllcorner: bounds[1], ...size, NODATA_value: -9999};
  const header = Object.entries(keys).map((entry) => entry.join(" "));
  const cells = Array.from(map.east, (_, cell) => measuresOf(map, cell));
  const gridOf = (measure: number): Uint8Array => {
    const lines = Array.from({length: rows}, (_, row) =>
      cells
        .slice(row * columns, (row + 1) * columns)
        .map((cell) => cell[measure])
        .join(" ")
    );
    return utf8(`${[...header, ...lines].join("\n")}\n`);
  };
  return Object.fromEntries(["u", "v", "speed", "direction"].map((name, measure) => [`${name}.asc`, gridOf(measure)]));
}

/** The texture, and what it takes to turn its bytes back into m/s. */
export function windTextureFiles(map: WindMap): Files {
  const {width, height, data, limit} = textureOf(map);
  const scale = {width, height, uMin: -limit, uMax: limit, vMin: -limit, vMax: limit, unit: "m/s", bounds: map.bounds};
  return {"wind.png": encode({width, height, data}), "wind.json": utf8(`${JSON.stringify(scale, null, 2)}\n`)};
}
