import fc from "fast-check";
import {describe, expect, test} from "vitest";
import {dualMesh, scatterPoints} from "../../../src/components/models/mesh/index.js";
import {relaxation} from "../../../src/components/models/relax/index.js";
import {hexagonEnergy, methods} from "../../../src/components/models/relax/relaxation.js";
import {expectRefusal, pairs, range, readCases, seeded, someOf, sum} from "../../support.js";
import {BOX as bounds, awkwardSites, distance, randomSites} from "../mesh/checks.js";

const METHODS = Object.keys(methods);
const U = [
  [1, 1, 9, 1, 9, 9, 7, 9, 7, 4, 3, 4, 3, 9, 1, 9],
  [4, 2, 6, 2, 6, 3, 4, 3]
];
const density = {columns: 3, rows: 2, values: [0, 1, 5, 2, 0.5, 0]};
const SHAPES = {
  "a box": {},
  "an outline": {outline: U},
  "a torus": {periodic: true},
  "a density": {density},
  "an outline with a density": {outline: U, density}
};
const nearby = awkwardSites.map((points) => points.filter((point) => point.every((value) => Math.abs(value) < 100)));

function after(steps, points, options) {
  const run = relaxation(points, {bounds, ...options});
  for (let step = 0; step < steps; step++) run.step();
  return run;
}

test.each(readCases("mesh"))("a step on $name moves each site to its centroid, or leaves it", (exact) => {
  const [x0, y0, x1, y1] = exact.bounds;
  const run = after(1, exact.points.flat(), {bounds: exact.bounds});
  pairs(run.points).forEach((point, site) => {
    if (exact.areas[site] > 0 && exact.areas[site] < 1e-6 * (x1 - x0) * (y1 - y0)) return;
    expect(distance(point, exact.centroids[site] ?? exact.points[site]) / (x1 - x0)).toBeLessThan(1e-8);
  });
  expect(run.evaluations).toBe(2);
});

describe.each(Object.entries(SHAPES))("in %s", (_, shape) => {
  test.each(["lloyd", "lbfgs"])("%s never raises the energy", (method) => {
    const falls = (points) => {
      const run = relaxation(points.flat(), {bounds, method, ...shape});
      for (let step = 0, before = run.energy; step < 8; step++, before = run.energy) {
        run.step();
        expect(run.energy).toBeLessThanOrEqual(before * (1 + 1e-9));
      }
    };
    fc.assert(
      fc.property(shape.outline || shape.periodic ? nearby : awkwardSites, falls),
      seeded(method === "lloyd" ? 120 : 50)
    );
  });

  test.each(shape.density ? METHODS.slice(0, 3) : METHODS)(
    "%s keeps pinned sites still, and gives no NaN",
    (method) => {
      const behaves = (points) => {
        const run = relaxation(points.flat(), {bounds, method, pinned: points.length > 0 ? [0] : [], ...shape});
        const first = run.points.slice(0, 2);
        for (let step = 0; step < 6; step++) run.step();
        expect(run.points.slice(0, 2)).toEqual(first);
        expect([...run.points, run.energy, run.gradient].every(Number.isFinite)).toBe(true);
      };
      fc.assert(fc.property(nearby, behaves), seeded(40));
      behaves([]);
    }
  );

  test("the gradient is the slope of the energy", () => {
    const points = scatterPoints(12, {bounds});
    const energyAt = (i, nudge) => after(0, points.with(i, points[i] + nudge), shape).energy;
    const slopes = range(24).map((i) => (energyAt(i, 1e-5) - energyAt(i, -1e-5)) / 2e-5);
    expect(after(0, points, shape).gradient / Math.hypot(...slopes)).toBeCloseTo(1, 6);
  });
});

test.each([{outline: U}, {periodic: true}])("with %j a step leads to the centroids that the mesh gives", (shape) => {
  const matches = (points) => {
    const mesh = dualMesh(points.flat(), {bounds, ...shape});
    pairs(after(1, points.flat(), shape).points).forEach((point, site) => {
      const goal = mesh.centroid(site) ?? points[site];
      expect(
        distance(
          point,
          goal.map((value) => (value + 10) % 10)
        )
      ).toBeLessThan(1e-8);
    });
  };
  fc.assert(fc.property(randomSites, matches), seeded(60));
});

test("under a density, centroids and the energy are the sums over each pixel's part of each cell", () => {
  const matches = (points) => {
    const pixels = density.values.map((value, pixel) => {
      const [x, y] = [(pixel % 3) * (10 / 3), pixel < 3 ? 5 : 0];
      const box = [x, y, x + 10 / 3, y + 5];
      return {
        value,
        mesh: dualMesh(points.flat(), {bounds: box}),
        energy: relaxation(points.flat(), {bounds: box}).energy
      };
    });
    expect(
      after(0, points.flat(), {density}).energy / sum(pixels.map(({value, energy}) => value * energy))
    ).toBeCloseTo(1, 9);
    pairs(after(1, points.flat(), {density}).points).forEach((point, site) => {
      const weighted = (part) =>
        sum(pixels.map(({value, mesh}) => value * mesh.area(site) * part(mesh.centroid(site) ?? [0, 0])));
      const mass = weighted(() => 1);
      const goal = mass > 0 ? [weighted(([x]) => x) / mass, weighted(([, y]) => y) / mass] : points[site];
      expect(distance(point, goal)).toBeLessThan(1e-7);
    });
  };
  fc.assert(fc.property(randomSites, matches), seeded(60));
});

