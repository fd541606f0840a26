import {jobsOf} from "../../kit/work/jobs.js";

export {centroid, circumcenter, incenter, orthocenter} from "../../models/mesh/centers.js";
export {padBounds} from "../../models/plane.js";
export {countRepeats} from "../../subjects/mesh/duals.js";
export {scorecardCharts} from "./charts.js";
export {CONCAVE_EXAMPLE, OUTSIDE_EXAMPLE, counterexamplePicture, proofPicture} from "./counterexamples.js";
export {meshDownloads} from "./downloads.js";
export {dualityPictures, primalAndDualPictures} from "./duality.js";
export {constructionNames, largestAngle, trianglePicture} from "./triangle.js";

/** The chapter's jobs, to pass to a figure's `work`: `generateSites`, `survey` and `surveySites`. */
export const jobs = jobsOf(() => import("./jobs.js"));
