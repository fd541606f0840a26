import {jobsOf} from "../../kit/work/jobs.js";

export {hexagonEnergy} from "../../models/relax/relaxation.js";
export {deviationOf} from "../../models/statistics.js";
export {beforeAndAfterPictures, lloydStepPictures, shoelacePictures} from "./centroids.js";
export {energyChart, flipChart, grainCharts, raceAxisNames, raceCharts, spreadChart} from "./charts.js";
export {lloydDownloads, raceDownload, sitesDownload, stippleDownloads} from "./downloads.js";
export {allowEdits, applyEdits, editControl, editedRun, editedRunPicture} from "./editing.js";
export {brushControl, chosenImage, imageFile} from "./image-controls.js";
export {
  crowdPicture,
  crystalPicture,
  hexagonShare,
  mendingPictures,
  regionPicture,
  snapshotPicture
} from "./pictures.js";
export {diagramsAtStep, methodNames, regionNames} from "./choices.js";
export {stipplePictures} from "./stipple-pictures.js";

/**
 * The chapter's jobs. Pass `race`, `grains`, `mending` and `crowd` to a figure's `play`, and `stipple` and
 * `relaxInRegion` to its `work`.
 */
export const jobs = jobsOf(() => import("./jobs.js"));

/**
 * The jobs `lloyd` and `twins`, to pass to a figure's `play`. They have their own worker, so that the first figure
 * loads less code.
 */
export const lloydJobs = jobsOf(() => import("./lloyd-jobs.js"));
