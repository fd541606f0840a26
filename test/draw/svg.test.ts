import {randomLcg} from "d3-random";
import {JSDOM} from "jsdom";
import {expect, test} from "vitest";
import {paintField} from "../../src/components/draw/field.js";
import {palettes} from "../../src/components/draw/palette.js";
import {exportSvg} from "../../src/components/draw/export.js";
import {SvgPen} from "../../src/components/draw/svg-pen.js";
import {Viewport} from "../../src/components/draw/viewport.js";
import {windingOf} from "../../src/components/models/polygon.js";
import {pairs, range} from "../support.js";

const viewport = Viewport.fitting([0, 0, 10, 5], 200, 100);

test("y runs up, and marks out of view are left out", () => {
  const pen = new SvgPen(viewport, palettes.light);
  pen.segments([0, 0, 10, 5, 20, 0, 30, 5], {stroke: "ink"});
  pen.dots([-5, -5], {fill: "site", radius: 2});
  expect(pen.elements).toEqual([expect.stringContaining('d="M0,100L200,0"')]);
});

test("text stays text wherever it goes in a file", () => {
  const text = '</title><script>alert("&")</script>\u0001';
  const paint = (pen) => {
    pen.text(1, 1, text);
    pen.polygon([0, 0, 1, 0, 1, 1], {stroke: "ink"}, text);
  };
  const file = [...exportSvg([{title: text, summary: text, paint}], {viewport, palette: palettes.light})].join("");
  expect(file.includes("<script") || file.includes("\u0001")).toBe(false);
  expect(file.match(/&#60;script&#62;/g)).toHaveLength(4);
});

test("a colour of CSS is painted, and one that nobody knows is refused", () => {
  const pen = new SvgPen(viewport, palettes.light);
  pen.dots([1, 1], {fill: "red", radius: 2});
  expect(pen.elements).toEqual([expect.stringContaining('fill="#ff0000"')]);
  expect(() => pen.dots([1, 1], {fill: "stie", radius: 2})).toThrow(/a colour is "stie"/);
});

test("the colour of text is checked as any other is", () => {
  const pen = new SvgPen(viewport, palettes.light);
  pen.text(1, 1, "Top", {fill: "#336699"});
  expect(pen.elements).toEqual([expect.stringContaining('fill="#336699"')]);
  expect(() => pen.text(1, 1, "Top", {fill: "stie"})).toThrow(/a colour is "stie"/);
});

test("the same values can be painted on grids of different shapes", () => {
  const pen = new SvgPen(viewport, palettes.light, {encodeRaster: ({width, height}) => `${width} by ${height}`});
  const [values, shading] = [new Float32Array(6), {low: 0, high: 1, colors: ["slow", "fast"]}];
  paintField(pen, values, {bounds: [0, 0, 10, 5], columns: 3, rows: 2}, shading);
  paintField(pen, values, {bounds: [0, 0, 10, 5], columns: 2, rows: 3}, shading);
  expect(pen.elements).toEqual([expect.stringContaining("3 by 2"), expect.stringContaining("2 by 3")]);
});

const LINE = {stroke: "ink"};
const square = (x, y, side = 1) => [x, y, x + side, y, x + side, y + side, x, y + side];

function elementsOf(paint, options) {
  const pen = new SvgPen(viewport, palettes.light, options);
  paint(pen);
  return pen.elements;
}

const outlineOf = (paint) => /d="(.*?)"/.exec(elementsOf(paint))?.[1];

test.each([
  ["polygon", (pen, x, y) => pen.polygon(square(x, y), LINE, "A cell")],
  ["polygons", (pen, x, y) => pen.polygons([square(x, y)], LINE)],
  ["shape", (pen, x, y) => pen.shape([square(x, y)], {fill: "ink"})],
  ["line", (pen, x, y) => pen.line(square(x, y), {...LINE, dashed: true})],
  ["rectangle", (pen, x, y) => pen.rectangle([x, y, x + 1, y + 1], LINE)],
  ["circle", (pen, x, y) => pen.circle(x + 0.5, y + 0.5, 0.5, LINE)],
  ["arrow", (pen, x, y) => pen.arrow(x, y, x + 1, y + 1, LINE)],
  ["text", (pen, x, y) => pen.text(x + 0.5, y + 0.5, "A")],
  ["image", (pen, x, y) => pen.image({width: 1, height: 1, data: new Uint8ClampedArray(4)}, [x, y, x + 1, y + 1])]
])("a mark made by %s is kept at each edge of the view, and left out beyond it", (_, paint) => {
  const countAt = ([x, y]) => elementsOf((pen) => paint(pen, x, y), {encodeRaster: () => ""}).length;
  expect(pairs([-0.7, 2, 9.7, 2, 4, -0.7, 4, 4.7]).map(countAt)).toEqual([1, 1, 1, 1]);
  expect(pairs([-3, 2, 12, 2, 4, -3, 4, 7]).map(countAt)).toEqual([0, 0, 0, 0]);
});

test("marks that reach into the view from outside are kept", () => {
  for (const paint of [
    (pen) => pen.polygon(square(-5, -5, 30), {fill: "ink"}),
    (pen) => pen.circle(5, 2, 30, {fill: "ink"}),
    (pen) => pen.line([-0.2, 0, -0.2, 5], {...LINE, width: 10}),
    (pen) => pen.text(-3, 2, "A long name of a town", {anchor: "start"})
  ]) {
    expect(elementsOf(paint)).toHaveLength(1);
  }
});

test("a circle that goes round the view, or past its corner, is left out", () => {
  expect(elementsOf((pen) => pen.circle(5, 2, 30, LINE))).toEqual([]);
  expect(elementsOf((pen) => pen.circle(-3, -3, 4, {fill: "ink"}))).toEqual([]);
});

test("a path loses its rings and its detours that are out of view, unless dashes would move", () => {
  expect(outlineOf((pen) => pen.shape([square(20, 1), square(1, 1)], LINE))).toBe("M20,80L40,80L40,60L20,60Z");
  const detour = [5, 1, 11, 1, 30, 0, 40, 9, 11, 2, 5, 2];
  expect(outlineOf((pen) => pen.line(detour, LINE))).toBe("M100,80L220,80L220,60L100,60");
  expect(outlineOf((pen) => pen.line(detour, {...LINE, dashed: true})).split("L")).toHaveLength(6);
});

test("any polygon fills the same places in view as it would whole", () => {
  const random = randomLcg(1);
  let dropped = 0;
  for (let trial = 0; trial < 100; trial++) {
    const ring = range(40).map(() => Math.round(60 * random() - 25));
    const whole = pairs(ring).flatMap(([x, y]) => [viewport.screenX(x), viewport.screenY(y)]);
    const kept = outlineOf((pen) => pen.polygon(ring, {fill: "ink"}))
      .match(/-?\d+/g)
      .map(Number);
    const places = range(20).map(() => [200 * random(), 100 * random()]);
    expect(places.map((place) => windingOf(kept, ...place))).toEqual(places.map((place) => windingOf(whole, ...place)));
    dropped += whole.length - kept.length;
  }
  expect(dropped).toBeGreaterThan(500);
});

test("an image is cropped to the view, and given once, as xlink:href", () => {
  // Each pixel is one unit square. Its red is its column, and its green is its row.
  const data = Uint8ClampedArray.from(
    range(100 * 50).flatMap((pixel) => [pixel % 100, Math.floor(pixel / 100), 0, 255])
  );
  const encodeRaster = ({width, height, data}) => `${width}x${height}:${data.slice(0, 2)}:${data.slice(-4, -2)}`;
  const [markup] = elementsOf((pen) => pen.image({width: 100, height: 50, data}, [-30, -10, 70, 40]), {encodeRaster});
  const image = new JSDOM(markup, {contentType: "image/svg+xml"}).window.document.documentElement;
  expect(["x", "y", "width", "height", "href"].map((name) => image.getAttribute(name))).toEqual([
    "-40",
    "-40",
    "280",
    "180",
    null
  ]);
  expect(image.getAttributeNS("http://www.w3.org/1999/xlink", "href")).toBe("14x9:28,33:41,41");
});

test("a file has only the panes that are shown", () => {
  const pictures = ["Left", "Right"].map((title) => ({title, summary: title, paint() {}}));
  const fileOf = (panes) => [...exportSvg(pictures, {viewport, palette: palettes.light, panes})].join("");
  expect(fileOf(undefined).match(/Left|Right/g)).toEqual(["Left", "Right", "Left", "Right"]);
  expect(fileOf([1]).match(/Left|Right/g)).toEqual(["Right", "Right"]);
  expect(fileOf([1])).toMatch(/^<svg [^>]*width="224"/);
});

test.each([
  ["above a mark at the top", [5, 4.9], {dy: -17}, 'x="100" y="6.5"'],
  ["to the left of a mark at the left", [1, 2.5], {dx: -8, anchor: "end"}, 'x="35" y="50"'],
  ["to the right of a mark at the right", [9.5, 2.5], {dx: 8, anchor: "start"}, 'x="165" y="50"'],
  ["of a mark that is out of view", [-1, 2.5], {dx: 8}, 'x="-12" y="50"'],
  ["that is on its place", [0, 5], {}, 'x="0" y="0"']
])("a label %s is whole if its mark is in view", (_, place, style, expected) => {
  const pen = new SvgPen(viewport, palettes.light);
  pen.text(...place, "Label", style);
  expect(pen.elements[0]).toContain(expected);
});
