import {jobsOf} from "../../kit/work/jobs.js";

export {casePicture, fourCases} from "./cases.js";
export {adviceControl, generateButton} from "./controls.js";
export {MOST_INLINE, capacityChart, layoutPicture, someCells, storeCells} from "./layout.js";
export {COMPLAINTS} from "./mistakes.js";
export {mapsPicture, storePicture} from "./pipeline-pictures.js";
export {pipeline} from "./pipeline.js";
export {sweepCharts, sweepDownload, versionPictures, versionTable} from "./results.js";
export {RELAXATIONS, SIZES} from "./sizes.js";

export const jobs = jobsOf(() => import("./sweep.js"));
