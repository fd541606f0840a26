import {expect, test} from "vitest";
import {chainFrom} from "../../../src/components/models/map/graph.js";
import {generateMap, mapTerrain} from "../../../src/components/models/map/index.js";
import {EdgeLines, outlinesOf} from "../../../src/components/models/map/outlines.js";
import {polygonArea} from "../../../src/components/models/polygon.js";
import {heightAt} from "../../../src/components/models/wind/terrain.js";
import {someOf} from "../../support.js";

const SIZE = 10_240;
const VARIETY = [
  ...someOf([1, 2, 3, 4]).map((seed) => ({seed, cells: 2000})),
  {seed: 5, cells: 100},
  {seed: 6, cells: 1500, sampling: "uniform", center: "circumcenter"},
  {seed: 7, cells: 1500, sampling: "jittered", center: "incenter", erosion: 0},
  {seed: 8, cells: 1500, land: 0.05, erosion: 4, rain: 4000},
  {seed: 9, cells: 1500, land: 0.95, towns: 20},
  {seed: 10, cells: 1500, land: 1}
];
const sitesOf = ({mesh}, corner) => [...mesh.triangles.subarray(3 * corner, 3 * corner + 3)];
const isWater = (map, site) => ["sea", "lake"].includes(map.biomes[site]);

test.each(VARIETY)("no river climbs, and each reaches the sea or a lake: %o", (options) => {
  const map = generateMap(options);
  const {downstream, cornerHeights, flows} = map;
  expect(map.rivers.length).toBeGreaterThan(0);
  const faulty = [...downstream.keys()].filter((corner) => {
    const below = downstream[corner];
    if (below === -1) return !sitesOf(map, corner).some((site) => isWater(map, site));
    const shared = sitesOf(map, corner).filter((site) => sitesOf(map, below).includes(site));
    return !(cornerHeights[below] <= cornerHeights[corner] && flows[below] >= flows[corner] && shared.length === 2);
  });
  expect(faulty).toEqual([]);
  // A drawn river goes on until it touches water.
  const drawn = new Set(map.rivers);
  const ends = map.rivers.map((corner) => chainFrom(downstream, corner).find((next) => !drawn.has(next)));
  expect(ends.filter((corner) => !sitesOf(map, corner).some((site) => isWater(map, site)))).toEqual([]);
});

test.each(VARIETY)("lakes are level, and roads join every town over dry neighbours: %o", (options) => {
  const map = generateMap(options);
  const {mesh, biomes, heights, towns, roads, quest} = map;
  const uneven = [...biomes.keys()].filter(
    (site) =>
      biomes[site] === "lake" &&
      mesh.neighbors(site).some((other) => biomes[other] === "lake" && heights[other] !== heights[site])
  );
  expect(uneven).toEqual([]);
  const steps = roads.flatMap((road) => road.slice(1).map((to, step) => [road[step], to]));
  expect(
    steps.filter(([from, to]) => isWater(map, from) || isWater(map, to) || !mesh.neighbors(from).includes(to))
  ).toEqual([]);
  const reached = new Set([towns[0].site]);
  for (const site of reached)
    for (const step of steps) if (step.includes(site)) step.forEach((end) => reached.add(end));
  expect(towns.filter(({site}) => !reached.has(site))).toEqual([]);
  expect(new Set(towns.map(({name}) => name)).size).toBe(towns.length);
  expect(quest[0]).toBe(towns[0].site);
  expect(towns.slice(1).map(({site}) => site)).toContain(quest.at(-1));
});

test("a map has the cells and the land that were asked for, and a seed always gives the same one", () => {
  const map = generateMap({seed: 3, cells: 3001, land: 0.3});
  expect(map.mesh.siteCount).toBe(3001);
  const dry = map.heights.reduce((sum, _, site) => sum + (map.biomes[site] === "sea" ? 0 : map.mesh.area(site)), 0);
  expect(dry / SIZE ** 2).toBeCloseTo(0.3, 1);
  expect(generateMap({seed: 3, cells: 3001, land: 0.3}).flows).toEqual(map.flows);
  expect(generateMap({seed: 4, cells: 3001, land: 0.3}).flows).not.toEqual(map.flows);
});

test("a map can be all sea, or have none", () => {
  const sea = generateMap({cells: 500, land: 0});
  expect([new Set(sea.biomes), sea.rivers, sea.towns, sea.quest]).toEqual([new Set(["sea"]), [], [], []]);
  const {biomes} = generateMap({cells: 500, land: 1});
  expect(biomes).not.toContain("sea");
  expect(biomes).toContain("lake");
});

test("outlines enclose just the area of their cells, and two cells agree on a noisy edge", () => {
  const {mesh, heights} = generateMap({cells: 600});
  const enclosed = (test, roughness) =>
    outlinesOf(new EdgeLines(mesh, roughness), test).reduce((sum, ring) => sum + polygonArea(ring), 0);
  const isLow = (site) => heights[site] < 30;
  const cells = heights.reduce((sum, _, site) => sum + (isLow(site) ? mesh.area(site) : 0), 0);
  expect(enclosed(isLow, 0) / cells).toBeCloseTo(1, 5);
  expect((enclosed(isLow, 1) + enclosed((site) => !isLow(site), 1)) / SIZE ** 2).toBeCloseTo(1, 5);
  const edge = mesh.halfedges.findIndex((twin) => twin !== -1);
  expect(new EdgeLines(mesh, 1).trace(edge, []).length).toBeGreaterThan(new EdgeLines(mesh, 0).trace(edge, []).length);
});

test.each([16, 101, 256])("a terrain of %i cells a side reproduces a plane, with north at the top", (across) => {
  const {mesh} = generateMap({cells: 400, sampling: "uniform"});
  const plane = (x, y) => 5 + 0.01 * x + 0.03 * y;
  const heights = new Float64Array(400).map((_, site) => plane(mesh.points[2 * site], mesh.points[2 * site + 1]));
  const terrain = mapTerrain({mesh, heights}, {across});
  const middle = (index) => (index + 0.5) * terrain.cellSize;
  const errors = terrain.heights.map((height, cell) =>
    Math.abs(height - plane(middle(cell % across), SIZE - middle(Math.floor(cell / across))))
  );
  expect(errors.reduce((most, error) => Math.max(most, error))).toBeLessThan(1e-3);
  expect(heightAt(terrain, 2000, 7000)).toBeCloseTo(plane(2000, 7000), 2);
});

test.each([
  [{cells: 10}, /cells is 10; use a whole number from 100/],
  [{land: 40}, /land is 40; use a finite number from 0 to 1/],
  [{center: "median"}, /center is "median"; use one of/],
  [{seed: "7"}, /seed is "7"/],
  [{towns: 21}, /towns is 21/],
  [null, /options is null/]
])("%o is refused by name", (options, message) => {
  expect(() => generateMap(options)).toThrow(message);
});
