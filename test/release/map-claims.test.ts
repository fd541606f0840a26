// What the chapters on maps and the island say will happen.
import {expect, test} from "vitest";
import {surveyWith} from "../../src/components/figures/island/survey.js";
import {islandWith} from "../../src/components/figures/island/settings.js";
import {rivalDuals} from "../../src/components/figures/maps/jobs.js";
import {Dataflow} from "../../src/components/models/island/dataflow.js";
import {generateMap} from "../../src/components/models/map/index.js";
import {finish} from "../../src/components/models/progress.js";

/** For the Voronoi, centroid and incenter duals, summed over some seeds. */
function faultsOn(sampling, seeds) {
  const runs = seeds.map((seed) => finish(rivalDuals({seed, cells: 2000, sampling})));
  const totals = (fault) => [0, 1, 2].map((dual) => runs.reduce((sum, run) => sum + run[dual].faults[fault].length, 0));
  return {rivers: totals("shortRivers"), roads: totals("strayRoads")};
}

test("on even points only Voronoi cells have short rivers and stray roads", () => {
  const {rivers, roads} = faultsOn("poisson", [6, 7]);
  expect(Math.min(rivers[0], roads[0])).toBeGreaterThan(5);
  expect([...rivers.slice(1), ...roads.slice(1)]).toEqual([0, 0, 0, 0]);
});

test("on uniform points centroid roads stray now and then, and incenters trade that for short rivers", () => {
  const {rivers, roads} = faultsOn("uniform", [6, 7, 8, 9]);
  expect(roads[0]).toBeGreaterThan(5 * roads[1]);
  expect(roads[1]).toBeGreaterThan(0);
  expect(roads[2]).toBe(0);
  expect(rivers[2]).toBeGreaterThan(rivers[1]);
});

test("rivers take the same turns under every dual", () => {
  const [voronoi, incenter] = ["circumcenter", "incenter"].map((center) => generateMap({seed: 6, cells: 2000, center}));
  expect(voronoi.downstream).toEqual(incenter.downstream);
});

test("erosion shrinks the lakes", () => {
  const lakes = (erosion) =>
    generateMap({seed: 6, erosion, towns: 0}).biomes.filter((biome) => biome === "lake").length;
  expect(lakes(2)).toBeLessThan(0.7 * lakes(0));
});

test("the first island has forest to windward and desert in the lee, and a faster wind brings more rain", () => {
  const {outlooks} = surveyWith(new Dataflow(), islandWith({}, {}, {speed: 16}), ["biomes"]);
  const {points, biomes} = outlooks[0].sheet;
  const westShare = (kinds) => {
    const sites = [...biomes.keys()].filter((site) => kinds.includes(biomes[site]));
    return sites.filter((site) => points[2 * site] < 5120).length / sites.length;
  };
  expect(westShare(["forest", "rainforest"])).toBeGreaterThan(0.7);
  expect(westShare(["desert"])).toBeLessThan(0.1);
  expect(outlooks[1].discharge).toBeGreaterThan(1.3 * outlooks[0].discharge);
});

test("of the three wind models, the game brings the least rain", () => {
  const flow = new Dataflow();
  const [game, ...others] = ["game", "boundaryLayer", "massConsistent"].map(
    (model) => surveyWith(flow, islandWith({}, {model}), ["biomes"]).outlooks[0].discharge
  );
  expect(game).toBeLessThan(Math.min(...others));
});
