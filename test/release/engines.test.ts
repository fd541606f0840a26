// The engines that need a browser: `gpu`, on Chromium's software adapter, and `threads`.
import {expect, inject, test} from "vitest";
import {createLife} from "../../src/components/models/life/index.js";
import {expectSameStep} from "../models/life/agreement.js";
import {awkwardScene, patchScene} from "../models/life/awkward.js";
import {range, readCases} from "../support.js";
import {expectGpuAgrees, withLibrary} from "../browser/engines.js";

test("the GPU steps the exact cases, and agrees with all pairs on awkward scenes and patches", async () => {
  const scenes = readCases("life");
  for (const scene of [...range(120).map(awkwardScene), ...range(12).map(patchScene)]) {
    const life = await createLife(scene, {engine: "allPairs"});
    await life.step();
    scenes.push({...scene, after: await life.read()});
  }
  const page = await withLibrary({webGpu: true});
  const results = await page.evaluate(async (all) => {
    const life = await globalThis.cellwork.createLife(all[0], {engine: "gpu"});
    const stepped = [];
    for (const scene of all)
      stepped.push(
        await Promise.all([life.load(scene), life.step(), life.read()]).then(([, , read]) => ({
          ...read,
          engine: life.engine
        }))
      );
    return stepped;
  }, scenes);
  scenes.forEach((scene, i) => expectSameStep(results[i], scene.after, scene.params));
  expect(new Set(results.map(({engine}) => engine))).toEqual(new Set(["gpu"]));
});

test.each([1025, 40_000])("the GPU agrees with simd on %d particles", expectGpuAgrees);

test("a step on the GPU does not wait to be reported done, and a read still sees it", async () => {
  const page = await withLibrary({webGpu: true});
  const [gap, typical, engine] = await page.evaluate(async () => {
    const {after, worstGap, cellwork} = globalThis;
    const scene = cellwork.standardScene(500);
    const life = await cellwork.createLife(scene, {engine: "gpu"});
    life.gpu.device.queue.onSubmittedWorkDone = () => new Promise(() => {});
    await life.step();
    const simd = await after(scene, 1, "simd");
    return [worstGap(await life.read(), simd), worstGap(simd, scene), life.engine];
  });
  expect(engine).toBe("gpu");
  expect(gap).toBeLessThan(1e-4 * typical);
});

test("a lost device falls back to the processor, with every step and change intact", async () => {
  const page = await withLibrary({webGpu: true});
  const outcome = await page.evaluate(async () => {
    const {worstGap, cellwork} = globalThis;
    const scene = cellwork.standardScene(2000);
    const [onGpu, onSimd] = [
      await cellwork.createLife(scene, {engine: "gpu"}),
      await cellwork.createLife(scene, {engine: "simd"})
    ];
    for (const life of [onGpu, onSimd]) {
      await life.step(3);
      life.set({forceScale: 300});
      await life.step(2);
    }
    const gapBefore = worstGap(await onGpu.read(), await onSimd.read());
    for (const life of [onGpu, onSimd]) {
      await life.step(2);
      life.gpu?.device.destroy();
      await life.step(2);
    }
    return {gapBefore, gap: worstGap(await onGpu.read(), await onSimd.read()), engine: onGpu.engine, gpu: onGpu.gpu};
  });
  expect(outcome).toEqual({gapBefore: expect.closeTo(0, 1), gap: expect.closeTo(0, 1), engine: "simd", gpu: undefined});
});

test("auto passes over a software adapter, and takes a real one only if it is timed as faster", async () => {
  const page = await withLibrary({webGpu: true});
  const chosen = (clock) =>
    page.evaluate(async ({onProcessor, onGpu}) => {
      // A batch of steps seems to take one time before the GPU has started, and another after.
      let [now, devices] = [0, 0];
      performance.now = () => (now += devices > 0 ? onGpu : onProcessor);
      const {prototype} = globalThis.GPUAdapter;
      const requestDevice = (globalThis.requestDevice ??= prototype.requestDevice);
      prototype.requestDevice = function () {
        devices++;
        return requestDevice.call(this);
      };
      const {engine} = await globalThis.cellwork.createLife(globalThis.cellwork.standardScene(30_000));
      return [engine, devices];
    }, clock);
  const [fastGpu, slowGpu] = [
    {onProcessor: 400, onGpu: 0.1},
    {onProcessor: 400, onGpu: 900}
  ];
  expect(await chosen(fastGpu)).toEqual(["simd", 0]);
  await page.evaluate(() =>
    Object.defineProperties(globalThis.GPUAdapter.prototype, {
      info: {value: {vendor: "real"}},
      isFallbackAdapter: {value: false}
    })
  );
  expect(await chosen(fastGpu)).toEqual(["gpu", 1]);
  expect(await chosen(slowGpu)).toEqual(["simd", 1]);
});

test("threads match simd bit for bit in an isolated page, and are refused in any other", async () => {
  const gap = (page) =>
    page.evaluate(async () => {
      const {after, worstGap, cellwork} = globalThis;
      const scene = cellwork.standardScene(20_000);
      return worstGap(await after(scene, 30, "threads"), await after(scene, 30, "simd"));
    });
  expect(await gap(await withLibrary({site: inject("isolatedSite")}))).toBe(0);
  await expect(gap(await withLibrary())).rejects.toThrow(/"threads" cannot run here: .*cross-origin isolation/);
});
