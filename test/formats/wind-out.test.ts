// The wind goes back to where its terrain came from.
import {readFileSync} from "node:fs";
import {zipSync} from "fflate";
import {fromArrayBuffer} from "geotiff";
import proj4 from "proj4";
import {describe, expect, test} from "vitest";
import {flowPictures} from "../../src/components/figures/wind/flow-pictures.js";
import {study} from "../../src/components/figures/wind/study.js";
import {readTerrain, readWindGrid, writeWindTiff} from "../../src/components/formats/index.js";
import {windRaster} from "../../src/components/formats/wind/raster.js";
import {windAsciiGrids, windCsv, windTextureFiles} from "../../src/components/formats/wind/write.js";
import {finish} from "../../src/components/models/progress.js";
import {windOf} from "../../src/components/models/wind/compass.js";
import {solveWind, windMap} from "../../src/components/models/wind/index.js";
import {coarsened, layoutOf} from "../../src/components/models/wind/terrain.js";
import {expectRefusal} from "../support.js";

const bytesOf = (name) => readFileSync(`test/cases/written/${name}`);
const imageOf = async (bytes) => (await fromArrayBuffer(new Uint8Array(bytes).buffer)).getImage();
const textOf = (bytes) => new TextDecoder().decode(bytes);
const near = (values, digits) => values.map((value) => expect.closeTo(value, digits));
const WIND = {speed: 10, from: 225, grid: [8, 8, 2]};
const SETTINGS = {aboveGround: 10, speed: 10, from: 225};
const EVEN = 10 * Math.SQRT1_2;

// The land in each is flat, and GDAL placed its middle at this longitude and latitude.
describe.each([
  ["seattle-albers.tif", [-122.3, 47.6]],
  ["mcmurdo.tif", [166.7, -77.8]],
  ["new-york-feet.tif", [-74, 40.7]],
  ["esri-mercator.tif", [15, 60]],
  ["alaska-oblique.tif", [-134, 58]],
  ["australia-degrees.tif", [150, -33]]
])("the wind over %s", async (name, middle) => {
  const {terrain} = await readTerrain(bytesOf(name), name);
  const field = solveWind(terrain, WIND);
  const source = await imageOf(bytesOf(name));

  test("is a GeoTIFF on the same cells, which states what it holds against true north", async () => {
    const image = await imageOf(await writeWindTiff(field, terrain, {aboveGround: 10}));
    expect([image.getWidth(), image.getHeight(), ...image.getBoundingBox()]).toEqual([
      40,
      30,
      ...near(source.getBoundingBox(), 6)
    ]);
    expect(image.getGeoKeys()).toEqual(source.getGeoKeys());
    expect((await image.readRasters()).map((band) => band[500])).toEqual(near([EVEN, EVEN, 10, 225], 3));
    expect(await image.getGDALMetadata()).toMatchObject({
      height_above_ground: "10 m",
      input_wind: expect.stringContaining("10 m/s from 225 degrees"),
      direction_convention: expect.stringContaining("comes from, clockwise from true north")
    });
    expect(await image.getGDALMetadata(2)).toMatchObject({DESCRIPTION: "speed", UNITTYPE: "m/s"});
  });

  test("is a grid whose .prj puts it in the same place", () => {
    const files = windAsciiGrids(windRaster((x, y) => field.at(x, y, 10), terrain, SETTINGS));
    const [columns, rows, west, south, size] = textOf(files["u.asc"])
      .split("\n", 5)
      .map((line) => Number(line.split(" ")[1]));
    expect(proj4(textOf(files["u.prj"]), "WGS84", [west + (columns * size) / 2, south + (rows * size) / 2])).toEqual(
      near(middle, 4)
    );
    expect(textOf(files["README.txt"])).toMatch(
      /units: .*m\/s[^]*height above ground: 10 m[^]*input wind: 10 m\/s[^]*true north/
    );
  });

  test("is a texture that is read back as weather there, with its JSON or alone", async () => {
    const files = windTextureFiles(windMap(field, {...layoutOf(terrain), aboveGround: 10}), terrain, SETTINGS);
    for (const bytes of [zipSync(files), files["wind.png"]]) {
      const {grid, warnings} = await readWindGrid(bytes, "texture");
      expect(grid.at(...middle).map((part) => Math.abs(part - EVEN) < 0.1)).toEqual([true, true]);
      expect(warnings.join()).not.toMatch(/where on Earth/);
    }
  });

  test("is probed with its position and its true direction", () => {
    const [picture] = flowPictures(
      finish(study(terrain, ["boundaryLayer"], {speed: 10, from: 225, height: 10, marks: "arrows"}))
    );
    const [x0, y0, x1, y1] = terrain.georeference.ground;
    const [longitude, latitude] = middle.map((angle) => Math.abs(angle).toFixed(4));
    expect(picture.describe({x: (x0 + x1) / 2, y: (y0 + y1) / 2})).toMatch(
      new RegExp(`10.0 m/s .*225.*${latitude}°. ${longitude}°`)
    );
  });
});

test("a wind from the true south-west crosses a turned grid at another angle", async () => {
  const {terrain} = await readTerrain(bytesOf("seattle-albers.tif"), "a.tif");
  const field = solveWind(terrain, WIND);
  expect(windOf(...field.at(terrain.west + 500, terrain.south + 500, 10)).from).toBeCloseTo(225 + 15.7, 1);
  const [header, row] = windCsv(windMap(field, {...layoutOf(terrain), aboveGround: 10}), terrain, SETTINGS).split(
    "\r\n"
  );
  expect(header).toMatch(/from_degrees,longitude,latitude,above_ground_m,input_speed_m_per_s,input_from_degrees$/);
  expect(row).toMatch(/,10,225,-122\.3\d+,47\.6\d+,10,10,225$/);
});

test("a texture that says nothing of its place is laid out from 0°, 0°, and that is said", async () => {
  const files = windTextureFiles(
    windMap({at: () => [3, -4, 0]}, {bounds: [500, 500, 2500, 1500], columns: 8, rows: 4})
  );
  const {grid, warnings} = await readWindGrid(zipSync(files), "texture.zip");
  expect([grid.at(0.009, 0.0045), warnings]).toEqual([near([3, -4], 1), [expect.stringContaining("from 0°N, 0°E")]]);
});

test("a coarsened terrain goes out on whole blocks of its file's cells, each value in its own place", async () => {
  const {terrain} = await readTerrain(bytesOf("new-york-feet.tif"), "a.tif");
  const {bounds, columns, rows, bands} = windRaster((x) => [x - terrain.west, 0], coarsened(terrain, 8), SETTINGS);
  expect([columns, rows, ...bounds]).toEqual([8, 6, ...near(terrain.georeference.bounds, 6)]);
  expect([...bands[2].subarray(0, 3)]).toEqual(near([75, 225, 375], 2));
});

test.each([
  [() => writeWindTiff({}, {}, {aboveGround: 10}), /writeWindTiff.*field is/],
  [
    async () => writeWindTiff({at: () => [0, 0]}, (await readTerrain(bytesOf("mcmurdo.tif"), "a")).terrain, {}),
    /aboveGround is missing/
  ]
])("refuses with the cause: %#", expectRefusal);
