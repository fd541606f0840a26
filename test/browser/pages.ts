// What the tests that visit every page share.
import {readdirSync} from "node:fs";
import {expect} from "vitest";
import {open} from "./reader.js";

export const PAGES = readdirSync("src", {recursive: true})
  .filter((file) => file.endsWith(".md") && !file.startsWith("."))
  .map((file) => file.replace(/\.md$/, ".html"));

/** These figures take most of their page's time, so they are given less to do. One release test opens them as they are. */
export const LESS_WORK = {
  "better-meshes.html": "#?v=1&heat.step=2&heat.count=300&league.count=100",
  "eddies.html": "#?v=1&block.summit=100&gusts.summit=60",
  "island.html": "#?v=1&dataflow.cells=1000&sandbox.cells=1000",
  "life.html": "#?v=1&search.count=12",
  "maps.html": "#?v=1&atlas.cells=1000&network.cells=500&rivals.cells=500&sandbox.cells=500",
  "points.html": "#?v=1&spectrum.sets=1&spectrum.count=200&sandbox.count=200",
  "relaxation.html": "#?v=1&grains.step=2&stall.step=2&stipple.steps=2&crowd.count=2000",
  "wind.html": "#?v=1&race.cells=16&weather.count=300"
};

/** Waits until every cell has run and every figure is drawn, or something has gone wrong. */
export async function readThrough(address, options) {
  const visit = await open(address, options);
  await visit.page.waitForFunction(
    () =>
      document.querySelector(".observablehq--error") ||
      !document.querySelector("observablehq-loading, figure[data-state=loading], figure[aria-busy=true]"),
    null,
    {timeout: 100_000}
  );
  // Playwright's "networkidle" also waits to hear from every frame, and it can miss a sandbox in another process.
  await visit.page.evaluate(async () => {
    const loaded = () => performance.getEntriesByType("resource").length;
    for (let before; before !== loaded(); await new Promise((resume) => setTimeout(resume, 500))) {
      before = loaded();
      await document.fonts.ready;
    }
  });
  return visit;
}

/** Runs in the page, and removes WebGPU and WebGL. The site's plain host gives no shared memory either. */
export function withoutGraphicsCard() {
  Reflect.deleteProperty(Navigator.prototype, "gpu");
  for (const {prototype} of [HTMLCanvasElement, OffscreenCanvas]) {
    const {getContext} = prototype;
    prototype.getContext = function (kind, ...rest) {
      return kind === "2d" ? getContext.call(this, kind, ...rest) : null;
    };
  }
}

/** Passes off the software WebGL as a real GPU, and counts the instanced draws that it is then given. */
export function withGraphicsCard() {
  const {getContext} = OffscreenCanvas.prototype;
  OffscreenCanvas.prototype.getContext = function (kind, options) {
    return getContext.call(this, kind, {...options, failIfMajorPerformanceCaveat: false});
  };
  const {prototype} = WebGL2RenderingContext;
  const {drawArraysInstanced} = prototype;
  globalThis.instancedDraws = 0;
  prototype.getExtension = () => null;
  prototype.drawArraysInstanced = function (...args) {
    globalThis.instancedDraws++;
    drawArraysInstanced.apply(this, args);
  };
}

export async function expectSound({page, takeProblems}) {
  expect(await takeProblems()).toEqual([]);
  const unfinished = "main figure[id]:not([data-state=ready]), main figure[id]:not(:has(figcaption))";
  expect(await page.locator(unfinished).count()).toBe(0);
  // The reference speaks of these values, and one of the licences is from a company called Near Infinity.
  expect((await page.locator("main > :not(.declaration)").allTextContents()).join("\n")).not.toMatch(
    /\b(NaN|undefined|Infinity(?! Corporation))\b|\[object |`\$/
  );
  // A chart is drawn again a little after its width has changed.
  const overflow = () =>
    page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);
  await expect.poll(overflow).toBe(0);
  for (const label of await page.locator("canvas:visible").evaluateAll((all) => all.map(({ariaLabel}) => ariaLabel)))
    expect(label).toMatch(/\w+ \w+/);
}

/** For each figure, the values of each of its menus. They go into links. */
export const menusOn = (page) =>
  page
    .locator("main figure[id]:has(select)")
    .evaluateAll((figures) =>
      figures.map((figure) => [
        figure.id,
        [...figure.querySelectorAll("select")].map(({options}) => [...options].map(({value}) => value))
      ])
    );
