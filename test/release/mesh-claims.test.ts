// What the chapters on meshes say will happen, checked against the code that their figures run.
import fc from "fast-check";
import {describe, expect, test} from "vitest";
import {survey} from "../../src/components/subjects/mesh/duals.js";
import {SQUARE, generateSites} from "../../src/components/subjects/mesh/sites.js";
import {allGraphs} from "../../src/components/figures/better-meshes/graphs.js";
import {convergence, spreading} from "../../src/components/figures/better-meshes/heat-jobs.js";
import {refinementStory} from "../../src/components/figures/better-meshes/jobs.js";
import {fencedSites, tunedDuals} from "../../src/components/figures/better-meshes/tuned-jobs.js";
import {
  CONCAVE_EXAMPLE,
  OUTSIDE_EXAMPLE,
  counterexamplePicture,
  proofPicture
} from "../../src/components/figures/duals/counterexamples.js";
import {countSteps} from "../../src/components/figures/points/darts.js";
import {allSamples, meanPower, spectra} from "../../src/components/figures/points/jobs.js";
import {cellByBisectors} from "../../src/components/figures/triangles/bisectors.js";
import {badEdges, puzzle} from "../../src/components/figures/triangles/puzzle.js";
import {insertionFrames} from "../../src/components/figures/triangles/insertion.js";
import {roundingPictures} from "../../src/components/figures/triangles/rounding.js";
import {endsOf} from "../../src/components/models/mesh/graphs.js";
import {dualMesh, scatterPoints} from "../../src/components/models/mesh/index.js";
import {PoissonDisc} from "../../src/components/models/mesh/sampling/poisson.js";
import {SAMPLINGS} from "../../src/components/models/mesh/sampling/scatter.js";
import {polygonArea} from "../../src/components/models/polygon.js";
import {finish} from "../../src/components/models/progress.js";
import {meanOf, spreadOf} from "../../src/components/models/statistics.js";
import {BOX, expectDelaunay, randomSites} from "../models/mesh/checks.js";
import {range, seeded} from "../support.js";

const share = ({found, of}) => found.length / of;
const byMethod = (results) => Object.fromEntries(results.map((result) => [result.method, result]));

describe("points", () => {
  test("only Poisson disc guarantees a distance, and its widest gap is a little more than that", () => {
    const {uniform, jittered, poisson} = byMethod(allSamples({count: 2000, seed: 1}));
    expect(meanOf(uniform.nearest)).toBeLessThan(0.5);
    expect(jittered.closestPair).toBeLessThan(0.2);
    expect(poisson.closestPair).toBeCloseTo(0.75, 1);
    expect(poisson.widestGap / poisson.closestPair).toBeGreaterThan(1);
    expect(poisson.widestGap / poisson.closestPair).toBeLessThan(1.25);
  });

  test("n points take 2n - 1 steps", () => {
    const options = {bounds: SQUARE, radius: 80, seed: 1};
    const disc = new PoissonDisc(options);
    while (disc.active.length > 0) disc.step();
    expect(countSteps(options)).toBe(disc.points.length - 1);
  });

  test("relaxed points have the strongest ring but keep their longest waves, and a jittered grid has no ring", () => {
    const found = byMethod(finish(spectra(SAMPLINGS, {count: 1000, seed: 1, sets: 10})));
    const peak = ({radial}) => Math.max(...radial.map(([, power]) => power));
    expect(SAMPLINGS.toSorted((a, b) => peak(found[b]) - peak(found[a]))[0]).toBe("relaxed");
    expect(found.relaxed.radial[0][1]).toBeGreaterThan(0.3);
    expect([peak(found.jittered) < 1.15, found.poisson.longWaves > 0.03]).toEqual([true, true]);
  });

  test("12 to 15 waves across excite Poisson disc points, and 3 do not", () => {
    const power = (across) => meanPower("poisson", {count: 150, across, up: 1});
    expect([12, 13, 14, 15, 3].map((across) => power(across) > 1)).toEqual([true, true, true, true, false]);
  });
});

describe("triangles", () => {
  test("cutting by bisectors gives the Voronoi cell", () => {
    const matches = ([site, ...others]) =>
      expect(polygonArea(cellByBisectors(site, others, BOX))).toBeCloseTo(
        dualMesh([site, ...others].flat(), {bounds: BOX}).area(0),
        9
      );
    fc.assert(
      fc.property(randomSites, (points) => void matches(points)),
      seeded(50)
    );
  });

  test.each(range(5))("puzzle %d starts bad, and flipping bad edges solves it", (seed) => {
    const flips = [];
    expect(badEdges(puzzle(seed, flips)).length).toBeGreaterThan(4);
    for (let mesh; badEdges((mesh = puzzle(seed, flips))).length > 0;)
      flips.push(...endsOf(mesh, badEdges(mesh).at(-1)));
    expectDelaunay(puzzle(seed, flips));
  });

  test("insertion ends in Delaunay's triangles, on a lattice too, at about three flips a site", () => {
    const frame = [-1, -1, 11, 11];
    const lattice = fc.array(fc.tuple(fc.nat(4), fc.nat(4)), {maxLength: 25});
    const ends = (points) => expectDelaunay(insertionFrames(points.flat(), frame).at(-1).mesh);
    fc.assert(fc.property(fc.oneof(randomSites, lattice), ends), seeded(60));
    expect(insertionFrames(scatterPoints(200, {bounds: BOX}), frame).filter(({bad}) => bad).length / 200).toBeCloseTo(
      3,
      0
    );
  });

  test("ordinary arithmetic puts points on the opposite side", () => {
    expect(roundingPictures({far: 12, size: 80}).reversed).toBeGreaterThan(0);
  });
});

