import {expect, test} from "vitest";
import {STILL, frames, openFigure} from "../browser/reader.js";

test("a timeline scrubs both ways, and its place is kept in the link", async () => {
  const figure = await openFigure("points.html#darts");
  const opening = await figure.pixels();
  await figure.control("Timeline").press("End");
  await expect.poll(figure.readouts).toEqual([expect.stringContaining("points are complete")]);
  await figure.control("Timeline").fill("72");
  await expect.poll(figure.pixels).toBe(opening);
  await figure.control("Timeline").press("Home");
  const copy = await openFigure(await figure.link(/darts.step=0/));
  expect(await copy.readouts()).toEqual(["One point starts it off"]);
});

test("edges are flipped by pointer and by keyboard until none is bad, and a link keeps the flips", async () => {
  const figure = await openFigure("triangles.html#flips");
  await figure.page.mouse.click(...(await figure.at(0.31, 0.48)));
  await expect.poll(() => figure.text("figcaption")).toContain("After 1 flip:");
  await figure.button("Undo").click();
  await figure.surface().focus();
  for (let move = 0; !(await figure.text("figcaption")).includes("After 1 flip:") && move < 20; move++) {
    for (const key of ["Shift+ArrowLeft", " "]) await figure.page.keyboard.press(key);
    await figure.settled();
  }
  expect(await figure.text("figcaption")).toContain("After 1 flip:");
  for (let flip = 0; flip < 30; flip++) await figure.button("Flip one for me").click();
  await expect.poll(() => figure.text("figcaption")).toContain(" 0 bad edges");
  await figure.settled();
  const copy = await openFigure(await figure.link(/flips.flips=/));
  expect(await copy.text(".readout")).toContain("this is the Delaunay triangulation");
});

test("pointing lights a site, an edge or a triangle together with its dual", async () => {
  const figure = await openFigure("duals.html#duality");
  const seen = new Set();
  for (let step = 0; step <= 50 && seen.size < 3; step++) {
    await figure.page.mouse.move(...(await figure.at(0.5 + step / 150, 0.5 + step / 400)));
    await frames(figure.page, 2);
    seen.add((await figure.readouts()).join("").replace(/\d/g, "n"));
  }
  expect([...seen].sort()).toEqual([
    "A site with n neighbours……is a cell with n neighbours",
    "A triangle of three sites……is a corner where their three cells meet",
    "An edge between two sites……is the border between their cells"
  ]);
});

test("panning and flipping 68,000 cells asks no worker for anything", async () => {
  const prepare = (page) =>
    page.addInitScript(() => {
      const {postMessage} = Worker.prototype;
      Worker.prototype.postMessage = function (...message) {
        window.requests = (window.requests ?? 0) + 1;
        postMessage.apply(this, message);
      };
    });
  const figure = await openFigure("duals.html#scale?v=1&scale.count=68000&scale.method=uniform", {prepare});
  const {page} = figure;
  const [requests, before] = [await page.evaluate(() => window.requests), await figure.pixels()];
  expect(requests).toBeGreaterThan(0);
  for (const name of ["Zoom in", "Zoom in", "Centroid", "Side by side"]) await figure.button(name).click();
  await page.mouse.move(...(await figure.at(0.5, 0.5)));
  await page.mouse.down();
  await page.mouse.move(...(await figure.at(0.2, 0.3)), {steps: 3});
  await page.mouse.up();
  await figure.link(/scale.view=3.2,0\.\d*[1-9]/);
  expect(await figure.pixels()).not.toBe(before);
  expect(await page.evaluate(() => window.requests)).toBe(requests);
});

test("a dropped edge gives its reason", async () => {
  const figure = await openFigure("better-meshes.html#graphs", STILL);
  await figure.page.mouse.move(...(await figure.at(0.45, 0.55)));
  await expect
    .poll(figure.readouts)
    .toEqual(["Dropped: a site lies in the disc on it", "Dropped: a site is nearer to both its ends"]);
});

