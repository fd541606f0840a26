import {csvParse} from "d3-dsv";
import {polygonContains} from "d3-polygon";
import {readFileSync} from "node:fs";
import {describe, expect, test} from "vitest";
import {cellSheet, toGeoJson} from "../../src/components/formats/cells/features.js";
import {toMeshJson, toObj} from "../../src/components/formats/cells/indexed.js";
import {toCsv} from "../../src/components/formats/csv.js";
import {readPoints} from "../../src/components/formats/index.js";
import {toSites} from "../../src/components/formats/points/sites.js";
import {dualMesh} from "../../src/components/models/mesh/index.js";
import {uniformPoints} from "../../src/components/models/mesh/sampling/uniform.js";
import {meshOfSites} from "../../src/components/models/sphere/mapped.js";
import {pairs, range, signedArea, sum, utf8} from "../support.js";

async function exported(text) {
  const file = await readPoints(utf8(text), "test.csv");
  const {points, bounds, projection} = toSites(file).sites;
  const [mesh, provenance] = [meshOfSites({points, bounds, projection}), {sheet: file, projection, crs: file.crs}];
  return {file, ...JSON.parse([...toGeoJson(mesh, provenance)].join("")), mesh, provenance};
}

const ringsOf = ({type, coordinates}) => (type === "Polygon" ? coordinates : coordinates.flat());
const scatter = (bounds) => `lon,lat\n${pairs(uniformPoints(150, {bounds, seed: 1})).join("\n")}`;

describe.each([
  ["the US airports", readFileSync("node_modules/vega-datasets/data/airports.csv", "utf8")],
  ["a city block", scatter([-3.704, 40.416, -3.703, 40.417])],
  ["islands across the antimeridian", scatter([170, -30, 190, -10])],
  ["stations round the pole", scatter([-180, 70, 180, 89])],
  ["the whole world", scatter([-180, -80, 180, 80])]
])("GeoJSON of %s", (_, text) => {
  test("has closed, counter-clockwise rings in degrees, each around its own site", async () => {
    const {file, features} = await exported(text);
    const faults = pairs(file.points).flatMap(([longitude, latitude], site) => {
      const rings = ringsOf(features[site].geometry);
      return [
        !rings.some((ring) => polygonContains(ring, [longitude > 180 ? longitude - 360 : longitude, latitude])) &&
          "misses its site",
        !rings.flat().every(([x, y]) => Math.abs(x) <= 180 && Math.abs(y) <= 90) && "leaves the globe",
        !rings.every((ring) => signedArea(ring) > 0 && String(ring[0]) === String(ring.at(-1))) &&
          "is open or clockwise",
        !(features[site].properties.cell_area_km2 < 2.5e8) && "is inside out"
      ].flatMap((fault) => (fault ? `${site} ${fault}` : []));
    });
    expect(faults).toEqual([]);
  });
});

test("areas are those on the ground", async () => {
  const grid = range(9).map((i) => `${10 + 0.1 * (i % 3)},${60 + 0.1 * Math.floor(i / 3)}`);
  const {features} = await exported(`lon,lat\n${grid.join("\n")}`);
  expect(features[4].properties.cell_area_km2).toBeCloseTo(11.1195 ** 2 * Math.cos((60.1 * Math.PI) / 180), 1);
});

test("every row keeps its columns, a repeat included, and plane coordinates stay as they were", async () => {
  const {features} = await exported(
    "zip,x,y,people,site\n00501,612300,4871200,12,a\n00544,612400,4871200,,b\n00601,612300,4871200,7.5,c"
  );
  expect(features.map(({properties}) => properties)).toMatchObject([
    {zip: "00501", people: 12, site: "a", "site 2": 0, cell_owner: 0},
    {zip: "00544", people: null, cell_neighbors: 1},
    {zip: "00601", people: 7.5, cell_owner: 0, cell_area: 0}
  ]);
  expect(features[2].geometry).toBeNull();
  expect(Math.max(...features[0].geometry.coordinates[0].map(([x]) => x))).toBe(612350);
});

test("text that a spreadsheet would run stays text, and negative numbers stay numbers", async () => {
  const {mesh, provenance} = await exported('=head,x,y\n=1+1,-1.5,0\n"@SUM(1)\nx",2,0\n-2+3,3,0\n +cmd,4,0');
  const rows = csvParse(toCsv(cellSheet(mesh, provenance)).slice(1));
  expect(rows.map((row) => row["'=head"])).toEqual(["'=1+1", "'@SUM(1)\nx", "'-2+3", "' +cmd"]);
  expect(rows[0].x).toBe("-1.5");
});

describe.each(["circumcenter", "incenter"])("the indexed %s mesh", (center) => {
  const bounds = [0, 0, 3, 2];
  const mesh = dualMesh(uniformPoints(400, {bounds, seed: 3}), {bounds, center});

  test("is watertight: only edges on the bounds lack a twin", () => {
    const {vertices, cells} = JSON.parse(toMeshJson(mesh));
    const edges = cells.flatMap((cell) => cell.map((from, i) => [from, cell[(i + 1) % cell.length]]));
    const known = new Set(edges.map(String));
    const open = edges.filter(([from, to]) => !known.has(`${to},${from}`));
    const length = ([from, to]) =>
      Math.hypot(vertices[2 * to] - vertices[2 * from], vertices[2 * to + 1] - vertices[2 * from + 1]);
    expect(sum(open.map(length))).toBeCloseTo(10, 12);
  });

  test("as OBJ covers the bounds, facing up", () => {
    const lines = [...toObj(mesh)].map((line) => line.trim().split(" "));
    const vertices = lines.filter(([kind]) => kind === "v").map(([, x, , z]) => [Number(z), Number(x)]);
    const faces = lines
      .filter(([kind]) => kind === "f")
      .map(([, ...indices]) => indices.map((index) => vertices[index - 1]));
    expect([faces.length, sum(faces.map(signedArea))]).toEqual([400, expect.closeTo(6, 12)]);
  });
});

test.each([
  ["a plane", "x,y"],
  ["the globe", "lon,lat"]
])("a cell that an outline has cut on %s keeps its hole and its island", async (_, header) => {
  const file = await readPoints(utf8(`${header}\n0,0\n4,4`), "test.csv");
  const {points, bounds, projection} = toSites(file).sites;
  const unit = (bounds[2] - bounds[0]) / 20;
  const square = (from, to) => [from, from, to, from, to, to, from, to].map((value, i) => bounds[i % 2] + unit * value);
  const mesh = dualMesh(points, {bounds, outline: [square(1, 5), square(2, 3), square(6, 7)]});
  const [{geometry, properties}, empty] = JSON.parse([...toGeoJson(mesh, {projection})].join("")).features;
  expect(geometry.coordinates.map((piece) => piece.map((ring) => Math.sign(signedArea(ring))))).toEqual([[1, -1], [1]]);
  expect((properties.cell_area ?? properties.cell_area_km2) / unit ** 2).toBeCloseTo(16, 1);
  expect(empty.geometry).toBeNull();
});
