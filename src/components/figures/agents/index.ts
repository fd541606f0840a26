// The package's entry `cellwork/figures/agents`.
import {jobsOf} from "../../kit/work/jobs.js";

export {Harness} from "../../models/agents/harness.js";
export {fieldPicture, treePicture} from "../../subjects/agents/pictures.js";
export {chunksPicture, costDownload, costTable, wasteChart} from "./cost-pictures.js";
export {LOG_ASPECT, followMessage, logPicture, logStage} from "./message.js";
export {COURIERS, COURIER_NAMES, TYPE_COUNTS, WORKLOAD} from "./comparison.js";
export {chooseRider, treeControl} from "./tree-control.js";

/** The chapter's jobs, which run in a worker. Pass a call of one to a figure's `work` or `play`. */
export const jobs = jobsOf(() => import("./jobs.js"));
