// Files in degrees get the cells of the sphere, on the page's map and in GeoJSON.
import {geoDistance} from "d3-geo";
import fc from "fast-check";
import GeoJSONReader from "jsts/org/locationtech/jts/io/GeoJSONReader.js";
import IsValidOp from "jsts/org/locationtech/jts/operation/valid/IsValidOp.js";
import {expect, test} from "vitest";
import {meshOutline} from "../../src/components/figures/surfaces/plate-jobs.js";
import {readOutline, readPoints, writeCells} from "../../src/components/formats/index.js";
import {regionAlone} from "../../src/components/formats/points/region.js";
import {toSites} from "../../src/components/formats/points/sites.js";
import {dualMesh, measureQuality, scatterPoints, spherePoints} from "../../src/components/models/mesh/index.js";
import {Outline} from "../../src/components/models/mesh/outline.js";
import {windingOf} from "../../src/components/models/polygon.js";
import {finish} from "../../src/components/models/progress.js";
import {EARTH_RADIUS} from "../../src/components/models/projection.js";
import {mappedMesh} from "../../src/components/models/sphere/mapped.js";
import {earthMap, groundArea} from "../../src/components/models/sphere/maps.js";
import {measureOnGlobe} from "../../src/components/models/sphere/quality.js";
import {meanOf} from "../../src/components/models/statistics.js";
import {detour, grid, sphereSites} from "../models/sphere/checks.js";
import {costly, pairs, range, seeded, signedArea, sum, utf8} from "../support.js";

const GLOBE_AREA = 4 * Math.PI * EARTH_RADIUS ** 2;
const PLACES = [...pairs(spherePoints(150, {seed: 5})), ...pairs([179.99, 1, -179.99, 1, 13, 89.99, -77, -89.99])];
const fileOf = (sites) => readPoints(utf8(`lon,lat\n${sites.join("\n")}`), "sites.csv", {geographic: true});
const cellsOf = async (sites, options) =>
  JSON.parse(await writeCells(await fileOf(sites), {format: "geojson", ...options})).features;
const ringsOf = ({geometry}) =>
  !geometry ? [] : geometry.type === "Polygon" ? geometry.coordinates : geometry.coordinates.flat();
const holds = (rings, place) => sum(rings.map((ring) => windingOf([...ring].flat(), ...place))) > 0;
const isValid = ({geometry}) => !geometry || IsValidOp.isValid(new GeoJSONReader().read(geometry));

/** Every place that is in a cell is in only one, and that of its nearest site. Returns how many are in one. */
function expectNearest(sites, cells, places, tolerance) {
  const holders = places.map((place) => range(sites.length).filter((site) => holds(cells[site], place.onMap ?? place)));
  places.forEach((place, i) => {
    for (const site of holders[i]) expect(detour(sites, site, place)).toBeLessThan(tolerance);
    expect(holders[i].length).toBeLessThan(2);
  });
  return holders.flat().length;
}

test.each([
  ["random sites", pairs(spherePoints(150, {seed: 2}))],
  ["a grid with both poles and both sides of the antimeridian", grid(-180, 180, -90, 90, 30)],
  ["a grid whose cells meet at the poles and along the antimeridian", grid(-165, 165, -75, 75, 30)],
  ["nine sites on the equator", range(9).map((i) => [40 * i - 170, 0])],
  ["the two poles", pairs([0, 90, 0, -90])],
  ["two opposite sites on the equator", pairs([-90, 0, 90, 0])],
  ["five cities", pairs([-0.1, 51.5, -74, 40.7, 139.7, 35.7, 151.2, -33.9, 18.4, -33.9])]
])("GeoJSON of %s covers the globe with valid, true cells", async (_, sites) => {
  const cells = await cellsOf(sites);
  expect(cells.filter((cell) => !isValid(cell))).toEqual([]);
  expect(sum(cells.flatMap(ringsOf).map(signedArea)) / (360 * 180)).toBeCloseTo(1, 7);
  expect(sum(cells.map(({properties}) => properties.cell_area_km2)) / GLOBE_AREA).toBeCloseTo(1, 9);
  expect(expectNearest(sites, cells.map(ringsOf), PLACES, 2e-4)).toBe(PLACES.length);
});

