// The ways of arriving at a triangulation: flipping, sweeping and refining.
import fc from "fast-check";
import {describe, expect, test} from "vitest";
import {canFlip, flip, joinTriangles, needsFlip, smallestAngle} from "../../../src/components/models/mesh/flips.js";
import {nextEdge} from "../../../src/components/models/mesh/halfedges.js";
import {dualMesh, refinePoints, scatterPoints} from "../../../src/components/models/mesh/index.js";
import {arcHeight, sweepTo} from "../../../src/components/models/mesh/sweep.js";
import {expectRefusal, pairs, range, seeded, sum} from "../../support.js";
import {BOX, awkwardSites, distance, expectDelaunay, randomSites} from "./checks.js";

const lattice = fc.array(fc.tuple(fc.nat(6), fc.nat(6)), {minLength: 1, maxLength: 25, size: "max"});

test("flipping bad edges leads from any triangulation to Delaunay's, and never lowers the smallest angle", () => {
  const converges = (points, shuffle) => {
    const mesh = joinTriangles(points.flat(), dualMesh(points.flat(), {bounds: BOX}).triangles);
    const edges = range(mesh.triangles.length);
    for (const edge of shuffle.map((value) => value % edges.length))
      if (edges.length > 0 && canFlip(mesh, edge)) flip(mesh, edge);
    for (let bad; (bad = edges.find((edge) => needsFlip(mesh, edge))) !== undefined;) {
      const before = smallestAngle(mesh);
      expect(canFlip(mesh, bad)).toBe(true);
      flip(mesh, bad);
      expect(smallestAngle(mesh)).toBeGreaterThanOrEqual(before - 1e-12);
    }
    expectDelaunay(mesh);
  };
  fc.assert(fc.property(fc.oneof(randomSites, lattice), fc.array(fc.nat(), {minLength: 80}), converges), seeded(100));
});

describe("the sweep", () => {
  const sites = fc.oneof(randomSites, lattice);

  test("finds a corner for each Delaunay triangle, with no site nearer than its three", () => {
    const matches = (points) => {
      const {closed} = sweepTo(points.flat(), -1e9, 20);
      expect(closed).toHaveLength(dualMesh(points.flat(), {bounds: BOX}).triangles.length / 3);
      for (const {center, radius} of closed)
        expect(Math.min(...points.map((point) => distance(point, center))) / radius).toBeCloseTo(1, 9);
    };
    fc.assert(fc.property(sites, matches), seeded(400));
  });

  test("keeps a beach line that is the lowest of all the arcs", () => {
    const isLowest = (points, height) => {
      const line = height / 7 - 1.01;
      const passed = points.filter(([, y]) => y > line);
      const {arcs, edges} = sweepTo(points.flat(), line, 20);
      expect(edges.every(Number.isFinite)).toBe(true);
      for (const x of passed.length > 0 ? range(40).map((i) => i / 4 + 0.013) : []) {
        const {site} = arcs.find(({from, to}) => from <= x && x < to);
        expect(arcHeight(points[site], line, x)).toBeCloseTo(
          Math.min(...passed.map((point) => arcHeight(point, line, x))),
          6
        );
      }
    };
    fc.assert(fc.property(sites, fc.nat(70), isLowest), seeded(400));
  });
});

describe("refinement", () => {
  function expectRefined(points, minAngle, bounds = BOX) {
    const refined = refinePoints(points.flat(), {bounds, minAngle});
    expect(pairs(refined).slice(0, points.length)).toEqual(points);
    const mesh = dualMesh(refined, {bounds});
    expect(smallestAngle(mesh)).toBeGreaterThanOrEqual(minAngle - 1e-9);
    const hull = [...mesh.triangles.keys()].filter((edge) => mesh.halfedges[edge] === -1);
    const at = (edge) => pairs(refined.subarray(2 * mesh.triangles[edge], 2 * mesh.triangles[edge] + 2))[0];
    const perimeter = sum(hull.map((edge) => distance(at(edge), at(nextEdge(edge)))));
    expect(perimeter).toBeCloseTo(2 * (bounds[2] - bounds[0] + bounds[3] - bounds[1]), 9);
  }

  test.each([20, 28, 33])("keeps the points, fills the box, and leaves no angle under %d°", (minAngle) => {
    fc.assert(
      fc.property(fc.oneof(randomSites, lattice), (points) => expectRefined(points, minAngle)),
      seeded(40)
    );
  });

  test("copes with no points, a long box, near twins and many points", () => {
    expectRefined([], 30, [0, 0, 100, 1]);
    expectRefined(
      [
        [5, 5],
        [5 + 1e-8, 5],
        [1e-7, 3]
      ],
      25
    );
    expectRefined(pairs(scatterPoints(3000, {bounds: BOX})), 30);
  });

  test("ends even where points differ only by rounding", () => {
    const ends = (points) => {
      const inside = points.filter((point) => point.every((value) => value >= 0 && value <= 10));
      expect(refinePoints(inside.flat(), {bounds: BOX}).every((value) => value >= 0 && value <= 10)).toBe(true);
    };
    fc.assert(fc.property(awkwardSites, ends), seeded(100));
  });

  test("refuses what it cannot reach", async () => {
    await expectRefusal(() => refinePoints([1, 1], {bounds: BOX, minAngle: 40}), /minAngle is 40/);
    await expectRefusal(() => refinePoints([1, 1, 11, 1], {bounds: BOX}), /point 1 is \[11, 1\]/);
  });
});
