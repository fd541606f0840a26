import fc from "fast-check";
import {describe, expect, test} from "vitest";
import {centers} from "../../../src/components/models/mesh/centers.js";
import {dualMesh, measureQuality, scatterPoints} from "../../../src/components/models/mesh/index.js";
import {windingOf} from "../../../src/components/models/polygon.js";
import {expectRefusal, pairs, range, seeded, signedArea, sum} from "../../support.js";
import {BOX, awkwardSites, randomSites} from "./checks.js";

function cornersOf(mesh) {
  const sites = pairs(mesh.points);
  return pairs(mesh.corners).map((corner, triangle) => ({
    corner,
    vertices: range(3).map((side) => sites[mesh.triangles[3 * triangle + side]])
  }));
}

const meshOf = (center) => dualMesh(scatterPoints(200, {bounds: BOX}), {bounds: BOX, center});
const isInside = ({corner, vertices}) => windingOf(vertices.flat(), ...corner) === 1;

test("the line from each vertex to the orthocenter meets the far side at a right angle", () => {
  for (const {
    corner: [x, y],
    vertices
  } of cornersOf(meshOf("orthocenter"))) {
    for (const [[ax, ay], [bx, by], [cx, cy]] of range(3).map((turn) =>
      range(3).map((i) => vertices[(i + turn) % 3])
    )) {
      expect((x - ax) * (cx - bx) + (y - ay) * (cy - by)).toBeCloseTo(0, 7);
    }
  }
});

test("a hybrid corner is the circumcenter if that is inside, and else the centroid", () => {
  const [outer, middle] = ["circumcenter", "centroid"].map((center) => cornersOf(meshOf(center)));
  expect(pairs(meshOf("hybrid").corners)).toEqual(outer.map((each, i) => (isInside(each) ? each : middle[i]).corner));
});

test("random corners lie inside, and fill a triangle evenly", () => {
  expect(cornersOf(meshOf("random")).every(isInside)).toBe(true);
  const corners = range(8000).map((i) => centers.random(0, 0, 1, 0, 0, 1, i, i + 1, 3 * i + 7));
  const quarters = [([x]) => x > 0.5, ([, y]) => y > 0.5, ([x, y]) => x + y < 0.5];
  for (const isIn of quarters) expect(Math.abs(corners.filter(isIn).length / 8000 - 0.25)).toBeLessThan(0.02);
});

test("a median cell has a third of each of its triangles, and each neighbour once", () => {
  const mesh = dualMesh(scatterPoints(200, {bounds: BOX}), {bounds: BOX, center: "median"});
  const thirds = Array(200).fill(0);
  cornersOf(mesh).forEach(({vertices}, t) =>
    range(3).forEach((i) => (thirds[mesh.triangles[3 * t + i]] += signedArea(vertices) / 3))
  );
  const hull = new Set(mesh.triangles.filter((_, edge) => mesh.halfedges[edge] === -1));
  for (const site of range(200).filter((each) => !hull.has(each))) {
    expect(mesh.area(site)).toBeCloseTo(thirds[site], 12);
    expect(4 * mesh.neighbors(site).length).toBe(mesh.polygon(site).length);
  }
});

test.each(["orthocenter", "hybrid", "random", "median"])(
  "%s cells add up to the bounds on degenerate sites",
  (center) => {
    const addsUp = (points) => {
      const mesh = dualMesh(points.flat(), {bounds: BOX, center});
      expect(sum(points.map((_, site) => mesh.area(site)))).toBeCloseTo(100, 6);
    };
    fc.assert(fc.property(awkwardSites, addsUp), seeded());
  }
);

test("the incenter dual keeps every corner in its triangle and every site in its cell, and its edges cross", () => {
  const keepsBoth = (points) => {
    const mesh = dualMesh(points.flat(), {bounds: [-1e5, -1e5, 1e5, 1e5], center: "incenter"});
    expect(cornersOf(mesh).every(isInside)).toBe(true);
    const hull = new Set(mesh.triangles.filter((_, edge) => mesh.halfedges[edge] === -1));
    for (const site of new Set(mesh.triangles).values()) {
      if (!hull.has(site)) expect(windingOf(mesh.polygon(site), ...points[site])).toBe(1);
    }
    expect(measureQuality(mesh).missedEdges.found).toHaveLength(0);
  };
  const lopsided = randomSites.map((points) => points.map(([x, y]) => [x ** 3 / 100, y / 10]));
  const lattice = fc.array(fc.tuple(fc.nat(7), fc.nat(7)), {minLength: 4, maxLength: 30});
  fc.assert(fc.property(fc.oneof(randomSites, lopsided, lattice), keepsBoth), seeded(600));
});

describe("a function as the center", () => {
  test("places the corners", () => {
    const own = (ax, ay, bx, by, cx, cy) => [(ax + bx + cx) / 3, (ay + by + cy) / 3];
    expect(meshOf(own).corners).toEqual(meshOf("centroid").corners);
  });

  test("is refused if it gives no point", () => expectRefusal(() => meshOf(() => [NaN, 0]), /center gave \[NaN, 0\]/));
  test("is refused if it has no return", () => expectRefusal(() => meshOf(() => {}), /center returned nothing for/));
});
