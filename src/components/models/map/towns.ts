// Towns stand on sites, and roads follow the triangles' edges.
import {proximityGraph} from "../mesh/graphs.js";
import {selectPoints} from "../plane.js";
import {type Random, seededRandom} from "../random.js";
import {chainFrom, indicesWhere, shortestPaths} from "./graph.js";
import {DRY, type Land, isCoast} from "./land.js";
import {type Lattice, distanceBetweenPoints} from "./lattice.js";
import {type Rivers, freshSites} from "./rivers.js";

/** A town on a map. */
export interface Town {
  /** A made-up name, which no other town on the map has. */
  name: string;
  /** The site on which it stands. */
  site: number;
}

/** The towns and roads of a map. */
export interface Settlement {
  /** The towns, with the best placed first. */
  towns: Town[];
  /** The roads, each a chain of neighbouring sites. No stretch is in two of them. */
  roads: number[][];
  /** The sites along the roads from the first town to the one farthest from it; empty with under two towns. */
  quest: number[];
}

/** A slope of this much doubles the cost of a road. */
const HARD_SLOPE = 0.15;
/** In metres. Lower ground is soft, which keeps roads off the very shore. */
const MARSHY = 10;
/** The cost of following a road, as a fraction of that of building one. */
const REUSE = 0.4;
const STEMS = "Alder Ash Bram Cold Crow Dun Elm Fern Gull Hart Holm Kel Lark Mar Oak Otter Rush Sel Thorn Wren".split(
  " "
);
/** Each town takes a different stem for its name. */
export const MAX_TOWNS = STEMS.length;
const ENDINGS = {
  coast: ["haven", "wick", "port", "sand"],
  bank: ["ford", "bridge", "well"],
  inland: ["ton", "by", "ley"]
};

/** The sites of the largest piece of land, so that every town can be reached on foot. */
function mainlandOf({sites}: Lattice, {water}: Land): number[] {
  // DRY is 0, so every site in water starts out as seen.
  const seen = water.slice();
  let largest: number[] = [];
  for (let first = 0; first < seen.length; first++) {
    if (seen[first]) continue;
    seen[first] = 1;
    const piece = [first];
    for (const site of piece) {
      for (let slot = sites.starts[site]; slot < sites.starts[site + 1]; slot++) {
        if (!seen[sites.neighbors[slot]]) piece.push(sites.neighbors[slot]);
        seen[sites.neighbors[slot]] = 1;
      }
    }
    if (piece.length > largest.length) largest = piece;
  }
  return largest;
}

/** Prefers low sites by fresh water or the sea, and keeps each town well away from those already chosen. */
function chooseTowns(lattice: Lattice, land: Land, rivers: Rivers, count: number, random: Random): Town[] {
  const mainland = mainlandOf(lattice, land);
  const banks = new Set(freshSites(lattice, land, rivers));
  const leastGap = 0.75 * lattice.spacing * Math.sqrt(mainland.length / count);
  const places = mainland
    .filter((site) => site >= lattice.borderCount)
    .map((site) => {
      const [coast, bank] = [isCoast(lattice, land, site), banks.has(site)];
      const appeal = Number(bank) + 0.03 * Number(coast) - land.heights[site] / 1500 + random();
      return {site, appeal, endings: ENDINGS[coast ? "coast" : bank ? "bank" : "inland"]};
    })
    .sort((a, b) => b.appeal - a.appeal);
  const stems = [...STEMS];
  const towns: Town[] = [];
  for (const {site, endings} of places) {
    if (towns.length === count) break;
    if (towns.some((town) => distanceBetweenPoints(lattice.mesh.points, town.site, site) < leastGap)) continue;
    const [stem] = stems.splice(Math.floor(random() * stems.length), 1);
    towns.push({site, name: stem + endings[Math.floor(random() * endings.length)]});
  }
  return towns;
}

/** A road will go a long way round to avoid a climb, or soft ground. */
function stepCost({mesh}: Lattice, {heights}: Land, from: number, to: number): number {
  const length = distanceBetweenPoints(mesh.points, from, to);
  const slope = (heights[to] - heights[from]) / length;
  return length * (1 + (slope / HARD_SLOPE) ** 2 + (heights[to] < MARSHY ? 2 : 0));
}

export function placeSettlement(lattice: Lattice, land: Land, rivers: Rivers, count: number, seed: number): Settlement {
  const {points, siteCount} = lattice.mesh;
  const towns = chooseTowns(lattice, land, rivers, count, seededRandom(seed));
  if (towns.length < 2) return {towns, roads: [], quest: []};
  const townSites = towns.map(({site}) => site);
  const paved = new Set<number>();
  const segmentKey = (from: number, to: number): number => Math.min(from, to) * siteCount + Math.max(from, to);
  const isPaved = (from: number, to: number): boolean => paved.has(segmentKey(from, to));
  const costOf = (from: number, to: number): number =>
    land.water[to] !== DRY ? Infinity : stepCost(lattice, land, from, to) * (isPaved(from, to) ? REUSE : 1);

  // Roads join the towns that are neighbours in the relative neighbourhood graph.
  const roads: number[][] = [];
  const pairs = proximityGraph(selectPoints(points, townSites), "relative");
  for (let pair = 0; pair < pairs.length; pair += 2) {
    const [start, goal] = [townSites[pairs[pair]], townSites[pairs[pair + 1]]];
    const way = chainFrom(shortestPaths(lattice.sites, [start], costOf, goal).previous, goal);
    for (const step of indicesWhere(way.length - 1, (step) => !isPaved(way[step], way[step + 1]))) {
      if (roads.at(-1)?.at(-1) !== way[step]) roads.push([way[step]]);
      roads.at(-1)!.push(way[step + 1]);
      paved.add(segmentKey(way[step], way[step + 1]));
    }
  }

  const {costs, previous} = shortestPaths(lattice.sites, [townSites[0]], (from, to) =>
    isPaved(from, to) ? distanceBetweenPoints(points, from, to) : Infinity
  );
  const farthest = townSites.reduce((best, site) => (costs[site] > costs[best] ? site : best));
  return {towns, roads, quest: chainFrom(previous, farthest).reverse()};
}
