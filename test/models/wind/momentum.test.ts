import {expect, test} from "vitest";
import {momentumFlow, solveWind, solveWindInSteps} from "../../../src/components/models/wind/index.js";
import {landscape} from "../../../src/components/models/wind/landscapes.js";
import {flowGrid} from "../../../src/components/models/wind/momentum/grid.js";
import {FlowSolver} from "../../../src/components/models/wind/momentum/solver.js";
import {problemOf} from "../../../src/components/models/wind/options.js";
import {heightAt, squareTerrain} from "../../../src/components/models/wind/terrain.js";
import {costly, expectRefusal, memoize, range, sum} from "../../support.js";
import {bump, expectVector, terrainOf} from "./land.js";

const WIND = {model: "momentum", speed: 10, from: 270};
const COARSE = {...WIND, grid: [40, 24, 14]};
const NARROW = {...WIND, grid: [72, 8, 18]};
const flat = squareTerrain(3000, 8, () => 300);
const strip = (height) =>
  terrainOf({columns: 128, rows: 1, cellSize: 25, west: -1600, south: 0}, (x) => height(x - 1600));
const ridge = (summit) => strip((x) => (Math.abs(x) < 400 ? summit * Math.cos((Math.PI * x) / 800) ** 2 : 0));
const windOverRidge = memoize((summit) => solveWind(ridge(summit), NARROW));
const logLaw = (height, roughness) => (10 * Math.log1p(height / roughness)) / Math.log1p(10 / roughness);

test.each([0.0002, 0.03, 1])("flat ground of roughness %d keeps its log profile, however long it runs", (roughness) => {
  const flow = momentumFlow(flat, {...COARSE, roughness});
  for (let step = 0; step < 100; step++) flow.step();
  const field = flow.field();
  const friction = (0.4 * 10) / Math.log1p(10 / roughness);
  for (const height of [0.5, 10, 80, 900]) {
    expectVector(field.at(2900, 700, height), [logLaw(height, roughness), 0, 0], 0.005);
    expect(field.turbulenceAt(2900, 700, height) / friction ** 2).toBeCloseTo(1 / Math.sqrt(0.0845), 2);
  }
});

test("every cell lets out what it takes in, and so does every slice", () => {
  const terrain = landscape("pass", {summit: 250});
  const {box, toward} = problemOf(terrain, {...COARSE, from: 250});
  const solver = new FlowSolver(flowGrid(terrain, box, toward, 0.03), 0.03);
  while (solver.step() > 1e-5) expect(solver.steps).toBeLessThan(600);
  const {fluxX, fluxY, fluxZ} = solver.fields;
  const {slices} = solver.grid;
  const cellsOf = (i) =>
    range(slices.across).flatMap((j) => range(slices.layers).map((k) => slices.base(i, j) + k * slices.up));
  const inflow = sum(cellsOf(0).map((cell) => fluxX[cell]));
  for (const i of range(slices.along)) {
    const imbalances = cellsOf(i).map((cell) => {
      const flows = [
        fluxX[cell],
        -fluxX[cell + slices.ahead],
        fluxY[cell],
        -fluxY[cell + 1],
        fluxZ[cell],
        -fluxZ[cell + slices.up]
      ];
      return Math.abs(sum(flows)) / sum(flows.map(Math.abs));
    });
    expect(Math.max(...imbalances)).toBeLessThan(1e-3);
    expect(sum(cellsOf(i + 1).map((cell) => fluxX[cell])) / inflow).toBeCloseTo(1, 4);
  }
});

test("in the sampled field, as much air crosses the crest and the eddy as arrives from upwind", () => {
  const terrain = ridge(160);
  const field = solveWind(terrain, {...NARROW, top: 4000});
  const flowAt = (x) => sum(range(4000 - Math.round(heightAt(terrain, x, 0))).map((z) => field.at(x, 0, z + 0.5)[0]));
  const inflow = flowAt(-1500);
  for (const x of [0, 500, 1500]) expect(flowAt(x) / inflow).toSatisfy((ratio) => Math.abs(ratio - 1) < 0.005);
});

test("the mirror image of the land has the mirror image of the wind", () => {
  const hills = (x, y) => 2 * bump(1800, 2400)(x, y) + bump(2500, 1300)(x, y);
  const [field, mirrored] = [
    solveWind(squareTerrain(4000, 64, hills), {...COARSE, from: 250, tolerance: 1e-5}),
    solveWind(
      squareTerrain(4000, 64, (x, y) => hills(x, 4000 - y)),
      {...COARSE, from: 290, tolerance: 1e-5}
    )
  ];
  for (const [x, y] of range(20).map((i) => [1000 + 130 * i, 1000 + ((710 * i) % 2000)])) {
    const [east, north, up] = field.at(x, y, 15);
    expectVector(mirrored.at(x, 4000 - y, 15), [east, -north, up], 0.01);
  }
  expect(Math.abs(field.at(1500, 2800, 15)[1] - field.at(1500, 1200, 15)[1])).toBeGreaterThan(0.5);
});

