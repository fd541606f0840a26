import {csvParse} from "d3-dsv";
import {decode} from "fast-png";
import {describe, expect, test} from "vitest";
import {readTerrain, readWindGrid, readWindSave, writeWindSave} from "../../src/components/formats/index.js";
import {windRaster} from "../../src/components/formats/wind/raster.js";
import {globeCsv, windAsciiGrids, windCsv, windTextureFiles} from "../../src/components/formats/wind/write.js";
import {sampleMap, windMap} from "../../src/components/models/wind/index.js";
import {squareTerrain} from "../../src/components/models/wind/terrain.js";
import {expectVector} from "../models/wind/land.js";
import {expectRefusal, range, utf8} from "../support.js";

const HEADER = {parameterCategory: 2, nx: 3, ny: 2, lo1: 10, la1: 50, lo2: 14, la2: 49, dx: 2, dy: 1};
const recordsOf = (header = {}, data = [1, 2, 3, 4, 5, 6]) => [
  {header: {...HEADER, ...header, parameterNumber: 2}, data},
  {header: {...HEADER, ...header, parameterNumber: 3}, data: data.map((value) => value && -value)}
];
const read = (content) => readWindGrid(utf8(typeof content === "string" ? content : JSON.stringify(content)), "wind");
const eastAt = ({at}, places) => places.map((place) => at(...place)?.[0] ?? null);

describe("grib2json", () => {
  test.each([
    [{}, [1, 2, 3, 4, 5, 6]],
    [{scanMode: 64, la1: 49, la2: 50}, [4, 5, 6, 1, 2, 3]],
    [{scanMode: 128, lo1: 14, lo2: 10}, [3, 2, 1, 6, 5, 4]],
    [{scanMode: 32}, [1, 4, 2, 5, 3, 6]],
    [{scanMode: 16}, [1, 2, 3, 6, 5, 4]],
    [{la1: 49, la2: 50}, [4, 5, 6, 1, 2, 3]],
    [{dx: undefined, dy: -1, nx: "3"}, [1, 2, 3, 4, 5, 6]],
    [{lo2: undefined, la2: undefined, lo1: 370}, [1, 2, 3, 4, 5, 6]]
  ])("the header %j gives the same wind", async (header, data) => {
    const {grid} = await read(recordsOf(header, data).reverse());
    expect(
      eastAt(grid, [
        [10, 50],
        [14, 49],
        [11, 49.5],
        [14.1, 49],
        [9.9, 49],
        [12, 50.1],
        [NaN, 49]
      ])
    ).toEqual([1, 6, 3, null, null, null, null]);
    expect(grid.at(12, 50)).toEqual([2, -2]);
  });

  test("a grid may cross the prime meridian, and a global one wraps", async () => {
    expect(
      eastAt((await read(recordsOf({lo1: 358, lo2: 2}))).grid, [
        [-2, 50],
        [1, 50],
        [180, 50]
      ])
    ).toEqual([1, 2.5, null]);
    expect(
      eastAt((await read(recordsOf({lo1: 0, lo2: 240, dx: 120}))).grid, [
        [-60, 50],
        [300, 50],
        [720, 50]
      ])
    ).toEqual([2, 2, 1]);
  });

  test("a missing value blanks only the cells around it", async () => {
    const {grid, warnings} = await read(
      JSON.stringify(recordsOf({}, [null, 2, 3, 4, 5, 9.999e20])).replace("null", "NaN")
    );
    expect(
      eastAt(grid, [
        [11, 49.5],
        [12, 49.5],
        [13, 50]
      ])
    ).toEqual([null, 3.5, 2.5]);
    expect(warnings).toEqual([expect.stringContaining("2 of its 6 points")]);
  });

  test("of several levels the one at 10 m is read, in m/s", async () => {
    const aloft = recordsOf({surface1Type: 100, surface1Value: 25_000}, [9, 9, 9, 9, 9, 9]);
    const temperature = {header: {...HEADER, parameterCategory: 0, parameterNumber: 2}, data: []};
    const {grid, warnings} = await read([
      temperature,
      ...aloft,
      ...recordsOf({surface1Type: 103, surface1Value: 10, parameterUnit: "knots"})
    ]);
    expect([grid.at(10, 50)[0], warnings]).toEqual([
      expect.closeTo(0.5144, 4),
      [expect.stringContaining("of its 2 winds")]
    ]);
  });

  test("speeds and directions are blended as components", async () => {
    const record = (parameterNumber, data) => ({header: {...HEADER, parameterNumber}, data});
    const {grid} = await read([record(0, [350, 10, 0, 0, 0, 0]), record(1, [5, 5, 5, 5, 5, 5])]);
    expectVector(grid.at(11, 50), [0, -4.924], 1e-3);
  });

  test.each([
    [() => read(""), /empty/],
    [() => read(JSON.stringify(recordsOf()).slice(0, -9)), /not valid JSON/],
    [() => read({type: "Topology"}), /no wind records/],
    [() => read(recordsOf().slice(0, 1)), /no v record/],
    [() => read(recordsOf({}, [1, 2, 3])), /truncated: a record has 3 values, but nx and ny make 6/],
    [() => read(recordsOf().map(({header}) => ({header}))), /--data/],
    [() => read(recordsOf({}, Array(6).fill(null))), /every value is missing/],
    [() => read(recordsOf({gridDefinitionTemplate: 30})), /template 30/],
    [() => read(recordsOf({nx: 1e5, ny: 1e5})), /the limit/],
    [() => read(recordsOf({la1: "north"})), /la1 is "north"/],
    [() => read([recordsOf()[0], recordsOf({lo1: 0, lo2: 4})[1]]), /different grids/],
    [() => read("GRIB\0\0\0\x02"), /binary GRIB/]
  ])("what cannot be read is refused, with the cause: %#", expectRefusal);
});

