// Files whose numbers mean something other than they seem to. Each must be read rightly or refused.
import {describe, expect, test} from "vitest";
import {converterOf, crsNamed} from "../../src/components/formats/crs/lookup.js";
import {toWkt} from "../../src/components/formats/crs/wkt.js";
import {readOutline, readPoints, readTerrain, readWindGrid, writeCells} from "../../src/components/formats/index.js";
import {windTextureFiles} from "../../src/components/formats/wind/write.js";
import {windMap} from "../../src/components/models/wind/index.js";
import {expectVector} from "../models/wind/land.js";
import {expectRefusal, utf8} from "../support.js";

describe("NetCDF", () => {
  const TYPES = {
    byte: [1, Int8Array],
    short: [3, Int16Array],
    int: [4, Int32Array],
    float: [5, Float32Array]
  } as const;
  const padded = (bytes) => [...bytes, ...Array(-bytes.length & 3).fill(0)];
  const bigEndian = (type, values) =>
    padded(values.flatMap((value) => [...new Uint8Array(TYPES[type][1].of(value).buffer)].reverse()));
  const ints = (...values) => bigEndian("int", values);
  const text = (words) => [...ints(words.length), ...padded(utf8(words))];
  const attribute = ([key, value]) =>
    typeof value === "string"
      ? [text(key), ints(2), text(value)]
      : [text(key), ints(TYPES[value[0]][0], value.length - 1), bigEndian(value[0], value.slice(1))];

  /** Reads a file of 2 by 2 points whose u and v are alike. A numeric attribute is its type and then its values. */
  function read(type, values, attributes) {
    const variables = [
      ["lat", [0], "float", [1, 0], {}],
      ["lon", [1], "float", [180, 181], {valid_range: ["float", -180, 180]}],
      ...["u", "v"].map((name) => [name, [0, 1], type, values, {units: "m/s", ...attributes}])
    ];
    const header = [utf8("CDF\x01"), ints(0, 10, 2), text("lat"), ints(2), text("lon"), ints(2, 0, 0, 11, 4)];
    const bytes = Buffer.alloc(1024);
    variables.forEach(([name, dimensions, kind, data, about], index) => {
      const [entries, offset] = [Object.entries(about), 900 + 16 * index];
      header.push(text(name), ints(dimensions.length, ...dimensions, 12, entries.length));
      header.push(...entries.flatMap(attribute), ints(TYPES[kind][0], 16, offset));
      bytes.set(bigEndian(kind, data), offset);
    });
    bytes.set(header.flatMap((part) => [...part]));
    return readWindGrid(bytes, "wind.nc");
  }
  const unsigned = (step) => ({_Unsigned: "true", scale_factor: ["float", step]});

  test.each([
    ["byte", [4, 128, 200, 255], {...unsigned(1 / 4), _FillValue: ["byte", 255]}, [1, 32, 50, NaN]],
    ["short", [0, 1024, 40_960, 65_535], {...unsigned(2 ** -10), _FillValue: ["short", -1]}, [0, 1, 40, NaN]],
    ["int", [0, 2 ** 26, 2 ** 31, 0], unsigned(2 ** -26), [0, 1, 32, 0]],
    ["byte", [0, 4, 200, 204], {...unsigned(1 / 4), valid_range: ["byte", 4, 200]}, [NaN, 1, 50, NaN]],
    [
      "byte",
      [-9, -5, 5, -1],
      {_Unsigned: "false", valid_min: ["byte", -5], _FillValue: ["byte", -1]},
      [NaN, -5, 5, NaN]
    ],
    ["float", [-99, 1, 50, 99], {valid_min: ["float", -50], valid_max: ["float", 50]}, [NaN, 1, 50, NaN]],
    ["short", [0, 8, 40, 44], {scale_factor: ["float", 1 / 4], valid_max: ["short", 40]}, [0, 2, 10, NaN]],
    ["short", [0, 8, 40, 44], {scale_factor: ["float", 1 / 4], valid_range: ["float", -10, 10]}, [0, 2, 10, NaN]]
  ])("the %s values %j, with %j", async (type, values, attributes, expected) => {
    expect([...(await read(type, values, attributes)).grid.eastward]).toEqual(expected);
  });

  test("a warning says that values were out of range", async () => {
    const {warnings} = await read("float", [1, 2, 3, 99], {valid_max: ["float", 50]});
    expect(warnings).toContainEqual(expect.stringMatching(/"u" .* valid range/));
  });
});

test("well-known text may name only one coordinate system", async () => {
  const read = (...codes) =>
    readPoints(utf8(codes.map((code, row) => `SRID=${code};POINT (${row} 2)`).join("\n")), "a.wkt");
  await expectRefusal(() => read(4326, 4326, 27_700), /a.wkt, geometry 3: .*27700.*4326/);
  expect((await read(0, 27_700, 27_700)).geographic).toBe(false);
});

