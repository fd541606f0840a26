import Delaunator from "delaunator";
import fc from "fast-check";
import {incircle, orient2d} from "robust-predicates";
import {describe, expect, test} from "vitest";
import {nextEdge, previousEdge} from "../../../src/components/models/mesh/halfedges.js";
import {dualMesh, measureQuality, scatterPoints, triangulate} from "../../../src/components/models/mesh/index.js";
import {expectRefusal, pairs, range, readCases, seeded, signedArea, sum} from "../../support.js";
import {BOX, awkwardSites, expectDelaunay, randomSites} from "./checks.js";

const turn = (a, b, c) => -Math.sign(orient2d(...a, ...b, ...c));
const cross = (a, b, c, d) => turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0;
const liesOn = (a, b, p) =>
  turn(a, b, p) === 0 && [0, 1].every((k) => Math.min(a[k], b[k]) <= p[k] && p[k] <= Math.max(a[k], b[k]));

/** The definition, with exact predicates: the triangles tile the hull, keep every wall, and are Delaunay between walls. */
function expectConstrained(sites, edges) {
  const {triangles, halfedges, constrained} = triangulate(sites.flat(), {edges: edges.flat()});
  const walls = edges.map((ends) => ends.map((site) => sites[site]));
  const at = (edge) => sites[triangles[edge]];
  const faults = [];
  halfedges.forEach((twin, edge) => {
    const [a, b, c] = [edge, nextEdge(edge), previousEdge(edge)].map(at);
    const isWall = walls.some(([p, q]) => liesOn(p, q, a) && liesOn(p, q, b));
    if (turn(a, b, c) !== 1) faults.push(`the triangle of ${edge} is flat or clockwise`);
    if (walls.some(([p, q]) => cross(a, b, p, q))) faults.push(`${edge} crosses a wall`);
    if (constrained[edge] !== Number(isWall)) faults.push(`${edge} is marked wrongly`);
    if (twin === -1) {
      if (sites.some((site) => turn(a, b, site) < 0)) faults.push(`${edge} has no twin, but is not on the hull`);
    } else if (halfedges[twin] !== edge || triangles[twin] !== triangles[nextEdge(edge)]) {
      faults.push(`${edge} has a wrong twin`);
    } else if (!isWall && incircle(...a, ...b, ...c, ...at(previousEdge(twin))) > 0) {
      faults.push(`${edge} needs a flip`);
    }
  });
  expect(faults).toEqual([]);
  const names = sites.map(String);
  const firsts = range(sites.length).filter((site) => names.indexOf(names[site]) === site);
  const isLine = sites.every((site) => turn(sites[0], sites[firsts.at(-1)], site) === 0);
  expect([...new Set(triangles)].sort((a, b) => a - b)).toEqual(isLine ? [] : firsts);
}

/** Keeps each pair of sites whose edge crosses none before it. */
function wallsAmong(sites, picks) {
  const edges = [];
  for (const [a, b] of picks.map((ends) => ends.map((end) => end % sites.length))) {
    if (!edges.some(([c, d]) => cross(sites[a], sites[b], sites[c], sites[d]))) edges.push([a, b]);
  }
  return edges;
}

const picks = fc.array(fc.tuple(fc.nat(999), fc.nat(999)), {maxLength: 25, size: "max"});
const grid = (side) => range(side * side).map((i) => [i % side, Math.floor(i / side)]);

describe("triangulate", () => {
  test.each([
    ["random", randomSites],
    ["awkward", awkwardSites]
  ])("is constrained Delaunay on %s sites", (_, arbitrary) => {
    fc.assert(
      fc.property(arbitrary, picks, (sites, ends) => expectConstrained(sites, wallsAmong(sites, ends))),
      seeded(600)
    );
  });

  test.each(readCases("mesh"))("covers the whole hull of $name", ({points}) =>
    expectConstrained(pairs(points.flat()), [])
  );

  test("keeps a hull triangle that is flat to a part in a trillion", () => {
    const sites = pairs([0, 0, 1, 1e-12, 2, 0, 1, 1]);
    expect(triangulate(sites.flat()).triangles).toHaveLength(9);
  });

  test("takes edges that pass through sites, repeat, overlap, meet at a site or join a site to itself", () => {
    expectConstrained(grid(9), pairs([0, 80, 80, 0, 10, 30, 8, 72, 0, 8, 2, 5, 4, 4, 9, 28, 1, 12]));
  });

  test("names both edges that cross", () =>
    expectRefusal(
      () => triangulate(grid(4).flat(), {edges: [0, 3, 4, 15, 8, 7]}),
      /^triangulate: edges 1 \(sites 4 to 15\) and 2 \(sites 8 to 7\) cross/
    ));

  test.each([
    [{edges: [0, 1, 2]}, /edges has 3 values/],
    [{edges: [[0, 1]]}, /edges is .* flat list/],
    [{edges: [0, 4]}, /edges\[1\] is 4; use a whole number from 0 to 3/]
  ])("refuses %j", (options, cause) => expectRefusal(() => triangulate(grid(2).flat(), options), cause));

  test("gives no triangles for no points", () => expect(triangulate([]).triangles).toHaveLength(0));
});