costly("GeoJSON of awkward sites is valid, and gives no place to a site that is not nearest", async () => {
  await fc.assert(
    fc.asyncProperty(sphereSites, async (sites) => {
      const cells = await cellsOf(sites.map(([x, y]) => [x - 360 * Math.round(x / 360), y]));
      expect(cells.filter((cell) => !isValid(cell))).toEqual([]);
      expectNearest(sites, cells.map(ringsOf), PLACES.slice(-40), 3e-4);
    }),
    seeded(200)
  );
});

test("on the page's map, the cells of awkward sites tile the bounds, and each holds the places nearest to its site", async () => {
  await fc.assert(
    fc.asyncProperty(sphereSites, async (sites) => {
      const mesh = mappedMesh(toSites(await fileOf(sites.map(([x, y]) => [x - 360 * Math.round(x / 360), y]))).sites);
      const {bounds, map} = mesh;
      const cells = range(sites.length).map((site) => mesh.pieces(site).flat());
      const [x0, y0, x1, y1] = bounds;
      fc.pre(x1 - x0 > 1e-4);
      expect(sum(cells.flat().map((ring) => signedArea(pairs(ring)))) / ((x1 - x0) * (y1 - y0))).toBeCloseTo(1, 5);
      const ground = groundArea(map, [x0, y0, x1, y0, x1, y1, x0, y1]);
      expect(sum(range(sites.length).map((site) => mesh.area(site))) / ground).toBeCloseTo(1, 3);
      const places = pairs(scatterPoints(20, {bounds})).map((onMap) => Object.assign(map.toDegrees(...onMap), {onMap}));
      expect(expectNearest(sites, cells, places, 1e-4 * geoDistance(places[0], places[1]) + 1e-10)).toBe(20);
    }),
    seeded(300)
  );
});

test("cells that are cut to the land keep their true borders", async () => {
  const sites = pairs([-150, 61, -74, 40.7, -99, 19, -52, 64, -122, 37]);
  const outline = await readOutline(utf8("POLYGON ((-165 15, -50 15, -50 72, -165 72, -165 15))"), "land.wkt");
  const cells = await cellsOf(sites, {outline});
  const places = pairs(scatterPoints(400, {bounds: [-164, 16, -51, 71]}));
  expect(expectNearest(sites, cells.map(ringsOf), places, 3e-4)).toBe(400);
  const band = (Math.sin((72 * Math.PI) / 180) - Math.sin((15 * Math.PI) / 180)) / 2;
  expect(sum(cells.map(({properties}) => properties.cell_area_km2)) / (GLOBE_AREA * band * (115 / 360))).toBeCloseTo(
    1,
    4
  );
});

const bandArea = (south, north) =>
  (GLOBE_AREA * (Math.sin((north * Math.PI) / 180) - Math.sin((south * Math.PI) / 180))) / 2;
const boxOf = (south, north) => `-180 ${south}, 180 ${south}, 180 ${north}, -180 ${north}, -180 ${south}`;
const roundThePole = range(73).map((i) => `${((5 * i + 200) % 360) - 180} -70`);

test.each([
  ["a band that is over half of the globe", boxOf(-60, 60), bandArea(-60, 60)],
  ["a band with one side divided", "-180 -60, 180 -60, 180 10, 0 10, -180 10, -180 -60", bandArea(-60, 10)],
  ["the whole world", boxOf(-90, 90), GLOBE_AREA],
  ["a cap that Mercator's map cuts off", boxOf(80, 90), bandArea(80, 90)],
  ["a coast that goes round a pole", roundThePole.join(", "), bandArea(-90, -70)],
  ["a box across the antimeridian", "170 0, -170 0, -170 30, 170 30, 170 0", bandArea(0, 30) / 18]
])("cells fill the whole of %s, wherever the sites are", async (_, ring, area) => {
  const outline = await readOutline(utf8(`POLYGON ((${ring}))`), "land.wkt", {geographic: true});
  for (const sites of [pairs([0, 0, 120, 10, -120, -10, 60, 70, -60, -70, 0, 90]), pairs([100, 10, 110, 20, 120, 5])]) {
    const cells = await cellsOf(sites, {outline});
    expect(cells.filter((cell) => !isValid(cell))).toEqual([]);
    expect(sum(cells.map(({properties}) => properties.cell_area_km2)) / area).toBeCloseTo(1, 4);
  }
  const {outline: rings, bounds, projection} = regionAlone(outline);
  const onMap = sum(Outline.from(rings).rings.map((each) => groundArea(earthMap(projection, bounds), each)));
  expect(onMap / area).toBeCloseTo(1, 2);
});

