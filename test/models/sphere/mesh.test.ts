import {geoArea, geoCentroid, geoContains, geoDistance} from "d3-geo";
import fc from "fast-check";
import {describe, expect, test} from "vitest";
import {sphereMesh, spherePoints} from "../../../src/components/models/mesh/index.js";
import {sphereRelaxation} from "../../../src/components/models/relax/index.js";
import {expectRefusal, pairs, range, seeded, sum} from "../../support.js";
import {PLACES, detour, grid, sphereSites} from "./checks.js";

const areasOf = (mesh) => range(mesh.siteCount).map((site) => mesh.area(site));
/** d3 takes the inside of a ring to lie on its right. */
const shapeOf = (mesh, site) => {
  const ring = pairs(mesh.polygon(site)).reverse();
  return {type: "Polygon", coordinates: [[...ring, ring[0]]]};
};

function unitVector(place) {
  const [longitude, latitude] = place.map((degrees) => (degrees * Math.PI) / 180);
  return [Math.cos(latitude) * Math.cos(longitude), Math.cos(latitude) * Math.sin(longitude), Math.sin(latitude)];
}

describe("sphereMesh", () => {
  test("gives cells that add up to the sphere, and whose every vertex has no nearer site", () => {
    fc.assert(
      fc.property(sphereSites, (sites) => {
        const mesh = sphereMesh(sites.flat());
        expect(sum(areasOf(mesh))).toBeCloseTo(4 * Math.PI, 9);
        expect(Math.min(...areasOf(mesh))).toBeGreaterThanOrEqual(-1e-12);
        const detours = sites.flatMap((_, site) =>
          pairs(mesh.polygon(site)).map((vertex) => detour(sites, site, vertex))
        );
        expect(Math.max(...detours)).toBeLessThan(1e-8);
        const neighbors = sites.map((_, site) => mesh.neighbors(site));
        const oneWay = range(sites.length).filter((site) =>
          neighbors[site].some((other) => !neighbors[other].includes(site))
        );
        expect(oneWay).toEqual([]);
      }),
      seeded(1000)
    );
  });

  test("finds the nearest site, whose ring holds the place", () => {
    fc.assert(
      fc.property(sphereSites, (sites) => {
        const mesh = sphereMesh(sites.flat());
        const detours = [...PLACES, ...sites].map((place) => detour(sites, mesh.find(...place), place));
        expect(Math.max(...detours)).toBeLessThan(1e-12);
        expect(PLACES.filter((place) => !geoContains(shapeOf(mesh, mesh.find(...place)), place))).toEqual([]);
      }),
      seeded(400)
    );
  });

  test.each(["centroid", "incenter", "median"])("covers the sphere with %s cells", (center) => {
    fc.assert(
      fc.property(sphereSites, (sites) => {
        expect(sum(areasOf(sphereMesh(sites.flat(), {center})))).toBeCloseTo(4 * Math.PI, 8);
      }),
      seeded(400)
    );
    const mesh = sphereMesh(spherePoints(200), {center});
    for (const place of PLACES) expect(geoContains(shapeOf(mesh, mesh.find(...place)), place)).toBe(true);
  });

  test.each(["centroid", "incenter"])("counts a %s cell that covers most of the sphere", (center) => {
    const meshes = range(200).map((seed) => sphereMesh(spherePoints(4 + (seed % 3), {seed}), {center}));
    expect(meshes.map((mesh) => sum(areasOf(mesh)))).toEqual(Array(200).fill(expect.closeTo(4 * Math.PI, 9)));
    const giant = sphereMesh([163, -55, -37, -33, 15, -19, 87, 80], {center: "centroid"});
    expect([giant.area(3) > 11, PLACES.filter((place) => giant.find(...place) === 3).length > 45]).toEqual([
      true,
      true
    ]);
  });

  test("puts centroid corners over the means of the triangles' sites", () => {
    const mesh = sphereMesh([0, 0, 90, 0, 180, 0, -90, 0, 0, 90, 0, -90]).withCenter("centroid");
    const latitude = (Math.atan(Math.SQRT1_2) * 180) / Math.PI;
    expect(pairs(mesh.polygon(4)).map(([x, y]) => [Math.abs(x) % 90, y])).toEqual(
      Array(4).fill([expect.closeTo(45, 9), expect.closeTo(latitude, 9)])
    );
  });

  test("has the areas and centroids that d3 finds for its rings", () => {
    const mesh = sphereMesh(spherePoints(50, {seed: 4}));
    for (const site of range(50)) {
      expect(mesh.area(site)).toBeCloseTo(geoArea(shapeOf(mesh, site)), 10);
      expect(geoDistance(mesh.centroid(site), geoCentroid(shapeOf(mesh, site)))).toBeLessThan(1e-9);
    }
    expect(mesh.triangles).toHaveLength(3 * (2 * 50 - 4));
  });

  test.each([
    ["one site", [[20, 30]], 0],
    ["two sites", pairs([20, 30, 21, 30]), 1],
    ["two opposite sites", pairs([0, 90, 0, -90]), 1],
    ["nine on the equator", range(9).map((i) => [40 * i, 0]), 2],
    ["seven on a parallel", range(7).map((i) => [(360 * i) / 7, 35]), 2],
    [
      "an icosahedron",
      [[0, 90], [0, -90], ...range(10).map((i) => [36 * i, ((i % 2 ? 180 : -180) * Math.atan(0.5)) / Math.PI])],
      5
    ]
  ])("shares the sphere equally among %s", (_, sites, neighbors) => {
    const mesh = sphereMesh(sites.flat());
    for (const site of sites.keys()) {
      expect(mesh.area(site)).toBeCloseTo((4 * Math.PI) / sites.length, 10);
      expect(geoArea(shapeOf(mesh, site))).toBeCloseTo((4 * Math.PI) / sites.length, 8);
      expect(mesh.neighbors(site)).toHaveLength(neighbors);
    }
  });

  test("gives a repeated pole and each side of the antimeridian one cell, and a grid four-sided cells", () => {
    const sites = grid(-180, 180, -90, 90, 15);
    const mesh = sphereMesh(sites.flat());
    const expected = ([x, y]) => (x === 180 || (x > -180 && Math.abs(y) === 90) ? 0 : Math.abs(y) === 90 ? 24 : 4);
    expect(sites.map((_, site) => mesh.neighbors(site).length)).toEqual(sites.map(expected));
    expect([mesh.owners.at(-1), mesh.polygon(sites.length - 1).length, mesh.centroid(sites.length - 1)]).toEqual([
      12,
      0,
      null
    ]);
  });

  test("keeps the digits of cells that are a metre wide", () => {
    const mesh = sphereMesh(grid(8.5, 8.50002, 47.4, 47.40002, 1e-5).flat());
    const step = (1e-5 * Math.PI) / 180;
    expect(mesh.area(4) / (step * step * Math.cos((47.40001 * Math.PI) / 180))).toBeCloseTo(1, 6);
    expect(geoDistance(mesh.centroid(4), [8.50001, 47.40001])).toBeLessThan(1e-5 * step);
  });

  test("has no cells for no sites", () => expect(sphereMesh([]).find(0, 0)).toBe(-1));

  test.each([
    [() => sphereMesh([10, 120]), /^sphereMesh: lonLat\[1\] is 120; use a latitude/],
    [() => sphereMesh([500000, 40]), /lonLat\[0\] is 500000/],
    [() => sphereMesh([[0]]), /the y of lonLat\[0\] is missing/],
    [() => sphereMesh([0, 0], {center: "middle"}), /center is "middle"/],
    [() => sphereMesh([0, 0]).find(0, 91), /latitude is 91/],
    [() => sphereMesh([0, 0]).area(1), /site is 1/]
  ])("refuses bad input %#", expectRefusal);
});

