import {readFileSync} from "node:fs";
import {expect, test} from "vitest";
import {readTerrain, writeHeightmap, writeMapGeoJson, writeMapObj} from "../../src/components/formats/index.js";
import {readIsland, writeIsland} from "../../src/components/formats/map/island.js";
import {generateMap, mapTerrain} from "../../src/components/models/map/index.js";
import {polygonArea} from "../../src/components/models/polygon.js";
import {someOf} from "../support.js";

const map = generateMap({seed: 2, cells: 800});
const sample = readFileSync("test/samples/island-v1.json", "utf8");
const read = (text) => readIsland(Buffer.from(text), "mine.json");

test.each(someOf(["r16", "png"]))(
  "a %s heightmap opens as terrain at its true scale, with no options",
  async (format) => {
    const written = mapTerrain(map);
    const {terrain} = await readTerrain(writeHeightmap(written, {format}), `heights.${format}`);
    expect({...terrain, heights: null}).toEqual({...written, heights: null});
    const worst = terrain.heights.reduce(
      (most, height, cell) => Math.max(most, Math.abs(height - written.heights[cell])),
      0
    );
    expect(worst).toBeLessThan(0.01);
  }
);

test("a heightmap refuses land that it would have to cut off", () => {
  const terrain = mapTerrain(map, {across: 32});
  expect(() => writeHeightmap(terrain, {highest: 100})).toThrow(/highest is 100; use a finite number of at least/);
  expect(() => writeHeightmap({...terrain, heights: terrain.heights.map((height) => height - 1)})).toThrow(
    /lowest height is -1/
  );
  expect(() => writeMapObj({})).toThrow(/map.mesh is missing/);
});

test("the OBJ's faces all look up and cover the map, with north along -z", () => {
  const rows = (kind) =>
    writeMapObj(map)
      .split("\n")
      .filter((line) => line.startsWith(`${kind} `))
      .map((line) => line.split(" ").slice(1).map(parseFloat));
  const vertices = rows("v");
  const areas = rows("f").map((face) =>
    polygonArea(face.flatMap((index) => [vertices[index - 1][0], -vertices[index - 1][2]]))
  );
  expect(Math.min(...areas)).toBeGreaterThan(0);
  expect(areas.reduce((sum, area) => sum + area) / 10_240 ** 2).toBeCloseTo(1, 6);
  expect(Math.max(...vertices.map(([, y]) => y))).toBe(900);
  expect(Math.max(...vertices.map(([, , z]) => z))).toBe(0);
  expect(rows("vt")[500][1]).toBeCloseTo(-vertices[500][2] / 10_240, 5);
});

test("the GeoJSON has every layer, with closed counter-clockwise cells", () => {
  const {features} = JSON.parse(writeMapGeoJson(map));
  const layer = (name) => features.filter(({properties}) => properties.layer === name);
  expect(["cell", "river", "road", "quest", "town"].map((name) => layer(name).length)).toEqual([
    800,
    map.rivers.length,
    map.roads.length,
    1,
    8
  ]);
  for (const {geometry} of layer("cell")) {
    const [ring] = geometry.coordinates;
    expect(ring.at(-1)).toEqual(ring[0]);
    expect(polygonArea(ring.flat())).toBeGreaterThan(0);
  }
});

test("an island of version 1 opens, and is written back as it was", () => {
  const island = read(sample);
  expect(island).toMatchObject({seed: 12, cells: 2000, land: 0.25, dabs: [500, 500, 1, 530, 500, 1, 200, 710, -1]});
  expect(JSON.parse(writeIsland(island))).toEqual(JSON.parse(sample));
  expect(readIsland(Buffer.from(`\uFEFF${sample}`, "utf16le"), "notepad.json")).toEqual(island);
});

test.each([
  [sample.slice(0, 90), /mine.json is not a saved island/],
  ["null", /format is missing/],
  [sample.replace('"version": 1', '"version": 2'), /version is 2; it needs a newer Cellwork/],
  [sample.replace("9.5", '"9.5"'), /In mine.json, winds\[0\].speed is "9.5"/],
  [sample.replace(/-1\s*]/, "3]"), /dabs\[8\] is 3; use 1 to raise or -1 to lower/],
  [sample.replace("2000", "2e9"), /cells is 2000000000/]
])("a damaged island is refused with its cause (%#)", (text, message) => {
  expect(() => read(text)).toThrow(message);
});
