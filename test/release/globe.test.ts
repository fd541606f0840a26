// The chapters on the globe and on surfaces, in a reader's hands.
import {readFileSync} from "node:fs";
import {expect, test} from "vitest";
import {TALL_PHONE, drag, stateOf, touch} from "../browser/hands.js";
import {STILL, openFigure} from "../browser/reader.js";
import {sum} from "../support.js";

const give = ({root}, name, content) =>
  root
    .locator("input[type=file]")
    .setInputFiles({name, mimeType: "application/octet-stream", buffer: Buffer.from(content)});
const caption = (figure) => expect.poll(() => figure.text("figcaption"));

test("a drag turns the globe, and is one step of Undo", async () => {
  const figure = await openFigure("globe.html#quakes", STILL);
  const [x, y] = await figure.at(0.5, 0.5, 1);
  await drag(figure.page, [x, y], [x - 80, y + 40], 6);
  const {longitude, latitude, ...rest} = await stateOf(figure);
  expect([longitude > -140 && longitude < -110, latitude > 40 && latitude < 55, rest]).toEqual([true, true, {}]);
  await figure.button("Undo").click();
  expect(await stateOf(figure)).toEqual({});
});

test("a finger turns the globe sideways, and scrolls the page upward", async () => {
  const figure = await openFigure("globe.html#quakes", {...TALL_PHONE, ...STILL, inChapter: true});
  const [x, y] = await figure.at(0.5, 0.5);
  await touch(figure.page, [[x, y, x - 100, y]]);
  const turned = await stateOf(figure);
  expect(Object.keys(turned)).toEqual(["longitude"]);
  const before = await figure.page.evaluate(() => scrollY);
  await touch(figure.page, [[x, y, x, y - 160]]);
  await expect.poll(() => figure.page.evaluate(() => scrollY)).toBeGreaterThan(before);
  expect(await stateOf(figure)).toEqual(turned);
});

test("a file of cities gets cells that cover the globe, and a flat one is refused in words", async () => {
  const figure = await openFigure("globe.html#sandbox", STILL);
  await give(figure, "cities.csv", "city,lon,lat\nSuva,178.4,-18.1\nApia,-171.8,-13.8\nAuckland,174.8,-36.8");
  await caption(figure).toContain("3 sites");
  const {features} = JSON.parse(await figure.download("Cells (GeoJSON)"));
  expect(features.map(({properties}) => properties.city)).toEqual(["Suva", "Apia", "Auckland"]);
  expect(sum(features.map(({properties}) => properties.cell_area_km2)) / 1e6).toBeCloseTo(510.07, 1);
  await give(figure, "wells.csv", "x,y\n612300,4871200\n612400,4871300");
  await expect.poll(() => figure.text(".messages")).toContain("x and y on a plane");
  await figure.root.getByText("How to read this file").click();
  await figure.type("EPSG code", "32632");
  await caption(figure).toContain("2 sites");
  expect(String(await figure.download("Sites and areas (CSV)"))).toMatch(/612300,4871200,0,10\.40\d+,43\.98\d+/);
});

test("a reader's measurements are interpolated from the column that they choose, and saved as a grid", async () => {
  const figure = await openFigure("surfaces.html#sandbox?v=1&sandbox.across=10", STILL);
  await give(figure, "gauges.csv", "x;y;rain;snow\n0;0;1,5;7\n900;0;2,5;7\n0;900;3;7\n900;900;4;7\n400;500;;7");
  await caption(figure).toContain("4 sites");
  await figure.control("Values").selectOption("snow");
  await caption(figure).toContain("5 sites");
  const lines = String(await figure.download("Grid (ESRI ASCII)"))
    .trim()
    .split("\n");
  expect([lines[0], new Set(lines.slice(6).join(" ").split(" "))]).toEqual(["ncols 10", new Set(["7"])]);
});

test("a .poly file is meshed, and its triangles download", async () => {
  const figure = await openFigure("surfaces.html#plate?v=1&plate.count=20", STILL);
  const opening = await figure.text(".scorecard");
  await give(figure, "plate.poly", readFileSync("test/cases/files/plate.poly"));
  await expect.poll(() => figure.text(".scorecard")).not.toBe(opening);
  await figure.settled();
  expect((await figure.readouts())[1]).toBe("0 triangles have an angle under 28°");
  const [vertices, triangles] = [
    await figure.download("Vertices (.node)"),
    await figure.download("Triangles (.ele)")
  ].map((file) => String(file).trim().split("\n"));
  expect([parseInt(vertices[0]), parseInt(triangles[0])]).toEqual([vertices.length - 1, triangles.length - 1]);
  expect(Math.max(...triangles.slice(1).flatMap((line) => line.split(" ").slice(1).map(Number)))).toBe(
    vertices.length - 1
  );
});

test("the race runs the real Delaunator, and counts the sites that it drops", async () => {
  const figure = await openFigure("triangles.html#race?v=1&race.count=200&race.step=6", STILL);
  await expect.poll(() => figure.text("tbody tr:last-child")).toMatch(/× (faster|slower)\s+\d+ dropped\s+None/);
});
