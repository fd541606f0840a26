// Jobs: heat on three meshes of the same irregular points, in a unit square, against answers that are known exactly.
import {type Cells, cellsOf} from "../../subjects/mesh/cells.js";
import type {Simulation} from "../../kit/work/simulation.js";
import {heatFlow} from "../../models/mesh/heat.js";
import {buildMesh} from "../../models/mesh/mesh.js";
import {uniformPoints} from "../../models/mesh/sampling/uniform.js";
import type {Bounds} from "../../models/plane.js";
import {toPairs} from "../../models/polygon.js";
import type {Progress} from "../../models/progress.js";

const SCHEMES = {
  voronoi: {title: "Voronoi, two-point", center: "circumcenter", flux: "twoPoint"},
  centroid: {title: "Centroid, two-point", center: "centroid", flux: "twoPoint"},
  median: {title: "Median, gradient", center: "median", flux: "gradient"}
} as const;
export type Scheme = keyof typeof SCHEMES;

export interface HeatMap {
  title: string;
  cells: Cells;
  found: Float64Array;
  exact: Float64Array;
  /** The root mean square of the errors, over that of the exact temperatures. */
  error: number;
}

const bounds: Bounds = [0, 0, 1, 1];

function compare(title: string, cells: Cells, found: Float64Array, exact: Float64Array): HeatMap {
  const squares = (values: Float64Array): number => values.reduce((sum, value) => sum + value ** 2, 0);
  return {
    title,
    cells,
    found,
    exact,
    error: Math.sqrt(squares(found.map((value, site) => value - exact[site])) / squares(exact))
  };
}

/** The spot is that left by a point of heat released this long before the start. */
export const HEAD_START = 0.004;
const FRAME_TIME = 0.0001;
const STEPS_PER_FRAME = 4;

/** A hot spot spreading on each mesh. The border is held at the exact temperatures. */
export function spreading(
  schemes: Scheme[],
  {count, seed}: {count: number; seed: number}
): Simulation<{maps: HeatMap[]; age: number}> {
  const points = uniformPoints(count, {bounds, seed});
  const sites = toPairs(points);
  let age = HEAD_START;
  const exactNow = (): Float64Array =>
    Float64Array.from(sites, ([x, y]) => (HEAD_START / age) * Math.exp(-((x - 0.5) ** 2 + (y - 0.5) ** 2) / (4 * age)));
  const runs = schemes.map((scheme) => {
    const {title, center, flux} = SCHEMES[scheme];
    const mesh = buildMesh(points, {bounds, center});
    return {title, cells: cellsOf(mesh), flow: heatFlow(mesh, {flux}), found: exactNow()};
  });
  return {
    step() {
      for (let part = 0; part < STEPS_PER_FRAME; part++) {
        age += FRAME_TIME / STEPS_PER_FRAME;
        const exact = exactNow();
        for (const run of runs) {
          const before = run.found.map((value, site) => (run.flow.held[site] ? exact[site] : value));
          run.found = run.flow.step(before, FRAME_TIME / STEPS_PER_FRAME);
        }
      }
    },
    read: () => ({age, maps: runs.map(({title, cells, found}) => compare(title, cells, found, exactNow()))})
  };
}

/** The steady temperatures under a heater that should give sin(πx) sin(πy). */
export function steadyMaps({count, seed}: {count: number; seed: number}): HeatMap[] {
  const points = uniformPoints(count, {bounds, seed});
  const exact = Float64Array.from(toPairs(points), ([x, y]) => Math.sin(Math.PI * x) * Math.sin(Math.PI * y));
  return Object.values(SCHEMES).map(({title, center, flux}) => {
    const mesh = buildMesh(points, {bounds, center});
    const flow = heatFlow(mesh, {flux});
    const found = flow.steady(
      exact.map((value, site) => flow.held[site] * value),
      exact.map((value) => 2 * Math.PI ** 2 * value)
    );
    return compare(title, cellsOf(mesh), found, exact);
  });
}

export interface Convergence {
  counts: number[];
  schemes: {title: string; errors: number[]}[];
}

export function* convergence({seed}: {seed: number}, counts = [100, 400, 1600, 6400, 25_600]): Progress<Convergence> {
  const schemes = Object.values(SCHEMES).map(({title}) => ({title, errors: [] as number[]}));
  for (const count of counts) {
    yield count / (4 * counts.at(-1)!);
    steadyMaps({count, seed}).forEach(({error}, scheme) => schemes[scheme].errors.push(error));
  }
  return {counts, schemes};
}
