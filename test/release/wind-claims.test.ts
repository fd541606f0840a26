// What the chapter on wind says will happen, checked against the models that its figures run.
import {readFileSync} from "node:fs";
import {expect, test} from "vitest";
import {rmsError, scoreRows} from "../../src/components/figures/wind/askervein.js";
import {coarseMap, gameHill, gameSlice, turningWind} from "../../src/components/figures/wind/game.js";
import {sampleSpeeds} from "../../src/components/figures/wind/probe-pictures.js";
import {race} from "../../src/components/figures/wind/race.js";
import {mapErrors} from "../../src/components/figures/wind/resolution.js";
import {ripples, wake} from "../../src/components/figures/wind/ridges.js";
import {RACE_STEPS} from "../../src/components/figures/wind/scenarios.js";
import {readingOf} from "../../src/components/figures/wind/slice-picture.js";
import {study} from "../../src/components/figures/wind/study.js";
import {finish} from "../../src/components/models/progress.js";
import {windOf} from "../../src/components/models/wind/compass.js";
import {landscape} from "../../src/components/models/wind/landscapes.js";
import {cellCenter} from "../../src/components/models/wind/layout.js";
import {heightAt} from "../../src/components/models/wind/terrain.js";
import {GAME_SIZE, sampleMap, texelsAt} from "../../src/components/models/wind/wind-map.js";
import {expectVector} from "../models/wind/land.js";
import {range} from "../support.js";

const flowsOver = (terrain, models, conditions) =>
  finish(study(terrain, models, {speed: 10, marks: "none", ...conditions})).flows;
const placeOf = (flow, extreme) => cellCenter(flow.map, flow.speeds.indexOf(flow[extreme]));

test("in the pass, the game's best place is in the gap, and the theory's is on top", () => {
  const pass = landscape("pass", {summit: 150});
  const [game, theory] = flowsOver(pass, ["game", "boundaryLayer"], {from: 270});
  expectVector(placeOf(game, "fastest"), [2000, 2000], 450);
  expect(heightAt(pass, ...placeOf(theory, "fastest"))).toBeGreaterThan(145);
});

test("reversing the wind changes no speed in the game or the mass-consistent model, but moves the wake", () => {
  const models = ["game", "massConsistent", "boundaryLayer"];
  const [west, east] = [270, 90].map((from) => flowsOver(landscape("hill", {summit: 150}), models, {from}));
  for (const model of [0, 1]) expectVector(west[model].speeds, [...east[model].speeds], 0.01);
  expect(placeOf(west[2], "slowest")[0]).toBeGreaterThan(2300);
  expect(placeOf(east[2], "slowest")[0]).toBeLessThan(1700);
});

test("reading at the ground, or through thick layers, takes in buried cells", () => {
  const [low, high] = [200, 800].map((summit) => finish(gameSlice(landscape("hill", {summit, size: GAME_SIZE}))));
  /** The mean buried share of the two cells that are blended. */
  const buriedShare = (slice, height) => {
    const shares = range(32).flatMap((column) => {
      const {place, parts} = readingOf(slice, column, height);
      return parts.map(
        ({layer, weight}) => weight * Math.max(0, Math.min(1, place[1] - height / slice.thickness - layer))
      );
    });
    return shares.reduce((sum, share) => sum + share) / 32;
  };
  expect(buriedShare(low, 25)).toBeLessThan(0.05);
  expect(buriedShare(low, 0)).toBeGreaterThan(0.4);
  expect(buriedShare(high, 25)).toBeGreaterThan(0.2);
  expect(readingOf(low, 15, 0).speed).toBeLessThan(0.8 * readingOf(low, 15, 25).speed);
  expect(low.width / 2).toBe(112);
});

test("forgetting the half cell slides the wind, and a quarter of the way along the weights are sixteenths", () => {
  const {map, seen} = sampleSpeeds(finish(coarseMap()), {slipped: true});
  expectVector(sampleMap(seen, 2.2, 1.7), sampleMap(map, 2.7, 2.2), 1e-9);
  expect(texelsAt(map, 1.75, 3.25).map(({weight}) => 16 * weight)).toEqual([9, 3, 3, 1]);
});

test("twice the cells halve the nearest's error and cut the bilinear's about threefold, so 64 beat 128", () => {
  const errors = finish(mapErrors()).filter(({cells}) => cells >= 16);
  const gain = (sampling) => (errors[0][sampling] / errors[3][sampling]) ** (1 / 3);
  expect([Math.round(gain("nearest")), Math.round(gain("bilinear"))]).toEqual([2, 3]);
  expect(errors[2].bilinear).toBeLessThan(errors[3].nearest);
});

