export {meshOutline} from "./plate-jobs.js";
export {rebuildTerrain, terrainErrors} from "./terrain.js";
