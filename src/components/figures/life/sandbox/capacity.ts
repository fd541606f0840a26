// Finds how many particles this machine keeps at 60 steps a second, by running worlds like the reader's.
import {CanvasPen} from "../../../draw/canvas-pen.js";
import {paintPane} from "../../../draw/export.js";
import {palettes} from "../../../draw/palette.js";
import {Viewport} from "../../../draw/viewport.js";
import {particlesInView} from "../../../models/life/copies.js";
import {createLife} from "../../../models/life/life.js";
import type {CheckedScene} from "../../../models/life/scene.js";
import {startScene} from "../../../models/life/starts.js";
import {type Point, clamp} from "../../../models/plane.js";
import {sandboxPicture} from "./picture.js";
import {sandbox} from "./run.js";
import {MOST_PARTICLES, SIZE_RANGE, type SandboxSettings, paramsOf} from "./settings.js";

/** The milliseconds that a step may take. The rest of a sixtieth of a second is for clumps that go on growing. */
const BUDGET = 11;
/** The worker waits while the page draws, so a step is charged this share of a drawing, up to half of its budget. */
const DRAWING_SHARE = 0.25;
/** Creatures are denser than a random scatter, and slower to step. So a small world is given time to grow some. */
const SAMPLE = {count: 2000, steps: 1200, milliseconds: 1500};
const ROUNDS = 4;
/** A round times a few drawings, and then this many steps, or as many as fit in the time. */
const TRIAL = {drawings: 3, steps: 40, milliseconds: 600};
/** A world is never tried at more than this many times the count before, in case the cost jumps. */
const MOST_GROWTH = 25;

/** Lays copies of a wrapping world side by side, which makes a larger world that is just as settled. */
function repeated({params, ...particles}: CheckedScene, copies: number): CheckedScene {
  const [width, height] = [copies * params.width, copies * params.height];
  const corners = Array.from({length: copies ** 2}, (_, i): Point => [
    (i % copies) * params.width,
    Math.floor(i / copies) * params.height
  ]);
  const {positions, velocities, kinds} = particlesInView(particles, corners, [0, 0, width, height]);
  return {params: {...params, width, height}, positions: Float32Array.from(positions), velocities: velocities!, kinds};
}

/** Gives the milliseconds that a step takes, and the least that drawing a frame did. */
async function timeWorld(scene: CheckedScene, settings: SandboxSettings): Promise<{step: number; drawing: number}> {
  const {width, height} = scene.params;
  const run = await sandbox({scene})({...settings, count: scene.kinds.length, size: height, following: false});
  const view = {viewport: Viewport.fitting([0, 0, width, height], 1000, 560), palette: palettes.light, ratio: 1};
  const canvas = new OffscreenCanvas(view.viewport.width, view.viewport.height);
  try {
    let drawing = Infinity;
    for (let round = 0; round < TRIAL.drawings; round++) {
      await run.step();
      const frame = await run.read(view);
      const start = performance.now();
      paintPane(
        new CanvasPen(canvas.getContext("2d")!, view.viewport, view.palette),
        sandboxPicture({...frame, step: 0})
      );
      // A canvas only records what it is told to draw, until its pixels are wanted.
      canvas.transferToImageBitmap().close();
      drawing = Math.min(drawing, performance.now() - start);
      frame.bitmap?.close();
    }
    const start = performance.now();
    let steps = 0;
    for (; steps < TRIAL.steps && performance.now() - start < TRIAL.milliseconds; steps++) {
      await run.step();
      (await run.read(view)).bitmap?.close();
    }
    // Reading the particles back waits for a GPU to finish.
    await run.save!();
    return {step: (performance.now() - start) / steps, drawing};
  } finally {
    run.dispose!();
  }
}

/** Returns the most particles that keep 60 steps a second, and the size of world that keeps them as crowded as now. */
export async function* mostParticles(settings: SandboxSettings): AsyncGenerator<number, {count: number; size: number}> {
  const sizeFor = (count: number): number => paramsOf(settings).height * Math.sqrt(count / settings.count);
  const limit = clamp(settings.count * (SIZE_RANGE.max / sizeFor(settings.count)) ** 2, 1, MOST_PARTICLES);
  const count = Math.floor(Math.min(SAMPLE.count, limit));
  const params = paramsOf({...settings, count, size: sizeFor(count), edges: "wrap"});
  const life = await createLife(startScene(params, {count}));
  const deadline = performance.now() + SAMPLE.milliseconds;
  for (let step = 0; step < SAMPLE.steps && performance.now() < deadline; step++) await life.step();
  const sample = {params, ...(await life.read())};
  life.dispose();

  let [most, tried] = [count, 0];
  for (let round = 1; round <= ROUNDS; round++) {
    yield round / (ROUNDS + 1);
    const copies = Math.max(1, Math.floor(Math.sqrt(most / count)));
    if (copies === tried) break;
    tried = copies;
    const scene = repeated(sample, copies);
    const {step, drawing} = await timeWorld(scene, settings);
    const growth = Math.min(Math.max(BUDGET - DRAWING_SHARE * drawing, BUDGET / 2) / step, MOST_GROWTH);
    most = clamp(growth * scene.kinds.length, 1, limit);
  }
  // The count is rounded down to two significant figures.
  const unit = 10 ** Math.max(0, Math.floor(Math.log10(most)) - 1);
  const rounded = unit * Math.floor(most / unit);
  return {count: rounded, size: clamp(Math.round(sizeFor(rounded)), SIZE_RANGE.min, SIZE_RANGE.max)};
}
