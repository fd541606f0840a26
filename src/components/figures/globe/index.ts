import {jobsOf} from "../../kit/work/jobs.js";

export {labelOf} from "../../formats/points/sites.js";
export {toPairs} from "../../models/polygon.js";
export {isRound} from "../../subjects/globe/view.js";
export {edgeNames, emptyCapPictures, lampPictures, projectAll} from "./circles.js";
export {flatMap, flatMapNames, verdictPictures} from "./flat-maps.js";
export {countSides, restoreSphere, sideLengths, sidesPicture, sphereEnergyChart, sphereSamplingNames} from "./lloyd.js";

/**
 * The chapter's jobs. Pass `lloydOnSphere` to a figure's `play`, and return `globeFile` from a download. Pass the rest to
 * `work`: `generatedSites`, `degreesOf`, `globeCells` and `edgesInView`.
 */
export const jobs = jobsOf(() => import("./jobs.js"));
