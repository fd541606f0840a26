// Each test publishes a copy of the site on a host of its own. Going offline is stopping that host.
import {cpSync, mkdtempSync, readFileSync, renameSync, rmSync, statSync, writeFileSync} from "node:fs";
import {tmpdir} from "node:os";
import {join} from "node:path";
import {expect, inject, onTestFinished, test} from "vitest";
import {SERVICE_WORKER, writeServiceWorker} from "../../tools/offline/build.js";
import {filesIn} from "../../tools/site/files.js";
import {ISOLATION} from "../../tools/site/hosting.js";
import {hostSite} from "../../tools/static-host.js";
import {SITE} from "../support.js";
import {codeIn} from "../browser/code-reader.js";
import {STILL, open} from "../browser/reader.js";

/** `small` keeps only what the notices page needs, which is quicker to save. */
async function publish({small = true} = {}) {
  const folder = mkdtempSync(join(tmpdir(), "cellwork-"));
  const page = readFileSync(`${SITE}/notices.html`, "utf8");
  const isNeeded = (path) => !small || path === "index.html" || !/^_(import|node|npm|file)/.test(path);
  for (const path of filesIn(SITE).filter((path) => isNeeded(path) || page.includes(path))) {
    cpSync(join(SITE, path), join(folder, path));
  }
  if (small) await writeServiceWorker(folder);
  const host = await hostSite({folder, base: "/course/", headers: ISOLATION});
  onTestFinished(() => {
    host.close();
    rmSync(folder, {recursive: true});
  });
  return {folder, site: host.address, stop: host.close};
}

const press = (page, name) => page.getByRole("button", {name}).click();
const offered = (page, name) => page.getByRole("button", {name}).waitFor();

async function save(page) {
  await press(page, "Save for offline");
  await page.getByText("Works offline").waitFor();
}

/** What the browser keeps for the whole origin. */
const kept = (page) =>
  page.evaluate(async () => ({
    workers: (await navigator.serviceWorker.getRegistrations()).length,
    caches: (await caches.keys()).length
  }));

test("once saved, the whole book works with its host gone", async () => {
  const {site, stop} = await publish({small: false});
  const {page, figure} = await open("notices.html", {site, ...STILL});
  await offered(page, "Save for offline");
  expect(await kept(page)).toEqual({workers: 0, caches: 0});
  await save(page);
  stop();

  const files = filesIn(SITE).filter((path) => ![SERVICE_WORKER, "_headers", ".nojekyll"].includes(path));
  const sizes = await page.evaluate(
    (paths) => Promise.all(paths.map(async (path) => (await (await fetch(path, {cache: "no-store"})).blob()).size)),
    files
  );
  expect(sizes).toEqual(files.map((path) => statSync(join(SITE, path)).size));

  await page.goto(`${site}points.html?embed=samplers#samplers?v=1&samplers.count=77`);
  const samplers = await figure("samplers");
  expect(await samplers.surface().locator("canvas").getAttribute("aria-label")).toMatch(/\b77 /);
  expect(await page.evaluate(() => crossOriginIsolated)).toBe(true);
  const code = codeIn(samplers.root);
  await code.open();
  await code.replace("{count, seed}", "{count: count + 1, seed}");
  await code.sandbox.getByRole("img", {name: /\b78 /}).first().waitFor();
  await page.goto(site);
  await page.getByText("Works offline").waitFor();
});

test("a new version is offered, takes over whole when asked, and leaves nothing of the old", async () => {
  const {folder, site, stop} = await publish();
  const {page} = await open("notices.html", {site});
  await save(page);
  const otherTab = await page.context().newPage();
  await otherTab.goto(page.url());
  await offered(otherTab, "Remove copy");

  const notices = join(folder, "notices.html");
  writeFileSync(notices, readFileSync(notices, "utf8").replace("This site carries", "The second edition carries"));
  renameSync(join(folder, "wind.html"), join(folder, "weather.html"));
  await writeServiceWorker(folder);
  await page.reload();
  await offered(page, "Load the new version");
  expect(await page.locator("main").textContent()).toContain("This site carries");

  stop();
  for (const tab of [page, otherTab]) {
    await press(tab, "Load the new version");
    await tab.getByText("The second edition carries").waitFor();
    await offered(tab, "Remove copy");
  }
  const saved = await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    return (await cache.keys()).map(({url}) => url.split(/[/?]/).at(-2));
  });
  expect(saved.filter((name) => /^(notices|wind|weather)\.html/.test(name)).sort()).toEqual([
    "notices.html",
    "weather.html"
  ]);
});

test("two courses on one origin keep their own copies, even with one inside the other", async () => {
  const {folder, site, stop} = await publish();
  for (const path of filesIn(folder)) cpSync(join(folder, path), join(folder, "inner", path));
  const {page} = await open("notices.html", {site});
  await save(page);
  await page.goto(`${site}inner/notices.html`);
  await save(page);
  expect(await kept(page)).toEqual({workers: 2, caches: 2});

  await page.goto(`${site}notices.html`);
  await press(page, "Remove copy");
  await offered(page, "Save for offline");
  expect(await kept(page)).toEqual({workers: 1, caches: 1});
  // With no reload between, the page is still controlled by the worker that was removed.
  await save(page);

  stop();
  for (const course of [`${site}inner/`, site]) {
    await page.goto(`${course}notices.html`);
    await page.getByText("Works offline").waitFor();
  }
});

test("a save that breaks off says so, keeps nothing, and can be tried again", async () => {
  const {folder, site} = await publish();
  const {page} = await open("notices.html", {site});
  renameSync(join(folder, "wind.html"), join(folder, "elsewhere"));
  await press(page, "Save for offline");
  await expect.poll(() => page.getByRole("alert").allTextContents()).toEqual([expect.stringMatching(/be fetched/)]);
  await expect.poll(() => kept(page)).toEqual({workers: 0, caches: 0});

  renameSync(join(folder, "elsewhere"), join(folder, "wind.html"));
  await save(page);
  expect(await page.getByRole("alert").count()).toBe(0);
});

test("a copy that something else has cleared is not called saved", async () => {
  const {site} = await publish();
  const {page} = await open("notices.html", {site});
  await save(page);
  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await page.reload();
  await expect.poll(() => kept(page)).toEqual({workers: 0, caches: 0});
  await save(page);
});

test("where storage is blocked, the button says why it cannot save", async () => {
  const refuse = () => {
    throw new DOMException("Access is denied.", "SecurityError");
  };
  const prepare = (page) => page.addInitScript(`Object.defineProperty(navigator, "serviceWorker", {get: ${refuse}})`);
  const {page} = await open("notices.html", {prepare});
  await press(page, "Save for offline");
  expect(await page.getByRole("alert").textContent()).toMatch(/does not let the site keep files/);
});

test("a page in another origin's frame does not offer to save", async () => {
  const {page} = await open(`${inject("site")}notices.html`, {site: "http://127.0.0.1"});
  await page.setContent(`<iframe src="${inject("isolatedSite")}notices.html"></iframe>`);
  const buttons = page.frameLocator("iframe").locator(".page-bar button");
  await buttons.first().waitFor();
  expect(await buttons.allTextContents()).not.toContain("Save for offline");
});
