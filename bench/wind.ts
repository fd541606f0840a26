// The wind models: multigrid beside the best-tuned SOR, the cost of each model, and the reading of large terrain.
import {encode} from "fast-png";
import {writeArrayBuffer} from "geotiff";
import {hemisphere} from "../src/components/figures/wind/hemisphere.js";
import {study} from "../src/components/figures/wind/study.js";
import {readTerrain} from "../src/components/formats/index.js";
import {finish} from "../src/components/models/progress.js";
import {type WindOptions, solveWind, windMap} from "../src/components/models/wind/index.js";
import {type Landscape, landscape, sculpted} from "../src/components/models/wind/landscapes.js";
import {assemblePoisson} from "../src/components/models/wind/mass/assemble.js";
import {slopingGround} from "../src/components/models/wind/mass/ground.js";
import {multigridSolver} from "../src/components/models/wind/mass/multigrid.js";
import type {PoissonProblem, Solver} from "../src/components/models/wind/mass/grid.js";
import {sorSolver} from "../src/components/models/wind/mass/sor.js";
import {problemOf} from "../src/components/models/wind/options.js";
import {terrainBounds} from "../src/components/models/wind/terrain.js";
import {peakMemory, race} from "./measure.js";
import {count, megabytes, milliseconds, table, times} from "./report.js";

type Grid = NonNullable<WindOptions["grid"]>;

const WIND = {speed: 10, from: 250};
const TOLERANCE = 1e-6;
const SUMMIT = 200;
const STEEP_SUMMIT = 600;
const MOMENTUM_GRID: Grid = [72, 48, 18];
const FILE_SIDE = 4096;

function iterationsOf(solver: Solver, most = Infinity): number {
  let iterations = 0;
  for (; solver.residual() > TOLERANCE && iterations < most; iterations++) solver.iterate();
  return iterations;
}

/** Tries every factor from 1.99 down to 1.7 in steps of 0.005, starting near the best so that poor ones stop early. */
function tuneSor(problem: PoissonProblem): {factor: number; sweeps: number} {
  let best = {factor: 1.92, sweeps: iterationsOf(sorSolver(problem, 1.92))};
  for (let step = 398; step >= 340; step--) {
    const sweeps = iterationsOf(sorSolver(problem, step / 200), best.sweeps);
    if (sweeps < best.sweeps) best = {factor: step / 200, sweeps};
  }
  return best;
}

/** SOR is told its best factor and when to stop. Multigrid builds its coarse grids and watches its residual. */
async function againstSor(shape: Landscape, grid: Grid): Promise<string[]> {
  const terrain = landscape(shape, {summit: SUMMIT});
  const {box, inflow} = problemOf(terrain, {...WIND, model: "massConsistent", grid});
  const cut = (): PoissonProblem => assemblePoisson(slopingGround(terrain, box), box, inflow);
  const problem = cut();
  const {factor, sweeps} = tuneSor(problem);
  const multigrid = (): number => iterationsOf(multigridSolver(problem, 1));
  const sor = (): void => {
    const solver = sorSolver(problem, factor);
    for (let sweep = 0; sweep < sweeps; sweep++) solver.iterate();
  };
  const [cutting, ours, theirs] = await race([cut, multigrid, sor]);
  const speeds = [theirs / ours, (cutting + theirs) / (cutting + ours)].map(times);
  return [count(multigrid()), milliseconds(ours), factor.toFixed(3), count(sweeps), milliseconds(theirs), ...speeds];
}

/** Solves, and takes the game's map of the result. */
export function once(model: WindOptions["model"], grid: Grid, summit = SUMMIT): number {
  const terrain = landscape("island", {summit});
  const field = solveWind(terrain, {...WIND, model, grid});
  windMap(field, {bounds: terrainBounds(terrain)});
  return field.iterations;
}

/** All that the chapter's worker does after a dab of the brush. */
function brushStroke(): () => void {
  let terrain = landscape("hill", {summit: 60});
  return () => {
    terrain = sculpted(terrain, [{x: 1000, y: 1000, radius: 480, height: 0.1}]);
    finish(study(terrain, ["boundaryLayer"], {...WIND, height: 10}));
  };
}

