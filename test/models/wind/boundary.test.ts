import {expect, test} from "vitest";
import {shadowsOf, shelterFactor} from "../../../src/components/models/wind/boundary/shelter.js";
import {solveWind} from "../../../src/components/models/wind/index.js";
import {landscape} from "../../../src/components/models/wind/landscapes.js";
import {squareTerrain} from "../../../src/components/models/wind/terrain.js";
import {expectVector, terrainOf} from "./land.js";

const PLAIN = {speed: 1, from: 270, profile: "uniform", shelter: false};

test.each([0, 10, 33, 150])("%d m over an egg-box of waves, the wind is that of linear potential flow", (height) => {
  const [kx, ky] = [(2 * Math.PI) / 1000, (2 * Math.PI) / 2000];
  const k = Math.hypot(kx, ky);
  const land = terrainOf(
    {columns: 256, rows: 128, cellSize: 15.625, west: 0, south: 0},
    (x, y) => 5 * Math.cos(kx * x) * Math.cos(ky * y)
  );
  const [x, y, strength] = [1340, 770, 5 * Math.exp(-k * height)];
  const [east, north, up] = solveWind(land, PLAIN).at(x, y, height);
  const change = [
    (kx * kx * Math.cos(kx * x) * Math.cos(ky * y)) / k,
    (-kx * ky * Math.sin(kx * x) * Math.sin(ky * y)) / k
  ];
  expectVector(
    [east - 1, north],
    change.map((part) => strength * part),
    0.02 * strength * k
  );
  expect(up / (-strength * kx * Math.sin(kx * x) * Math.cos(ky * y))).toBeCloseTo(1, 1);
});

test("on the crest of the witch of Agnesi, a uniform wind gains the ridge's height over its half-width", () => {
  const ridge = terrainOf(
    {columns: 1024, rows: 1, cellSize: 20, west: 0, south: 0},
    (x) => 30 / (1 + ((x - 10_240) / 300) ** 2)
  );
  expect(solveWind(ridge, {...PLAIN, grid: [1024, 2, 2]}).at(10_240, 10, 0)[0]).toBeCloseTo(1.1, 2);
  expectVector(solveWind(ridge, {...PLAIN, from: 180, grid: [1024, 2, 2]}).at(10_240, 10, 0), [0, 1, 0], 1e-6);
});

test("over a gentle hill in a uniform wind, the two physical models agree", () => {
  const hill = landscape("hill", {summit: 25});
  const [theory, balanced] = ["boundaryLayer", "massConsistent"].map((model) =>
    solveWind(hill, {...PLAIN, from: 230, model})
  );
  for (const place of [
    [2000, 2000, 20],
    [1500, 2100, 60],
    [2300, 2500, 40]
  ])
    expectVector(theory.at(...place), balanced.at(...place), 0.003);
  expect(Math.hypot(...theory.at(2000, 2000, 20))).toBeGreaterThan(1.03);
});

test.each([0, 90, 180, 270, 225])(
  "a wall casts a shadow that falls at 8° in a wind from %d°, from beyond the bounds too",
  (from) => {
    const toward = [-Math.sin((from * Math.PI) / 180), -Math.cos((from * Math.PI) / 180)];
    const ahead = (x, y) => (x - 1000) * toward[0] + (y - 1000) * toward[1];
    const wall = squareTerrain(2000, 400, (x, y) => (Math.abs(ahead(x, y) + 500) < 100 ? 100 : 0));
    const shadowAt = shadowsOf(wall, {bounds: [800, 800, 1200, 1200], columns: 64, rows: 64}, toward);
    expect(Math.abs(shadowAt(1000, 1000)[0] - (100 - 400 * Math.tan((8 * Math.PI) / 180)))).toBeLessThan(1.5);
    expect(
      shadowsOf(
        wall,
        {bounds: [800, 800, 1200, 1200], columns: 64, rows: 64},
        toward.map((part) => -part)
      )(1000, 1000)[0]
    ).toBe(0);
  }
);

test("20 m of shadow halve the wind at 10 m, and the shelter fades with height", () => {
  expect([shelterFactor(0, 10), shelterFactor(20, 2), shelterFactor(20, 10)]).toEqual([1, 0.5, 0.5]);
  expect(shelterFactor(20, 30)).toBeGreaterThan(0.7);
  expect(shelterFactor(20, 80)).toBeCloseTo(1, 3);
});

test("a mountain at most doubles the wind, and its shelter weakens with distance", () => {
  const field = solveWind(landscape("ridge", {summit: 1500, size: 12_000}), {speed: 1, from: 270});
  expect(field.at(6000, 6000, 10)[0]).toBeCloseTo(2, 5);
  const wall = squareTerrain(4000, 200, (x) => (Math.abs(x - 500) < 100 ? 600 : 0));
  const shadowAt = shadowsOf(wall, {bounds: [0, 0, 4000, 4000], columns: 200, rows: 200}, [1, 0]);
  expectVector(
    [800, 1200, 3600].map((x) => shadowAt(x, 2000)[1]),
    [1, 0.25, 0.01],
    0.02
  );
  expect(field.at(11_000, 6000, 10)[0]).toBeGreaterThan(0.5);
});

test("only steep land earns a warning", () => {
  const [gentle, steep] = [150, 300].map(
    (summit) => solveWind(landscape("hill", {summit}), {speed: 5, from: 0}).warnings
  );
  expect([gentle, steep]).toEqual([[], [expect.stringMatching(/above about 0.3\. Here \d+% .* up to 0\.46/)]]);
});
