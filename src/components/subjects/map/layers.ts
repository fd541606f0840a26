// The map after each stage of the generator.
import type {Layers} from "../../models/map/generate.js";
import {type Flood, accumulate} from "../../models/map/graph.js";
import {isCoast} from "../../models/map/land.js";
import {MAP_BOUNDS} from "../../models/map/lattice.js";
import {EdgeLines} from "../../models/map/outlines.js";
import {ascentOf, channelsOf} from "../../models/map/rivers.js";
import {cellEdges, triangleEdges} from "../../models/mesh/edges.js";
import {pointAt, selectPoints} from "../../models/plane.js";
import {rectangle} from "../../models/polygon.js";
import {Cartographer, USUAL_ROUGHNESS} from "./cartographer.js";
import type {Layer, MapMark} from "./marks.js";
import {shadeMark} from "./shade.js";

const SHADE_PIXELS = 1024;
/** In m². A chain of corners with a catchment this large is drawn as a valley, or as a ridge. */
const [MIN_VALLEY_AREA, MIN_RIDGE_AREA] = [90_000, 45_000];
const steps = (first: number, step: number, count: number): number[] =>
  Array.from({length: count}, (_, index) => first + index * step);

/** Cuts each bend's corner twice (Chaikin, 1974). The ends stay where they are. */
function smoothed(line: ArrayLike<number>, rounds = 2): number[] {
  if (rounds === 0) return Array.from(line);
  const cut: number[] = [line[0], line[1]];
  for (let at = 0; at < line.length - 2; at += 2) {
    for (const share of [0.25, 0.75]) {
      cut.push(line[at] + share * (line[at + 2] - line[at]), line[at + 1] + share * (line[at + 3] - line[at + 1]));
    }
  }
  return smoothed([...cut, line[line.length - 2], line[line.length - 1]], rounds - 1);
}

export function roadMarks({lattice, settlement}: Layers, {curved = false, quest = false, towns = true}): MapMark[] {
  const {points} = lattice.mesh;
  const lineOf = (sites: number[]): number[] => smoothed(selectPoints(points, sites), curved ? 2 : 0);
  const roads = settlement.roads.map(lineOf);
  const route = quest && settlement.quest.length > 0 ? [lineOf(settlement.quest)] : [];
  const shownTowns = towns ? settlement.towns : [];
  const places = shownTowns.flatMap(({site}) => pointAt(points, site));
  return [
    {kind: "lines", paths: roads, style: {stroke: "paper", width: 3, opacity: 0.45}},
    {kind: "lines", paths: route, style: {stroke: "highlight", width: 5.5}},
    {kind: "lines", paths: roads, style: {stroke: "road", width: 1.3, dashed: curved}},
    {kind: "dots", points: places, style: {fill: "site", stroke: "white", width: 1.5, radius: 4}},
    ...shownTowns.map(({name}, town): MapMark => ({
      kind: "label",
      x: places[2 * town],
      y: places[2 * town + 1],
      text: name
    }))
  ];
}

export function cellMark({lattice}: Layers, opacity = 0.16): MapMark {
  return {kind: "segments", ends: cellEdges(lattice.mesh), style: {stroke: "shore", width: 0.5, opacity}};
}

/** Only the finished map has noisy edges. The others show the cells as they are. */
export function layerMarks(layers: Layers, layer: Layer, roughness = USUAL_ROUGHNESS): MapMark[] {
  const {lattice, ground, land, drainage, rivers, cover} = layers;
  const {mesh, spacing} = lattice;
  const cartographer = new Cartographer(new EdgeLines(mesh, layer === "finished" ? roughness : 0), land);
  const {base, shores} = cartographer;
  const shade = (): MapMark => shadeMark(lattice, land, SHADE_PIXELS);
  const sites: MapMark = {kind: "dots", points: mesh.points, style: {fill: "site", radius: 0.5, metres: spacing / 9}};
  const channels = (tree: Flood, least: number, color: "river" | "fault"): MapMark[] => {
    const areas = accumulate(tree, new Float64Array(tree.order.length).fill(spacing ** 2 / 2));
    return cartographer.channels(channelsOf(lattice, land, tree, areas, least), areas, least, color);
  };
  const natural = (): MapMark[] => [
    ...base,
    ...cartographer.biomes(cover.biomes),
    shade(),
    ...cartographer.rivers(rivers),
    ...shores
  ];

  const drawings: Record<Layer, () => MapMark[]> = {
    points: () => [sites],
    mesh: () => [
      {kind: "segments", ends: triangleEdges(mesh), style: {stroke: "triangle", width: 0.6}},
      {kind: "segments", ends: cellEdges(mesh), style: {stroke: "cell", width: 0.3, metres: spacing / 22}},
      sites,
      {kind: "dots", points: mesh.corners, style: {fill: "corner", radius: 0.4, metres: spacing / 12}}
    ],
    water: () => [
      {kind: "shape", paths: [rectangle(MAP_BOUNDS)], style: {fill: "sea"}},
      cartographer.region((site) => ground[site] >= 0, {fill: "grassland"}),
      cellMark(layers)
    ],
    coast: () => [
      ...base,
      cartographer.region((site) => isCoast(lattice, land, site), {fill: "beach"}),
      ...shores,
      cellMark(layers)
    ],
    elevation: () => [
      ...base,
      ...cartographer.washes(land.heights, steps(40, 70, 4), "desert", 0.4),
      ...cartographer.washes(land.heights, steps(320, 80, 4), "fault", 0.17),
      ...cartographer.washes(land.heights, steps(640, 80, 3), "snow", 0.5),
      shade(),
      ...shores
    ],
    ridges: () => [
      ...base,
      cartographer.plain("rule"),
      shade(),
      ...channels(drainage, MIN_VALLEY_AREA, "river"),
      ...channels(ascentOf(lattice, drainage), MIN_RIDGE_AREA, "fault"),
      ...shores
    ],
    rivers: () => [...base, shade(), ...cartographer.rivers(rivers), ...shores],
    moisture: () => [
      ...base,
      ...cartographer.wetness(cover.moisture, steps(0.2, 0.07, 10)),
      ...cartographer.rivers(rivers),
      ...shores
    ],
    biomes: () => [
      ...base,
      ...cartographer.biomes(cover.biomes),
      cellMark(layers),
      ...cartographer.rivers(rivers),
      ...shores
    ],
    roads: () => [...natural(), ...roadMarks(layers, {quest: true})],
    finished: () => [...natural(), ...roadMarks(layers, {curved: roughness !== 0})]
  };
  return drawings[layer]();
}
