import {createHash} from "node:crypto";
import {readFileSync} from "node:fs";
import {describe, expect, test, vi} from "vitest";
import {startStepper} from "../../../src/components/models/life/engines/choose.js";
import {isEmulated} from "../../../src/components/models/life/engines/gpu/device.js";
import {DeviceLossFallback} from "../../../src/components/models/life/engines/gpu/fallback.js";
import {GpuParticles} from "../../../src/components/models/life/engines/gpu/particles.js";
import {maxParticlesFor} from "../../../src/components/models/life/engines/gpu/stepper.js";
import {PatchSearch} from "../../../src/components/models/life/engines/patch-search.js";
import {startThreads} from "../../../src/components/models/life/engines/wasm/threads.js";
import {createLife, startScene} from "../../../src/components/models/life/index.js";
import {pull} from "../../../src/components/models/life/law.js";
import {checkScene} from "../../../src/components/models/life/scene.js";
import {objectsInAGrid, standardScene} from "../../../src/components/models/life/baseline.js";
import {costly, memoize, range, readCases, someOf, sum} from "../../support.js";
import {expectSameStep} from "./agreement.js";
import {awkwardScene, patchScene} from "./awkward.js";

async function after(scene, steps, engine) {
  const life = await createLife(scene, {engine});
  expect(life.engine).toBe(engine);
  await life.step(steps);
  const particles = await life.read();
  life.dispose();
  return particles;
}

const lively = (count) => {
  const scene = standardScene(count);
  return checkScene({...scene, params: {...scene.params, forceScale: 2000}});
};
const bitsOf = ({positions, velocities, kinds}) =>
  Buffer.concat([positions, velocities, kinds].map(({buffer}) => Buffer.from(buffer)));
const expectIdentical = (a, b) => expect(bitsOf(a).equals(bitsOf(b))).toBe(true);

describe.each(["allPairs", "grid", "simd", "threads"])("%s", (engine) => {
  test.each(readCases("life"))("steps $name as the exact answer does", async (scene) => {
    expectSameStep(await after(scene, 1, engine), scene.after, scene.params, 2e-5);
  });

  test("a world that is read and started again carries on exactly", async () => {
    const scene = lively(500);
    const halfWay = {params: scene.params, ...(await after(scene, 20, engine))};
    expectIdentical(await after(halfWay, 20, engine), await after(scene, 40, engine));
  });

  test("a world that blows up stays finite and inside", async () => {
    for (const boundary of ["wrap", "bounce"]) {
      const scene = standardScene(100);
      const params = {
        ...scene.params,
        boundary,
        attraction: Array(36).fill(1e9),
        forceScale: 1e9,
        dt: 1e9,
        frictionHalfLife: Infinity
      };
      const particles = await after({...scene, params}, 30, engine);
      expect(checkScene({params, ...particles}).kinds).toEqual(scene.kinds);
    }
  });
});

const byAllPairs = memoize((seed) => after(awkwardScene(seed), 1, "allPairs"));

test.each(["grid", "simd", "threads"])("%s agrees with all pairs on degenerate scenes", async (engine) => {
  const life = await createLife(awkwardScene(0), {engine});
  for (const seed of someOf(range(400), 60)) {
    const scene = awkwardScene(seed);
    await life.load(scene);
    await life.step();
    expectSameStep(await life.read(), await byAllPairs(seed), scene.params);
  }
  life.dispose();
});

test("the engines agree on a large world, and so does the baseline", async () => {
  const scene = standardScene(30_000);
  const bodies = objectsInAGrid(scene)();
  const expected = {positions: bodies.flatMap(({x, y}) => [x, y]), velocities: bodies.flatMap(({vx, vy}) => [vx, vy])};
  for (const engine of ["grid", "simd", "threads"])
    expectSameStep(await after(scene, 1, engine), expected, scene.params);
});

const onOneThread = memoize(() => after(lively(9001), 60, "simd"));

