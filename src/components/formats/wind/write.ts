// A wind map for other programs: GIS, spreadsheets and graphics cards.
import {encode} from "fast-png";
import {locatorOf} from "../../models/wind/georeference.js";
import type {GlobeGrid} from "../../models/wind/globe.js";
import {cellCenter, cellSizeOf} from "../../models/wind/layout.js";
import {type Terrain, heightAt} from "../../models/wind/terrain.js";
import {type WindMap, textureOf} from "../../models/wind/wind-map.js";
import {toWkt} from "../crs/wkt.js";
import {toCsv} from "../csv.js";
import {asciiGridText} from "../terrain/write-ascii.js";
import {BANDS, type WindRaster, type WindSettings, gdalItems, measuresOf, sourceBounds} from "./raster.js";
import {TEXTURE_KEYWORD} from "./texture.js";

/** The bytes of several files, by their names. */
export type Files = Record<string, Uint8Array>;

const utf8 = (text: string): Uint8Array => new TextEncoder().encode(text);
const rounded = (value: number): number => Number(value.toFixed(3));

export function windCsv(map: WindMap, terrain: Terrain, settings?: WindSettings): string {
  const locate = locatorOf(terrain.georeference);
  const columns = [
    ...["x_m", "y_m", "ground_m", "u_m_per_s", "v_m_per_s", "speed_m_per_s", "from_degrees"],
    ...(locate ? ["longitude", "latitude"] : []),
    ...(settings ? ["above_ground_m", "input_speed_m_per_s", "input_from_degrees"] : [])
  ];
  const rows = Array.from(map.east, (east, cell) => {
    const [x, y] = cellCenter(map, cell);
    const [u, v, speed, from] = measuresOf([east, map.north[cell]], terrain).map(rounded);
    return [
      ...[x, y, heightAt(terrain, x, y)].map(rounded),
      ...[u, v, speed, from % 360],
      ...(locate?.([x, y]).map((angle) => Number(angle.toFixed(7))) ?? []),
      ...(settings ? [settings.aboveGround, settings.speed, settings.from] : [])
    ];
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

/**
 * An ESRI ASCII grid for each band. The format has no room for anything else, so each has a .prj for its coordinate
 * system and an .aux.xml from which GDAL reads its metadata. README.txt says the same for people.
 */
export function windAsciiGrids(raster: WindRaster): Files {
  const {bounds, columns, rows, bands, crs, facts} = raster;
  const [width, depth] = cellSizeOf(raster).map((size) => Number(size.toPrecision(12)));
  const size = Math.abs(width / depth - 1) < 1e-9 ? {cellsize: width} : {dx: width, dy: depth};
  const keys = {ncols: columns, nrows: rows, xllcorner: bounds[0], yllcorner: bounds[1], ...size, NODATA_value: -9999};
  const wkt = crs && toWkt(crs);
  const system = wkt ? crs.name : "not known; positions are those of the terrain";
  const notes = Object.entries({...facts, coordinate_system: system}).map(
    ([key, fact]) => `${key.replaceAll("_", " ")}: ${fact}`
  );

  const files: Record<string, string> = {"README.txt": notes.join("\n")};
  BANDS.forEach(({name, unit}, band) => {
    const values = Array.from(bands[band], (value) => (name === "direction" ? rounded(value) % 360 : rounded(value)));
    files[`${name}.asc`] = asciiGridText(keys, values);
    if (wkt) files[`${name}.prj`] = wkt;
    // The .prj may not name the datum, but GDAL can look it up by the EPSG code.
    const code = wkt && /^EPSG:\d+$/.test(system) ? `<SRS>${system}</SRS>` : "";
    const about = `<PAMRasterBand band="1"><Description>${name}</Description><UnitType>${unit}</UnitType></PAMRasterBand>`;
    files[`${name}.asc.aux.xml`] =
      `<PAMDataset>${code}<Metadata>${gdalItems(facts, "MDI", "key")}</Metadata>${about}</PAMDataset>`;
  });
  return Object.fromEntries(Object.entries(files).map(([path, text]) => [path, utf8(`${text}\n`)]));
}

/** The texture, and what it takes to turn its bytes back into m/s. Its u and v run along the picture's own axes. */
export function windTextureFiles(map: WindMap, terrain?: Terrain, settings?: WindSettings): Files {
  const {width, height, data, limit} = textureOf(map);
  const {crs, trueNorth} = terrain?.georeference ?? {};
  const source = crs?.definition && {
    crs: crs.name.startsWith("EPSG:") ? crs.name : toWkt(crs),
    bounds: sourceBounds(terrain!),
    trueNorth
  };
  const ranges = {uMin: -limit, uMax: limit, vMin: -limit, vMax: limit, unit: "m/s"};
  const json = JSON.stringify({width, height, ...ranges, bounds: map.bounds, wind: settings, source}, null, 2);
  // PNG's text is Latin-1.
  const text = {[TEXTURE_KEYWORD]: json.replace(/[^\n -~]/g, "?")};
  return {"wind.png": encode({width, height, data, text}), "wind.json": utf8(`${json}\n`)};
}
