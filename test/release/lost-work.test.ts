// Nothing that a reader does is lost: to a button, to a count, to a link within the page, or to a reload.
import {expect, test} from "vitest";
import {CLIPBOARD} from "../browser/challenges.js";
import {copiedLink, drag, paintingOf, stateOf} from "../browser/hands.js";
import {STILL, open, openFigure} from "../browser/reader.js";

const SMALL_WORLD = "life.html#sandbox?v=1&sandbox.count=200&sandbox.size=400";

test("Undo takes back Wipe, and then one whole stroke at a time, by button and by key", async () => {
  const figure = await openFigure("wind.html#brush", STILL);
  const {page} = figure;
  const strokes = [];
  for (const down of [0.3, 0.7]) {
    await drag(page, await figure.at(0.2, down), await figure.at(0.5, down), 4);
    strokes.push(await stateOf(figure));
  }
  await figure.button("Wipe").click();
  expect(await stateOf(figure)).toEqual({});
  await figure.button("Undo").click();
  expect(await stateOf(figure)).toEqual(strokes[1]);
  await page.keyboard.press("Control+z");
  expect(await stateOf(figure)).toEqual(strokes[0]);
  await page.keyboard.press("Control+Shift+z");
  expect(await stateOf(figure)).toEqual(strokes[1]);
});

test("a species that was removed comes back with its row and column", async () => {
  const figure = await openFigure(SMALL_WORLD, STILL);
  await figure.type("Attraction of E to A", -0.9);
  await figure.button("Remove a species").click();
  await expect.poll(() => figure.control("Attraction of E to A").count()).toBe(0);
  await figure.button("Undo").click();
  expect(await figure.control("Attraction of E to A").inputValue()).toBe("-0.9");
  await figure.button("Undo").click();
  expect(await figure.control("Attraction of E to A").inputValue()).toBe("0.6");
});

test("a tree that a button replaced comes back, even one that was never applied", async () => {
  const figure = await openFigure("agents.html#trees", STILL);
  const [box, draft] = [figure.control("The tree's text"), "root { action [Wander"];
  await box.fill(draft);
  await figure.button("Link resting").click();
  expect(await box.inputValue()).not.toBe(draft);
  await figure.button("Undo").click();
  expect(await box.inputValue()).toBe(draft);
});

test("raising a count keeps the sites that were dragged", async () => {
  const figure = await openFigure("triangles.html#bisectors");
  await drag(figure.page, await figure.at(180 / 400, 1 - 140 / 300), await figure.at(0.25, 0.5));
  const moves = async () => (await stateOf(figure)).moved.split(",").slice(1);
  const dragged = await moves();
  await figure.type("Sites, as a number", 3);
  expect(await moves()).toEqual(dragged);
  expect(await figure.button("Clear moves").isVisible()).toBe(true);
});

test("raising a count keeps the sites that were added", async () => {
  const figure = await openFigure("relaxation.html#steer?v=1&steer.count=1", STILL);
  await figure.page.mouse.click(...(await figure.at(0.05, 0.1)));
  await figure.page.mouse.move(0, 0);
  await expect.poll(() => figure.text(".readout")).toMatch(/^2 sites/);
  await figure.type("Sites, as a number", 5);
  await expect.poll(() => figure.text(".readout")).toMatch(/^6 sites/);
});

test("a worked answer changes only its own figure, and Back or Undo takes it back", async () => {
  const {page, figure} = await open("triangles.html", STILL);
  const [diagonals, bisectors] = [await figure("diagonals"), await figure("bisectors")];
  const untouched = await diagonals.readouts();
  const showMe = () => page.locator('a[href*="challenge=long-diagonal"]').evaluate((link) => link.click());
  await showMe();
  await expect.poll(diagonals.readouts).not.toEqual(untouched);
  await page.goBack();
  await expect.poll(diagonals.readouts).toEqual(untouched);

  await bisectors.type("Sites, as a number", 7);
  await showMe();
  await expect.poll(diagonals.readouts).not.toEqual(untouched);
  await diagonals.button("Undo").click();
  expect([await stateOf(diagonals), await stateOf(bisectors)]).toEqual([{}, {count: "7"}]);
});