test.each([2, 3, 7])("%d threads give the same result as one, bit for bit", async (threads) => {
  const {params, ...particles} = lively(9001);
  const team = await startThreads(9001, threads);
  team.write(particles, params);
  team.step(60);
  expectIdentical(team.read(), await onOneThread());
  team.dispose();
});

describe("a patch in a mostly empty world", () => {
  // The digests are of what the first release gave, which took time in the square of the count.
  const released = JSON.parse(readFileSync("test/samples/life-patches-v1.json", "utf8"));
  const digestOf = ({positions, velocities}) =>
    createHash("sha256").update(positions).update(velocities).digest("hex").slice(0, 12);

  test.each([
    ["grid", released.grid],
    ["simd", released.simd],
    ["threads", released.simd.slice(0, 8)]
  ])("on %s, moves as in the first release, bit for bit", async (engine, digests) => {
    for (const [seed, digest] of digests.entries()) {
      expect(digestOf(await after(patchScene(seed), 8, engine)), `seed ${seed}`).toBe(digest);
    }
  });

  test("starts as in the first release", () => {
    const digests = ["random", "disc", "rings"].flatMap((start) =>
      [0.01, 0.3, 1].flatMap((spread) =>
        [
          {width: 2700, height: 1500},
          {width: 50, height: 9000}
        ].map((size) => digestOf(startScene({...patchScene(3).params, ...size}, {count: 900, start, spread, seed: 5})))
      )
    );
    expect(digests).toEqual(released.starts);
  });

  costly("visits only the pairs that are near, even across the world's corner", async () => {
    const {params, positions, ...rest} = standardScene(4000);
    const size = 100 * params.width;
    const patch = {
      ...rest,
      params: {...params, width: size, height: size},
      positions: positions.map((value) => (value - params.width / 2 + size) % size)
    };
    const listed = vi.spyOn(PatchSearch.prototype, "listNeighbors");
    expectSameStep(await after(patch, 1, "grid"), await after(patch, 1, "allPairs"), patch.params);
    // The last few in each cell have such short runs that they need no list.
    expect(listed.mock.results.filter(({value}) => value).length).toBeGreaterThan(0.7 * 4000);
    listed.mockRestore();
  });
});

test("a GPU's limits and its being emulated are recognised", () => {
  const limits = {
    maxStorageBufferBindingSize: 2 ** 27,
    maxBufferSize: 2 ** 28,
    maxComputeWorkgroupsPerDimension: 65_535
  };
  expect(maxParticlesFor(limits)).toBeGreaterThan(2e6);
  expect(maxParticlesFor({...limits, maxBufferSize: 1600})).toBe(100);
  expect(maxParticlesFor({...limits, maxComputeWorkgroupsPerDimension: 2})).toBe(256);
  expect(isEmulated({info: {vendor: "google", architecture: "swiftshader"}})).toBe(true);
  expect(isEmulated({info: {isFallbackAdapter: true}})).toBe(true);
  expect(isEmulated({info: {vendor: "nvidia", architecture: "ampere"}})).toBe(false);
});

test.each([0, 1, 2, 3, 4, 5, 6])("a device that is lost at call %d loses no step and no change", async (fatalCall) => {
  const {params, ...particles} = lively(200);
  const script = async (stepper) => {
    await stepper.write(particles, params);
    await stepper.step(7);
    await stepper.configure({...params, dt: 0.01});
    await stepper.step(250);
    return stepper.read();
  };
  const inner = await startStepper("simd", 200);
  let calls = 0;
  const primary = {name: "gpu", isLost: false, dispose() {}};
  for (const method of ["write", "configure", "step", "read"]) {
    primary[method] = (...args) => {
      primary.isLost ||= calls++ === fatalCall;
      if (primary.isLost && method === "read") throw new Error("the device is gone");
      return primary.isLost ? undefined : inner[method](...args);
    };
  }
  const stepper = new DeviceLossFallback(primary, () => startStepper("simd", 200));
  expectIdentical(await script(stepper), await script(await startStepper("simd", 200)));
  expect(stepper.name).toBe("simd");
});

