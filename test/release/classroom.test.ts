// Slides and embeds.
import {createServer} from "node:http";
import {expect, inject, onTestFinished, test} from "vitest";
import {STILL, accessibilityFaults, open, openFigure} from "../browser/reader.js";

const PROJECTOR = {viewport: {width: 1920, height: 1080}, ...STILL};

const shownIds = (page) =>
  page.locator("main :is(figure[id], .exercise):visible").evaluateAll((slides) => slides.map(({id}) => id));

test("a chapter is presented one large figure at a time, by a clicker's keys", async () => {
  const {page, figure} = await open("duals.html#morph?v=1&duality.center=circumcenter", PROJECTOR);
  await page.getByRole("button", {name: "Present"}).click();
  await expect.poll(() => shownIds(page)).toEqual(["morph"]);
  const morph = await figure("morph");
  const [sharp, shown] = await morph
    .surface()
    .locator("canvas")
    .evaluate((canvas) => [canvas.width, canvas.getBoundingClientRect().width]);
  expect(Math.abs(sharp - shown)).toBeLessThan(2);
  expect((await morph.control("Seed").boundingBox()).height).toBeGreaterThan(1.8 * 32);
  expect(await page.evaluate(() => getComputedStyle(document.body).color)).toBe("rgb(0, 0, 0)");
  expect(await accessibilityFaults(page)).toEqual([]);

  // The slider has the focus, and would take Page Down for itself.
  await morph.root.locator("input[type=range]").first().press("Home");
  await page.keyboard.press("PageDown");
  expect(await shownIds(page)).toEqual(["duality"]);
  expect(await page.locator(".slide-header").innerText()).toMatch(/Two meshes in one[^]*2 of \d+/);
  await morph.link(/\?present#duality\?v=1&duality.center=circumcenter&morph.amount=0$/);

  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("r");
  expect(await morph.root.locator("input[type=range]").first().inputValue()).toBe("100");
  await morph.link(/\?present#morph\?v=1&duality.center=circumcenter$/);

  await page.keyboard.press("Escape");
  await morph.link(/duals.html#morph/);
  expect((await shownIds(page)).length).toBeGreaterThan(10);
});

test("Present starts at the figure that is on the screen, whatever the address names", async () => {
  const {page} = await open("duals.html#duality", PROJECTOR);
  await page.getByRole("button", {name: "Present"}).click();
  await expect.poll(() => shownIds(page)).toEqual(["morph"]);
  await page.keyboard.press("Escape");
  await page.waitForFunction(() => !document.fullscreenElement);
  // The button keeps the focus while the reader scrolls on.
  await page.locator("#rivals").evaluate((figure) => figure.scrollIntoView());
  await page.keyboard.press("Enter");
  await expect.poll(() => shownIds(page)).toEqual(["rivals"]);
  await expect.poll(() => page.url()).toMatch(/\?present#rivals$/);
});

test("a magnified site is dragged to where the pointer goes", async () => {
  const figure = await openFigure("teach.html?present#example", PROJECTOR);
  await figure.page.mouse.move(...(await figure.at(0.5, 0.5)));
  await figure.page.mouse.down();
  await figure.page.mouse.move(...(await figure.at(0.75, 0.25)), {steps: 3});
  await figure.page.mouse.up();
  const [x, y] = (await figure.link(/moved=/)).split(",").slice(-2).map(Number);
  expect(Math.hypot(x - 300, y - 150)).toBeLessThan(2);
});

test("on a slide, keys step, play and reset a run, and a click forward reveals a prediction", async () => {
  const figure = await openFigure("triangles.html?present#insertion", {...PROJECTOR, inChapter: true});
  const {page} = figure;
  await page.keyboard.press("s");
  await expect.poll(figure.step).toBe(36);
  await page.keyboard.press(".");
  await expect.poll(figure.step).toBeGreaterThan(36);
  await page.keyboard.press("r");
  await expect.poll(figure.step).toBe(35);

  await page.evaluate(() => void (location.hash = "exercise-3"));
  await expect.poll(() => shownIds(page)).toEqual(["exercise-3"]);
  await page.keyboard.press("PageDown");
  expect(await page.locator("#exercise-3").innerText()).toMatch(/30 ✓ Right/);
});

/** A learning platform: another origin, which shows the code in a panel that starts closed. */
async function platform(code) {
  const server = createServer((_, response) =>
    response
      .writeHead(200, {"content-type": "text/html"})
      .end(`<link rel="icon" href="data:,"><details><summary>Week 1</summary>${code}</details>`)
  );
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  onTestFinished(() => server.close());
  return `http://localhost:${server.address().port}/`;
}

test("an embed shows one figure as it was set: from another origin, hidden at first, with storage blocked", async () => {
  const address = "relaxation.html#lloyd?v=1&lloyd.count=77&lloyd.step=5&race.count=100";
  const original = await openFigure(address, {permissions: ["clipboard-read", "clipboard-write"]});
  await original.share("Copy the code to embed");
  await original.page.getByText("The code is copied.").waitFor();
  const code = await original.page.evaluate(() => navigator.clipboard.readText());
  expect(code).not.toMatch(/race/);

  const host = await platform(code);
  let workers = 0;
  const prepare = (page) => {
    page.on("worker", () => workers++);
    return page.addInitScript(() => {
      const get = () => {
        throw new DOMException("Access is denied for this document.", "SecurityError");
      };
      for (const name of ["sessionStorage", "localStorage", "indexedDB", "caches"])
        Object.defineProperty(window, name, {get, configurable: true});
    });
  };
  const {page} = await open(host, {prepare, alsoAsks: host});
  await page.waitForLoadState("networkidle");
  await page.getByText("Week 1").click();
  const frame = page.frameLocator("iframe");
  await expect.poll(() => frame.locator("#lloyd .counter").innerText()).toBe("Step 5");
  expect(await frame.locator("#lloyd").getByLabel("Sites, as a number").inputValue()).toBe("77");
  expect(await frame.locator("figure[id]:visible, h1:visible, nav:visible").count()).toBe(1);
  expect(await frame.locator("#lloyd").getAttribute("data-state")).toBe("ready");
  expect(await frame.locator(".observablehq--error").count()).toBe(0);
  expect(workers).toBe(1);
  expect(await frame.locator("html").evaluate((html) => html.scrollHeight - html.clientHeight)).toBe(0);
  const source = await frame.locator(".source a").getAttribute("href");
  expect(source).toBe(`${inject("site")}relaxation.html#lloyd?v=1&lloyd.count=77&lloyd.step=5`);
});

test("the script sizes an embed as its figure grows, and the host hears when its challenge is solved", async () => {
  const original = await openFigure("life-speed.html#remainder?v=1&remainder.challenge=even-bug", {
    permissions: ["clipboard-read", "clipboard-write"]
  });
  await original.share("Copy the code to embed");
  await original.page.getByText("The code is copied.").waitFor();
  const code = await original.page.evaluate(() => navigator.clipboard.readText());
  const listener = '<script>heard = []; onmessage = ({data}) => data.type === "solved" && heard.push(data)</script>';
  const host = await platform(code.replace(/height="\d+"/, 'height="90"') + listener);
  const {page} = await open(host, {alsoAsks: host});
  await page.getByText("Week 1").click();
  const frame = page.frameLocator("iframe");
  const spare = async () =>
    frame.locator("main").evaluate((main) => Math.round(innerHeight - main.getBoundingClientRect().bottom));
  for (const width of [1280, 400, 1280]) {
    await page.setViewportSize({width, height: 900});
    await expect.poll(spare).toBeCloseTo(8, -0.5);
  }
  expect(await page.evaluate(() => window.heard)).toEqual([]);
  await frame.locator("#remainder").getByLabel("Species", {exact: true}).fill("12");
  const link = `${inject("site")}life-speed.html#remainder?v=1&remainder.challenge=even-bug&remainder.species=12`;
  await expect
    .poll(() => page.evaluate(() => window.heard))
    .toEqual([{source: "cellwork", type: "solved", figure: "remainder", challenge: "even-bug", link}]);
});

test("an embed of a figure that does not exist lists those that do", async () => {
  const {page} = await open("points.html?embed=%3Cb%3Enone", STILL);
  expect(await page.getByRole("alert").innerText()).toMatch(/^embed is "<b>none"; use one of samplers, darts/);
});

test("the arrow keys turn the slide after a click on a control, and work a control that was reached by Tab", async () => {
  const figure = await openFigure("triangles.html?present#bisectors", {...PROJECTOR, inChapter: true});
  const {page} = figure;
  const slider = figure.root.locator("input[type=range]");
  await slider.click();
  const count = Number(await slider.inputValue());
  for (const clicked of [slider, figure.surface(), figure.control("Sites, as a number")]) {
    await clicked.click();
    await page.keyboard.press("ArrowRight");
    expect(await shownIds(page)).toEqual(["empty"]);
    await page.keyboard.press("ArrowLeft");
  }
  await figure.control("Sites, as a number").click();
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("ArrowRight");
  expect([await shownIds(page), Number(await slider.inputValue())]).toEqual([["bisectors"], count + 1]);
});

test("a double click on Present starts one show", async () => {
  const {page} = await open("triangles.html", STILL);
  await page.getByRole("button", {name: "Present"}).dblclick();
  expect([await page.locator(".slide-header").count(), await shownIds(page)]).toEqual([1, ["bisectors"]]);
});

test.each(["?embed=diagonals", "?present", ""])(
  "a frame at triangles.html%s neither scrolls its host nor takes its focus",
  async (query) => {
    const source = `${inject("site")}triangles.html${query}#diagonals?v=1&diagonals.view=2,0,0`;
    const host = await platform(
      `</details><input autofocus><p style="height: 700px"></p><iframe width="900" height="700" src="${source}"></iframe><details>`
    );
    const {page} = await open(host, {...STILL, alsoAsks: host});
    await page.frameLocator("iframe").locator("#diagonals[data-filled]").waitFor();
    expect(await page.evaluate(() => [scrollY, document.activeElement.localName])).toEqual([0, "input"]);
  }
);
