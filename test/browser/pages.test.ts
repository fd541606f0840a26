// Framework's build succeeds even when a cell is broken, so the pages are run here.
import {readFileSync} from "node:fs";
import {gzipSync} from "node:zlib";
import {expect, inject, test} from "vitest";
import {SITE, someOf} from "../support.js";
import {LESS_WORK, PAGES, expectSound, menusOn, readThrough, withoutGraphicsCard} from "./pages.js";
import {STILL, frames} from "./reader.js";

/** The notebook has no figure to show first, and its size includes its editor, the whole library and every figure's code. */
const KILOBYTES = {"notebook.html": 1600};

/** `npm test` takes one page of each kind, and the release tests take them all. */
const SAMPLE = ["index.html", "triangles.html", "duals.html", "life.html", "notebook.html"];
const VISITED = someOf([...new Set([...SAMPLE, ...PAGES])], SAMPLE.length);

const RELEASED_MENUS = JSON.parse(readFileSync("test/samples/menus-release-2.json", "utf8"));

/**
 * Runs in the page. Notes each figure's height before any script has filled it, and counts the frames that are asked
 * for.
 */
function watch() {
  const heights = () => [...document.querySelectorAll("figure[id]")].map(({offsetHeight}) => offsetHeight);
  window.watched = {heights, frames: 0};
  new MutationObserver(() => {
    if (document.querySelector("figure[id]")?.dataset.state === "ready") window.watched.firstShown ??= Date.now();
  }).observe(document, {subtree: true, attributeFilter: ["data-state"]});
  document.addEventListener("readystatechange", () => (window.watched.before ??= heights()));
  // A page stops waiting for its first figure after ten seconds and loads the rest, which a slow machine would count.
  const wait = setTimeout;
  window.setTimeout = (callback, delay, ...rest) => wait(callback, delay >= 10_000 ? 10 * delay : delay, ...rest);
  const ask = requestAnimationFrame;
  window.requestAnimationFrame = (callback) => (window.watched.frames++, ask(callback));
}

function kilobytesOf(requests) {
  const paths = new Set(requests.map((request) => decodeURI(request.url().slice(inject("site").length))));
  return [...paths].reduce((sum, path) => sum + gzipSync(readFileSync(`${SITE}/${path}`)).length, 0) / 1000;
}

// One visit serves for all of these, since working out a chapter's figures is what takes the time.
test.each(VISITED)("%s runs with no graphics card, loads little, keeps its layout, and idles", async (address) => {
  const requests = [];
  const prepare = async (page) => {
    page.context().on("request", (request) => request.url().startsWith("http") && requests.push(request));
    for (const script of [watch, withoutGraphicsCard]) await page.addInitScript(script);
  };
  const visit = await readThrough(address + (LESS_WORK[address] ?? ""), {...STILL, prepare});
  const {page} = visit;
  await expectSound(visit);

  const menus = new Map(await menusOn(page));
  for (const [figure, released] of Object.entries(RELEASED_MENUS).filter(([name]) => name.startsWith(`${address}#`)))
    expect(menus.get(figure.split("#")[1]), figure).toEqual(
      expect.arrayContaining(released.map((values) => expect.arrayContaining(values)))
    );

  const {before, after, firstShown} = await page.evaluate(() => ({...window.watched, after: window.watched.heights()}));
  // A page with no figure is measured whole.
  const early = after.length === 0 ? requests : requests.filter((request) => request.timing().startTime <= firstShown);
  // The front page's thumbnails come when the browser likes, and hold nothing up.
  const awaited = early.filter((request) => !request.url().includes("thumbnails"));
  expect(awaited.map((request) => request.url())).toContain(inject("site") + address);
  expect(kilobytesOf(awaited)).toBeLessThan(KILOBYTES[address] ?? 350);
  expect(awaited.length).toBeLessThanOrEqual(45);
  expect(requests.length).toBeLessThanOrEqual(150);
  // Another system's fonts can break a caption into more lines or fewer. If this fails, `npm run rooms` mends it.
  expect(after.filter((height, index) => Math.abs(height - before[index]) > 0.1 * height + 22)).toEqual([]);

  const framesAskedFor = () => page.evaluate(() => window.watched.frames);
  const pagesOwnFrames = async () => {
    const earlier = await framesAskedFor();
    await frames(page, 10);
    return (await framesAskedFor()) - earlier - 10;
  };
  // The notebook's sandbox may still be starting, and its editors ask for a frame as each result makes room.
  await expect.poll(pagesOwnFrames).toBe(0);
});

test.each([
  ["cell", "**/index.html", (source) => source.replace("tissue.draw(", "tissue.drawn(")],
  ["import", "**/pages/index.*.js", (source) => source.replaceAll("tissuePicture", "gone")]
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
