// What holds for every model.
import {describe, expect, test} from "vitest";
import {windVector} from "../../../src/components/models/wind/compass.js";
import {solveWind, solveWindInSteps} from "../../../src/components/models/wind/index.js";
import {MODELS} from "../../../src/components/models/wind/options.js";
import {adviceFor} from "../../../src/components/models/wind/slopes.js";
import {coarsened, heightAt, squareTerrain} from "../../../src/components/models/wind/terrain.js";
import {tiltOf} from "../../../src/components/models/wind/tilt.js";
import {expectRefusal, memoize, range} from "../../support.js";
import {bump, expectVector, terrainOf} from "./land.js";

const flat = squareTerrain(4000, 16, () => 300);
const hill = squareTerrain(4000, 64, bump(2000, 2000));
const WIND = {speed: 8, from: 270, grid: [32, 32, 12]};
const windOverHill = memoize((model, speed, from) => solveWind(hill, {...WIND, model, speed, from}));
const COMPASS = [
  [0, 0, -1],
  [90, -1, 0],
  [180, 0, 1],
  [270, 1, 0]
];

describe.each(MODELS)("%s", (model) => {
  test.each(COMPASS)("over flat land, a wind from %d° keeps its direction and its log profile", (from, east, north) => {
    const field = solveWind(flat, {...WIND, model, from});
    // The momentum model works in 32-bit floats.
    expectVector(field.at(900, 3100, 10), [8 * east, 8 * north, 0], model === "momentum" ? 1e-4 : 1e-6);
    expectVector(field.at(900, 3100, 50), [10.2122 * east, 10.2122 * north, 0], 1e-3);
    expectVector(field.at(900, 3100, 0), [0, 0, 0], 1e-6);
  });

  test.each(COMPASS)(
    "a wind from %d° slows before a round hill, climbs it and parts around it",
    (from, east, north) => {
      const field = windOverHill(model, 8, from);
      /** Downwind, to the left and up, at a place that is given the same way. */
      const at = (ahead, left) => {
        const [u, v, w] = field.at(2000 + ahead * east - left * north, 2000 + ahead * north + left * east, 10);
        return [u * east + v * north, v * east - u * north, w];
      };
      expect(at(-800, 0)[0]).toBeLessThan(7.6);
      expect(at(0, 0)[0]).toBeGreaterThan(at(-800, 0)[0] + 1.5);
      expect(at(-350, 0)[2]).toBeGreaterThan(0);
      expect(at(350, 0)[2]).toBeLessThan(0);
      expect(at(-400, 400)[1]).toBeGreaterThan(0.2);
      expect(at(-400, -400)[1]).toBeCloseTo(-at(-400, 400)[1], 1);
    }
  );

  test("on an oblong terrain far from the origin, a quarter turn of land and wind turns the answer", () => {
    const [west, south] = [500_000, 4_800_000];
    const wide = terrainOf({columns: 96, rows: 48, cellSize: 50, west, south}, bump(3200, 1400));
    const tall = terrainOf({columns: 48, rows: 96, cellSize: 50, west: 0, south: 0}, bump(1000, 3200));
    const before = solveWind(wide, {model, speed: 8, from: 250, grid: [32, 16, 12]});
    // The momentum model's grid turns with the wind.
    const grid = model === "momentum" ? [32, 16, 12] : [16, 32, 12];
    const after = solveWind(tall, {model, speed: 8, from: 160, grid});
    for (const [x, y] of range(12).map((i) => [2200 + 170 * i, 700 + 110 * i])) {
      const [east, north, up] = before.at(west + x, south + y, 20);
      expectVector(after.at(2400 - y, x, 20), [-north, east, up], 0.08);
    }
    const [upwind, downwind] = [2850, 3550].map((x) => before.at(west + x, south + 1400, 60)[2]);
    expect(Math.min(upwind, -downwind)).toBeGreaterThan(0.02);
  });

  test("twice the wind gives twice the answer, and a calm gives none", () => {
    const [calm, once, twice] = [0, 8, 16].map((speed) => windOverHill(model, speed, 270).at(2300, 2100, 15));
    expectVector(calm, [0, 0, 0], 0);
    expectVector(
      twice,
      once.map((component) => 2 * component),
      1e-4
    );
  });

  test("cliffs, strips and single cells give finite winds, inside the bounds and out", () => {
    const cliffs = squareTerrain(1000, 40, (x, y) => 400 * ((Math.floor(x / 90) + Math.floor(y / 170)) % 2));
    const strip = terrainOf({columns: 2, rows: 60, cellSize: 90, west: 0, south: 0}, bump(0, 2500));
    for (const terrain of [cliffs, strip, squareTerrain(10, 1, () => -40)]) {
      const field = solveWind(terrain, {model, speed: 8, from: 33, grid: [13, 22, 7]});
      const places = [
        [5, 5, 0],
        [500, 500, 3],
        [-1e6, 1e6, 1e6],
        [1e6, 1e6, 10]
      ];
      expect(places.flatMap((place) => field.at(...place)).every(Number.isFinite)).toBe(true);
    }
  });

  test("beyond the bounds, the nearest value holds", () => {
    const field = solveWind(hill, {...WIND, model, bounds: [0, 500, 1700, 3500]});
    expect(field.at(2000, 2100, 10)).toEqual(field.at(1700, 2100, 10));
    expect(field.at(2300, 3900, 40)).toEqual(field.at(1700, 3500, 40));
  });

  test("progress runs from 0 to 1, and the terrain is left as it was", () => {
    const heights = hill.heights.slice();
    const shares = [...solveWindInSteps(hill, {...WIND, model})];
    expect(shares.length).toBeGreaterThan(1);
    expect(shares.every((share) => share >= 0 && share <= 1)).toBe(true);
    expect(shares.at(-1)).toBeGreaterThan(shares[0]);
    expect(hill.heights).toEqual(heights);
  });
});

