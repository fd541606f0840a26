import {expect, test} from "vitest";
import {Dataflow} from "../../../src/components/models/island/dataflow.js";
import {Drift, SECONDS_A_STEP} from "../../../src/components/models/island/drift.js";
import {growIsland} from "../../../src/components/models/island/island.js";
import {rainBySide} from "../../../src/components/models/island/rain.js";
import {MAP_BOUNDS} from "../../../src/components/models/map/lattice.js";
import {windMap} from "../../../src/components/models/wind/index.js";
import {memoize, someOf} from "../../support.js";

const breeze = (changes) => ({speed: 8, from: 270, model: "boundaryLayer", ...changes});
const settings = (changes) => ({seed: 1, cells: 1500, land: 0.4, dabs: [], winds: [breeze()], ...changes});
const grow = (changes) => growIsland(new Dataflow(), settings(changes));
const heap = (count, x, y, sign = 1) => Array.from({length: count}, () => [x, y, sign]).flat();

const CASES = {
  ...Object.fromEntries(someOf([2, 3, 4]).map((seed) => [`seed ${seed}`, {seed, winds: [breeze({from: 67 * seed})]}])),
  "a gale": {winds: [breeze({speed: 25})]},
  "a dead calm": {winds: [breeze({speed: 0})]},
  "a dead calm in the other models": {winds: ["game", "massConsistent"].map((model) => breeze({speed: 0, model}))},
  "the other models": {winds: ["game", "massConsistent"].map((model) => breeze({model}))},
  "all sea": {land: 0},
  "all land": {land: 1},
  "a spire and a pit": {dabs: [...heap(200, 300, 500), ...heap(60, 650, 500, -1)]},
  "a wall on the border": {land: 0, dabs: heap(20, 0, 500)}
};

test.each(Object.entries(CASES))("the water budget balances, and no river climbs: %s", (_, changes) => {
  const {terrain, climates} = grow(changes);
  const {downstream, heights} = terrain.drainage;
  expect([...downstream].filter((below, corner) => below !== -1 && !(heights[below] <= heights[corner]))).toEqual([]);
  for (const {weather, rivers} of climates) {
    const {blownIn, evaporated, blownOut, aloft, onSea} = weather.budget;
    const discharge = rivers.flows.reduce((sum, flow, corner) => sum + (downstream[corner] === -1 ? flow : 0), 0);
    expect((blownOut + aloft + onSea + discharge) / (blownIn + evaporated)).toBeCloseTo(1, 6);
    expect(weather.rain.every((depth) => depth >= 0 && depth < Infinity)).toBe(true);
  }
});

test.each([
  ...someOf([
    [6, 270, "boundaryLayer"],
    [1, 270, "boundaryLayer"],
    [2, 0, "boundaryLayer"],
    [3, 135, "boundaryLayer"]
  ]),
  [6, 270, "massConsistent"],
  [6, 270, "game"]
])("reversing the wind moves the rain shadow to the other side: seed %i, from %i°, %s", (seed, from, model) => {
  const {lattice, terrain, climates} = grow({
    seed,
    winds: [from, (from + 180) % 360].map((from) => breeze({from, model}))
  });
  const [[near, far], [nearAfter, farAfter]] = climates.map(({weather}) =>
    rainBySide(lattice, terrain, weather.rain, from)
  );
  expect(near / far).toBeGreaterThan(1.3);
  expect(farAfter / nearAfter).toBeGreaterThan(1.3);
});

test("a westerly wets the west of a painted hill, and a calm leaves it dry", () => {
  const {lattice, terrain, climates} = grow({land: 0, dabs: heap(10, 500, 500), winds: [breeze(), breeze({speed: 0})]});
  const [west, top, east] = [4600, 5120, 5750].map((x) => lattice.mesh.find(x, 5120));
  expect(terrain.heights[top]).toBeGreaterThan(500);
  const [windy, calm] = climates.map(({weather}) => weather.rain);
  expect(windy[west]).toBeGreaterThan(2 * windy[east]);
  expect([calm[west], calm[east], climates[1].rivers.edges]).toEqual([0, 0, []]);
  expect(calm[0]).toBeGreaterThan(0);
});

test("only the stages below a change run again, and they give what a fresh start gives", () => {
  const flow = new Dataflow();
  const freshCover = memoize((changes) => grow(changes).climates[0].cover);
  const rerun = (changes) => {
    const island = growIsland(flow, settings(changes));
    expect(island.climates[0].cover).toEqual(freshCover(changes));
    return flow.takeSteps().flatMap(({name, fresh, reads}) => (fresh && reads.length > 0 ? name : []));
  };
  const weather = ["wind", "rain", "rivers", "biomes"];
  const winds = [breeze({from: 10})];
  expect(rerun({})).toEqual(["mesh", "ground", "terrain", ...weather]);
  expect(rerun({})).toEqual([]);
  expect(rerun({winds})).toEqual(weather);
  expect(rerun({winds, dabs: [500, 500, 1]})).toEqual(["terrain", ...weather]);
  expect(rerun({winds, land: 0.5})).toEqual(["ground", "terrain", ...weather]);
  expect(rerun({winds: [...winds, breeze()], land: 0.5})).toEqual(weather.map((name) => `${name}′`));
});

test("an even wind carries particle life along without changing it", async () => {
  const [still, blown] = await Promise.all([Drift.start(60, 1), Drift.start(60, 1)]);
  const wind = windMap({at: () => [10, -5, 0]}, {bounds: MAP_BOUNDS});
  for (let step = 0; step < 5; step++) await Promise.all([still.step(), blown.step(wind)]);
  const [before, after] = [still.read().positions, blown.read().positions];
  after.forEach((value, i) => {
    const excess = value - before[i] - 5 * SECONDS_A_STEP * (i % 2 ? -5 : 10);
    expect(excess - 10_240 * Math.round(excess / 10_240)).toBeCloseTo(0, 1);
  });
});
