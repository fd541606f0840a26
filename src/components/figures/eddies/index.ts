// The package's entry `cellwork/figures/eddies`.
import {jobsOf} from "../../kit/work/jobs.js";

export {layerNames} from "../../subjects/wind/marks.js";
export {chosenTerrain, terrainNames} from "../../subjects/wind/terrains.js";
export {tracerClock} from "../../subjects/wind/tracer-clock.js";
export {blockLayerNames, blockPicture, pathsDownload, turnBlockByDragging} from "./block-picture.js";
export {changeChart, coastChart, mastChart} from "./charts.js";
export {HILL_HEADINGS, cliffChart, hillRows, scorePictures} from "./hills.js";
export {COVERS, coverNames, ridgeSlope} from "./scenarios.js";
export {allowSummitDrag, coastPicture, gustPictures, ridgePicture} from "./side-pictures.js";

/** The chapter's jobs, which run in a worker. Pass a call of one to a figure's `work` or `play`. */
export const jobs = jobsOf(() => import("./jobs.js"));
