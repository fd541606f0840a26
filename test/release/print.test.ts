import {expect, test} from "vitest";
import {STILL, open} from "../browser/reader.js";

test("Print waits for every figure, and gives a light handout without buttons or answers", async () => {
  const prepare = (page) =>
    page.addInitScript(() => {
      globalThis.print = () =>
        (globalThis.printed = [...document.querySelectorAll("figure[id]")].map(({dataset}) => dataset.state));
    });
  const {page} = await open("points.html", {prepare, colorScheme: "dark", ...STILL});
  const corners = () =>
    page
      .locator("canvas")
      .evaluateAll((all) => all.map((canvas) => canvas.getContext("2d").getImageData(0, 0, 1, 1).data[0]));
  await page.getByRole("button", {name: "Print"}).click();
  await expect.poll(() => page.evaluate(() => globalThis.printed)).toEqual(Array(5).fill("ready"));
  expect((await corners())[0]).toBeGreaterThan(200);

  await page.emulateMedia({media: "print"});
  expect(await page.locator("button:visible, summary:visible, #observablehq-sidebar:visible").count()).toBe(0);
  expect(await page.locator(".exercise:visible").count()).toBe(4);
  await page.emulateMedia({media: "screen"});
  await page.evaluate(() => dispatchEvent(new Event("afterprint")));
  expect((await corners())[0]).toBeLessThan(60);
});

test("a handout shows runs that are under way, but leaves one that the reader paused", async () => {
  const prepare = (page) =>
    page.addInitScript(() => {
      const stepOf = (id) => document.querySelector(`#${id} .counter`).textContent;
      globalThis.print = () => (globalThis.printed = ["riders", "trees"].map(stepOf));
    });
  const {page} = await open("agents.html#?v=1&trees.step=7", {prepare, ...STILL});
  await page.getByRole("button", {name: "Print"}).click();
  await expect.poll(() => page.evaluate(() => globalThis.printed)).toEqual(["Step 150", "Step 7"]);
});

test("Ctrl-P waits as the button does, and on paper a figure that is still blank says why", async () => {
  const prepare = (page) =>
    page.addInitScript(() => {
      globalThis.print = () => (globalThis.unfinished = document.querySelectorAll("[data-state=loading]").length);
    });
  const {page} = await open("points.html", {prepare, ...STILL});
  await page.keyboard.press("Control+p");
  await expect.poll(() => page.evaluate(() => globalThis.unfinished)).toBe(0);

  const noteIn = async (media, state) => {
    await page.emulateMedia({media});
    return page.locator("#darts").evaluate((figure, state) => {
      figure.dataset.state = state;
      const {display, content} = getComputedStyle(figure.querySelector("figcaption"), "::before");
      return display !== "none" && content.includes("not drawn in time");
    }, state);
  };
  expect(await noteIn("print", "loading")).toBe(true);
  expect([await noteIn("screen", "loading"), await noteIn("print", "ready")]).toEqual([false, false]);
});

test("Ctrl-P on a slide leaves the slides, and prints the whole chapter", async () => {
  const prepare = (page) =>
    page.addInitScript(() => {
      const isShown = ({dataset, offsetHeight}) => dataset.state === "ready" && offsetHeight > 0;
      globalThis.print = () => (globalThis.printed = [...document.querySelectorAll("figure[id]")].map(isShown));
    });
  const {page} = await open("points.html?present", {prepare, ...STILL});
  await page.locator("figure.on-show[data-state=ready]").waitFor();
  await page.keyboard.press("Control+p");
  await expect.poll(() => page.evaluate(() => globalThis.printed)).toEqual(Array(5).fill(true));
  expect(page.url()).not.toContain("present");
});
