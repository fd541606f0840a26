import {csvParse} from "d3-dsv";
import {decode, encode} from "fast-png";
import {unzipSync, zlibSync} from "fflate";
import {writeArrayBuffer} from "geotiff";
import {expect, test} from "vitest";
import {range} from "../support.js";
import {STILL, open, openFigure} from "../browser/reader.js";

const choose = (figure, name, content) =>
  figure.root
    .locator("input[type=file]")
    .setInputFiles({name, mimeType: "application/octet-stream", buffer: Buffer.from(content)});
const caption = (figure) => expect.poll(() => figure.text("figcaption"));
const messages = (figure) => expect.poll(() => figure.text(".messages"));
const readout = (figure, pane = 0) => expect.poll(async () => (await figure.readouts())[pane]);

async function drag({page}, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, {steps: 12});
  await page.mouse.up();
}

test("the compass turns by pointer and by key, and a painting survives in the link", async () => {
  const figure = await openFigure("wind.html#brush", STILL);
  const dial = figure.root.getByRole("slider", {name: "From"});
  await dial.scrollIntoViewIfNeeded();
  const {x, y, width, height} = await dial.boundingBox();
  await drag(figure, [x + 5, y + height / 2], [x + width / 2, y + height + 20]);
  expect(await dial.getAttribute("aria-valuetext")).toBe("from 180°, the south");
  await dial.press("ArrowLeft");

  await drag(figure, await figure.at(0.15, 0.2), await figure.at(0.4, 0.2));
  await figure.page.mouse.move(...(await figure.at(0.27, 0.2)));
  await readout(figure).toMatch(/from the south .* ground at [3-6]\d m/);
  const link = await figure.link(/brush.from=175&brush.dabs=/);
  await figure.page.mouse.move(0, 0);
  await figure.settled();
  const [painted, [speeds]] = [await figure.pixels(), await figure.readouts()];

  await figure.button("Wipe").click();
  await figure.page.mouse.move(...(await figure.at(0.27, 0.2)));
  await readout(figure).toMatch(/ground at 0 m/);
  await figure.page.mouse.move(0, 0);
  await figure.link(/brush.from=175$/);
  await figure.page.goto(link);
  // Reading a canvas before it has been repainted can change how Chromium paints it.
  await readout(figure).toBe(speeds);
  await figure.settled();
  expect((await figure.pixels()) === painted).toBe(true);
});

test("dragging moves the slice's reading, clamps the probe to a corner, and puts the jobs in order", async () => {
  const visit = await open("wind.html#layers?v=1&layers.summit=0", STILL);
  const layers = await visit.figure("layers");
  await readout(layers).toMatch(/^50% of layer 1 .* 50% of layer 2/);
  await drag(layers, await layers.at(7.5 / 32, 15 / 16), await layers.at(20.5 / 32, 12.5 / 16));
  await layers.link(/layers.column=21/);
  await readout(layers).toMatch(/(9\d|100)% of layer 4/);

  const probe = await visit.figure("probe");
  await drag(probe, await probe.at(2.8 / 6.2, 0.5), await probe.at(0.01, 0.01));
  await expect
    .poll(() => probe.root.locator("tbody td:last-child").allInnerTexts())
    .toEqual(["100%", "0%", "0%", "0%", "100%"]);
  expect(new Set(await probe.readouts()).size).toBe(1);

  const figure = await visit.figure("order");
  await caption(figure).toMatch(/“Copy” reads the air while .* “Turbines” runs before “Copy”/);
  const at = (time, job) => figure.at((time + 0.5) / 15, (1.95 + 1.95 * job) / 11.25);
  await drag(figure, await at(6, 2), await at(7, 2));
  await drag(figure, await at(2.5, 4), await at(9.5, 4));
  await readout(figure).toBe("Ends at 11, with no faults");
  await figure.link(/order.starts=0,2,6,8,8/);
});