function terrainFiles(): Record<string, Uint8Array> {
  const shades = new Uint16Array(FILE_SIDE ** 2).map(
    (_, cell) => 4000 + 3000 * Math.sin((cell % FILE_SIDE) / 90) * Math.sin(cell / FILE_SIDE / 130)
  );
  const size = {width: FILE_SIDE, height: FILE_SIDE};
  const lines = Array.from({length: FILE_SIDE}, (_, row) =>
    Array.from(shades.subarray(row * FILE_SIDE, (row + 1) * FILE_SIDE), (shade) => shade / 10).join(" ")
  );
  const placing = {
    ModelPixelScale: [10, 10, 0],
    ModelTiepoint: [0, 0, 0, 0, 0, 0],
    GTModelTypeGeoKey: 1,
    ProjectedCSTypeGeoKey: 32612
  };
  return {
    "land.asc": new TextEncoder().encode(
      `ncols ${FILE_SIDE}\nnrows ${FILE_SIDE}\nxllcorner 0\nyllcorner 0\ncellsize 10\n${lines.join("\n")}`
    ),
    "land.tif": new Uint8Array(writeArrayBuffer(shades, {...size, ...placing})),
    "land.png": encode({...size, data: shades, depth: 16, channels: 1}),
    "land.raw": new Uint8Array(shades.buffer)
  };
}

export async function run(): Promise<void> {
  const solvers = table("The mass-consistent equations at 64×64×16, to a residual of 1e-6", [
    "Terrain",
    "Iterations",
    "Multigrid",
    "Best factor",
    "Sweeps",
    "SOR",
    "Speed",
    "With set-up"
  ]);
  for (const shape of ["hill", "pass", "island"] as const) solvers(shape, ...(await againstSor(shape, [64, 64, 16])));

  const models = table("A solve over the island, and a 64×64 map of it", [
    "Model",
    "Grid",
    "Iterations",
    "Time",
    "Memory"
  ]);
  const cases: [NonNullable<WindOptions["model"]>, Grid][] = [
    ["boundaryLayer", [128, 128, 16]],
    ["boundaryLayer", [512, 512, 16]],
    ["massConsistent", [64, 64, 16]],
    ["massConsistent", [128, 128, 32]],
    ["game", [64, 64, 16]],
    ["momentum", MOMENTUM_GRID],
    ["momentum", [128, 96, 24]]
  ];
  for (const [model, grid] of cases) {
    let iterations = 0;
    const [time] = await race([() => (iterations = once(model, grid))], {budget: 1500});
    const cells = grid.slice(0, model === "boundaryLayer" ? 2 : 3).join("×");
    models(
      model,
      cells,
      count(iterations),
      milliseconds(time),
      megabytes(peakMemory(import.meta.url, "once", model, grid))
    );
  }
  let steps = 0;
  const [steep] = await race([() => (steps = once("momentum", MOMENTUM_GRID, STEEP_SUMMIT))], {budget: 1500});
  const memory = megabytes(peakMemory(import.meta.url, "once", "momentum", MOMENTUM_GRID, STEEP_SUMMIT));
  console.log(
    `\nOver an island ${STEEP_SUMMIT} m high, momentum takes ${steps} steps, ${milliseconds(steep)} and ${memory}.`
  );
  const {cut} = finish(hemisphere(64));
  const error = `${(100 * cut.error).toFixed(1)}%`;
  console.log(`\nOver a hemisphere: RMS error ${error}, crest ${cut.crest.toFixed(3)}, ${cut.iterations} iterations.`);
  const [stroke] = await race([brushStroke()], {budget: 1500});
  console.log(`\nA dab of the brush, from heights to contours, wind and 1,500 tracers, takes ${milliseconds(stroke)}.`);

  const files = table(`Reading ${FILE_SIDE} by ${FILE_SIDE} heights`, ["File", "Size", "Whole", "Refusing half"]);
  for (const [name, bytes] of Object.entries(terrainFiles())) {
    const half = bytes.subarray(0, bytes.length >> 1);
    const spans = await race([() => readTerrain(bytes, name), () => readTerrain(half, name).catch(String)], {
      budget: 0,
      fewest: 2
    });
    files(name, megabytes(bytes.length / 1e6), ...spans.map(milliseconds));
  }
}
