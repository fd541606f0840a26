import fc from "fast-check";
import {describe, expect, test} from "vitest";
import {inPowerCircle} from "../../../src/components/models/mesh/comparisons.js";
import {nextEdge} from "../../../src/components/models/mesh/halfedges.js";
import {fitWeights} from "../../../src/components/models/mesh/hodge.js";
import {
  circlePacking,
  dualMesh,
  hodgeWeights,
  measureQuality,
  scatterPoints
} from "../../../src/components/models/mesh/index.js";
import {buildMesh} from "../../../src/components/models/mesh/mesh.js";
import {powerCenter} from "../../../src/components/models/mesh/centers.js";
import {costly, expectRefusal, pairs, range, readCases, seeded, signedArea, sum} from "../../support.js";
import {BOX, areaByDefinition, awkwardSites, distance, randomSites} from "./checks.js";

const weightLists = fc.oneof(
  ...[
    fc.integer({min: -2, max: 2}),
    fc.nat(1e6).map((value) => value / 1e5),
    fc.constantFrom(0, 0, 0, 0, 60),
    fc.constant(7)
  ].map((weight) => fc.array(weight, {minLength: 41, maxLength: 41}))
);

describe("a power diagram", () => {
  test("gives each site the places where its squared distance less its weight is least", () => {
    const matches = (points, all) => {
      const weights = all.slice(0, points.length);
      const mesh = dualMesh(points.flat(), {bounds: BOX, weights});
      points.forEach((_, site) => expect(mesh.area(site)).toBeCloseTo(areaByDefinition(points, site, BOX, weights), 6));
      const powers = points.map((point, site) => distance(point, [3.3, 6.1]) ** 2 - weights[site]);
      expect(powers[mesh.find(3.3, 6.1)]).toBeCloseTo(Math.min(...powers), 9);
    };
    fc.assert(fc.property(awkwardSites, weightLists, matches), seeded(600));
  });

  test.each(readCases("mesh"))("with equal weights is the Voronoi diagram of $name", ({points, bounds, areas}) => {
    const mesh = dualMesh(points.flat(), {bounds, weights: points.map(() => 3)});
    areas.forEach((area, site) => expect(Math.abs(mesh.area(site) - area) / sum(areas)).toBeLessThan(1e-9));
  });

  test("is decided exactly where weights differ in their last bit", () => {
    const square = Float64Array.of(0.1, 0.1, 0.7, 0.1, 0.7, 0.7, 0.1, 0.7);
    const verdict = (last) => inPowerCircle(square, Float64Array.of(1, 2, 3, last), 0, 1, 2, 3);
    expect([2 - 2 ** -52, 2, 2 + 2 ** -51].map(verdict)).toEqual([-1, 0, 1]);
  });

  test("refuses weights that do not fit", async () => {
    await expectRefusal(() => dualMesh([1, 1, 2, 2], {bounds: BOX, weights: [1]}), /weights has 1 values; it needs 2/);
    await expectRefusal(() => dualMesh([1, 1], {bounds: BOX, weights: [NaN]}), /weights\[0\] is NaN/);
  });
});

describe("Hodge-optimised weights", () => {
  costly("cannot be bettered by changing any one of them", () => {
    const points = scatterPoints(60, {bounds: BOX});
    const mesh = buildMesh(points, {bounds: [-1e4, -1e4, 1e4, 1e4]});
    const cost = (weights) =>
      sum(
        range(mesh.triangles.length / 3).map((triangle) => {
          const sites = [...mesh.triangles.subarray(3 * triangle, 3 * triangle + 3)];
          const vertices = sites.map((site) => pairs(points)[site]);
          const middle = [0, 1].map((axis) => sum(vertices.map((vertex) => vertex[axis])) / 3);
          return signedArea(vertices) * distance(powerCenter(weights)(...vertices.flat(), ...sites), middle) ** 2;
        })
      );
    const weights = new Float64Array(60);
    fitWeights(mesh.parts.triangulation, mesh.bounds, weights);
    for (const site of range(60)) {
      for (const nudge of [-0.01, 0.01])
        expect(cost(weights.with(site, weights[site] + nudge))).toBeGreaterThan(cost(weights));
    }
  });

  test.each(["uniform", "poisson"])(
    "bring corners toward the centroids on %s points, and keep the right angles",
    (method) => {
      const points = scatterPoints(2000, {bounds: BOX, method});
      const [plain, tuned] = [undefined, hodgeWeights(points, {bounds: BOX})].map((weights) =>
        measureQuality(dualMesh(points, {bounds: BOX, weights}))
      );
      expect(tuned.cornersOutside.found.length).toBeLessThan(0.85 * plain.cornersOutside.found.length);
      expect(tuned.cornersOutside.found.length).toBeGreaterThan(0);
      expect(Math.max(...tuned.skews)).toBeLessThan(1e-3);
    }
  );

  test("stay small when the fit settles early", () => {
    for (const seed of range(12)) {
      const weights = hodgeWeights(scatterPoints(100, {bounds: BOX, method: "relaxed", seed}), {bounds: BOX});
      expect(Math.max(...weights.map(Math.abs))).toBeLessThan(3);
    }
  });

  test("still tile the bounds on degenerate sites", () => {
    const tiles = (points) => {
      const mesh = dualMesh(points.flat(), {bounds: BOX, weights: hodgeWeights(points.flat(), {bounds: BOX})});
      expect(sum(points.map((_, site) => mesh.area(site)))).toBeCloseTo(100, 6);
    };
    fc.assert(fc.property(awkwardSites, tiles), seeded());
  });
});

describe("a circle packing", () => {
  function expectPacking(sites) {
    const {points, radii} = circlePacking(sites.flat());
    const {triangles, owners} = dualMesh(sites.flat(), {bounds: BOX});
    const centres = pairs(points);
    const gap = (a, b) => distance(centres[a], centres[b]) - radii[a] - radii[b];
    const misses = Array.from(triangles, (site, edge) => Math.abs(gap(site, triangles[nextEdge(edge)])));
    expect(Math.max(...misses)).toBeLessThan(5e-7);
    const gaps = sites.flatMap((_, a) => range(a).flatMap((b) => (owners[a] === owners[b] ? [] : gap(a, b))));
    expect(Math.min(...gaps)).toBeGreaterThan(-1e-6);
  }

  test("has neighbours touching and no circles overlapping", () => {
    fc.assert(fc.property(randomSites, expectPacking), seeded());
    expectPacking([...range(49).map((i) => [i % 7, Math.floor(i / 7)]), [3, 3]]);
    expectPacking(pairs(scatterPoints(300, {bounds: BOX})));
  });

  test("on degenerate sites is either finite or refused", () => {
    const isSound = (sites) => {
      try {
        expect(circlePacking(sites.flat()).points.every(Number.isFinite)).toBe(true);
      } catch (error) {
        expect(error.message).toMatch(/too nearly on a line/);
      }
    };
    fc.assert(fc.property(awkwardSites, isSound), seeded());
  });

  test("has a dual whose corners are the incenters", () => {
    const {points, radii} = circlePacking(scatterPoints(150, {bounds: BOX, method: "jittered"}));
    const mesh = dualMesh(points, {bounds: BOX, weights: radii.map((radius) => radius ** 2)});
    const incenters = mesh.withCenter("incenter").corners;
    mesh.corners.forEach((value, i) => expect(value).toBeCloseTo(incenters[i], 6));
  });

  test("needs a triangle", () => expectRefusal(() => circlePacking([0, 0, 1, 1, 2, 2]), /on a line/));
});
