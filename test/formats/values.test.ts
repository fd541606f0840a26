import {expect, test} from "vitest";
import {crossValidate, errorFile, gridFile, loadStations} from "../../src/components/figures/surfaces/stations.js";
import {readOutline, readTerrain} from "../../src/components/formats/index.js";
import {toAsciiGrid} from "../../src/components/formats/terrain/write-ascii.js";
import {refineMesh} from "../../src/components/models/mesh/index.js";
import {finish} from "../../src/components/models/progress.js";
import {expectRefusal, pairs, range, utf8} from "../support.js";

const stationsOf = (text, options) => loadStations({name: "rain.csv", content: new Blob([text])}, options);
const gridOf = (text) => {
  const lines = text.trim().split("\n");
  return {
    ...Object.fromEntries(
      lines
        .slice(0, 6)
        .map((line) => line.split(" "))
        .map(([key, value]) => [key, Number(value)])
    ),
    rows: lines.slice(6).map((line) => line.split(" ").map(Number))
  };
};

test.each([
  ["passes over labels", "station_id,x,y,name,rain\n1,0,0,a,3.5\n2,9,0,b,4", "rain", [3.5, 4]],
  ["reads decimal commas", "x;y;Regen\n0;0;3,5\n9;0;1.204,25", "Regen", [3.5, 1204.25]],
  ["follows the coordinates' decimal mark", "x;y;Regen\n0,5;0;1.250\n9;0;2.500", "Regen", [1250, 2500]],
  [
    "takes a GeoJSON point's height",
    JSON.stringify({
      type: "MultiPoint",
      coordinates: [
        [7, 46, 510],
        [8, 47, 620]
      ]
    }),
    "z",
    [510, 620]
  ],
  ["keeps -999 among depths", "x,y,depth\n0,0,-999\n9,0,-1200\n0,9,-300", "depth", [-999, -1200, -300]]
])("the column of values %s", async (_, text, column, values) => {
  const stations = await stationsOf(text);
  expect([stations.column, [...stations.values]]).toEqual([column, values]);
});

test("rows with no value are left out and counted, and the rest keep their places and names", async () => {
  const {points, values, reading, labels} = await stationsOf(
    "name,x,y,rain\na,0,0,3\nb,9,0,\nc,0,9,-9999\nd,9,9,trace\ne,4,5,6"
  );
  expect([[...points], [...values], labels.text]).toEqual([[0, 0, 4, 5], [3, 6], "a · 3e · 6"]);
  expect(reading.warnings).toEqual(['rain.csv: rows left out with no value in "rain": 3. The first is empty']);
});

test.each([9999, -99, -3.4028235e38, 1e20])("%d among small values is a code for none", async (code) => {
  expect([...(await stationsOf(`x,y,rain\n0,0,3\n9,0,${code}\n0,9,50`)).values]).toEqual([3, 50]);
});

test("a grid of the whole world starts at -180°", async () => {
  const stations = await stationsOf(
    `lon,lat,v\n${range(36)
      .map((i) => [10 * i - 175, 50 * Math.sin(i), i])
      .join("\n")}`
  );
  const {xllcorner, ncols, cellsize} = gridOf(gridFile("asc", stations, {method: "nearest"}, 36));
  expect([xllcorner, ncols * cellsize]).toEqual([-180, 360]);
});

test("a guess among several columns is reported, and a choice is not", async () => {
  const text = "x,y,rain,snow\n0,0,1,5\n9,0,2,6";
  const [guessed, chosen] = [await stationsOf(text), await stationsOf(text, {value: "snow"})];
  expect(guessed.reading.warnings).toEqual([expect.stringContaining('taken from "rain"')]);
  expect([chosen.reading.warnings, [...chosen.values], chosen.choices]).toEqual([[], [5, 6], ["rain", "snow"]]);
});

test("a file with no values is refused", () =>
  expectRefusal(() => stationsOf("name,x,y\na,0,0\nb,1,1"), /no column of numbers/));

