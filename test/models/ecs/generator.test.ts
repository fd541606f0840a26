import {describe, expect, test} from "vitest";
import {ADVICE} from "../../../src/components/models/ecs/voronoi/schema.js";
import {centroidsOf} from "../../../src/components/models/ecs/voronoi/centroids.js";
import {MapGenerator} from "../../../src/components/models/ecs/voronoi/generator.js";
import {dualMesh} from "../../../src/components/models/mesh/index.js";
import {uniformPoints} from "../../../src/components/models/mesh/sampling/uniform.js";
import {relaxation} from "../../../src/components/models/relax/index.js";
import {expectRefusal, range, someOf, sum} from "../../support.js";

const bounds = [0, 0, 100, 100];
const NAMES = Object.keys(ADVICE);
const pointsOf = (count, seed = 1) => uniformPoints(count, {bounds, seed});
const elsewhere = async (polygons) => centroidsOf(structuredClone(polygons));

function relaxed(points, steps) {
  const run = relaxation(points, {bounds});
  for (let step = 0; step < steps; step++) run.step();
  return run.points;
}

function expectMap(generator, map, points, steps) {
  const expected = relaxed(points, steps);
  expect(Math.max(0, ...generator.pointsOf(map).map((value, i) => Math.abs(value - expected[i])))).toBeLessThan(1e-9);
  expect(
    generator.context.views
      .get(map)
      .map(({site}) => site)
      .sort((a, b) => a - b)
  ).toEqual(range(points.length / 2));
}

test("every combination of the advice gives the map of cellwork/relax, with one view for each cell", async () => {
  const points = pointsOf(150);
  // Multiplying by an odd number shuffles the combinations, so that the first few are varied.
  const combinations = Array.from({length: 2 ** NAMES.length}, (_, i) => (37 * i) % 2 ** NAMES.length);
  for (const bits of someOf(combinations, 8)) {
    const generator = new MapGenerator(
      bounds,
      Object.fromEntries(NAMES.map((name, i) => [name, Boolean((bits >> i) & 1)])),
      elsewhere
    );
    generator.generate(points, 2);
    await generator.finish();
    for (let stage = 0; stage < 8; stage++) await generator.step();
    expectMap(generator, 0, points, 2);
  }
});

test.each([{}, {queries: true}, {tags: true, queries: true, bulk: true, scratch: true}, {later: true, queries: true}])(
  "with %j, maps started at any stage are in flight together",
  async (advice) => {
    for (let delay = 0; delay < 6; delay++) {
      const generator = new MapGenerator(bounds, advice);
      const maps = [
        [pointsOf(90, 1), 3],
        [pointsOf(40, 2), 0],
        [Float64Array.of(5, 5, 5, 5, 70, 20), 2],
        [pointsOf(100, 3), 1]
      ];
      for (const [points, steps] of maps) {
        generator.generate(points, steps);
        for (let stage = 0; stage < delay; stage++) await generator.step();
      }
      await generator.finish();
      maps.forEach(([points, steps], map) => expectMap(generator, map, points, steps));
    }
  }
);

test("Generate only creates entities, and a singleton allows one map at a time", async () => {
  const generator = new MapGenerator(bounds, {singleton: true});
  generator.generate(pointsOf(20), 1);
  expect([generator.context.store.count({}), generator.context.views.get(0)]).toEqual([20, []]);
  await expectRefusal(() => generator.generate(pointsOf(20), 1), /one map only/);
  await generator.finish();
  generator.generate(pointsOf(30, 2), 2);
  await generator.finish();
  expectMap(generator, 0, pointsOf(20), 1);
  expectMap(generator, 1, pointsOf(30, 2), 2);
});