test("the texture is painted again only when the wind turns", async () => {
  const figure = await openFigure("wind.html#texture");
  await caption(figure).toMatch(/in \d\d+ frames, and painted 1 time/);
  await figure.type("From, as a number", 100);
  await caption(figure).toMatch(/painted 2 times/);
  const files = unzipSync(await figure.download("Texture (PNG, JSON)"));
  expect(JSON.parse(Buffer.from(files["wind.json"]))).toMatchObject({width: 64, height: 64});
});

test("an old save that was downloaded opens again, and half of one is refused", async () => {
  const figure = await openFigure("wind.html#save?v=1&save.source=1", STILL);
  const old = await figure.download("Save, version 1");
  await choose(figure, "city.wind", old);
  await messages(figure).toMatch(/city.wind: its old layout of 65,536 cells was resampled/);
  await choose(figure, "half.wind", old.subarray(0, 9000));
  await messages(figure).toMatch(/half.wind is truncated/);
  expect(await figure.readouts()).toEqual(["256 by 256, or 65,536 cells", "64 by 64, or 4,096 cells"]);
});

const mound = Float32Array.from(
  range(40 * 30),
  (cell) => 1000 + 50 * Math.exp(-(((cell % 40) - 20) ** 2 + (cell / 40 - 15) ** 2) / 64)
);

/** The library writes no compression, but the page loads each decoder separately, so one has to be tried. */
function deflatedTiff() {
  const packed = zlibSync(Buffer.from(mound.slice().buffer).swap32());
  const placing = {
    ModelPixelScale: [50, 50, 0],
    ModelTiepoint: [0, 0, 0, 7000, 9000, 0],
    GTModelTypeGeoKey: 1,
    ProjectedCSTypeGeoKey: 32612
  };
  const plain = Buffer.from(
    writeArrayBuffer(mound, {width: 40, height: 30, ...placing, Compression: 8, StripByteCounts: [packed.length]})
  );
  return Buffer.concat([plain.subarray(0, -mound.byteLength), packed]);
}

test("the reader's terrain is opened, solved and exported in place, and a bad file changes nothing", async () => {
  const figure = await openFigure("wind.html#sandbox?v=1&sandbox.marks=arrows&sandbox.unit=knots", STILL);
  await choose(figure, "mound.tif", deflatedTiff());
  await caption(figure).toMatch(/The land is 2 km wide/);
  await readout(figure, 1).toMatch(/^Between \d+\.\d knots and/);
  const grids = unzipSync(await figure.download("Mass-consistent: grids (ESRI ASCII)"));
  expect(String(Buffer.from(grids["speed.asc"]))).toMatch(
    /^ncols 40\nnrows 30\nxllcorner 7000\nyllcorner 7500\ncellsize 50\n/
  );

  const before = await figure.pixels(2);
  await choose(figure, "<b>cut</b>.asc", "ncols 3\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 1\n1 2 3");
  await messages(figure).toMatch(/<b>cut<\/b>.asc is truncated/);
  expect(await figure.pixels(2)).toBe(before);

  await choose(
    figure,
    "mound.png",
    encode({width: 40, height: 30, depth: 16, channels: 1, data: Uint16Array.from(mound)})
  );
  await messages(figure).toMatch(/cells of 10 m .* were assumed/);
  await figure.type("Cell size (m)", 100);
  await caption(figure).toMatch(/The land is 4 km wide/);
});

test("a long solve shows its progress, and gives way to a newer request", async () => {
  const figure = await openFigure("wind.html#sandbox?v=1&sandbox.marks=none", STILL);
  const progress = await figure.watchProgress();
  await figure.control("First").selectOption("game");
  await expect.poll(async () => (await progress()).share).toBeGreaterThan(0);
  await figure.control("First").selectOption("boundaryLayer");
  await readout(figure, 2).toBe("They differ by 0.0 m/s RMS");
});

