// The heat equation by finite volumes: each cell holds heat, and passes it through its edges to its neighbours.
import {checkChoice, checkNumber, checkNumbers, checkObject, inFunction} from "../input.js";
import {warnOfUnknownOptions} from "../options.js";
import {type Network, solveNetwork} from "./network.js";
import type {Mesh} from "./cell-mesh.js";
import {innerEdges, nextEdge, previousEdge, triangleOfEdge} from "./halfedges.js";
import type {DualMesh} from "./mesh.js";
import {checkDualMesh, innerSites} from "./quality.js";

const FLUXES = ["twoPoint", "gradient"] as const;
/**
 * How the heat that crosses a cell edge is estimated. "twoPoint" uses the two sites on either side, and is right only
 * where cell edges are perpendicular to triangle edges. "gradient" uses each triangle's three sites, and suits the
 * median dual.
 */
export type Flux = (typeof FLUXES)[number];

/**
 * A solver for the heat equation on one mesh. Conductivity and heat capacity are 1. The sites of cells at the border
 * keep the temperatures that they are given.
 */
export interface HeatFlow {
  /**
   * Takes a temperature for each site, and returns those after `time`. The step is implicit, so any length is stable.
   */
  step(temperatures: ArrayLike<number>, time: number): Float64Array;
  /**
   * Returns the temperatures at which each cell loses just the heat that it gains. `temperatures` sets those at the
   * border, and `sources` is the heat added at each site, per unit of area and time.
   */
  steady(temperatures: ArrayLike<number>, sources: ArrayLike<number>): Float64Array;
  /** 1 for each site whose temperature is not solved for. A duplicate site takes the temperature of its original. */
  readonly held: Uint8Array;
}

const TOLERANCE = 1e-9;
/**
 * Sites joined this strongly have the same temperature anyway. A higher limit would let rounding swamp the other links.
 */
const MAX_CONDUCTANCE = 1e6;

/**
 * Returns a finite-volume solver for the heat equation on a mesh, which must not be periodic or have an outline. The
 * **flux** option is "twoPoint", the default, or "gradient".
 *
 * ```js
 * const bounds = [0, 0, 1, 1];
 * const mesh = dualMesh(scatterPoints(200, {bounds}), {bounds});
 * const before = new Float64Array(mesh.siteCount);
 * before[mesh.find(0.5, 0.5)] = 1;
 * const after = heatFlow(mesh).step(before, 0.01);
 * ```
 */
export function heatFlow(mesh: Mesh, options: {flux?: Flux} = {}): HeatFlow {
  warnOfUnknownOptions("heatFlow", options, ["flux"]);
  const {boxed, flux} = inFunction("heatFlow", () => {
    const boxed = checkDualMesh(mesh);
    const {flux = "twoPoint"} = checkObject("options", options, '{flux: "gradient"}');
    return {boxed, flux: checkChoice("flux", flux, FLUXES)};
  });
  const held = innerSites(boxed).map((inner) => 1 - inner);
  const network = {...linksOf(boxed, held, flux === "twoPoint" ? twoPointFlux : gradientFlux), held};
  const areas = Float64Array.from(held, (_, site) => Math.abs(mesh.area(site)));
  const solve = (
    temperatures: ArrayLike<number>,
    supply: (site: number) => number,
    leaks?: Float64Array
  ): Float64Array => {
    checkNumbers("temperatures", temperatures, mesh.siteCount);
    const values = Float64Array.from(temperatures);
    solveNetwork(
      {...network, leaks},
      areas.map((_, site) => supply(site)),
      values,
      TOLERANCE
    );
    return values.map((_, site) => values[mesh.owners[site]]);
  };
  return {
    held,
    step(temperatures, time) {
      checkNumber("time", time, {above: 0});
      const leaks = areas.map((area) => area / time);
      return solve(temperatures, (site) => leaks[site] * temperatures[site], leaks);
    },
    steady(temperatures, sources) {
      checkNumbers("sources", sources, mesh.siteCount);
      return solve(temperatures, (site) => areas[site] * sources[site]);
    }
  };
}

function linksOf(mesh: DualMesh, held: Uint8Array, conductanceOf: typeof twoPointFlux): Network {
  const {triangles, halfedges} = mesh;
  const edges = innerEdges(halfedges).filter((edge) => !(held[triangles[edge]] && held[triangles[nextEdge(edge)]]));
  return {
    ends: Int32Array.from(edges.flatMap((edge) => [triangles[edge], triangles[nextEdge(edge)]])),
    conductances: Float64Array.from(edges, (edge) => conductanceOf(mesh, edge))
  };
}

/** Heat crosses a wall in proportion to its length, and to the slope between the two sites. */
function twoPointFlux({points, triangles, halfedges, corners}: DualMesh, edge: number): number {
  const [from, to] = [2 * triangles[edge], 2 * triangles[nextEdge(edge)]];
  const [left, right] = [2 * triangleOfEdge(edge), 2 * triangleOfEdge(halfedges[edge])];
  const wall = Math.hypot(corners[left] - corners[right], corners[left + 1] - corners[right + 1]);
  const distance = Math.hypot(points[from] - points[to], points[from + 1] - points[to + 1]);
  return Math.min(wall / distance, MAX_CONDUCTANCE);
}

/**
 * Within a triangle, all three temperatures set the gradient. A median cell's wall there runs between the midpoints of
 * two sides, so the flux through it equals that through half of the third side.
 */
function gradientFlux({points, triangles, halfedges}: DualMesh, edge: number): number {
  let conductance = 0;
  for (const half of [edge, halfedges[edge]]) {
    const [own, other, tip] = [half, nextEdge(half), previousEdge(half)].map((each) => 2 * triangles[each]);
    const [wallX, wallY] = [(points[other] - points[tip]) / 2, (points[other + 1] - points[tip + 1]) / 2];
    // Warming `other` by one degree tilts the triangle about the side that faces it.
    const [hingeX, hingeY] = [points[own] - points[tip], points[own + 1] - points[tip + 1]];
    const doubledArea = 2 * (hingeX * wallY - hingeY * wallX);
    conductance += (hingeX * wallX + hingeY * wallY) / doubledArea;
  }
  return conductance;
}