test("reload and Back return to where the reader was, and not to the figure that the link named", async () => {
  const {page, figure} = await open("triangles.html#bisectors?v=1&bisectors.count=5", STILL);
  await figure("bisectors");
  await page.keyboard.press("Shift");
  const sweep = await figure("sweep");
  const {y} = await sweep.root.boundingBox();
  for (const comeBack of [
    () => page.reload(),
    () => page.goto(new URL("notices.html", page.url()).href).then(() => page.goBack())
  ]) {
    await comeBack();
    await sweep.settled();
    expect(Math.abs((await sweep.root.boundingBox()).y - y)).toBeLessThan(150);
  }
});

test("a link from a playing world has what was painted, and says that it plays on", async () => {
  const figure = await openFigure(`${SMALL_WORLD}&sandbox.tool=add`, CLIPBOARD);
  await expect.poll(figure.step).toBeGreaterThan(2);
  await drag(figure.page, await figure.at(0.3, 0.5), await figure.at(0.6, 0.5));
  const link = await copiedLink(figure);
  const [, step] = /to step ([\d,]+), and plays on/.exec(await figure.page.locator(":popover-open").innerText());
  const particles = async (each) => parseInt(await each.text(".readout"));
  await figure.button("Pause").click();
  await figure.settled();

  const copy = await openFigure(link, STILL);
  expect([await copy.step(), await particles(copy)]).toEqual([Number(step.replace(",", "")), await particles(figure)]);
  expect(await particles(copy)).toBeGreaterThan(200);
});

test("a paused world has exactly the count that is set, whatever was painted, and so has its link", async () => {
  const figure = await openFigure(`${SMALL_WORLD}&sandbox.tool=add`, STILL);
  await figure.page.mouse.click(...(await figure.at(0.5, 0.5)));
  await figure.type("Particles, as a number", 300);
  await expect.poll(() => figure.text(".readout")).toMatch(/^300 particles/);
  expect(await paintingOf(await openFigure(await figure.link(/count=300/), STILL))).toEqual(await paintingOf(figure));
});

test("a link says that it leaves out the reader's file, and the message is on the screen", async () => {
  const figure = await openFigure("duals.html#sandbox?v=1&sandbox.source=poisson&sandbox.count=9", CLIPBOARD);
  const buffer = Buffer.from("x,y\n0,0\n400,10\n200,300\n");
  await figure.root.locator("input[type=file]").setInputFiles({name: "three.csv", mimeType: "text/csv", buffer});
  await expect.poll(() => figure.text("figcaption")).toMatch(/^3 sites/);
  await figure.page.setViewportSize({width: 700, height: 300});
  await copiedLink(figure);
  const toast = figure.page.locator(":popover-open");
  expect(await toast.innerText()).toMatch(/It leaves out your file/);
  const {y, height} = await toast.boundingBox();
  expect([y >= 0, y + height <= 300]).toEqual([true, true]);
});

test("a refused file's message and menus go when another source is chosen", async () => {
  const figure = await openFigure("duals.html#sandbox?v=1&sandbox.source=poisson&sandbox.count=9");
  const choose = (text) =>
    figure.root
      .locator("input[type=file]")
      .setInputFiles({name: "a.csv", mimeType: "text/csv", buffer: Buffer.from(text)});
  const menus = figure.root.locator(".control.file select:visible");
  await choose("x,y\n0,0\n400,10\n200,300\n");
  await expect.poll(() => menus.count()).toBeGreaterThan(0);
  await choose("name,colour\nBern,red\n");
  await figure.root.getByRole("alert").waitFor();
  await figure.control("Points").selectOption("uniform");
  await figure.settled();
  expect([await figure.root.locator(".message").count(), await menus.count()]).toEqual([0, 0]);
});

test("the notice that there is no more room goes with Reset", async () => {
  const figure = await openFigure("ecs.html#pipeline", STILL);
  for (let click = 0; click < 5; click++) await figure.button("Generate").click().then(figure.settled);
  expect(await figure.text(".message")).toMatch(/There is room for 4 maps/);
  await figure.button("Reset").click();
  await expect.poll(() => figure.root.locator(".message").count()).toBe(0);
});
