import {jobsOf} from "../../kit/work/jobs.js";

export {dualPicture, dualPictures} from "../../subjects/mesh/pictures.js";
export {faultNames} from "../../subjects/mesh/faults.js";
export {scoreCharts} from "../../subjects/mesh/charts.js";
export {scorecard, scorecardFile, shareOf} from "../../subjects/mesh/scorecard.js";
export {centerNames, repeatsIn} from "../../subjects/mesh/survey.js";
export {samplingNames} from "../../subjects/mesh/sites.js";
export {DENT, ESCAPE, counterexample, proofPicture} from "./counterexamples.js";
export {meshDownloads} from "./downloads.js";
export {dualityPictures} from "./duality.js";

export {constructionNames, largestAngle, trianglePicture} from "./triangle.js";

export const jobs = jobsOf(() => import("./jobs.js"));
