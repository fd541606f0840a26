// Heights for an island whose coast or relief is the caller's own. Either is fitted into the map, keeping its shape.
import {Outline} from "../mesh/outline.js";
import type {Region} from "../mesh/region.js";
import {type Bounds, type Point, contains, padBounds} from "../plane.js";
import {type Terrain, coarsened, heightAt, terrainBounds} from "../wind/terrain.js";
import {indicesWhere, shortestPaths} from "./graph.js";
import {type Lattice, MAP_SIZE, atSites, distanceBetweenPoints} from "./lattice.js";
import {DEPTH, ridgedLand} from "./shape.js";

/** A coast gets this share of its size as sea on every side, so that the sea reaches all round it. */
const MARGIN = 0.06;
/** In metres: how far from the shore the sea reaches its full depth. */
const SHELF = 3000;

/** Returns a function from the map's coordinates to the caller's. The extent is centred, and just fits in the map. */
function fitTransform([x0, y0, x1, y1]: Bounds): (x: number, y: number) => Point {
  const scale = Math.max(x1 - x0, y1 - y0) / MAP_SIZE;
  return (x, y) => [(x0 + x1) / 2 + scale * (x - MAP_SIZE / 2), (y0 + y1) / 2 + scale * (y - MAP_SIZE / 2)];
}

/** For each site, the distance along the mesh to the nearest site that passes a test; Infinity if none does. */
function distancesTo({mesh, sites}: Lattice, test: (site: number) => boolean): Float64Array {
  const costOf = (from: number, to: number): number => distanceBetweenPoints(mesh.points, from, to);
  return shortestPaths(sites, indicesWhere(mesh.siteCount, test), costOf).costs;
}

function seaFloor(offshore: number): number {
  return -DEPTH * Math.min(1, offshore / SHELF);
}

/** The land rises with its distance from the sea. `lakes` are the sites in the coast's holes, which rise with it. */
export function coastHeights(lattice: Lattice, coast: Region, seed: number): {heights: Float64Array; lakes: number[]} {
  const outline = Outline.from(coast, "coast");
  const toCoast = fitTransform(padBounds(outline.extent, MARGIN));
  const isLand = atSites(lattice, (x, y) => Number(outline.contains(...toCoast(x, y))));
  const border = indicesWhere(lattice.borderCount, () => true);
  const fromBorder = shortestPaths(lattice.sites, border, (_, to) => (isLand[to] ? Infinity : 0)).costs;
  const isSea = (site: number): boolean => fromBorder[site] === 0;
  const [inland, offshore] = [distancesTo(lattice, isSea), distancesTo(lattice, (site) => !isSea(site))];
  const farthest = inland.reduce((most, distance) => Math.max(most, distance), 0);
  const relief = ridgedLand(seed);
  return {
    heights: atSites(lattice, (x, y, site) =>
      isSea(site) ? seaFloor(offshore[site]) : relief(inland[site] / farthest, x, y)
    ),
    lakes: indicesWhere(isLand.length, (site) => !isLand[site] && !isSea(site))
  };
}

/** Heights of zero or less are water, as is the rest of the square if the terrain is oblong. */
export function sampledHeights(lattice: Lattice, heightmap: Terrain): Float64Array {
  // Averaging first keeps ripples that are finer than the cells from turning into false hills.
  const terrain = coarsened(heightmap, 4 * Math.ceil(MAP_SIZE / lattice.spacing));
  const extent = terrainBounds(terrain);
  const [toTerrain, reach] = [fitTransform(extent), padBounds(extent, 1e-9)];
  const heights = atSites(lattice, (x, y) =>
    contains(reach, ...toTerrain(x, y)) ? heightAt(terrain, ...toTerrain(x, y)) : 0
  );
  const offshore = distancesTo(lattice, (site) => heights[site] > 0);
  // Most heightmaps hold the sea's surface, and not its floor.
  return heights.map((height, site) => (height === 0 ? seaFloor(offshore[site]) : Math.max(height, -DEPTH)));
}
