import {encode} from "fast-png";
import {writeArrayBuffer} from "geotiff";
import {describe, expect, test} from "vitest";
import {readTerrain} from "../../src/components/formats/index.js";
import {heightAt} from "../../src/components/models/wind/terrain.js";
import {expectRefusal, range, utf8} from "../support.js";

const HEADER = "ncols 3\nnrows 2\nxllcorner 100\nyllcorner 200\ncellsize 10\n";
const PLAIN = {
  columns: 3,
  rows: 2,
  cellSize: 10,
  west: 100,
  south: 200,
  heights: Float32Array.of(1, -2, 3, 4, 1500, 6.5)
};
const ascii = (text, options) => readTerrain(utf8(text), "land.asc", options);
const said = ({warnings}) => warnings.join("\n");

describe("ESRI ASCII", () => {
  test.each([
    ["plain", `${HEADER}NODATA_value -9999\n1 -2 3\n4 1500 6.5\n`],
    [
      "by centres, in capitals",
      "\uFEFFNCOLS\t3\r\nNROWS\t2\r\nXLLCENTER\t105\r\nYLLCENTER\t205\r\nCELLSIZE\t10\r\n 1 -2 3 4\r\n\r\n1500 6.5"
    ],
    [
      "with GDAL's dx and dy",
      "nrows 2\nncols 3\nxllcorner 1e2\nyllcorner 200.\ndx 10\ndy 10\nnodata_value nan\n1.0 -2.0 +3 4e0 1.5E+03 6.50"
    ],
    ["with decimal commas", `${HEADER.replace("100", "100,0")}1 -2 3\n4 1.500,0 6,5`],
    ["with grouped digits", `${HEADER}1 \u22122 3\n4 1,500 6.5`],
    ["from a spreadsheet", "ncols,3,\nnrows,2,\nxllcorner,100,\nyllcorner,200,\ncellsize,10,\n1,-2,3\n4,1500,6.5\n"],
    [
      "from a German spreadsheet",
      "ncols;3;\nnrows;2;\nxllcorner;100;\nyllcorner;200;\ncellsize;10;\n1;-2;3\n4;1500;6,5\n"
    ]
  ])("%s", async (_, text) =>
    expect(await ascii(text)).toMatchObject({
      terrain: PLAIN,
      warnings: ["land.asc: it names no coordinate system, so its positions and heights were taken to be metres"]
    })
  );

  test("in UTF-16, under a title, whatever its name", async () => {
    const read = await readTerrain(Buffer.from(`\uFEFFMy hill\n${HEADER}1 -2 3 4 1500 6.5`, "utf16le"), "land.raw");
    expect([read.terrain, said(read)]).toMatchObject([PLAIN, expect.stringContaining("above line 2")]);
  });

  test.each(["-9999", "nan", "-3.4028235e38", "77"])(
    "a hole written as %s is filled from its neighbours",
    async (hole) => {
      const cells = range(25).map((cell) => (cell === 12 ? hole : 100 + cell));
      const read = await ascii(`${HEADER.replace(/[32]\n/g, "5\n")}NODATA_value 77.0\n${cells.join(" ")}`);
      expect([read.terrain.heights[12], said(read)]).toEqual([112, expect.stringContaining("1 of its 25 cells")]);
    }
  );

  test("a decimal comma is noticed even after a long stretch of sea", async () => {
    const read = await ascii(`${HEADER.replace("ncols 3", "ncols 20000")}${"0 ".repeat(39_999)}1,250`);
    expect([read.terrain.heights.at(-1), said(read)]).toEqual([1.25, expect.stringContaining("with a decimal comma")]);
  });

  test("a wide hole in a slope is bridged smoothly", async () => {
    const cells = range(1600).map((cell) =>
      Math.hypot((cell % 40) - 20, cell / 40 - 20) < 12 ? -9999 : 10 * (cell % 40)
    );
    const {heights} = (await ascii(HEADER.replace(/[32]\n/g, "40\n") + cells.join(" "))).terrain;
    expect(Math.max(...heights.map((height, cell) => Math.abs(height - 10 * (cell % 40))))).toBeLessThan(12);
  });

  test("degrees are noticed and turned into metres, unless the units are given", async () => {
    const text = `ncols 40\nnrows 20\nxllcorner 10\nyllcorner 59.99\ncellsize 0.001\n${range(800)
      .map((cell) => cell % 40)
      .join(" ")}`;
    const read = await ascii(text);
    const {columns, rows, cellSize} = read.terrain;
    expect([columns, rows, cellSize, said(read)]).toEqual([
      40,
      40,
      expect.closeTo(55.8, 1),
      expect.stringContaining("read as degrees")
    ]);
    expect((await ascii(text, {units: "metres"})).terrain.cellSize).toBe(0.001);
  });

  test.each([
    [() => ascii(""), /land.asc is empty/],
    [() => ascii(HEADER), /header, but no heights/],
    [() => ascii(`${HEADER}1 2 3 4`), /truncated: it has 4 heights, but its header says 3 by 2/],
    [() => ascii(`${HEADER}1 2 3\n4 5 6\n7`), /line 8: there are more heights/],
    [() => ascii(`${HEADER}1 2 3\n4 five 6`), /line 7: "five" is not a height/],
    [() => ascii(`${HEADER}1 2 3\n4 5-6 7`), /"5-6" is not a height/],
    [() => ascii(`${HEADER}${"-9999 ".repeat(6)}`), /no heights: every cell is no-data/],
    [() => ascii(HEADER.replace("cellsize 10", "cellsize 0")), /cellsize is "0"/],
    [() => ascii("ncols 3\nxllcorner 0\n1 2 3"), /nrows is missing/],
    [() => ascii(HEADER.replace(/[32]\n/g, "90000\n")), /90,000 by 90,000; the limit .* 8,192 by 8,192/],
    [() => ascii("x,y\n1,2\n"), /no heights that can be read/],
    [() => ascii(`${HEADER}1 2 3 4 5 6`, {units: "yards"}), /units is "yards"/],
    [() => readTerrain("text", "land.asc"), /bytes is "text"/],
    [() => readTerrain(utf8("PK\x03\x04…"), "land.zip"), /ZIP archive/]
  ])("what cannot be read is refused, with the cause: %#", expectRefusal);
});

