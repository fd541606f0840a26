import {expect, test} from "vitest";
import {generateMap, mapStages, mapTerrain} from "../../../src/components/models/map/index.js";
import {squareTerrain} from "../../../src/components/models/wind/terrain.js";

const {lattice, ground, water, rain, rivers, cover, settlement, map} = mapStages;
const finished = (draft) => map(settlement(cover(rivers(rain(water(draft))))));
const biomeAt = ({mesh, biomes}, x, y) => biomes[mesh.find(10_240 * x, 10_240 * y)];
const isLand = (biome) => biome !== "sea" && biome !== "lake";

test("a coast is fitted into the map without stretching, and its hole is a lake", () => {
  const coast = {
    type: "Polygon",
    coordinates: [
      [
        [500, -7],
        [520, -7],
        [520, 3],
        [500, 3],
        [500, -7]
      ],
      [
        [504, -3],
        [506, -3],
        [506, -1],
        [504, -1],
        [504, -3]
      ]
    ]
  };
  const island = generateMap({cells: 4000, coast});
  // With its margins, 22.4 units span the map.
  const misplaced = island.biomes.flatMap((biome, site) => {
    const [x, y] = [0, 1].map((axis) => (island.mesh.points[2 * site + axis] / 10_240 - 0.5) * 22.4);
    const isOffshore = Math.abs(x) > 10 || Math.abs(y) > 5;
    const isInHole = Math.abs(x + 5) < 1 && Math.abs(y) < 1;
    const isRight = isInHole ? biome === "lake" : (biome === "sea") === isOffshore;
    return isRight ? [] : `${biome} at ${x}, ${y}`;
  });
  expect(misplaced).toEqual([]);
  expect(island.biomes.filter((biome) => biome === "lake").length).toBeLessThan(80);
  expect(Math.max(...island.heights)).toBeCloseTo(900);
  expect(island.rivers.length).toBeGreaterThan(0);
  expect(island.towns).toHaveLength(8);
});

test("a coast too thin to hold a site gives an empty sea", () => {
  const sea = generateMap({cells: 100, coast: [[0, 0, 100, 7, 100, 7.001]]});
  expect(new Set(sea.biomes)).toEqual(new Set(["sea"]));
  expect(sea.heights.every(Number.isFinite)).toBe(true);
});

test("a heightmap keeps its metres and its north, unless it is too high", () => {
  const cone = (summit) =>
    squareTerrain(100, 50, (x, y) => Math.max(0, summit * (1 - Math.hypot(x - 70, y - 70) / 25)));
  const [low, high] = [200, 4000].map((summit) => generateMap({cells: 4000, heightmap: cone(summit)}));
  expect([biomeAt(low, 0.7, 0.7), biomeAt(low, 0.7, 0.3), biomeAt(low, 0.3, 0.7)].map(isLand)).toEqual([
    true,
    false,
    false
  ]);
  const site = low.mesh.find(0.6 * 10_240, 0.7 * 10_240);
  const away = Math.hypot(low.mesh.points[2 * site] / 102.4 - 70, low.mesh.points[2 * site + 1] / 102.4 - 70);
  expect(low.heights[site]).toBeCloseTo(200 * (1 - away / 25), 0);
  expect(Math.max(...high.heights)).toBeCloseTo(900);
});

test("a map's own terrain gives much the same island", () => {
  const first = generateMap({seed: 6, cells: 3000});
  const again = generateMap({seed: 6, cells: 3000, heightmap: mapTerrain(first, {across: 256})});
  const errors = first.heights.map((height, site) => Math.abs(Math.max(0, height) - Math.max(0, again.heights[site])));
  expect(errors.reduce((sum, error) => sum + error) / 3000).toBeLessThan(5);
});

test("a bad coast or heightmap is refused by name", () => {
  expect(() => generateMap({coast: [[0, 0, 1, 1]]})).toThrow("generateMap: coast[0] is [0, 0, 1, 1]; a ring needs");
  expect(() => generateMap({heightmap: "hills.png"})).toThrow('heightmap is "hills.png"');
  expect(() => generateMap({coast: [], heightmap: {}})).toThrow("leave out coast");
});

test("the stages give what generateMap does", () => {
  const options = {seed: 3, cells: 800, land: 0.5, rain: 1800, towns: 4};
  const [staged, whole] = [finished(ground(lattice(options))), generateMap(options)];
  expect({...staged, mesh: staged.mesh.corners}).toEqual({...whole, mesh: whole.mesh.corners});
});

test("a stage takes the caller's own layer, and says what is missing", () => {
  const draft = lattice({cells: 800});
  const slope = Array.from({length: 800}, (_, site) => draft.lattice.mesh.points[2 * site] / 20 - 250);
  const shore = finished({...draft, ground: slope});
  expect([biomeAt(shore, 0.2, 0.5), biomeAt(shore, 0.8, 0.5)].map(isLand)).toEqual([false, true]);
  expect(() => water(draft)).toThrow("mapStages.water: draft has no ground; run the earlier stages first");
  expect(() => water({...draft, ground: [1, 2]})).toThrow("ground has 2 values; it needs 800");
});
