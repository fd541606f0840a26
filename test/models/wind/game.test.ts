import {expect, test} from "vitest";
import {AirGrid} from "../../../src/components/models/wind/game/air.js";
import {WIND_JOBS, dependenciesOf, earliestStarts, faultOf} from "../../../src/components/models/wind/game/schedule.js";
import {nearestLayers} from "../../../src/components/models/wind/game/solve.js";
import {WindSystem, sampleMap, windMap} from "../../../src/components/models/wind/index.js";
import {problemOf} from "../../../src/components/models/wind/options.js";
import {squareTerrain} from "../../../src/components/models/wind/terrain.js";
import {expectRefusal, range, sum} from "../../support.js";
import {bump, expectVector} from "./land.js";

const hill = squareTerrain(4000, 64, bump(2700, 2600));
const boxOf = (terrain, options) => problemOf(terrain, {model: "game", speed: 1, from: 0, ...options}).box;

function settled(terrain, options) {
  const air = new AirGrid(boxOf(terrain, {grid: [12, 10, 6]}), terrain, [1, 0.5], options);
  for (let pass = 0; pass < 12_000; pass++) {
    air.updatePressures();
    air.updateVelocities();
  }
  return air;
}

test("scaled-up friction reaches the same wind as the game's own friction does", () => {
  const [accelerated, plain] = [true, false].map((accelerate) => settled(hill, {accelerate}));
  expectVector(accelerated.east, [...plain.east], 1e-5);
});

test("no air is made or lost, even where the ground rises through the sides", () => {
  const air = settled(squareTerrain(4000, 32, (x) => x / 20));
  expect(air.updatePressures()).toBeLessThan(1e-9);
  expect(sum(air.east)).toBeGreaterThan(100);
});

test("the box is 64 by 64 by 16, and a height blends the two layers whose middles are nearest", () => {
  const box = boxOf(squareTerrain(4000, 4, () => 100));
  expect([box.columns, box.rows, box.layers, box.top]).toEqual([64, 64, 16, 400]);
  expect([125, 143.75, 0, 9000].map((height) => nearestLayers(box, height))).toEqual([
    [0, 1, 0.5],
    [1, 2, 0.25],
    [0, 1, 0],
    [15, 15, 0]
  ]);
});

const bounds = [0, 0, 640, 640];
const newSystem = () => new WindSystem({bounds, constantWind: {speed: 4, from: 180}});
const blowing = (speed) => ({at: (x, y, aboveGround) => [speed, aboveGround, 0]});

test("the map holds the constant wind until there is terrain, and is then copied at 25 m every 512 ticks", () => {
  const system = newSystem();
  system.update(null, 0);
  const seen = range(1100).map((tick) => {
    system.update(blowing(tick + 1), tick + 1);
    return sampleMap(system.map, 300, 300);
  });
  expectVector(seen[510], [0, 4], 1e-6);
  expect([seen[511], seen[1022], seen[1023]]).toEqual([
    [512, 25],
    [512, 25],
    [1024, 25]
  ]);
  expect([system.counts.copies, system.map.columns, system.map.rows]).toEqual([2, 64, 64]);
});

test("the editor copies in every frame, but paints a texture only when the map has changed", () => {
  const system = newSystem();
  const textures = [3, 3, 3, -5, -5].map((speed, frame) => {
    system.update(blowing(speed), frame, "editor");
    return system.texture();
  });
  expect(system.counts).toEqual({copies: 5, textures: 2});
  expect(textures[2]).toBe(textures[0]);
  const {data, limit} = textures[4];
  expectVector(
    [data[0], data[1]].map((byte) => limit * (byte / 127.5 - 1)),
    [-5, 25],
    limit / 127
  );
});

test("loading a map of another size resamples it, and renews the texture", () => {
  const system = newSystem();
  const before = system.texture();
  system.load(windMap({at: (x, y) => [x, y, 0]}, {bounds, columns: 256, rows: 256}));
  expectVector(sampleMap(system.map, 123, 456), [123, 456], 1e-3);
  expect([system.map.east.length, system.texture() === before]).toEqual([4096, false]);
});

test("a loaded map does not share its bounds with the caller", () => {
  const system = newSystem();
  const saved = windMap({at: () => [1, 2, 0]}, {bounds});
  system.load(saved);
  saved.bounds[2] *= 2;
  expect(system.map.bounds).toEqual(bounds);
});

test("the scheduler makes each job wait for its writers, and lets readers share", () => {
  const starts = earliestStarts(WIND_JOBS);
  expect(starts).toEqual([0, 2, 6, 8, 8]);
  expect(dependenciesOf(WIND_JOBS).filter((dependency) => faultOf(WIND_JOBS, starts, dependency))).toEqual([]);
  const copyNeedsAir = {first: 1, second: 2, data: "air"};
  expect([0, 1, 5, 6].map((start) => faultOf(WIND_JOBS, starts.with(2, start), copyNeedsAir))).toEqual([
    "stale",
    "race",
    "race",
    null
  ]);
});

test("the next round's copy waits for this round's readers", () => {
  expect(earliestStarts([...WIND_JOBS, ...WIND_JOBS]).slice(5, 8)).toEqual([8, 10, 14]);
  expect(earliestStarts([...WIND_JOBS, WIND_JOBS[2]]).at(-1)).toBe(11);
});

test.each([
  [() => new WindSystem({bounds}), /constantWind is missing/],
  [() => newSystem().update(null, 1.5), /tick is 1.5/],
  [() => newSystem().update(null, 1, "paused"), /phase is "paused"/],
  [() => newSystem().load({...newSystem().map, rows: 3}), /east has 4,096 values; it needs 192/]
])("bad input is refused by name: %#", expectRefusal);