describe("sphereRelaxation", () => {
  test("never raises the energy, from any start", () => {
    fc.assert(
      fc.property(sphereSites, (sites) => {
        const run = sphereRelaxation(sites.flat());
        for (let step = 0; step < 4; step++) {
          const {energy} = run;
          run.step();
          expect(run.energy).toBeLessThanOrEqual(energy + 1e-9);
        }
      }),
      seeded(300)
    );
  });

  test("has the energy of its definition, and moves each site that is not pinned to its centroid", () => {
    const start = spherePoints(20, {seed: 2});
    const [run, mesh] = [sphereRelaxation(start, {pinned: [3]}), sphereMesh(start)];
    const sites = pairs(start).map(unitVector);
    const squares = pairs(spherePoints(20_000, {method: "fibonacci"}))
      .map(unitVector)
      .map(([x, y, z]) => Math.min(...sites.map(([a, b, c]) => (x - a) ** 2 + (y - b) ** 2 + (z - c) ** 2)));
    expect(run.energy).toBeCloseTo((4 * Math.PI * sum(squares)) / squares.length, 3);
    run.step();
    pairs(run.points).forEach((point, site) =>
      expect(geoDistance(point, site === 3 ? pairs(start)[3] : mesh.centroid(site))).toBeLessThan(1e-12)
    );
    expect(start).toEqual(spherePoints(20, {seed: 2}));
  });

  test.each(["lloyd", "overrelaxed"])("by %s turns twelve sites into an icosahedron", (method) => {
    const run = sphereRelaxation(spherePoints(12, {seed: 1}), {method});
    for (let step = 0; step < 400; step++) run.step();
    expect(areasOf(sphereMesh(run.points))).toEqual(Array(12).fill(expect.closeTo(Math.PI / 3, 5)));
    expect(run.gradient).toBeLessThan(1e-5);
  });
});

test.each(["uniform", "fibonacci", "grid"])(
  "spherePoints gives exactly as many %s points as are asked for",
  (method) => {
    for (const count of [0, 1, 2, 7, 200])
      expect(new Set(pairs(spherePoints(count, {method})).map(String)).size).toBe(count);
  }
);
