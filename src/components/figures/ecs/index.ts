// The package's entry `cellwork/figures/ecs`.
import {jobsOf} from "../../kit/work/jobs.js";

export {MapGenerator} from "../../models/ecs/voronoi/generator.js";
export {STORE_ERRORS, casePicture, fourCases} from "./cases.js";
export {adviceControl, generateButton} from "./controls.js";
export {MOST_INLINE, capacityChart, layoutPicture, sampleCells, storeCells} from "./layout.js";
export {archetypesPicture, mapsPicture} from "./pipeline-pictures.js";
export {pipeline, watchGenerator} from "./pipeline.js";
export {RELAXATIONS, SIZES} from "./sweep-sizes.js";
export {sweepCharts, sweepDownload, versionPictures, versionTable} from "./sweep-pictures.js";

/** The chapter's jobs, which run in a worker. Pass a call of one to a figure's `work` or `play`. */
export const jobs = jobsOf(() => import("./sweep.js"));
