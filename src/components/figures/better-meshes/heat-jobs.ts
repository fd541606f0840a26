// Heat flow on three meshes of the same random points in a unit square, compared with exact solutions.
import type {Simulation} from "../../kit/work/simulation.js";
import {heatFlow} from "../../models/mesh/heat.js";
import {buildMesh} from "../../models/mesh/mesh.js";
import {uniformPoints} from "../../models/mesh/sampling/uniform.js";
import type {Bounds} from "../../models/plane.js";
import {toPairs} from "../../models/polygon.js";
import type {Progress} from "../../models/progress.js";
import {type Cells, cellsOf} from "../../subjects/mesh/cells.js";

const SCHEMES = {
  voronoi: {title: "Voronoi, two-point", center: "circumcenter", flux: "twoPoint"},
  centroid: {title: "Centroid, two-point", center: "centroid", flux: "twoPoint"},
  median: {title: "Median, gradient", center: "median", flux: "gradient"}
} as const;
/** The name of a kind of cell, together with a formula for the flow between cells. */
type Scheme = keyof typeof SCHEMES;

/** Computed temperatures on one mesh, and the exact ones. */
export interface HeatMap {
  /** The name of the scheme. */
  title: string;
  /** The mesh. */
  cells: Cells;
  /** The computed temperature at each site. */
  found: Float64Array;
  /** The exact temperature at each site. */
  exact: Float64Array;
  /** The root mean square of the errors, divided by that of the exact temperatures. */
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

/** One frame of the job `spreading`. */
export interface HotSpotFrame {
  /** The temperatures for each scheme. */
  maps: HeatMap[];
  /** The time since the heat was released at a point. The diffusivity is 1. */
  age: number;
  /** The exact temperature at the middle, which starts at 1. */
  peak: number;
}

/** The hot spot starts as a point source of heat that has spread for this long. */
const INITIAL_AGE = 0.004;
const FRAME_TIME = 0.0001;
const STEPS_PER_FRAME = 4;

/**
 * Simulates a hot spot that spreads over `count` random sites, with each of the schemes. The border is held at the
 * exact temperatures.
 *
 * ```js
 * const frame = myFigure.play(jobs.spreading(["voronoi", "centroid"], {count: 1500, seed: 1}));
 * ```
 */
export function spreading(schemes: Scheme[], {count, seed}: {count: number; seed: number}): Simulation<HotSpotFrame> {
  const points = uniformPoints(count, {bounds, seed});
  const sites = toPairs(points);
  let age = INITIAL_AGE;
  const exactNow = (): Float64Array =>
    Float64Array.from(
      sites,
      ([x, y]) => (INITIAL_AGE / age) * Math.exp(-((x - 0.5) ** 2 + (y - 0.5) ** 2) / (4 * age))
    );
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
    read: () => ({
      age,
      peak: INITIAL_AGE / age,
      maps: runs.map(({title, cells, found}) => compare(title, cells, found, exactNow()))
    })
  };
}

/**
 * Solves for the steady temperatures on `count` random sites with every scheme. The exact answer is sin(πx) sin(πy).
 */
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

/** How each scheme's error changes as the mesh gets finer. */
export interface Convergence {
  /** The numbers of sites that were tried. */
  counts: number[];
  /** For each scheme, its name and its relative error at each of the counts. */
  schemes: {title: string; errors: number[]}[];
}

/** Measures the errors of {@link steadyMaps} at each of `counts`, by default five from 100 to 25,600 sites. */
export function* convergence({seed}: {seed: number}, counts = [100, 400, 1600, 6400, 25_600]): Progress<Convergence> {
  const schemes = Object.values(SCHEMES).map(({title}) => ({title, errors: [] as number[]}));
  for (const count of counts) {
    yield count / (4 * counts.at(-1)!);
    steadyMaps({count, seed}).forEach(({error}, scheme) => schemes[scheme].errors.push(error));
  }
  return {counts, schemes};
}