describe("GeoTIFF", () => {
  const UTM = {
    ModelPixelScale: [10, 10, 0],
    ModelTiepoint: [0, 0, 0, 500_000, 220, 0],
    GTModelTypeGeoKey: 1,
    ProjectedCSTypeGeoKey: 32612
  };
  const IN_UTM = {...PLAIN, west: 500_000};
  const tiffOf = (tags, heights = PLAIN.heights) =>
    new Uint8Array(writeArrayBuffer(heights, {width: 3, height: 2, ...UTM, ...tags}));
  const tiff = (tags, heights, options) => readTerrain(tiffOf(tags, heights), "land.tif", options);

  test("in metres, by a cell's corner or by its centre", async () => {
    expect(await tiff({})).toMatchObject({terrain: IN_UTM, warnings: []});
    expect((await tiff({GTRasterTypeGeoKey: 2, ModelTiepoint: [0, 0, 0, 500_005, 215, 0]})).terrain).toMatchObject(
      IN_UTM
    );
  });

  test("with rows that run north", async () => {
    const {terrain} = await tiff(
      {ModelPixelScale: [10, -10, 0], ModelTiepoint: [0, 0, 0, 500_000, 200, 0]},
      Float32Array.of(4, 1500, 6.5, 1, -2, 3)
    );
    expect(terrain).toMatchObject(IN_UTM);
  });

  test("in feet", async () => {
    const {terrain} = await tiff({ProjectedCSTypeGeoKey: 2222, ProjLinearUnitsGeoKey: 9002, VerticalUnitsGeoKey: 9002});
    expect([terrain.cellSize, terrain.heights[4]]).toEqual([3.048, expect.closeTo(457.2, 3)]);
  });

  test("with GDAL's scale, offset and unit", async () => {
    const items = Object.entries({SCALE: 2, OFFSET: 1000, UNITTYPE: "ft"}).map(
      ([name, value]) => `<Item name="${name}" sample="0">${value}</Item>`
    );
    const bytes = Buffer.from(tiffOf({GDAL_NODATA: `<GDALMetadata>${items.join("")}</GDALMetadata>`}));
    // The library cannot write this tag, but it is the one before that for no-data.
    bytes.writeUInt16BE(42_112, bytes.indexOf(Uint8Array.of(0xa4, 0x81)));
    expect((await readTerrain(bytes, "land.tif")).terrain.heights[4]).toBeCloseTo(4000 * 0.3048, 3);
  });

  test("in Web Mercator, which doubles lengths at 60° north", async () => {
    const {terrain} = await tiff({ProjectedCSTypeGeoKey: 3857, ModelTiepoint: [0, 0, 0, 0, 8_399_738, 0]});
    expect(terrain.cellSize).toBeCloseTo(5.008, 3);
  });

  test("in degrees, with each height still in its place", async () => {
    const degrees = {
      GTModelTypeGeoKey: 2,
      GeographicTypeGeoKey: 4326,
      ModelPixelScale: [0.01, 0.01, 0],
      ModelTiepoint: [0, 0, 0, 170, -44.9, 0]
    };
    const {terrain} = await tiff(
      {...degrees, width: 30, height: 20},
      Float32Array.from(range(600), (cell) => 1 + (cell % 30) + 100 * Math.floor(cell / 30))
    );
    // At 45°, a degree is 78,847 m eastward and 111,132 m northward.
    expect(heightAt(terrain, 10.5 * 788.47, 14.5 * 1111.32)).toBeCloseTo(511, 1);
  });

  test("zeros under a cliff are holes, but a sea is not, and the reader can say otherwise", async () => {
    const land = (shore) => Float32Array.from(range(100), (cell) => (cell % 10 < 2 ? 0 : shore + (cell % 10)));
    const lowest = async (...given) =>
      Math.min(...(await tiff({width: 10, height: 10, ...given[2]}, given[0], given[1])).terrain.heights);
    expect(await lowest(land(2000))).toBeGreaterThan(2000);
    expect([
      await lowest(land(1)),
      await lowest(land(2000), {zeros: "heights"}),
      await lowest(land(2000), {}, {GDAL_NODATA: "-1"})
    ]).toEqual([0, 0, 0]);
  });

  test("a no-data value marks holes", async () => {
    expect(said(await tiff({GDAL_NODATA: "1500"}))).toContain("1 of its 6 cells");
  });

  test.each([
    [() => readTerrain(tiffOf({}).slice(0, -5), "land.tif"), /land.tif is truncated/],
    [() => readTerrain(tiffOf({}).slice(0, 40), "land.tif"), /truncated/],
    [() => tiff({}, new Float32Array(6).fill(NaN)), /no heights/],
    [() => tiff({PhotometricInterpretation: 2}, new Uint8Array(18)), /colour picture/],
    [() => tiff({ModelTransformation: [7, 7, 0, 0, 7, -7, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1]}), /rotated/]
  ])("what cannot be read is refused, with the cause: %#", expectRefusal);
});

