import fc from "fast-check";
import {describe, expect, test, vi} from "vitest";
import {interpolator, leaveOneOut, scatterPoints, triangulate} from "../../../src/components/models/mesh/index.js";
import {expectRefusal, pairs, range, seeded, signedArea, sum} from "../../support.js";
import {BOX, areaByDefinition, awkwardSites, distance, randomSites} from "./checks.js";

const METHODS = ["nearest", "linear", "inverseDistance", "natural"];
const PLACES = pairs(scatterPoints(30, {bounds: [-1, -1, 11, 11], seed: 77}));
const bumps = ([x, y]) => Math.sin(x) * Math.cos(2 * y);
const plane = ([x, y]) => 3 + 0.2 * x - 0.7 * y;
const near = (value, digits = 7) => (Number.isNaN(value) ? NaN : expect.closeTo(value, digits));

/** Each method from its definition, by looking at every site or triangle. */
const definitions = {
  nearest: (sites, values, place) => definitions.inverseDistance(sites, values, place, 1),
  inverseDistance(sites, values, place, count = 12, power = 2) {
    const nearest = range(sites.length)
      .sort((a, b) => distance(sites[a], place) - distance(sites[b], place))
      .slice(0, count);
    const weights = nearest.map((site) => distance(sites[site], place) ** -power);
    return sum(nearest.map((site, i) => weights[i] * values[site])) / sum(weights);
  },
  linear(sites, values, place, edges) {
    const {triangles} = triangulate(sites.flat(), {edges});
    for (let first = 0; first < triangles.length; first += 3) {
      const own = [...triangles.slice(first, first + 3)];
      const weights = own.map((_, i) => signedArea([place, sites[own[(i + 1) % 3]], sites[own[(i + 2) % 3]]]));
      if (weights.every((weight) => weight >= 0))
        return sum(own.map((site, i) => weights[i] * values[site])) / sum(weights);
    }
    return NaN;
  },
  natural(sites, values, place) {
    if (Number.isNaN(definitions.linear(sites, values, place))) return NaN;
    const box = [-1e4, -1e4, 1e4, 1e4];
    const taken = sites.map(
      (_, site) => areaByDefinition(sites, site, box) - areaByDefinition([...sites, place], site, box)
    );
    return sum(taken.map((area, site) => area * values[site])) / sum(taken);
  }
};

describe.each(METHODS)("%s interpolation", (method) => {
  test("agrees with its definition, inside the hull and out", () => {
    fc.assert(
      fc.property(randomSites, (sites) => {
        const values = sites.map(bumps);
        const at = interpolator(sites.flat(), values, {method});
        const places = PLACES.slice(0, method === "natural" ? 6 : 30);
        const digits = method === "natural" ? 3 : 9;
        expect(places.map((place) => at(...place))).toEqual(
          places.map((place) => near(definitions[method](sites, values, place), digits))
        );
      }),
      seeded(100)
    );
  });

  test("gives awkward sites their own values, and stays within the values between them", () => {
    fc.assert(
      fc.property(awkwardSites, (sites) => {
        const values = sites.map(bumps);
        const at = interpolator(sites.flat(), values, {method, outside: "nearest"});
        expect(sites.map((site) => at(...site))).toEqual(values.map((value) => near(value)));
        const middles = sites.map(([x, y], i) => [(x + sites.at(i - 1)[0]) / 2, (y + sites.at(i - 1)[1]) / 2]);
        const found = [...PLACES, ...middles].map((place) => at(...place));
        expect(Math.min(...found)).toBeGreaterThanOrEqual(Math.min(...values) - 1e-6);
        expect(Math.max(...found)).toBeLessThanOrEqual(Math.max(...values) + 1e-6);
      }),
      seeded(400)
    );
  });

  test("leaves each site out as if it had never been there", () => {
    fc.assert(
      fc.property(randomSites, (sites) => {
        const values = sites.map(bumps);
        const without = (site) =>
          interpolator(sites.toSpliced(site, 1).flat(), values.toSpliced(site, 1), {method})(...sites[site]);
        expect([...leaveOneOut(sites.flat(), values, {method})]).toEqual(sites.map((_, site) => near(without(site))));
      }),
      seeded(100)
    );
  });

  test("averages the values at one position", () => {
    expect(interpolator([0, 0, 4, 0, 0, 4, 0, 0], [1, 5, 5, 2], {method})(0, 0)).toBe(1.5);
  });
});

