// What pictures show and say for the place and the item that the reader points at.
import {expect, test, vi} from "vitest";
import {edgeNames, emptyCapPictures, projectAll} from "../../src/components/figures/globe/index.js";
import {sampleSurface, surfacePicture} from "../../src/components/figures/surfaces/index.js";
import {tissue} from "../../src/components/figures/index/jobs.js";
import {tissuePicture} from "../../src/components/figures/index/index.js";
import {sphereMesh, spherePoints, triangulate} from "../../src/components/models/mesh/index.js";

/** Counts the shapes that a picture highlights. */
function countHighlights(picture, hover) {
  const shape = vi.fn();
  const viewport = {width: 400, height: 300, countVisible: () => 20};
  picture.paint({viewport, shape, line() {}, segments() {}, dots() {}}, hover);
  return shape.mock.calls.filter(([, style]) => style.fill === "highlight").length;
}

test("a triangle's empty circle is shown when it is pointed at, and not when a site is dragged", () => {
  const sites = spherePoints(20, {seed: 1});
  const view = {projection: "stereographic", longitude: 0, latitude: 20};
  const points = projectAll(sites, view);
  const edges = edgeNames(triangulate(points));
  for (const picture of emptyCapPictures(sphereMesh(sites), {...view, points, edges, wrong: []})) {
    expect(countHighlights(picture, {x: 0, y: 0, item: picture.pick(0, 0)})).toBe(1);
    expect(picture.pick(5, 5)).toBe(-1);
    // During a drag, the item is the number of the site.
    expect(countHighlights(picture, {x: 0, y: 0, item: 3})).toBe(0);
  }
});

test("a surface gives the nearest cell's value on its right and bottom edges", () => {
  const surface = sampleSurface((x) => x, {bounds: [0, 0, 10, 10], levels: [], across: 10});
  const {describe} = surfacePicture(surface, {title: "", points: [], shading: {low: 0, high: 10, colors: []}});
  expect(describe({x: 10, y: 5.5, item: -1})).toBe("Here 9.5");
  expect(describe({x: 3.2, y: 0, item: -1})).toBe("Here 3.5");
});

test("a tissue ignores a hover that is left from one with more cells", async () => {
  const simulation = await tissue({count: 30, seed: 1});
  const picture = tissuePicture(await simulation.read());
  simulation.dispose();
  expect(picture.describe({x: 1, y: 0.5, item: 30})).toBe("");
});