test("where the density is zero everywhere, nothing moves", () => {
  const run = after(3, [1, 2, 3, 4], {density: {columns: 1, rows: 1, values: [0]}, method: "lbfgs"});
  expect([[...run.points], run.energy, run.gradient]).toEqual([[1, 2, 3, 4], 0, 0]);
});

test("identical sites leave one at a time, the first first", () => {
  const points = Array(4).fill([2, 3]).flat();
  const moved = (steps) => pairs(after(steps, points).points).map((point) => String(point) !== "2,3");
  expect([1, 2, 4].map(moved)).toEqual([
    [true, false, false, false],
    [true, true, false, false],
    [true, true, true, true]
  ]);
});

test("a lone site's energy is the square's second moment about it, and no sites beat regular hexagons", () => {
  expect(relaxation([2, 5], {bounds}).energy).toBeCloseTo(10 ** 4 / 6 + 100 * 3 ** 2, 9);
  for (const periodic of [false, true]) {
    const ratio =
      after(150, scatterPoints(250, {bounds}), {method: "lbfgs", periodic}).energy / hexagonEnergy(250, bounds);
    expect([ratio > 1, ratio < 1.025]).toEqual([true, true]);
  }
});

test("L-BFGS cuts the gradient 10,000-fold on 1,000 points in a fraction of Lloyd's diagrams, and over-relaxing helps", () => {
  const cost = (method) =>
    someOf(range(5))
      .map((seed) => {
        const run = relaxation(scatterPoints(1000, {bounds, seed}), {bounds, method});
        for (const goal = 1e-4 * run.gradient; run.gradient > goal;) run.step();
        return run.evaluations;
      })
      .sort((a, b) => a - b)
      .find((_, rank, all) => rank === all.length >> 1);
  const lloyd = cost("lloyd");
  expect(cost("lbfgs")).toBeLessThanOrEqual(300);
  expect(lloyd).toBeGreaterThan(1500);
  expect(cost("overrelaxed")).toBeLessThan(0.7 * lloyd);
});

test("ODT sends an inner site to the mean of its circumcenters, weighted by area", () => {
  const points = scatterPoints(300, {bounds});
  const mesh = dualMesh(points, {bounds});
  const site = mesh.find(5, 5);
  const around = range(mesh.triangles.length / 3)
    .filter((triangle) => mesh.triangles.subarray(3 * triangle, 3 * triangle + 3).includes(site))
    .map((triangle) => {
      const [[ax, ay], [bx, by], [cx, cy]] = range(3).map((side) => pairs(points)[mesh.triangles[3 * triangle + side]]);
      return {area: (bx - ax) * (cy - ay) - (by - ay) * (cx - ax), corner: pairs(mesh.corners)[triangle]};
    });
  const goal = [0, 1].map(
    (axis) => sum(around.map(({area, corner}) => area * corner[axis])) / sum(around.map(({area}) => area))
  );
  expect(distance(pairs(after(1, points, {method: "odt"}).points)[site], goal)).toBeLessThan(1e-10);
});

test("the caller's points are left alone, and reading the energy does not change the run", () => {
  const points = scatterPoints(500, {bounds});
  const watched = relaxation(points, {bounds});
  for (let step = 0; step < 10; step++) if (step < 3 || watched.energy > 0) watched.step();
  expect(watched.points).toEqual(after(10, points).points);
  expect(points).toEqual(scatterPoints(500, {bounds}));
});

test.each([
  [{method: "x"}, /method is "x"/],
  [{factor: 3}, /factor is 3/],
  [{pinned: [1]}, /pinned\[0\] is 1/],
  [{pinned: null}, /pinned is null/],
  [{density: {columns: 1, rows: 2, values: [1, -1]}}, /density.values\[1\] is -1/],
  [{density, method: "odt"}, /takes no density/],
  [{density, periodic: true}, /leave out density/]
])("%j is refused", (options, cause) => expectRefusal(() => relaxation([1, 1], {bounds, ...options}), cause));

test.each(METHODS)("%s leaves no site outside a convex outline", (method) => {
  const outline = [[1, 1, 9, 1, 5, 9]];
  for (const seed of range(6)) {
    const {points} = after(60, scatterPoints(50, {bounds: [4.5, 2, 5.5, 3], seed}), {method, outline});
    const mesh = dualMesh(points, {bounds, outline});
    expect(range(50).filter((site) => mesh.area(site) === 0)).toEqual([]);
  }
});

test("an even density changes nothing, even for tiny cells or beside a far heavier one", () => {
  const cluster = scatterPoints(200, {bounds: [2, 5, 2.0001, 5.0001]});
  const [plain, weighed] = [undefined, {columns: 1, rows: 1, values: [3]}].map(
    (density) => after(1, cluster, {density}).points
  );
  expect(Math.max(...plain.map((value, i) => Math.abs(value - weighed[i])))).toBeLessThan(1e-8);
  const spread = scatterPoints(200, {bounds});
  const moved = after(1, spread, {density: {columns: 2, rows: 1, values: [1, 1e9]}}).points;
  expect(moved.filter((value, i) => value === spread[i])).toHaveLength(0);
});
