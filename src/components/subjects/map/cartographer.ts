import type {Color} from "../../draw/palette.js";
import {BIOMES, type Biome} from "../../models/map/biomes.js";
import {DRY, LAKE, type Land, SEA} from "../../models/map/land.js";
import {MAP_BOUNDS} from "../../models/map/lattice.js";
import {type EdgeLines, outlinesOf} from "../../models/map/outlines.js";
import {LEAST_RIVER, type Rivers} from "../../models/map/rivers.js";
import {triangleOfEdge} from "../../models/mesh/halfedges.js";
import {rectangle} from "../../models/polygon.js";
import type {LineStyle, MapMark} from "./marks.js";

export const USUAL_ROUGHNESS = 0.55;
/** Depths in metres. The sea is paler where it is shallower than each. */
const DEPTHS = [110, 70, 40, 18];
/** The width of the smallest river, in metres. */
const MIN_RIVER_WIDTH = 11;

/** Builds the marks for the layers of one map. Cells of one colour are merged, so there are few marks. */
export class Cartographer {
  /** The land, and the sea around it. */
  readonly base: MapMark[];
  /** Lakes and the coastline, which go over the land's colours and shading. */
  readonly shores: MapMark[];

  constructor(
    private readonly lines: EdgeLines,
    private readonly land: Land
  ) {
    const {heights, water} = land;
    const coast = outlinesOf(lines, (site) => water[site] !== SEA);
    const lakes = outlinesOf(lines, (site) => water[site] === LAKE);
    this.base = [
      {kind: "shape", paths: [rectangle(MAP_BOUNDS)], style: {fill: "sea"}},
      ...DEPTHS.map((depth) => this.region((site) => heights[site] > -depth, {fill: "shallows", opacity: 0.2})),
      {kind: "shape", paths: coast, style: {stroke: "shallows", metres: 130, opacity: 0.55}},
      {kind: "shape", paths: coast, style: {fill: "grassland"}}
    ];
    this.shores = [
      {kind: "shape", paths: lakes, style: {fill: "lake", stroke: "river", width: 0.7}},
      {kind: "shape", paths: coast, style: {stroke: "shore", width: 0.8, metres: 12, opacity: 0.85}}
    ];
  }

  region(test: (site: number) => boolean, style: LineStyle): MapMark {
    return {kind: "shape", paths: outlinesOf(this.lines, test), style};
  }

  /** The dry land, in one colour. */
  plain(fill: Color): MapMark {
    return this.region((site) => this.land.water[site] === DRY, {fill});
  }

  biomes(biomes: readonly Biome[]): MapMark[] {
    const onLand = BIOMES.filter((biome) => biome !== "sea" && biome !== "lake");
    return onLand.map((biome) => this.region((site) => biomes[site] === biome, {fill: biome}));
  }

  /** Adds a translucent layer of colour to a cell for each of the levels that its value exceeds. */
  washes(values: Float64Array, levels: readonly number[], fill: Color, opacity: number): MapMark[] {
    const {water} = this.land;
    return levels.map((level) => this.region((site) => water[site] === DRY && values[site] > level, {fill, opacity}));
  }

  /** Colours the land from sand through green to blue, as the values rise. */
  wetness(values: Float64Array, levels: readonly number[]): MapMark[] {
    const half = Math.ceil(levels.length / 2);
    return [
      this.plain("beach"),
      ...this.washes(values, levels.slice(0, half), "damp", 0.24),
      ...this.washes(values, levels.slice(half), "wet", 0.24)
    ];
  }

  /** Draws cell edges with a width that grows, in steps, as the square root of the amount at their first corner. */
  channels(edges: readonly number[], amounts: Float64Array, least: number, stroke: Color): MapMark[] {
    const bySize: number[][] = [];
    for (const edge of edges) {
      const ends = (bySize[Math.floor(Math.log2(amounts[triangleOfEdge(edge)] / least))] ??= []);
      const line = this.lines.trace(edge, []);
      for (let at = 0; at < line.length - 2; at += 2) ends.push(line[at], line[at + 1], line[at + 2], line[at + 3]);
    }
    return bySize.flatMap((ends, size) => ({
      kind: "segments",
      ends: new Float32Array(ends),
      style: {stroke, width: 0.6, metres: MIN_RIVER_WIDTH * 2 ** (Math.min(size, 5) / 2)}
    }));
  }

  rivers({edges, flows}: Rivers): MapMark[] {
    return this.channels(edges, flows, LEAST_RIVER, "river");
  }
}