describe("the units of u and v", () => {
  test.each([
    ["u (km/h),v (m/s)", {}, [10, 36]],
    ["u (m/s),v (cm/s)", {}, [36, 0.36]],
    ["u (km/h),v", {}, [10, 10]],
    ["u,v (km/h)", {}, [10, 10]],
    ["u (knots),v (m/s)", {unit: "km/h"}, [10, 10]]
  ])("in a table: %s, with %j", async (headings, options, expected) => {
    const rows = ["0,0", "0,1", "1,0", "1,1"].map((place) => `${place},36,36`);
    const {grid} = await readWindGrid(utf8([`lon,lat,${headings}`, ...rows].join("\n")), "wind.csv", options);
    expectVector(grid.at(0, 0), expected, 1e-5);
  });

  test.each([
    [["km/h", "m.s-1"], 36],
    [["km/h", undefined], 10]
  ])("in grib2json: %j", async (units, north) => {
    const shape = {parameterCategory: 2, nx: 2, ny: 2, lo1: 0, la1: 1, dx: 1, dy: 1};
    const records = units.map((parameterUnit, index) => ({
      header: {...shape, parameterNumber: 2 + index, parameterUnit},
      data: [36, 36, 36, 36]
    }));
    expectVector((await readWindGrid(utf8(JSON.stringify(records)), "wind")).grid.at(0, 0), [10, north], 1e-5);
  });
});

describe("angles that are not degrees from Greenwich", () => {
  const [PARIS, ROME] = [2.337_229, 12.452_333];
  const ASCII = utf8("ncols 2\nnrows 2\nxllcorner 1\nyllcorner 50\ncellsize 0.01\n1 2\n3 4\n");

  describe.each([
    ["EPSG:4807", 0.9, PARIS],
    ["EPSG:4806", 1, ROME]
  ])("%s", (code, unit, meridian) => {
    const corner = [unit + meridian, 50 * unit];
    const wkt = toWkt(crsNamed(code));

    test("a terrain is placed by its .prj as it is by its code", async () => {
      for (const crs of [code, wkt])
        expectVector((await readTerrain(ASCII, "a.asc", {crs})).terrain.georeference.lattice[0], corner, 1e-5);
      expectVector(converterOf(crsNamed(wkt)).toDegrees([1, 50]), corner, 1e-5);
    });

    test("a texture lies where its terrain did", async () => {
      const {terrain} = await readTerrain(ASCII, "a.asc", {crs: code});
      const map = windMap({at: () => [3, 4, 0]}, {bounds: terrain.georeference.ground, columns: 2, rows: 2});
      const {grid} = await readWindGrid(windTextureFiles(map, terrain)["wind.png"], "wind.png");
      expectVector([grid.west, grid.north], [corner[0] + 0.005, corner[1] + 0.015], 0.005);
    });
  });

  test("a table of wind is moved to Greenwich's longitudes", async () => {
    const table = utf8("lon,lat,u,v\n0,40,1,1\n1,40,1,1\n0,41,1,1\n1,41,1,1");
    expect((await readWindGrid(table, "wind.csv", {crs: "EPSG:4806"})).grid.west).toBeCloseTo(ROME);
  });

  test("an outline is moved to the meridian of the points", async () => {
    const file = await readPoints(utf8("lon,lat\n0,42\n0.1,42.1"), "towns.csv", {crs: "EPSG:4806"});
    const outline = await readOutline(utf8("SRID=4326;POLYGON ((12 41, 13 41, 13 43, 12 43, 12 41))"), "land.wkt");
    const text = await writeCells(file, {format: "geojson", outline});
    const longitudes = JSON.parse(text).features.flatMap(({geometry}) => geometry.coordinates[0].map(([x]) => x));
    expectVector([Math.min(...longitudes), Math.max(...longitudes)], [12 - ROME, 13 - ROME], 0.01);
  });
});

test.each([
  [() => readPoints(utf8("x,y\n1,2"), "a", {geographic: "false"}), /geographic is "false"; use true or false/],
  [() => readOutline(utf8("x,y\n0,0\n1,0\n0,1"), "a", {geographic: 1}), /geographic is/],
  [() => readPoints(utf8("x,y\n1,2"), "a", {crs: null}), /crs is/],
  [() => readWindGrid(utf8("x"), "a", {toward: "false"}), /toward is/],
  [() => readWindGrid(utf8("x"), "a", {unit: "kph"}), /unit is/]
])("an option of the wrong kind is refused: %#", expectRefusal);