describe("dual meshes", () => {
  const qualities = (method, count, ...centers) =>
    finish(survey(generateSites(method, {count, seed: 1}), centers)).map(({quality}) => quality);

  test("the three troubles all show, and centroids end them", () => {
    const troubles = ({cornersOutside, shortEdges, missedEdges}) =>
      [cornersOutside, shortEdges, missedEdges].map(({found}) => found.length > 0);
    expect(qualities("poisson", 50, "circumcenter", "centroid").map(troubles)).toEqual([
      Array(3).fill(true),
      Array(3).fill(false)
    ]);
  });

  test("each rival behaves as told on uniform points", () => {
    const all = qualities(
      "uniform",
      10_000,
      "circumcenter",
      "centroid",
      "incenter",
      "hybrid",
      "median",
      "orthocenter",
      "random"
    );
    const [voronoi, centroid, incenter, hybrid, median, orthocenter] = all;
    expect(Math.max(...all.map(({roundness}) => meanOf(roundness)))).toBe(meanOf(centroid.roundness));
    expect(share(centroid.missedEdges)).toBeCloseTo(1 / 50, 2);
    expect(spreadOf(centroid.areas)).toBeGreaterThan(spreadOf(voronoi.areas));
    expect(share(hybrid.dentedCells) / share(centroid.dentedCells)).toBeCloseTo(2, 0);
    expect([median.cornersOutside, median.shortEdges, median.sitesOutside].map((tally) => share(tally) < 1e-3)).toEqual(
      [true, true, true]
    );
    expect(share(orthocenter.foldedCells)).toBeCloseTo(0.5, 1);
    expect(share(orthocenter.cornersOutside)).toBe(share(voronoi.cornersOutside));
    expect(share(incenter.dentedCells)).toBeCloseTo(0.25, 1);
    expect(meanOf(incenter.roundness)).toBeCloseTo(meanOf(voronoi.roundness), 1);
  });

  test("the counterexamples are counterexamples, and the incenter is not one", () => {
    expect(counterexamplePicture(CONCAVE_EXAMPLE.points, CONCAVE_EXAMPLE.bounds, "centroid").describe()).toMatch(
      /^Not convex/
    );
    expect(counterexamplePicture(OUTSIDE_EXAMPLE.points, OUTSIDE_EXAMPLE.bounds, "centroid").describe()).toMatch(
      /outside$/
    );
    expect(proofPicture(OUTSIDE_EXAMPLE.points, OUTSIDE_EXAMPLE.bounds, "centroid").describe()).toMatch(/outside$/);
    expect(proofPicture(OUTSIDE_EXAMPLE.points, OUTSIDE_EXAMPLE.bounds, "incenter").describe()).toMatch(/inside$/);
  });
});

describe("better meshes", () => {
  test("Urquhart keeps a few edges more than the relative neighbourhood graph", () => {
    const {edges} = allGraphs(scatterPoints(400, {bounds: SQUARE, method: "jittered"}));
    expect(edges.urquhart.length / edges.relative.length).toBeGreaterThan(1);
    expect(edges.urquhart.length / edges.relative.length).toBeLessThan(1.05);
  });

  test.each(SAMPLINGS)("on %s points weights help without curing, and a packing has no faults", (method) => {
    const duals = tunedDuals(fencedSites(method, {count: 600, seed: 1}), ["circumcenter", "hodge", "packing"]);
    const [voronoi, hodge, packing] = finish(duals).map(({quality}) => quality);
    expect(share(hodge.cornersOutside)).toBeLessThan(share(voronoi.cornersOutside));
    expect(Object.values(packing).flatMap(({found = []}) => [...found])).toEqual([]);
  });

  test("refinement reaches its target, though not steadily", () => {
    const {angles} = refinementStory(scatterPoints(14, {bounds: [80, 80, 920, 920]}), {bounds: SQUARE, minAngle: 28});
    expect(angles.at(-1)).toBeGreaterThanOrEqual(28);
    expect(angles.some((angle, step) => angle < angles[step - 1])).toBe(true);
  });

  test("the error falls on Voronoi and median cells, and stays on centroid cells", () => {
    const gains = finish(convergence({seed: 1}, [400, 6400])).schemes.map(({errors}) => errors[0] / errors[1]);
    expect(gains.map((gain) => (gain > 8 ? "falls" : gain < 2 ? "stays" : gain))).toEqual(["falls", "stays", "falls"]);
  });

  test("a hot spot spreads more truly on Voronoi cells", () => {
    const run = spreading(["voronoi", "centroid"], {count: 1500, seed: 1});
    for (let step = 0; step < 30; step++) run.step();
    const [voronoi, centroid] = run.read().maps;
    expect(centroid.error).toBeGreaterThan(2 * voronoi.error);
  });
});
