import fc from "fast-check";
import {expect, test} from "vitest";
import {GRAPHS} from "../../../src/components/models/mesh/graphs.js";
import {dualMesh, isPitteway, proximityGraph} from "../../../src/components/models/mesh/index.js";
import {expectRefusal, pairs, range, seeded, sum} from "../../support.js";
import {BOX, awkwardSites, distance, randomSites} from "./checks.js";

// Whole numbers, so that the definitions below are exact, and ties are many.
const lattice = (size) =>
  fc.uniqueArray(fc.tuple(fc.nat(size), fc.nat(size)), {minLength: 1, maxLength: 25, selector: String, size: "max"});
const sites = fc.oneof(
  lattice(4),
  lattice(9),
  lattice(1e6),
  lattice(30).map((points) => points.map((_, i) => [3 * i * i, 2 * i * i]))
);
const squared = ([ax, ay], [bx, by]) => (ax - bx) ** 2 + (ay - by) ** 2;
const edgesOf = (points, graph) => pairs(proximityGraph(points.flat(), graph)).map(String).sort();
const pairsWithout = (points, objects) =>
  points
    .flatMap((b, j) =>
      range(j)
        .filter((i) => !points.some((c, k) => k !== i && k !== j && objects(points[i], b, c)))
        .map((i) => `${i},${j}`)
    )
    .sort();

test.each([
  ["gabriel", (a, b, c) => squared(a, c) + squared(b, c) <= squared(a, b)],
  ["relative", (a, b, c) => Math.max(squared(a, c), squared(b, c)) < squared(a, b)]
])("the %s graph joins just the pairs that no third site objects to", (graph, objects) => {
  fc.assert(
    fc.property(sites, (points) => void expect(edgesOf(points, graph)).toEqual(pairsWithout(points, objects))),
    seeded(400)
  );
});

test("the Urquhart graph is Delaunay without the longest side of each triangle", () => {
  const matches = (points) => {
    const {triangles} = dualMesh(points.flat(), {bounds: BOX});
    const longest = range(triangles.length / 3).map((triangle) => {
      const [a, b, c] = [...triangles.subarray(3 * triangle, 3 * triangle + 3)].sort((i, j) => i - j);
      const lengthOf = ([i, j]) => squared(points[i], points[j]);
      return String(
        [
          [a, b],
          [b, c],
          [a, c]
        ].sort((one, other) => lengthOf(other) - lengthOf(one))[0]
      );
    });
    expect(edgesOf(points, "urquhart")).toEqual(edgesOf(points, "delaunay").filter((edge) => !longest.includes(edge)));
  };
  fc.assert(fc.property(randomSites, matches), seeded());
});

test("the spanning tree is as short as the one that Prim's method finds among all pairs", () => {
  const matches = (points) => {
    const [joined, left] = [points.slice(0, 1), points.slice(1)];
    let length = 0;
    while (left.length > 0) {
      const gaps = left.map((point) => Math.min(...joined.map((other) => distance(point, other))));
      length += Math.min(...gaps);
      joined.push(...left.splice(gaps.indexOf(Math.min(...gaps)), 1));
    }
    const tree = pairs(proximityGraph(points.flat(), "spanningTree"));
    expect(tree).toHaveLength(points.length - 1);
    expect(sum(tree.map(([a, b]) => distance(points[a], points[b])))).toBeCloseTo(length, 6);
  };
  fc.assert(fc.property(sites, matches), seeded());
});

test("each graph holds the next, and the last still joins every site", () => {
  const nests = (points) => {
    const graphs = GRAPHS.map((graph) => edgesOf(points, graph));
    graphs.slice(1).forEach((edges, i) => expect(graphs[i]).toEqual(expect.arrayContaining(edges)));
    expect(graphs.at(-1)).toHaveLength(new Set(points.map(String)).size - 1);
  };
  fc.assert(fc.property(awkwardSites, nests), seeded());
});

test("a triangulation is Pitteway just when no cell reaches into a triangle that is not its own", () => {
  const verdicts = new Set();
  const matches = (all) => {
    const points = all.slice(0, 5);
    const mesh = dualMesh(points.flat(), {bounds: BOX});
    const intruded = range(mesh.triangles.length / 3).some((triangle) => {
      const own = [...mesh.triangles.subarray(3 * triangle, 3 * triangle + 3)];
      const within = dualMesh(points.flat(), {bounds: BOX, outline: [own.flatMap((site) => points[site])]});
      return points.some((_, site) => !own.includes(site) && within.area(site) > 0);
    });
    verdicts.add(intruded);
    expect(isPitteway(points.flat())).toBe(!intruded);
  };
  // It takes this many inputs to see both verdicts.
  fc.assert(fc.property(randomSites, matches), {...seeded(), numRuns: 100});
  expect(verdicts.size).toBe(2);
  expect(isPitteway(range(9).flatMap((i) => [i % 3, Math.floor(i / 3)]))).toBe(true);
});

test("an unknown graph is refused", () => expectRefusal(() => proximityGraph([0, 0], "mst"), /graph is "mst"/));

test("a hub with thousands of spokes, all but equal, is spanned", () => {
  const wheel = [
    0,
    0,
    ...range(5000).flatMap((i) => [Math.cos, Math.sin].map((wave) => wave((2 * Math.PI * i) / 5000)))
  ];
  expect(proximityGraph(wheel, "spanningTree")).toHaveLength(2 * 5000);
});
