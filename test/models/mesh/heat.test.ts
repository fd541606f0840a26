import fc from "fast-check";
import {expect, test} from "vitest";
import {dualMesh, heatFlow, scatterPoints} from "../../../src/components/models/mesh/index.js";
import {expectRefusal, pairs, seeded} from "../../support.js";
import {BOX, awkwardSites} from "./checks.js";

/** The largest error in the steady temperatures, given the exact ones at the border. */
function steadyError(count, center, flux, exact, source) {
  const sites = pairs(scatterPoints(count, {bounds: BOX}));
  const flow = heatFlow(dualMesh(sites.flat(), {bounds: BOX, center}), {flux});
  const found = flow.steady(
    sites.map((site, i) => flow.held[i] * exact(site)),
    sites.map(source)
  );
  return Math.max(...sites.map((site, i) => Math.abs(found[i] - exact(site))));
}

test("an even slope is exact on Voronoi cells and with the gradient flux, but not on centroid cells", () => {
  const error = (center, flux) =>
    steadyError(
      300,
      center,
      flux,
      ([x, y]) => 2 * x - y,
      () => 0
    );
  expect(error("circumcenter", "twoPoint")).toBeLessThan(1e-5);
  expect(error("median", "gradient")).toBeLessThan(1e-5);
  expect(error("centroid", "twoPoint")).toBeGreaterThan(0.05);
});

test("Voronoi cells are exact for a bowl too", () => {
  expect(
    steadyError(
      300,
      "circumcenter",
      "twoPoint",
      ([x, y]) => x * x + y * y,
      () => -4
    )
  ).toBeLessThan(1e-4);
});

test("in a step, a wave fades at the rate that the equation gives", () => {
  const points = scatterPoints(4000, {bounds: BOX, method: "jittered"});
  const mesh = dualMesh(points, {bounds: BOX});
  const before = pairs(points).map(([x, y]) => Math.sin((Math.PI * x) / 5) * Math.sin((Math.PI * y) / 5));
  const crest = mesh.find(2.5, 2.5);
  expect(heatFlow(mesh).step(before, 0.2)[crest] / before[crest]).toBeCloseTo(
    1 / (1 + 0.2 * 2 * (Math.PI / 5) ** 2),
    2
  );
});

test("on degenerate sites no temperature leaves the range that it began in", () => {
  const stays = (points) => {
    const after = heatFlow(dualMesh(points.flat(), {bounds: BOX})).step(
      points.map((_, site) => site % 2),
      1
    );
    expect(after.every((value) => value > -1e-3 && value < 1.001)).toBe(true);
  };
  fc.assert(fc.property(awkwardSites, stays), seeded());
});

test("bad input is refused by name", async () => {
  const mesh = dualMesh([1, 1, 2, 2], {bounds: BOX});
  await expectRefusal(() => heatFlow(mesh, {flux: "x"}), /flux is "x"/);
  await expectRefusal(() => heatFlow(mesh).step([1], 1), /temperatures has 1 values/);
});

test("a repeated site has the temperature of the first", () => {
  const points = [5, 5, ...scatterPoints(100, {bounds: BOX}), 5, 5];
  const before = pairs(points).map(([x]) => (x === 5 ? 0 : 100));
  const after = heatFlow(dualMesh(points, {bounds: BOX})).steady(before, Array(102).fill(0));
  expect([after[0], after[101]]).toEqual([expect.closeTo(100, 4), after[0]]);
});
