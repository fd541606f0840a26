import {shortestPaths} from "./graph.js";
import {LAKE, type Land, SEA, isCoast} from "./land.js";
import {type Lattice, distanceBetweenPoints} from "./lattice.js";
import {type Rivers, freshSites} from "./rivers.js";

export const BIOMES = [
  "sea",
  "lake",
  "beach",
  "desert",
  "scrub",
  "grassland",
  "woodland",
  "forest",
  "rainforest",
  "moor",
  "conifers",
  "rock",
  "snow"
] as const;
/** What covers a cell. It follows from the cell's height, its moisture and whether it is water or shore. */
export type Biome = (typeof BIOMES)[number];

/** In mm a year. The moisture from rain levels off, and this much gives about two thirds of its limit. */
const AMPLE_RAIN = 1500;
/** In metres: how far from fresh water its effect has fallen to about a third. */
const SEEPAGE = 220;
const HIGHEST_BEACH = 5;

export interface Cover {
  /** For each site, from 0 to 1. */
  moisture: Float64Array;
  biomes: Biome[];
}

/** Height in metres stands in for cold, and moisture runs from 0 to 1. */
export function biomeOf(height: number, moisture: number): Biome {
  if (height > 720) return moisture < 0.25 ? "rock" : "snow";
  if (height > 580) return "rock";
  if (height > 400) return moisture < 0.2 ? "rock" : moisture < 0.5 ? "moor" : "conifers";
  if (moisture < 0.18) return "desert";
  if (moisture < 0.3) return "scrub";
  if (moisture < 0.45) return "grassland";
  if (moisture < 0.6) return "woodland";
  return moisture < 0.76 ? "forest" : "rainforest";
}

/** What grows, given the rain in mm a year and the nearest fresh water. */
export function coverOf(lattice: Lattice, land: Land, rain: Float64Array, rivers: Rivers): Cover {
  const {points} = lattice.mesh;
  const fresh = freshSites(lattice, land, rivers);
  const {costs} = shortestPaths(lattice.sites, fresh, (from, to) =>
    land.water[to] === SEA ? Infinity : distanceBetweenPoints(points, from, to)
  );
  const moisture = rain.map(
    (depth, site) => 0.82 * (1 - Math.exp(-depth / AMPLE_RAIN)) + 0.18 * Math.exp(-costs[site] / SEEPAGE)
  );
  const biomes = Array.from(land.heights, (height, site): Biome => {
    if (land.water[site] === SEA) return "sea";
    if (land.water[site] === LAKE) return "lake";
    return height < HIGHEST_BEACH && isCoast(lattice, land, site) ? "beach" : biomeOf(height, moisture[site]);
  });
  return {moisture, biomes};
}