describe("the counts, worked out by hand for 40 points relaxed twice", () => {
  const [N, RELAXATIONS, DIAGRAMS] = [40, 2, 3];
  // Bytes in a row: a handle, then each component.
  const [H, P, O, R, E] = [8, 16, 8, 4, 8 + 12 * 16];
  const [SEED, SITE, CELL] = [H + P + O + R, H + P + O + R + E, H + P + O + E];
  // Emptying a chunk from the front fills the first half of the holes; after that each row that goes is the last.
  const emptying = (rowBytes) => (N / 2) * rowBytes;
  // An entity that is built up a component at a time carries what it has so far, and always leaves an empty chunk.
  const building = (...parts) => N * sum(parts.map((_, i) => H + sum(parts.slice(0, i))));

  async function countsWith(advice) {
    const generator = new MapGenerator(bounds, advice, elsewhere);
    generator.generate(pointsOf(N), RELAXATIONS);
    await generator.finish();
    return {...generator.context.store.counters, frames: generator.frames, bytesSent: generator.context.bytesSent};
  }

  const creation = {moves: N * (3 + 4 * DIAGRAMS), bytes: building(P, O, R) + DIAGRAMS * building(P, O, R, E)};
  // Edges go twice, the countdown goes once, and the tag comes once.
  const changes = {moves: N * (RELAXATIONS + 2), bytes: N * (RELAXATIONS * SEED + 2 * CELL)};
  const holes = DIAGRAMS * emptying(SEED) + (RELAXATIONS + 1) * emptying(SITE) + emptying(CELL);
  const first = {moves: creation.moves + changes.moves, bytesCopied: creation.bytes + changes.bytes + holes};
  // Each diagram gathers a position, an origin and a countdown; each relaxation, a position and a countdown.
  const gathered = N * (DIAGRAMS * 5 + RELAXATIONS * 3);
  const singlyLookedUp = N * (DIAGRAMS * 3 + RELAXATIONS * 4);
  const lookups = singlyLookedUp + N * (3 + DIAGRAMS * 4 + RELAXATIONS + 2);
  const FIRST = {
    ...first,
    lookups,
    searches: 1 + DIAGRAMS,
    bytesAllocated: 8 * gathered,
    commands: N * (DIAGRAMS + RELAXATIONS + 1),
    frames: DIAGRAMS
  };

  test.each([
    ["none", FIRST],
    ["scratch", {...FIRST, bytesAllocated: 8 * N * 5}],
    ["cached", {...FIRST, searches: 2}],
    ["final", {...FIRST, moves: changes.moves, bytesCopied: changes.bytes + holes}],
    [
      "bulk",
      {
        ...FIRST,
        lookups: lookups - singlyLookedUp,
        bytesCopied: first.bytesCopied + N * (DIAGRAMS * (P + O + R) + RELAXATIONS * 2 * (P + R))
      }
    ],
    [
      "singleton",
      {
        moves: N * (2 + 3 * DIAGRAMS + RELAXATIONS + 1),
        bytesCopied:
          building(P, O) +
          DIAGRAMS * (building(P, O, E) + emptying(SEED - R)) +
          RELAXATIONS * (N * (SEED - R) + emptying(CELL)) +
          N * CELL +
          emptying(CELL)
      }
    ],
    // One tag goes for each diagram and comes for each relaxation; at the end another goes and another comes.
    [
      "tags",
      {
        created: N,
        moves: N * (6 + DIAGRAMS + RELAXATIONS + 2),
        bytesCopied: building(P, O, R, E, 0, 0) + (DIAGRAMS + RELAXATIONS + 2) * (N * SITE + emptying(SITE))
      }
    ],
    [
      "queries",
      {
        moves: first.moves - N,
        fills: 0,
        relabels: 1,
        commands: DIAGRAMS + RELAXATIONS + 1,
        bytesCopied: creation.bytes + changes.bytes - N * CELL
      }
    ],
    ["later", {...FIRST, frames: DIAGRAMS + 1}],
    ["inline", {...FIRST, bytesSent: 0}],
    ["final tags queries", {moves: 0, bytesCopied: 0, relabels: DIAGRAMS + RELAXATIONS + 2}]
  ])("with %s", async (names, expected) => {
    expect(await countsWith(Object.fromEntries(names.split(" ").map((name) => [name, true])))).toMatchObject(expected);
  });

  test("a worker is sent each site, corner and end, and sends back each centroid", async () => {
    const numbers = range(RELAXATIONS).map((steps) => {
      const mesh = dualMesh(relaxed(pointsOf(N), steps), {bounds});
      return sum(range(N).map((site) => mesh.polygon(site).length));
    });
    expect((await countsWith({})).bytesSent).toBe(8 * sum(numbers) + RELAXATIONS * N * (16 + 4 + 16));
  });
});
