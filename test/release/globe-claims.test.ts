// What the chapters on the globe and on surfaces, and the race with Delaunator, say will happen.
import {readFileSync} from "node:fs";
import Delaunator from "delaunator";
import fc from "fast-check";
import {describe, expect, test} from "vitest";
import {edgeNames, flatMap, projectAll} from "../../src/components/figures/globe/index.js";
import {lloydOnSphere} from "../../src/components/figures/globe/jobs.js";
import {PLATES} from "../../src/components/figures/surfaces/index.js";
import {meshOutline, rebuildTerrain} from "../../src/components/figures/surfaces/jobs.js";
import {SweepHull} from "../../src/components/figures/triangles/index.js";
import {race} from "../../src/components/figures/triangles/jobs.js";
import {dualMesh, sphereMesh, spherePoints, triangulate} from "../../src/components/models/mesh/index.js";
import {finish} from "../../src/components/models/progress.js";
import {randomSites} from "../models/mesh/checks.js";
import {pairs, range, seeded, sum} from "../support.js";

describe("the globe", () => {
  test.each(["equirectangular", "mercator", "equalArea"])("the %s map gives many places to the wrong site", (name) => {
    const [sites, map] = [spherePoints(80), flatMap(name)];
    const [flat, sphere] = [dualMesh(map.project(sites), {bounds: map.bounds}), sphereMesh(sites)];
    const given = pairs(spherePoints(1000, {method: "fibonacci"})).map((place) => [
      flat.find(...map.project(place)),
      sphere.find(...place)
    ]);
    expect(given.flat()).not.toContain(-1);
    expect(given.filter(([a, b]) => a !== b).length).toBeGreaterThan(30);
  });

  test("only the stereographic map never joins a wrong pair", () => {
    const falseEdges = (projection, seed) => {
      const sites = spherePoints(60, {seed});
      const own = edgeNames(sphereMesh(sites));
      return [
        ...edgeNames(triangulate(projectAll(sites, {projection, longitude: 17 * seed, latitude: 80 - 7 * seed})))
      ].filter((edge) => !own.has(edge)).length;
    };
    const totals = ["stereographic", "mercator", "equirectangular", "equalEarth"].map((name) =>
      sum(range(20).map((seed) => falseEdges(name, seed)))
    );
    expect(totals.map((total) => total > 0)).toEqual([false, true, true, true]);
  });

  test("cells are twelve sides short, the spiral starts well, and the grid sticks", () => {
    const simulation = lloydOnSphere(["uniform", "fibonacci", "grid"], {count: 200, seed: 2});
    for (let step = 0; step < 100; step++) {
      simulation.step();
      // The grid has ten rows of twenty cells. Four meet at 180 corners, and twenty at each pole.
      expect(simulation.read().runs.map(({sides}) => 6 * 200 - sum(sides))).toEqual([
        12,
        12,
        12 + 2 * 180 + 2 * 2 * 17
      ]);
    }
    const [random, spiral, grid] = simulation.read().runs.map(({energies}) => energies);
    expect([random[12] > spiral[0], random[30] < spiral[0]]).toEqual([true, true]);
    expect([grid[100] > 1.2, random[100] < 1.02]).toEqual([true, true]);
  });
});

describe("surfaces", () => {
  const volcano = JSON.parse(readFileSync("node_modules/vega-datasets/data/volcano.json", "utf8"));
  const errorsWith = (method) => {
    const runs = range(6).map((seed) => rebuildTerrain(volcano, {count: 300, method, seed}).scores);
    return range(4).map((row) => sum(runs.map((scores) => scores[row].typical)) / 6);
  };

  test("on the volcano, linear and natural tie, and even samples take a third off", () => {
    const [nearest, linear, inverse, natural] = errorsWith("uniform");
    expect(Math.abs(natural / linear - 1)).toBeLessThan(0.05);
    expect(Math.abs(inverse / linear - 1.5)).toBeLessThan(0.2);
    expect(Math.abs(nearest / linear - 2)).toBeLessThan(0.25);
    expect(errorsWith("poisson")[1] / linear).toBeCloseTo(2 / 3, 1);
  });

  test("refinement mends the bracket and cuts its error, but cannot widen the star's points", () => {
    const meshesOf = (rings) =>
      finish(meshOutline({rings, geographic: false}, {count: 150, method: "poisson", seed: 1, minAngle: 28})).meshes;
    const [before, after] = meshesOf(PLATES.bracket);
    expect([before.smallestAngle < 5, after.smallestAngle >= 28, after.error < before.error / 10]).toEqual([
      true,
      true,
      true
    ]);
    expect(meshesOf(PLATES.star)[1].smallestAngle).toBeLessThan(21);
  });
});

describe("Delaunator", () => {
  test("the sweep-hull that is shown adds the sites in its order, and ends with its triangles", () => {
    fc.assert(
      fc.property(randomSites, (sites) => {
        const [sweeper, real] = [new SweepHull(sites.flat()), Delaunator.from(sites)];
        const seed = new Set(sweeper.mesh.triangles);
        expect(sweeper.waiting).toEqual([...real._ids].filter((site) => !seed.has(site)));
        for (const site of sweeper.waiting) {
          sweeper.join(site, sweeper.edgesSeenFrom(site));
          for (let edge = sweeper.badEdge(); edge !== -1; edge = sweeper.badEdge()) sweeper.flip(edge);
        }
        expect(edgeNames(sweeper.mesh)).toEqual(edgeNames(real));
      }),
      seeded(50)
    );
  });

  test("it drops sites on the last two kinds of points only, and ours drops none", () => {
    const simulation = race(1000);
    range(6).forEach(() => simulation.step());
    const {laps} = simulation.read();
    expect(laps.map(([{dropped}]) => dropped > 0)).toEqual([false, false, false, false, true, true]);
    expect(laps.map(([, {dropped, badEdges}]) => dropped + badEdges)).toEqual(Array(6).fill(0));
  });
});
