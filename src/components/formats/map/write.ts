// A map for other programs: game engines, modellers and GIS.
import {encode} from "fast-png";
import {checkChoice, checkNumber, checkObject, inFunction} from "../../models/input.js";
import type {IslandMap} from "../../models/map/generate.js";
import {warnOfUnknownOptions} from "../../models/options.js";
import {type Point, clamp, pointAt} from "../../models/plane.js";
import {toPairs} from "../../models/polygon.js";
import {type Terrain, checkTerrain, heightRange} from "../../models/wind/terrain.js";

const WHITE = 65_535;
/** At the equator. */
const METRES_IN_DEGREE = 111_319.49;

const rounded = (value: number, digits: number): number => Number(value.toFixed(digits));

function checkIslandMap(map: IslandMap): IslandMap {
  const example = "what generateMap returns";
  for (const field of ["mesh", "heights", "biomes", "rivers"] as const) {
    checkObject(`map.${field}`, checkObject("map", map, example)[field], example);
  }
  return map;
}

/**
 * Writes a map's surface as Wavefront OBJ text, with a vertex for each site and a face for each triangle. Lengths are
 * in metres, with x east, y up and z south. The sea is level.
 *
 * ```js
 * const text = writeMapObj(generateMap({cells: 1000}));
 * ```
 */
export function writeMapObj(map: IslandMap): string {
  const {mesh, heights} = inFunction("writeMapObj", () => checkIslandMap(map));
  const [x0, y0, x1, y1] = mesh.bounds;
  const sites = toPairs(mesh.points);
  const lines = [
    "o island",
    ...sites.map(
      ([x, y], site) => `v ${[x, Math.max(0, heights[site]), -y].map((value) => rounded(value, 2)).join(" ")}`
    ),
    ...sites.map(([x, y]) => `vt ${rounded((x - x0) / (x1 - x0), 6)} ${rounded((y - y0) / (y1 - y0), 6)}`)
  ];
  for (let edge = 0; edge < mesh.triangles.length; edge += 3) {
    lines.push(
      `f ${Array.from(mesh.triangles.subarray(edge, edge + 3), (site) => `${site + 1}/${site + 1}`).join(" ")}`
    );
  }
  return `${lines.join("\n")}\n`;
}

/**
 * Writes a map as GeoJSON text. Each feature's `layer` property is "cell", "river", "road", "quest" or "town". GeoJSON
 * has to be in degrees, so the map lies at its true size with its south-west corner at 0° N, 0° E.
 *
 * ```js
 * const {features} = JSON.parse(writeMapGeoJson(generateMap({cells: 1000})));
 * ```
 */
export function writeMapGeoJson(map: IslandMap): string {
  const {mesh, heights, moisture, biomes, downstream, flows, rivers, towns, roads, quest} = inFunction(
    "writeMapGeoJson",
    () => checkIslandMap(map)
  );
  const place = (point: Point): number[] => point.map((metres) => rounded(metres / METRES_IN_DEGREE, 8));
  const through = (points: Float64Array, indices: number[]): number[][] =>
    indices.map((i) => place(pointAt(points, i)));
  const feature = (type: string, coordinates: unknown, properties: object): string =>
    JSON.stringify({type: "Feature", properties, geometry: {type, coordinates}});
  const features = [
    ...biomes.map((biome, site) => {
      const ring = toPairs(mesh.polygon(site)).map(place);
      const measures = {height_m: rounded(heights[site], 1), moisture: rounded(moisture[site], 3)};
      return feature("Polygon", [[...ring, ring[0]]], {layer: "cell", site, biome, ...measures});
    }),
    ...rivers.map((corner) =>
      feature("LineString", through(mesh.corners, [corner, downstream[corner]]), {
        layer: "river",
        flow_m3_per_s: rounded(flows[corner], 4)
      })
    ),
    ...roads.map((road) => feature("LineString", through(mesh.points, road), {layer: "road"})),
    ...(quest.length > 1 ? [feature("LineString", through(mesh.points, quest), {layer: "quest"})] : []),
    ...towns.map(({name, site}) => feature("Point", place(pointAt(mesh.points, site)), {layer: "town", name, site}))
  ];
  return `{"type":"FeatureCollection","features":[\n${features.join(",\n")}\n]}\n`;
}

/**
 * Writes a terrain as a 16-bit grey heightmap, with the north edge first. Black is 0 m, and no height may be lower. The
 * options are:
 *
 * - **format**, which is "png", the default, or "r16" for raw little-endian numbers
 * - **highest**, the height of white in metres; by default 1,000. No height may be above it.
 *
 * ```js
 * const png = writeHeightmap(mapTerrain(generateMap({cells: 1000}), {across: 256}));
 * ```
 */
export function writeHeightmap(terrain: Terrain, options: {format?: "png" | "r16"; highest?: number} = {}): Uint8Array {
  warnOfUnknownOptions("writeHeightmap", options, ["format", "highest"]);
  return inFunction("writeHeightmap", () => {
    checkTerrain(terrain);
    const {format = "png", highest = 1000} = checkObject("options", options, '{format: "r16"}');
    checkChoice("format", format, ["png", "r16"]);
    const [lowest, top] = heightRange(terrain);
    checkNumber("the lowest height", lowest, {min: 0});
    checkNumber("highest", highest, top > 0 ? {min: top} : {above: 0});
    const data = Uint16Array.from(terrain.heights, (height) => clamp(Math.round((WHITE * height) / highest), 0, WHITE));
    if (format === "png") return encode({width: terrain.columns, height: terrain.rows, data, depth: 16, channels: 1});
    const view = new DataView(new ArrayBuffer(2 * data.length));
    data.forEach((shade, cell) => view.setUint16(2 * cell, shade, true));
    return new Uint8Array(view.buffer);
  });
}
