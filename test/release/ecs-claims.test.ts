// What the chapters on entities and agents say, checked against what their figures run.
import {expect, test} from "vitest";
import {measureCosts} from "../../src/components/figures/agents/costs.js";
import {followMessage} from "../../src/components/figures/agents/message.js";
import {riding} from "../../src/components/figures/agents/games.js";
import {fourCases} from "../../src/components/figures/ecs/cases.js";
import {sampleCells, storeCells} from "../../src/components/figures/ecs/layout.js";
import {movesOf} from "../../src/components/figures/ecs/pipeline-pictures.js";
import {pipeline} from "../../src/components/figures/ecs/pipeline.js";
import {UNIT_SQUARE} from "../../src/components/subjects/geometry.js";
import {RIDING} from "../../src/components/models/agents/linkers.js";
import {MapGenerator} from "../../src/components/models/ecs/voronoi/generator.js";
import {uniformPoints} from "../../src/components/models/mesh/sampling/uniform.js";

const COURIERS = ["entities", "attached", "dataflow"];

test("without edges the cells fit one chunk, and a tag takes no room", () => {
  const usage = (edges, tagged) => storeCells(sampleCells(300), {edges, tagged, capacity: 12});
  expect(usage(false, false).chunks).toBe(1);
  expect(usage(true, true).wastedBytes).toBe(usage(true, false).wastedBytes);
});

test("one by one a tag costs what data does, and only a tag on a whole query is free", () => {
  const [data, allData, tag, allTags] = fourCases(180, 180).map(({counters}) => counters);
  expect(tag.bytesCopied).toBe(data.bytesCopied);
  expect([allData.moves, allData.fills, allTags.bytesCopied]).toEqual([180, 0, 0]);
});

test("the pipeline's arrows follow the entities, and seed points linger until the sync point", async () => {
  const run = pipeline(1);
  const traffic = [];
  for (let stage = 0; stage < 4; stage++) traffic.push(movesOf((await run.step(), run.read())));
  expect(traffic).toEqual([
    [{from: -1, to: 1, count: 80}],
    [],
    [],
    [
      {from: 0, to: -1, count: 80},
      {from: 1, to: 0, count: 80}
    ]
  ]);
});

test("tags alone copy more, whole queries alone a little less, and both together far less", async () => {
  const copied = async (advice) => {
    const generator = new MapGenerator(UNIT_SQUARE, advice);
    generator.generate(uniformPoints(1000, {bounds: UNIT_SQUARE, seed: 1}), 3);
    await generator.finish();
    return generator.context.store.counters.bytesCopied;
  };
  const first = await copied({});
  const shares = [
    await copied({tags: true}),
    await copied({queries: true}),
    await copied({tags: true, queries: true})
  ].map((bytes) => bytes / first);
  expect([shares[0] > 1.3, shares[1] > 0.4 && shares[1] < 0.6, shares[2] < 0.35]).toEqual([true, true, true]);
});

test("a message takes two frames as an entity, one attached, and none by dataflow", () => {
  expect(COURIERS.map((courier) => (followMessage(courier).length - 1) / 4)).toEqual([2, 1, 0]);
  expect(COURIERS.map((courier) => measureCosts(courier, 0).delay)).toEqual([2, 1, 0]);
});

test("each kind of message entity takes a chunk, attached ones take more, and dataflow neither wastes nor polls", () => {
  const [few, many] = [0, 20].map((types) => COURIERS.map((courier) => measureCosts(courier, types)));
  const [entities, attached, dataflow] = many.map(({chunks}, side) => chunks - few[side].chunks);
  expect(entities).toBeGreaterThan(18);
  expect(attached).toBeGreaterThan(entities);
  expect(dataflow).toBe(0);
  expect(many[2].polls).toBeLessThan(0.05 * many[0].polls);
});

test("the answer's riders never get off", () => {
  const tree = RIDING.tree.replace(/action \[RideFar\]\s*action \[Dismount\]/, "repeat { action [RideFar] }");
  const run = riding({seed: 2, riders: 6, mounts: 6})({tree});
  const mounted = Array.from(
    {length: 900},
    () => (run.step(), run.read().actors.filter((actor) => actor.mounted).length)
  );
  expect(mounted).toEqual(mounted.toSorted());
  expect(mounted.at(-1)).toBeGreaterThan(2);
});
