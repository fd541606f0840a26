// Compares pictures with the SVG files beside this one. After a change that is meant, run `npx vitest run --project unit
// test/pictures --update`, and look at the files that have changed.
import {encode} from "fast-png";
import {afterEach, beforeEach, expect, test, vi} from "vitest";
import {exportSvg} from "../../src/components/draw/export.js";
import {palettes} from "../../src/components/draw/palette.js";
import {Viewport} from "../../src/components/draw/viewport.js";
import {range} from "../support.js";

const PANE = [401, 301];
const RASTER_SIDE = 16;
const LARGEST_FILE = 35_000;

/** A few pixels of few colours keep the file small, and hide differences in rounding. */
function encodeRaster({width, height, data}) {
  const [columns, rows] = [width, height].map((size) => Math.min(size, RASTER_SIDE));
  const pixels = range(columns * rows).flatMap((pixel) => {
    const x = Math.floor((((pixel % columns) + 0.5) * width) / columns);
    const y = Math.floor(((Math.floor(pixel / columns) + 0.5) * height) / rows);
    return range(4).map((channel) => 17 * Math.round(data[4 * (y * width + x) + channel] / 17));
  });
  const png = encode({width: columns, height: rows, data: Uint8Array.from(pixels)});
  return `data:image/png;base64,${Buffer.from(png).toString("base64")}`;
}

/** Shows only part of a picture that has too many marks for a small file. The place is in shares of its width and height. */
export function closeUp(picture, zoom, [across, up] = [0.5, 0.5]) {
  const [x0, y0, x1, y1] = picture.home ?? picture.bounds;
  const [x, y] = [x0 + across * (x1 - x0), y0 + up * (y1 - y0)];
  const [dx, dy] = [x1 - x0, y1 - y0].map((size) => size / zoom / 2);
  return {...picture, home: [x - dx, y - dy, x + dx, y + dy]};
}

/** Shrinks the pane of a picture whose marks are spaced in pixels, such as arrows. */
export const inSmallPane = (picture) => ({...picture, pane: [201, 151]});

/** The frame that a player would give after some steps. */
export async function frameOf(made, steps, settings = {}) {
  const launch = await made;
  const simulation = typeof launch === "function" ? await launch(settings) : launch;
  if (simulation === launch) await simulation.set?.(settings);
  for (let step = 0; step < steps; step++) await simulation.step();
  return {...(await simulation.read()), step: steps, playing: false};
}

/** Makes a test of each function that gives a picture, under the name of its file. */
export function testPictures(folder, makers) {
  // Some pictures say how long their work took.
  beforeEach(() => void vi.useFakeTimers({toFake: ["performance"]}));
  afterEach(() => void vi.useRealTimers());

  test.each(Object.keys(makers))(`${folder}/%s.svg is drawn as before`, async (name) => {
    const picture = await makers[name]();
    const {pane = PANE, home = picture.bounds} = picture;
    const viewport = Viewport.fitting(home, ...pane);
    const pieces = [...exportSvg([picture], {viewport, palette: palettes.light}, {encodeRaster, digits: 1})];
    const svg = pieces.join("").replace(/>(?=<(?!\/?title|\/path))/g, ">\n");
    expect(svg).not.toMatch(/NaN|undefined|Infinity/);
    // The first two paths are backgrounds, and the first text is the title.
    expect(svg.match(/<(path|text|image) /g).length).toBeGreaterThan(3);
    await expect(svg).toMatchFileSnapshot(`${folder}/${name}.svg`);
    expect(svg.length).toBeLessThan(LARGEST_FILE);
  });
}

/** A hill that is 1,000 metres wide, in 8 by 8 cells. */
export function smallHill() {
  const heights = Float32Array.from(
    range(64),
    (cell) => 90 / (1 + ((cell % 8) - 4.2) ** 2 / 4 + ((cell >> 3) - 3.4) ** 2 / 3)
  );
  return {columns: 8, rows: 8, cellSize: 125, west: 0, south: 0, heights};
}
