import {build} from "esbuild";
import {beforeAll, expect} from "vitest";
import {open} from "./reader.js";

let library;

beforeAll(async () => {
  const contents = 'export * from "./index.js"; export {standardScene} from "./baseline.js";';
  const stdin = {contents, resolveDir: "src/components/models/life"};
  library = (await build({stdin, bundle: true, globalName: "cellwork", write: false})).outputFiles[0].text;
});

/** A page that holds nothing but the library, and two helpers. */
export async function withLibrary(options) {
  const {page} = await open("notices.html", options);
  await page.addScriptTag({content: library});
  await page.evaluate(() => {
    globalThis.after = async (scene, steps, engine) => {
      const life = await globalThis.cellwork.createLife(scene, {engine});
      await life.step(steps);
      const particles = await life.read();
      if (life.engine !== engine) throw new Error(`${life.engine} ran instead of ${engine}`);
      life.dispose();
      return particles;
    };
    globalThis.worstGap = (a, b) =>
      a.velocities.reduce((most, velocity, i) => Math.max(most, Math.abs(velocity - b.velocities[i])), 0);
  });
  return page;
}

export async function expectGpuAgrees(count) {
  const page = await withLibrary({webGpu: true});
  const [gap, typical] = await page.evaluate(async (particles) => {
    const {after, worstGap, cellwork} = globalThis;
    const scene = cellwork.standardScene(particles);
    const [gpu, simd] = [await after(scene, 1, "gpu"), await after(scene, 1, "simd")];
    return [worstGap(gpu, simd), worstGap(simd, scene)];
  }, count);
  expect(gap).toBeLessThan(1e-4 * typical);
}