describe("dualMesh with a triangulation", () => {
  const areasOf = (mesh) => range(mesh.siteCount).map((site) => mesh.area(site));

  test.each(["circumcenter", "centroid", "median"])("gives the usual %s cells from a Delaunator", (center) => {
    fc.assert(
      fc.property(randomSites, (sites) => {
        const triangulation = Delaunator.from(sites);
        const [own, given] = [undefined, triangulation].map((each) =>
          dualMesh(sites.flat(), {bounds: BOX, center, triangulation: each})
        );
        expectDelaunay(given);
        expect(areasOf(given)).toEqual(areasOf(own).map((area) => expect.closeTo(area, center === "centroid" ? 3 : 8)));
        expect(given.find(3.3, 7.1)).toBe(own.find(3.3, 7.1));
        const sorted = (triangles) =>
          range(triangles.length / 3).map((t) => String([...triangles.slice(3 * t, 3 * t + 3)].sort()));
        expect(sorted(given.triangles)).toEqual(sorted(triangulation.triangles));
      }),
      seeded()
    );
  });

  test.each(["incenter", "median"])("tiles the bounds with the %s cells of any constrained triangles", (center) => {
    fc.assert(
      fc.property(randomSites, picks, (sites, ends) => {
        const edges = wallsAmong(sites, ends);
        const triangulation = triangulate(sites.flat(), {edges: edges.flat()});
        const mesh = dualMesh(sites.flat(), {bounds: [-1e3, -1e3, 1e3, 1e3], center, triangulation});
        expect(sum(areasOf(mesh)) / 4e6).toBeCloseTo(1, 9);
        for (const [a, b] of edges) if (a !== b) expect(mesh.neighbors(a)).toContain(b);
        expect(sites.map((site) => mesh.find(...site))).toEqual(range(sites.length));
      }),
      seeded()
    );
  });

  test("takes the triangles of awkward sites", () => {
    fc.assert(
      fc.property(awkwardSites, (sites) => {
        const mesh = dualMesh(sites.flat(), {bounds: BOX, triangulation: triangulate(sites.flat())});
        const own = dualMesh(sites.flat(), {bounds: BOX});
        expect(areasOf(mesh)).toEqual(areasOf(own).map((area) => expect.closeTo(area, 6)));
        expect(mesh.find(4, 4.1)).toBe(own.find(4, 4.1));
      }),
      seeded()
    );
  });

  test("mends what Delaunator makes of awkward sites", () => {
    const expectUsual = (points, bounds) => {
      const [own, given] = [undefined, new Delaunator(Float64Array.from(points))].map((triangulation) =>
        dualMesh(points, {bounds, triangulation})
      );
      const total = sum(areasOf(own));
      const shares = (mesh) => areasOf(mesh).map((area) => area / total);
      expect(shares(given)).toEqual(shares(own).map((share) => expect.closeTo(share, 6)));
      expect(given.owners).toEqual(own.owners);
    };
    for (const {points, bounds} of readCases("mesh")) expectUsual(points.flat(), bounds);
    for (const angle of range(30).map((step) => step / 19))
      expectUsual(
        grid(8).flatMap(([x, y]) => [
          x * Math.cos(angle) - y * Math.sin(angle),
          x * Math.sin(angle) + y * Math.cos(angle)
        ]),
        [-8, -1, 8, 11]
      );
  });

  test("keeps a forced edge when it mends", () => {
    const points = [0, 5, 5, 4, 10, 5, 5, 6];
    const mesh = dualMesh([...points, 5, 9], {
      bounds: BOX,
      center: "median",
      triangulation: triangulate(points, {edges: [0, 2]})
    });
    expect([mesh.neighbors(0).includes(2), mesh.area(4) > 0]).toEqual([true, true]);
  });

  test("folds the circumcenter cells beside an edge that is not Delaunay", () => {
    const points = scatterPoints(200, {bounds: BOX, method: "poisson"});
    const plain = dualMesh(points, {bounds: BOX});
    const triangulation = triangulate(points, {edges: [plain.find(2, 5), plain.find(8, 5)]});
    const folded = (center) =>
      measureQuality(dualMesh(points, {bounds: BOX, center, triangulation})).foldedCells.found.length;
    expect([folded("circumcenter") > 0, folded("median")]).toEqual([true, 0]);
  });

  test("ends the cells at the border of triangles that have a bay", () => {
    const points = [0, 0, 4, 0, 4, 4, 2, 1, 0, 4];
    const triangulation = {triangles: [0, 1, 3, 1, 2, 3, 0, 3, 4], halfedges: [-1, 5, 6, -1, -1, 1, 2, -1, -1]};
    const mesh = dualMesh(points, {bounds: BOX, center: "median", triangulation});
    expect(sum(areasOf(mesh))).toBeCloseTo(signedArea(pairs(points)), 12);
    expect([mesh.find(2, 3), mesh.find(3.9, 3.5)]).toEqual([-1, 2]);
    const open = dualMesh(points, {bounds: BOX, center: "median", triangulation: {...triangulation, bounded: false}});
    expect(sum(areasOf(open))).toBeCloseTo(100, 9);
  });

  test.each([
    [{triangles: [0, 1, 9], halfedges: [-1, -1, -1]}, /triangles\[2\] is 9/],
    [{triangles: [0, 1, 2]}, /halfedges is missing/],
    [{triangles: [0, 1, 2, 1, 3, 2], halfedges: [3, -1, -1, 0, -1, -1]}, /halfedges\[3\] is 0/],
    [{triangles: [0, 1, 2, 1, 2, 3], halfedges: Array(6).fill(-1)}, /triangle 1 .* inside out/],
    [{triangles: [0, 1, 2, 0, 1, 3], halfedges: Array(6).fill(-1)}, /overlap/],
    [{triangles: [0, 1, 2, 1, 3, 2], halfedges: Array(6).fill(-1)}, /touch without being twins/]
  ])("refuses %j", (triangulation, cause) =>
    expectRefusal(() => dualMesh(grid(2).flat(), {bounds: BOX, triangulation}), cause)
  );
});
