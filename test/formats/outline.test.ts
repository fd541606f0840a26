import {readFileSync} from "node:fs";
import fc from "fast-check";
import GeoJSONReader from "jsts/org/locationtech/jts/io/GeoJSONReader.js";
import IsValidOp from "jsts/org/locationtech/jts/operation/valid/IsValidOp.js";
import {describe, expect, test} from "vitest";
import {projectSites, readOutline, readPoints, writeCells} from "../../src/components/formats/index.js";
import {uniformPoints} from "../../src/components/models/mesh/sampling/uniform.js";
import {relaxation} from "../../src/components/models/relax/index.js";
import {inOutline} from "../../src/components/subjects/mesh/outline-jobs.js";
import {expectRefusal, pairs, range, seeded, signedArea, sum, utf8} from "../support.js";

const written = (name) => readOutline(readFileSync(`test/cases/written/${name}`), name);
const outlineOf = (text, name = "land") => readOutline(utf8(text), name);
const pointsOf = (text, options) => readPoints(utf8(text), "sites.csv", options);
const areasOf = ({rings}) => rings.map((ring) => signedArea(pairs(ring))).sort((a, b) => b - a);
const cellsOf = async (file, options) => JSON.parse(await writeCells(file, {format: "geojson", ...options})).features;
const invalid = (features) =>
  features.filter(({geometry}) => geometry && !IsValidOp.isValid(new GeoJSONReader().read(geometry)));
const square = (x, y, side) => [
  [x, y],
  [x + side, y],
  [x + side, y + side],
  [x, y + side],
  [x, y]
];
const polygon = (...rings) => ({type: "Polygon", coordinates: rings});

test.each(["land.kmz", "land.shp.zip", "land-wkt.csv"])(
  "the two counties of %s are one region with a lake",
  async (name) => {
    const outline = await written(name);
    expect([areasOf(outline), outline.geographic]).toEqual([[2, -0.25], true]);
  }
);

const NESTED = [0, 1, 2].flatMap((depth) => square(depth, depth, 6 - 2 * depth).slice(1));
const poly = (holes, more = []) => {
  const segments = [...range(12).map((i) => [i, i - (i % 4) + ((i + 1) % 4)]), ...more];
  const numbered = (rows) => rows.map((row, i) => `${i} ${row.join(" ")}\n`).join("");
  return `# rings\n12 2 0 0\n${numbered(NESTED)}${segments.length} 0\n${numbered(segments)}${holes.length}\n${numbered(holes)}`;
};

test.each([
  ["polygons that overlap", JSON.stringify([polygon(square(0, 0, 2)), polygon(square(1, 1, 2).reverse())]), [7]],
  ["a sequence", [0, 5].map((x) => `\x1e${JSON.stringify(polygon(square(x, 0, 2)))}\n`).join(""), [4, 4]],
  [
    "well-known text on several lines",
    "POLYGON ((0 0, 4 0, 4 4, 0 4, 0 0),\n (1 1, 2 1, 2 2, 1 1))\nPOLYGON ((7 0, 8 0, 8 2, 7 0))",
    [16, 1, -0.5]
  ],
  [
    "TopoJSON, past its points",
    JSON.stringify({
      type: "Topology",
      arcs: [square(0, 0, 3)],
      objects: {towns: {type: "Point", coordinates: [1, 1]}, land: {type: "Polygon", arcs: [[0]]}}
    }),
    [9]
  ],
  [
    "a walk around a field",
    '<gpx><trk><trkseg><trkpt lon="0" lat="0"/><trkpt lon="2" lat="0"/><trkpt lon="2" lat="1"/></trkseg></trk></gpx>',
    [1]
  ],
  ["a table of vertices", "x,y\n0,0\n4,0\n4,3", [6]],
  [
    "a ring over the antimeridian",
    JSON.stringify(
      polygon([
        [179, 0],
        [-179, 0],
        [-179, 1],
        [179, 1],
        [179, 0]
      ])
    ),
    [2]
  ],
  ["a .poly file with no holes", poly([]), [36], "a.poly"],
  ["a .poly file with an island in its hole", poly([[1.5, 1.5]]), [36, 4, -16], "a.poly"],
  [
    "a .poly file with a segment from its edge to its hole",
    poly(
      [[3, 3]],
      [
        [0, 4],
        [4, 8]
      ]
    ),
    [36, -4],
    "a.poly"
  ],
  ["an Osmosis polygon", "land\n1\n 0 0\n 4E+00 0\n 0 4\nEND\n!2\n 1 1\n 2 1\n 1 2\nEND\nEND\n", [8, -0.5], "a.poly"]
])("an outline is read from %s", async (_, text, areas, name) => {
  expect(areasOf(await outlineOf(text, name))).toEqual(areas.map((area) => expect.closeTo(area, 9)));
});

const TOWNS = "lon,lat\n-2.9,52.1\n-1.5,52.5\n-2.2,52.9";
/** The area of 1.75 square degrees at 52.5° north, in km². */
const LAND_AREA = 1.75 * 111.195 ** 2 * Math.cos((52.5 * Math.PI) / 180);

test.each(["land.kmz", "land-27700.shp.zip"])("cells in degrees are cut to %s", async (name) => {
  const cells = await cellsOf(await pointsOf(TOWNS), {outline: await written(name)});
  expect(sum(cells.map(({properties}) => properties.cell_area_km2)) / LAND_AREA).toBeCloseTo(1, 2);
  expect(invalid(cells)).toEqual([]);
});

