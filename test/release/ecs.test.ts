import {expect, test} from "vitest";
import {STILL, openFigure} from "../browser/reader.js";

const summaryOf = (figure, pane) => figure.surface(pane).locator("[role=img]").getAttribute("aria-label");

test("the pipeline shows the running system's source, and a link replays a map that was generated on the way", async () => {
  const figure = await openFigure("ecs.html#pipeline", STILL);
  expect(await figure.text(".listings .shown")).toContain("function relaxSites");
  expect(await summaryOf(figure, 1)).toContain("destroy × 80, remove Edges × 40");
  await figure.button("Generate").click();
  for (let step = 0; step < 3; step++) await figure.button("Step").click();
  await expect.poll(() => figure.text(".listings .shown")).toContain("function pointsToSites");
  expect(await summaryOf(figure, 0)).toMatch(/Map 1: Finished. Map 2: 1 relaxation left. Map 3: 2 relaxations left/);
  const replay = await openFigure(await figure.link(/step=9.*acts=6,2|acts=6,2.*step=9/));
  await expect.poll(() => summaryOf(replay, 1)).toBe(await summaryOf(figure, 1));
});

test("the switches change the counts, and the first version really uses a worker", async () => {
  const figure = await openFigure("ecs.html#advice", STILL);
  const counts = (column) =>
    figure.root
      .locator(`tbody td:nth-of-type(${column + 1})`)
      .allTextContents()
      .then((cells) => cells.slice(0, -1));
  expect((await counts(1))[0]).toBe("0");
  expect((await counts(0))[6]).toMatch(/^0\.\d+ MB/);
  await figure.button("All off").click();
  await expect.poll(() => counts(1)).toEqual(await counts(0));
  await figure.control("Create in the final archetype").check();
  await expect.poll(async () => (await counts(1))[0]).toBe("5,000");
});

test("a mistake in the tree names its line and leaves the old tree running; a good one travels in the link", async () => {
  const figure = await openFigure("agents.html#trees");
  const box = figure.control("The tree's text");
  const broken = (await box.inputValue()).replace("[Wander]", "[<b>Wonder</b>]");
  await box.fill(broken);
  await figure.button("Apply").click();
  await expect.poll(() => figure.text(".message")).toContain('line 6: action "<b>Wonder</b>" is unknown');
  expect(await box.inputValue()).toBe(broken);
  await figure.surface().scrollIntoViewIfNeeded();
  await expect.poll(figure.step).toBeGreaterThan((await figure.step()) + 5);
  expect(await summaryOf(figure, 1)).toContain("parallel running");

  await box.fill("root { wait }");
  await box.press("Control+Enter");
  const other = await openFigure(await figure.link(/trees.tree=root/));
  await expect.poll(() => summaryOf(other, 1)).toMatch(/root running, wait running\.$/);
});

test("a click chooses the nearest rider", async () => {
  const figure = await openFigure("agents.html#riders", STILL);
  const titles = new Set();
  for (const place of [
    [0.05, 0.05],
    [0.95, 0.95]
  ]) {
    await figure.page.mouse.click(...(await figure.at(...place)));
    await figure.settled();
    titles.add(await figure.root.locator(".pane-title").nth(1).innerText());
  }
  expect(titles.size).toBe(2);
});