describe("tables", () => {
  test("components, in any order of rows, across the date line", async () => {
    const {grid, warnings} = await read(
      "lat;lon;U (km/h);V (km/h)\n1;179;3,6;0\n0;-179;14,4;0\n0;179;10,8;0\n1;-179;7,2;36\n"
    );
    expectVector(grid.at(180, 1), [1.5, 5], 1e-6);
    expect([grid.at(0, 0.5), warnings]).toEqual([null, []]);
  });

  test("a direction is where the wind comes from, and that is said", async () => {
    const {grid, warnings} = await read("longitude,latitude,dir,dirCat,speed\n0,0,90,0,2\n1,0,90,0,2\n0,1,90,0,2\n");
    expectVector(grid.at(0.5, 0), [-2, 0], 1e-6);
    expect(warnings.join("\n")).toMatch(/in m\/s[^]*comes from[^]*1 of its 4 points/);
  });

  test("a grid that was written as a table reads back the same", async () => {
    const {grid} = await read(recordsOf());
    expect(await read(globeCsv(grid))).toEqual({grid: {...grid, at: expect.any(Function)}, warnings: []});
  });

  test.each([
    [() => read("lon,lat,rain\n0,0,1\n1,1,1\n"), /no wind among .*; give it columns/],
    [() => read("lon,lat,u,v\n0,0,1,1\n1,1,1,1\n2.4,2,1,1\n"), /longitudes do not make an even grid/],
    [() => read("lon,lat,u,v\n0,0,1,1\n"), /at least 2 by 2/]
  ])("what cannot be read is refused, with the cause: %#", expectRefusal);
});

const map = windMap({at: (x, y) => [x / 10, -y / 10, 0]}, {bounds: [0, 0, 30, 20], columns: 3, rows: 2});

