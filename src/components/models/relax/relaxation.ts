import {sortAlongCurve} from "../mesh/order.js";
import {flushTiny} from "../mesh/triangulation.js";
import {type Bounds, areaOf, selectPoints, wrap} from "../plane.js";
import {BoxDiagram} from "./box-diagram.js";
import type {Diagram} from "./diagram.js";
import {Lbfgs} from "./lbfgs.js";
import {DEFAULT_FACTOR, type Step, lloyd, odt, overrelaxed} from "./methods.js";

export const methods = {
  lloyd,
  overrelaxed,
  lbfgs(diagram: Diagram): Step {
    const search = new Lbfgs(diagram);
    return () => search.step();
  },
  odt
};
/**
 * A way to move the sites:
 *
 * - "lloyd" moves each site to the centroid of its cell.
 * - "overrelaxed" moves each site `factor` times as far.
 * - "lbfgs" minimises the energy by limited-memory BFGS.
 * - "odt", optimal Delaunay smoothing, moves each site to the weighted mean of its triangles' circumcenters.
 */
export type Method = keyof typeof methods;

/** A relaxation in progress, as `relaxation` returns it. */
export interface Relaxation {
  /** Moves every site once. A site with no cell stays put. */
  step(): void;
  /** The sites (x0, y0, x1, y1, …) in the caller's order. The array is reused, so copy it to keep it past a step. */
  readonly points: Float64Array;
  /** The squared distance to the nearest site, integrated over the bounds. */
  readonly energy: number;
  /** The length of the energy's gradient. It is zero when every site that can move is on its centroid. */
  readonly gradient: number;
  /** How many Voronoi diagrams have been computed. A step of "lbfgs" may take more than one. */
  readonly evaluations: number;
}

/** Options that have been checked. */
export interface RelaxerOptions {
  bounds: Bounds;
  method?: Method;
  factor?: number;
  pinned?: ArrayLike<number>;
  periodic?: boolean;
  /** By default, plain cells in the bounds. `ranks` gives each site's place in the caller's order. */
  diagramOf?(sites: Float64Array, ranks: Int32Array): Diagram;
}

export class Relaxer implements Relaxation {
  readonly diagram: Diagram;
  /** The caller's index for each of the diagram's sites, which are sorted to keep neighbours close in memory. */
  readonly ranks: Int32Array;
  private readonly takeStep: Step;
  private readonly unsorted: Float64Array;
  private stale = true;

  constructor(
    points: ArrayLike<number>,
    private readonly settings: RelaxerOptions
  ) {
    const {bounds, method = "lloyd", factor = DEFAULT_FACTOR, pinned = [], diagramOf} = settings;
    this.unsorted = new Float64Array(points);
    flushTiny(this.unsorted);
    this.ranks = new Int32Array(points.length / 2);
    for (let site = 0; site < this.ranks.length; site++) this.ranks[site] = site;
    sortAlongCurve(this.unsorted, this.ranks);
    const sites = selectPoints(this.unsorted, this.ranks);
    this.diagram = diagramOf?.(sites, this.ranks) ?? new BoxDiagram(sites, bounds, this.ranks);

    const fixed = new Set(Array.from(pinned));
    if (fixed.size > 0)
      this.diagram.pinned = this.ranks.map((_, site) => site).filter((site) => fixed.has(this.ranks[site]));
    this.diagram.pin();
    this.takeStep = methods[method](this.diagram, factor);
  }

  get points(): Float64Array {
    const {unsorted, ranks} = this;
    const {sites} = this.diagram;
    const {bounds, periodic} = this.settings;
    for (let i = 0; this.stale && i < sites.length; i++) {
      const axis = i & 1;
      unsorted[2 * ranks[i >> 1] + axis] = periodic
        ? wrap(sites[i], bounds[axis], bounds[axis + 2] - bounds[axis])
        : sites[i];
    }
    this.stale = false;
    return unsorted;
  }

  get energy(): number {
    return this.diagram.energy();
  }

  get gradient(): number {
    const {sites, centroids, masses} = this.diagram;
    let squares = 0;
    for (let i = 0; i < sites.length; i++) squares += (2 * masses[i >> 1] * (sites[i] - centroids[i])) ** 2;
    return Math.sqrt(squares);
  }

  get evaluations(): number {
    return this.diagram.evaluations;
  }

  step(): void {
    this.takeStep();
    this.stale = true;
  }
}

export function relaxed(points: ArrayLike<number>, {bounds, steps}: {bounds: Bounds; steps: number}): Float64Array {
  const run = new Relaxer(points, {bounds});
  for (let step = 0; step < steps; step++) run.step();
  return run.points;
}

/** The energy of `count` regular hexagons that fill the same area. It is a lower bound in a rectangle or on a torus. */
export function hexagonEnergy(count: number, bounds: Bounds): number {
  return ((5 / (18 * Math.sqrt(3))) * areaOf(bounds) ** 2) / count;
}
