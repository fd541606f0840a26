import {jobsOf} from "../../kit/work/jobs.js";

export {toPairs} from "../../models/polygon.js";
export {LAND_BOUNDS, creasedLand, foldedCells, followingPicture, trianglePainter} from "./breaklines.js";
export {SURFACE_COLORS, errorChart, formatError, residualPicture, sectionChart, surfacePicture} from "./pictures.js";
export {PLATES, platePicture, triangleDownloads} from "./plate.js";
export {probePictures} from "./probe.js";
export {METHODS, interpolationNames, rootMeanSquare, sampleSurface} from "./sampling.js";
export {stationFile, stationJobs} from "./station-file.js";

/** The chapter's jobs, to pass to a figure's `work`: `rebuildTerrain`, `terrainErrors` and `meshOutline`. */
export const jobs = jobsOf(() => import("./jobs.js"));
