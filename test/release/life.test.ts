import {readFileSync} from "node:fs";
import {ALL_FORMATS, BufferSource, Input} from "mediabunny";
import {expect, inject, test} from "vitest";
import {writeScene} from "../../src/components/formats/scene.js";
import {createLife} from "../../src/components/models/life/index.js";
import {matrixOf} from "../../src/components/models/life/matrices.js";
import {paramsFor, rulesFor} from "../../src/components/models/life/rules.js";
import {expectGpuAgrees} from "../browser/engines.js";
import {withGraphicsCard} from "../browser/pages.js";
import {STILL, frames, openFigure} from "../browser/reader.js";
import {range} from "../support.js";

const sandboxAt = (query, options) =>
  openFigure(`life.html#sandbox?v=1&${query.replace(/(^|&)/g, "$1sandbox.")}`, {...STILL, ...options});
const SMALL = "count=500&size=600";
const shows = (figure, pattern) => expect.poll(() => figure.text(".readout")).toMatch(pattern);
const says = (figure, pattern) => expect.poll(() => figure.text(".messages")).toMatch(pattern);

async function openScene(figure, text, name = "scene.json") {
  await figure.root
    .locator("input[type=file]")
    .setInputFiles({name, mimeType: "application/json", buffer: Buffer.from(text)});
}

async function stepTo(figure, step) {
  for (let at = await figure.step(); at < step; at++) await figure.button("Step").click();
  await expect.poll(figure.step).toBe(step);
  await figure.settled();
}

async function stroke(figure, from, to) {
  await figure.page.mouse.move(...(await figure.at(...from)));
  await figure.page.mouse.down();
  await figure.page.mouse.move(...(await figure.at(...to)), {steps: 4});
  await figure.page.mouse.up();
}

/** A pair of each species, which flies apart at a speed that only its own row of the matrix gives. */
function rowScene(species, bystanders) {
  const rules = rulesFor(
    matrixOf(species, (row) => -0.15 * (row + 1)),
    {rMin: 0, rMax: 400}
  );
  const params = paramsFor(rules, {width: 3600, height: 2000, forceScale: 5000, dt: 0.1, friction: 0});
  const kinds = [...Array(species).keys()].flatMap((kind) => [kind, kind]);
  const positions = kinds.flatMap((kind, i) => [250 + 700 * (kind % 4) + 200 * (i % 2), 150 + 110 * kind]);
  kinds.push(...Array(bystanders).fill(0));
  positions.push(...Array(bystanders).fill([3300, 30]).flat());
  return {params, kinds, positions, velocities: positions.map(() => 0)};
}

const ALL_COUNTS = range(16).map((index) => index + 1);

test.each([
  ["flat, as shapes", "look=flat&engine=simd", 0, ALL_COUNTS],
  ["flat, as pixels", "look=flat&engine=simd", 1500, ALL_COUNTS],
  ["flat, by the GPU", "look=flat&engine=gpu", 1500, [1, 7, 16]],
  ["at night, as pixels", "engine=simd", 0, ALL_COUNTS],
  ["at night, by WebGL", "engine=simd", 0, [1, 7, 16]],
  ["at night, by the GPU", "engine=gpu", 0, [1, 7, 16]]
])(
  "drawn %s, each particle has the colour of the row that moved it, for up to 16 species",
  async (how, query, bystanders, counts) => {
    const engine = /engine=(\w+)/.exec(query)[1];
    const prepare = how.endsWith("WebGL") ? (page) => page.addInitScript(withGraphicsCard) : undefined;
    const figure = await sandboxAt(`${SMALL}&${query}`, {webGpu: engine === "gpu" || Boolean(prepare), prepare});
    if (prepare) expect(await figure.page.evaluate(() => globalThis.instancedDraws)).toBeGreaterThan(0);
    for (const species of counts) {
      const scene = rowScene(species, bystanders);
      await openScene(figure, writeScene(scene));
      await shows(figure, `${scene.kinds.length.toLocaleString("en-US")} particles on the ${engine} engine`);
      await stepTo(figure, 2);
      const reference = await createLife(scene, {engine: "allPairs"});
      await reference.step(2);
      const places = [...(await reference.read()).positions.slice(0, 4 * species)];
      const drawn = () =>
        figure.root.locator("canvas").evaluate((canvas, flat) => {
          const colorAt = (x, y) =>
            canvas.getContext("2d").getImageData((x / 3600) * canvas.width, (1 - y / 2000) * canvas.height, 1, 1).data;
          const hex = (color) =>
            `#${[...color.slice(0, 3)].map((byte) => byte.toString(16).padStart(2, "0")).join("")}`;
          return flat.flatMap((x, i) => (i % 2 ? [] : hex(colorAt(x, flat[i + 1]))));
        }, places);
      const rowColors = await figure.root
        .locator("th[scope=row] input")
        .evaluateAll((pickers) => pickers.map(({value}) => value));
      expect(new Set(rowColors).size).toBe(species);
      await expect.poll(drawn).toEqual(rowColors.flatMap((color) => [color, color]));
    }
  }
);

