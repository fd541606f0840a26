// The time to draw particles in each look, in Chromium, beside the usual program: an arc and a fill for each.
import {build} from "esbuild";
import {chromium} from "playwright-core";
import type * as glow from "../src/components/draw/bulk/webgl-glow.js";
import type * as pen from "../src/components/draw/canvas-pen.js";
import type * as panes from "../src/components/draw/export.js";
import type * as palette from "../src/components/draw/palette.js";
import type * as viewport from "../src/components/draw/viewport.js";
import type * as sandbox from "../src/components/figures/life/sandbox/run.js";
import type * as presets from "../src/components/models/life/presets.js";
import type * as particles from "../src/components/subjects/life/particles.js";
import {ensureChrome} from "../tools/chrome.js";
import {count, milliseconds, table, times} from "./report.js";

declare const cellwork: typeof glow &
  typeof pen &
  typeof panes &
  typeof palette &
  typeof viewport &
  typeof sandbox &
  typeof presets &
  typeof particles;

const MODULES = [
  "draw/bulk/webgl-glow",
  "draw/canvas-pen",
  "draw/export",
  "draw/palette",
  "draw/viewport",
  "figures/life/sandbox/run",
  "models/life/presets",
  "subjects/life/particles"
];
const SIZES = [20_000, 200_000];

/** Runs in the page. The world is the sandbox's own, grown to this count, two seconds after its start. */
async function timeLooks(size: number): Promise<number[]> {
  const [width, height, side] = [1280, 711, 1500 * Math.sqrt(size / 4000)];
  const run = await cellwork.sandbox({seed: 1})({
    rules: cellwork.PRESETS.carnival.rules,
    count: size,
    size: side,
    engine: "simd"
  });
  for (let step = 0; step < 120; step++) await run.step();
  const {scene} = (await run.save!()) as sandbox.Snapshot;
  const context = new OffscreenCanvas(width, height).getContext("2d")!;
  const view = cellwork.Viewport.fitting([0, 0, scene.params.width, scene.params.height], width, height);
  const colors = cellwork.speciesPaints().map((paint) => cellwork.hexOf(paint, cellwork.palettes.light));
  const radius = cellwork.radiusFor(Math.sqrt((width * height) / size));

  const best = [Infinity, Infinity, Infinity];
  for (let round = 0; round < 10; round++) {
    for (const [index, look] of ([null, "flat", "night"] as const).entries()) {
      const start = performance.now();
      if (look) {
        const picture = cellwork.particlePicture(scene, scene.params, {look});
        cellwork.paintPane(new cellwork.CanvasPen(context, view, cellwork.palettes.light), picture);
      } else {
        context.clearRect(0, 0, width, height);
        scene.kinds.forEach((kind, i) => {
          context.fillStyle = colors[kind];
          context.beginPath();
          context.arc(
            view.screenX(scene.positions[2 * i]),
            view.screenY(scene.positions[2 * i + 1]),
            radius,
            0,
            2 * Math.PI
          );
          context.fill();
        });
      }
      // A canvas only records what it is told to draw, until its pixels are wanted.
      context.getImageData(0, 0, 1, 1);
      best[index] = Math.min(best[index], performance.now() - start);
    }
  }
  return best;
}

export async function raceLooks(): Promise<void> {
  const stdin = {
    contents: MODULES.map((path) => `export * from "./${path}.js";`).join("\n"),
    resolveDir: "src/components"
  };
  const {outputFiles} = await build({stdin, bundle: true, globalName: "cellwork", write: false});
  const browser = await chromium.launch({executablePath: ensureChrome(), args: ["--disable-background-networking"]});
  try {
    const page = await browser.newPage();
    await page.addScriptTag({content: outputFiles[0].text});
    const painter = (await page.evaluate(() => cellwork.glowPainter() !== null)) ? "WebGL2" : "a plain canvas";
    const row = table(`Drawing 1,280 by 711 pixels on ${painter}, and the speed over arcs`, [
      "Particles",
      "Arcs",
      "Flat",
      "Night"
    ]);
    for (const size of SIZES) {
      const [arcs, ...looks] = await page.evaluate(timeLooks, size);
      row(count(size), milliseconds(arcs), ...looks.map((time) => `${milliseconds(time)}, ${times(arcs / time)}`));
    }
  } finally {
    await browser.close();
  }
}
