// The package's entry `cellwork/figures/life`.
import {jobsOf} from "../../kit/work/jobs.js";

export {CHASERS, PRESETS, PRESET_NAMES} from "../../models/life/presets.js";
export {mutantsOf, randomMatrices} from "../../models/life/survey.js";
export {atlasDownload, atlasMatrixAt, atlasPictures} from "./atlas/atlas.js";
export {openInSandbox, parentControl, surveyInWorkers} from "./atlas/controls.js";
export {MEASURE_NAMES, ranked} from "./atlas/measures.js";
export {SHOWN_AT_ONCE, rankedMatrixAt, rankingChart, rankingDownload, rankingPicture} from "./atlas/ranking.js";
export {dropChart, twinCharts} from "./charts.js";
export {allowCurveDrags, curvePair, curvePicture, curveSimulation} from "./curve.js";
export {dropDownload, sandboxDownloads, twinDownloads} from "./downloads.js";
export {attractionControl} from "./editor/attraction.js";
export {rulesControls} from "./editor/rules.js";
export {lookControl} from "./look.js";
export {pairOfParticles, pairSimulation} from "./pair.js";
export {dropPictures, pairPicture, twinPictures} from "./pictures.js";
export {growWithCount, mostParticlesButton} from "./sandbox/controls.js";
export {sceneControl} from "./sandbox/scene-control.js";
export {SIZE_RANGE} from "./sandbox/settings.js";
export {SandboxView} from "./sandbox/view.js";
export {DIFFERENCE_NAMES} from "./worlds.js";

/** The chapter's jobs, which run in a worker. Pass a call of one to a figure's `work` or `play`. */
export const jobs = jobsOf(() => import("./jobs.js"));
