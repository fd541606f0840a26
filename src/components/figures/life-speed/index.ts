// The package's entry `cellwork/figures/life-speed`.
import {jobsOf} from "../../kit/work/jobs.js";

export {stripsFor} from "../../models/life/engines/strips.js";
export {drawCallPictures} from "./draw-call-pictures.js";
export {followSearch, lanePicture, laneUse, simdGroup} from "./lanes.js";
export {ParticleGrid} from "./particle-grid.js";
export {COUNT_NAMES, describeUnavailable, timingChart, timingDownload, timingPicture} from "./race-pictures.js";
export {remainderChart, remainderPictures, shareWrong} from "./remainder.js";
export {layoutPictures, searchPictures, tablePictures} from "./searches.js";
export {TIMING_STEPS} from "./timings.js";
export {sortPictures} from "./sort-pictures.js";
export {bitonicSort, bothSorts, countingSort, randomKeys} from "./sorts.js";

/** The chapter's jobs, which run in a worker. Pass a call of one to a figure's `work` or `play`. */
export const jobs = jobsOf(() => import("./jobs.js"));
