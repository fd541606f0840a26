import {expect, test} from "vitest";
import {PHONE, openFigure} from "./reader.js";

/** The top site of the triangle figure, as shares of its pane. */
const APEX = [120 / 400, 1 - 245 / 300];
const angleOf = async (figure) => Number(/(\d+)°/.exec(await figure.text("figcaption"))[1]);
const scrolled = (page) => page.evaluate(() => scrollY);

test("a site dragged with the mouse is kept in the link, and can be put back", async () => {
  const figure = await openFigure("duals.html#centers");
  const {mouse} = figure.page;
  const start = await angleOf(figure);
  await mouse.move(...(await figure.at(...APEX)));
  await mouse.down();
  await mouse.move(...(await figure.at(0.5, 0.55)));
  await mouse.up();
  await expect.poll(figure.readouts).toEqual(["The circumcenter and the orthocenter are outside"]);

  const copy = await openFigure(await figure.link(/centers.moved=/));
  expect(await angleOf(copy)).toBe(await angleOf(figure));
  await copy.button("Clear moves").click();
  await expect.poll(() => angleOf(copy)).toBe(start);
});

test("a site can be picked up and moved by keyboard, and focus stays put", async () => {
  const figure = await openFigure("duals.html#centers");
  await figure.surface().focus();
  for (const key of [
    "Shift+ArrowUp",
    "Enter",
    ...Array(4).fill("Shift+ArrowDown"),
    ...Array(3).fill("Shift+ArrowRight"),
    "Enter"
  ])
    await figure.page.keyboard.press(key);
  await expect.poll(() => angleOf(figure)).toBeGreaterThan(110);
  expect(await figure.surface().evaluate((surface) => surface === document.activeElement)).toBe(true);
});

test("the panes share the hover and the camera; a plain wheel scrolls the page", async () => {
  const figure = await openFigure("duals.html#morph?v=1&morph.amount=0", {inChapter: true});
  const {mouse, keyboard} = figure.page;
  await mouse.move(...(await figure.at(0.3, 0.3)));
  await expect.poll(async () => (await figure.readouts())[1]).toMatch(/^Site/);
  await keyboard.down("Control");
  await mouse.wheel(0, -200);
  await keyboard.up("Control");
  const link = await figure.link(/morph.view=/);
  expect(await figure.pixels(1)).toBe(await figure.pixels(0));

  const before = await scrolled(figure.page);
  await mouse.wheel(0, 100);
  await expect.poll(() => scrolled(figure.page)).toBeGreaterThan(before);
  expect(figure.page.url()).toBe(link);
});

test("panes flip in the same place", async () => {
  const figure = await openFigure("duals.html#morph");
  await figure.button("Voronoi").click();
  await figure.settled();
  const place = await figure.surface().boundingBox();
  await figure.surface().press("f");
  await expect.poll(() => figure.surface().getAttribute("aria-label")).toBe("Centroid");
  expect([await figure.root.locator(".surface:visible").count(), await figure.surface().boundingBox()]).toEqual([
    1,
    place
  ]);
  await figure.link(/morph.pane=2/);
});

test("a canvas is sharp at any pixel ratio, and follows the theme", async () => {
  const figure = await openFigure("duals.html#morph", {deviceScaleFactor: 2.5});
  const canvas = figure.surface().locator("canvas");
  expect(await canvas.evaluate(({width, clientWidth}) => width / clientWidth)).toBeCloseTo(2.5, 1);
  const light = await figure.pixels();
  await figure.page.emulateMedia({colorScheme: "dark"});
  await expect.poll(() => figure.pixels()).not.toBe(light);
});

test("on a phone, a figure and its first slider fit the screen, and buttons fit a finger", async () => {
  const figure = await openFigure("wind.html#tracers", PHONE);
  const [top, slider] = await Promise.all(
    [figure.root, figure.root.locator("input[type=range]:visible").first()].map((part) => part.boundingBox())
  );
  expect(slider.y + slider.height - top.y).toBeLessThan(PHONE.viewport.height);
  const sizes = await figure.root
    .locator("button:visible, input:visible, select")
    .evaluateAll((all) => all.flatMap((each) => [each.offsetWidth, each.offsetHeight]));
  expect(Math.min(...sizes)).toBeGreaterThanOrEqual(44);
});
