// Fingers, driven by real touch events, and the slips of a mouse.
import {expect, test} from "vitest";
import {badEdges, puzzle} from "../../src/components/figures/triangles/puzzle.js";
import {scatterPoints} from "../../src/components/models/mesh/index.js";
import {segmentOf} from "../../src/components/subjects/geometry.js";
import {TALL_PHONE, drag, stateOf, touch} from "../browser/hands.js";
import {STILL, openFigure} from "../browser/reader.js";

const BY_HAND = {...TALL_PHONE, ...STILL};
const scrolled = (page) => page.evaluate(() => scrollY);
const pinchAbout = (page, [x, y]) =>
  touch(page, [
    [x - 40, y, x - 80, y],
    [x + 40, y, x + 80, y]
  ]);

test("a finger drags one of fourteen sites at once, and the page stays still", async () => {
  const figure = await openFigure("triangles.html#empty", {...BY_HAND, inChapter: true});
  const [siteX, siteY] = scatterPoints(14, {bounds: [20, 20, 380, 280], method: "bestCandidate", seed: 3});
  const [x, y] = await figure.at(siteX / 400, 1 - siteY / 300);
  const before = await scrolled(figure.page);
  await touch(figure.page, [[x, y, x + 10, y - 40]]);
  expect((await stateOf(figure)).moved).toMatch(/^\d+,0,/);
  expect(Math.abs((await scrolled(figure.page)) - before)).toBeLessThan(10);
  expect(await figure.text(".pointer-hint")).toBe("");
});

test("among crowded sites one finger scrolls, and the figure says to tap first", async () => {
  const figure = await openFigure("duals.html#morph?v=1&morph.count=600", {...BY_HAND, inChapter: true});
  const {page} = figure;
  expect(await figure.text(".pointer-hint")).toBe("Tap a point first, and then drag it.");
  const [x, y] = await figure.at(0.5, 0.5);
  await page.touchscreen.tap(x, y);
  await expect.poll(() => figure.text(".readout:visible")).toMatch(/^Site \d+: \d+ neighbours/);
  await touch(page, [[x, y, x + 30, y - 30]]);
  const dragged = await stateOf(figure);
  expect(Object.keys(dragged)).toEqual(["count", "moved"]);

  const before = await scrolled(page);
  await touch(page, [[x - 120, y + 100, x - 120, y - 100]]);
  await expect.poll(() => scrolled(page)).toBeGreaterThan(before);
  expect(await stateOf(figure)).toEqual(dragged);
});

test.each([
  ["sites", "duals.html#morph"],
  ["a terrain brush", "wind.html#brush?v=1&brush.brush=raise"],
  ["an eraser", "life.html#sandbox?v=1&sandbox.tool=erase&sandbox.count=200"]
])("over %s, two fingers zoom and change nothing else", async (_, address) => {
  const figure = await openFigure(address, BY_HAND);
  const before = await stateOf(figure);
  await pinchAbout(figure.page, await figure.at(0.5, 0.5));
  const {view, ...rest} = await stateOf(figure);
  expect(parseFloat(view)).toBeGreaterThan(1.7);
  expect(rest).toEqual(before);
});

test("with Pan chosen and the view zoomed in, one finger pans", async () => {
  const figure = await openFigure("life.html#sandbox?v=1&sandbox.count=200&sandbox.view=4,0,0", BY_HAND);
  const [x, y] = await figure.at(0.5, 0.5);
  await touch(figure.page, [[x, y, x - 80, y + 80]]);
  const [zoom, right, up] = (await stateOf(figure)).view.split(",").map(Number);
  expect([zoom, Math.sign(right), Math.sign(up)]).toEqual([4, 1, 1]);
});

test("a finger that rests on an edge shows its circle, and only a tap flips it", async () => {
  const figure = await openFigure("triangles.html#flips", BY_HAND);
  const board = puzzle(1, []);
  const [x0, y0, x1, y1] = segmentOf(board, badEdges(board)[0]);
  const [x, y] = await figure.at((x0 + x1) / 2 / 800, 1 - (y0 + y1) / 2 / 400);
  const marks = () => figure.surface().locator("path").count();
  const unpointed = await marks();
  await touch(figure.page, [[x, y, x, y]], {steps: 0, atRest: () => expect.poll(marks).toBeGreaterThan(unpointed)});
  expect(await stateOf(figure)).toEqual({});
  expect(await marks()).toBeGreaterThan(unpointed);
  await figure.page.touchscreen.tap(x, y);
  await expect.poll(() => figure.text("figcaption")).toMatch(/^After 1 flip/);
});

test.each([
  ["the mouse", STILL, drag],
  ["a finger", BY_HAND, (page, from, to) => touch(page, [[...from, ...to]], {steps: 1})]
])("a stroke of %s that crosses the pane in one move leaves no gap", async (_, options, stroke) => {
  const figure = await openFigure("wind.html#brush?v=1&brush.brush=raise", options);
  await stroke(figure.page, await figure.at(0.2, 0.5), await figure.at(0.8, 0.5));
  const xs = (await stateOf(figure)).dabs.split(",").filter((_, index) => index % 3 === 0);
  expect(xs.at(-1) - xs[0]).toBeGreaterThan(550);
  expect(Math.max(...xs.slice(1).map((x, index) => x - xs[index]))).toBeLessThanOrEqual(31);
});

test("a click that slips by two pixels moves nothing, and a drag of six does", async () => {
  const figure = await openFigure("teach.html#example");
  const [x, y] = await figure.at(0.5, 0.5);
  await drag(figure.page, [x, y], [x + 2, y + 1]);
  expect(await stateOf(figure)).toEqual({});
  await drag(figure.page, [x, y], [x + 6, y]);
  expect(Object.keys(await stateOf(figure))).toEqual(["moved"]);
});