test("a coast round a pole is meshed with no crack down to the pole", async () => {
  const speck = range(9).map((i) => `${45 * i - 180} -89.999`);
  const outline = await readOutline(utf8(`POLYGON ((${speck}), (${roundThePole}))`), "land.wkt", {geographic: true});
  const {meshes, vertices} = finish(meshOutline(outline, {count: 20, method: "uniform", seed: 1, minAngle: 20}));
  const {triangles, halfedges} = meshes[1].triangulation;
  const latitudes = range(triangles.length).flatMap((edge) =>
    halfedges[edge] === -1 ? vertices[2 * triangles[edge] + 1] : []
  );
  expect(latitudes.filter((latitude) => latitude > -89.99 && latitude < -70.1)).toEqual([]);
  expect(Math.max(...latitudes)).toBeCloseTo(-70, 3);
});

test("a side that could go either way round the globe is reported", async () => {
  const warningsOf = async (ring) =>
    (await readOutline(utf8(`POLYGON ((${ring}))`), "a.wkt", {geographic: true})).warnings;
  expect(await warningsOf("-170 -56, 179 -56, 179 75, -170 75, -170 -56")).toEqual([
    expect.stringContaining("the short way")
  ]);
  expect(await warningsOf(boxOf(-60, 60))).toEqual([]);
});

test("the indexed mesh of a world map keeps both halves of a cell at the seam, and only triangles that lie flat", async () => {
  const file = await fileOf(pairs(spherePoints(60, {seed: 3})));
  const {bounds, vertices, cells, pieces, sites, triangles} = JSON.parse(await writeCells(file, {format: "json"}));
  const areaOf = (indices, flat) => signedArea(indices.map((index) => flat.slice(2 * index, 2 * index + 2)));
  const total = sum([...cells, ...pieces.map(({cell}) => cell)].map((cell) => areaOf(cell, vertices)));
  expect(total / ((bounds[2] - bounds[0]) * (bounds[3] - bounds[1]))).toBeCloseTo(1, 7);
  const areas = range(triangles.length / 3).map((t) => areaOf(triangles.slice(3 * t, 3 * t + 3), sites));
  expect([Math.min(...areas) > 0, sum(areas) < total, areas.length > 80]).toEqual([true, true, true]);
});

test.each(["circumcenter", "centroid", "orthocenter", "median"])(
  "in a small town, %s cells have the faults that they have in the plane",
  async (center) => {
    const {sites} = toSites(await fileOf(pairs(scatterPoints(400, {bounds: [8.5, 47.4, 8.52, 47.41]}))));
    const [onGlobe, onPlane] = [
      measureOnGlobe(mappedMesh(sites, {center})),
      measureQuality(dualMesh(sites.points, {bounds: sites.bounds, center}))
    ];
    const summary = (quality) =>
      Object.entries(quality)
        .sort()
        .flatMap(([, value]) => ("found" in value ? [value.found.length, value.of] : [meanOf(value)]));
    expect(summary(onGlobe)).toEqual(summary(onPlane).map((value) => expect.closeTo(value, 3)));
  }
);

test("a mesh on a map refuses to find a place that is not finite, as any other does", async () => {
  const {sites} = toSites(await fileOf(pairs([8, 47, 9, 47, 8.5, 48])));
  for (const outline of [undefined, [[-20, -20, 20, -20, 0, 20]]])
    expect(() => mappedMesh(sites, {outline}).find(0, NaN)).toThrow("y is NaN");
});