describe.each(["boundaryLayer", "massConsistent", "momentum"])("%s on an even slope", (model) => {
  test.each([
    {tilt: [0.1, 0], from: 270, columns: 64, rows: 64},
    {tilt: [0.25, 0], from: 90, columns: 200, rows: 30},
    {tilt: [-0.08, 0.15], from: 200, columns: 24, rows: 90},
    {tilt: [0.05, -0.2], from: 10, columns: 80, rows: 80, bounds: [300, 1000, 1500, 3200]}
  ])("the wind keeps its speed and follows the ground: %j", ({tilt, from, bounds, ...size}) => {
    const terrain = terrainOf({...size, cellSize: 50, west: 0, south: 0}, (x, y) => 900 + tilt[0] * x + tilt[1] * y);
    const field = solveWind(terrain, {model, speed: 10, from, bounds});
    const [east, north] = windVector({speed: 10, from});
    for (const share of [0, 0.1, 0.5, 0.97]) {
      const velocity = field.at(50 * share * size.columns, 50 * (1 - share) * size.rows, 10);
      expectVector(velocity, [east, north, east * tilt[0] + north * tilt[1]], 0.01);
    }
  });

  test("a hill on it has the same wind wherever the file ends", () => {
    const [tight, loose] = [0, 2500].map((margin) => {
      const place = {columns: 80 + margin / 50, rows: 80, cellSize: 50, west: -margin, south: 0};
      const terrain = terrainOf(place, (x, y) => 0.1 * x + bump(2000 + margin, 2000)(x, y));
      return solveWind(terrain, {model, speed: 10, from: 270});
    });
    for (const x of [200, 1300, 2000, 3800]) expectVector(tight.at(x, 2000, 10), loose.at(x, 2000, 10), 0.35);
  });
});

test("a hill on a plain has no tilt, and nor has a step between two plains", () => {
  const step = squareTerrain(4000, 64, (x) => 100 * Math.tanh((x - 2000) / 100));
  const aside = squareTerrain(4000, 64, bump(2600, 1500));
  for (const terrain of [step, aside]) expectVector(tiltOf(terrain, [0, 0, 4000, 4000]), [0, 0], 1e-4);
});

test("the advice follows the slopes", () => {
  const ramp = (slope) => terrainOf({columns: 9, rows: 1, cellSize: 10, west: 0, south: 0}, (x) => slope * x);
  const models = [flat, hill, ramp(0.29), ramp(0.31)].map((terrain) => adviceFor(terrain).model);
  expect(models).toEqual(["boundaryLayer", "boundaryLayer", "boundaryLayer", "momentum"]);
  expect(adviceFor(ramp(0.5)).reason).toMatch(/100% of the land is steeper, up to 0.50/);
});

test("the default model is the boundary layer", () => {
  expect(solveWind(hill, WIND).at(2500, 2000, 10)).toEqual(windOverHill("boundaryLayer", 8, 270).at(2500, 2000, 10));
});

test("a wind is named for where it comes from", () => {
  expectVector(windVector({speed: Math.SQRT2, from: 45}), [-1, -1], 1e-12);
});

test("row 0 is the north edge", () => {
  const terrain = {columns: 2, rows: 2, cellSize: 10, west: 100, south: 200, heights: Float32Array.of(1, 2, 3, 4)};
  expect([heightAt(terrain, 105, 215), heightAt(terrain, 115, 205), heightAt(terrain, 110, 210)]).toEqual([1, 4, 2.5]);
});

test("a coarser terrain averages ripples away, and keeps a slope where it was", () => {
  const ripple = (x) => 5 * Math.cos((2 * Math.PI * x) / 40);
  const coarse = coarsened(
    terrainOf({columns: 64, rows: 32, cellSize: 10, west: 0, south: 0}, (x, y) => y + ripple(x)),
    16
  );
  expect([coarse.columns, coarse.rows, coarse.cellSize]).toEqual([16, 8, 40]);
  expect(heightAt(coarse, 333, 123)).toBeCloseTo(123, 3);
});

test.each([
  [() => solveWind(flat, {...WIND, speed: -1}), /speed is -1/],
  [() => solveWind(flat, {speed: 1}), /from is missing/],
  [
    () => solveWind(flat, {...WIND, model: "cfd"}),
    /model is "cfd"; use one of boundaryLayer, massConsistent, game, momentum/
  ],
  [() => solveWind(flat, {...WIND, model: null}), /model is/],
  [() => solveWind(flat, {...WIND, roughness: 0}), /roughness is 0/],
  [() => solveWind(flat, {...WIND, stretch: 0.5}), /stretch is 0.5/],
  [() => solveWind(flat, {...WIND, shelter: "no"}), /shelter is "no"/],
  [() => solveWind(flat, {...WIND, bounds: [9000, 0, 9500, 500]}), /bounds .* meets the terrain/],
  [() => solveWind({...flat, rows: 7}, WIND), /heights has 256 values; it needs 112/],
  [() => solveWind({...flat, heights: flat.heights.with(3, NaN)}, WIND), /heights\[3\] is NaN/],
  [() => solveWind(flat, {...WIND, grid: [1e5, 1e5, 100]}), /grid\[0\] is 100000/],
  [() => solveWind(flat, {...WIND, model: "game", grid: [1000, 1000, 100]}), /grid is .*the limit/],
  [() => solveWind(hill, {...WIND, top: 50}), /top is 50/],
  [() => solveWind(flat, WIND).at(0, 0, -1), /aboveGround is -1/]
])("bad input is refused by name: %#", expectRefusal);
