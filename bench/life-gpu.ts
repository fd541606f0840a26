// The `gpu` engine beside `simd`, in Chromium. An emulated GPU says nothing about a real one, so it is not timed.
import {build} from "esbuild";
import {chromium} from "playwright-core";
import type * as device from "../src/components/models/life/engines/gpu/device.js";
import type * as life from "../src/components/models/life/index.js";
import type {CheckedScene} from "../src/components/models/life/scene.js";
import {ensureChrome} from "../tools/chrome.js";
import {hostSite} from "../tools/static-host.js";
import {count, milliseconds, table, times} from "./report.js";

declare const cellwork: typeof life & typeof device;

const STEPS = 16;
const ROUNDS = 5;

/** Runs in the page. */
async function timeBoth({scene, steps, rounds}: {scene: life.Scene; steps: number; rounds: number}): Promise<number[]> {
  const lives = [await cellwork.createLife(scene, {engine: "simd"}), await cellwork.createLife(scene, {engine: "gpu"})];
  const best = [Infinity, Infinity];
  for (let round = 0; round < rounds; round++) {
    for (const [index, world] of lives.entries()) {
      const start = performance.now();
      await world.step(steps);
      await world.gpu?.device.queue.onSubmittedWorkDone();
      best[index] = Math.min(best[index], (performance.now() - start) / steps);
    }
  }
  if (lives[1].engine !== "gpu") throw new Error("the GPU was lost during the benchmark");
  for (const world of lives) world.dispose();
  return best;
}

export async function raceGpu(scenes: {name: string; size: number; scene: CheckedScene}[]): Promise<void> {
  const contents = 'export * from "./index.js"; export * from "./engines/gpu/device.js";';
  const stdin = {contents, resolveDir: "src/components/models/life"};
  const {outputFiles} = await build({stdin, bundle: true, globalName: "cellwork", write: false});
  const site = await hostSite();
  const args = ["--enable-unsafe-webgpu", "--enable-gpu", "--disable-background-networking"];
  const browser = await chromium.launch({executablePath: ensureChrome(), args});
  try {
    const page = await browser.newPage();
    await page.goto(`${site.address}assets/type/index.css`);
    await page.addScriptTag({content: outputFiles[0].text});
    if (!(await page.evaluate(async () => (await cellwork.findAdapter({hardwareOnly: true})) !== null))) {
      return console.log("\nThe gpu engine is not timed: Chromium finds no real GPU here.");
    }
    const row = table("A step in Chromium", ["Particles", "Scene", "simd", "gpu", "Speed"]);
    for (const {name, size, scene} of scenes) {
      const [simd, gpu] = await page.evaluate(timeBoth, {scene, steps: STEPS, rounds: ROUNDS});
      row(count(size), name, milliseconds(simd), milliseconds(gpu), times(simd / gpu));
    }
  } finally {
    await browser.close();
    site.close();
  }
}