test("the flow separates behind a steep ridge and joins the ground again, but not behind a gentle one", () => {
  const [gentle, steep] = [40, 160].map((summit) => windOverRidge(summit));
  const along = (field) => range(31).map((i) => field.at(50 * i, 0, 5)[0]);
  expect(Math.min(...along(gentle))).toBeGreaterThan(4);
  expect(Math.min(...along(steep))).toBeLessThan(-2);
  // It leaves the ground near the top, and lands between four and eight heights behind the crest.
  const backward = along(steep).flatMap((speed, i) => (speed < 0 ? [50 * i] : []));
  expect([backward[0] < 300, backward.at(-1) / 160 > 4, backward.at(-1) / 160 < 8]).toEqual([true, true, true]);
  expect(steep.at(250, 0, 10)[2]).toBeGreaterThan(0);
  expect(steep.turbulenceAt(700, 0, 110)).toBeGreaterThan(3 * steep.turbulenceAt(-1500, 0, 110));
  expect([...gentle.warnings, ...steep.warnings]).toEqual([]);
});

test("over a very low ridge it agrees with linear theory", () => {
  const [found, theory] = [NARROW, {speed: 10, from: 270}].map((options) => solveWind(ridge(10), options));
  for (const height of [30, 100]) {
    const gainOf = (field) => field.at(0, 0, height)[0] - logLaw(height, 0.03);
    expect(gainOf(found) / gainOf(theory)).toSatisfy((ratio) => ratio > 0.8 && ratio < 1.2);
  }
});

test.each([270, 90, 0, 180])("in a wind from %d°, air slows over a forest and gains over the sea", (from) => {
  const [east, north] = [-Math.sin((from * Math.PI) / 180), -Math.cos((from * Math.PI) / 180)];
  const land = squareTerrain(3000, 30, () => 0);
  const isDownwind = (x, y) => (x - 1500) * east + (y - 1500) * north > 0;
  const [onshore, offshore] = [
    [0.0002, 1],
    [1, 0.0002]
  ].map(([first, second]) => {
    const roughness = Array.from(squareTerrain(3000, 30, (x, y) => (isDownwind(x, y) ? second : first)).heights);
    return solveWind(land, {...COARSE, from, roughness});
  });
  const speedAt = (field, ahead, height) => Math.hypot(...field.at(1500 + ahead * east, 1500 + ahead * north, height));
  expectVector(
    [onshore, offshore].map((field) => field.conditions.roughness),
    [0.0002, 1],
    1e-7
  );
  expectVector([speedAt(onshore, -1400, 10), speedAt(offshore, -1400, 10)], [10, 10], 0.15);
  expect(speedAt(onshore, 1000, 10)).toBeLessThan(6.5);
  expect(speedAt(offshore, 1000, 10)).toBeGreaterThan(13);
  expect(speedAt(onshore, 1000, 300) / logLaw(300, 0.0002)).toBeCloseTo(1, 1);
});

costly("bounds only say where the detail goes, however small or large they are", () => {
  const hill = squareTerrain(2000, 64, (x, y) => 150 * Math.exp(-((x - 1000) ** 2 + (y - 1000) ** 2) / 300 ** 2));
  const whole = solveWind(hill, WIND).at(1000, 1000, 10)[0];
  for (const half of [10, 150, 20_000]) {
    const field = solveWind(hill, {...WIND, bounds: [1000 - half, 1000 - half, 1000 + half, 1000 + half]});
    expect(field.at(1000, 1000, 10)[0] / whole).toBeCloseTo(1, 1);
    expect(field.warnings.join()).not.toMatch(/any use/);
  }
});

costly("a forest far upwind of the bounds still slows the wind in them", () => {
  const land = squareTerrain(2000, 64, () => 0);
  const roughness = squareTerrain(2000, 64, (x) => (x < 1000 ? 0.0002 : 1)).heights;
  const [whole, part] = [undefined, [100, 800, 400, 1100]].map((bounds) =>
    solveWind(land, {...WIND, from: 90, roughness, bounds})
  );
  expect(part.warnings).toEqual([]);
  expectVector(part.at(250, 950, 10), whole.at(250, 950, 10), 0.3);
});

test.each([270, 90, 135])("a piece cut from a mountainside gives a plausible wind from %d°", (from) => {
  const flank = squareTerrain(1000, 32, (x, y) => 600 * Math.exp(-((x + 100) ** 2 + (y - 800) ** 2) / 700 ** 2));
  const field = solveWind(flank, {...COARSE, from, bounds: [300, 300, 500, 500]});
  expect(Math.max(...range(25).map((i) => Math.hypot(...field.at(300 + 50 * (i % 5), 300 + 8 * i, 10))))).toBeLessThan(
    25
  );
  expect(field.warnings.join()).not.toMatch(/any use/);
});

