// A reader at a browser. Any error, and any request that leaves the site, fails the test in which it happened.
import {readFileSync} from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import {chromium} from "playwright-core";
import {afterAll, afterEach, expect, inject} from "vitest";
import {WRITE_DELAY} from "../../src/components/site/link.js";

export const PHONE = {viewport: {width: 375, height: 700}, hasTouch: true, isMobile: true};
export const STILL = {reducedMotion: "reduce"};
const QUIET = [
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
  "--disable-quic",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync"
];

/** A desktop browser gives a sandboxed frame its own process, but the headless shell has to be told to. */
const PLAIN = ["--disable-gpu-compositing", "--site-per-process", "--enable-features=IsolateSandboxedIframes"];

const SOFTWARE_GPU = [
  "--enable-unsafe-webgpu",
  "--enable-features=Vulkan",
  "--use-vulkan=swiftshader",
  "--use-angle=swiftshader"
];

/** With WebGPU and without, each started when it is first needed. */
const browsers = new Map();
let visits = [];

function browserWith(webGpu) {
  const args = webGpu ? [...QUIET, ...SOFTWARE_GPU] : [...QUIET, ...PLAIN];
  if (!browsers.has(webGpu)) browsers.set(webGpu, chromium.launch({executablePath: inject("chrome"), args}));
  return browsers.get(webGpu);
}

afterEach(async () => {
  const ended = visits;
  visits = [];
  const problems = (await Promise.all(ended.map((visit) => visit.takeProblems()))).flat();
  await Promise.all(ended.map(({page}) => page.context().close()));
  expect(problems).toEqual([]);
});
afterAll(() => Promise.all([...browsers.values()].map(async (browser) => (await browser).close())));

/** Opens an address, which may be relative to the site, in a new profile. `prepare` runs before it loads. */
export async function open(
  address,
  {prepare, site = inject("site"), alsoAsks = site, webGpu = false, ...options} = {}
) {
  const browser = await browserWith(webGpu);
  const context = await browser.newContext({viewport: {width: 1280, height: 900}, ...options});
  // The test's own limit is the one that counts.
  context.setDefaultTimeout(100_000);
  const page = await context.newPage();
  const problems = [];
  // No other host resolves, and a path outside the site is an error. Listening to every request would slow each test.
  context.on("requestfailed", (request) => {
    const url = request.url();
    if (url.startsWith("http") && !url.startsWith(site) && !url.startsWith(alsoAsks)) problems.push(`asked for ${url}`);
  });
  page.on("pageerror", ({message}) => problems.push(message));
  page.on("console", (entry) => entry.type() === "error" && problems.push(`${entry.text()} ${entry.location().url}`));
  const visit = {
    page,
    figure: (id) => figureOn(page, id),
    takeProblems: async () => [...problems.splice(0), ...(await page.locator(".observablehq--error").allTextContents())]
  };
  visits.push(visit);
  await prepare?.(page);
  await page.goto(new URL(address, site).href);
  return visit;
}

/**
 * Opens an address whose anchor is a figure's id, and gives that figure once it is drawn. It is shown alone, which spares
 * the chapter's other figures their work, unless `inChapter` is set.
 */
export async function openFigure(address, {inChapter = false, ...options} = {}) {
  const [, path, id, state] = /^([^?#]*)[^#]*#([\w-]+)(.*)$/s.exec(address);
  return (await open(inChapter ? address : `${path}?embed=${id}#${id}${state}`, options)).figure(id);
}

export async function accessibilityFaults(page) {
  const {violations} = await new AxeBuilder({page}).withTags(["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"]).analyze();
  return violations.flatMap(({id, nodes}) => nodes.map(({target}) => `${id}: ${target}`));
}

export const frames = (page, count) =>
  page.evaluate(async (left) => {
    while (left-- > 0) await new Promise(requestAnimationFrame);
  }, count);

async function figureOn(page, id) {
  const root = page.locator(`figure#${id}`);
  const surface = (pane = 0) => root.locator(".surface:visible").nth(pane);
  const figure = {
    page,
    root,
    surface,
    button: (name) => root.getByRole("button", {name, exact: true}),
    control: (label) => root.getByLabel(label, {exact: true}),
    text: (selector) => root.locator(selector).first().innerText(),
    readouts: () => root.locator(".readout").allTextContents(),
    step: async () => Number((await figure.text(".counter")).replace(/\D/g, "")),
    pixels: (pane = 0) =>
      surface(pane)
        .locator("canvas")
        .evaluate((canvas) => canvas.toDataURL()),

    /** Waits until the figure has been free of work for some frames in a row. */
    async settled() {
      await page.waitForFunction((id) => {
        const figure = document.getElementById(id);
        const idle = figure.dataset.state !== "loading" && figure.ariaBusy !== "true";
        figure.idleFrames = idle ? (figure.idleFrames ?? 0) + 1 : 0;
        return figure.idleFrames > 6 && delete figure.idleFrames;
      }, id);
    },

    async type(label, value) {
      await figure.control(label).fill(String(value));
      await figure.control(label).press("Enter");
    },

    /** The page's coordinates of a place in a pane, given as shares of its width and height. */
    async at(across, down, pane = 0) {
      await surface(pane).scrollIntoViewIfNeeded();
      const {x, y, width, height} = await surface(pane).boundingBox();
      return [x + across * width, y + down * height];
    },

    /** The address, once it matches. Half a stroke can match too, so any write that is pending is let through first. */
    async link(pattern) {
      await expect.poll(() => page.url()).toMatch(pattern);
      return page.evaluate((delay) => new Promise((done) => setTimeout(() => done(location.href), delay)), WRITE_DELAY);
    },

    /** Starts to record the progress bar, which may be gone again before a test looks. Gives a reader of the record. */
    async watchProgress() {
      const record = await root.locator("progress").evaluateHandle((bar) => {
        const seen = {shown: false, share: 0};
        const note = () =>
          Object.assign(seen, {shown: seen.shown || !bar.hidden, share: Math.max(seen.share, bar.value)});
        new MutationObserver(note).observe(bar, {attributes: true});
        return seen;
      });
      return () => record.jsonValue();
    },

    async share(label) {
      await figure.button("Share").click();
      await figure.button(label).click();
    },

    async download(label) {
      await figure.button("Download").click();
      const [download] = await Promise.all([page.waitForEvent("download"), figure.button(label).click()]);
      return readFileSync(await download.path());
    }
  };
  await root.scrollIntoViewIfNeeded();
  await figure.settled();
  return figure;
}
