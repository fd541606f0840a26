import fc from "fast-check";
import {describe, expect, test} from "vitest";
import {nextEdge, previousEdge} from "../../../src/components/models/mesh/halfedges.js";
import {
  dualMesh,
  heatFlow,
  nearestDistances,
  refineMesh,
  scatterPoints
} from "../../../src/components/models/mesh/index.js";
import {windingOf} from "../../../src/components/models/polygon.js";
import {expectRefusal, pairs, range, seeded, signedArea, sum} from "../../support.js";
import {distance, expectDelaunay} from "./checks.js";

const circle = (radius, count) =>
  range(count).flatMap((i) => [Math.cos, Math.sin].map((wave) => radius * wave((2 * Math.PI * i) / count)));
const PLATE = [
  [0, 0, 9, 0, 9, 9, 0, 9],
  [3, 3, 6, 3, 6, 6, 3, 6]
];
const RING = [circle(4, 96), circle(1, 48)];
const trianglesOf = ({points, triangles}) =>
  range(triangles.length / 3).map((t) =>
    Array.from(triangles.subarray(3 * t, 3 * t + 3), (site) => [points[2 * site], points[2 * site + 1]])
  );
const angleAt = ([x, y], [ax, ay], [bx, by]) =>
  (180 / Math.PI) *
  Math.abs(Math.atan2((ax - x) * (by - y) - (ay - y) * (bx - x), (ax - x) * (bx - x) + (ay - y) * (by - y)));
const leastAngle = ([a, b, c]) => Math.min(angleAt(a, b, c), angleAt(b, c, a), angleAt(c, a, b));
const perimeterOf = (rings) =>
  sum(rings.flatMap((ring) => pairs(ring).map((vertex, i, all) => distance(vertex, all.at(i - 1)))));

/** The total length of the half-edges for which `keep` is true. */
function lengthOf({points, triangles}, keep) {
  const at = (edge) => points.slice(2 * triangles[edge], 2 * triangles[edge] + 2);
  return sum(
    range(triangles.length)
      .filter(keep)
      .map((edge) => distance(at(edge), at(nextEdge(edge))))
  );
}

function expectFills(mesh, rings, area) {
  expectDelaunay(mesh);
  expect(sum(trianglesOf(mesh).map(signedArea)) / area).toBeCloseTo(1, 9);
  expect(lengthOf(mesh, (edge) => mesh.halfedges[edge] === -1) / perimeterOf(rings)).toBeCloseTo(1, 9);
  expect(new Set(mesh.triangles).size).toBe(mesh.points.length / 2);
}

/** A polygon around the origin, with spikes as sharp as chance makes them. */
const star = fc
  .array(fc.integer({min: 20, max: 100}), {minLength: 4, maxLength: 40, size: "max"})
  .map((radii) => circle(1, radii.length).map((value, i) => value * radii[i >> 1]));

