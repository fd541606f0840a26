// Steady weather on the cells. Vapour rises from the sea and rides the wind. It turns to cloud where the air climbs,
// and the cloud drifts on as it falls. What leaves one cell enters the next, so no water is made or lost.
import {triangleOfEdge} from "../mesh/halfedges.js";
import {indicesWhere, rankedBy} from "../map/graph.js";
import {type Land, SEA} from "../map/land.js";
import {type Lattice, atSites} from "../map/lattice.js";
import {MM_A_YEAR} from "../map/rivers.js";
import {meanOf} from "../statistics.js";
import {type WindMap, sampleMap} from "../wind/wind-map.js";
import {windVector} from "../wind/compass.js";

// These are chosen to give a strong shadow on a small island, and are not measurements.
/** In metres: the depth of water that saturated air can give up, on an average day. */
const SATURATED = 3e-5;
/** The climb, in metres, that turns about two thirds of the air's vapour to cloud. */
export const DRYING_HEIGHT = 450;
/** In seconds: the time scales on which the sea moistens air, level air forms cloud, and cloud falls. */
const [MOISTENING, CLOUDING, FALLING] = [300, 1500, 25];
/** The vapour and cloud of air that has come a long way over the sea, as fractions of saturation. */
const OPEN_VAPOR = CLOUDING / (CLOUDING + MOISTENING);
const OPEN_CLOUD = (OPEN_VAPOR * FALLING) / CLOUDING;
const TOLERANCE = 1e-9;
const MAX_SWEEPS = 2000;

/** The water budget, in m³/s. The first two terms add up to the sum of the others. */
export interface Budget {
  blownIn: number;
  evaporated: number;
  blownOut: number;
  /** Where winds meet, air rises out of the layer, and where they part it sinks in. This is the net loss. */
  aloft: number;
  onSea: number;
  onLand: number;
}

export interface Weather {
  /** For each site, in mm a year. */
  rain: Float64Array;
  /** For each site, as a fraction of saturation. */
  vapor: Float64Array;
  budget: Budget;
}

/** The air that crosses each cell's sides, in m²/s. */
interface AirFluxes {
  /** Inward, for each slot of the sites' graph. */
  inward: Float64Array;
  /** Inward over the map's border, for each site. */
  overBorder: Float64Array;
  /** The sites, from upwind to downwind. */
  order: number[];
}

function airFluxesOf(lattice: Lattice, wind: WindMap): AirFluxes {
  const {mesh, sites, edges, borderCount} = lattice;
  const {points, corners, halfedges, siteCount} = mesh;
  const [east, north] = [new Float64Array(siteCount), new Float64Array(siteCount)];
  for (let site = 0; site < siteCount; site++) {
    const velocity = sampleMap(wind, points[2 * site], points[2 * site + 1]);
    east[site] = velocity[0];
    north[site] = velocity[1];
  }
  const inward = new Float64Array(sites.neighbors.length);
  const overBorder = new Float64Array(siteCount);
  for (let site = 0; site < siteCount; site++) {
    for (let slot = sites.starts[site]; slot < sites.starts[site + 1]; slot++) {
      const other = sites.neighbors[slot];
      const edge = edges[sites.origins[slot] >> 1];
      const sign = sites.origins[slot] % 2 ? -1 : 1;
      const left = 2 * triangleOfEdge(edge);
      const right = 2 * triangleOfEdge(halfedges[edge]);
      // On the border there is no second corner, and the side ends half-way between the sites.
      const open = halfedges[edge] === -1;
      const dx = sign * (corners[left] - (open ? (points[2 * site] + points[2 * other]) / 2 : corners[right]));
      const dy =
        sign * (corners[left + 1] - (open ? (points[2 * site + 1] + points[2 * other + 1]) / 2 : corners[right + 1]));
      inward[slot] = ((north[site] + north[other]) * dx - (east[site] + east[other]) * dy) / 2;
      if (site < borderCount) overBorder[site] -= north[site] * dx - east[site] * dy;
    }
  }
  const [toEast, toNorth] = [meanOf(east), meanOf(north)];
  const along = atSites(lattice, (x, y) => x * toEast + y * toNorth);
  return {inward, overBorder, order: rankedBy(along)};
}