describe("maps for other programs", () => {
  test("the ASCII grids read back in place, with directions that say from", async () => {
    const terrain = {columns: 3, rows: 2, cellSize: 10, west: 0, south: 0, heights: map.east};
    const files = windAsciiGrids(windRaster((x, y) => [x / 10, -y / 10], terrain, {aboveGround: 10}));
    const names = ["u.asc", "v.asc", "speed.asc", "direction.asc"];
    const grids = await Promise.all(names.map(async (name) => (await readTerrain(files[name], name)).terrain));
    expect(Object.keys(files).filter((name) => /\.(asc|prj)$/.test(name))).toEqual(names);
    expect(grids[0]).toMatchObject(terrain);
    expectVector(
      grids.map(({heights}) => heights[1]),
      [1.5, -1.5, 2.121, 315],
      1e-4
    );
  });

  test("the table has a row for each cell", () => {
    const rows = csvParse(
      windCsv(
        map,
        squareTerrain(30, 3, () => 7)
      ).slice(1)
    );
    expect([rows.length, Object.values(rows[1]).map(Number)]).toEqual([6, [15, 15, 7, 1.5, -1.5, 2.121, 315]]);
  });

  test("the texture's JSON turns its bytes back into the wind", () => {
    const files = windTextureFiles(map);
    const {data, width} = decode(files["wind.png"]);
    const {uMin, uMax, vMin, vMax} = JSON.parse(Buffer.from(files["wind.json"]));
    const winds = range(6).flatMap((cell) => [
      uMin + (data[4 * cell] / 255) * (uMax - uMin),
      vMin + (data[4 * cell + 1] / 255) * (vMax - vMin)
    ]);
    expectVector(
      winds,
      range(6).flatMap((cell) => [map.east[cell], map.north[cell]]),
      0.04
    );
    expect(width).toBe(3);
  });
});

describe("saves", () => {
  test("a save opens as exactly the map that was saved", () => {
    expect(readWindSave(writeWindSave(map), "save")).toEqual({map, version: 2, warnings: []});
  });

  test("the old layout of 65,536 cells is averaged into 64 by 64", () => {
    // East is the column, with a ripple that only averaging removes; north is the row.
    const cells = Float32Array.from(
      range(65_536).flatMap((cell) => [(cell % 256) + (cell % 4 === 0 ? 3 : -1), cell >> 8])
    );
    const {
      map: opened,
      version,
      warnings
    } = readWindSave(Buffer.concat([utf8("WIND\x01\0\0\0"), Buffer.from(cells.buffer)]), "old");
    expect([opened.columns, opened.rows, version, warnings]).toEqual([
      64,
      64,
      1,
      [expect.stringContaining("resampled")]
    ]);
    expect(sampleMap(opened, 224 * 1.5, 14_336 - 224 * 2.5)).toEqual([5.5, 9.5]);
  });

  const changed = (at, value) => writeWindSave(map).with(at, value);
  test.each([
    [() => readWindSave(utf8("ncols 3"), "save"), /not a wind save/],
    [() => readWindSave(writeWindSave(map).slice(0, 20), "save"), /truncated/],
    [() => readWindSave(writeWindSave(map, {version: 1}).slice(0, -8), "save"), /truncated/],
    [() => readWindSave(changed(4, 3), "save"), /version 3/],
    [() => readWindSave(changed(11, 200), "save"), /truncated/],
    [() => readWindSave(writeWindSave(map).fill(255, 48), "save"), /damaged: east\[0\] is NaN/],
    [() => writeWindSave(map, {version: 3}), /version is "3"/]
  ])("what cannot be read is refused, with the cause: %#", expectRefusal);
});

test("in tens of degrees, 99 is a missing direction and not a west wind", async () => {
  const {grid} = await read("lon,lat,speed (m/s),direction (tens of degrees)\n0,0,5,27\n1,0,5,99\n0,1,5,36\n1,1,5,9");
  expect([...grid.eastward]).toEqual([expect.closeTo(0), -5, 5, NaN]);
});
