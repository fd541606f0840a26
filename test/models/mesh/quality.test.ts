import {expect, test} from "vitest";
import {buildMesh} from "../../../src/components/models/mesh/mesh.js";
import {measureQuality} from "../../../src/components/models/mesh/quality.js";
import {uniformPoints} from "../../../src/components/models/mesh/sampling/uniform.js";
import {windingOf} from "../../../src/components/models/polygon.js";
import {range} from "../../support.js";

const bounds = [-50, -50, 50, 50];
const qualityOf = (points, center) => measureQuality(buildMesh(points, {bounds, center}));
const shares = (quality) =>
  Object.fromEntries(
    Object.entries(quality)
      .filter(([, tally]) => "found" in tally)
      .map(([fault, {found, of}]) => [fault, found.length / of])
  );
const random = uniformPoints(20_000, {bounds, seed: 1});

test("half the Delaunay triangles of random points are obtuse, and a third of the edges miss", () => {
  const {cornersOutside, missedEdges, sitesOutside, dentedCells} = shares(qualityOf(random, "circumcenter"));
  expect(Math.abs(cornersOutside - 1 / 2)).toBeLessThan(0.01);
  expect(Math.abs(missedEdges - 1 / 3)).toBeLessThan(0.01);
  expect([sitesOutside, dentedCells]).toEqual([0, 0]);
});

test("incenters keep corners in triangles and sites in cells, and their edges cross", () => {
  expect(shares(qualityOf(random, "incenter"))).toMatchObject({cornersOutside: 0, sitesOutside: 0, missedEdges: 0});
});

test("the known counterexamples to centroid cells are found", () => {
  expect([...qualityOf([1, 2, 0, 0, 1, 3, 2, 1], "centroid").sitesOutside.found]).toEqual([0]);
  expect([...qualityOf([2, 2, 2, 0, 1, 3, 4, 4, 2, 3, 0, 3], "centroid").dentedCells.found]).toContain(0);
});

test("a square grid's diagonals are short edges, and its corners on them are not outside", () => {
  const grid = range(100).flatMap((i) => [0.7 * (i % 10), 0.7 * Math.floor(i / 10)]);
  const {shortEdges, cornersOutside, dentedCells} = shares(qualityOf(grid, "circumcenter"));
  expect(shortEdges).toBeGreaterThan(0.3);
  expect([cornersOutside, dentedCells]).toEqual([0, 0]);
});

test("every dual is measured on the same items", () => {
  const counts = (center) => Object.values(qualityOf(random.subarray(0, 400), center)).map(({of}) => of);
  expect(counts("centroid")).toEqual(counts("circumcenter"));
});

test("orthocenter cells often fold, and cells that are all but Voronoi never", () => {
  const folded = (center) => shares(qualityOf(random, center)).foldedCells;
  expect(folded("orthocenter")).toBeGreaterThan(0.4);
  expect(folded("centroid")).toBeLessThan(0.002);
  expect(folded({from: "circumcenter", to: "centroid", amount: 1e-12})).toBe(0);
});

test("a honeycomb's cells are equal hexagons at right angles to their triangles, for every symmetric center", () => {
  const honeycomb = range(400).flatMap((i) => [
    (i % 20) + (Math.floor(i / 20) % 2) / 2,
    (Math.floor(i / 20) * Math.sqrt(3)) / 2
  ]);
  for (const center of ["circumcenter", "centroid", "median"]) {
    const {areas, roundness, skews} = measureQuality(buildMesh(honeycomb, {bounds: [2, 2, 15, 15], center}));
    expect(areas.length).toBeGreaterThan(100);
    for (const area of areas) expect(area).toBeCloseTo(Math.sqrt(3) / 2, 9);
    for (const value of roundness) expect(value).toBeCloseTo(Math.PI / Math.sqrt(12), 9);
    expect(Math.max(...skews)).toBeLessThan(1e-9);
  }
});

test.each(["circumcenter", "centroid", "incenter", "median"])("with the border, no %s cell is left out", (center) => {
  const points = [...random.subarray(0, 60), ...random.subarray(0, 2)];
  const mesh = buildMesh(points, {bounds, center});
  const quality = measureQuality(mesh, {border: true});
  const strays = range(30).filter((site) => windingOf(mesh.polygon(site), points[2 * site], points[2 * site + 1]) <= 0);
  expect([...quality.sitesOutside.found].sort((a, b) => a - b)).toEqual(strays);
  const triangles = mesh.triangles.length / 3;
  expect([quality.sitesOutside.of, quality.cornersOutside.of, quality.missedEdges.of]).toEqual([
    30,
    triangles,
    29 + triangles
  ]);
  expect(quality.areas.reduce((sum, area) => sum + area)).toBeCloseTo(100 * 100, 6);
  expect([...quality.roundness, ...quality.skews].every(Number.isFinite)).toBe(true);
  if (center === "circumcenter")
    expect([quality.dentedCells.found.length, Math.max(...quality.skews) < 1e-3]).toEqual([0, true]);
});