test("steep land is recommended the momentum model, which one press shows, with its turbulence", async () => {
  const figure = await openFigure("wind.html#sandbox?v=1&sandbox.terrain=hill&sandbox.marks=none", STILL);
  await expect
    .poll(() => figure.text(".advice"))
    .toMatch(/^Recommended: Boundary layer. The steepest slope is 0.2\d.$/);
  expect(await figure.control("Colour").isVisible()).toBe(false);
  await figure.type("Summit, as a number", 300);
  await figure.button("Use it").click();
  await figure.link(/sandbox.second=momentum/);
  await figure.control("Colour").selectOption("gusts");
  await expect.poll(() => figure.root.innerText()).toContain("Momentum: turbulence");
  await figure.page.mouse.move(...(await figure.at(0.1, 0.9, 1)));
  await readout(figure, 1).toMatch(/give or take 1.\d m\/s/);
});

test("a drag on the ridge's top makes an eddy, and one on the block turns it", async () => {
  const ridge = await openFigure("eddies.html#ridge", STILL);
  await readout(ridge, 1).toMatch(/no eddy$/);
  const summitAt = (height) => ridge.at(500 / 1700, 1 - (90 + height) / 637.5, 1);
  await drag(ridge, await summitAt(60), await summitAt(150));
  await ridge.link(/ridge.summit=150/);
  await readout(ridge, 1).toMatch(/backward for \d{3} m behind$/);
  await readout(ridge, 0).toMatch(/no eddy$/);

  const block = await openFigure("eddies.html#block?v=1&block.summit=100", STILL);
  const before = await block.pixels();
  await drag(block, await block.at(0.5, 0.5), await block.at(0.75, 0.6));
  await block.link(/block.turn=21\d&block.tilt=[23]\d/);
  await block.settled();
  expect((await block.pixels()) === before).toBe(false);
  const rows = csvParse(String(await block.download("Tracers' paths (CSV)")));
  expect(Math.max(...rows.map((row) => row.altitude_m))).toSatisfy((top) => top > 120 && top < 170);
});

test("a forecast replaces the sample, and is probed in degrees", async () => {
  const figure = await openFigure("wind.html#weather?v=1&weather.unit=km/h", STILL);
  await readout(figure).toMatch(/^80 by 60 points/);
  const header = {parameterCategory: 2, nx: 36, ny: 19, lo1: 0, la1: 90, dx: 10, dy: 10};
  const records = [10, 0].map((speed, axis) => ({
    header: {...header, parameterNumber: 2 + axis},
    data: Array(36 * 19).fill(speed)
  }));
  await choose(figure, "world.json", JSON.stringify(records));
  await readout(figure).toMatch(/^36 by 19 points/);
  await figure.page.mouse.move(...(await figure.at(0.25, 0.5 - 40 / 360)));
  await readout(figure).toMatch(/^(39|40)\.\d°N (89|90)\.\d°W: 36.0 km\/h from the west/);
});

test("the wind follows its controls, and flat land leaves it alone", async () => {
  const figure = await openFigure("wind.html#tracers", STILL);
  await figure.type("Speed, as a number", 4);
  await figure.type("From, as a number", 45);
  await figure.page.mouse.move(...(await figure.at(0.5, 0.3)));
  await expect
    .poll(async () => (await figure.readouts())[1])
    .toMatch(/^Here 6\.\d m\/s from the north-east .* ground at 1\d\d m/);
  await figure.type("Summit, as a number", 0);
  await figure.page.mouse.move(...(await figure.at(0.5, 0.5)));
  // The map is 25 m up, where 4 m/s at 10 m has grown to 4.6.
  await expect
    .poll(figure.readouts)
    .toEqual(Array(2).fill("Here 4.6 m/s from the north-east (45°); ground at 0 m; x 2,000, y 2,000"));
});

test("a running figure saves its picture and its numbers", async () => {
  const figure = await openFigure("wind.html#tracers", STILL);
  const {width, data} = decode(await figure.download("Picture (PNG)"));
  expect([width > 2000, new Set(data).size > 200]).toEqual([true, true]);
  expect(String(await figure.download("Picture (SVG)"))).toMatch(/Boundary layer.*<image .*data:image\/png/);
  const rows = csvParse(String(await figure.download("Boundary layer: table (CSV)")));
  expect([rows.length, Math.round(rows[0].from_degrees)]).toEqual([160 * 160, 270]);
});