describe("a checkpoint that is read back while the steps go on", () => {
  const {params, ...particles} = lively(50);

  /** Each runs after step 240 has asked for a checkpoint, with the steps that the fallback must then replay. */
  const endings = [
    ["arrives", 5, (_, read) => read.arrive()],
    ["never arrives", 245, () => {}],
    ["fails", 245, (_, read) => read.fail(new Error("the device is gone"))],
    ["arrives during the replay", 245, (_, read) => void (read.isLate = true)],
    [
      "arrives after the particles were replaced",
      2,
      async (stepper, read) => {
        await stepper.write(particles, params);
        read.arrive();
      }
    ]
  ];

  test.each(endings)("loses nothing if it %s", async (_, stepsToReplay, ending) => {
    const script = async (stepper, read, lose) => {
      await stepper.write(particles, params);
      await stepper.step(240);
      await stepper.configure({...params, dt: 0.01});
      await stepper.step(3);
      await ending(stepper, read);
      await new Promise(setImmediate);
      lose();
      await stepper.step(2);
      return stepper.read();
    };
    const [device, spare, steady] = await Promise.all(range(3).map(() => startStepper("simd", 50)));
    const read = {};
    const primary = {
      isLost: false,
      write: (...args) => device.write(...args),
      configure: (changed) => device.configure(changed),
      step: (count) => device.step(count),
      read() {
        const copy = device.read();
        return new Promise((resolve, fail) => Object.assign(read, {arrive: () => resolve(copy), fail}));
      },
      dispose() {}
    };
    const write = spare.write.bind(spare);
    spare.write = async (...args) => {
      write(...args);
      if (read.isLate) read.arrive();
      await new Promise(setImmediate);
    };
    const replay = vi.spyOn(spare, "step");
    const got = await script(new DeviceLossFallback(primary, async () => spare), read, () => (primary.isLost = true));
    expectIdentical(got, await script(steady, {arrive() {}, fail() {}}, () => {}));
    expect(sum(replay.mock.calls.flat())).toBe(stepsToReplay);
  });
});

test("drawing on the GPU without a list of colours is refused with an InputError", () => {
  const gpu = new GpuParticles({createBuffer: () => ({})}, 1);
  const view = {center: [0, 0], scale: 1, radius: 1};
  expect(() => gpu.draw({}, view)).toThrow("colors is missing; use a list");
  expect(() => gpu.draw({}, {...view, colors: "red"})).toThrow('colors is "red"; use a list');
});

describe("a force law of the caller's", () => {
  const stepped = async (scene, options) => {
    const life = await createLife(scene, options);
    await life.step();
    return life.read();
  };

  test.each(readCases("life"))("steps $name exactly, if it is the book's own", async (scene) => {
    expectSameStep(await stepped(scene, {force: (...args) => pull(...args)}), scene.after, scene.params, 2e-5);
  });

  test("is cut off at rMax, alike on both engines", async () => {
    const scene = lively(300);
    const force = (distance, attraction, rMin) => attraction - rMin / (distance + rMin);
    const [grid, allPairs] = await Promise.all(["grid", "allPairs"].map((engine) => stepped(scene, {engine, force})));
    expectSameStep(grid, allPairs, scene.params, 2e-5);
    expect(grid.velocities).not.toEqual((await stepped(scene)).velocities);
  });

  test("is refused on a compiled engine, or if it gives no number", async () => {
    await expect(stepped(lively(50), {engine: "simd", force: pull})).rejects.toThrow(/with a force, engine is "simd"/);
    await expect(stepped(lively(50), {force: () => NaN})).rejects.toThrow(/force gave NaN/);
  });
});