test.each([
  ["on a plane", "x,y", [500_000, 4_000_000, 1000], 1e-6],
  ["in degrees", "lon,lat", [8, 47, 0.02], 0.01],
  ["across the antimeridian", "lon,lat", [179.99, -17, 0.02], 0.01]
])("a grid %s has each value at its own place", async (_, header, [west, south, side], tolerance) => {
  const slope = (x, y) => (30 * (x - west) + 70 * (y - south)) / side;
  const sites = range(9).map((i) => [west + ((i % 3) * side) / 2, south + (Math.floor(i / 3) * side) / 2]);
  const stations = await stationsOf(
    `${header},v\n${sites.map(([x, y]) => [side < 1 && x > 180 ? x - 360 : x, y, slope(x, y).toFixed(4)]).join("\n")}`
  );
  const {ncols, nrows, xllcorner, yllcorner, cellsize, NODATA_value, rows} = gridOf(
    gridFile("asc", stations, {method: "linear"}, 40)
  );
  expect([ncols, rows.length, rows[0][0]]).toEqual([40, nrows, NODATA_value]);
  const errors = rows.flatMap((row, j) =>
    row.flatMap((value, i) =>
      value === NODATA_value
        ? []
        : Math.abs(value - slope(xllcorner + (i + 0.5) * cellsize, yllcorner + (nrows - j - 0.5) * cellsize))
    )
  );
  expect([errors.length > 1300, Math.max(...errors) < tolerance]).toEqual([true, true]);
});

test("a grid opens as a terrain, and its code for no value is never a value", async () => {
  const text = toAsciiGrid({bounds: [0, 0, 30, 20], columns: 3, rows: 2, values: [1, 2, 3, 4, 5, 6]});
  const {terrain} = await readTerrain(utf8(text), "grid.asc");
  expect([terrain.cellSize, [...terrain.heights]]).toEqual([10, [1, 2, 3, 4, 5, 6]]);
  const deep = gridOf(toAsciiGrid({bounds: [0, 0, 2, 1], columns: 2, rows: 1, values: [-9999, NaN]}));
  expect([deep.rows[0][1], deep.NODATA_value < -9999]).toEqual([deep.NODATA_value, true]);
});

test("the errors go out beside their own rows", async () => {
  const stations = await stationsOf("name,x,y,v\nno,7,7,\na,0,0,0\nb,8,0,8\nc,0,8,0\nd,8,8,8\n=e,3,4,5");
  const lines = (await errorFile(stations, finish(crossValidate(stations, {})))).trim().split("\r\n");
  expect(lines[1]).toMatch(/^a,0,0,0,5,,[\d.]+,$/);
  expect(lines[5].split(",").slice(0, 6)).toEqual(['"\'=e"', "3", "4", "5", "-5", "-2"]);
});

test("a .poly file's inner segments and lone vertices stay in its mesh", async () => {
  const vertices = pairs([0.1, 0.1, 9.1, 0.1, 9.1, 7.3, 0.1, 7.3, 4.6, 0.1, 5.2, 7.3, 2, 3]);
  const segments = pairs([1, 5, 5, 2, 2, 3, 3, 6, 6, 4, 4, 1, 5, 6]);
  const numbered = (rows) => rows.map((row, i) => `${i + 1} ${row.join(" ")}`).join("\n");
  const {rings, graph} = await readOutline(
    utf8(`7 2 0 0\n${numbered(vertices)}\n7 0\n${numbered(segments)}\n0\n`),
    "wall.poly"
  );
  const {points, triangles, halfedges, constrained} = refineMesh(rings, {...graph, minAngle: 25});
  expect(pairs(points).slice(0, 7)).toEqual(vertices.map((vertex) => vertex.map((value) => expect.closeTo(value, 9))));
  expect(points.length / 2).toBeLessThan(40);
  const inner = range(triangles.length).filter((edge) => constrained[edge] && halfedges[edge] !== -1);
  expect(inner.map((edge) => triangles[edge])).toEqual(expect.arrayContaining([4, 5]));
});