/** One cell's steady vapour and cloud: the inflow divided by the total rate of loss. Each term is in m²/s. */
function balanced(air: number, vaporIn: number, cloudIn: number, climb: number, area: number, sea: number): number[] {
  const clouding = Math.max(0, climb) / DRYING_HEIGHT + area / CLOUDING;
  const vapor = (vaporIn + sea / MOISTENING) / (air + sea / MOISTENING + clouding);
  const cloud = (cloudIn + clouding * vapor) / (air + area / FALLING);
  return [vapor, cloud];
}

export function weatherOf(lattice: Lattice, land: Land, wind: WindMap): Weather {
  const {starts, neighbors} = lattice.sites;
  const {inward, overBorder, order} = airFluxesOf(lattice, wind);
  const areas = atSites(lattice, (_x, _y, site) => lattice.mesh.area(site));
  const seas = areas.map((area, site) => (land.water[site] === SEA ? area : 0));
  const heights = land.heights.map((height) => Math.max(0, height));
  const [vapor, cloud] = [OPEN_VAPOR, OPEN_CLOUD].map((fraction) => new Float64Array(areas.length).fill(fraction));

  // Gauss-Seidel sweeps. In downwind order, most cells' sources are already solved. Where the wind bends, some cells
  // need another sweep.
  const stale = new Uint8Array(areas.length).fill(1);
  for (let sweep = 0; stale.includes(1) && sweep < MAX_SWEEPS; sweep++) {
    for (let rank = 0; rank < order.length; rank++) {
      const site = order[rank];
      if (!stale[site]) continue;
      stale[site] = 0;
      let air = Math.max(0, overBorder[site]);
      let vaporIn = air * OPEN_VAPOR;
      let cloudIn = air * OPEN_CLOUD;
      let climb = 0;
      for (let slot = starts[site]; slot < starts[site + 1]; slot++) {
        if (inward[slot] <= 0) continue;
        air += inward[slot];
        vaporIn += inward[slot] * vapor[neighbors[slot]];
        cloudIn += inward[slot] * cloud[neighbors[slot]];
        climb += inward[slot] * (heights[site] - heights[neighbors[slot]]);
      }
      const state = balanced(air, vaporIn, cloudIn, climb, areas[site], seas[site]);
      const change = Math.abs(state[0] - vapor[site]) + Math.abs(state[1] - cloud[site]);
      vapor[site] = state[0];
      cloud[site] = state[1];
      if (change < TOLERANCE) continue;
      for (let slot = starts[site]; slot < starts[site + 1]; slot++) if (inward[slot] < 0) stale[neighbors[slot]] = 1;
    }
  }

  const budget: Budget = {blownIn: 0, evaporated: 0, blownOut: 0, aloft: 0, onSea: 0, onLand: 0};
  for (let site = 0; site < areas.length; site++) {
    const held = SATURATED * (vapor[site] + cloud[site]);
    let convergence = overBorder[site];
    for (let slot = starts[site]; slot < starts[site + 1]; slot++) convergence += inward[slot];
    budget.blownIn += Math.max(0, overBorder[site]) * SATURATED * (OPEN_VAPOR + OPEN_CLOUD);
    budget.evaporated += (seas[site] * SATURATED * (1 - vapor[site])) / MOISTENING;
    budget.blownOut += Math.max(0, -overBorder[site]) * held;
    budget.aloft += convergence * held;
    budget[seas[site] > 0 ? "onSea" : "onLand"] += (areas[site] * SATURATED * cloud[site]) / FALLING;
  }
  return {rain: cloud.map((fraction) => (SATURATED * fraction) / FALLING / MM_A_YEAR), vapor, budget};
}

/** The mean rain on the half of the land that lies toward a bearing, and on the other half. Zero with no land. */
export function rainBySide(lattice: Lattice, {water}: Land, rain: Float64Array, from: number): [number, number] {
  const [east, north] = windVector({speed: 1, from});
  const along = atSites(lattice, (x, y) => x * east + y * north);
  const depths = indicesWhere(water.length, (site) => water[site] !== SEA)
    .sort((a, b) => along[a] - along[b])
    .map((site) => rain[site]);
  return [meanOf(depths.slice(0, depths.length / 2)), meanOf(depths.slice(depths.length / 2))];
}
