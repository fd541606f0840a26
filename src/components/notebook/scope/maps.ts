import {type Picture, cached} from "../../draw/picture.js";
import {counted} from "../../draw/numbers.js";
import {InputError, checkChoice, checkObject, quote} from "../../models/input.js";
import {Dataflow} from "../../models/island/dataflow.js";
import {SECONDS_A_STEP} from "../../models/island/drift.js";
import {type IslandSettings, type WindSettings, growIsland} from "../../models/island/island.js";
import {BIOMES} from "../../models/map/biomes.js";
import {
  type IslandMap,
  type Layers,
  type MapOptions,
  layersOf,
  mapOf,
  warnOfMapOptions
} from "../../models/map/generate.js";
import {type MapStages, mapStages as stages} from "../../models/map/stages.js";
import {placeSettlement} from "../../models/map/towns.js";
import type {Mesh} from "../../models/mesh/cell-mesh.js";
import {finish} from "../../models/progress.js";
import {type WindMap, checkWindMap} from "../../models/wind/wind-map.js";
import {layerMarks} from "../../subjects/map/layers.js";
import {type Layer, layerNames} from "../../subjects/map/marks.js";
import {sheetPicture} from "../../subjects/map/pictures.js";
import {marksOf} from "../../subjects/wind/marks.js";
import {paintMarks} from "../../subjects/wind/paint.js";

const TRACER_COUNT = 260;

/**
 * Drawing a map takes the results of the generator's stages, which a map does not hold. They are looked up by the mesh,
 * because an edited copy of a map still has the same one.
 */
const layersByMesh = new WeakMap<Mesh, Layers>();

function keepLayers(layers: Layers): IslandMap {
  layersByMesh.set(layers.lattice.mesh, layers);
  return mapOf(layers);
}

/** Generates a map as `cellwork/map` does, and also keeps what {@link mapPicture} needs. */
export function generateMap(options: MapOptions = {}): IslandMap {
  warnOfMapOptions("generateMap", options);
  return keepLayers(finish(layersOf(options)));
}

/** The stages of `cellwork/map`, of which the last also keeps what {@link mapPicture} needs. */
export const mapStages: MapStages = {
  ...stages,
  map(draft) {
    const map = stages.map(draft);
    layersByMesh.set(map.mesh, draft);
    return map;
  }
};

interface MapWithWind extends IslandMap {
  wind: WindMap;
  /** For each site, in mm a year. */
  rain: Float64Array;
}

/** Generates a map whose rain is brought by a wind. */
export function generateIsland(options: Partial<Omit<IslandSettings, "winds"> & WindSettings> = {}): MapWithWind {
  const {seed = 1, cells = 6000, land = 0.4, dabs = []} = checkObject("options", options, "{seed: 1}");
  const {speed = 8, from = 270, model = "boundaryLayer"} = options;
  const settings = {seed, cells, land, dabs, winds: [{speed, from, model}]};
  const {lattice, terrain, climates} = growIsland(new Dataflow(() => 0), settings);
  const [{wind, weather, rivers, cover}] = climates;
  const {rain} = weather;
  const settlement = placeSettlement(lattice, terrain, rivers, 0, seed);
  const {heights: ground, drainage} = terrain;
  return {...keepLayers({lattice, ground, land: terrain, drainage, rain, rivers, cover, settlement}), wind, rain};
}

interface MapPictureOptions {
  title?: string;
  layer?: Layer;
  roughness?: number;
  /** If given, tracers show an island's wind at this time, in sixtieths of a second. */
  step?: number;
}

/** Returns a picture of a map. It draws the map's own `biomes` and `moisture`, so an edited copy shows its edits. */
export function mapPicture(map: IslandMap | MapWithWind, options: MapPictureOptions = {}): Picture {
  const layers = layersByMesh.get(map?.mesh);
  if (!layers) throw new InputError(`map is ${quote(map)}; use what generateMap or generateIsland returns`);
  const {title = "", layer = "finished", roughness, step} = options;
  checkChoice("layer", layer, Object.keys(layerNames));
  const {mesh, heights, biomes, moisture} = map;
  const marks = cached(map, `${layer} ${roughness}`, () => {
    for (const biome of new Set(biomes)) checkChoice("a biome", biome, BIOMES);
    return layerMarks({...layers, cover: {biomes, moisture}}, layer, roughness);
  });
  const summary = `${layerNames[layer]}: a map of ${counted(mesh.siteCount, "cell")}.`;
  const ground = sheetPicture({title, summary, marks, points: mesh.points, heights, biomes, rain: layers.rain});
  if (step === undefined || !("wind" in map)) return ground;
  const tracers = cached(map.wind, "trails", () =>
    marksOf(checkWindMap(map.wind), 60 * SECONDS_A_STEP, {count: TRACER_COUNT})
  );
  return {
    ...ground,
    paint(pen, hover) {
      ground.paint(pen, hover);
      paintMarks(pen, map.wind, tracers, {usual: 1, step, trail: "white"});
    }
  };
}