describe("refineMesh", () => {
  test.each([10, 20, 30])("leaves no angle under %d° in a plate with a hole, and no triangle too large", (minAngle) => {
    const mesh = refineMesh(PLATE, {minAngle, maxArea: 0.3, points: [1, 1, 1.001, 1, 4, 4, 20, 20]});
    expectFills(mesh, PLATE, 72);
    expect(Math.min(...trianglesOf(mesh).map(leastAngle))).toBeGreaterThanOrEqual(minAngle - 1e-9);
    expect(Math.max(...trianglesOf(mesh).map(signedArea))).toBeLessThanOrEqual(0.3);
    expect([...mesh.points.slice(0, 6)]).toEqual([1, 1, 1.001, 1, 0, 0]);
  });

  test("ends on spiky outlines, and leaves thin triangles only at their sharp corners", () => {
    fc.assert(
      fc.property(star, fc.constantFrom(20, 25, 30), (ring, minAngle) => {
        const rings = [ring, circle(5, 5)];
        const mesh = refineMesh(rings, {minAngle});
        expectFills(mesh, rings, signedArea(pairs(ring)) - signedArea(pairs(rings[1])));
        expect(mesh.points.length / 2).toBeLessThan(3000);
        const corners = pairs(ring).filter(
          (vertex, i, all) => angleAt(vertex, all.at(i - 1), all[(i + 1) % all.length]) < 60
        );
        if (corners.length === 0)
          expect(Math.min(...trianglesOf(mesh).map(leastAngle))).toBeGreaterThanOrEqual(minAngle - 1e-9);
      }),
      seeded(200)
    );
  });

  test("faces no side of the outline with an obtuse angle, so that every Voronoi corner is inside", () => {
    const mesh = refineMesh(RING, {points: scatterPoints(200, {outline: RING})});
    const at = (edge) => [...mesh.points.slice(2 * mesh.triangles[edge], 2 * mesh.triangles[edge] + 2)];
    const facing = range(mesh.triangles.length)
      .filter((edge) => mesh.halfedges[edge] === -1)
      .map((edge) => angleAt(at(previousEdge(edge)), at(edge), at(nextEdge(edge))));
    expect(Math.max(...facing)).toBeLessThanOrEqual(90 + 1e-9);
  });

  test("keeps given edges, and takes a point that rounding keeps off a side to lie on it", () => {
    const triangle = [[0, 0, 10, 1, 3, 9]];
    const mesh = refineMesh(triangle, {points: [10 / 3, 1 / 3, 4, 5], edges: [0, 1], minAngle: 25});
    expectFills(mesh, triangle, 43.5);
    expect(mesh.points.length / 2).toBeLessThan(40);
    const inner = (edge) => mesh.constrained[edge] && mesh.halfedges[edge] > edge;
    expect(lengthOf(mesh, inner)).toBeCloseTo(distance([10 / 3, 1 / 3], [4, 5]), 9);
  });

  test("takes rings that touch, share a side, repeat a vertex or lie in a hole", () => {
    const rings = [
      [0, 0, 4, 0, 4, 4, 0, 4, 0, 0],
      [4, 0, 8, 0, 8, 4, 4, 4],
      [8, 4, 9, 4, 9, 5, 8, 5],
      [1, 1, 3, 1, 3, 3, 1, 3],
      [1.5, 1.5, 2.5, 1.5, 2.5, 2.5, 1.5, 2.5]
    ];
    const mesh = refineMesh(rings, {maxArea: 0.2});
    expect(sum(trianglesOf(mesh).map(signedArea))).toBeCloseTo(30, 9);
    const cells = dualMesh(mesh.points, {bounds: [0, 0, 9, 9], triangulation: mesh});
    expect(sum(range(cells.siteCount).map((site) => cells.area(site)))).toBeCloseTo(30, 9);
    expect([cells.find(2, 2) >= 0, cells.find(1.2, 2), cells.find(8.5, 4.5) >= 0]).toEqual([true, -1, true]);
  });

  test.each([
    ["circumcenter", "twoPoint"],
    ["median", "gradient"]
  ])("gives %s cells on which heat converges to the exact answer", (center, flux) => {
    const errors = [0.2, 0.02].map((maxArea) => {
      const triangulation = refineMesh([circle(4, 96), circle(1, 24)], {maxArea, minAngle: 28});
      const mesh = dualMesh(triangulation.points, {bounds: [-4, -4, 4, 4], center, triangulation});
      const exact = pairs(mesh.points).map((point) => Math.log(4 / Math.hypot(...point)));
      const flow = heatFlow(mesh, {flux});
      expect(sum(flow.held)).toBe(triangulation.halfedges.filter((twin) => twin === -1).length);
      const found = flow.steady(
        exact.map((value, site) => value * flow.held[site]),
        exact.map(() => 0)
      );
      return Math.sqrt(sum(exact.map((value, site) => (found[site] - value) ** 2)) / exact.length);
    });
    expect(errors[1]).toBeLessThan(Math.min(1e-3, errors[0] / 4));
  });

  test.each([
    [[[0, 0, 4, 4, 4, 0, 0, 4]], {}, /edges \(0, 0\) to \(4, 4\) and \(4, 0\) to \(0, 4\) cross/],
    [[[0, 0, 1, 1, 2, 2]], {}, /encloses no area/],
    [PLATE, {maxArea: 1e-9}, /over 500,000 vertices/],
    [PLATE, {minAngle: 40}, /minAngle is 40/]
  ])("refuses bad input %#", (rings, options, cause) => expectRefusal(() => refineMesh(rings, options), cause));
});

describe("scatterPoints in an outline", () => {
  test.each(["uniform", "jittered", "bestCandidate", "poisson", "relaxed"])(
    "places exactly as many %s points as are asked for, all inside",
    (method) => {
      for (const count of [0, 1, 7, 300]) {
        const points = pairs(scatterPoints(count, {outline: PLATE, method, seed: 3}));
        expect(points.map((point) => sum(PLATE.map((ring) => windingOf(ring, ...point))))).toEqual(
          Array(count).fill(1)
        );
      }
    }
  );

  test("keeps Poisson points apart, and keeps to any bounds", () => {
    const points = scatterPoints(300, {outline: PLATE, bounds: [0, 0, 4.5, 9], method: "poisson"});
    expect(Math.min(...nearestDistances(points))).toBeGreaterThan(0.7 * Math.sqrt(36 / 300));
    expect(Math.max(...pairs(points).map(([x]) => x))).toBeLessThanOrEqual(4.5);
  });
});
