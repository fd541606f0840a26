// What a cell can use without importing it. Readers' notebooks and exported pages depend on every name here, and
// exported pages on this file's path too. names.ts describes each.
export * from "../../formats/index.js";
export * from "../../models/ecs/index.js";
export * from "../../models/life/index.js";
export * from "../../models/mesh/index.js";
export * from "../../models/relax/index.js";
export * from "../../models/wind/index.js";

export {Harness} from "../../models/agents/harness.js";
export {pull} from "../../models/life/law.js";
export {kineticEnergy} from "../../models/life/measures.js";
export {mapTerrain} from "../../models/map/index.js";
export {centroid, circumcenter, incenter, orthocenter} from "../../models/mesh/centers.js";
export {extentOf, padBounds, selectPoints} from "../../models/plane.js";
export {seededRandom} from "../../models/random.js";
export {meanOf, spreadOf} from "../../models/statistics.js";
export {landscape, painted} from "../../models/wind/landscapes.js";
export {terrainBounds} from "../../models/wind/terrain.js";

export {paintField, paintLegend} from "../../draw/field.js";
export {cssColor, speciesColor} from "../../draw/palette.js";
export {paintParticles} from "../../subjects/life/particles.js";
export {paintRelief, reliefOf} from "../../subjects/wind/relief.js";
export {paintArrows} from "../../subjects/wind/marks.js";

export {createGame, gamePictures} from "./agents.js";
export {animate} from "./animate.js";
export {csvButton} from "./csv.js";
export {draw} from "./figure.js";
export {lifeParams, particlePicture} from "./life.js";
export {generateIsland, generateMap, mapPicture} from "./maps.js";
export {meshPicture, pointPicture, scorecard} from "./meshes.js";
export {storePicture} from "./store.js";
export {sweep} from "./sweep.js";
export {windPicture} from "./wind.js";
