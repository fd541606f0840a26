import {expect, onTestFinished, test, vi} from "vitest";
import {COVERS} from "../../src/components/figures/eddies/scenarios.js";
import {coast, ridge} from "../../src/components/figures/eddies/sides.js";
import {islandDownloads, islandWith} from "../../src/components/figures/island/index.js";
import {survey} from "../../src/components/figures/island/jobs.js";
import {twinWorlds, twoDrops} from "../../src/components/figures/life/jobs.js";
import {standardScene} from "../../src/components/models/life/baseline.js";
import {createLife} from "../../src/components/models/life/life.js";
import {finish} from "../../src/components/models/progress.js";

test.each([
  ["twinWorlds", () => twinWorlds({count: 20, seed: 1, difference: "nudge"})({attraction: [0.5], friction: 25})],
  ["twoDrops", () => twoDrops(1)({dt: 16, friction: 25})]
])("%s frees both its engines when another run takes its place", async (_, start) => {
  const life = await createLife(standardScene(300), {engine: "grid"});
  life.dispose();
  const run = await start();
  const dispose = vi.spyOn(Object.getPrototypeOf(life), "dispose");
  onTestFinished(() => dispose.mockRestore());
  run.dispose?.();
  expect(new Set(dispose.mock.contexts).size).toBe(2);
});

test("the island's table of cells names the columns of a third pane", async () => {
  const [, cells] = islandDownloads(survey(islandWith({cells: 1000}, {}), ["biomes", "rain", "vapor"]));
  const [header] = String(await cells.make(undefined!)).split(/\r?\n/);
  expect(header).toMatch(/rain_mm_a,biome_a,rain_mm_b,biome_b,rain_mm_c,biome_c$/);
});

test("the eddies' side views open with no warning, and linear theory warns of a steep ridge", () => {
  const openings = [
    ridge("boundaryLayer", {summit: 60, roughness: COVERS.grass}),
    ridge("momentum", {summit: 60, roughness: COVERS.grass}),
    ridge("momentum", {summit: 160}),
    coast({upwind: COVERS.sea, downwind: COVERS.forest})
  ];
  expect(openings.flatMap((job) => finish(job).warnings)).toEqual([]);
  expect(finish(ridge("boundaryLayer", {summit: 160})).warnings).toEqual([
    expect.stringMatching(/^Linear theory fails/)
  ]);
});
