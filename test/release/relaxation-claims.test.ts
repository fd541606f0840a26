// What the chapter on relaxation says will happen, checked against the code that its figures run.
import {expect, test} from "vitest";
import {SQUARE as bounds} from "../../src/components/subjects/mesh/sites.js";
import {shoelacePictures} from "../../src/components/figures/relaxation/centroids.js";
import {ball} from "../../src/components/figures/relaxation/images.js";
import {grains} from "../../src/components/figures/relaxation/grains.js";
import {mending} from "../../src/components/figures/relaxation/speed.js";
import {race} from "../../src/components/figures/relaxation/race.js";
import {lloyd, twins} from "../../src/components/figures/relaxation/lloyd-jobs.js";
import {editedRun} from "../../src/components/figures/relaxation/editing.js";
import {plotterSvg} from "../../src/components/figures/relaxation/stipple-pictures.js";
import {stipple} from "../../src/components/figures/relaxation/stipple.js";
import {scatterPoints} from "../../src/components/models/mesh/index.js";
import {finish} from "../../src/components/models/progress.js";
import {deviationOf, meanOf} from "../../src/components/models/statistics.js";
import {pairs, range} from "../support.js";

const uniform = (count, seed = 1) => scatterPoints(count, {bounds, seed});
function after(run, steps) {
  for (let step = 0; step < steps; step++) run.step();
  return run.read();
}

test("the centroid does not depend on the origin, but the average depends on where the corners crowd", () => {
  const miss = (...origin) => shoelacePictures([0, 0, 3, 0, 6, 0, 6, 6, 0, 6, ...origin], bounds, 5).miss;
  for (const origin of [
    [1, 1],
    [-40, 17]
  ])
    expect(miss(...origin)).toBeCloseTo(0.6, 12);
});

test("four sites relax into squares, and seven into more than one arrangement", () => {
  const endings = (count) =>
    new Set(
      range(8).map((seed) =>
        after(lloyd(uniform(count, seed + 1), {bounds}), 200)
          .energies.at(-1)
          .toFixed(3)
      )
    );
  expect([...endings(4)]).toEqual(["1.039"]);
  expect(endings(7).size).toBeGreaterThan(1);
});

test("an edit changes the run from its step on, and a pinned site stays", () => {
  const run = (edits) => editedRun(uniform(10), {bounds, lastStep: 9, edits, pin: true});
  const [plain, edited] = [
    run([]),
    run([
      [4, 10, 7, 8],
      [6, 2, 500, 500]
    ])
  ];
  expect(edited.slice(0, 4)).toEqual(plain.slice(0, 4));
  expect([pairs(edited[9].points)[10], pairs(edited[9].points)[2]]).toEqual([
    [7, 8],
    [500, 500]
  ]);
});

test("ODT keeps up with Lloyd at first, and then loses even on its own energy", () => {
  const [plain, , , odt] = after(race(uniform(1000), {bounds, factor: 1.9}), 100).runners.map(({history}) => history);
  expect(odt[3].odtEnergy).toBeLessThan(plain[3].odtEnergy);
  expect(odt[100].odtEnergy).toBeGreaterThan(plain[100].odtEnergy);
});

test("on a torus, fives pair with sevens, and corner angles narrow about a mean that was always 120°", () => {
  const {crystals, angles} = after(grains(uniform(600), {bounds, method: "lbfgs"}), 120);
  expect([meanOf(crystals[1].sides), meanOf(angles.start), meanOf(angles.now)].map((mean) => mean.toFixed(6))).toEqual([
    "6.000000",
    "120.000000",
    "120.000000"
  ]);
  expect(new Set(crystals[1].sides)).toEqual(new Set([5, 6, 7]));
  expect(deviationOf(angles.now)).toBeLessThan(deviationOf(angles.start) / 4);
});

test("the same move on centroid cells stalls", () => {
  const [voronoi, centroid] = after(twins(uniform(300), {bounds}), 200).spreads;
  expect([voronoi[200] < 0.08, centroid[200] > 0.3]).toEqual([true, true]);
  expect(centroid[200]).toBeCloseTo(centroid[150], 1);
});

test("after the first few steps, hardly any edge is new", () => {
  expect(Math.max(...after(mending(uniform(400), {bounds}), 30).shares.slice(8))).toBeLessThan(0.02);
});

test("a stipple keeps the tones: twice as dark has twice the dots", () => {
  const {dots} = finish(stipple({columns: 2, rows: 1, values: Float32Array.of(0.8, 0.4)}, {count: 900, steps: 200}));
  expect(pairs(dots).filter(([x]) => x < 500).length / 600).toBeCloseTo(1, 1);
});

test("a plotter gets every dot, in an order that keeps its pen near; a white picture gives it none", () => {
  const circlesOf = (darkness) =>
    [...plotterSvg(finish(stipple(darkness, {count: 1000, steps: 5}))).matchAll(/cx="(.*?)" cy="(.*?)"/g)].map(
      ([, x, y]) => [Number(x), Number(y)]
    );
  const circles = circlesOf(ball());
  expect(circles).toHaveLength(1000);
  expect(meanOf(circles.slice(1).map(([x, y], i) => Math.hypot(x - circles[i][0], y - circles[i][1])))).toBeLessThan(
    10
  );
  expect(circlesOf({columns: 1, rows: 1, values: Float32Array.of(0)})).toEqual([]);
});
