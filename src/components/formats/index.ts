export {InputError} from "../models/input.js";
export {type PointFile, type PointOptions, readPoints} from "./points/read.js";
export {readTerrain} from "./terrain/read.js";
export type {TerrainOptions} from "./terrain/raster.js";
export {type WindGrid, readWindGrid} from "./wind/read.js";
export {readWindSave, writeWindSave} from "./wind/save.js";
export {type SceneColors, readScene, writeScene} from "./scene.js";
export {writeHeightmap, writeMapGeoJson, writeMapObj} from "./map/write.js";
