// Framework's build succeeds even when a cell is broken, so every page is run here.
import {readFileSync, readdirSync} from "node:fs";
import {gzipSync} from "node:zlib";
import {expect, inject, test} from "vitest";
import {hasCard} from "../../tools/site/cards.js";
import {readContents} from "../../tools/site/contents.js";
import {SITE} from "../support.js";
import {LONGEST_VISIT, faultsUnderHardUse} from "./monkey.js";
import {PHONE, STILL, accessibilityFaults, frames, open, openFigure} from "./reader.js";

const PAGES = readdirSync("src", {recursive: true})
  .filter((file) => file.endsWith(".md") && !file.startsWith("."))
  .map((file) => file.replace(/\.md$/, ".html"));

/** Waits until every cell has run and every figure is drawn, or something has gone wrong. */
async function readThrough(address, options) {
  const visit = await open(address, options);
  await visit.page.waitForFunction(
    () =>
      document.querySelector(".observablehq--error") ||
      !document.querySelector("observablehq-loading, figure[data-state=loading], figure[aria-busy=true]"),
    null,
    {timeout: 100_000}
  );
  await visit.page.waitForLoadState("networkidle");
  return visit;
}

/** Runs in the page. Notes each figure's height before any script has filled it, and counts the frames that are asked for. */
function watch() {
  const heights = () => [...document.querySelectorAll("figure[id]")].map(({offsetHeight}) => offsetHeight);
  window.watched = {heights, frames: 0};
  new MutationObserver(() => {
    if (document.querySelector("figure[id]")?.dataset.state === "ready") window.watched.firstShown ??= Date.now();
  }).observe(document, {subtree: true, attributeFilter: ["data-state"]});
  document.addEventListener("readystatechange", () => (window.watched.before ??= heights()));
  const ask = requestAnimationFrame;
  window.requestAnimationFrame = (callback) => (window.watched.frames++, ask(callback));
}

/** The site's plain host gives no shared memory either. */
function withoutGraphicsCard() {
  Reflect.deleteProperty(Navigator.prototype, "gpu");
  for (const {prototype} of [HTMLCanvasElement, OffscreenCanvas]) {
    const {getContext} = prototype;
    prototype.getContext = function (kind, ...rest) {
      return kind === "2d" ? getContext.call(this, kind, ...rest) : null;
    };
  }
}

function kilobytesOf(requests) {
  const paths = new Set(requests.map((request) => decodeURI(request.url().slice(inject("site").length))));
  return [...paths].reduce((sum, path) => sum + gzipSync(readFileSync(`${SITE}/${path}`)).length, 0) / 1000;
}