describe("heightmaps", () => {
  const shades = Uint16Array.from(range(16), (cell) => 30_000 + 37 * cell);
  const SCALE = {cellSize: 2, lowest: -100, highest: 555.35};
  const expected = [...shades].map((shade) => expect.closeTo(shade / 100 - 100, 3));
  const png = (image) => encode({width: 4, height: 4, depth: 16, channels: 1, data: shades, ...image});
  const raw = () => Buffer.from(shades.slice().buffer);

  test("a PNG keeps all 16 bits", async () => {
    const {terrain, warnings} = await readTerrain(png(), "land", SCALE);
    expect([[...terrain.heights], terrain.cellSize, warnings]).toEqual([expected, 2, []]);
  });

  test("a guessed scale is reported, and follows the game that the size gives away", async () => {
    const read = await readTerrain(new Uint8Array(2 * 1081 ** 2).fill(255), "city");
    expect([read.terrain.cellSize, read.terrain.heights[0], said(read)]).toEqual([
      16,
      1024,
      expect.stringContaining("Cities: Skylines")
    ]);
  });

  test("grey in colour channels is read, with clear pixels as holes", async () => {
    const data = Uint8Array.from(range(16).flatMap((cell) => (cell === 5 ? [9, 0, 0, 0] : [51, 51, 51, 255])));
    const read = await readTerrain(png({depth: 8, channels: 4, data}), "land.png");
    expect(new Set(read.terrain.heights)).toEqual(new Set([200]));
    expect(said(read)).toMatch(/256 shades[^]*assumed[^]*1 of its 16/);
  });

  test.each([
    ["little", raw()],
    ["big", raw().swap16()]
  ])("RAW is found to be %s-endian", async (order, bytes) => {
    const read = await readTerrain(bytes, "land.r16", SCALE);
    expect([[...read.terrain.heights], said(read)]).toEqual([expected, expect.stringContaining(`${order}-endian`)]);
  });

  test("RAW can be oblong, and start in the south", async () => {
    const {terrain, warnings} = await readTerrain(raw(), "land.raw", {
      ...SCALE,
      columns: 8,
      firstRow: "south",
      byteOrder: "little"
    });
    expect([[...terrain.heights], terrain.rows, warnings]).toEqual([
      [...expected.slice(8), ...expected.slice(0, 8)],
      2,
      []
    ]);
  });

  const huge = Buffer.from(png());
  huge.writeUInt32BE(1e9, 16);
  test.each([
    [() => readTerrain(png().slice(0, -20), "land.png"), /truncated/],
    [() => readTerrain(huge, "land.png"), /the limit/],
    [() => readTerrain(png({depth: 8, channels: 3, data: Uint8Array.from(range(48))}), "land.png"), /colour picture/],
    [() => readTerrain(png(), "land.png", {lowest: 5, highest: 5}), /highest is 5/],
    [() => readTerrain(raw().subarray(2), "land.raw"), /30 bytes, which is not a square/],
    [() => readTerrain(raw(), "land.raw", {columns: 5}), /not whole rows of 5/],
    [() => readTerrain(raw(), "N47E008.bil"), /convert it/]
  ])("what cannot be read is refused, with the cause: %#", expectRefusal);
});

test("an XYZ table whose heights all have three digits after a comma is not a thousand times too high", async () => {
  const read = await readTerrain(utf8("x;y;z\n0;0;1,250\n5;0;2,500\n0;5;3,125\n5;5;4,750"), "polder.xyz");
  expect([...read.terrain.heights]).toEqual([3.125, 4.75, 1.25, 2.5]);
  expect(said(read)).toContain('"1,250" was read as 1.25, with a decimal comma');
  const grouped = await readTerrain(utf8("x;y;z\n0;0;1,250\n5;0;999.5\n0;5;3,125\n5;5;4,750"), "alps.xyz");
  expect([...grouped.terrain.heights]).toEqual([3125, 4750, 1250, 999.5]);
});