test("a link replays brush strokes and live changes to the very pixel", async () => {
  const figure = await sandboxAt(SMALL);
  await figure.button("Play").click();
  await shows(figure, /frames and \d+ steps a second/);
  for (const [tool, from, to] of [
    ["Erase", [0.2, 0.2], [0.5, 0.5]],
    ["Push", [0.8, 0.3], [0.6, 0.8]]
  ]) {
    await figure.control("Tool").selectOption(tool);
    await stroke(figure, from, to);
  }
  await shows(figure, /^4\d\d particles/);
  await figure.type("Particles, as a number", 1200);
  expect(await figure.control("World size, as a number").inputValue()).toBe("930");
  await figure.button("Snakes").click();
  await figure.button("Pause").click();
  await figure.control("Tool").selectOption("Add");
  await stroke(figure, [0.3, 0.7], [0.4, 0.7]);
  await shows(figure, /^1,2(?!00)\d\d particles.*paused/);
  await figure.control("Colour of A").fill("#ff00ff");
  await figure.page.mouse.move(0, 0);
  const link = await figure.link(/colors=ff00ff/);
  await figure.settled();

  const replay = await openFigure(link);
  await expect.poll(replay.step).toBe(await figure.step());
  await replay.settled();
  expect(await replay.pixels()).toBe(await figure.pixels());
});

test("a saved scene carries on exactly in another page, and a damaged one changes nothing", async () => {
  const figure = await sandboxAt(
    `${SMALL}&edges=bounce&friction=7.5&colors=,00ff00&rules=1,-0.5,0.3,0;20,30,40,20;90&step=40`
  );
  const saved = (await figure.download("Scene, to open again (JSON)")).toString();
  await stepTo(figure, 43);

  const other = await sandboxAt("count=50");
  await openScene(other, saved);
  await shows(other, /^500 particles/);
  await stepTo(other, 3);
  expect(await other.pixels()).toBe(await figure.pixels());
  expect(await other.control("Friction, as a number").inputValue()).toBe("7.5");

  for (const [text, message] of [
    [saved.slice(0, 900), /bad.json is not a whole scene/],
    [saved.replace('"dt":0.016', '"dt":-1'), /In bad.json, dt is -1/],
    [
      saved.replace('"dt":0.016', '"dt":3').replace('"width":1080', '"width":1200'),
      /beyond the sandbox's controls: dt is 3000/
    ]
  ]) {
    await openScene(other, text, "bad.json");
    await says(other, message);
  }
  expect(await other.pixels()).toBe(await figure.pixels());
});

test("a scene in other units is brought to the sandbox's", async () => {
  const figure = await sandboxAt(SMALL);
  await openScene(figure, writeScene(JSON.parse(readFileSync("test/cases/life/five-species-pair-radii.json", "utf8"))));
  await says(figure, /multiplied by 512/);
  await shows(figure, /^250 particles/);
});

test("bad values are refused by name, and the world stays", async () => {
  const figure = await sandboxAt(`${SMALL}&step=10&grow=0`);
  const before = await figure.pixels();
  await figure.type("Particles, as a number", -5);
  await says(figure, /Particles is -5/);
  await figure.type("Particles, as a number", 1e12);
  await says(figure, /Particles is 1000000000000/);
  await figure.button("rMin").click();
  await figure.type("rMin of A to B", 150);
  await says(figure, /rMin of A to B would be 150, above its rMax of 100/);
  expect(await figure.pixels()).toBe(before);
});

test("the camera follows a particle, trails add ink, and the figure fills the screen", async () => {
  const figure = await sandboxAt(`${SMALL}&step=30&tool=follow&look=flat`);
  const canvas = figure.root.locator("canvas");
  const inked = (share) =>
    canvas.evaluate((element, part) => {
      const [width, height] = [element.width, element.height].map((size) => Math.max(1, size * part));
      const {data} = element
        .getContext("2d")
        .getImageData((element.width - width) / 2, (element.height - height) / 2, width, height);
      return data.filter((byte, i) => i % 4 === 2 && byte < 225).length;
    }, share);
  await figure.page.mouse.click(...(await figure.at(0.45, 0.55)));
  await figure.link(/view=3,0,0/);
  await stepTo(figure, 36);
  expect(await inked(0)).toBe(1);

  await figure.control("Tool").selectOption("Pan");
  await figure.button("Reset the view").click();
  await figure.settled();
  const plain = await inked(1);
  await figure.control("Trails").check();
  await stepTo(figure, 46);
  expect(await inked(1)).toBeGreaterThan(1.3 * plain);

  await figure.button("Zoom in").click();
  await figure.settled();
  await figure.button("Reset the view").click();
  await expect.poll(() => inked(1)).toBeLessThan(1.15 * plain);

  await figure.button("Full screen").click();
  await expect.poll(async () => (await figure.surface().boundingBox()).width).toBeGreaterThan(1200);
});

