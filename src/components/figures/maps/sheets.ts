// The chapter's work: a map, and some drawings of it.
import {Cartographer} from "../../subjects/map/cartographer.js";
import type {MapMark} from "../../subjects/map/marks.js";
import type {MapSheet} from "../../subjects/map/sheet.js";
import {counted} from "../../draw/words.js";
import {type MapFaults, faultsOf} from "../../models/map/faults.js";
import {type Layers, type MapOptions, layersOf} from "../../models/map/generate.js";
import {SEA} from "../../models/map/land.js";
import {distanceBetweenPoints} from "../../models/map/lattice.js";
import {EdgeLines} from "../../models/map/outlines.js";
import {cellEdges} from "../../models/mesh/edges.js";
import {triangleOfEdge} from "../../models/mesh/halfedges.js";
import {selectPoints} from "../../models/plane.js";
import {type Progress, phase} from "../../models/progress.js";
import {type Layer, cellMark, layerMarks, layerNames, roadMarks} from "../../subjects/map/layers.js";

export interface Atlas {
  options: MapOptions;
  sheets: MapSheet[];
  corners: Float64Array;
  triangles: Int32Array;
  cornerHeights: Float64Array;
  downstream: Int32Array;
  /** Lengths are in kilometres. */
  facts: {landCells: number; riverLength: number; roadLength: number; questLength: number; questEnds: string[]};
}

function sheetOf({lattice, land, cover, rain, settlement}: Layers, title: string, marks: MapMark[]): MapSheet {
  const {points, siteCount} = lattice.mesh;
  const summary = `${title}: a map of ${counted(siteCount, "cell")}, with ${counted(settlement.towns.length, "town")}.`;
  return {title, summary, marks, points, heights: land.heights, biomes: cover.biomes, rain};
}

function atlasOf(options: MapOptions, layers: Layers, sheets: MapSheet[]): Atlas {
  const {lattice, land, drainage, rivers, settlement} = layers;
  const {points, corners, triangles} = lattice.mesh;
  const {towns, roads, quest} = settlement;
  const kilometres = (places: Float64Array, chains: number[][]): number =>
    chains
      .flatMap((chain) => chain.slice(1).map((to, step) => distanceBetweenPoints(places, chain[step], to)))
      .reduce((sum, metres) => sum + metres / 1000, 0);
  const reaches = rivers.edges.map(triangleOfEdge).map((top) => [top, drainage.downstream[top]]);
  const facts = {
    landCells: land.water.filter((kind) => kind !== SEA).length,
    riverLength: kilometres(corners, reaches),
    roadLength: kilometres(points, roads),
    questLength: kilometres(points, [quest]),
    questEnds: towns.filter(({site}) => site === quest[0] || site === quest.at(-1)).map(({name}) => name)
  };
  return {options, sheets, corners, triangles, cornerHeights: drainage.heights, downstream: drainage.downstream, facts};
}

export function* atlas(options: MapOptions, shown: Layer[], roughness?: number): Progress<Atlas> {
  const layers = yield* phase(layersOf(options), 0, 0.8);
  const sheets = shown.map((layer) => sheetOf(layers, layerNames[layer], layerMarks(layers, layer, roughness)));
  return atlasOf(options, layers, sheets);
}

/** The same land before and after erosion. */
export function* weathering(options: MapOptions): Progress<MapSheet[]> {
  const [before] = (yield* phase(atlas({...options, erosion: 0}, ["elevation"]), 0, 0.5)).sheets;
  const [after] = (yield* phase(atlas(options, ["elevation"]), 0.5, 1)).sheets;
  return [
    {...before, title: "Noise alone"},
    {...after, title: "Eroded"}
  ];
}

export function* raggedEdges(options: MapOptions, roughness: number): Progress<MapSheet[]> {
  const layers = yield* layersOf({...options, towns: 0});
  return [
    sheetOf(layers, "Straight edges", [...layerMarks(layers, "finished", 0), cellMark(layers, 0.25)]),
    sheetOf(layers, "Noisy edges", layerMarks(layers, "finished", roughness))
  ];
}

export const dualNames = {circumcenter: "Voronoi", centroid: "Centroid", incenter: "Incenter"};

export interface Rival {
  sheet: MapSheet;
  faults: MapFaults;
}

export function* rivalDuals(options: MapOptions): Progress<Rival[]> {
  const rivals: Rival[] = [];
  for (const center of Object.keys(dualNames) as (keyof typeof dualNames)[]) {
    const layers = yield* phase(layersOf({...options, center}), rivals.length / 3, (rivals.length + 1) / 3);
    const {lattice, land, rivers} = layers;
    const faults = faultsOf(layers);
    const maker = new Cartographer(new EdgeLines(lattice.mesh, 0), land);
    const strays = selectPoints(lattice.mesh.points, faults.strayRoads.flat());
    const specks = selectPoints(lattice.mesh.corners, faults.shortRivers);
    const marks: MapMark[] = [
      ...maker.base,
      maker.plain("paper"),
      {kind: "segments", ends: cellEdges(lattice.mesh), style: {stroke: "cell", width: 0.5, opacity: 0.35}},
      ...maker.rivers(rivers),
      ...maker.shores,
      {kind: "segments", ends: strays, style: {stroke: "fast", width: 7}},
      ...roadMarks(layers, {towns: false}),
      {kind: "dots", points: specks, style: {stroke: "fault", width: 1.5, radius: 5}}
    ];
    rivals.push({sheet: sheetOf(layers, dualNames[center], marks), faults});
  }
  return rivals;
}
