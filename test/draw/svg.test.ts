import {expect, test} from "vitest";
import {palettes} from "../../src/components/draw/palette.js";
import {exportSvg} from "../../src/components/draw/export.js";
import {SvgPen} from "../../src/components/draw/svg-pen.js";
import {Viewport} from "../../src/components/draw/viewport.js";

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