test("on the GPU, the picture is taken again when the camera lets go of a particle", async () => {
  const figure = await sandboxAt(`${SMALL}&step=1&engine=gpu&view=3,0,0`, {webGpu: true});
  await shows(figure, /gpu engine/);
  await figure.settled();
  const before = await figure.pixels();
  await figure.control("Tool").selectOption("Follow");
  await figure.page.mouse.click(...(await figure.at(0.1, 0.1)));
  await figure.page.mouse.move(0, 0);
  await expect.poll(figure.pixels).not.toBe(before);
  await figure.settled();
  await figure.control("Tool").selectOption("Pan");
  await expect.poll(figure.pixels).toBe(before);
});

test("the video is ten seconds of a world that moves, and starts as the screen looks", async () => {
  const figure = await sandboxAt("count=200&size=400&trails=1&step=60&view=1,0.3,0.2");
  const video = await figure.download("The next ten seconds (MP4)");
  const input = new Input({source: new BufferSource(video), formats: ALL_FORMATS});
  const track = await input.getPrimaryVideoTrack();
  expect([await input.computeDuration(), track.displayWidth]).toEqual([expect.closeTo(10, 1), 1280]);
  expect(video.length).toBeGreaterThan(300_000);

  // The video is played on a blank page, because the book's own policy may not allow it.
  const player = await figure.page.context().newPage();
  const [gap, contrast] = await player.evaluate(
    async (sources) => {
      const film = Object.assign(document.createElement("video"), {src: sources[0], muted: true});
      const screen = Object.assign(new Image(), {src: sources[1]});
      await Promise.all([new Promise((shown) => film.requestVideoFrameCallback(shown)), screen.decode()]);
      const [filmed, seen] = [film, screen].map((source) => {
        const context = new OffscreenCanvas(230, 128).getContext("2d");
        context.imageSmoothingQuality = "high";
        context.drawImage(source, 0, 0, 230, 128);
        return context.getImageData(0, 0, 230, 128).data.filter((_, i) => i % 4 < 3);
      });
      const gapTo = (other) => seen.reduce((sum, value, i) => sum + Math.abs(value - other(i)), 0);
      return [gapTo((i) => filmed[i]), gapTo((i) => [7, 9, 19][i % 3])];
    },
    [`data:video/mp4;base64,${video.toString("base64")}`, await figure.pixels()]
  );
  expect(gap).toBeLessThan(0.35 * contrast);
});

test("in an isolated page a large world runs on threads; an engine that cannot run says why", async () => {
  const figure = await sandboxAt("count=20000&size=3500&step=3&engine=threads", {site: inject("isolatedSite")});
  await shows(figure, /20,000 particles on the threads engine/);
  const plain = await sandboxAt("count=20000&size=3500&step=3&engine=threads");
  await says(plain, /"threads" cannot run here/);
  expect(await plain.pixels()).toBe(await figure.pixels());
});

test("the curve's radii and its particle can be dragged", async () => {
  const figure = await openFigure("life.html#force", STILL);
  await stroke(figure, [78 / 248, 48 / 124], [108 / 248, 48 / 124]);
  await figure.link(/force.rMin=80/);
  await stroke(figure, [153 / 248, 104 / 124], [68 / 248, 104 / 124]);
  await shows(figure, "40 apart: a push of 0.50");
});

test("both ways to draw give the same picture, and the race times what can run", async () => {
  const figure = await openFigure("life-speed.html#instancing?v=1&instancing.count=200", STILL);
  expect(await figure.readouts()).toEqual([
    expect.stringMatching(/^200 draw calls/),
    expect.stringMatching(/^1 draw call,/)
  ]);
  expect(await figure.pixels(0)).toBe(await figure.pixels(1));
  const race = await openFigure("life-speed.html#race?v=1&race.step=6&race.count=300", STILL);
  await expect
    .poll(() => race.page.locator("#race .surface [role=img]").getAttribute("aria-label"))
    .toMatch(
      /allPairs: [\d.]+ ms.*objects: [\d.]+ ms \(1×\); grid: [\d.]+ ms.*simd: [\d.]+ ms.*threads: cannot run here; gpu: cannot/
    );
});

// With this many particles, each lane of the prefix sum's second level has several blocks of cells.
test("the GPU agrees with simd on a million particles", () => expectGpuAgrees(1_000_000));

test("a link replays a run that was steered as it played, to the very pixel", async () => {
  const figure = await openFigure("life.html#worlds?v=1&worlds.count=300");
  const passes = (step) => expect.poll(figure.step).toBeGreaterThan(step);
  await passes(20);
  const before = await figure.step();
  await figure.type("Attraction of A to A", -1);
  await figure.control("Friction, as a number").fill("15");
  await figure.button("Add a species").click();
  expect(await figure.step()).toBeGreaterThanOrEqual(before);
  await passes((await figure.step()) + 20);
  await figure.button("Pause").click();
  const link = await figure.link(/worlds.step=\d+&worlds.history=/);
  const step = Number(/step=(\d+)/.exec(link)[1]);
  await expect.poll(figure.step).toBe(step);
  await figure.settled();

  const replay = await openFigure(link);
  await expect.poll(replay.step).toBe(step);
  await replay.settled();
  await frames(replay.page, 30);
  expect(await replay.step()).toBe(step);
  expect(await replay.pixels(1)).toBe(await figure.pixels(1));
});
