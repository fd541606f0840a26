// Mistakes that are easy to make, and must do no harm.
import {afterEach, expect, test, vi} from "vitest";
import {readPoints, writeCells} from "../../src/components/formats/index.js";
import {Commands, Store, component, createWith, tag} from "../../src/components/models/ecs/index.js";
import {generateMap} from "../../src/components/models/map/index.js";
import {dualMesh, hodgeWeights, scatterPoints} from "../../src/components/models/mesh/index.js";
import {sampleMap, solveWind} from "../../src/components/models/wind/index.js";
import {squareTerrain} from "../../src/components/models/wind/terrain.js";

const bounds = [0, 0, 1, 1];
afterEach(() => vi.restoreAllMocks());

async function warningsOf(call) {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  await call();
  return warn.mock.calls.flat();
}

const csv = new TextEncoder().encode("x,y\n1,2\n3,5\n");
test.each([
  ["dualMesh", "centre", "center", (extra) => dualMesh([0.5, 0.5], {bounds, ...extra})],
  ["scatterPoints", "Seed", "seed", (extra) => scatterPoints(3, {bounds, ...extra})],
  ["generateMap", "heightMap", "heightmap", (extra) => generateMap({cells: 100, ...extra})],
  [
    "solveWind",
    "rougness",
    "roughness",
    (extra) =>
      solveWind(
        squareTerrain(800, 8, () => 0),
        {speed: 5, from: 0, ...extra}
      )
  ],
  ["readPoints", "delimeter", "delimiter", (extra) => readPoints(csv, "a.csv", extra)],
  [
    "writeCells",
    "centr",
    "center",
    async (extra) => writeCells(await readPoints(csv, "a.csv"), {format: "csv", ...extra})
  ]
])("%s names the unknown option %s once, and nothing else", async (name, typed, nearest, call) => {
  const warnings = await warningsOf(async () => {
    for (const extra of [{}, {[typed]: 1}, {[typed]: 2}]) await call(extra);
  });
  expect(warnings).toEqual([`${name}: "${typed}" is not an option, and is ignored; the nearest is "${nearest}"`]);
});

test("a list of entities is refused, and not mistaken for an empty query, which would match everything", () => {
  const [store, Size, Marked] = [new Store(), component("Size", ["x"]), tag("Marked")];
  const entities = [1, 2, 3].map((x) => createWith(store, [Size, {x}]));
  for (const list of [[], entities, new Set(entities), new Map(), new Float64Array(0), Promise.resolve()]) {
    expect(() => store.destroy(list)).toThrow("use one entity at a time");
    expect(() => store.add(list, Marked)).toThrow("use one entity at a time");
    expect(() => store.remove(list, Size)).toThrow("use one entity at a time");
    expect(() => new Commands(store).destroy(list)).toThrow("use one entity at a time");
  }
  expect(store.count({all: [Size], none: [Marked]})).toBe(3);
});

test("other slips say what was wrong", () => {
  const [store, Size] = [new Store(), component("Size", ["x"])];
  const slips = [
    [() => createWith(store, tag("Enemy")), "createWith: a part is an object; use a list"],
    [() => store.copyOut({all: [Size]}, Size, []), "into is []; use a Float64Array"],
    [() => store.scratch(-1), "length is -1; use a whole number"],
    [() => sampleMap({}, 0, 0), "sampleMap: bounds is missing"]
  ];
  for (const [slip, words] of slips)
    expect(slip).toThrow(expect.objectContaining({name: "InputError", message: expect.stringContaining(words)}));
});

test.each([0.03, 0.001])("Hodge weights keep the cells of a cluster %f wide, and still bring corners in", (width) => {
  const points = scatterPoints(500, {bounds}).map((value, i) => 0.5 + (value - 0.5) * (i < 900 ? width : 1));
  const mesh = dualMesh(points, {bounds, weights: hodgeWeights(points, {bounds})});
  for (let site = 0; site < 500; site++) expect(mesh.find(points[2 * site], points[2 * site + 1])).toBe(site);
  const medianStray = (dual) => {
    const centroids = dual.withCenter("centroid").corners;
    return dual.corners.map((value, i) => Math.abs(value - centroids[i])).sort()[centroids.length >> 1];
  };
  expect(medianStray(mesh)).toBeLessThan(0.95 * medianStray(dualMesh(points, {bounds})));
});