test("a map of one roughness gives the same wind as the number", () => {
  const terrain = ridge(60);
  const [mapped, plain] = [terrain.heights.map(() => 0.1), 0.1].map((roughness) =>
    solveWind(terrain, {...NARROW, roughness})
  );
  expectVector(mapped.at(300, 0, 10), plain.at(300, 0, 10), 1e-3);
});

test.each([
  ["a cliff", (x) => (x > 1000 ? 400 : 0), true],
  ["a drop", (x) => (x < 1000 ? 400 : 0), true],
  ["a spike", (x, y) => (Math.hypot(x - 1010, y - 1010) < 25 ? 9000 : 0), true],
  ["a pit", (x, y) => (Math.hypot(x - 1010, y - 1010) < 60 ? -3000 : 0), true],
  ["an egg-box", (x, y) => 90 * Math.sin(x / 80) * Math.sin(y / 80), false]
])("%s gives a finite wind of a plausible size, and a calm gives none", (_, height, isEased) => {
  const terrain = squareTerrain(2000, 100, height);
  const field = solveWind(terrain, {...COARSE, from: 260});
  const places = range(400).map((i) => [100 * (i % 20) + 10, 5 * i, [0, 3, 50][i % 3]]);
  expect(Math.max(...places.map((place) => Math.hypot(...field.at(...place))))).toBeLessThan(45);
  expect(Math.max(...places.map((place) => field.turbulenceAt(...place)))).toBeLessThan(200);
  expect(field.warnings.some((warning) => /cliffs/.test(warning))).toBe(isEased);
  const calm = momentumFlow(terrain, {...COARSE, speed: 0}).field();
  expectVector([...calm.at(900, 900, 10), calm.turbulenceAt(900, 900, 10)], [0, 0, 0, 0], 0);
});

test.each([
  [0.01, 10, [2, 2, 2]],
  [1, 1e-6, [9, 3, 40]],
  [4e7, 1e-6, [16, 16, 6]],
  [4e7, 10, [5, 30, 3]]
])("land %d m wide, with roughness %d on the grid %j, gives a finite wind", (size, roughness, grid) => {
  const terrain = squareTerrain(size, 16, (x, y) => 0.1 * size * Math.sin((6 * x) / size) * Math.sin((4 * y) / size));
  const field = solveWind(terrain, {...WIND, roughness, grid});
  const values = [0, 10, size].flatMap((height) => [
    ...field.at(size / 3, size / 2, height),
    field.turbulenceAt(0, 0, height)
  ]);
  expect(values.every(Number.isFinite)).toBe(true);
});

test("a solve that has not settled says so, and its progress never goes back", () => {
  const steps = solveWindInSteps(ridge(160), {...WIND, grid: [24, 8, 8], tolerance: 1e-10});
  const shares = [];
  let step;
  while (!(step = steps.next()).done) shares.push(step.value);
  expect(step.value.warnings).toEqual([expect.stringMatching(/not settled after 400 steps.* a fair guide/)]);
  expect(momentumFlow(ridge(160), NARROW).field().warnings).toEqual([expect.stringMatching(/too much .* any use/)]);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
});

costly("a wake that swings from side to side is brought to rest", () => {
  const field = solveWind(landscape("pass", {summit: 400}), {...WIND, from: 250});
  expect([field.warnings, field.iterations < 300]).toEqual([[], true]);
});

test("stepped by hand, it develops the eddy and reaches the same wind, and earlier fields stay as they were", () => {
  const flow = momentumFlow(ridge(160), NARROW);
  const first = flow.field();
  const start = first.at(400, 0, 5);
  while (!flow.settled) flow.step();
  const solved = windOverRidge(160);
  expect([flow.steps, flow.field().at(400, 0, 5)]).toEqual([solved.iterations, solved.at(400, 0, 5)]);
  expect([first.at(400, 0, 5), start[0] > 0, first.warnings.length]).toEqual([start, true, 1]);
});

test.each([
  [() => solveWind(flat, {...WIND, profile: "uniform"}), /profile is "uniform"; the momentum model/],
  [() => solveWind(flat, {...WIND, roughness: [0.1, 0.2]}), /roughness has 2 values; it needs 64/],
  [() => solveWind(flat, {...WIND, roughness: Array(64).fill(0.1).with(5, 0)}), /roughness\[5\] is 0/],
  [() => solveWind(flat, {speed: 1, from: 0, roughness: Array(64).fill(0.1)}), /roughness is a list.*"momentum"/],
  [() => solveWind(flat, {...WIND, grid: [256, 256, 32]}), /grid is .*the limit is 1,048,576/],
  [() => momentumFlow(flat), /momentumFlow: options is missing/],
  [() => momentumFlow(flat, COARSE).field().turbulenceAt(0, NaN, 1), /y is NaN/]
])("bad input is refused by name: %#", expectRefusal);