test("an outline in degrees is brought onto the grid that the points are on", async () => {
  const file = await pointsOf("easting,northing\n340000,250000\n430000,290000", {crs: "EPSG:27700"});
  const cells = await cellsOf(file, {outline: await written("land.kmz")});
  expect(sum(cells.map(({properties}) => properties.cell_area)) / 1e6 / LAND_AREA).toBeCloseTo(1, 1);
});

test("sites relax within an outline, and come back as degrees", async () => {
  const {points, bounds, outline, unproject} = await projectSites(await pointsOf("lon,lat\n0.2,0.1"), {
    outline: await outlineOf("POLYGON ((0 0, 3 0, 0 3, 0 0))")
  });
  const run = relaxation(points, {bounds, outline});
  run.step();
  expect([...unproject(run.points)]).toEqual([expect.closeTo(1, 2), expect.closeTo(1, 2)]);
});

test("generated sites are scattered within an outline", async () => {
  const {points} = await inOutline(
    {points: new Float64Array(400), bounds: [0, 0, 1, 1]},
    await outlineOf("x,y\n0,0\n400,0\n400,300")
  );
  expect(pairs(points).filter(([x, y]) => x <= 400 && y > 0 && y <= 0.75 * x)).toHaveLength(200);
});

test("any tangle of vertices on a coarse grid gives an outline or a refusal", async () => {
  const ring = fc.array(fc.tuple(fc.nat(4), fc.nat(2)), {minLength: 3, maxLength: 14});
  const ends = async (rings) => {
    const outcome = await outlineOf(JSON.stringify(rings.map((each) => polygon(each)))).then(
      (outline) => sum(areasOf(outline)),
      ({message}) => message
    );
    expect(outcome).toSatisfy((area) => (area > 0 && area < 8.001) || /enclose no area/.test(area));
  };
  await fc.assert(fc.asyncProperty(fc.array(ring, {minLength: 1, maxLength: 3}), ends), seeded(3000));
});

test.each([
  [() => outlineOf('{"type":"Point","coordinates":[1,2]}'), /no outline: .*"Point", not a polygon/],
  [() => outlineOf("x,y\n0,0\n4,4\n4,0\n0,4"), /crosses itself/],
  [() => outlineOf("x,y\n0,0\n4,0\n4,?\n0,4"), /no whole outline: line 4/],
  [() => outlineOf("POLYGON ((0 0, 1 1, 2 2, 0 0))"), /enclose no area/],
  [() => outlineOf("3 2 0 0\n1 0 0\n2 1 0\n3 1 1\n1 0\n1 1 2\n0", "a.poly"), /segments do not close/],
  [
    async () => cellsOf(await pointsOf("x,y\n5000,7"), {outline: await written("land.kmz")}),
    /outline is in degrees, but the points in plain/
  ],
  [
    async () => cellsOf(await pointsOf("lon,lat\n178,-52"), {outline: await written("land.kmz")}),
    /far side of the globe/
  ],
  [
    async () => cellsOf(await pointsOf(TOWNS), {outline: await written("land.kmz"), format: "obj"}),
    /use geojson or csv/
  ],
  [async () => cellsOf(await pointsOf(TOWNS), {format: "kml"}), /writeCells.*format is "kml"/],
  [() => writeCells([1, 2], {format: "csv"}), /file.points/]
])("refuses with the cause: %#", expectRefusal);

const grid = (west, south, step, across, up) =>
  range(across * up).map((i) => [west + (i % across) * step, south + Math.floor(i / across) * step]);

// jsts is a port of JTS, as GEOS is.
describe.each([
  ["a grid over the US", "lon,lat", grid(-125, 25, 2, 30, 13)],
  ["a grid over Fiji", "lon,lat", grid(170, -25, 2.5, 9, 7)],
  ["a grid whose edges lie on the antimeridian", "lon,lat", grid(175, -5, 2, 6, 6)],
  ["a grid round the pole", "lon,lat", grid(-180, 60, 10, 36, 4)],
  ["a grid that repeats the south pole", "lon,lat", grid(-180, -90, 5, 72, 4)],
  ["a grid of the world", "lon,lat", grid(-180, -75, 15, 25, 11)],
  ["a grid a few metres wide", "lon,lat", grid(8.5, 47.4, 1e-5, 9, 9)],
  ["a grid of tenths, far from the origin", "x,y", grid(612_300.1, 4_871_200.1, 0.1, 12, 12)],
  ["scattered sites", "x,y", pairs(uniformPoints(200, {bounds: [0, 0, 9, 9], seed: 2}))]
])("the cells of %s", (_, header, sites) => {
  test.each(["circumcenter", "centroid", "orthocenter"])("are valid polygons by %s", async (center) => {
    const cells = await cellsOf(await pointsOf(`${header}\n${sites.join("\n")}`), {center});
    expect(cells.filter(({geometry}) => geometry).length).toBeGreaterThan(0.6 * sites.length);
    expect(invalid(cells).map(({id}) => id)).toEqual([]);
  });
});

test("a polygon in a collection within a collection is part of the outline", async () => {
  const collection = (...geometries) => ({type: "GeometryCollection", geometries});
  const nested = collection(polygon(square(0, 0, 2)), collection(polygon(square(5, 0, 1))));
  expect(areasOf(await outlineOf(JSON.stringify(nested)))).toEqual([4, 1]);
});

test("an outline in grads from Paris is converted, and not taken for degrees", async () => {
  const land = await readOutline(utf8(JSON.stringify(polygon(square(-1, 53, 2)))), "land", {crs: "EPSG:4807"});
  const {warnings} = await projectSites(await pointsOf("lon,lat\n2.35,48.85\n2.1,48.5"), {outline: land});
  expect(warnings).toEqual([expect.stringContaining("The outline was converted from EPSG:4807")]);
});
