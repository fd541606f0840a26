// From a height at each site to sea, lakes and worn-down land.
import type {Region} from "../mesh/region.js";
import type {Terrain} from "../wind/terrain.js";
import {type Flood, accumulate, flood, indicesWhere, neighborsOf, shortestPaths} from "./graph.js";
import {type Lattice, atSites, distanceBetweenPoints} from "./lattice.js";
import {coastHeights, sampledHeights} from "./own-shape.js";
import {islandShape} from "./shape.js";

export const [DRY, LAKE, SEA] = [0, 1, 2];

/** In metres. A shallower hollow silts up instead. */
const SHALLOWEST_LAKE = 4;
/** In metres. With no sea, all water ends in a lake this deep at the lowest site. */
const TERMINAL_LAKE_DEPTH = 20;
const EROSION_ROUNDS = 6;
const ERODIBILITY = 0.1;
/** The height of the highest peak, in metres. It leaves a little room under the 1,000 m of a heightmap's white. */
export const SUMMIT = 900;
/** An island that covers less than this fraction of the map gets a lower summit. */
const FULL_HEIGHT_LAND = 0.3;

export interface Land {
  /** For each site, in metres: the ground, a lake's surface or the sea's floor. */
  heights: Float64Array;
  /** For each site, DRY, LAKE or SEA. */
  water: Uint8Array;
  /** The sites at which water stops: the sea, or else the lowest. */
  sinks: number[];
}

/** The sea is the water that can be reached from the border without crossing land. */
function seaOf({sites, borderCount}: Lattice, heights: Float64Array): number[] {
  const edge = indicesWhere(borderCount, (site) => heights[site] < 0);
  const {costs} = shortestPaths(sites, edge, (_, to) => (heights[to] < 0 ? 0 : Infinity));
  return indicesWhere(heights.length, (site) => costs[site] === 0);
}

function sinksOf(sea: number[], heights: Float64Array): number[] {
  return sea.length > 0 ? sea : [heights.reduce((best, height, site) => (height < heights[best] ? site : best), 0)];
}

/** Finds the sea, and fills every hollow to the level at which it spills. */
export function landOf(lattice: Lattice, ground: Float64Array): Land {
  const sea = seaOf(lattice, ground);
  const sinks = sinksOf(sea, ground);
  const {downstream, order} = flood(lattice.sites, ground, sinks);
  const heights = ground.slice();
  const water = new Uint8Array(ground.length);
  for (const site of sea) water[site] = SEA;
  for (const site of order) {
    if (water[site] === SEA) continue;
    const spill = downstream[site] === -1 ? ground[site] + TERMINAL_LAKE_DEPTH : heights[downstream[site]];
    heights[site] = Math.max(ground[site], spill, 0);
    if (ground[site] < 0 || heights[site] - ground[site] > SHALLOWEST_LAKE) water[site] = LAKE;
  }
  return {heights, water, sinks};
}

/** Whether a site is land beside the sea. */
export function isCoast({sites}: Lattice, {water}: Land, site: number): boolean {
  return water[site] === DRY && neighborsOf(sites, site).some((neighbor) => water[neighbor] === SEA);
}

/**
 * Stream-power erosion: lowers each site toward the one that it drains to, faster where more land drains through it.
 */
function erode({mesh}: Lattice, heights: Float64Array, drains: Flood, catchments: Float64Array, rate: number): void {
  for (const site of drains.order) {
    const below = drains.downstream[site];
    if (below === -1) continue;
    const floor = Math.max(0, heights[below]);
    const power = (rate * Math.sqrt(catchments[site])) / distanceBetweenPoints(mesh.points, site, below);
    if (heights[site] > floor) heights[site] = floor + (heights[site] - floor) / (1 + power);
  }
}

/** Wears the land down, in place. `erosion` is a multiple of the usual amount. */
function wearDown(lattice: Lattice, heights: Float64Array, erosion: number): Float64Array {
  const sinks = sinksOf(seaOf(lattice, heights), heights);
  const areas = atSites(lattice, () => lattice.spacing ** 2);
  for (let round = 0; round < EROSION_ROUNDS && erosion > 0; round++) {
    const drains = flood(lattice.sites, heights, sinks);
    erode(lattice, heights, drains, accumulate(drains, areas), erosion * ERODIBILITY);
  }
  return heights;
}

function highestOf(heights: Float64Array): number {
  return heights.reduce((most, height) => Math.max(most, height), 1);
}

function stretchedTo(summit: number, heights: Float64Array): Float64Array {
  const stretch = summit / highestOf(heights);
  return heights.map((height) => (height > 0 ? height * stretch : height));
}

/** The summit of an island that covers the fraction `land` of the map. */
function summitFor(land: number): number {
  return SUMMIT * Math.min(1, Math.sqrt(land / FULL_HEIGHT_LAND));
}

interface GroundOptions {
  seed: number;
  land: number;
  erosion: number;
  coast?: Region;
  heightmap?: Terrain;
}

/** The height of the ground at each site. */
export function groundOf(lattice: Lattice, {seed, land, erosion, coast, heightmap}: GroundOptions): Float64Array {
  if (heightmap) {
    const heights = sampledHeights(lattice, heightmap);
    return stretchedTo(Math.min(SUMMIT, highestOf(heights)), wearDown(lattice, heights, erosion));
  }
  if (!coast)
    return stretchedTo(summitFor(land), wearDown(lattice, atSites(lattice, islandShape(seed, land)), erosion));
  const {heights, lakes} = coastHeights(lattice, coast, seed);
  const share = heights.filter((height) => height > 0).length / heights.length;
  const ground = stretchedTo(summitFor(share), wearDown(lattice, heights, erosion));
  // The lakes are dug last, or erosion would wear their shores down into them.
  for (const site of lakes) ground[site] = -1;
  return ground;
}
