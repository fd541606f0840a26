import {expect, test, vi} from "vitest";
import {CompiledTriangulation} from "../../../src/components/models/mesh/compiled-insertion.js";
import {dualMesh} from "../../../src/components/models/mesh/index.js";
import {IncrementalTriangulation} from "../../../src/components/models/mesh/insertion.js";
import {insertionRounds, sortAlongCurve} from "../../../src/components/models/mesh/order.js";
import {uniformPoints} from "../../../src/components/models/mesh/sampling/uniform.js";
import {renumber} from "../../../src/components/models/mesh/triangulation.js";
import {selectPoints} from "../../../src/components/models/plane.js";
import {seededRandom} from "../../../src/components/models/random.js";
import {range} from "../../support.js";

const bounds = [0, 0, 100, 100];
const FRAME = [-1e8, -1e8, 1e8, -1e8, 1e8, 1e8, -1e8, 1e8];
const random = seededRandom(1);
const circle = range(500).flatMap((i) => [Math.cos, Math.sin].map((part) => 50 + 40 * part((i * Math.PI) / 250)));

const SITES = {
  "uniform sites": uniformPoints(3000, {bounds, seed: 1}),
  "a square grid": range(900).flatMap((i) => [i % 30, Math.floor(i / 30)]),
  "a slanted grid that is rounded": range(900).flatMap((i) => [0.1 * (i % 30) + i / 70, 0.3 * Math.floor(i / 30)]),
  "a line": range(400).flatMap((i) => [i / 7, i / 3]),
  "repeated sites": range(1200).map(() => Math.floor(9 * random())),
  "one site, repeated": Array(600).fill(5),
  "a circle": circle,
  "as many sites as the kernel takes": uniformPoints(99_996, {bounds, seed: 1})
};

function grow(triangulation, order) {
  const holders = Int32Array.from(order, (vertex) => triangulation.insert(vertex));
  const siteOfVertex = Int32Array.from(range(order.length + 4));
  return {holders, ...renumber(triangulation, siteOfVertex, order.length)};
}

function expectSameMesh(sites, order) {
  const positions = Float64Array.from([...sites, ...FRAME]);
  const compiled = grow(CompiledTriangulation.start(positions), order);
  const plain = grow(new IncrementalTriangulation(positions), order);
  expect(compiled.innerCount).toBe(plain.innerCount);
  for (const name of ["holders", "triangles", "halfedges", "edgeOfSite"])
    expect(Buffer.from(compiled[name].buffer).equals(Buffer.from(plain[name].buffer)), name).toBe(true);
}

test.each(Object.entries(SITES))("the kernel numbers the triangles of %s as the plain code does", (_, sites) => {
  const order = Int32Array.from(range(sites.length / 2));
  sortAlongCurve(Float64Array.from(sites), order);
  expectSameMesh(selectPoints(sites, order), insertionRounds(order.length));
});

test("one site can be joined to all of the others", () => {
  expectSameMesh([...circle, 50, 50], range(501));
});

test("a mesh keeps its triangles when the next one is built", () => {
  const mesh = dualMesh(SITES["uniform sites"], {bounds});
  const before = [mesh.triangles.slice(), mesh.parts.triangulation.halfedges.slice()];
  dualMesh(SITES["a square grid"], {bounds});
  expect([mesh.triangles, mesh.parts.triangulation.halfedges]).toEqual(before);
});

test("where WebAssembly cannot run, it is tried only once", async () => {
  const fresh = await import("../../../src/components/models/mesh/compiled-insertion.js?unstarted");
  const refuse = vi.spyOn(WebAssembly, "Memory").mockImplementation(function () {
    throw new RangeError("no room");
  });
  const started = range(2).map(() => fresh.CompiledTriangulation.start(new Float64Array(1000)));
  const tries = refuse.mock.calls.length;
  refuse.mockRestore();
  expect([started, tries]).toEqual([[null, null], 1]);
});
