import fc from "fast-check";
import {expect, test} from "vitest";
import {nearestDistances, powerSpectrum, scatterPoints} from "../../../src/components/models/mesh/index.js";
import {SpatialGrid} from "../../../src/components/models/mesh/sampling/spatial-grid.js";
import {PoissonDisc} from "../../../src/components/models/mesh/sampling/poisson.js";
import {SAMPLINGS} from "../../../src/components/models/mesh/sampling/scatter.js";
import {radialPower} from "../../../src/components/models/mesh/sampling/spectrum.js";
import {contains} from "../../../src/components/models/plane.js";
import {expectRefusal, pairs, range, seeded, someOf, sum} from "../../support.js";
import {BOX, awkwardSites, distance, randomSites} from "./checks.js";

const mean = (values) => sum(values) / values.length;

test.each(SAMPLINGS)("%s gives exactly the count asked for, within the bounds, the same for a seed", (method) => {
  for (const bounds of [BOX, [-3e5, 7, 1e5, 907], [0, 0, 1e-9, 3e-9]]) {
    for (const count of [0, 1, 2, 3, 7, 50, 501]) {
      const points = scatterPoints(count, {bounds, method, seed: count});
      expect(pairs(points).filter(([x, y]) => contains(bounds, x, y))).toHaveLength(count);
      expect(scatterPoints(count, {bounds, method, seed: count})).toEqual(points);
    }
  }
});

test("a jittered grid has one point in each box", () => {
  const boxes = pairs(scatterPoints(100, {bounds: BOX, method: "jittered"})).map((point) =>
    String(point.map(Math.floor))
  );
  expect(new Set(boxes).size).toBe(100);
});

test("Poisson discs keep their distance, and leave no gap of two radii", () => {
  const disc = new PoissonDisc({bounds: BOX, radius: 0.5, seed: 3});
  while (disc.active.length > 0) disc.step();
  const points = pairs(disc.points);
  expect(Math.min(...points.flatMap((a, i) => points.slice(0, i).map((b) => distance(a, b))))).toBeGreaterThanOrEqual(
    0.5
  );
  for (const probe of pairs(scatterPoints(500, {bounds: BOX})))
    expect(Math.min(...points.map((point) => distance(point, probe)))).toBeLessThan(1);
});

test("a spatial grid finds the nearest point", () => {
  const finds = ([probe, ...points], side) => {
    const grid = new SpatialGrid(BOX, side);
    for (const point of points) grid.add(...point);
    expect(grid.clearance(...probe)).toBeCloseTo(Math.min(...points.map((point) => distance(point, probe))), 12);
  };
  fc.assert(fc.property(randomSites, fc.constantFrom(0.3, 2, 20), finds), seeded());
});

test("nearest distances are those found among all pairs", () => {
  const matches = (points) => {
    const found = nearestDistances(points.flat());
    points.forEach((a, i) => {
      const least = Math.min(...points.filter((_, j) => j !== i).map((b) => distance(a, b)));
      expect(found[i] === least || Math.abs(found[i] / least - 1) < 1e-12).toBe(true);
    });
  };
  fc.assert(fc.property(awkwardSites, matches), seeded());
});

test("the spectrum is the squared sum of one arrow for each point", () => {
  const points = pairs(scatterPoints(40, {bounds: BOX}));
  const {power} = powerSpectrum(points.flat(), {bounds: BOX, reach: 5});
  const fades = points.map(([x, y]) => (Math.sin((Math.PI * x) / 10) * Math.sin((Math.PI * y) / 10)) ** 2);
  for (const [u, v] of [
    [3, 0],
    [-2, 4],
    [5, -5],
    [0, -2],
    [-4, -1]
  ]) {
    const total = (part) => sum(points.map(([x, y], i) => fades[i] * part((2 * Math.PI * (u * x + v * y)) / 10)));
    expect(power[(v + 5) * 11 + u + 5]).toBeCloseTo(
      (total(Math.cos) ** 2 + total(Math.sin) ** 2) / sum(fades.map((fade) => fade ** 2)),
      9
    );
  }
});

test.each(someOf(SAMPLINGS, 2))(
  "the spectrum of %s points is 1 for short waves, and less for long ones unless they are uniform",
  (method) => {
    const rings = range(4).flatMap((seed) =>
      radialPower(powerSpectrum(scatterPoints(900, {bounds: BOX, method, seed}), {bounds: BOX, reach: 100}))
    );
    const between = (low, high) =>
      mean(rings.filter(([waves]) => waves >= low && waves <= high).map(([, power]) => power));
    expect(Math.abs(between(70, 100) - 1)).toBeLessThan(0.1);
    if (method === "uniform") expect(between(3, 9)).toBeGreaterThan(0.75);
    else expect(between(3, 9)).toBeLessThan(0.25);
  }
);

test("an unknown method is refused", () =>
  expectRefusal(() => scatterPoints(5, {bounds: BOX, method: "blue"}), /method is "blue"/));

test.each(["poisson", "bestCandidate"])("%s fills a strip evenly, however thin", (method) => {
  for (const [count, length] of [
    [10, 100],
    [100, 500],
    [1000, 1e4],
    [100, 1e9]
  ]) {
    for (const axis of [0, 1]) {
      const points = pairs(scatterPoints(count, {bounds: [0, 0, 1, 1].with(2 + axis, length), method, seed: 3}));
      const stops = [0, ...points.map((point) => point[axis]).sort((a, b) => a - b), length];
      expect(Math.max(...stops.slice(1).map((stop, i) => stop - stops[i]))).toBeLessThan((4 * length) / count);
    }
  }
});

test("an outline that misses the bounds is refused as such", () => {
  const options = {bounds: [20, 20, 30, 30], outline: [[0, 0, 9, 0, 0, 9]]};
  expect(() => scatterPoints(5, options)).toThrow("outline lies outside the bounds");
});