test("a stale map lags by up to one interval's turn, and in a steady wind not at all", () => {
  const {basis} = finish(gameHill());
  const after = (steps, options) => {
    const run = turningWind(basis, options);
    for (let step = 0; step < steps; step++) run.step();
    return run.read();
  };
  const {stale, fresh, history} = after(44, {interval: 120, rate: 8});
  const directionOf = ({map}) => windOf(...sampleMap(map, 0, GAME_SIZE)).from;
  expect([directionOf(stale), directionOf(fresh)]).toEqual([
    expect.closeTo(270 + 0.08 * 240, -0.5),
    expect.closeTo(270 + 0.08 * 352, -0.5)
  ]);
  expect(Math.max(...history.map((moment) => moment.fresh - moment.stale))).toBeLessThan(10);
  const steady = after(64, {interval: 512, rate: 0});
  expect(steady.stale.map).toEqual(steady.fresh.map);
  expect([steady.stale.copies, steady.fresh.copies]).toEqual([1, 512]);
});

test("twice the cells take Gauss-Seidel four times the sweeps and a tuned SOR twice, and multigrid about eight", () => {
  const finishes = (cells, factor) => {
    const run = race({cells, factor});
    for (let step = 0; step < RACE_STEPS; step++) run.step();
    return run.read().runners.map(({laps}) => (laps.at(-1).residual <= 1e-6 ? laps.at(-1).iterations : NaN));
  };
  const [small, large] = [finishes(32, 1.77), finishes(64, 1.88)];
  expect([0, 1].map((lane) => Math.round(large[lane] / small[lane]))).toEqual([4, 2]);
  expect(large[0]).toBeGreaterThan(2000);
  for (const iterations of [small[2], large[2]]) expect(Math.abs(iterations - 8)).toBeLessThanOrEqual(1);
});

test("a crest gains its steepest slope in a uniform wind, whatever its size, and more in a real one", () => {
  const [[uniform, real], [doubled], [shorter]] = [
    [1000, 20],
    [2000, 40],
    [500, 20]
  ].map(([wavelength, amplitude]) => ripples({wavelength, amplitude}));
  const slope = (2 * Math.PI * 20) / 1000;
  expect(uniform.crest - 1).toBeCloseTo(slope * Math.exp(-slope / 2), 3);
  expect(doubled.crest).toBeCloseTo(uniform.crest, 1.9);
  expect(real.crest - 1).toBeGreaterThan(2 * (uniform.crest - 1));
  expect(shorter.crest).toBeGreaterThan(uniform.crest);
});

test("a low ridge casts no shadow, and on the steepest linear theory runs into its limit of twice the wind", () => {
  const [plain, sheltered] = wake({summit: 40, width: 500});
  expect(sheltered.lee).toBe(plain.lee);
  const [broken] = wake({summit: 200, width: 200});
  expect([broken.crest, broken.warnings.length]).toEqual([expect.closeTo(2, 3), 1]);
});

test("the two physical models come to agree with height", () => {
  const gapAt = (height) => {
    const {differences, usual} = finish(
      study(landscape("island", {summit: 140}), ["massConsistent", "boundaryLayer"], {
        speed: 10,
        from: 225,
        height,
        marks: "none"
      })
    );
    return Math.hypot(...differences) / usual;
  };
  expect(gapAt(200)).toBeLessThan(gapAt(10) / 4);
});

const record = JSON.parse(readFileSync("src/data/askervein.json", "utf8"));

test("the verdicts on Askervein follow from the record", () => {
  const {masts} = record.lines.A;
  const [top, lee] = ["HT", "ANE40"].map((mast) => masts.find(({name}) => name === mast));
  const error = (model) => rmsError(masts, (mast) => mast[model] ?? 1);
  expect([masts.length, error("sheltered").toFixed(2), error("game") >= error("none")]).toEqual([10, "0.07", true]);
  expect([top, ...record.lines.AA.masts, ...record.tower].every(({sheltered, linear}) => sheltered === linear)).toBe(
    true
  );
  expect([record.tower[0].linear, record.tower[0].measured > 2.2]).toEqual([expect.closeTo(2, 1), true]);
  expect((top.massConsistent - 1) / (top.measured - 1)).toBeCloseTo(2 / 3, 1);
  expect(lee.linear / lee.measured).toSatisfy((ratio) => ratio > 2.6 && ratio < 3);
  expect(lee.game).toBeCloseTo(lee.measured, 1);
  expect([top.measured, top.massConsistent].flatMap((ratio) => [ratio.toFixed(2), Math.round(ratio ** 3)])).toEqual([
    "1.84",
    6,
    "1.58",
    4
  ]);
  expect([
    Math.round(100 - (100 * top.massConsistent) / top.measured),
    (top.massConsistent / top.measured) ** 3 < 2 / 3
  ]).toEqual([14, true]);
});

test("the manual's table is the record's", () => {
  const manual = readFileSync("docs/wind.md", "utf8").replace(/ +/g, " ");
  for (const {cells} of scoreRows(record)) expect(manual).toContain(`| ${cells.join(" | ")} |`);
});