test("a knob changes a weight, and a site carries its knob along", async () => {
  const figure = await openFigure("better-meshes.html#power", STILL);
  const drag = async (from, to) => {
    for (const [[x, y], action] of [
      [from, "down"],
      [to, "up"]
    ]) {
      await figure.page.mouse.move(...(await figure.at(x / 400, 1 - y / 300, 1)));
      await figure.page.mouse[action]();
    }
  };
  await drag([130, 165], [110, 165]);
  await figure.link(/power.moved=\d+,0,1(09|10)[.\d]*,16[45][.\d]*,7,19[78]/);
  await drag([198, 165], [390, 165]);
  await expect.poll(async () => (await figure.readouts())[1]).toMatch(/[1-6] with no cell/);
});

test("the airports' cells download cut to the country, in pieces and with their rows", async () => {
  const figure = await openFigure("better-meshes.html#outline?v=1&outline.hole=1", STILL);
  const {features} = JSON.parse(await figure.download("Cells in the outline (GeoJSON)"));
  const cellOf = (code) => features.find(({properties}) => properties.iata === code).geometry;
  expect([cellOf("ICT"), cellOf("HNL"), cellOf("DEN").type]).toEqual([null, null, "Polygon"]);
  expect(features.some(({geometry}) => geometry?.type === "MultiPolygon")).toBe(true);
  // The 48 states less Kansas cover about 7.6 million square kilometres.
  expect(features.reduce((sum, {properties}) => sum + properties.cell_area_km2, 0) / 1e6).toBeCloseTo(7.6, 0);
});

test("the zip codes load whole, with their repeats counted, and download with their rows", async () => {
  const figure = await openFigure("duals.html#sandbox");
  const shows = (text) => expect.poll(() => figure.text("figcaption")).toContain(text);
  await shows("3,376 sites");
  await figure.control("Points").selectOption("zipcodes");
  await shows("42,049 sites, with 8,594 repeats");
  const {features} = JSON.parse(await figure.download("Voronoi cells (GeoJSON)"));
  expect([features.length, features.filter(({geometry}) => !geometry).length]).toEqual([42_049, 8594]);
  expect(features[0].properties).toMatchObject({zip_code: "00501", city: "Holtsville"});
});

test("WebGL and the pixel painter that stands in for it draw a large mesh alike", async () => {
  // The test browser's WebGL is emulated, so the book would pass it over.
  const prepare = (page) =>
    page.addInitScript(() => {
      const {getContext} = OffscreenCanvas.prototype;
      OffscreenCanvas.prototype.getContext = function (kind, options) {
        const context = getContext.call(this, kind, {...options, failIfMajorPerformanceCaveat: false});
        return kind === "webgl2" ? Object.assign(context, {getExtension: () => null}) : context;
      };
    });
  const withoutWebGl = (page) =>
    page.addInitScript(() => {
      const {getContext} = OffscreenCanvas.prototype;
      OffscreenCanvas.prototype.getContext = function (kind, options) {
        return kind === "webgl2" ? null : getContext.call(this, kind, options);
      };
    });
  const inkByRegion = async (options) => {
    const figure = await openFigure("duals.html#sandbox?v=1&sandbox.source=zipcodes", options);
    return figure
      .surface()
      .locator("canvas")
      .evaluate((canvas) => {
        const small = new OffscreenCanvas(6, 4).getContext("2d");
        small.imageSmoothingQuality = "high";
        small.drawImage(canvas, 0, 0, 6, 4);
        return [...small.getImageData(0, 0, 6, 4).data].filter((_, i) => i % 4 === 1);
      });
  };
  const [webgl, plain] = [await inkByRegion({prepare}), await inkByRegion({prepare: withoutWebGl})];
  expect(webgl).not.toEqual(plain);
  expect(Math.max(...plain) - Math.min(...plain)).toBeGreaterThan(80);
  expect(Math.max(...webgl.map((shade, region) => Math.abs(shade - plain[region])))).toBeLessThan(30);
});