test.each(["linear", "natural"])("%s interpolation keeps a plane among awkward sites, on their edges too", (method) => {
  fc.assert(
    fc.property(awkwardSites, (sites) => {
      fc.pre(sites.flat().every((value) => Math.abs(value) < 100));
      const at = interpolator(sites.flat(), sites.map(plane), {method});
      const middles = sites.map(([x, y], i) => [(x + sites.at(i - 1)[0]) / 2, (y + sites.at(i - 1)[1]) / 2]);
      const errors = [...PLACES, ...middles].map((place) => Math.abs(at(...place) - plane(place)));
      // Outside the hull the value is NaN, which this filter lets pass.
      expect(errors.filter((error) => error >= 5e-6)).toEqual([]);
    }),
    seeded(600)
  );
});

test.each(["linear", "natural"])("%s interpolation covers a grid up to its very border, and no farther", (method) => {
  const sites = range(25).map((i) => [i % 5, Math.floor(i / 5)]);
  const at = interpolator(sites.flat(), sites.map(plane), {method});
  const places = range(81).map((i) => [(i % 9) / 2, Math.floor(i / 9) / 2]);
  expect(places.map((place) => at(...place))).toEqual(places.map((place) => near(plane(place), 12)));
  expect([at(4 + 1e-9, 2), at(2, -1e9)]).toEqual([NaN, NaN]);
  expect(interpolator(sites.flat(), sites.map(plane), {method, outside: "nearest"})(9, 2.2)).toBe(plane([4, 2]));
});

test("sites on a line have values along it", () => {
  const at = interpolator([0, 0, 2, 2, 6, 6], [0, 10, 30], {method: "natural"});
  expect([at(1, 1), at(4, 4), at(1, 2)]).toEqual([5, 20, NaN]);
});

test("linear interpolation follows forced edges", () => {
  const sites = pairs(scatterPoints(60, {bounds: BOX, seed: 5}));
  const [values, edges] = [sites.map(bumps), [0, 1, 1, 2, 2, 0]];
  const at = interpolator(sites.flat(), values, {method: "linear", edges, outside: "nearest"});
  const expected = (place) =>
    definitions.linear(sites, values, place, edges) || definitions.nearest(sites, values, place);
  expect(PLACES.map((place) => at(...place))).toEqual(PLACES.map((place) => near(expected(place))));
});

test("inverse distance takes any power, and all the sites", () => {
  const sites = pairs(scatterPoints(60, {bounds: BOX, seed: 5}));
  const at = interpolator(sites.flat(), sites.map(bumps), {method: "inverseDistance", power: 3.5, neighbors: Infinity});
  expect(at(4, 5)).toBeCloseTo(definitions.inverseDistance(sites, sites.map(bumps), [4, 5], 60, 3.5), 12);
});

test("inverse distance counts each site once, however many repeats come before it", () => {
  const sites = pairs(scatterPoints(5, {bounds: BOX, seed: 5}));
  const repeated = [...range(30).map(() => sites[0]), ...sites];
  const options = {method: "inverseDistance"};
  const at = interpolator(repeated, repeated.map(bumps), options);
  expect(at(4, 5)).toBeCloseTo(definitions.inverseDistance(sites, sites.map(bumps), [4, 5]), 12);
  const estimates = leaveOneOut(repeated, repeated.map(bumps), options).slice(30);
  expect([...estimates]).toEqual([...leaveOneOut(sites, sites.map(bumps), options)].map((value) => near(value)));
});

test("leaving one out warns once of a misspelt option", () => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  leaveOneOut([0, 0, 1, 0, 0, 1], [1, 2, 3], {method: "linear", outsde: "nearest"});
  const warnings = warn.mock.calls.flat();
  warn.mockRestore();
  expect(warnings).toEqual([expect.stringMatching(/^leaveOneOut: "outsde"/)]);
});

test.each([
  [() => interpolator([], [], {method: "linear"}), /points is empty/],
  [() => interpolator([0, 0, 1, 1], [1], {method: "linear"}), /values has 1 values; it needs 2/],
  [() => interpolator([0, 0], [NaN], {method: "linear"}), /values\[0\] is NaN/],
  [() => interpolator([0, 0], [1], {method: "kriging"}), /method is "kriging"; use one of/],
  [() => interpolator([0, 0, 1, 1], [1, 2], {method: "natural", edges: [0, 1]}), /takes no edges/],
  [() => interpolator([0, 0], [1], {method: "nearest"})([1, 2]), /^interpolator: x is \[1, 2\]/],
  [() => interpolator([0, 0], [1], {method: "linear"})(0, NaN), /y is NaN/]
])("refuses bad input %#", expectRefusal);
