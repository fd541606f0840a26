// How dense figures look when they open. Each is compared with a view from further out, which has the fault.
import {mean, range} from "d3";
import {decode} from "fast-png";
import {expect, test} from "vitest";
import {STILL, openFigure} from "../browser/reader.js";

/** Gives the rows of a pane's pixels, each pixel as its darkness from 0 to 1. */
async function darkness(address, pane) {
  const figure = await openFigure(address, STILL);
  const {data, width, height, channels} = decode(await figure.surface(pane).screenshot());
  return range(height).map((y) => range(width).map((x) => 1 - data[(y * width + x) * channels + 1] / 255));
}

test("the headline comparison opens without the dark fringe of its border cells", async () => {
  const fringe = async (address) => {
    const rows = (await darkness(address, 1)).map((row) => mean(row));
    return Math.max(...rows.slice(3, 15), ...rows.slice(-15, -3)) / mean(rows);
  };
  expect(await fringe("duals.html#scale")).toBeLessThan(1.25);
  expect(await fringe("duals.html#scale?v=1&scale.view=1,0,0")).toBeGreaterThan(1.25);
});

test("the crowd opens on cells that can be seen, and not on a grey square", async () => {
  const blankShare = async (address) => mean((await darkness(address, 0)).flat(), (dark) => Number(dark < 0.12));
  expect(await blankShare("relaxation.html#crowd")).toBeGreaterThan(0.5);
  expect(await blankShare("relaxation.html#crowd?v=1&crowd.view=1,0,0")).toBeLessThan(0.5);
});
