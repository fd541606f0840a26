import {jobsOf} from "../../kit/work/jobs.js";

export {drawingPictures} from "./instancing.js";
export {groupRun, lanePicture, laneUse} from "./lanes.js";
export {remainderChart, remainderPictures, shareWrong} from "./remainder.js";
export {HEATS} from "./runners.js";
export {Scatter} from "./scatter.js";
export {layoutPictures, searchPictures, tablePictures} from "./searches.js";
export {bothSorts, sortPictures} from "./sorting.js";
export {COUNT_NAMES, absences, raceChart, raceDownload, standingsPicture} from "./standings.js";

export const jobs = jobsOf(() => import("./jobs.js"));
