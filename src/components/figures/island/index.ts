// The package's entry `cellwork/figures/island`.
import {jobsOf} from "../../kit/work/jobs.js";

export {Drift, FLOCKS} from "../../models/island/drift.js";
export {CLOUD_BASE} from "../../models/island/island.js";
export {DRYING_HEIGHT} from "../../models/island/rain.js";
export {MAP_BOUNDS} from "../../models/map/lattice.js";
export {dataflowChart, describeSteps} from "./diagram.js";
export {DriftingParticles} from "./particles.js";
export {islandPictures} from "./pictures.js";
export {islandDownloads, islandFile} from "./saving.js";
export {coloringNames, islandWith} from "./settings.js";
export {BUDGET_HEADINGS, budgetRows, sideHeadings, sideRows} from "./tables.js";

/** The chapter's jobs, which run in a worker. Pass a call of one to a figure's `work` or `play`. */
export const jobs = jobsOf(() => import("./jobs.js"));
