import {csvParse} from "d3-dsv";
import {encode} from "fast-png";
import {expect, test} from "vitest";
import {STILL, openFigure} from "../browser/reader.js";

const choose = (figure, name, buffer) =>
  figure.root
    .locator("input[type=file]")
    .first()
    .setInputFiles({name, mimeType: "application/octet-stream", buffer: Buffer.from(buffer)});
const png = (...pixels) => encode({width: pixels.length, height: 1, data: Uint8Array.from(pixels.flat())});
const dotsOf = async (figure) => csvParse((await figure.download("Dots (CSV)")).toString().slice(1));

test("a site that is added and dragged mid-run is there from that step on, in a link too", async () => {
  const figure = await openFigure("relaxation.html#steer?v=1&steer.count=3", STILL);
  const {mouse} = figure.page;
  const summary = (of) => of.surface().locator("canvas").getAttribute("aria-label");
  await mouse.click(...(await figure.at(0.05, 0.1)));
  await expect.poll(() => summary(figure)).toContain("4 sites");
  await mouse.down();
  await mouse.move(...(await figure.at(0.9, 0.8)));
  await mouse.up();
  await figure.control("Timeline").fill("24");
  await expect.poll(() => summary(figure)).toContain("3 sites");
  await figure.control("Timeline").fill("60");
  const copy = await openFigure(await figure.link(/steer.edits=25,3,(89|90)[\d.]+,(99|10)[\d.]+&steer.step=60/), STILL);
  await expect.poll(() => summary(copy)).toBe(await summary(figure));
});

test("painting draws the dots to the brush", async () => {
  const figure = await openFigure("relaxation.html#stipple?v=1&stipple.source=paint&stipple.count=500", STILL);
  await figure.button("Wipe clean").click();
  await figure.page.mouse.move(...(await figure.at(0.1, 0.2)));
  await figure.page.mouse.down();
  await figure.page.mouse.move(...(await figure.at(0.9, 0.2)), {steps: 30});
  await figure.page.mouse.up();
  await figure.link(/stipple.dabs=(99|10\d),(799|80\d)(,\d+){40}/);
  await figure.settled();
  expect((await dotsOf(figure)).filter(({y}) => Math.abs(y - 800) < 100).length).toBeGreaterThan(200);
});

test("a picture is stippled; a white one says so; a file that is no picture leaves the last", async () => {
  const figure = await openFigure("relaxation.html#stipple?v=1&stipple.count=200", STILL);
  await choose(figure, "white.png", png([255, 255, 255, 255], [0, 0, 0, 0]));
  await expect.poll(async () => (await figure.readouts())[1]).toContain("all white");
  await choose(figure, "half.png", png([0, 0, 0, 255], [255, 255, 255, 255]));
  await expect.poll(async () => (await figure.readouts())[1]).toBe("200 dots");
  await choose(figure, "notes.png", "not a picture");
  await expect.poll(() => figure.root.getByRole("alert").innerText()).toContain("notes.png is not a picture");
  expect((await dotsOf(figure)).filter(({x}) => x < 500)).toHaveLength(200);
  expect((await figure.download("For a pen plotter (SVG)")).toString()).toContain('width="190mm" height="95mm"');
});

test("the reader's points come back relaxed, in their own degrees and with their rows", async () => {
  const figure = await openFigure("relaxation.html#sandbox", STILL);
  await choose(figure, "wells.csv", "name,lon,lat\n=A,8,47\nB,8.01,47.01\nC,8.02,47\nD,9,48");
  await expect.poll(() => figure.surface(1).locator("canvas").getAttribute("aria-label")).toContain("around 4 sites");
  await figure.settled();
  const rows = csvParse((await figure.download("Relaxed sites (CSV)")).toString().slice(1));
  expect(rows.map(({name}) => name)).toEqual(["'=A", "B", "C", "D"]);
  for (const {relaxed_longitude: lon, relaxed_latitude: lat} of rows) {
    expect([Math.abs(lon - 8.5), Math.abs(lat - 47.5)].map((offset) => offset > 0.2 && offset < 0.35)).toEqual([
      true,
      true
    ]);
  }
});

test("68,000 cells play, and answer their controls meanwhile", async () => {
  const figure = await openFigure("relaxation.html#crowd");
  await expect.poll(figure.step).toBeGreaterThan(5);
  await figure.type("Sites, as a number", 2000);
  await expect.poll(() => figure.surface().locator("canvas").getAttribute("aria-label")).toContain("2,000 cells");
});
