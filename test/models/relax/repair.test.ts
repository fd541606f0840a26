// The fast path against the plain one: a triangulation that is repaired against one that is built afresh.
import fc from "fast-check";
import {describe, expect, test, vi} from "vitest";
import {buildMesh} from "../../../src/components/models/mesh/mesh.js";
import {scatterPoints} from "../../../src/components/models/mesh/index.js";
import {BoxDiagram} from "../../../src/components/models/relax/box-diagram.js";
import {densityPoints, relaxation} from "../../../src/components/models/relax/index.js";
import {pairs, range, readCases, seeded, sum} from "../../support.js";
import {BOX, awkwardSites, distance, expectDelaunay, randomSites} from "../mesh/checks.js";

const diagramOf = (points, useKernel, bounds = BOX) =>
  new BoxDiagram(Float64Array.from(points), bounds, Int32Array.from(range(points.length / 2)), useKernel);

function triangleSet({triangles, edgeCount}) {
  return range(edgeCount / 3)
    .map((triangle) => String(triangles.slice(3 * triangle, 3 * triangle + 3).sort()))
    .sort();
}

/** The squared distance to a point, integrated over a polygon. */
function secondMoment(polygon, [x, y]) {
  const ring = pairs(polygon).map(([cornerX, cornerY]) => [cornerX - x, cornerY - y]);
  const part = ([ax, ay], [bx, by]) =>
    (ax * by - bx * ay) * (ax * ax + ax * bx + bx * bx + ay * ay + ay * by + by * by);
  return sum(ring.map((from, i) => part(from, ring[(i + 1) % ring.length]))) / 12;
}

function expectLikeRebuilt(diagram, bounds = BOX) {
  const {fans, sites, masses, centroids} = diagram;
  const {points, triangles, halfedges, edgeCount} = fans;
  expectDelaunay({points, triangles: triangles.subarray(0, edgeCount), halfedges: halfedges.subarray(0, edgeCount)});
  const mesh = buildMesh(sites, {bounds});
  const size = bounds[2] - bounds[0];
  const faults = pairs(centroids).filter(
    (centroid, site) =>
      !(Math.abs(masses[site] - mesh.area(site)) < 1e-8 * size ** 2) ||
      (mesh.area(site) > 1e-6 * size ** 2 && !(distance(centroid, mesh.centroid(site)) < 1e-7 * size))
  );
  expect(faults).toEqual([]);
  const energy = sum(pairs(sites).map((position, site) => secondMoment(mesh.polygon(site), position)));
  expect(diagram.energy() / energy).toBeCloseTo(1, 6);
}

describe.each([
  ["with the kernel", true],
  ["without it", false]
])("%s", (_, useKernel) => {
  test("cells stay right through Lloyd's steps on degenerate sites", () => {
    const stays = (points) => {
      const diagram = diagramOf(points.flat(), useKernel);
      for (let step = 0; step < 6; step++) {
        expectLikeRebuilt(diagram);
        diagram.moveTo(diagram.centroids);
      }
    };
    fc.assert(fc.property(awkwardSites, stays), seeded(150));
  });

  test.each(readCases("mesh"))("and on $name", ({points, bounds}) => {
    const diagram = diagramOf(points.flat(), useKernel, bounds);
    for (let step = 0; step < 8; step++) diagram.moveTo(diagram.centroids);
    expectLikeRebuilt(diagram, bounds);
  });

  test("after any move, the triangles are those of a rebuild", () => {
    const equals = (points, seed, stride) => {
      const diagram = diagramOf(points.flat(), useKernel);
      const goals = scatterPoints(points.length, {bounds: BOX, seed});
      for (let move = 0; move < 3; move++) {
        diagram.moveTo(diagram.sites.map((value, i) => value + stride * (goals[i] - value)));
        expect(triangleSet(diagram.fans)).toEqual(triangleSet(diagramOf(diagram.sites, false).fans));
        expectLikeRebuilt(diagram);
      }
    };
    fc.assert(fc.property(randomSites, fc.nat(), fc.constantFrom(0.01, 0.1, 0.4, 1), equals), seeded(150));
  });

  test("sites can be moved onto one another, into lines, and apart again", () => {
    const lattice = fc.array(fc.nat(3), {minLength: 30, maxLength: 30});
    const survives = (moves) => {
      const diagram = diagramOf(moves[0], useKernel);
      for (const places of moves) {
        diagram.moveTo(Float64Array.from(places));
        expectLikeRebuilt(diagram);
      }
    };
    fc.assert(fc.property(fc.array(lattice, {minLength: 4, maxLength: 4}), survives), seeded(100));
  });
});

test("a large run never needs a rebuild, and flips ever fewer edges", () => {
  const {diagram} = relaxation(scatterPoints(20_000, {bounds: BOX}), {bounds: BOX});
  const flips = range(30).map(() => {
    const before = diagram.fans.flips;
    diagram.moveTo(diagram.centroids);
    return diagram.fans.flips - before;
  });
  expect([diagram.fans.rebuilds, flips[29] < flips[0] / 20]).toEqual([1, true]);
  expectLikeRebuilt(diagram);
});

test("where WebAssembly cannot run, the result is the same", () => {
  const stepped = () => {
    const run = relaxation(scatterPoints(600, {bounds: BOX}), {bounds: BOX});
    for (let step = 0; step < 5; step++) run.step();
    return run.points;
  };
  const fast = stepped();
  const refuse = vi.spyOn(WebAssembly, "Memory").mockImplementation(function () {
    throw new RangeError("no room");
  });
  const plain = stepped();
  expect(refuse).toHaveBeenCalled();
  refuse.mockRestore();
  expect(Math.max(...plain.map((value, i) => Math.abs(value - fast[i])))).toBeLessThan(1e-10);
});

test("points for a density crowd as its square root, and an empty density has none", () => {
  const scattered = (values, count = 900) =>
    pairs(densityPoints(count, {bounds: BOX, density: {columns: 2, rows: 2, values}}));
  const points = scattered([4, 0, 0, 1]);
  const counts = [([x, y]) => x < 5 && y > 5, ([x, y]) => x > 5 && y < 5].map((isIn) => points.filter(isIn).length);
  expect(counts).toEqual([600, 300]);
  expect([scattered([0, 0, 0, 0]), scattered([1, 1, 1, 1], 0)]).toEqual([[], []]);
});
