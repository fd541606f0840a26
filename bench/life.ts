// Each engine of particle life, beside the usual program: objects in a grid of arrays.
import {createLife} from "../src/components/models/life/index.js";
import {startStepper} from "../src/components/models/life/engines/choose.js";
import type {EngineName} from "../src/components/models/life/engines/stepper.js";
import type {CheckedScene} from "../src/components/models/life/scene.js";
import {objectsInAGrid, standardScene} from "../src/components/models/life/baseline.js";
import {seededRandom} from "../src/components/models/random.js";
import {allocatedBy, peakMemory, race} from "./measure.js";
import {count, megabytes, milliseconds, table, times} from "./report.js";

const SIZES = [4000, 20_000, 200_000];
const FAST: EngineName[] = ["grid", "simd", "threads"];
const PARTICLES_PER_CLUMP = 400;
/** A step of all pairs takes a quarter of an hour at the largest size. */
const MOST_FOR_ALL_PAIRS = 20_000;

/** The same particles in balls one reach in radius, which gives each about six times the neighbours. */
function clumped(size: number): CheckedScene {
  const scene = standardScene(size);
  const {width, rMax} = scene.params;
  const random = seededRandom(2);
  const centers = scene.positions.slice(0, (2 * size) / PARTICLES_PER_CLUMP);
  for (let i = 0; i < 2 * size; i += 2) {
    const [radius, angle] = [rMax[0] * Math.sqrt(random()), 2 * Math.PI * random()];
    const offsets = [radius * Math.cos(angle), radius * Math.sin(angle)];
    for (const axis of [0, 1])
      scene.positions[i + axis] = (centers[(i + axis) % centers.length] + offsets[axis] + width) % width;
  }
  return scene;
}

/** The same particles in the middle of a world a hundred times as wide. */
function patch(size: number): CheckedScene {
  const {params, positions, ...rest} = standardScene(size);
  const width = 100 * params.width;
  return {
    ...rest,
    params: {...params, width, height: width},
    positions: positions.map((value) => value + 0.495 * width)
  };
}

async function racePatches(): Promise<void> {
  const row = table("A step of a patch in a vast world, and its cost over a full world's", [
    "Particles",
    "grid",
    "simd"
  ]);
  for (const size of [2000, 20_000, 200_000]) {
    const cells = [];
    for (const engine of ["grid", "simd"] as const) {
      const full = await createLife(frozen(standardScene(size)), {engine});
      const [inFull, inPatch] = await timeEngines(frozen(patch(size)), [engine], [() => full.step()]);
      full.dispose();
      cells.push(`${milliseconds(inPatch)}, ${times(inPatch / inFull)}`);
    }
    row(count(size), ...cells);
  }
}

/** With a tiny time step the work is the same, but the world stays as it is for every contender and every round. */
function frozen(scene: CheckedScene): CheckedScene {
  return {...scene, params: {...scene.params, dt: 1e-5}};
}

async function timeEngines(
  scene: CheckedScene,
  engines: EngineName[],
  others: (() => unknown)[] = []
): Promise<number[]> {
  const lives = await Promise.all(engines.map((engine) => createLife(scene, {engine})));
  const best = await race([...others, ...lives.map((life) => () => life.step())], {
    fewest: engines.includes("allPairs") ? 1 : 4
  });
  for (const life of lives) life.dispose();
  return best;
}

export async function once(engine: EngineName, size: number): Promise<void> {
  const life = await createLife(standardScene(size), {engine});
  await life.step(size > 1000 ? 3 : 0);
  life.dispose();
}

async function bytesPerStep(engine: EngineName): Promise<number> {
  const {params, ...particles} = standardScene(4000);
  const stepper = await startStepper(engine, particles.kinds.length);
  await stepper.write(particles, params);
  await stepper.step(1000);
  const bytes = allocatedBy(() => stepper.step(1), 500);
  stepper.dispose();
  return bytes;
}

export async function run(): Promise<void> {
  const scenes = SIZES.flatMap((size) => [
    {name: "uniform", size, scene: frozen(standardScene(size))},
    {name: "clumped", size, scene: frozen(clumped(size))}
  ]);
  const row = table("A step of particle life, and its speed over the objects'", [
    "Particles",
    "Scene",
    "Objects",
    "allPairs",
    ...FAST
  ]);
  for (const {name, size, scene} of scenes) {
    const [usual, ...fast] = await timeEngines(scene, FAST, [objectsInAGrid(scene)]);
    const [plain] = size <= MOST_FOR_ALL_PAIRS ? await timeEngines(scene, ["allPairs"]) : [];
    row(
      count(size),
      name,
      milliseconds(usual),
      plain ? milliseconds(plain) : "not run",
      ...fast.map((time) => `${milliseconds(time)}, ${times(usual / time)}`)
    );
  }

  const [alone, together] = await timeEngines(standardScene(100_000), ["simd", "threads"]);
  console.log(`\nWith 100,000 particles, threads has ${times(alone / together)} the speed of simd.`);
  const small = await createLife(standardScene(20_000), {engine: "simd"});
  const [few, many] = await timeEngines(standardScene(200_000), ["simd"], [() => small.step()]);
  console.log(`For simd, 200,000 particles cost ${times(many / few)} as much as 20,000.`);

  await racePatches();

  const memory = table("Memory", ["Engine", "Added by a million particles", "Allocated by a step"]);
  for (const engine of FAST) {
    const [full, empty] = [1e6, 100].map((size) => peakMemory(import.meta.url, "once", engine, size));
    memory(engine, megabytes(full - empty), `${count(await bytesPerStep(engine))} bytes`);
  }
  // Loaded last, so that a browser driver is not counted in the memory above.
  await (await import("./life-draw.js")).raceLooks();
  await (await import("./life-gpu.js")).raceGpu(scenes);
}