async function expectSound({page, takeProblems}) {
  expect(await takeProblems()).toEqual([]);
  const unfinished = "main figure[id]:not([data-state=ready]), main figure[id]:not(:has(figcaption))";
  expect(await page.locator(unfinished).count()).toBe(0);
  expect(await page.locator("main").textContent()).not.toMatch(/\b(NaN|undefined|Infinity)\b|\[object |`\$/);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth)).toBe(
    0
  );
  for (const label of await page.locator("canvas:visible").evaluateAll((all) => all.map(({ariaLabel}) => ariaLabel)))
    expect(label).toMatch(/\w+ \w+/);
  expect(await accessibilityFaults(page)).toEqual([]);
}

// One visit serves for all of these, since working out a chapter's figures is what takes the time.
test.each(PAGES)(
  "%s loads lightly and steadily with no graphics card, rests, suits a dark phone, and survives hard use",
  {timeout: LONGEST_VISIT},
  async (address) => {
    const requests = [];
    const prepare = async (page) => {
      // The front page's thumbnails come when the browser likes, and hold nothing up.
      page
        .context()
        .on("requestfinished", (request) => /^http(?!.*thumbnails)/.test(request.url()) && requests.push(request));
      for (const script of [watch, withoutGraphicsCard]) await page.addInitScript(script);
    };
    const visit = await readThrough(address, {...STILL, prepare});
    const {page} = visit;
    await expectSound(visit);

    const {
      before,
      after,
      firstShown = 0
    } = await page.evaluate(() => ({...window.watched, after: window.watched.heights()}));
    expect(kilobytesOf(requests.filter((request) => request.timing().startTime <= firstShown))).toBeLessThan(350);
    // Another system's fonts can break a caption into more lines or fewer. If this fails, `npm run rooms` mends it.
    expect(after.filter((height, index) => Math.abs(height - before[index]) > 0.1 * height + 22)).toEqual([]);

    const framesAskedFor = () => page.evaluate(() => window.watched.frames);
    const earlier = await framesAskedFor();
    await frames(page, 10);
    expect(await framesAskedFor()).toBe(earlier + 10);

    const desktop = page.viewportSize();
    await page.emulateMedia({colorScheme: "dark"});
    await page.setViewportSize(PHONE.viewport);
    // The charts are drawn again a little later.
    await frames(page, 20);
    await expectSound(visit);

    page.context().removeAllListeners("requestfinished");
    await page.setViewportSize(desktop);
    expect(await faultsUnderHardUse(page)).toEqual([]);
  }
);

test.each([
  ["cell", "**/index.html", (source) => source.replace("tissue.draw(", "tissue.drawn(")],
  ["import", "**/figures/index/index.*.js", (source) => source.replace("words", "gone")]
])("a broken %s is noticed", async (_, pattern, damage) => {
  const prepare = (page) =>
    page.route(pattern, async (route) => {
      const response = await route.fetch();
      await route.fulfill({response, body: damage(await response.text())});
    });
  const {page, takeProblems} = await readThrough("index.html", {prepare, ...STILL});
  expect((await takeProblems()).join()).toMatch(/Error/);
  await page.goto("about:blank");
  await takeProblems();
});

test("without WebGL2, draw calls are still counted, and the caption claims no timing", async () => {
  const prepare = (page) =>
    page.context().route("**/*worker*.js", async (route) => {
      const response = await route.fetch();
      const without = `{const {getContext} = OffscreenCanvas.prototype;
        OffscreenCanvas.prototype.getContext = function (kind) { return kind === "2d" ? getContext.call(this, kind) : null; }}`;
      await route.fulfill({response, body: without + (await response.text())});
    });
  const figure = await openFigure("life-speed.html#instancing?v=1&instancing.count=200", {...STILL, prepare});
  expect(await figure.readouts()).toEqual(["200 draw calls, not timed", "1 draw call, not timed"]);
  expect(await figure.text("figcaption")).toMatch(/^This browser has no WebGL2/);
});

test("a phone shows every action under a chapter's title", async () => {
  const {page} = await open("triangles.html", {...PHONE, ...STILL});
  const {x, width} = await page.getByRole("button", {name: "Save for offline"}).boundingBox();
  expect(x + width).toBeLessThan(PHONE.viewport.width);
});

test("search finds a chapter by a word in its prose", async () => {
  const {page} = await open("index.html", STILL);
  await page.getByPlaceholder("Search").pressSequentially("turbine");
  await expect.poll(() => page.locator("#observablehq-search-results a").allInnerTexts()).toEqual(["Wind", "Teaching"]);
});

test("prose and maths are set in the site's own fonts", async () => {
  const {page} = await readThrough("triangles.html", STILL);
  const loaded = await page.evaluate(async () =>
    [...(await document.fonts.ready)].filter(({status}) => status === "loaded").map(({family}) => family)
  );
  expect(loaded.join()).toMatch(/Source Serif 4.*KaTeX_Main/);
});

test.each(["light", "dark"])("every chapter's card has a %s thumbnail", async (colorScheme) => {
  const {page} = await readThrough("index.html", {colorScheme, ...STILL, viewport: {width: 1280, height: 3000}});
  const shown = await page
    .locator(".cards img")
    .evaluateAll((images) => images.map((image) => image.naturalWidth > 0 && image.currentSrc));
  expect(shown).toEqual(
    Array(readContents().pages.filter(hasCard).length).fill(expect.stringContaining(`/${colorScheme}/`))
  );
});
