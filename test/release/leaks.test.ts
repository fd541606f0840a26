import {expect, test} from "vitest";
import {STILL, openFigure} from "../browser/reader.js";

test.each([
  ["duals.html#scale", "Seed", {}],
  ["life.html#sandbox", "Seed", {webGpu: true}],
  ["life-speed.html#instancing", "Particles, as a number", {}]
])("%s keeps no more workers, contexts or memory after many changes", async (address, label, options) => {
  const prepare = (page) =>
    page.addInitScript(() => {
      window.contexts = new Set();
      for (const {prototype} of [HTMLCanvasElement, OffscreenCanvas]) {
        const {getContext} = prototype;
        prototype.getContext = function (kind, ...rest) {
          const context = getContext.call(this, kind, ...rest);
          if (kind !== "2d") window.contexts.add(context);
          return context;
        };
      }
    });
  const figure = await openFigure(address, {...options, ...STILL, prepare});
  const {page} = figure;
  const session = await page.context().newCDPSession(page);
  async function holdingsAfter(changes) {
    for (let change = 0; change < changes; change++) await figure.type(label, 100 + 100 * (change % 5));
    await figure.settled();
    await session.send("HeapProfiler.collectGarbage");
    const {usedSize, backingStorageSize = 0} = await session.send("Runtime.getHeapUsage");
    const {nodes, jsEventListeners} = await session.send("Memory.getDOMCounters");
    const contexts = await page.evaluate(() => window.contexts.size);
    return {
      workers: page.workers().length,
      contexts,
      nodes,
      jsEventListeners,
      megabytes: (usedSize + backingStorageSize) / 1e6
    };
  }
  const [before, after] = [await holdingsAfter(10), await holdingsAfter(30)];
  const slack = {workers: 0, contexts: 0, nodes: 29, jsEventListeners: 29, megabytes: 2};
  for (const [name, more] of Object.entries(slack)) expect(after[name], name).toBeLessThanOrEqual(before[name] + more);
});
